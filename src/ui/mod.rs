//! Drawing, and the two ways of talking to a player: a terminal and plain lines.

mod escape;
mod keyboard;
mod live;
pub mod paper;
mod plain;
mod progress;
pub mod render;
pub mod screen;
mod signals;
pub mod table;
mod terminal;
mod ticker;
mod voice;

use std::io::{self, IsTerminal, Write};

use self::plain::Plain;
pub use self::progress::{progress, without_progress};
use self::render::Canvas;
use self::terminal::Terminal;
pub use self::voice::has_voice;
use crate::view::{self, Frame, Line};

/// The player has gone, by `/quit`, end of input or a signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the player left")]
pub struct Left {
    /// The process's exit status: 0, or 128 plus the signal's number.
    pub status: u8,
}

impl Left {
    /// Leaving in the ordinary way.
    pub const CALMLY: Self = Self { status: 0 };
}

/// A way of showing the game and asking for lines.
pub trait Prompter {
    /// Whether a person is at the keyboard, rather than a script.
    fn is_attended(&self) -> bool;

    /// Whether it draws screens, and may ask what a flag could have answered.
    fn is_rich(&self) -> bool;

    /// How many columns a line may take.
    fn width(&self) -> usize;

    /// Shows lines below what is there.
    fn say(&mut self, lines: &[Line]);

    /// Shows lines on a fresh screen.
    fn page(&mut self, lines: &[Line]);

    /// Shows a puzzle and asks for a line.
    fn turn(&mut self, frame: &Frame) -> Result<String, Left>;

    /// Shows how an attempt ended; `frame.feedback` is the verdict.
    fn verdict(&mut self, frame: &Frame);

    /// Asks for a line; an empty one means `default`, if there is one.
    fn ask(&mut self, question: &str, default: Option<&str>) -> Result<String, Left>;

    /// Asks for one of `choices`; nothing means that the player backed out.
    fn choose(&mut self, question: &str, choices: &[String]) -> Result<Option<usize>, Left>;

    /// Waits for Enter, if the next screen would hide this one.
    fn pause(&mut self, purpose: &str) -> Result<(), Left>;
}

/// Whether a person is at the keyboard, rather than a script.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// The prompter that suits the process's streams, or the plain one if `plain`.
pub fn prompter(plain: bool) -> Box<dyn Prompter> {
    match (is_attended() && !plain && escape::are_obeyed()).then(Terminal::open).flatten() {
        Some(terminal) => Box::new(terminal),
        None => Box::new(Plain::open(is_attended())),
    }
}

/// The canvas for reports on stdout: the terminal's, unless it is a pipe or `plain` is set.
pub fn stdout_canvas(plain: bool) -> Option<Canvas> {
    let (_, columns) = console::Term::stdout().size_checked().filter(|_| !plain)?;
    Some(Canvas { width: columns.into(), colour: console::colors_enabled() })
}

/// Writes a report, wrapped and coloured if there is a `canvas`.
pub fn write_lines(out: &mut impl Write, lines: &[Line], canvas: Option<Canvas>) -> io::Result<()> {
    let rows = match canvas {
        Some(canvas) => canvas.rows(lines, render::Spacing::Roomy),
        None => lines.iter().map(Line::to_plain).collect(),
    };
    write_rows(out, &rows)
}

/// Writes a message to stderr, where nothing that it quotes can act on the terminal.
pub fn complain(message: &str) {
    let rows: Vec<String> = message.lines().map(view::printable).collect();
    // With stderr gone there is nobody left to tell.
    let _ = write_rows(&mut io::stderr(), &rows);
}

/// Writes the rows in one go, so that a screen never shows half drawn.
fn write_rows(out: &mut impl Write, rows: &[String]) -> io::Result<()> {
    out.write_all(joined(rows).as_bytes())?;
    out.flush()
}

/// The rows, each with a line end.
fn joined(rows: &[String]) -> String {
    rows.iter().flat_map(|row| [row, "\n"]).collect()
}
