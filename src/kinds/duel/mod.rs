//! Change One Letter: two sides take turns on one ladder, and whoever plays the goal wins.

mod bout;
mod friendly;
mod matching;
mod position;
mod review;
mod solver;
mod strategy;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use self::bout::{Bout, Sides};
pub use self::friendly::{Friendly, check_ends};
use self::position::Position;
pub use self::position::Rules;
pub use self::strategy::Opponent;
use self::strategy::Strategy;
use super::shared::budget::Budget;
use super::shared::ends::{Ends, Given, Length};
use super::shared::rung;
use crate::level::{Bounded, Level, Round, SettingsError, Unfit};
use crate::rng::{self, Rng};
use crate::words::{Familiarity, Route, RouteError, Words};

/// What players see.
pub const TITLE: &str = "Change One Letter";
/// The most pairs of neighbouring words among which one duel can be solved in a fraction of a
/// second. English has under 100,000 at any length.
const MOST_LINKS: usize = 3_000_000;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    opponent: Opponent,
    rules: Rules,
    /// The letters in each word. An own list is not held to a default.
    length: Option<Length>,
    /// How far apart the dealt words are.
    steps: Bounded<2, 10>,
    start: Option<String>,
    goal: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: Opponent::Normal,
            rules: Rules::Closing,
            length: Some(Length::new(4)),
            steps: Bounded::new(3),
            start: None,
            goal: None,
        }
    }
}

pub struct Duel {
    ends: Ends,
    rules: Rules,
    sides: Sides,
    /// Whether to deal only duels that the first side can be sure to win.
    fair: bool,
}

impl Rules {
    /// The rarest words that a route between chosen ends may need.
    fn vocabulary(self) -> Familiarity {
        match self {
            Self::Free => Familiarity::Rare,
            Self::Closing => Familiarity::Everyday,
        }
    }
}

impl Duel {
    /// A duel on its own rather than a level: chosen words and rules stand even if they leave
    /// the first side no sure win.
    fn friendly(settings: Settings, words: &Words, sides: Sides) -> Result<Self, RouteError> {
        let Settings { opponent, rules, length, steps, start, goal } = settings;
        let given = Given::new(words, start.as_deref(), goal.as_deref(), rules.vocabulary())?;
        let mut ends = Ends::new(words, length, steps.get()..=steps.get(), given);
        ends.may_wander = rules == Rules::Free;
        let fair = !ends.is_fixed() && (rules == Rules::Closing || opponent == Opponent::Easy);
        Ok(Self { ends, rules, sides, fair })
    }

    /// A judge of routes that gives the strategy for each one that is fit to deal. It keeps its
    /// work while the goal stays the same.
    fn judge(&self, luck: u64) -> impl FnMut(&Route, &Budget) -> Option<Rc<Strategy>> {
        let mut known: Option<Rc<Strategy>> = None;
        move |route, budget| {
            if self.rules == Rules::Closing && route.graph.links() > MOST_LINKS {
                budget.spend(usize::MAX);
                return None;
            }
            let strategy = known
                .take()
                .filter(|known| known.covers(route))
                .unwrap_or_else(|| Rc::new(Strategy::new(route)));
            known = Some(strategy.clone());
            let rehearsal_wins =
                || self.bout(route.clone(), strategy.clone(), luck).rehearsal_wins(budget);
            let is_fit = match (self.rules, &self.sides) {
                _ if !self.fair => true,
                (Rules::Free, _) => rehearsal_wins(),
                // Its rare words could force the player to answer with rare ones.
                (Rules::Closing, Sides::Computer(Opponent::Perfect)) => {
                    strategy.first_mover_wins(route.start) && rehearsal_wins()
                }
                (Rules::Closing, _) => strategy.first_mover_wins(route.start),
            };
            budget.spend(strategy.take_work());
            is_fit.then_some(strategy)
        }
    }

    fn bout(&self, route: Route, strategy: Rc<Strategy>, luck: u64) -> Bout<'_> {
        Bout {
            position: Position::new(route, self.rules),
            sides: &self.sides,
            strategy,
            rng: Rng::seed_from_u64(luck),
        }
    }
}

impl Level for Duel {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.length = settings.length.filter(|_| !words.is_own_list());
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        if settings.rules == Rules::Free && settings.opponent != Opponent::Easy {
            let problem = format!(
                "under free rules the {} opponent can always step back, so it cannot be beaten",
                settings.opponent.name()
            );
            return Err(SettingsError::new(
                &["rules"],
                problem,
                "set rules = \"closing\" or opponent = \"easy\"",
            ));
        }
        let sides = Sides::Computer(settings.opponent);
        let duel = Self { fair: true, ..Self::friendly(settings, words, sides)? };
        if duel.ends.is_fixed() && duel.deal(&mut rng::fixed()).is_err() {
            let problem = "the player cannot force a win between these words with everyday words";
            return Err(SettingsError::new(
                &["start"],
                problem,
                "choose another `start`, or leave it out to have one dealt",
            ));
        }
        Ok(duel)
    }

    fn rules(&self) -> String {
        let against = match &self.sides {
            Sides::Computer(opponent) => format!(" with the computer ({})", opponent.name()),
            Sides::People(_) => String::new(),
        };
        let limits = match self.rules {
            Rules::Free => "",
            Rules::Closing => " No word twice, and no move farther from the goal.",
        };
        format!(
            "Take turns{against} to change one letter. Whoever plays the goal word wins.{limits}"
        )
    }

    fn typing(&self) -> &'static str {
        rung::TYPING
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let luck = rng.random();
        let mut judge = self.judge(luck);
        let (strategy, route) =
            self.ends.deal(rng, |route, budget| Some((judge(&route, budget)?, route)))?;
        Ok(Box::new(self.bout(route, strategy, luck)))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        let mut judge = self.judge(0);
        self.ends.fit(word, |route, budget| judge(route, budget).is_some())
    }
}
