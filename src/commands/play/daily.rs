//! `wordgame play --daily`: the game that everyone gets on a date.

use jiff::civil::Date;

use super::host::Host;
use super::session::old_mode;
use crate::commands::Error;
use crate::commands::context::today;
use crate::game::policy::Mode;
use crate::pack::{BuiltIn, Sources, Variant};
use crate::rng::Seed;

impl Host<'_> {
    /// Plays a date's game, or continues it: starting afresh would dodge a failure.
    pub fn daily(&mut self, date: Date) -> Result<(), Error> {
        // A levels.toml lying nearby must not make this player's daily differ from everyone's.
        let levels = self.context.named_levels()?;
        let is_own = levels.is_some() || self.context.sources() != Sources::default();
        let recipe = self.context.recipe_of(levels.unwrap_or(BuiltIn::Standard.into()));
        let pack = self.context.load(&recipe)?.playable()?;
        let own = is_own.then(|| Variant::campaign(&pack.stages).fingerprint);
        let mode = Mode::Daily { date, is_today: date == today(), own };
        if let Some(saved) =
            self.peek(|scores| scores.last_saved(&self.player, Some(&old_mode(&mode)))).flatten()
        {
            return self.resume(saved);
        }
        let digits = [(date.year(), 10_000), (date.month().into(), 100), (date.day().into(), 1)];
        let seed = digits.iter().map(|(part, scale)| u64::from(part.unsigned_abs()) * scale).sum();
        self.start(&recipe, &pack, mode, Some(Seed(seed)))
    }
}
