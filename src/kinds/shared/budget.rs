//! A limit on the work of one deal.

use std::cell::Cell;

/// How much searching a deal may still do. It counts work and not time, so that a seed deals the
/// same puzzle, or the same reason, on every computer.
pub struct Budget(Cell<usize>);

impl Budget {
    /// Enough for `work`, in whatever unit its user spends.
    pub fn new(work: usize) -> Self {
        Self(Cell::new(work))
    }

    /// Counts work that has been done.
    pub fn spend(&self, work: usize) {
        self.0.set(self.0.get().saturating_sub(work));
    }

    /// Whether the search must stop.
    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
