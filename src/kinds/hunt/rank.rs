//! The ranks of a hunt, which follow the share of the board's points that has been won.

use crate::view::Meter;

/// Each rank, with the percentage of the board's points at which it begins.
const RANKS: [(&str, u32); 7] = [
    ("Beginner", 0),
    ("Warming up", 8),
    ("Good", 20),
    ("Great", 40),
    ("Amazing", 60),
    ("Genius", 80),
    ("Legend", 100),
];

/// The points that earn every star: few players fill a board, so two thirds of it. That puts the
/// second star at Great and the third at Amazing.
pub fn possible(board: u32) -> u32 {
    board * 2 / 3
}

/// The bar for `points` on a board that is worth `board`.
pub fn meter(points: u32, board: u32) -> Meter {
    let ranks = RANKS.map(|(name, percent)| (name, (board * percent).div_ceil(100)));
    let reached = ranks.iter().rfind(|(_, from)| *from <= points).unwrap_or(&ranks[0]).0;
    let caption = match ranks.iter().find(|(_, from)| *from > points) {
        Some((next, from)) => {
            format!("{reached}: {points} points, {} more for {next}", from - points)
        }
        None => format!("{reached}: {points} points"),
    };
    Meter { value: points.min(board), full: board, caption }
}
