//! Where words come from, and loading each source once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Words;
use super::english::{CLASSIC, Pool};
use super::list::{ListError, WordList};
use crate::phrase::{count, suggestion};

/// A list that replaces a built-in one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OwnSource {
    /// The twenty words that the classic game deals.
    ClassicWords,
    /// Those words and their anagrams.
    ClassicTable,
    /// A word list or table on disk.
    File(PathBuf),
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
    fn label(&self) -> String {
        match self {
            Self::ClassicWords | Self::ClassicTable => "classic".into(),
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Self::Inline(entries) => format!("[{}]", count(entries.len(), "word")),
        }
    }

    /// What messages call it.
    fn title(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            _ => "the list".into(),
        }
    }

    fn read(&self) -> Result<WordList, ListError> {
        let unclued = |word| (word, "");
        match self {
            Self::ClassicWords => WordList::from_entries(
                CLASSIC.lines().filter_map(|row| row.split(' ').next()).map(unclued),
            ),
            Self::ClassicTable => WordList::from_entries(CLASSIC.split_whitespace().map(unclued)),
            Self::File(path) => WordList::read(path),
            Self::Inline(entries) => {
                WordList::from_entries(entries.iter().map(|(word, clue)| (&**word, &**clue)))
            }
        }
    }
}

/// A list that could not be loaded.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot use {title}: {cause}{advice}")]
pub struct LoadError {
    title: String,
    cause: Rc<ListError>,
    /// The built-in name that may have been meant, as a clause; may be empty.
    advice: String,
}

/// An own list and its name in score tables.
#[derive(Debug)]
pub struct NamedList {
    /// The file's name, or a description.
    pub label: String,
    /// What it holds.
    pub list: WordList,
}

/// Loads word sources, reading each file once however many levels use it.
#[derive(Default)]
pub struct Library {
    lists: HashMap<OwnSource, Result<Rc<NamedList>, LoadError>>,
    combined: HashMap<(WordSource, DictionarySource), Words>,
    /// What was skipped in each list read so far.
    pub notes: Vec<String>,
}

impl Library {
    /// The words for a level with these two settings.
    pub fn words(
        &mut self,
        source: &WordSource,
        dictionary: &DictionarySource,
    ) -> Result<Words, LoadError> {
        let key = (source.clone(), dictionary.clone());
        if let Some(words) = self.combined.get(&key) {
            return Ok(words.clone());
        }
        let dictionary = self.dictionary(dictionary)?;
        let words = match source {
            WordSource::Pool(pool) => Words::pooled(Some(*pool), dictionary),
            WordSource::Dictionary => Words::pooled(None, dictionary),
            WordSource::Own(own) => {
                Words::listed(self.list(own, &["easy", "medium", "hard", "classic"])?, dictionary)
            }
        };
        self.combined.insert(key, words.clone());
        Ok(words)
    }

    /// An own dictionary, or nothing for the English one.
    pub fn dictionary(
        &mut self,
        source: &DictionarySource,
    ) -> Result<Option<Rc<NamedList>>, LoadError> {
        match source {
            DictionarySource::English => Ok(None),
            DictionarySource::Own(own) => self.list(own, &["english", "classic"]).map(Some),
        }
    }

    fn list(&mut self, source: &OwnSource, built_in: &[&str]) -> Result<Rc<NamedList>, LoadError> {
        let key = match source {
            OwnSource::File(path) => OwnSource::File(path.canonicalize().unwrap_or(path.clone())),
            other => other.clone(),
        };
        let load = || {
            let list = source.read().map_err(|cause| {
                let is_bare_name = matches!(source, OwnSource::File(path) if path.extension().is_none() && !path.exists());
                let advice = is_bare_name.then(|| format!("; {}", suggestion(&source.label(), built_in)));
                LoadError { title: source.title(), cause: cause.into(), advice: advice.unwrap_or_default() }
            })?;
            self.notes.extend(
                list.skipped.report().map(|report| format!("In {}, {report}.", source.title())),
            );
            Ok(Rc::new(NamedList { label: source.label(), list }))
        };
        self.lists.entry(key).or_insert_with(load).clone()
    }
}
