//! `wordgame play`, `wordgame duel` and the menu: choosing what to play.

mod daily;
mod duel;
mod host;
mod menu;
mod practice;
mod results;
mod resume;
mod session;

pub use self::duel::duel;
use self::host::Host;
pub use self::menu::menu;
use super::context::{CUE_KEY, login_name};
use super::daily::Daily;
use super::{Context, Error};
use crate::cli::PlayArgs;
use crate::clock::today;
use crate::game::policy::Mode;
use crate::pack::Recipe;
use crate::rng::Seed;
use crate::view::Line;

pub fn play(context: &Context, args: PlayArgs) -> Result<(), Error> {
    let date = args.daily.map(|date| date.unwrap_or_else(today));
    let daily = date.map(|date| Daily::asked(context, date)).transpose()?;
    if daily.is_none() && !args.resume && !args.missed {
        return new_games(context, args.level);
    }
    Host::run(context, login_name(), |host| {
        match daily {
            Some(daily) => {
                if !host.daily(daily)? {
                    return Ok(());
                }
            }
            None if args.resume => host.resume_latest()?,
            None => {
                let list = context.has_own_list().then(|| context.words(&context.sources()));
                return host.practise(list.transpose()?.as_ref(), context.given_seed());
            }
        }
        while host.wants_another("Play a new game")? {
            host.load_and_start(&context.recipe()?, Mode::Campaign, None)?;
        }
        Ok(())
    })
}

/// Plays the campaign, or `only` one level, for as long as the player likes.
fn new_games(context: &Context, only: Option<String>) -> Result<(), Error> {
    let mode = only.clone().map_or(Mode::Campaign, Mode::Level);
    let recipe = Recipe { only, ..context.recipe()? };
    // Mistakes in the levels come before any question.
    let pack = context.load(&recipe)?.playable()?;
    let mut kinds = pack.stages.iter().filter_map(|stage| context.registry.kind(stage.kind));
    if context.options.cue.is_some() && !kinds.any(|kind| (kind.defaults)().contains_key(CUE_KEY)) {
        return Err(Error::usage(
            "this game has no spelling test for --cue to change; add --words FILE",
        ));
    }
    Host::run(context, login_name(), |host| {
        host.start(&recipe, &pack, mode.clone(), context.given_seed())?;
        while host.wants_another("Play again")? {
            host.start(&recipe, &pack, mode.clone(), None)?;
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

    fn load_and_start(
        &mut self,
        recipe: &Recipe,
        mode: Mode,
        seed: Option<Seed>,
    ) -> Result<(), Error> {
        self.start(recipe, &self.context.load(recipe)?.playable()?, mode, seed)
    }
}
