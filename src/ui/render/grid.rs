//! A word search or a crossword, one row of the terminal to a row of squares.

use console::{Style, measure_text_width};

use super::Canvas;
use super::columns::{padded, widest};
use super::tiles::capital;
use crate::view::{Grid, Mark, Marked, Square, Tone};

/// Empty squares are dark on two pale greys, laid like a chessboard so that they can be counted.
const INK: u8 = 238;
const PAPERS: [u8; 2] = [253, 250];

impl Canvas {
    /// The grid, with a column on each side of every letter if they fit, and else on one side.
    pub(super) fn grid(self, grid: &Grid) -> Vec<String> {
        let squares = grid.0.iter().flatten().flatten();
        let letter_width = widest(squares.map(|square| &square.face.letter)).max(1);
        let columns = grid.0.first().map_or(0, Vec::len);
        let is_wide = columns * (letter_width + 2) <= self.width;
        let width = letter_width + if is_wide { 2 } else { 1 };
        let mut rows = Vec::new();
        for (down, squares) in grid.0.iter().enumerate() {
            let cell = |(across, square): (usize, &Option<Square>)| match square {
                None => String::new(),
                Some(square) if square.face.is_blank() => {
                    self.empty_square(square.number, width, PAPERS[(down + across) % 2])
                }
                Some(square) if is_wide => self.wide_square(&square.face),
                Some(square) => self.narrow_square(&square.face),
            };
            let cells = squares.iter().enumerate().map(cell);
            rows.push(cells.map(|cell| padded(&cell, width)).collect());
        }
        rows
    }

    fn empty_square(self, number: Option<usize>, width: usize, paper: u8) -> String {
        let face = match number {
            Some(number) => number.to_string(),
            None if self.colour => String::new(),
            None => "□".into(),
        };
        let inset = if measure_text_width(&face) < width && width > 2 { " " } else { "" };
        let style = Style::new().color256(INK).on_color256(paper);
        self.styled(&padded(&format!("{inset}{face}"), width), style)
    }

    /// A found letter needs no brackets where it can stand out as a filled square.
    fn wide_square(self, face: &Marked) -> String {
        if self.colour && face.mark == Mark::InPlace {
            return self.filled(&Tone::Good.span(format!(" {} ", capital(&face.letter))));
        }
        self.marked(face)
    }

    /// A letter and one column after it, which carries its mark where colour cannot.
    fn narrow_square(self, face: &Marked) -> String {
        let letter = capital(&face.letter);
        let (tone, sign) = match face.mark {
            Mark::Open | Mark::Absent => return letter,
            Mark::InPlace => (Tone::Good, '*'),
            Mark::Elsewhere | Mark::Revealed => (Tone::Notice, '?'),
        };
        self.filled(&tone.span(format!("{letter}{}", if self.colour { ' ' } else { sign })))
    }
}
