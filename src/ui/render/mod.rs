//! Turning lines into rows of a terminal. It draws the parts of puzzles, and knows no kind.

mod columns;
mod grid;
mod marks;
mod questions;
mod slots;
#[cfg(test)]
mod tests;
mod text;
mod tiles;

use console::{measure_text_width, truncate_str};

use crate::view::Line;

/// How generous to be with rows. Each step also saves what the steps before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    /// Gaps and boxed tiles.
    Roomy,
    /// No gaps.
    Snug,
    /// No boxes.
    Tight,
    /// Questions in two columns, and narrow squares in a grid that has something beside it.
    Packed,
    /// Questions run on like a paragraph.
    Solid,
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
        self.block(lines, spacing).iter().map(|row| self.clipped(row)).collect()
    }

    /// A painted row, ending in an ellipsis if it is too wide.
    pub fn clipped(self, row: &str) -> String {
        if measure_text_width(row) <= self.width {
            return row.into();
        }
        truncate_str(row, self.width, "…").into()
    }

    /// The rows for `lines`. Only a grid, which cannot wrap, may be wider than the canvas.
    fn block(self, lines: &[Line], spacing: Spacing) -> Vec<String> {
        let runs = lines.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
        runs.flat_map(|run| self.run(run, spacing)).collect()
    }

    /// Neighbouring lines of one sort, which are lined up with each other.
    fn run(self, lines: &[Line], spacing: Spacing) -> Vec<String> {
        let slot_width = slots::column_width(lines);
        let mut questions = Vec::new();
        let mut blocks = Vec::new();
        for line in lines {
            blocks.push(match line {
                Line::Question(question) => {
                    questions.push(question);
                    continue;
                }
                Line::Gap => Vec::from_iter((spacing == Spacing::Roomy).then(String::new)),
                Line::Text { label, spans } => self.wrapped(&self.paint(label), spans),
                Line::Tiles { label, letters, size, note } => {
                    self.tiles(label, letters, *size, note, spacing)
                }
                Line::Slots { label, slots } => self.slots(label, slots, slot_width, spacing),
                Line::Code { label, words } => self.code(label, words),
                Line::Guess { letters, note } => self.guess(letters, note),
                Line::Alphabet(letters) => self.alphabet(letters, spacing),
                Line::Rungs { climbed, to_go, goal } => {
                    self.rungs(climbed, *to_go, goal.as_deref(), spacing)
                }
                Line::Grid(grid) => self.grid(grid),
                Line::Meter(meter) => self.meter(meter),
                Line::Beside(first, second) => self.beside(first, second, spacing),
            });
        }
        if !questions.is_empty() {
            return self.questions(&questions, spacing);
        }
        let is_parted = spacing == Spacing::Roomy && matches!(lines[0], Line::Guess { .. });
        stacked(blocks, is_parted)
    }

    /// The same canvas, `width` columns wide.
    fn narrowed(self, width: usize) -> Self {
        Self { width: width.max(1), ..self }
    }
}

/// Blocks of rows one above another, with a blank row between them if `is_parted`.
pub fn stacked(blocks: impl IntoIterator<Item = Vec<String>>, is_parted: bool) -> Vec<String> {
    let blocks: Vec<Vec<String>> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
    if is_parted { blocks.join(&String::new()) } else { blocks.concat() }
}
