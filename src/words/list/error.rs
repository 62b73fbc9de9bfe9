//! Why a list cannot be used, and what to ask when it can be read in several ways.

use std::fmt;
use std::path::{Path, PathBuf};

use super::Skipped;
use super::collector::{MAX_CLUED, MAX_ENTRIES};
use crate::text_file::TextFileError;
use crate::view::printable;
use crate::words::Pick;
use crate::words::read::{Format, MAX_CELLS, MAX_FILE_MIB};

/// Why a list cannot be used. The caller names the list.
#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    File(#[from] TextFileError),
    #[error("it is empty; put one word on each line")]
    Empty,
    #[error("it has no usable word: skipped {0}; put one word or phrase on each line")]
    NoWords(String),
    #[error(
        "most of it is not words: {unusable} of {all} entries cannot be used, starting with \
         {first}; put one word or phrase on each line"
    )]
    MostlyUnusable { unusable: usize, all: usize, first: String },
    #[error("it is over the limit of {MAX_ENTRIES} entries, or of 128 MiB once read; split it up")]
    TooMany,
    #[error("it is over the limit of {MAX_CLUED} lines for a list with clues; split it up")]
    TooManyClues,
    #[error("the quotation mark on line {0} is never closed; close it or remove it")]
    OpenQuote(usize),
    #[error("it is over the limit of {MAX_CELLS} cells; save only the words and their clues")]
    TooManyCells,
    #[error(
        "it unpacks to more than the limit of {MAX_FILE_MIB} MiB; \
         copy the words and their clues to a new workbook, or save them as CSV"
    )]
    Unpacked,
    #[error(
        "it is a binary file that cannot be read as a workbook ({0}); \
         save it as .xlsx with no password, as CSV or as plain text"
    )]
    Workbook(String),
    #[error(transparent)]
    Format(#[from] Format),
    #[error(
        "only spaces part its words, so each line would be one phrase; \
         put one word on each line, or commas between them"
    )]
    OnlySpaces,
    #[error("it has no {what} {wanted}; try {known}")]
    NoSuch { what: &'static str, wanted: String, known: String },
    #[error("it is not a workbook, so it has no sheet to choose")]
    NoSheets,
    #[error("its words and its clues cannot come from the same column")]
    SameColumn,
    #[error("when every cell is played, no column is left for clues")]
    CluesForAll,
    #[error("{0}")]
    Ambiguous(Box<Question>),
    #[error("{} is gone, and was too large to be kept with the game; put it back", .0.display())]
    Gone(PathBuf),
    #[error("{} has changed since the game began; put it back as it was", .0.display())]
    Changed(PathBuf),
}

impl ListError {
    /// The error for a list with only this many `usable` entries beside what it `skipped`.
    pub(super) fn unusable(usable: usize, skipped: &Skipped) -> Self {
        let unusable = skipped.unusable();
        match skipped.first().map(ToString::to_string) {
            None => Self::Empty,
            Some(first) if usable == 0 => Self::NoWords(first),
            Some(first) => Self::MostlyUnusable { unusable, all: usable + unusable, first },
        }
    }
}

/// A choice between the ways of reading a file.
#[derive(Debug)]
pub struct Question {
    /// What makes it unclear, as a clause: `it has several sheets`.
    pub cause: &'static str,
    /// Each way, for people and as the pick that means it.
    pub choices: Vec<(String, Pick)>,
}

impl Question {
    /// The question for a person.
    pub fn asked_of(&self, path: &Path) -> String {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        printable(&format!("Which words of {name}?"))
    }

    /// The choices for a person.
    pub fn labels(&self) -> Vec<String> {
        self.choices.iter().map(|(label, _)| printable(label)).collect()
    }

    /// Each choice as its flags and then its label, in two columns.
    pub fn flagged(&self) -> Vec<String> {
        let flags: Vec<String> = self.choices.iter().map(|(_, pick)| pick.flags()).collect();
        let width = flags.iter().map(|flags| flags.chars().count()).max().unwrap_or(0);
        let rows = flags.iter().zip(self.labels());
        rows.map(|(flags, label)| format!("{flags:width$}   {label}")).collect()
    }

    /// The pick with this index, or with none the refusal.
    pub fn answered(self: Box<Self>, index: Option<usize>) -> Result<Pick, ListError> {
        let chosen = index.and_then(|index| self.choices.get(index)).map(|(_, pick)| pick.clone());
        chosen.ok_or(ListError::Ambiguous(self))
    }
}

impl From<Question> for ListError {
    fn from(question: Question) -> Self {
        Self::Ambiguous(Box::new(question))
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; choose with one of these, or its key in levels.toml:", self.cause)?;
        self.flagged().iter().try_for_each(|choice| write!(f, "\n  {choice}"))
    }
}
