//! A sign of life during long work.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use console::{Term, measure_text_width, truncate_str};

use super::escape::send;
use super::ticker::Ticker;
use crate::view::printable;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const STEP: Duration = Duration::from_millis(120);
const SPOKES: [char; 4] = ['|', '/', '-', '\\'];

/// How many columns of the cursor's row a spinner has drawn on.
static DRAWN: Mutex<usize> = Mutex::new(0);

/// Shows `message` and a spinner on stderr, if that is a terminal and the guard outlives a
/// moment. Dropping the guard erases them, so drop it before printing anything.
#[must_use = "the message goes when the guard is dropped"]
pub fn progress(message: &str) -> impl Drop + use<> {
    let Some((_, columns)) = Term::stderr().size_checked() else { return Ticker::default() };
    let room = usize::from(columns).saturating_sub(3).max(1);
    let message = truncate_str(&printable(message), room, "…").into_owned();
    let mut spinner = Spinner { message, turns: 0 };
    Ticker::start(PATIENCE, move || {
        spinner.turn();
        Some(STEP)
    })
}

/// Takes any spinner away while `ask` puts a question in the middle of long work.
pub fn without_progress<T>(ask: impl FnOnce() -> T) -> T {
    let _held = erased();
    ask()
}

/// It uses no escape codes, so it works on any terminal.
struct Spinner {
    message: String,
    turns: usize,
}

impl Spinner {
    fn turn(&mut self) {
        let spoke = SPOKES[self.turns % SPOKES.len()];
        let mut drawn = drawn();
        // The message is written once, or a screen reader would keep repeating it.
        if *drawn == 0 {
            send(&format!("\r{} {spoke}", self.message));
            *drawn = measure_text_width(&self.message) + 2;
        } else {
            send(&format!("\x08{spoke}"));
        }
        self.turns += 1;
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if self.turns > 0 {
            drop(erased());
        }
    }
}

fn drawn() -> MutexGuard<'static, usize> {
    DRAWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Erases the row, and keeps spinners off it until the guard is dropped.
fn erased() -> MutexGuard<'static, usize> {
    let mut drawn = drawn();
    if *drawn > 0 {
        send(&format!("\r{}\r", " ".repeat(*drawn)));
        *drawn = 0;
    }
    drawn
}
