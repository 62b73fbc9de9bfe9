//! Where words lie in a grid, and choosing words that find a place there.

use serde::{Deserialize, Serialize};

/// How many times the words that found no place give way to others.
const REDRAWS: usize = 4;

/// A square of a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// A way for a word to run. Paper mirrors a grid whose script reads from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Right,
    Down,
    DownRight,
    UpRight,
    Left,
    Up,
    UpLeft,
    DownLeft,
}

/// Where a word starts and which way it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub start: Cell,
    pub direction: Direction,
}

impl Direction {
    /// The four that read forwards, and then their opposites in the same order.
    pub const ALL: [Self; 8] = [
        Self::Right,
        Self::Down,
        Self::DownRight,
        Self::UpRight,
        Self::Left,
        Self::Up,
        Self::UpLeft,
        Self::DownLeft,
    ];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// What follows `it runs`, whichever way the script reads.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Right => "across",
            Self::Down => "down",
            Self::DownRight => "diagonally down",
            Self::UpRight => "diagonally up",
            Self::Left => "backwards",
            Self::Up => "up",
            Self::UpLeft => "diagonally up and backwards",
            Self::DownLeft => "diagonally down and backwards",
        }
    }

    /// The change of row and of column.
    fn step(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::DownRight => (1, 1),
            Self::UpRight => (-1, 1),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
            Self::UpLeft => (-1, -1),
            Self::DownLeft => (1, -1),
        }
    }
}

impl Place {
    /// The square `steps` on from the start. Past the top or left edge it wraps to one that is
    /// outside any grid.
    pub fn cell(self, steps: usize) -> Cell {
        let (down, right) = self.direction.step();
        Cell {
            row: self.start.row.wrapping_add_signed(down * steps.cast_signed()),
            column: self.start.column.wrapping_add_signed(right * steps.cast_signed()),
        }
    }

    /// The squares of a word with `length` letters.
    pub fn cells(self, length: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..length).map(move |steps| self.cell(steps))
    }
}

/// Up to `count` of the `candidates`, each with its place. `lay_out` gives a place, or none, for
/// each word that it is handed; those that get none give way to later candidates.
pub fn arrange<T: Clone>(
    mut candidates: impl Iterator<Item = T>,
    count: usize,
    mut lay_out: impl FnMut(&[T]) -> Vec<Option<Place>>,
) -> Vec<(T, Place)> {
    let mut best: Vec<(T, Place)> = Vec::new();
    for _ in 0..=REDRAWS {
        let mut chosen: Vec<T> = best.iter().map(|(word, _)| word.clone()).collect();
        chosen.extend(candidates.by_ref().take(count - best.len()));
        if chosen.len() == best.len() {
            break;
        }
        let places = lay_out(&chosen);
        let placed = chosen.into_iter().zip(places);
        let placed: Vec<_> = placed.filter_map(|(word, place)| Some((word, place?))).collect();
        if placed.len() > best.len() {
            best = placed;
        }
    }
    best
}
