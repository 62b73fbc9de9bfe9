//! `wordgame play`, `wordgame duel` and the menu: choosing what to play.

mod duel;
mod host;
mod menu;
mod plan;
mod practice;
mod results;
mod session;

use jiff::civil::Date;

pub use self::duel::duel;
use self::host::{Host, login_name};
pub use self::menu::menu;
use self::plan::{Activity, Plan};
use super::context::{today, usual_levels};
use super::{Context, Error};
use crate::cli::PlayArgs;
use crate::pack::{Origin, Pack};
use crate::rng::Seed;
use crate::scores::Saved;
use crate::view::Line;

pub fn play(context: &Context, args: PlayArgs) -> Result<(), Error> {
    let daily = args.daily.map(|date| date.unwrap_or_else(today));
    match daily {
        Some(date) if date > today() => return Err(Error::FutureDaily(date)),
        Some(_) if context.options.seed.is_some() => {
            return Err(Error::usage(
                "the daily has its own seed, so --seed cannot be used with --daily",
            ));
        }
        _ => {}
    }
    let plan = Plan {
        recipe: context.recipe(),
        activity: args.level.map_or(Activity::Campaign, Activity::Level),
    };
    // Mistakes in the levels come before any question.
    let player = context.options.player.clone().unwrap_or_else(login_name);
    let is_new_game = daily.is_none() && !args.resume && !args.missed;
    let lineup = is_new_game
        .then(|| plan.lineup(context.load(&plan.recipe)?, context.registry, &player))
        .transpose()?;
    Host::run(context, player, |host| {
        match (&lineup, daily) {
            (Some(lineup), _) => host.start(&plan, lineup, context.seed())?,
            (None, Some(date)) => host.daily(date)?,
            (None, None) if args.resume => host.resume_latest()?,
            (None, None) => return host.practise(context.seed()),
        }
        while host.wants_another(if is_new_game { "Play again" } else { "Play a new game" })? {
            match &lineup {
                Some(lineup) => host.start(&plan, lineup, Seed::random())?,
                None => host.start_plan(&plan, Seed::random())?,
            }
        }
        Ok(())
    })
}

impl Host<'_> {
    /// Offers another game, if there is a person to ask.
    fn wants_another(&mut self, offer: &str) -> Result<bool, Error> {
        if !self.ui.is_attended() {
            return Ok(false);
        }
        self.ui.say(&[Line::Gap]);
        Ok(self.ui.choose("What next?", &[offer.into(), "Quit".into()])? == Some(0))
    }

    fn start_plan(&mut self, plan: &Plan, seed: Seed) -> Result<(), Error> {
        self.start_loaded(plan, plan.load(self.context.registry)?, seed)
    }

    fn start_loaded(&mut self, plan: &Plan, pack: Pack, seed: Seed) -> Result<(), Error> {
        self.start(plan, &plan.lineup(pack, self.context.registry, &self.player)?, seed)
    }

    /// Plays a date's campaign, or continues it: starting afresh would dodge a failure.
    fn daily(&mut self, date: Date) -> Result<(), Error> {
        // A levels.toml lying nearby must not make this player's daily differ from everyone's.
        let plan = Plan {
            recipe: self.context.recipe_or(|| Origin::BuiltIn),
            activity: Activity::Daily(date),
        };
        if let Some(saved) =
            self.peek(|scores| scores.last_saved(&self.player, Some(&plan.mode()))).flatten()
        {
            return self.resume_saved(saved).map(drop);
        }
        let digits = [(date.year(), 10_000), (date.month().into(), 100), (date.day().into(), 1)];
        let seed =
            Seed(digits.iter().map(|(part, scale)| u64::from(part.unsigned_abs()) * scale).sum());
        self.start_plan(&plan, seed)
    }

    /// Continues the game that was played last.
    fn resume_latest(&mut self) -> Result<(), Error> {
        let latest = self.read(|scores| scores.last_saved(&self.player, None))?.flatten();
        self.resume(latest.ok_or_else(|| Error::NothingToResume(self.player.clone()))?)
    }

    /// Continues a game, and after a round of practice, the practice.
    fn resume(&mut self, saved: Saved) -> Result<(), Error> {
        match self.resume_saved(saved)? {
            Activity::Practice => self.practise_on(Seed::random()),
            _ => Ok(()),
        }
    }

    /// Continues a game with the levels and words that it began with, unless the options name
    /// others, and says what sort of game it was.
    fn resume_saved(&mut self, saved: Saved) -> Result<Activity, Error> {
        let Plan { recipe: stored, activity } = serde_json::from_str(&saved.plan)?;
        let began_on = stored.levels.clone();
        let mut recipe = self.context.recipe_or(|| match stored.levels {
            Origin::File(path) if !path.exists() => usual_levels(),
            levels => levels,
        });
        recipe.words =
            recipe.words.filter(|_| !matches!(activity, Activity::Practice)).or(stored.words);
        recipe.dictionary = recipe.dictionary.or(stored.dictionary);
        let plan = Plan { recipe, activity };
        let registry = self.context.registry;
        let lineup = plan.load(registry).and_then(|pack| plan.lineup(pack, registry, &self.player));
        let lineup = lineup.map_err(|error| Error::CannotResume(error.into()))?;
        // Other levels named by mistake must not cut the game short for good.
        let is_elsewhere =
            plan.recipe.anchored().levels != began_on && self.context.options.levels.is_some();
        if is_elsewhere && lineup.stages.iter().all(|stage| stage.id() != saved.level) {
            return Err(Error::OtherLevels { level: saved.level, began_on });
        }
        self.carry_on(&plan, &lineup, saved)?;
        Ok(plan.activity)
    }
}
