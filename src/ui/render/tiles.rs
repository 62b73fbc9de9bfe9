//! Letters as tiles.

use console::{Alignment, Style, measure_text_width, pad_str};

use super::text::hue;
use super::{Canvas, Spacing};
use crate::view::{Line, Span, TileSize, Tone, printable};

impl Canvas {
    /// Where the longest row of small tiles ends, of those that leave room for a note beside.
    pub(super) fn note_column(self, lines: &[Line]) -> usize {
        let ends = lines.iter().filter_map(|line| match line {
            Line::Tiles { label, letters, size: TileSize::Small, .. } => {
                let tiles = letters.iter().map(|letter| measure_text_width(&letter.text) + 3);
                (measure_text_width(label) + tiles.sum::<usize>()).checked_sub(1)
            }
            _ => None,
        });
        ends.filter(|end| end + 2 + self.min_note_width() <= self.width).max().unwrap_or_default()
    }

    /// The narrowest column that a note is wrapped in beside its tiles.
    fn min_note_width(self) -> usize {
        (self.width / 2).max(24)
    }

    pub(super) fn tiles(
        self,
        label: &str,
        letters: &[Span],
        size: TileSize,
        (note, note_column): (&str, usize),
        spacing: Spacing,
    ) -> Vec<String> {
        let faces: Vec<Span> = letters
            .iter()
            .map(|letter| letter.tone.span(capital(&printable(&letter.text))))
            .collect();
        let margin = " ".repeat(measure_text_width(label));
        let label = self.paint(&Tone::Quiet.span(label));
        let fits = |padding: usize| {
            margin.len()
                + faces.iter().map(|face| measure_text_width(&face.text) + padding).sum::<usize>()
                <= self.width
        };
        let across = |draw: &dyn Fn(usize, &Span) -> String| {
            faces.iter().enumerate().map(|(at, face)| draw(at, face)).collect::<String>()
        };
        let edge = |left: char, right: char| {
            let line = |face: &Span| {
                format!("{left}{}{right}", "─".repeat(measure_text_width(&face.text) + 2))
            };
            margin.clone() + &across(&|_, face| self.paint(&face.tone.span(line(face))))
        };
        let numbers = |before: usize| {
            let cell = |at: usize, face: &Span| {
                format!(
                    "{}{at:<width$}",
                    " ".repeat(before),
                    width = measure_text_width(&face.text) + 2
                )
            };
            self.paint(&Tone::Quiet.span(format!("{margin}{}", across(&cell).trim_end())))
        };

        let is_boxed = size != TileSize::Small && spacing != Spacing::Tight && fits(4);
        let row = if is_boxed {
            across(&|_, face| self.paint(&face.tone.span(format!("│ {} │", face.text))))
        } else if fits(3) {
            across(&|_, face| self.small_tile(face) + " ")
        } else if fits(1) {
            across(&|_, face| self.paint(face) + " ")
        } else {
            return [self.wrapped(&label, &faces), self.note_below(&margin, note)].concat();
        };
        let row = format!("{label}{}", row.trim_end());
        let row = pad_str(&row, note_column, Alignment::Left, None);
        let note_width = self.width.saturating_sub(measure_text_width(&row) + 2);
        let is_beside = measure_text_width(note) <= note_width
            || !is_boxed && note_width >= self.min_note_width();

        let mut rows = Vec::new();
        if size == TileSize::Numbered && fits(3) {
            rows.push(numbers(if is_boxed { 2 } else { 1 }));
        }
        rows.extend(is_boxed.then(|| edge('╭', '╮')));
        rows.extend(if is_beside {
            self.wrapped(&format!("{row}  "), &[Tone::Plain.span(note)])
        } else {
            vec![row.trim_end().into()]
        });
        rows.extend(is_boxed.then(|| edge('╰', '╯')));
        rows.extend(self.note_below(&margin, if is_beside { "" } else { note }));
        rows
    }

    fn note_below(self, margin: &str, note: &str) -> Vec<String> {
        if note.is_empty() { Vec::new() } else { self.wrapped(margin, &[Tone::Plain.span(note)]) }
    }

    fn small_tile(self, face: &Span) -> String {
        const WHITE: u8 = 231;
        match hue(face.tone).filter(|_| self.colour) {
            Some(hue) => self.styled(
                &format!(" {} ", face.text),
                Style::new().color256(WHITE).on_color256(hue).bold(),
            ),
            None => format!("[{}]", face.text),
        }
    }
}

/// A letter's capital, unless that could be read back as another letter, as with ß and ς.
fn capital(letter: &str) -> String {
    Some(letter.to_uppercase())
        .filter(|upper| upper.to_lowercase() == letter)
        .unwrap_or(letter.into())
}
