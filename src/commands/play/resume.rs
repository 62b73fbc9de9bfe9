//! Taking up a saved game, on the levels and words that it carries.

use super::host::Host;
use crate::commands::Error;
use crate::game::policy::Mode;
use crate::pack::Pack;
use crate::save::{SaveError, Setup};
use crate::scores::Saved;

impl Host<'_> {
    /// Continues the game that was played last, unless the options name other levels or words.
    pub fn resume_latest(&mut self) -> Result<(), Error> {
        let latest = self.read(|scores| scores.last_saved(&self.player, None))?.flatten();
        let saved = latest.ok_or_else(|| Error::NothingToResume(self.player.clone()))?;
        let (context, setup) = (self.context, Setup::read(&saved.plan)?);
        let levels = context.options.levels.as_deref();
        setup.check_same(levels, &context.sources(), &mut context.library.borrow_mut())?;
        self.resume(saved)
    }

    /// Continues a game, and after a round of practice, the practice.
    pub fn resume(&mut self, saved: Saved) -> Result<(), Error> {
        let setup = Setup::read(&saved.plan)?;
        let pack = Pack::load(&setup.recipe, self.context.registry, &mut setup.library());
        let pack = pack.and_then(Pack::playable).map_err(SaveError::from)?;
        self.carry_on(&setup, &pack, saved)?;
        if matches!(setup.mode, Mode::Practice) { self.practise_on() } else { Ok(()) }
    }
}
