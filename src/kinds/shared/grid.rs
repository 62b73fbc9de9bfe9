//! The words of a grid puzzle, and drawing them into squares.

use std::collections::BTreeSet;

use super::place::{Cell, Place};
use crate::view::{Grid, Marked, Slot, Square};
use crate::words::{Entry, Piece};

/// A word in a grid, as the player sees it now.
pub struct Target<'a> {
    pub entry: Entry<'a>,
    pub place: Place,
    pub is_found: bool,
    /// How many of its first letters hints have given.
    pub given: usize,
}

impl<'a> Target<'a> {
    /// Its slot, which shows the `pattern` while the word is open and the attempt goes on.
    pub fn slot(&self, pattern: String, has_ended: bool) -> Slot {
        match self.entry.spelling() {
            word if self.is_found => Slot::Filled(word.into()),
            word if has_ended => Slot::Missed(word.into()),
            _ => Slot::Hinted(pattern),
        }
    }

    /// Its letters, each with its square.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, &'a str)> + use<'a> {
        self.place.cells(self.entry.length()).zip(self.entry.tiles())
    }

    /// The squares that hints have given, and all of them once the attempt `has_ended`.
    pub fn revealed(&self, has_ended: bool) -> impl Iterator<Item = (Cell, &'a str)> + use<'a> {
        self.squares().take(if has_ended { usize::MAX } else { self.given })
    }

    /// The word with `_` for each letter whose square is not shown: `i__ c____`.
    pub fn masked(&self, is_shown: impl Fn(Cell) -> bool) -> String {
        let mut cells = self.place.cells(self.entry.length());
        let show = |piece| match piece {
            Piece::Letter(letter) if cells.next().is_some_and(&is_shown) => letter,
            Piece::Letter(_) => "_",
            Piece::Mark(mark) => mark,
        };
        self.entry.pieces().map(show).collect()
    }
}

/// The number of a square that a word starts in. They are counted in reading order, from 1.
pub fn number_at(targets: &[Target], cell: Cell) -> Option<usize> {
    let starts: BTreeSet<Cell> = targets.iter().map(|target| target.place.start).collect();
    starts.contains(&cell).then(|| starts.range(..=cell).count())
}

/// A grid with these many rows and columns, without numbers.
pub fn draw(rows: usize, columns: usize, face: impl Fn(Cell) -> Option<Marked>) -> Grid {
    let square = |row, column| face(Cell { row, column }).map(|face| Square { face, number: None });
    Grid((0..rows).map(|row| (0..columns).map(|column| square(row, column)).collect()).collect())
}

/// `grid` with a number in each square that a word starts in.
pub fn numbered(mut grid: Grid, targets: &[Target]) -> Grid {
    for start in targets.iter().map(|target| target.place.start) {
        if let Some(square) = &mut grid.0[start.row][start.column] {
            square.number = number_at(targets, start);
        }
    }
    grid
}
