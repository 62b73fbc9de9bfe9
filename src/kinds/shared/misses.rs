//! Counting wrong answers, so that trying everything does not win.

use crate::level::Bounded;
use crate::view::{Span, Tone};

/// The `misses` key: how many wrong answers end an attempt.
pub type MissLimit = Bounded<1, 100>;

const FEWEST_BY_DEFAULT: usize = 5;

/// The default `misses` for a puzzle of `count` answers.
pub fn default_limit(count: usize) -> MissLimit {
    MissLimit::new(count.max(FEWEST_BY_DEFAULT))
}

/// The wrong answers of one attempt.
pub struct Misses {
    limit: usize,
    /// Folded, in the order typed.
    words: Vec<String>,
}

impl Misses {
    /// None yet.
    pub fn new(limit: MissLimit) -> Self {
        Self { limit: limit.get(), words: Vec::new() }
    }

    /// Counts a folded wrong answer unless it has been counted before, and says whether it did.
    pub fn charge(&mut self, word: &str) -> bool {
        let is_new = self.words.iter().all(|missed| missed != word);
        if is_new {
            self.words.push(word.into());
        }
        is_new
    }

    /// Whether they have ended the attempt.
    pub fn are_spent(&self) -> bool {
        self.words.len() >= self.limit
    }

    /// `4 misses left.`
    pub fn status(&self) -> Span {
        match self.limit.saturating_sub(self.words.len()) {
            0 => Tone::Bad.span("No misses left."),
            1 => Tone::Notice.span("1 miss left."),
            left => Tone::Plain.span(format!("{left} misses left.")),
        }
    }
}
