//! A duel on its own rather than in a campaign.

use serde::{Deserialize, Serialize};

use super::{Duel, Rules, Sides};
use crate::kinds::shared::ends::Given;
use crate::level::{Level, Round, SettingsError, Unfit};
use crate::rng::Rng;
use crate::words::{RouteError, Words};

#[derive(Default, Serialize, Deserialize)]
pub struct Settings {
    /// The names of two people who play each other. Without them, the computer plays second.
    players: Option<[String; 2]>,
    #[serde(flatten)]
    duel: super::Settings,
}

/// A duel whose chosen words and rules stand even if they leave the first side no sure win.
pub struct Friendly(Duel);

/// Checks a duel's typed ends: that they join, or while one is open, that some word could.
pub fn check_ends(
    words: &Words,
    rules: Rules,
    start: Option<&str>,
    goal: Option<&str>,
) -> Result<(), RouteError> {
    Given::new(words, start, goal, rules.vocabulary()).map(drop)
}

impl Level for Friendly {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        Duel::adapt(&mut settings.duel, words);
    }

    fn new(Settings { players, duel }: Settings, words: &Words) -> Result<Self, SettingsError> {
        let sides = players.map_or(Sides::Computer(duel.opponent), Sides::People);
        Ok(Self(Duel::friendly(duel, words, sides)?))
    }

    fn rules(&self) -> String {
        self.0.rules()
    }

    fn typing(&self) -> &'static str {
        self.0.typing()
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        self.0.deal(rng)
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        self.0.fit(word)
    }
}
