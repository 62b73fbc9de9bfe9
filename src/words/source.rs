//! Where words come from.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::english::{CLASSIC, Pool};
pub use super::library::{Library, LoadError};
use crate::phrase::count;

/// A list that replaces a built-in one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OwnSource {
    /// The twenty words that the classic game deals.
    ClassicWords,
    /// Those words and their anagrams.
    ClassicTable,
    /// A word list or table on disk.
    File(#[serde(with = "crate::stored_path")] PathBuf),
    /// Words given directly, each with its clue or an empty one.
    Inline(Rc<[(String, String)]>),
}

/// What puzzles are made from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WordSource {
    /// A built-in pool.
    Pool(Pool),
    /// The whole of an own dictionary, or the default pool of the English one.
    Dictionary,
    /// An own list.
    Own(OwnSource),
}

/// What answers are judged by.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DictionarySource {
    /// The built-in dictionary.
    English,
    /// An own list.
    Own(OwnSource),
}

impl WordSource {
    /// The source that `name` stands for: a built-in list, else a file under `folder`.
    pub fn named(name: &str, folder: &Path) -> Self {
        match Pool::ALL.into_iter().find(|pool| pool.name() == name) {
            Some(pool) => Self::Pool(pool),
            None if name == "classic" => Self::Own(OwnSource::ClassicWords),
            None => Self::Own(OwnSource::File(folder.join(name))),
        }
    }
}

impl DictionarySource {
    /// The source that `name` stands for: a built-in dictionary, else a file under `folder`.
    pub fn named(name: &str, folder: &Path) -> Self {
        match name {
            "english" => Self::English,
            "classic" => Self::Own(OwnSource::ClassicTable),
            _ => Self::Own(OwnSource::File(folder.join(name))),
        }
    }
}

impl OwnSource {
    /// A short name for score tables.
    pub fn label(&self) -> String {
        match self {
            Self::ClassicWords | Self::ClassicTable => "classic".into(),
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Self::Inline(entries) => format!("[{}]", count(entries.len(), "word")),
        }
    }

    /// What messages call it.
    pub(super) fn title(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            _ => "the list".into(),
        }
    }

    /// The words and clues of a list that is not a file.
    pub(super) fn entries(&self) -> Vec<(&str, &str)> {
        let unclued = |word| (word, "");
        match self {
            Self::ClassicWords => {
                CLASSIC.lines().filter_map(|row| row.split(' ').next()).map(unclued).collect()
            }
            Self::ClassicTable => CLASSIC.split_whitespace().map(unclued).collect(),
            Self::File(_) => Vec::new(),
            Self::Inline(entries) => {
                entries.iter().map(|(word, clue)| (&**word, &**clue)).collect()
            }
        }
    }
}
