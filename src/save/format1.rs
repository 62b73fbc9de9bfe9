//! Saves of format 1, which named their files and did not carry them.

use std::path::PathBuf;

use jiff::civil::Date;
use serde::Deserialize;
use serde_json::Value;

use super::Setup;
use crate::fingerprint::Fingerprint;
use crate::game::policy::Mode;
use crate::pack::{BuiltIn, LevelsFile, PackError, Recipe, Sources};
use crate::registry::Keys;
use crate::words::Pick;
use crate::words::source::{DictionarySource, WordSource};

/// The `plan` column of such a save.
#[derive(Deserialize)]
pub struct Plan {
    recipe: Files,
    activity: Activity,
}

#[derive(Deserialize)]
struct Files {
    levels: Origin,
    words: Option<WordSource>,
    dictionary: Option<DictionarySource>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Origin {
    BuiltIn,
    Classic,
    File(PathBuf),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Activity {
    Campaign,
    Level(String),
    Daily(Date),
    Practice,
    /// The duel's settings, with its opponent under `against`.
    Duel(Keys),
}

impl Plan {
    /// The same game, on its levels file as that is now.
    pub fn upgraded(self) -> Result<Setup, PackError> {
        let Files { levels, words, dictionary } = self.recipe;
        let is_everyones = levels == Origin::BuiltIn && words.is_none() && dictionary.is_none();
        let sources = Sources { words, dictionary, pick: Pick::default() };
        let whole = || levels.read().map(|levels| Recipe::new(levels, sources.clone()));
        let (recipe, mode) = match self.activity {
            Activity::Campaign => (whole()?, Mode::Campaign),
            Activity::Level(id) => (Recipe { only: Some(id.clone()), ..whole()? }, Mode::Level(id)),
            Activity::Daily(date) => {
                // Whether it was begun on its day is already in the score file.
                let own = (!is_everyones).then_some(Fingerprint(0));
                (whole()?, Mode::Daily { date, is_today: false, own })
            }
            Activity::Practice => (Recipe::new(BuiltIn::Practice, sources), Mode::Practice),
            Activity::Duel(mut keys) => {
                let against = keys.remove("against").unwrap_or_default();
                keys.insert("opponent".into(), against["computer"].clone());
                let is_dealt =
                    ["start", "goal"].iter().all(|end| keys.get(*end).is_none_or(Value::is_null));
                let recipe = Recipe { keys, ..Recipe::new(BuiltIn::Duel, whole()?.top_sources()?) };
                (recipe, if is_dealt { Mode::Duel } else { Mode::Friendly(None) })
            }
        };
        Ok(Setup { recipe, mode, lists: None })
    }
}

impl Origin {
    fn read(&self) -> Result<LevelsFile, PackError> {
        match self {
            Self::BuiltIn => Ok(BuiltIn::Standard.into()),
            Self::Classic => Ok(BuiltIn::Classic.into()),
            Self::File(path) => LevelsFile::read(path),
        }
    }
}
