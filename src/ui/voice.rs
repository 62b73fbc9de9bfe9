//! The system's voice. The programs are fixed here, and the text reaches them only as data.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::view::printable;

/// A program that says what it reads on its standard input.
struct Speaker {
    file: &'static str,
    args: &'static [&'static str],
}

const ESPEAK: Speaker = Speaker { file: "espeak-ng", args: &["--stdin", "-b", "1", "-s", "140"] };
const SAY: Speaker = Speaker { file: "say", args: &["-f", "-"] };
const POWERSHELL: Speaker = Speaker {
    file: "powershell.exe",
    args: &[
        "-NoProfile",
        "-NonInteractive",
        "-Command",
        "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; \
         $text = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd(); \
         [Speech.Synthesis.SpeechSynthesizer]::new().Speak($text)",
    ],
};

/// The speakers, best first.
const SPEAKERS: &[Speaker] = if cfg!(windows) {
    &[POWERSHELL]
} else if cfg!(target_os = "macos") {
    &[SAY, ESPEAK]
} else {
    &[ESPEAK]
};

/// A speaker that cannot work says so at once, so each gets this long before it is cut short.
const TRIAL: Duration = Duration::from_millis(250);
const STEP: Duration = Duration::from_millis(10);

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Whether a voice is installed.
pub fn has_voice() -> bool {
    installed().is_some()
}

/// Whether the voice has been tried, and has not worked.
pub fn has_failed() -> bool {
    HAS_FAILED.load(Ordering::SeqCst)
}

/// Speaks on a second thread, which starts with the first word. Dropping it stops the speech.
#[derive(Default)]
pub struct Voice(Option<(Sender<String>, JoinHandle<()>)>);

impl Voice {
    /// Stops whatever is being said, and says `text`. It does not wait.
    pub fn say(&mut self, text: &str) {
        if self.0.is_none() {
            let (sender, texts) = mpsc::channel();
            let thread = thread::Builder::new().spawn(move || serve(&texts));
            self.0 = thread.ok().map(|thread| (sender, thread));
        }
        let is_sent = self.0.as_ref().is_some_and(|(sender, _)| sender.send(text.into()).is_ok());
        HAS_FAILED.fetch_or(!is_sent, Ordering::SeqCst);
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Says each text until it ends or the next one comes.
fn serve(texts: &Receiver<String>) {
    let mut next = texts.recv().ok();
    while let Some(text) = next {
        next = start(&text).and_then(|speaker| attend(speaker, texts)).unwrap_or_else(|_| {
            HAS_FAILED.store(true, Ordering::SeqCst);
            texts.recv().ok()
        });
    }
}

fn start(text: &str) -> io::Result<Child> {
    let (program, speaker) = installed().ok_or(io::ErrorKind::NotFound)?;
    let mut command = Command::new(program);
    command.args(speaker.args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn()?;
    if let Some(mut stdin) = child.stdin.take() {
        // A speaker that has gone already is judged by how it ended.
        let _ = stdin.write_all(script(text).as_bytes());
    }
    Ok(child)
}

/// Sees `speaker` to its end, and gives the next text, unless there will be no more.
fn attend(mut speaker: Child, texts: &Receiver<String>) -> io::Result<Option<String>> {
    let started = Instant::now();
    while speaker.try_wait()?.is_none() {
        thread::sleep(STEP);
        let next =
            if started.elapsed() < TRIAL { Err(TryRecvError::Empty) } else { texts.try_recv() };
        if next != Err(TryRecvError::Empty) {
            speaker.kill()?;
            speaker.wait()?;
            return Ok(next.ok());
        }
    }
    let output = speaker.wait_with_output()?;
    // With no sound device, espeak-ng complains but still exits with success.
    let complaints = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || complaints.lines().any(|line| line.starts_with("error:")) {
        return Err(io::ErrorKind::Other.into());
    }
    Ok(texts.recv().ok())
}

/// Each line as a sentence, without the square brackets that `say` and espeak-ng take for codes.
fn script(text: &str) -> String {
    let sentence = |line: &str| {
        let stop = if line.ends_with(char::is_alphanumeric) { "." } else { "" };
        format!("{}{stop}\n", printable(line).replace(['[', ']'], " "))
    };
    text.lines().map(sentence).collect()
}

/// The best speaker on the `PATH`. A relative folder is passed over, so that a program lying
/// beside a downloaded word list is never run.
fn installed() -> Option<(PathBuf, &'static Speaker)> {
    let path = env::var_os("PATH")?;
    let folders: Vec<PathBuf> = env::split_paths(&path).filter(|path| path.is_absolute()).collect();
    SPEAKERS.iter().find_map(|speaker| {
        let mut programs = folders.iter().map(|folder| folder.join(speaker.file));
        Some((programs.find(|program| program.is_file())?, speaker))
    })
}
