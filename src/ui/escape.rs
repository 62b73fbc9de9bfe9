//! The few escape codes that the game writes itself, all to stderr's terminal.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

/// Erases the screen and moves to its top left. The first row is erased apart, because tmux and
/// others copy a screen into the scrollback when it is erased all at once.
pub const WIPE: &str = "\x1b[2;1H\x1b[J\x1b[H\x1b[K";
const TO_SPARE_SCREEN: &str = "\x1b[?1049h";
const FROM_SPARE_SCREEN: &str = "\x1b[?1049l";

/// It is global so that a signal can take the word away too.
static IS_FLASHING: AtomicBool = AtomicBool::new(false);

/// Whether the terminal obeys escape codes. Windows has to be asked to, colour or no colour.
pub fn are_obeyed() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let is_enabled = anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
    !is_dumb && (is_enabled || console::Term::stderr().features().colors_supported())
}

/// Writes `text` at `column`, from 0, of the top row, leaving the cursor where it is.
pub fn overwrite_top_row(column: usize, text: &str) {
    send(&format!("\x1b7\x1b[1;{}H{text}\x1b8", column + 1));
}

/// Rows on the terminal's spare screen, which has no scrollback. They go when this is dropped.
pub struct Flash(());

impl Flash {
    /// Shows as many of the last `rows` as leave a row free on a screen of `height`. Where a
    /// terminal has no spare screen, nothing has then scrolled beyond erasing.
    pub fn show(rows: &[String], height: usize) -> Self {
        let kept = &rows[(rows.len() + 1).saturating_sub(height.max(2))..];
        IS_FLASHING.store(true, Ordering::SeqCst);
        send(&format!("{TO_SPARE_SCREEN}{WIPE}{}\n", kept.join("\n")));
        Self(())
    }
}

impl Drop for Flash {
    fn drop(&mut self) {
        end_flash();
    }
}

/// Erases what a [`Flash`] shows, if there is one, and goes back to the ordinary screen.
pub fn end_flash() {
    if IS_FLASHING.swap(false, Ordering::SeqCst) {
        send(&format!("{WIPE}{FROM_SPARE_SCREEN}"));
    }
}

/// One write, so that nothing from another thread lands inside it.
pub fn send(text: &str) {
    // A terminal that has gone away fails the next prompt, which ends the game.
    let _ = io::stderr().write_all(text.as_bytes());
}
