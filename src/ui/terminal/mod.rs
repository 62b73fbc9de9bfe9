//! The terminal prompter: one screen for each turn, with dialoguer reading the keys.

mod completion;
mod theme;

use std::{mem, panic};

use console::{Alignment, Term, measure_text_width, pad_str};
use dialoguer::theme::Theme;
use dialoguer::{BasicHistory, Input, Select};

use self::completion::Commands;
use super::escape::{self, Flash, WIPE};
use super::keyboard::{self, Modes};
use super::live::{self, News};
use super::render::{Canvas, Spacing};
use super::signals::Watch;
use super::voice::Voice;
use super::{Left, Prompter, joined, screen};
use crate::view::input::{QUIT, is_quit};
use crate::view::{Command, Frame, Line, Tone, printable};

/// The fewest rows and columns that screens are drawn in; plain mode serves anything smaller.
const SMALLEST: (u16, u16) = (10, 24);
/// A menu is not paged more finely than this just to keep what is above it in view.
const LEAST_PAGE: usize = 8;

pub struct Terminal {
    term: Term,
    modes: Modes,
    watch: Watch,
    voice: Voice,
    /// The lines typed in this attempt, for the Up key.
    history: BasicHistory,
    /// How many rows the game has written on this screen; nothing before its first screen.
    rows_used: Option<usize>,
    /// Whether a verdict is the last thing that happened, so that keys may be left over from play.
    is_after_verdict: bool,
}

impl Terminal {
    /// The prompter for stderr's terminal, unless that is too small.
    pub fn open() -> Option<Self> {
        let term = Term::stderr();
        let (rows, columns) = term.size();
        if rows < SMALLEST.0 || columns < SMALLEST.1 {
            return None;
        }
        let modes = Modes::silence();
        let found = modes.clone();
        Some(Self {
            term,
            modes,
            watch: Watch::start(move || restore(&found)),
            voice: Voice::default(),
            history: no_history(),
            rows_used: None,
            is_after_verdict: false,
        })
    }

    fn canvas(&self) -> Canvas {
        canvas(&self.term)
    }

    fn height(&self) -> usize {
        self.term.size().0.into()
    }

    /// Shows `rows` on a fresh screen. What was there before the game is scrolled to safety.
    fn draw(&mut self, rows: &[String]) {
        let scroll = if self.rows_used.is_some() { 0 } else { self.height() - 1 };
        self.rows_used = Some(rows.len());
        escape::send(&format!("{}{WIPE}{}", "\n".repeat(scroll), joined(rows)));
    }

    fn write(&mut self, rows: &[String]) {
        self.rows_used = self.rows_used.map(|used| used + rows.len());
        escape::send(&joined(rows));
    }

    /// Lets the end of a paste go by, if it could otherwise spill past a verdict.
    fn settle(&mut self) {
        if mem::take(&mut self.is_after_verdict) {
            keyboard::await_lull();
        }
    }

    /// Asks for a line, with `history` for the Up key and `commands` for Tab.
    fn line(
        &self,
        question: &str,
        history: &mut BasicHistory,
        commands: &[Command],
    ) -> Result<String, Left> {
        let commands = Commands(commands);
        self.prompt(|theme| {
            let input = input(theme, question).history_with(history).completion_with(&commands);
            input.interact_text_on(&self.term)
        })
    }

    /// Runs a dialoguer prompt, turning each way that it can go wrong into the player leaving.
    fn prompt<T>(
        &self,
        interact: impl FnOnce(&dyn Theme) -> dialoguer::Result<T>,
    ) -> Result<T, Left> {
        self.watch.check()?;
        // dialoguer panics if the window shrinks to a row or two while it waits.
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let answer = panic::catch_unwind(panic::AssertUnwindSafe(|| interact(&self.canvas())));
        panic::set_hook(hook);
        if let Ok(Ok(answer)) = answer {
            return Ok(answer);
        }
        escape::send("\n");
        self.watch.check()?;
        Err(Left::CALMLY)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.settle();
        restore(&self.modes);
    }
}

impl Prompter for Terminal {
    fn is_attended(&self) -> bool {
        true
    }

    fn is_rich(&self) -> bool {
        true
    }

    fn width(&self) -> usize {
        self.canvas().width
    }

    fn say(&mut self, lines: &[Line]) {
        self.write(&self.canvas().rows(lines, Spacing::Roomy));
    }

    fn page(&mut self, lines: &[Line]) {
        self.draw(&self.canvas().rows(lines, Spacing::Roomy));
    }

    fn turn(&mut self, frame: &Frame) -> Result<String, Left> {
        self.settle();
        live::stand_in_for_voice(self, frame)?;
        let rows = screen::layout(frame, self.canvas(), self.height());
        let is_flash = frame.flash.is_some();
        self.draw(if is_flash { &[] } else { &rows });
        let _flash = is_flash.then(|| Flash::show(&rows, self.height()));
        let _ticker = live::start(frame, &mut self.voice, announce);
        if is_flash {
            // What is typed while the word shows must not come back with the Up key.
            return self.line(&frame.prompt, &mut no_history(), &frame.commands);
        }
        let mut history = mem::take(&mut self.history);
        let line = self.line(&frame.prompt, &mut history, &frame.commands);
        self.history = history;
        line
    }

    fn verdict(&mut self, frame: &Frame) {
        keyboard::discard_typed_ahead();
        self.is_after_verdict = true;
        self.history = no_history();
        self.draw(&screen::layout(frame, self.canvas(), self.height() - 1));
    }

    fn ask(&mut self, question: &str, default: Option<&str>) -> Result<String, Left> {
        self.settle();
        self.prompt(|theme| match default {
            Some(default) => {
                input(theme, question).default(default.into()).interact_text_on(&self.term)
            }
            None => input(theme, question).interact_text_on(&self.term),
        })
    }

    fn choose(&mut self, question: &str, choices: &[String]) -> Result<Option<usize>, Left> {
        self.settle();
        // dialoguer measures a label in bytes, and erases too much if it thinks that one wraps.
        let room = self.width().saturating_sub(2);
        let label = |choice: &String| {
            let label = printable(choice);
            label[..label.floor_char_boundary(room)].to_owned()
        };
        let free_rows = self.height().saturating_sub(self.rows_used.unwrap_or_default() + 2);
        self.prompt(|theme| {
            let menu = Select::with_theme(theme).with_prompt(question).report(false);
            let menu = menu.items(choices.iter().map(label)).default(0);
            menu.max_length(free_rows.max(LEAST_PAGE)).interact_on_opt(&self.term)
        })
    }

    /// Only an empty line goes on. Any other was meant for the puzzle, and came too late.
    fn pause(&mut self, purpose: &str) -> Result<(), Left> {
        self.is_after_verdict = false;
        self.write(&[String::new()]);
        let mut question = format!("Press Enter {purpose}");
        loop {
            let commands = [Command { name: QUIT, price: None }];
            match self.line(&question, &mut no_history(), &commands)? {
                line if is_quit(&line) => return Err(Left::CALMLY),
                line if line.trim().is_empty() => return Ok(()),
                _ => keyboard::await_lull(),
            }
            question = format!("Press Enter {purpose} (just Enter, or {QUIT})");
        }
    }
}

fn canvas(term: &Term) -> Canvas {
    // One column is left free, since terminals disagree on what follows a full row.
    let width = usize::from(term.size().1).saturating_sub(1).clamp(1, screen::MAX_WIDTH);
    Canvas { width, colour: console::colors_enabled_stderr() }
}

fn input<'a>(theme: &'a dyn Theme, question: &str) -> Input<'a, String> {
    Input::with_theme(theme).with_prompt(question).allow_empty(true).report(false)
}

fn no_history() -> BasicHistory {
    BasicHistory::new().no_duplicates(true)
}

/// Writes news on the top row, far from what is being typed.
fn announce(news: News) {
    let canvas = canvas(&Term::stderr());
    let text = match news {
        News::Clock(left) => canvas.paint(&screen::clock(left)),
        News::Alert(alert) => {
            let alert = pad_str(alert, canvas.width, Alignment::Left, None);
            canvas.paint(&Tone::Bad.span(alert))
        }
    };
    let text = canvas.clipped(&text);
    escape::overwrite_top_row(canvas.width.saturating_sub(measure_text_width(&text)), &text);
}

/// Leaves the terminal as it was found.
fn restore(modes: &Modes) {
    escape::end_flash();
    modes.restore();
    let _ = Term::stderr().show_cursor();
}
