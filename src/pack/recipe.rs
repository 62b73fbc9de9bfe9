//! Everything that decides a game's levels and words.

use serde::{Deserialize, Serialize};

use super::mistake::Report;
use super::{BuiltIn, LevelsFile, PackError, parse};
use crate::registry::Keys;
use crate::words::source::{DictionarySource, Library, LoadError, OwnSource, WordSource};
use crate::words::{Pick, Words};

/// A levels file, and what overrides it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub levels: LevelsFile,
    /// The one level to play: an id in the file, or else a kind with its defaults.
    pub only: Option<String>,
    /// The words for every level, whatever the file says.
    pub sources: Sources,
    /// The part of a long list that stands in for the whole.
    pub shortlist: Option<OwnSource>,
    /// Settings for every level that has such keys, whatever the file says.
    pub keys: Keys,
}

/// Which words to use. What is left open falls to the next place that says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    pub words: Option<WordSource>,
    pub dictionary: Option<DictionarySource>,
    pub pick: Pick,
}

impl Recipe {
    /// All of `levels`, on `sources`.
    pub fn new(levels: impl Into<LevelsFile>, sources: Sources) -> Self {
        Self { levels: levels.into(), only: None, sources, shortlist: None, keys: Keys::new() }
    }

    /// Whether it is the whole of the built-in game for an own list.
    pub fn is_spelling_game(&self) -> bool {
        self.levels.built_in == Some(BuiltIn::Spelling) && self.only.is_none()
    }

    /// The words that override the file's.
    pub(super) fn overriding_sources(&self) -> Sources {
        let shortlist = self.shortlist.clone().map(WordSource::Own);
        match shortlist {
            Some(words) => {
                Sources { words: Some(words), pick: Pick::default(), ..self.sources.clone() }
            }
            None => self.sources.clone(),
        }
    }

    /// The words at the top of the file, as overridden. Its levels are not read.
    pub fn top_sources(&self) -> Result<Sources, PackError> {
        let parsed = parse::top(&self.levels);
        if parsed.mistakes.is_empty() {
            Ok(self.sources.overriding(&parsed.common.sources))
        } else {
            Err(Report::new(&self.levels, parsed.mistakes).into())
        }
    }
}

impl Sources {
    /// These, with what they leave open taken from `outer`. A sheet or column goes with its file.
    pub(super) fn within(&self, outer: &Self) -> Self {
        Self {
            words: self.words.clone().or_else(|| outer.words.clone()),
            dictionary: self.dictionary.clone().or_else(|| outer.dictionary.clone()),
            pick: match self.words {
                Some(_) if self.words != outer.words => self.pick.clone(),
                _ => self.pick.or(&outer.pick),
            },
        }
    }

    /// Like `within`, for flags over a file: a dictionary alone supplies the puzzles too.
    pub(super) fn overriding(&self, file: &Self) -> Self {
        if self.dictionary.is_some() { self.clone() } else { self.within(file) }
    }

    /// The own list that puzzles are made from, if there is one.
    pub fn own_list(&self) -> Option<&OwnSource> {
        match &self.words {
            Some(WordSource::Own(list)) => Some(list),
            _ => None,
        }
    }

    /// The words themselves.
    pub fn load(&self, library: &mut Library) -> Result<Words, LoadError> {
        library.words(self.words(), self.dictionary(), &self.pick)
    }

    pub(super) fn words(&self) -> &WordSource {
        self.words.as_ref().unwrap_or(&WordSource::Dictionary)
    }

    pub(super) fn dictionary(&self) -> &DictionarySource {
        self.dictionary.as_ref().unwrap_or(&DictionarySource::English)
    }
}
