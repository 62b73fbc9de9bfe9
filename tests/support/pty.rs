//! The game in a real pseudo-terminal, with an emulator to read the screen from.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{PATIENCE, Sandbox};

/// How many rows that scroll off the top are kept.
const SCROLLBACK: usize = 1000;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const CTRL_C: &str = "\x03";

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    emulator: Arc<Mutex<vt100::Parser>>,
    reader: JoinHandle<()>,
    is_hanging_up: Arc<AtomicBool>,
    modes_at_start: String,
}

/// How a game in a terminal ended.
pub struct Exit {
    pub status: u32,
    pub screen: String,
    /// The screen and all that has scrolled off it.
    pub history: String,
    /// Whether the ordinary screen and the cursor show, and the modes are as they were.
    pub is_restored: bool,
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

#[cfg(unix)]
fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios())
}

#[cfg(not(unix))]
fn modes(_: &dyn MasterPty) -> String {
    String::new()
}

impl Sandbox {
    /// Starts the game in a terminal of 80 × 24.
    pub fn terminal(&self, args: &str) -> Pty {
        self.terminal_of(80, 24, args)
    }

    pub fn terminal_of(&self, cols: u16, rows: u16, args: &str) -> Pty {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(&self.program);
        command.args(args.split_whitespace());
        command.cwd(self.path(""));
        command.env_clear();
        self.env.iter().for_each(|(key, value)| command.env(key, value));
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();

        let emulator =
            Arc::new(Mutex::new(vt100::Parser::new(cells(rows), cells(cols), SCROLLBACK)));
        let is_hanging_up = Arc::new(AtomicBool::new(false));
        let (mut output, screen, stop) =
            (pair.master.try_clone_reader().unwrap(), emulator.clone(), is_hanging_up.clone());
        let reader = thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                screen.lock().unwrap().process(&bytes[..count]);
                if stop.load(Ordering::SeqCst) {
                    break;
                }
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Pty {
            child,
            master: pair.master,
            keyboard,
            emulator,
            reader,
            is_hanging_up,
            modes_at_start,
        }
    }
}

impl Pty {
    pub fn screen(&self) -> vt100::Screen {
        self.emulator.lock().unwrap().screen().clone()
    }

    /// The screen and all that has scrolled off it.
    pub fn history(&self) -> String {
        history(self.screen())
    }

    /// Waits until `text` is on screen, and gives the screen's text.
    #[track_caller]
    pub fn sees(&self, text: &str) -> String {
        let started = Instant::now();
        loop {
            let contents = self.emulator.lock().unwrap().screen().contents();
            if contents.contains(text) {
                return contents;
            }
            assert!(started.elapsed() < PATIENCE, "{text:?} never came:\n{contents}");
            thread::sleep(Duration::from_micros(100));
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for `prompt`, then types `line` and Enter.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, line: &str) {
        self.sees(prompt);
        self.press(&format!("{line}\r"));
    }

    /// Moves down the menu on screen to `choice`, and picks it.
    #[track_caller]
    pub fn pick(&mut self, choice: &str) {
        let screen = self.sees(&format!(" {choice}"));
        let menu = screen.lines().skip_while(|row| !row.starts_with('›'));
        let steps = menu.take_while(|row| !row.contains(choice)).count();
        self.press(&(DOWN.repeat(steps) + "\r"));
    }

    pub fn signal(&self, name: &str) {
        super::signal(self.child.process_id().unwrap(), name);
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.emulator.lock().unwrap().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn wait(mut self) -> Exit {
        let status = exit_status(&mut *self.child);
        self.reader.join().unwrap();
        let screen = self.emulator.lock().unwrap().screen().clone();
        let is_ordinary = !screen.hide_cursor() && !screen.alternate_screen();
        let is_restored = is_ordinary && modes(&*self.master) == self.modes_at_start;
        Exit { status, screen: screen.contents(), history: history(screen), is_restored }
    }

    /// Closes the terminal under the game, and gives its exit status.
    pub fn hang_up(mut self) -> u32 {
        // The reader holds the terminal open, and notices the flag at the next output.
        self.is_hanging_up.store(true, Ordering::SeqCst);
        self.press("x");
        self.reader.join().unwrap();
        // Closing the keyboard types a last Enter, so the signal of a real hang-up goes first.
        super::signal(self.child.process_id().unwrap(), "HUP");
        drop((self.keyboard, self.master));
        exit_status(&mut *self.child)
    }
}

fn history(mut screen: vt100::Screen) -> String {
    let mut rows = vec![screen.contents()];
    for back in 1..=SCROLLBACK {
        screen.set_scrollback(back);
        if screen.scrollback() < back {
            break;
        }
        rows.extend(screen.contents().lines().next().map(String::from));
    }
    rows.reverse();
    rows.join("\n")
}

fn exit_status(child: &mut dyn Child) -> u32 {
    let started = Instant::now();
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            return status.exit_code();
        }
        if started.elapsed() > PATIENCE {
            child.kill().unwrap();
            panic!("the game did not end");
        }
        thread::sleep(Duration::from_millis(2));
    }
}
