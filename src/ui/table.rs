//! Columns that line up whatever alphabet their cells are in.

use console::{Alignment, measure_text_width, pad_str, truncate_str};

use crate::view::{Line, Span, Tone, printable};

const GUTTER: &str = "  ";
/// The narrowest that a column is squeezed before columns are dropped instead.
const MIN_SQUEEZED: usize = 15;

/// A table whose most important columns come first.
pub struct Table {
    alignments: Vec<Alignment>,
    rows: Vec<Vec<Span>>,
}

/// A column of text.
pub fn left(heading: &str) -> (&str, Alignment) {
    (heading, Alignment::Left)
}

/// A column of numbers.
pub fn right(heading: &str) -> (&str, Alignment) {
    (heading, Alignment::Right)
}

/// An ordinary cell.
pub fn cell(value: impl ToString) -> Span {
    Tone::Plain.span(value.to_string())
}

impl Table {
    /// A table with these columns. If every heading is empty, it has no heading row.
    pub fn new(columns: &[(&str, Alignment)]) -> Self {
        let mut table =
            Self { alignments: columns.iter().map(|column| column.1).collect(), rows: Vec::new() };
        if columns.iter().any(|column| !column.0.is_empty()) {
            table.row(columns.iter().map(|column| Tone::Quiet.span(column.0)));
        }
        table
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Span>) {
        self.rows
            .push(cells.into_iter().map(|cell| cell.tone.span(printable(&cell.text))).collect());
    }

    /// The rows, fitted to `width` by squeezing the widest columns and then dropping the last.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        let natural = |column: usize| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell| measure_text_width(&cell.text))
                .max()
        };
        let mut widths: Vec<usize> = (0..self.alignments.len()).filter_map(natural).collect();
        let total = |widths: &[usize], cap: usize| {
            widths.iter().map(|width| cap.min(*width) + GUTTER.len()).sum::<usize>()
        };
        while widths.len() > 1 && total(&widths, MIN_SQUEEZED) > width + GUTTER.len() {
            widths.pop();
        }
        let cap =
            (1..=width).rev().find(|cap| total(&widths, *cap) <= width + GUTTER.len()).unwrap_or(1);
        let line = |row: &Vec<Span>| {
            let cells =
                row.iter().zip(&widths).zip(&self.alignments).map(|((cell, width), alignment)| {
                    let text = if measure_text_width(&cell.text) > cap {
                        truncate_str(&cell.text, cap, "…")
                    } else {
                        (&cell.text).into()
                    };
                    cell.tone.span(pad_str(&text, cap.min(*width), *alignment, None) + GUTTER)
                });
            Line::text(cells)
        };
        self.rows.iter().map(line).collect()
    }
}
