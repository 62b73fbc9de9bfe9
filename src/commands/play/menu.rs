//! The menu that `wordgame` opens on a terminal.

use super::host::{Host, banner, login_name};
use crate::cli::DuelArgs;
use crate::commands::context::today;
use crate::commands::daily::Daily;
use crate::commands::{Context, Error, stats};
use crate::game::policy::Mode;
use crate::game::record::Saved;
use crate::kinds::duel::Opponent;
use crate::pack::{Pack, Recipe};
use crate::phrase::count;
use crate::rng::Seed;
use crate::save::Setup;
use crate::view::{Line, Tone};

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    NewGame,
    Daily,
    OneLevel,
    Practice,
    Duel,
    Stats,
    Quit,
}

pub fn menu(context: &Context) -> Result<(), Error> {
    // Mistakes in the levels come before any question.
    let recipe = context.recipe()?;
    let pack = context.load(&recipe)?;
    Host::run(context, login_name(), |host| {
        let mut seed = context.given_seed();
        loop {
            host.heading();
            let choices = host.choices();
            let has_played = match host.pick("What shall we play?", choices)? {
                None | Some(Choice::Quit) => return Ok(()),
                Some(choice) => host.follow(choice, &recipe, &pack, seed)?,
            };
            if has_played {
                seed = None;
                if !host.wants_another("Back to the menu")? {
                    return Ok(());
                }
            }
        }
    })
}

impl Host<'_> {
    fn heading(&mut self) {
        let greeting = Tone::Plain.line(format!("Hello, {}!", self.player));
        let banner = self.ui.is_rich().then(banner);
        self.ui.page(&banner.into_iter().chain([greeting, Line::Gap]).collect::<Vec<_>>());
    }

    fn pick<T>(&mut self, question: &str, choices: Vec<(String, T)>) -> Result<Option<T>, Error> {
        let (labels, values): (Vec<String>, Vec<T>) = choices.into_iter().unzip();
        Ok(self.ui.choose(question, &labels)?.and_then(|index| values.into_iter().nth(index)))
    }

    fn choices(&self) -> Vec<(String, Choice)> {
        let resume = match &self.unfinished()[..] {
            [] => None,
            [saved] => Some(format!("Continue ({})", saved.place.level)),
            games => Some(format!("Continue ({})", count(games.len(), "game"))),
        };
        let missed = self.peek(|scores| scores.to_learn(&self.player)).unwrap_or_default().len();
        let choices = [
            resume.map(|label| (label, Choice::Continue)),
            Some(("New game".into(), Choice::NewGame)),
            Some(("Daily puzzle".into(), Choice::Daily)),
            Some(("One level".into(), Choice::OneLevel)),
            (missed > 0)
                .then(|| (format!("Practise {}", count(missed, "missed word")), Choice::Practice)),
            Some(("Duel".into(), Choice::Duel)),
            Some(("Stats".into(), Choice::Stats)),
            Some(("Quit".into(), Choice::Quit)),
        ];
        choices.into_iter().flatten().collect()
    }

    /// Carries out a choice, and says whether a game was played.
    fn follow(
        &mut self,
        choice: Choice,
        recipe: &Recipe,
        pack: &Pack,
        seed: Option<Seed>,
    ) -> Result<bool, Error> {
        let context = self.context;
        match choice {
            Choice::Continue => {
                let Some(saved) = self.pick_unfinished()? else { return Ok(false) };
                self.resume(saved)?;
            }
            Choice::NewGame => self.load_and_start(recipe, Mode::Campaign, seed)?,
            Choice::Daily => return self.daily(Daily::everyones(today())),
            Choice::OneLevel => {
                let Some(id) = self.pick_level(pack)? else { return Ok(false) };
                let recipe = Recipe { only: Some(id.clone()), ..recipe.clone() };
                self.load_and_start(&recipe, Mode::Level(id), seed)?;
            }
            Choice::Practice => self.practise(seed)?,
            Choice::Duel => {
                let Some(args) = self.pick_duel()? else { return Ok(false) };
                let against = self.opponent(&args)?;
                self.duel(&args, &against, seed)?;
            }
            Choice::Stats => {
                self.notify(&stats::summary(context, &self.player, self.ui.width())?)?;
                return Ok(false);
            }
            Choice::Quit => return Ok(false),
        }
        Ok(true)
    }

    fn unfinished(&self) -> Vec<Saved> {
        self.peek(|scores| scores.saved_games(&self.player)).unwrap_or_default()
    }

    /// The only unfinished game, or a choice of them.
    fn pick_unfinished(&mut self) -> Result<Option<Saved>, Error> {
        let mut games = self.unfinished();
        if games.len() < 2 {
            return Ok(games.pop());
        }
        let choices = games.into_iter().map(|saved| (describe(&saved), Some(saved)));
        self.heading();
        Ok(self.pick("Which game?", choices.chain([("Back".into(), None)]).collect())?.flatten())
    }

    /// The file's playable levels, then the kinds that it does not use.
    fn pick_level(&mut self, pack: &Pack) -> Result<Option<String>, Error> {
        let is_unused =
            |name: &str| pack.stages.iter().all(|stage| stage.kind != name && stage.id() != name);
        let unused = self.context.registry.kinds().filter(|kind| is_unused(kind.name));
        let levels =
            pack.stages.iter().map(|stage| (stage.name.clone(), Some(stage.id().to_owned())));
        let choices = levels
            .chain(unused.map(|kind| (kind.title.into(), Some(kind.name.into()))))
            .chain([("Back".into(), None)]);
        let choices = choices.collect();
        self.heading();
        Ok(self.pick("Which level?", choices)?.flatten())
    }

    fn pick_duel(&mut self) -> Result<Option<DuelArgs>, Error> {
        let against = |vs| Some(DuelArgs { vs, ..DuelArgs::default() });
        let computer = |strength: Opponent| {
            (format!("The computer: {}", strength.name()), against(Some(strength)))
        };
        let mut choices = Vec::from(Opponent::ALL.map(computer));
        choices.extend([("Another person".into(), against(None)), ("Back".into(), None)]);
        self.heading();
        Ok(self.pick("Who is your opponent?", choices)?.flatten())
    }
}

/// What tells an unfinished game from the player's others.
fn describe(saved: &Saved) -> String {
    let level = &saved.place.level;
    match Setup::read(&saved.setup).map(|setup| setup.mode) {
        Ok(Mode::Campaign) | Err(_) => format!("The campaign, at {level}"),
        Ok(Mode::Daily { date, .. }) => format!("The daily of {date}, at {level}"),
        Ok(Mode::Practice) => "Practice".into(),
        Ok(Mode::Duel | Mode::Friendly(_)) => "A duel with the computer".into(),
        Ok(Mode::Level(_)) => format!("One level: {level}"),
    }
}
