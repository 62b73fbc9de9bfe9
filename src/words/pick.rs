//! Which of the lists in one file is meant.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The sheet and columns to read. What is left open is worked out, or asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Pick {
    /// The sheet of a workbook.
    pub sheet: Option<Selector>,
    /// The column of words, or `all` for every cell.
    pub column: Option<Selector>,
    /// The column of clues, or `none`.
    pub clue_column: Option<Selector>,
}

impl Pick {
    /// This pick, with whatever it leaves open taken from `other`.
    pub fn or(&self, other: &Self) -> Self {
        Self {
            sheet: self.sheet.clone().or_else(|| other.sheet.clone()),
            column: self.column.clone().or_else(|| other.column.clone()),
            clue_column: self.clue_column.clone().or_else(|| other.clue_column.clone()),
        }
    }

    /// The flags that ask for this pick: `--sheet Spring --column "Week 2"`.
    pub fn flags(&self) -> String {
        let selectors =
            [("sheet", &self.sheet), ("column", &self.column), ("clue-column", &self.clue_column)];
        let given = selectors.into_iter().filter_map(|(flag, selector)| {
            let value = selector.as_ref()?.to_string();
            let quote = if value.chars().all(char::is_alphanumeric) { "" } else { "\"" };
            Some(format!("--{flag} {quote}{value}{quote}"))
        });
        given.collect::<Vec<_>>().join(" ")
    }
}

/// A sheet or a column, by its heading or by its number counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a heading in quotation marks, or a number from 1")]
pub enum Selector {
    /// Its place.
    Number(NonZeroUsize),
    /// Its heading or name, in any case.
    Name(String),
}

/// Text that names no sheet or column.
#[derive(Debug, thiserror::Error)]
#[error("give a heading, or a number from 1")]
pub struct SelectorError;

impl FromStr for Selector {
    type Err = SelectorError;

    fn from_str(text: &str) -> Result<Self, SelectorError> {
        match text.trim() {
            "" | "0" => Err(SelectorError),
            text => Ok(text.parse().map_or_else(|_| Self::Name(text.into()), Self::Number)),
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}
