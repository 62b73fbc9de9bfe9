//! One sitting at the keyboard: the prompter, the player and the score file.

use crate::commands::{Context, Error};
use crate::game::record::{Change, Highs, Record};
use crate::phrase::count;
use crate::player::PlayerName;
use crate::scores::{Keeper, Saving, Scores, ScoresError};
use crate::ui::{self, Left, Prompter};
use crate::view::input::is_quit;
use crate::view::{Line, Tone};

pub struct Host<'a> {
    pub context: &'a Context<'a>,
    pub ui: Box<dyn Prompter>,
    pub player: PlayerName,
    /// What to say about a game that was left, on whichever screen comes next.
    pub parting: Option<Line>,
    keeper: Keeper,
    /// How many attempts have ended since everything was last saved.
    results_waiting: usize,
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
            // The prompter comes first, as it makes a write past a file size limit survivable.
            ui: ui::prompter(context.options.plain),
            keeper: Keeper::open(context.scores_path()?),
            player: context.options.player.clone().unwrap_or(unnamed),
            parting: None,
            results_waiting: 0,
        };
        let result = host.greet().and_then(|()| sitting(&mut host));
        let Self { mut ui, keeper, parting, .. } = host;
        ui.say(parting.as_slice());
        match (result, keeper.close(|message| ui.say(&[Tone::Notice.line(message)]))) {
            (Ok(()) | Err(Error::Left(Left::CALMLY)), Err(unsaved)) => Err(unsaved.into()),
            (result, closed) => {
                ui::complain(&closed.err().map(|unsaved| unsaved.to_string()).unwrap_or_default());
                result
            }
        }
    }

    /// Asks who is playing, unless that is settled. It offers whoever played last.
    fn greet(&mut self) -> Result<(), Error> {
        if self.context.options.player.is_some() || !self.ui.is_rich() {
            return Ok(());
        }
        let mut page = vec![banner(), Line::Gap];
        let players = self.read(Scores::players).unwrap_or_else(|error| {
            page.push(trouble(&error));
            None
        });
        let last = players.into_iter().flatten().max_by_key(|player| player.played_at);
        self.ui.page(&page);
        let offered = last.map_or(self.player.clone(), |player| player.name);
        self.player = self.ask_until("Your name", Some(offered.as_str()), str::parse)?;
        Ok(())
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

    /// Shows `lines` until the player has had the chance to read them.
    pub fn notify(&mut self, lines: &[Line]) -> Result<(), Left> {
        self.ui.page(lines);
        self.ui.pause("to go on")
    }

    /// Reads from the scores, if there are any.
    pub fn read<T>(
        &self,
        query: impl FnOnce(&Scores) -> Result<T, ScoresError>,
    ) -> Result<Option<T>, ScoresError> {
        self.keeper.read(query)
    }

    /// Like `read`, for extras that play can do without. A faulty file is reported at the
    /// first attempt to save.
    pub fn peek<T>(&self, query: impl FnOnce(&Scores) -> Result<T, ScoresError>) -> Option<T> {
        self.read(query).ok().flatten()
    }

    /// Stores a game's next records, or keeps them until the file can take them.
    pub fn store(&mut self, records: Vec<Record>) -> Result<Highs, Error> {
        if self.keeper.state() == Saving::Saved {
            self.results_waiting = 0;
        }
        self.results_waiting +=
            records.iter().filter(|record| matches!(record.change, Change::Settled(_))).count();
        self.keeper.store(records).map_err(|_| Error::Overtaken)
    }

    /// What is not yet saved, and why.
    pub fn unsaved(&self) -> Option<String> {
        let Saving::Waiting { cause, .. } = self.keeper.state() else { return None };
        let what = if self.results_waiting == 0 {
            "moves".into()
        } else {
            count(self.results_waiting, "result")
        };
        Some(format!("{what} not saved yet: {cause}"))
    }
}

/// A line on why the scores cannot be read.
pub fn trouble(error: &ScoresError) -> Line {
    let message = error.to_string();
    Tone::Notice.line(format!("Warning: {}", message.lines().next().unwrap_or_default()))
}

/// The game's name, in tiles.
pub fn banner() -> Line {
    Line::tiles("", crate::words::letters::letters("wordgame"))
}
