//! Puzzles on paper: as plain text, and as HTML to print. It knows no kind.

pub mod html;
mod markup;
pub mod text;

use crate::level::Sheet;
use crate::view::{self, Given, Grid, Line, Tone};

/// One puzzle to print, with its key.
pub struct Page {
    /// The level's name.
    pub name: String,
    /// What tells it from others of that name, such as `seed 7`; may be empty.
    pub detail: String,
    /// What to do.
    pub task: String,
    pub sheet: Sheet,
}

impl Page {
    /// A page for `sheet`, whose key lists `answers` if it has no other.
    pub fn new(name: &str, task: String, mut sheet: Sheet, answers: &[String]) -> Self {
        if sheet.key.is_empty() {
            sheet.key.push(Tone::Plain.line(answers.join(", ")));
        }
        Self { name: name.into(), detail: String::new(), task, sheet }
    }

    /// The name and the detail.
    fn caption(&self) -> String {
        if self.detail.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.detail)
        }
    }

    /// Whether it has anything to work out. Words to copy are their own key.
    fn needs_key(&self) -> bool {
        !view::flattened(&self.sheet.puzzle).into_iter().any(is_to_copy)
    }
}

fn is_to_copy(line: &Line) -> bool {
    matches!(line, Line::Question(question) if matches!(question.given, Given::Word(_)))
}

/// Whether `grid` has squares to write in, rather than letters to look through.
fn is_to_fill(grid: &Grid) -> bool {
    grid.0.iter().flatten().any(|square| square.as_ref().is_some_and(|it| it.face.is_blank()))
}
