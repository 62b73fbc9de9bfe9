//! What a saved game carries, so that it resumes as itself whatever has happened to the files.

mod format1;

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::game::policy::Mode;
use crate::level::Unfit;
use crate::pack::{LevelsFile, PackError, Recipe, Sources};
use crate::words::source::{Library, LoadError};
use crate::words::{Pick, Snapshot, Words};

/// A game's levels and words. Its JSON is part of the score file's format.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub recipe: Recipe,
    pub mode: Mode,
    /// The word files that the recipe names; nothing in a save of format 1.
    pub lists: Option<Snapshot>,
}

/// Why a save cannot be taken up.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it cannot be read ({0})")]
    Unreadable(#[from] serde_json::Error),
    #[error(transparent)]
    Levels(#[from] PackError),
    #[error(transparent)]
    Words(#[from] LoadError),
    #[error(transparent)]
    NoDeal(#[from] Unfit),
    #[error("{0} differs from what it was begun with; leave that out, as it carries its own")]
    Differs(&'static str),
}

impl Setup {
    /// Reads a save of either format. One of format 1 only names its files, so they are read now.
    pub fn read(json: &str) -> Result<Self, SaveError> {
        match serde_json::from_str(json)? {
            Stored::Current(setup) => Ok(*setup),
            Stored::Format1(plan) => Ok(plan.upgraded()?),
        }
    }

    /// The library that the recipe's words come from.
    pub fn library(&self) -> Library<'static> {
        Library::restored(self.lists.clone().unwrap_or_default())
    }

    /// Refuses `levels` or `given` words that are not the game's own. `disk` reads those words.
    pub fn check_same(
        &self,
        levels: Option<&Path>,
        given: &Sources,
        disk: &mut Library,
    ) -> Result<(), SaveError> {
        let levels = levels.map(LevelsFile::named).transpose()?;
        if levels.is_some_and(|levels| !levels.reads_as(&self.recipe.levels)) {
            return Err(SaveError::Differs("--levels"));
        }
        let (own, kept) = (self.recipe.top_sources()?, &mut self.library());
        let pick = given.pick.or(&own.pick);
        let words = |sources: &Sources, pick| Sources {
            words: sources.words.clone(),
            dictionary: None,
            pick,
        };
        if given.words.is_some() {
            let theirs = words(given, pick.clone()).load(disk)?;
            same("--words", &theirs, &words(&own, own.pick.clone()).load(kept)?)?;
        } else if pick != own.pick {
            return Err(SaveError::Differs("the sheet or column"));
        }
        if given.dictionary.is_some() {
            let pick = if own.own_list().is_some() { Pick::default() } else { own.pick.clone() };
            let dictionary =
                |sources: &Sources| Sources { words: None, pick: pick.clone(), ..sources.clone() };
            same("--dictionary", &dictionary(given).load(disk)?, &dictionary(&own).load(kept)?)?;
        }
        Ok(())
    }
}

fn same(flag: &'static str, given: &Words, own: &Words) -> Result<(), SaveError> {
    let digests =
        |words: &Words| Vec::from_iter(words.identity().iter().map(|part| part.fingerprint));
    if digests(given) == digests(own) { Ok(()) } else { Err(SaveError::Differs(flag)) }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it is not a saved game")]
enum Stored {
    Current(Box<Setup>),
    Format1(format1::Plan),
}
