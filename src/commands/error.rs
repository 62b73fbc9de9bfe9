//! Every way that a command can end other than well.

use std::io;
use std::path::PathBuf;

use super::stats::RegisterError;
use super::worksheet::WorksheetError;
use crate::conformance::Flaw;
use crate::level::{SettingsError, Unfit};
use crate::pack::PackError;
use crate::phrase::count;
use crate::player::{NameError, PlayerName};
use crate::save::SaveError;
use crate::scores::{ScoresError, Unsaved};
use crate::ui::Left;
use crate::view::input::MAX_LINE;
use crate::words::RouteError;
use crate::words::source::LoadError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Left(#[from] Left),
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    Words(#[from] LoadError),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Route(#[from] RouteError),
    #[error(transparent)]
    Scores(#[from] ScoresError),
    #[error(transparent)]
    Worksheet(#[from] WorksheetError),
    #[error("nothing here can be played on paper; `--format json` has every level")]
    NothingToPrint,
    #[error("there is no puzzle to deal: {0}")]
    NoDeal(#[from] Unfit),
    #[error("level {level} is faulty: {flaw}")]
    Faulty { level: String, flaw: Flaw },
    #[error("{} cannot be played", count(.0, "level"))]
    Unplayable(usize),
    #[error(transparent)]
    Unsaved(#[from] Unsaved),
    #[error(
        "this game was continued in another terminal, or its player was deleted; it stops here so that nothing is recorded twice"
    )]
    Overtaken,
    #[error("{0} has no unfinished game; start one with `wordgame play`")]
    NothingToResume(PlayerName),
    #[error(
        "cannot resume: {0}\nThe game is still saved. Put that right, or start a new one with `wordgame play`."
    )]
    CannotResume(#[from] SaveError),
    #[error("cannot describe this game for its save: {0}")]
    Unsavable(#[from] serde_json::Error),
    #[error("the daily for {0} is not out yet")]
    FutureDaily(jiff::civil::Date),
    #[error("today's daily is still being played; its answers are out tomorrow")]
    OpenDaily,
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("two people need two different names")]
    SameName,
    #[error("there is no {what} `{name}` in the scores; {advice}")]
    Unknown { what: &'static str, name: String, advice: String },
    #[error("cannot read the class from `{0}`: {1}")]
    Register(String, RegisterError),
    #[error("{} not imported", count(.0, "file"))]
    NotImported(usize),
    #[error("nothing was changed; to go ahead without being asked, add --yes")]
    NotConfirmed,
    #[error("there is no home folder to keep scores in; name a file with --db")]
    NoHome,
    #[error("{} already exists, and was left as it is", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error("\"{0}\" is not just letters")]
    NotLetters(String),
    #[error("\"{0}\" is not in the English dictionary")]
    NotAWord(String),
    #[error("\"{0}\" counts as a word, but the game has no meaning for it")]
    NoMeaning(String),
    #[error("that is over the limit of {MAX_LINE} letters")]
    TooManyLetters,
}

impl Error {
    /// A mistake in the flags that the parser could not see.
    pub fn usage(message: &str) -> Self {
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).into()
    }
}
