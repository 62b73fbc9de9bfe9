//! `wordgame play --missed`: tests of the missed words that are due.

use super::host::Host;
use crate::commands::Error;
use crate::commands::context::{now, today};
use crate::game::policy::Mode;
use crate::pack::{BuiltIn, Recipe, Sources};
use crate::phrase::count;
use crate::rng::Seed;
use crate::scores::ToLearn;
use crate::view::{Line, Tone};
use crate::words::source::{OwnSource, WordSource};

/// The most words in one round of practice.
const ROUND: usize = 20;

impl Host<'_> {
    /// Asks the words that are due, a round at a time, until none is.
    pub fn practise(&mut self, mut seed: Option<Seed>) -> Result<(), Error> {
        let mut words = self.words_to_learn()?;
        if !words.iter().any(is_due) {
            let none = || format!("{} has no missed words to practise.", self.player);
            self.ui.say(&[Tone::Plain.line(next_due(&words).unwrap_or_else(none))]);
        }
        while words.iter().any(is_due) {
            let round =
                words.into_iter().filter(is_due).take(ROUND).map(|word| (word.word, word.clue));
            let sources = Sources {
                words: Some(WordSource::Own(OwnSource::Inline(round.collect()))),
                ..Sources::default()
            };
            let recipe = Recipe { sources, ..self.context.recipe_of(BuiltIn::Practice) };
            self.load_and_start(&recipe, Mode::Practice, seed.take())?;
            words = self.after_round()?;
        }
        Ok(())
    }

    /// Goes on practising after a resumed round.
    pub fn practise_on(&mut self) -> Result<(), Error> {
        if self.after_round()?.iter().any(is_due) { self.practise(None) } else { Ok(()) }
    }

    /// The player's missed words that are not yet learnt, the longest due first.
    fn words_to_learn(&self) -> Result<Vec<ToLearn>, Error> {
        Ok(self.read(|scores| scores.to_learn(&self.player))?.unwrap_or_default())
    }

    /// Says how practice stands, and gives the words for it to go on with.
    fn after_round(&mut self) -> Result<Vec<ToLearn>, Error> {
        if self.unsaved().is_some() {
            return Ok(Vec::new());
        }
        let words = self.words_to_learn()?;
        match words.iter().filter(|word| is_due(word)).count() {
            0 => {
                let rest = next_due(&words).unwrap_or("You have no missed words left.".into());
                self.ui.say(&[Line::Gap, Tone::Good.line(format!("Well done! {rest}"))]);
            }
            due => {
                let left = format!("{} left to practise.", count(due, "word"));
                self.ui.say(&[Line::Gap, Tone::Plain.line(left)]);
                self.ui.pause("to go on, or type /quit")?;
            }
        }
        Ok(words)
    }
}

/// Whether practice would ask `word` now.
pub fn is_due(word: &ToLearn) -> bool {
    word.is_due(now())
}

/// When the first of `words`, none of which is due, comes back.
fn next_due(words: &[ToLearn]) -> Option<String> {
    let day = words.iter().map(|word| word.due).min()?;
    let words = count(words.iter().filter(|word| word.due == day).count(), "word");
    let when = match (day - today()).get_days() {
        1 => "tomorrow".into(),
        days => format!("in {days} days"),
    };
    Some(format!("Nothing is due now. Next: {words} {when}, on {day}."))
}
