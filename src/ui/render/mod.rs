//! Turning lines into rows of a terminal: colour, wrapping and tiles.

mod text;
mod tiles;

use crate::view::{Line, Tone};

/// How generous to be with rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Gaps and boxed tiles.
    Roomy,
    /// Boxed tiles, but no gaps.
    Snug,
    /// Neither.
    Tight,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub width: usize,
    pub colour: bool,
}

impl Canvas {
    /// The rows for `lines`, none wider than the canvas.
    pub fn rows(self, lines: &[Line], spacing: Spacing) -> Vec<String> {
        let note_column = self.note_column(lines);
        let rows = lines.iter().flat_map(|line| match line {
            Line::Gap if spacing == Spacing::Roomy => vec![String::new()],
            Line::Gap => Vec::new(),
            Line::Text { label, spans } => self.wrapped(&self.paint(label), spans),
            Line::Tiles { label, letters, size, note } => {
                self.tiles(label, letters, *size, (note, note_column), spacing)
            }
            other => {
                let text = other.to_plain();
                text.lines().flat_map(|row| self.wrapped("", &[Tone::Plain.span(row)])).collect()
            }
        });
        rows.collect()
    }
}
