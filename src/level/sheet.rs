//! What a round puts on paper.

use crate::view::Line;

/// A puzzle to print, and its answer key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// What the solver sees.
    pub puzzle: Vec<Line>,
    /// The answers. If it is empty, the key lists the round's answers or else its best moves.
    pub key: Vec<Line>,
}
