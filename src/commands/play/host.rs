//! One sitting at the keyboard: the prompter, the player and the score file.

use std::env;

use crate::commands::{Context, Error};
use crate::scores::{Cause, Player, PlayerName, Scores, ScoresError};
use crate::ui::{self, Left, Prompter};
use crate::view::input::is_quit;
use crate::view::{Line, Tone};

pub struct Host<'a> {
    pub context: &'a Context<'a>,
    pub ui: Box<dyn Prompter>,
    pub player: PlayerName,
    saving: Saving,
}

/// The state of the score file.
enum Saving {
    /// Nothing has needed saving yet.
    Unopened,
    Open(Scores),
    /// Something could not be saved, and nothing more is tried.
    Failed(Error),
}

impl<'a> Host<'a> {
    /// Runs `sitting` for the player that the options name, or the terminal gives, or else
    /// `unnamed`. A failure to save makes the whole an error, however play went.
    pub fn run(
        context: &'a Context<'a>,
        unnamed: PlayerName,
        sitting: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut host = Self {
            context,
            ui: ui::prompter(context.options.plain),
            player: unnamed,
            saving: Saving::Unopened,
        };
        host.player = match &context.options.player {
            Some(player) => player.clone(),
            None if host.ui.is_rich() => {
                let players = host.peek(Scores::players).unwrap_or_default();
                let last = players
                    .into_iter()
                    .max_by_key(|player| player.played_at)
                    .map(|player| player.name);
                host.ui.page(&[banner(), Line::Gap]);
                host.ask_name("Your name", &last.unwrap_or(host.player.clone()))?
            }
            None => host.player.clone(),
        };
        match (sitting(&mut host), host.saving) {
            (Ok(()) | Err(Error::Left(Left::CALMLY)), Saving::Failed(error)) => {
                Err(Error::Unsaved(error.into()))
            }
            (result, _) => result,
        }
    }

    /// Asks until `judge` takes the answer, or the player quits.
    pub fn ask_until<T, E: std::fmt::Display>(
        &mut self,
        question: &str,
        default: Option<&str>,
        judge: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Left> {
        loop {
            let answer = self.ui.ask(question, default)?;
            if is_quit(&answer) {
                return Err(Left::CALMLY);
            }
            match judge(&answer) {
                Ok(value) => return Ok(value),
                Err(reason) => self.ui.say(&[Tone::Notice.line(format!("Try again: {reason}."))]),
            }
        }
    }

    pub fn ask_name(&mut self, question: &str, default: &PlayerName) -> Result<PlayerName, Left> {
        self.ask_until(question, Some(default.as_str()), str::parse)
    }

    /// Shows `lines` until the player has had the chance to read them.
    pub fn notify(&mut self, lines: &[Line]) -> Result<(), Left> {
        self.ui.page(lines);
        self.ui.pause("to go on")
    }

    /// Reads from the scores, if there are any.
    pub fn read<T>(
        &self,
        query: impl FnOnce(&Scores) -> Result<T, ScoresError>,
    ) -> Result<Option<T>, Error> {
        match &self.saving {
            Saving::Open(scores) => Ok(Some(query(scores)?)),
            _ => Ok(self.context.scores()?.as_ref().map(query).transpose()?),
        }
    }

    /// Like `read`, for extras that play can do without. A faulty file is reported at the
    /// first attempt to save.
    pub fn peek<T>(&self, query: impl FnOnce(&Scores) -> Result<T, ScoresError>) -> Option<T> {
        self.read(query).ok().flatten()
    }

    /// The player's entry in `scores`, if they have one.
    pub fn on_record(&self, scores: &Scores) -> Result<Option<Player>, ScoresError> {
        Ok(scores.players()?.into_iter().find(|player| player.name == self.player))
    }

    /// Writes to the scores. If that cannot be done, it says so once and play goes on unsaved.
    pub fn save<T>(
        &mut self,
        change: impl FnOnce(&Scores) -> Result<T, ScoresError>,
    ) -> Result<Option<T>, Error> {
        let scores = match std::mem::replace(&mut self.saving, Saving::Unopened) {
            Saving::Open(scores) => Ok(scores),
            Saving::Unopened => {
                self.context.scores_path().and_then(|path| Ok(Scores::create(&path)?))
            }
            failed @ Saving::Failed(_) => {
                self.saving = failed;
                return Ok(None);
            }
        };
        let error = match scores.and_then(|scores| Ok((change(&scores)?, scores))) {
            Ok((value, scores)) => {
                self.saving = Saving::Open(scores);
                return Ok(Some(value));
            }
            Err(Error::Scores(ScoresError { cause: Cause::Overtaken, .. })) => {
                return Err(Error::Overtaken);
            }
            Err(error) => error,
        };
        let warning = format!("Warning: {error}. Playing on without saving.");
        self.saving = Saving::Failed(error);
        if self.ui.is_rich() {
            self.notify(&[Tone::Bad.line(warning)])?
        } else {
            ui::complain(&warning)
        }
        Ok(None)
    }

    /// Whether everything so far has been saved.
    pub fn is_saving(&self) -> bool {
        !matches!(self.saving, Saving::Failed(_))
    }
}

/// The game's name, in tiles.
pub fn banner() -> Line {
    Line::tiles("", crate::words::letters::letters("wordgame"))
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
