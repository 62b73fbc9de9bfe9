//! From a levels file to the stages of a game.

mod limits;
mod mistake;
mod origin;
mod parse;
mod stage;
mod syntax;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml::Spanned;

pub use self::limits::Limits;
use self::mistake::{Mistake, Report};
pub use self::origin::{DEFAULT_LEVELS, Origin};
use self::parse::{Common, Draft};
pub use self::stage::{CAMPAIGN_ID, PRACTICE_ID, Stage, Variant};
use crate::level::{SettingsError, Unfit};
use crate::phrase::suggestion;
use crate::registry::{Keys, Registry};
use crate::text_file::TextFileError;
use crate::words::source::{DictionarySource, Library, LoadError, OwnSource, WordSource};
use crate::words::{Pick, Words};

/// Everything that decides a game's levels and words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub levels: Origin,
    /// What every level deals from, whatever the file says.
    pub words: Option<WordSource>,
    /// What every level judges by, whatever the file says.
    pub dictionary: Option<DictionarySource>,
}

impl Recipe {
    /// Whether it is the built-in campaign, unchanged.
    pub fn is_built_in(&self) -> bool {
        self.levels == Origin::BuiltIn && self.words.is_none() && self.dictionary.is_none()
    }

    /// The same recipe with absolute paths, so that it means the same from any folder.
    pub fn anchored(&self) -> Self {
        let mut recipe = self.clone();
        let anchor =
            |path: &mut PathBuf| *path = std::path::absolute(&*path).unwrap_or(path.clone());
        if let Origin::File(path) = &mut recipe.levels {
            anchor(path);
        }
        if let Some(WordSource::Own(OwnSource::File(path))) = &mut recipe.words {
            anchor(path);
        }
        if let Some(DictionarySource::Own(OwnSource::File(path))) = &mut recipe.dictionary {
            anchor(path);
        }
        recipe
    }
}

/// Why there is nothing to play.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("cannot use the levels file {0}: {1}")]
    Unreadable(Origin, TextFileError),
    #[error(transparent)]
    Mistakes(#[from] Report),
    #[error(transparent)]
    Words(#[from] LoadError),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("there is no level or kind `{name}`; {advice}")]
    UnknownLevel { name: String, advice: String },
    #[error("no level can be played with these words\n{0}")]
    NothingPlayable(String),
}

/// A loaded levels file.
pub struct Pack {
    /// Every level in the file, in order.
    pub entries: Vec<Entry>,
    /// What was skipped in the word lists.
    pub notes: Vec<String>,
    /// The words set at the top of the file.
    pub words: Words,
    /// The limits set at the top of the file.
    limits: Limits,
}

/// A level, which its words may be unable to feed.
pub struct Entry {
    pub stage: Stage,
    /// Why it is left out, if it is.
    pub unfit: Option<Unfit>,
    /// Whether its words were written for this very level.
    pub has_own_words: bool,
}

/// The levels of one game, of which there is at least one.
pub struct Lineup {
    pub stages: Vec<Stage>,
    /// What to tell the player first: skipped words and levels left out.
    pub notes: Vec<String>,
}

impl Pack {
    /// Reads the recipe's file and builds every level, or reports all that is wrong.
    pub fn load(recipe: &Recipe, registry: &Registry) -> Result<Self, PackError> {
        Self::load_first(usize::MAX, recipe, registry)
    }

    /// Like `load`, but builds no level: for play that takes only the file's words.
    pub fn load_words(recipe: &Recipe, registry: &Registry) -> Result<Self, PackError> {
        Self::load_first(0, recipe, registry)
    }

    fn load_first(levels: usize, recipe: &Recipe, registry: &Registry) -> Result<Self, PackError> {
        let text = recipe
            .levels
            .text()
            .map_err(|error| PackError::Unreadable(recipe.levels.clone(), error))?;
        let parsed = parse::parse(&text, recipe.levels.folder(), registry);
        let mut builder = Builder {
            recipe,
            top: &parsed.common,
            library: Library::default(),
            mistakes: parsed.mistakes,
        };
        let words = builder.words(&parsed.common)?;
        let mut entries = Vec::new();
        for draft in parsed.drafts.iter().take(levels) {
            let inherits = draft.common.words.is_none() && draft.common.dictionary.is_none();
            let words = if inherits { words.clone() } else { builder.words(&draft.common)? };
            entries.extend(words.and_then(|words| builder.entry(draft, words)));
        }
        match words {
            Some(words) if builder.mistakes.is_empty() => Ok(Self {
                entries,
                notes: builder.library.notes,
                words,
                limits: parsed.common.limits,
            }),
            _ => Err(Report::new(&recipe.levels.to_string(), &text, builder.mistakes).into()),
        }
    }

    /// The whole campaign, or the one level with this id, or else this kind with its defaults.
    pub fn lineup(mut self, level: Option<&str>, registry: &Registry) -> Result<Lineup, PackError> {
        if let Some(name) = level {
            let position = self.entries.iter().position(|entry| entry.stage.id() == name);
            self.entries = vec![match position {
                Some(position) => self.entries.swap_remove(position),
                None => self.plain_kind(name, registry)?,
            }];
        }
        let mut lineup = Lineup { stages: Vec::new(), notes: self.notes };
        for entry in self.entries {
            lineup.notes.extend(entry.note());
            lineup.stages.extend(entry.unfit.is_none().then_some(entry.stage));
        }
        if lineup.stages.is_empty() {
            return Err(PackError::NothingPlayable(lineup.notes.join("\n")));
        }
        Ok(lineup)
    }

    fn plain_kind(&self, name: &str, registry: &Registry) -> Result<Entry, PackError> {
        let Some(kind) = registry.kind(name) else {
            let ids = self.entries.iter().map(|entry| entry.stage.id());
            let known: Vec<&str> =
                ids.filter(|id| registry.kind(id).is_none()).chain(registry.names()).collect();
            return Err(PackError::UnknownLevel {
                name: name.into(),
                advice: suggestion(name, &known),
            });
        };
        let built = (kind.build)(&Keys::new(), &self.words)?;
        let stage = Stage::new(name, kind.title, kind.name, self.limits, self.words.clone(), built);
        Ok(Entry { unfit: stage.prove().err(), stage, has_own_words: false })
    }
}

impl Entry {
    /// One line on why it is left out, or on anything else that the player should know.
    pub fn note(&self) -> Option<String> {
        match &self.unfit {
            Some(reason) => Some(format!("Level {} is left out: {reason}.", self.stage.id())),
            None => {
                self.stage.level.note().map(|note| format!("In level {}, {note}.", self.stage.id()))
            }
        }
    }
}

/// Turns drafts into entries, adding to the file's mistakes.
struct Builder<'a> {
    recipe: &'a Recipe,
    /// What the top of the file sets.
    top: &'a Common,
    library: Library<'static>,
    mistakes: Vec<Mistake>,
}

impl Builder<'_> {
    fn entry(&mut self, draft: &Draft, words: Words) -> Option<Entry> {
        let built = match (draft.kind.build)(&draft.keys, &words) {
            Ok(built) => built,
            Err(SettingsError { keys, problem, fix }) => {
                if !draft.is_partial || keys.iter().all(|key| draft.places.contains_key(*key)) {
                    let place =
                        keys.iter().find_map(|key| draft.places.get(*key)).unwrap_or(&draft.place);
                    self.mistakes.push(Mistake::new(place.clone(), problem, fix));
                }
                return None;
            }
        };
        let is_files_choice = words.is_built_in() && self.recipe.words.is_none();
        let stage =
            Stage::new(&draft.id, &draft.name, draft.kind.name, draft.common.limits, words, built);
        let unfit = if draft.is_partial { None } else { stage.prove().err() };
        if let Some(reason) = unfit.as_ref().filter(|_| is_files_choice) {
            let problem = format!("no word fits the settings of `{}`: {reason}", draft.id);
            let fix = format!(
                "loosen its settings ({}), or give it other `words`",
                stage.variant.settings
            );
            self.mistakes.push(Mistake::new(draft.place.clone(), problem, fix));
        }
        let has_own_words = draft.common.words.is_some()
            && self.recipe.words.is_none()
            && self.recipe.dictionary.is_none();
        Some(Entry { stage, unfit, has_own_words })
    }

    /// The words for these keys. A list that the file names and that cannot be read is one of
    /// its mistakes; one from the recipe is an error.
    fn words(&mut self, common: &Common) -> Result<Option<Words>, LoadError> {
        let Recipe { words, dictionary, .. } = self.recipe;
        let file_words = common
            .words
            .as_ref()
            .or(self.top.words.as_ref())
            .filter(|_| words.is_none() && dictionary.is_none());
        let file_dictionary = common
            .dictionary
            .as_ref()
            .or(self.top.dictionary.as_ref())
            .filter(|_| dictionary.is_none());
        let words =
            words.as_ref().or(file_words.map(Spanned::get_ref)).unwrap_or(&WordSource::Dictionary);
        let dictionary = dictionary
            .as_ref()
            .or(file_dictionary.map(Spanned::get_ref))
            .unwrap_or(&DictionarySource::English);

        let loaded = self.library.dictionary(words, dictionary, &Pick::default());
        let has_dictionary = self.located(loaded, file_dictionary.map(Spanned::span))?.is_some();
        let loaded = self.library.words(
            words,
            if has_dictionary { dictionary } else { &DictionarySource::English },
            &Pick::default(),
        );
        Ok(self.located(loaded, file_words.map(Spanned::span))?.filter(|_| has_dictionary))
    }

    fn located<T>(
        &mut self,
        loaded: Result<T, LoadError>,
        place: Option<mistake::Span>,
    ) -> Result<Option<T>, LoadError> {
        match (loaded, place) {
            (Err(error), Some(place)) => {
                let fix = "mend the list or name another; a file's path starts from the levels file's folder";
                self.mistakes.push(Mistake::new(place, error.to_string(), fix));
                Ok(None)
            }
            (loaded, _) => loaded.map(Some),
        }
    }
}
