//! A sign of life during long work.

use std::time::Duration;

use console::{Term, truncate_str};

use super::ticker::Ticker;
use crate::view::printable;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const STEP: Duration = Duration::from_millis(120);
const SPOKES: [char; 4] = ['|', '/', '-', '\\'];

/// Shows `message` and a spinner on stderr, if that is a terminal and the guard outlives a
/// moment. Dropping the guard erases them, so drop it before printing anything.
#[must_use = "the message goes when the guard is dropped"]
pub fn progress(message: &str) -> impl Drop + use<> {
    let term = Term::stderr();
    let Some((_, columns)) = term.size_checked() else { return Ticker::default() };
    let room = usize::from(columns).saturating_sub(3).max(1);
    let message = truncate_str(&printable(message), room, "…").into_owned();
    let mut spinner = Spinner { term, message, turns: 0 };
    Ticker::start(PATIENCE, move || {
        spinner.turn();
        Some(STEP)
    })
}

/// It uses no escape codes, so it works on any terminal.
struct Spinner {
    term: Term,
    message: String,
    turns: usize,
}

impl Spinner {
    fn turn(&mut self) {
        let spoke = SPOKES[self.turns % SPOKES.len()];
        // The message is written once, or a screen reader would keep repeating it.
        let text = match self.turns {
            0 => format!("\r{} {spoke}", self.message),
            _ => format!("\x08{spoke}"),
        };
        let _ = self.term.write_str(&text);
        self.turns += 1;
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if self.turns > 0 {
            let blank = " ".repeat(console::measure_text_width(&self.message) + 2);
            let _ = self.term.write_str(&format!("\r{blank}\r"));
        }
    }
}
