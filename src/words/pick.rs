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
    /// The column of words, `all` for every cell, or one list of a column such as `Week`.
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
            Some(format!("--{flag} {}", selector.as_ref()?.quoted()))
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

impl Selector {
    /// The selector for something with this name and number: its name, if that `is_unique` and
    /// can be typed between quotation marks in any shell.
    pub(super) fn of(name: &str, number: NonZeroUsize, is_unique: bool) -> Self {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " .'()-_".contains(c));
        let is_word = name.starts_with(char::is_alphabetic) && !["all", "none"].contains(&name);
        if is_unique && is_plain && is_word {
            Self::Name(name.into())
        } else {
            Self::Number(number)
        }
    }

    /// The index of the one of `names` that it means. A number too large to be a place may be a
    /// name, as a year is.
    pub(super) fn find_among<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        are_same: fn(&str, &str) -> bool,
    ) -> Option<usize> {
        let names: Vec<&str> = names.collect();
        let wanted = self.to_string();
        match self {
            Self::Number(number) if number.get() <= names.len() => Some(number.get() - 1),
            _ => {
                let exact = names.iter().position(|name| *name == wanted);
                exact.or_else(|| names.iter().position(|name| are_same(name, &wanted)))
            }
        }
    }

    /// As it is typed after its flag.
    pub(super) fn quoted(&self) -> String {
        let text = self.to_string();
        if text.chars().all(char::is_alphanumeric) { text } else { format!("\"{text}\"") }
    }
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
