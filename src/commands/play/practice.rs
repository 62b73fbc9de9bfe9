//! `wordgame play --missed`: tests of the missed words that are due.

use std::collections::HashSet;

use super::host::Host;
use crate::clock::{now, today};
use crate::commands::Error;
use crate::game::policy::Mode;
use crate::pack::{BuiltIn, Recipe, Sources};
use crate::phrase::count;
use crate::rng::Seed;
use crate::scores::ToLearn;
use crate::view::{Line, Tone};
use crate::words::Words;
use crate::words::source::{OwnSource, WordSource};

/// The most words in one round of practice.
const ROUND: usize = 20;

impl Host<'_> {
    /// Asks the words that are due, a round at a time, until none is. With a `list`, it asks
    /// only words that are on it.
    pub fn practise(&mut self, list: Option<&Words>, mut seed: Option<Seed>) -> Result<(), Error> {
        let mut words = self.words_to_learn(list)?;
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
            words = self.after_round(list)?;
        }
        Ok(())
    }

    /// Goes on practising after a resumed round.
    pub fn practise_on(&mut self) -> Result<(), Error> {
        if self.after_round(None)?.iter().any(is_due) { self.practise(None, None) } else { Ok(()) }
    }

    /// The player's missed words that are not yet learnt, the longest due first.
    fn words_to_learn(&self, list: Option<&Words>) -> Result<Vec<ToLearn>, Error> {
        let mut words = self.read(|scores| scores.to_learn(&self.player))?.unwrap_or_default();
        if let Some(list) = list {
            let keys: HashSet<&str> = list.entries().map(|entry| entry.key()).collect();
            words.retain(|word| keys.contains(&*word.key));
        }
        Ok(words)
    }

    /// Says how practice stands, and gives the words for it to go on with.
    fn after_round(&mut self, list: Option<&Words>) -> Result<Vec<ToLearn>, Error> {
        if self.unsaved().is_some() {
            return Ok(Vec::new());
        }
        let words = self.words_to_learn(list)?;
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
