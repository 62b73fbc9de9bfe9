//! Which levels, words and seed a date's daily has, for playing it and for printing it.

use jiff::civil::Date;

use super::{Context, Error};
use crate::clock::today;
use crate::game::daily;
use crate::pack::{BuiltIn, LevelsFile, Recipe, Sources};
use crate::rng::Seed;

/// One date's game.
pub struct Daily {
    pub date: Date,
    pub recipe: Recipe,
    pub seed: Seed,
    /// Whether it has other levels or words than everyone's.
    pub is_own: bool,
}

impl Daily {
    /// The one that everyone gets.
    pub fn everyones(date: Date) -> Self {
        let recipe = Recipe::new(LevelsFile::daily(date.weekday()), Sources::default());
        Self { date, recipe, seed: daily::seed(date), is_own: false }
    }

    /// The one that the options ask for. A levels.toml lying nearby plays no part, or this
    /// player's daily would differ from everyone's unasked.
    pub fn asked(context: &Context, date: Date) -> Result<Self, Error> {
        if date > today() {
            return Err(Error::FutureDaily(date));
        }
        if context.options.seed.is_some() {
            return Err(Error::usage(
                "the daily has its own seed, so --seed cannot be used with --daily",
            ));
        }
        let levels = match context.named_levels()? {
            Some(levels) => levels,
            None if context.has_own_list() => BuiltIn::Spelling.into(),
            None if context.sources() != Sources::default() => LevelsFile::daily(date.weekday()),
            None => return Ok(Self::everyones(date)),
        };
        Ok(Self {
            date,
            recipe: context.recipe_of(levels),
            seed: daily::own_seed(date),
            is_own: true,
        })
    }
}
