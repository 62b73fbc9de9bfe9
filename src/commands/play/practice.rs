//! `wordgame play --missed`: rounds on the words that a player has yet to get right.

use super::host::Host;
use crate::commands::Error;
use crate::game::policy::Mode;
use crate::pack::{BuiltIn, Recipe, Sources};
use crate::phrase::count;
use crate::rng::Seed;
use crate::scores::{MissedWord, Scores, ScoresError};
use crate::view::Tone;
use crate::words::source::{OwnSource, WordSource};

/// How many words a round of practice has.
const PRACTICE_WORDS: usize = 5;

impl Host<'_> {
    /// The words that the player has yet to get right.
    pub fn missed(&self, scores: &Scores) -> Result<Vec<MissedWord>, ScoresError> {
        let mut filter = scores.everything()?;
        filter.player = self.on_record(scores)?;
        if filter.player.is_some() { scores.missed(&filter) } else { Ok(Vec::new()) }
    }

    /// Deals the missed words, a few at a time, until none is left.
    pub fn practise(&mut self, mut seed: Option<Seed>) -> Result<(), Error> {
        let mut missed = self.read(|scores| self.missed(scores))?.unwrap_or_default();
        if missed.is_empty() {
            self.ui.say(&[
                Tone::Plain.line(format!("{} has no missed words to practise.", self.player))
            ]);
        }
        while !missed.is_empty() {
            // The longest unseen come first, so that one hard word does not hold up the rest.
            missed.sort_by_key(|word| word.at);
            let round =
                missed.into_iter().take(PRACTICE_WORDS).map(|missed| (missed.word, missed.clue));
            let words = Some(WordSource::Own(OwnSource::Inline(round.collect())));
            let recipe = Recipe::new(BuiltIn::Practice, Sources { words, ..Sources::default() });
            self.load_and_start(&recipe, Mode::Practice, seed.take())?;
            missed = self.after_practice()?;
        }
        Ok(())
    }

    /// Goes on practising after a resumed round.
    pub fn practise_on(&mut self) -> Result<(), Error> {
        if self.after_practice()?.is_empty() { Ok(()) } else { self.practise(None) }
    }

    /// Says how practice stands, and gives the words for it to go on with.
    fn after_practice(&mut self) -> Result<Vec<MissedWord>, Error> {
        if !self.is_saving() {
            return Ok(Vec::new());
        }
        let missed = self.read(|scores| self.missed(scores))?.unwrap_or_default();
        if missed.is_empty() {
            self.ui.say(&[Tone::Good.line("Well done: you have no missed words left.")]);
        } else {
            self.ui.say(&[
                Tone::Plain.line(format!("{} left to practise.", count(missed.len(), "word")))
            ]);
            self.ui.pause("to go on, or type /quit")?;
        }
        Ok(missed)
    }
}
