//! From a levels file to the stages of a game.

mod build;
mod draft;
mod file;
mod limits;
mod mistake;
mod parse;
mod recipe;
mod stage;
#[cfg(test)]
pub mod tests;

pub use self::file::{BuiltIn, LevelsFile};
pub use self::limits::{Limits, OnFail};
use self::mistake::Report;
pub use self::recipe::{Recipe, Sources};
pub use self::stage::{CAMPAIGN_ID, Stage, Variant};
use crate::level::{SettingsError, Unfit};
use crate::registry::Registry;
use crate::text_file::TextFileError;
use crate::words::source::{Library, LoadError};

/// Why there is nothing to play.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("cannot use the levels file {0}: {1}")]
    Unreadable(String, TextFileError),
    #[error(transparent)]
    Mistakes(#[from] Report),
    #[error(transparent)]
    Words(#[from] LoadError),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("there is no level or kind `{name}`; {advice}")]
    UnknownLevel { name: String, advice: String },
    #[error("there is nothing to play with these words\n{0}")]
    NothingPlayable(String),
}

/// The levels that a recipe gives.
#[derive(Default)]
pub struct Pack {
    /// Those that can be played, in order.
    pub stages: Vec<Stage>,
    /// Those that their words cannot feed.
    pub left_out: Vec<LeftOut>,
}

/// A level that its words cannot feed.
pub struct LeftOut {
    pub stage: Stage,
    pub reason: Unfit,
    /// Whether those words were written for this very level.
    pub has_own_words: bool,
}

impl Pack {
    /// Builds the recipe's levels, or reports all that is wrong with its file.
    pub fn load(
        recipe: &Recipe,
        registry: &Registry,
        library: &mut Library,
    ) -> Result<Self, PackError> {
        build::pack(recipe, registry, library)
    }

    /// The pack, if it has a level to play.
    pub fn playable(self) -> Result<Self, PackError> {
        if self.stages.is_empty() {
            Err(PackError::NothingPlayable(self.notes().join("\n")))
        } else {
            Ok(self)
        }
    }

    /// A line on each level that is left out, and on anything else that the player should know.
    pub fn notes(&self) -> Vec<String> {
        let left_out = |LeftOut { stage, reason, .. }: &LeftOut| {
            format!("Level {} is left out: {reason}.", stage.id())
        };
        let note =
            |stage: &Stage| Some(format!("In level {}, {}.", stage.id(), stage.level.note()?));
        self.left_out.iter().map(left_out).chain(self.stages.iter().filter_map(note)).collect()
    }
}
