//! How a round ended.

use crate::view::Line;

/// The result of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whether it was passed.
    pub verdict: Verdict,
    /// What is revealed afterwards.
    pub lines: Vec<Line>,
    /// The words that it tested, for `stats missed` and practice.
    pub words: Vec<Recall>,
    /// Set when it was played against someone.
    pub contest: Option<Contest>,
}

/// A pass or a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The target was met.
    Passed {
        /// What the answers are worth before hints and retries: about 100 for a plain pass.
        /// No points means no high score.
        points: u32,
    },
    /// The target was not met.
    Failed {
        /// A clause that follows `Fail!`.
        reason: String,
    },
}

/// A word that a round tested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recall {
    /// The word.
    pub word: String,
    /// Whether the player got it.
    pub right: bool,
}

/// The other side of a round that has a winner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    /// The other side's name on screen.
    pub rival: String,
    /// The other side in the player's record: `computer (normal)`.
    pub opponent: String,
    /// What follows `NAME wins`: `in 6 steps`.
    pub ending: String,
}

impl Outcome {
    /// A pass worth `points`.
    pub fn pass(points: u32) -> Self {
        Self::new(Verdict::Passed { points })
    }

    /// A failure, with a clause that says why.
    pub fn fail(reason: impl Into<String>) -> Self {
        Self::new(Verdict::Failed { reason: reason.into() })
    }

    fn new(verdict: Verdict) -> Self {
        Self { verdict, lines: Vec::new(), words: Vec::new(), contest: None }
    }

    /// Adds lines to show afterwards.
    pub fn revealing(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// Adds words that were tested, each with whether the player got it.
    pub fn testing<'a>(mut self, words: impl IntoIterator<Item = (&'a str, bool)>) -> Self {
        self.words
            .extend(words.into_iter().map(|(word, right)| Recall { word: word.into(), right }));
        self
    }

    /// Whether it is a pass.
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Passed { .. })
    }
}
