//! What every command starts from: the options, the usual files and the clock.

use std::env;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Error;
use crate::cli::Options;
use crate::pack::{Origin, Pack, Recipe};
use crate::registry::Registry;
use crate::rng::Seed;
use crate::scores::Scores;
use crate::ui;
use crate::view::Line;
use crate::words::source::{DictionarySource, WordSource};

/// Where `levels init` writes, and the first place that games look.
pub const LOCAL_LEVELS: &str = "./levels.toml";
const FOLDER: &str = "wordgame";

pub struct Context<'a> {
    pub registry: &'a Registry,
    pub options: Options,
}

impl Context<'_> {
    /// The levels and words that the options ask for.
    pub fn recipe(&self) -> Recipe {
        self.recipe_or(usual_levels)
    }

    /// The same, with other levels to use if the options name none.
    pub fn recipe_or(&self, levels: impl FnOnce() -> Origin) -> Recipe {
        let Options { words, dictionary, .. } = &self.options;
        Recipe {
            levels: self.options.levels.as_deref().map_or_else(levels, Origin::named),
            words: words.as_ref().map(|name| WordSource::named(name, Path::new(""))),
            dictionary: dictionary
                .as_ref()
                .map(|name| DictionarySource::named(name, Path::new(""))),
        }
    }

    pub fn load(&self, recipe: &Recipe) -> Result<Pack, Error> {
        Ok(Pack::load(recipe, self.registry)?)
    }

    /// The seed asked for, or else a fresh one.
    pub fn seed(&self) -> Seed {
        self.options.seed.map_or_else(Seed::random, Seed)
    }

    /// Where the scores are, or will be.
    pub fn scores_path(&self) -> Result<PathBuf, Error> {
        let from_environment =
            || env::var_os("WORDGAME_DB").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual =
            || Some(choose_native_strategy().ok()?.data_dir().join(FOLDER).join("scores.db"));
        self.options.db.clone().or_else(from_environment).or_else(usual).ok_or(Error::NoHome)
    }

    /// The scores, if there are any. It creates nothing.
    pub fn scores(&self) -> Result<Option<Scores>, Error> {
        Ok(Scores::open(&self.scores_path()?)?)
    }

    /// The command line that runs `arguments` for the same player and score file.
    pub fn command_line(&self, arguments: &str) -> String {
        let Options { player, db, .. } = &self.options;
        let options = [
            ("--player", player.as_ref().map(|player| player.as_str().into())),
            ("--db", db.as_ref().map(|path| path.to_string_lossy())),
        ];
        let given = options.into_iter().filter_map(|(flag, value)| {
            Some(format!(" {flag} {}", shlex::try_quote(&value?).ok()?))
        });
        format!("wordgame {arguments}{}", given.collect::<String>())
    }

    /// How many columns a report may take.
    pub fn width(&self) -> usize {
        ui::stdout_canvas(self.options.plain).map_or(80, |canvas| canvas.width)
    }

    /// Prints a report on stdout.
    pub fn print(&self, lines: &[Line]) -> Result<(), Error> {
        Ok(ui::write_lines(&mut io::stdout(), lines, ui::stdout_canvas(self.options.plain))?)
    }
}

/// Buffered stdout, for long output.
pub fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// The levels file in this folder, else the one in the config folder, else the built-in one.
pub fn usual_levels() -> Origin {
    let configured =
        || Some(choose_native_strategy().ok()?.config_dir().join(FOLDER).join("levels.toml"));
    let found = Some(PathBuf::from(LOCAL_LEVELS))
        .filter(|path| path.exists())
        .or_else(|| configured().filter(|path| path.exists()));
    found.map_or(Origin::BuiltIn, Origin::File)
}

/// The time. Tests fix it with `WORDGAME_NOW`.
pub fn now() -> Timestamp {
    let fixed = env::var("WORDGAME_NOW").ok().and_then(|time| time.parse().ok());
    fixed.unwrap_or_else(Timestamp::now)
}

/// The date where the player is. Finding the time zone is slow enough to keep out of a launch.
pub fn today() -> Date {
    TimeZone::system().to_datetime(now()).date()
}
