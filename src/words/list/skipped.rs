//! What a list held that is no entry, and why.

use std::fmt;

use crate::phrase::shortened;
use crate::words::letters::{MAX_LETTERS, single_spaced};

/// How many skipped entries are kept to be named. The rest are only counted.
const MAX_NAMED: usize = 100_000;
/// How many characters of each are kept.
const MAX_QUOTED: usize = 40;

/// Where something stands in a list, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a text file.
    Line(usize),
    /// In a workbook.
    Row(usize),
    /// In an array.
    Entry(usize),
}

/// Why some text is no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("a title")]
    Title,
    #[error("above the headings")]
    AboveHeadings,
    #[error("a note among numbered entries")]
    Note,
    #[error("it has no number or bullet, and the entries do; give it one to play it")]
    Unnumbered,
    #[error("too long: over {MAX_LETTERS} letters and marks")]
    TooLong,
    #[error("over four words")]
    TooManyWords,
    #[error("several lines in one cell")]
    SeveralLines,
    #[error("it has a digit")]
    Digit,
    #[error("{0:?} has no place there")]
    Symbol(char),
    #[error("write out each of its forms")]
    Forms,
    #[error("the row has no word in the column of words")]
    NoWord,
}

/// One thing that was skipped.
#[derive(Debug)]
pub struct Skip {
    /// Where it stood.
    pub place: Place,
    /// How it began.
    pub text: String,
    /// Why it was skipped.
    pub reason: Reason,
}

/// Everything that was skipped in a list.
#[derive(Debug, Default)]
pub struct Skipped {
    total: usize,
    titles: usize,
    named: Vec<Skip>,
}

impl Skipped {
    pub(super) fn add(&mut self, place: Place, text: &str, reason: Reason) {
        self.total += 1;
        self.titles += usize::from(reason.is_title());
        if self.named.len() < MAX_NAMED {
            let text = single_spaced(&shortened(text.trim(), MAX_QUOTED));
            self.named.push(Skip { place, text, reason });
        }
    }

    /// How many things were skipped.
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many of them were meant as entries.
    pub fn unusable(&self) -> usize {
        self.total - self.titles
    }

    /// As many as are kept, in order.
    pub fn named(&self) -> &[Skip] {
        &self.named
    }

    /// The first that was meant as an entry, or else the first title.
    pub fn first(&self) -> Option<&Skip> {
        self.named.iter().find(|skip| !skip.reason.is_title()).or(self.named.first())
    }
}

impl Reason {
    fn is_title(self) -> bool {
        matches!(self, Self::Title | Self::AboveHeadings | Self::Note)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
            Self::Entry(number) => write!(f, "entry {number}"),
        }
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\" ({}: {})", self.text, self.place, self.reason)
    }
}
