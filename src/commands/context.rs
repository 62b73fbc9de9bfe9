//! What every command starts from: the options, the usual files and the clock.

use std::cell::RefCell;
use std::env;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Instant;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::Error;
use crate::cli::Options;
use crate::clock::now;
use crate::game::Moment;
use crate::pack::{BuiltIn, LevelsFile, Pack, Recipe, Sources};
use crate::player::PlayerName;
use crate::registry::Registry;
use crate::rng::Seed;
use crate::ui;
use crate::view::Line;
use crate::words::Words;
use crate::words::source::{DictionarySource, Library, OwnSource, WordSource};

/// Where `levels init` writes, and the first place that games look.
pub const LOCAL_LEVELS: &str = "./levels.toml";
/// The setting that `--cue` overrides.
pub const CUE_KEY: &str = "cue";
const READING: &str = "Reading the words";
const FOLDER: &str = "wordgame";

pub struct Context<'a> {
    pub registry: &'a Registry,
    pub options: Options,
    /// The word lists read so far. Each is read once, since it may be a pipe.
    pub library: RefCell<Library<'static>>,
}

impl<'a> Context<'a> {
    pub fn new(registry: &'a Registry, options: Options) -> Self {
        let plain = options.plain;
        let choose = move |question: &str, choices: &[String]| {
            ui::without_progress(|| ui::prompter(plain).choose(question, choices).ok().flatten())
        };
        let library = if ui::is_attended() { Library::asking(choose) } else { Library::default() };
        Self { registry, options, library: library.into() }
    }

    /// The words that the options name.
    pub fn sources(&self) -> Sources {
        let Options { words, dictionary, pick, .. } = &self.options;
        let here = Path::new("");
        Sources {
            words: words.as_ref().map(|name| WordSource::named(name, here)),
            dictionary: dictionary.as_ref().map(|name| DictionarySource::named(name, here)),
            pick: pick.to_pick(),
        }
    }

    /// The levels that the options name, if they do.
    pub fn named_levels(&self) -> Result<Option<LevelsFile>, Error> {
        Ok(self.options.levels.as_deref().map(LevelsFile::named).transpose()?)
    }

    /// The levels and words that the options ask for, or else the usual ones.
    pub fn recipe(&self) -> Result<Recipe, Error> {
        let levels = match self.named_levels()? {
            Some(levels) => levels,
            None => nearby_levels()?.unwrap_or(BuiltIn::Standard.into()),
        };
        // A file that `levels init` wrote, and that nobody has edited, asks for nothing.
        let is_usual = self.options.levels.is_none() && levels.reads_as(&BuiltIn::Standard.into());
        Ok(if is_usual && self.has_own_list() {
            self.recipe_of(BuiltIn::Spelling)
        } else {
            self.recipe_of(levels)
        })
    }

    /// Whether the options name a file of words.
    pub fn has_own_list(&self) -> bool {
        matches!(self.sources().own_list(), Some(OwnSource::File(_)))
    }

    /// `levels`, as the options override them.
    pub fn recipe_of(&self, levels: impl Into<LevelsFile>) -> Recipe {
        let cue = self.options.cue.iter().map(|cue| (CUE_KEY.into(), serde_json::json!(cue)));
        Recipe { keys: cue.collect(), ..Recipe::new(levels, self.sources()) }
    }

    /// A recipe's levels, of which none may be playable.
    pub fn load(&self, recipe: &Recipe) -> Result<Pack, Error> {
        let _reading = ui::progress(READING);
        Ok(Pack::load(recipe, self.registry, &mut self.library.borrow_mut())?)
    }

    pub fn words(&self, sources: &Sources) -> Result<Words, Error> {
        let _reading = ui::progress(READING);
        Ok(sources.load(&mut self.library.borrow_mut())?)
    }

    /// What was skipped in the lists that have been read since this was last asked.
    pub fn list_notes(&self) -> Vec<String> {
        std::mem::take(&mut self.library.borrow_mut().notes)
    }

    /// The seed asked for, if one was.
    pub fn given_seed(&self) -> Option<Seed> {
        self.options.seed.map(Seed)
    }

    /// The seed asked for, or else a fresh one.
    pub fn seed(&self) -> Seed {
        self.given_seed().unwrap_or_else(Seed::random)
    }

    /// Where the scores are, or will be.
    pub fn scores_path(&self) -> Result<PathBuf, Error> {
        let from_environment =
            || env::var_os("WORDGAME_DB").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual =
            || Some(choose_native_strategy().ok()?.data_dir().join(FOLDER).join("scores.db"));
        self.options.db.clone().or_else(from_environment).or_else(usual).ok_or(Error::NoHome)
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

/// The levels file in this folder, or else the one in the config folder.
fn nearby_levels() -> Result<Option<LevelsFile>, Error> {
    let configured = choose_native_strategy()
        .map(|folders| folders.config_dir().join(FOLDER).join("levels.toml"));
    let found =
        [PathBuf::from(LOCAL_LEVELS)].into_iter().chain(configured).find(|path| path.exists());
    Ok(found.as_deref().map(LevelsFile::read).transpose()?)
}

/// The time by the calendar and by a stopwatch.
pub fn moment() -> Moment {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    Moment { at: now(), uptime: STARTED.elapsed() }
}

/// The name of the account that runs the game.
pub fn login_name() -> PlayerName {
    let from_environment = ["USER", "LOGNAME", "USERNAME"]
        .into_iter()
        .find_map(|key| env::var(key).ok()?.parse().ok());
    from_environment
        .or_else(|| whoami::username().ok()?.parse().ok())
        .unwrap_or(PlayerName::numbered(1))
}
