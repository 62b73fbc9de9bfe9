//! How a round ended.

use serde::{Deserialize, Serialize};

use crate::view::Line;

/// The result of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whether it was passed.
    pub verdict: Verdict,
    /// What is revealed afterwards.
    pub lines: Vec<Line>,
    /// The words that it asked, for reports and practice.
    pub words: Vec<Recall>,
    /// Whether `words` tells the hinted ones apart. If not, any hint counts as help with all.
    pub knows_help: bool,
    /// Whether it is a spelling test. A test's `words` only ever grows, and each is recorded as
    /// soon as it is answered.
    pub is_test: bool,
    /// The points that earn every star; nothing if it gives no stars.
    pub possible: Option<u32>,
    /// The folded words whose meanings are worth showing afterwards, most useful first.
    pub glossary: Vec<String>,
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

/// A word that a round asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recall {
    /// The word, as written or folded.
    pub word: String,
    /// What the player did with it.
    pub grasp: Grasp,
}

/// What a player did with a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grasp {
    /// Got it right, unaided.
    Known,
    /// Got it right after a hint about it.
    Helped,
    /// Did not get it; this is what they typed for it, and may be empty.
    Wrong(String),
    /// Met it without having to spell it.
    Seen,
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
        Self { possible: Some(points), ..Self::new(Verdict::Passed { points }) }
    }

    /// A failure, with a clause that says why.
    pub fn fail(reason: impl Into<String>) -> Self {
        Self::new(Verdict::Failed { reason: reason.into() })
    }

    fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            lines: Vec::new(),
            words: Vec::new(),
            knows_help: false,
            is_test: false,
            possible: None,
            glossary: Vec::new(),
            contest: None,
        }
    }

    /// Adds lines to show afterwards.
    pub fn revealing(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// Adds words that were tested, each with whether the player got it.
    pub fn testing<'a>(mut self, words: impl IntoIterator<Item = (&'a str, bool)>) -> Self {
        let grasp = |right| if right { Grasp::Known } else { Grasp::Wrong(String::new()) };
        let recall =
            |(word, right): (&str, bool)| Recall { word: word.into(), grasp: grasp(right) };
        self.words.extend(words.into_iter().map(recall));
        self
    }

    /// Like [`testing`](Self::testing), for a round that knows which words its hints were about.
    pub fn recalling<'a>(mut self, words: impl IntoIterator<Item = (&'a str, Grasp)>) -> Self {
        self.words
            .extend(words.into_iter().map(|(word, grasp)| Recall { word: word.into(), grasp }));
        Self { knows_help: true, ..self }
    }

    /// Sets the points that earn every star. Without it, a pass is as good as is possible.
    pub fn out_of(self, possible: u32) -> Self {
        Self { possible: Some(possible), ..self }
    }

    /// Gives no stars.
    pub fn unrated(self) -> Self {
        Self { possible: None, ..self }
    }

    /// Adds folded words whose meanings are shown afterwards.
    pub fn explaining<'a>(mut self, words: impl IntoIterator<Item = &'a str>) -> Self {
        self.glossary.extend(words.into_iter().map(String::from));
        self
    }

    /// Whether it is a pass.
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Passed { .. })
    }
}
