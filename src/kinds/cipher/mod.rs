//! Secret code: words in one secret code, in which each solved word helps with the others.

mod known;
mod proof;
mod round;
#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use self::known::Known;
use self::proof::Proof;
use self::round::Puzzle;
use super::shared::misses::{self, MissLimit};
use super::shared::quiz::{self, Count};
use crate::level::{Bounded, Lengths, Level, Round, SettingsError, Unfit};
use crate::rng::Rng;
use crate::words::{Words, letters};

/// How many drawn words a deal chooses among.
const CHOICE: usize = 600;
/// How many sets of words a deal tries when the letters that it must give spell one of them out.
const TRIES: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many words are shown.
    count: Count,
    /// How many must be solved; all of them, if it is left out.
    need: Option<Count>,
    /// The fewest letters given. A deal gives more where reasoning needs them.
    given: Bounded<0, 20>,
    /// How many wrong words end the attempt.
    misses: MissLimit,
    #[serde(flatten)]
    lengths: Lengths,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            count: Count::new(6),
            need: None,
            given: Bounded::new(3),
            misses: misses::default_limit(6),
            lengths: Lengths::new(5, 7),
        }
    }
}

impl Settings {
    fn need(&self) -> Count {
        self.need.unwrap_or(self.count)
    }
}

pub struct Cipher {
    settings: Settings,
    words: Words,
}

impl Level for Cipher {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.count = settings.count.max(settings.need());
        settings.need = Some(settings.count);
        settings.misses = misses::default_limit(settings.count.get());
        settings.lengths.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        quiz::validate(settings.need(), settings.count, settings.lengths)?;
        Ok(Self { settings, words: words.clone() })
    }

    fn rules(&self) -> String {
        "Each number stands for one letter, the same in every word, so each word that you \
         solve helps with the others."
            .into()
    }

    fn typing(&self) -> &'static str {
        "Type the words in any order."
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let lengths = self.settings.lengths;
        let mut drawn: Vec<&str> = self.words.draw(lengths.range(), rng).take(CHOICE).collect();
        if drawn.is_empty() {
            return Err(Unfit::new(format!("there is no {}", lengths.noun())));
        }
        let proof = self.prove(&mut drawn);
        if proof.order.is_empty() {
            return Err(Unfit::new("the words are too few or too alike to work out from a code"));
        }
        let mut shown = proof.order.clone();
        shown.shuffle(rng);
        let code = code_for(&shown, rng);
        Ok(Box::new(Puzzle::new(self, proof, shown, code)))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        if !letters::is_word(word) {
            return Some(Err(Unfit::new("not one word of letters only")));
        }
        Some(self.settings.lengths.admit(word).map(|()| 1))
    }

    fn puzzles(&self, usable: usize) -> u128 {
        // Nearly every word starts a chain of its own; which words follow is not a free choice.
        quiz::selections(usable, self.settings.count).min(usable as u128)
    }
}

impl Cipher {
    /// The first set of `drawn` words that its proof leaves whole, or else the one with most left.
    fn prove<'a>(&'a self, drawn: &mut Vec<&'a str>) -> Proof<'a> {
        let mut best = Proof::default();
        for _ in 0..TRIES {
            let coded = take_linked(drawn, self.settings.count.get());
            let proof = Proof::of(&coded, self.settings.given.get(), &self.words);
            if proof.order.len() > best.order.len() {
                best = proof;
            }
            if best.order.len() >= coded.len() {
                break;
            }
        }
        best
    }
}

/// Takes `count` words from `drawn`: the first, and then each time the first that builds on
/// those before it, if there is one.
fn take_linked<'a>(drawn: &mut Vec<&'a str>, count: usize) -> Vec<&'a str> {
    let mut taken: Vec<&str> = Vec::new();
    let mut known = Known::default();
    while taken.len() < count && !drawn.is_empty() {
        let is_akin = |word: &str| taken.iter().any(|old| old.contains(word) || word.contains(old));
        let is_linked = |word: &&str| builds_on(word, &known) && !is_akin(word);
        let next = if taken.is_empty() { None } else { drawn.iter().position(is_linked) };
        let word = drawn.remove(next.unwrap_or(0));
        known.learn(word);
        taken.push(word);
    }
    taken
}

/// Whether over half of `word` is known, and yet enough is new to need thought.
fn builds_on(word: &str, known: &Known) -> bool {
    known.blanks(word).count() * 2 < letters::length(word) && known.unknowns(word) >= 2
}

/// The letters of `words`, each at its number less one.
fn code_for<'a>(words: &[&'a str], rng: &mut Rng) -> Vec<&'a str> {
    let mut code: Vec<&str> = words.iter().flat_map(|word| letters::letters(word)).collect();
    code.sort_unstable();
    code.dedup();
    code.shuffle(rng);
    code
}
