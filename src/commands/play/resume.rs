//! Taking up a saved game, on the levels and words that it carries.

use super::host::Host;
use crate::commands::Error;
use crate::game::policy::Mode;
use crate::game::record::Saved;
use crate::save::Setup;

impl Host<'_> {
    /// Continues the game that was played last, unless the options name other levels or words.
    pub fn resume_latest(&mut self) -> Result<(), Error> {
        let games = self.read(|scores| scores.saved_games(&self.player))?;
        let latest = games.into_iter().flatten().next();
        let saved = latest.ok_or_else(|| Error::NothingToResume(self.player.clone()))?;
        let (context, setup) = (self.context, Setup::read(&saved.setup)?);
        let levels = context.options.levels.as_deref();
        setup.check_same(levels, &context.sources(), &mut context.library.borrow_mut())?;
        self.resume_on(saved, setup)
    }

    /// Continues a game, and after a round of practice, the practice.
    pub fn resume(&mut self, saved: Saved) -> Result<(), Error> {
        let setup = Setup::read(&saved.setup)?;
        self.resume_on(saved, setup)
    }

    fn resume_on(&mut self, saved: Saved, setup: Setup) -> Result<(), Error> {
        let is_practice = matches!(setup.mode, Mode::Practice);
        self.carry_on(saved, setup)?;
        if is_practice { self.practise_on() } else { Ok(()) }
    }
}
