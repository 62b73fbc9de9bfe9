//! Guess the word: find a hidden word from the marks that each guess gets.

mod marks;
mod round;
mod solver;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use self::marks::MAX_LENGTH;
use self::round::Puzzle;
use self::solver::{MARKS_PER_MOVE, Solver};
use crate::level::{Bounded, Lengths, Level, Round, SettingsError, Unfit};
use crate::phrase::spelt;
use crate::rng::{self, Rng};
use crate::words::{Words, in_hash_order, letters};

/// The most words of a pool that may be answers. A larger pool gives a fixed sample.
const MAX_ANSWERS: usize = 20_000;
/// The most everyday words that best play may guess beside those.
const MAX_PROBES: usize = 8_000;
/// The most guesses that are marked in one deal's search for a word that best play finds.
const MARKS_PER_DEAL: usize = 8_000_000;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// The letters in the word. An own list is not held to a default.
    length: Option<Bounded<3, MAX_LENGTH>>,
    guesses: Bounded<2, 12>,
    /// Whether every letter found must be used in later guesses.
    hard: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { length: Some(Bounded::new(5)), guesses: Bounded::new(6), hard: false }
    }
}

pub struct Guess {
    lengths: Lengths,
    guesses: usize,
    is_hard: bool,
    words: Words,
    /// The words that may be dealt, in random order.
    answers: OnceCell<Vec<String>>,
    /// The solver of each word length.
    solvers: [OnceCell<Solver>; MAX_LENGTH + 1],
}

impl Level for Guess {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.length = settings.length.filter(|_| !words.is_own_list());
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        let lengths = match settings.length {
            Some(length) => Lengths::new(length.get(), length.get()),
            None => Lengths::new(3, MAX_LENGTH),
        };
        Ok(Self {
            lengths,
            guesses: settings.guesses.get(),
            is_hard: settings.hard,
            words: words.clone(),
            answers: OnceCell::new(),
            solvers: Default::default(),
        })
    }

    fn rules(&self) -> String {
        let marks =
            "Each letter of a guess is marked as in place, elsewhere in the word, or absent.";
        let hard =
            if self.is_hard { " Every letter that you find must be used again." } else { "" };
        format!("Find the hidden word in {} guesses. {marks}{hard}", spelt(self.guesses))
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let answers = || self.answers().iter().map(String::as_str);
        // The first move is worked out once, and the last needs no search.
        let marks_per_try = MAX_ANSWERS + (self.guesses - 2) * MARKS_PER_MOVE;
        let drawn = in_hash_order(answers(), |word| word, rng).take(MARKS_PER_DEAL / marks_per_try);
        // Best play's last guess is the first answer left, so the very first is always found.
        for answer in drawn.chain(answers().next()) {
            if let Ok(best_play) = self.best_play(answer) {
                return Ok(Box::new(Puzzle::new(self, answer, best_play)));
            }
        }
        Err(Unfit::new(format!("there is no {}", self.lengths.noun())))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        if !letters::is_word(word) {
            return Some(Err(Unfit::new("not one word of letters only")));
        }
        let play = self.lengths.admit(word).and_then(|()| self.best_play(word));
        Some(play.map(|_| 1))
    }
}

impl Guess {
    fn answers(&self) -> &[String] {
        self.answers.get_or_init(|| {
            let drawn = self.words.draw(self.lengths.range(), &mut rng::fixed());
            drawn.take(MAX_ANSWERS).map(String::from).collect()
        })
    }

    fn solver(&self, length: usize) -> &Solver {
        self.solvers[length].get_or_init(|| {
            let answers = self.answers().iter().map(String::as_str);
            let answers = answers.filter(|word| letters::length(word) == length);
            let probes = self.words.everyday_matching(length, |_| true).take(MAX_PROBES);
            Solver::new(length, self.is_hard, answers, probes)
        })
    }

    /// The guesses with which best play finds `answer`.
    fn best_play(&self, answer: &str) -> Result<Vec<String>, Unfit> {
        let play = self.solver(letters::length(answer)).play(answer, self.guesses);
        play.ok_or_else(|| Unfit::new(format!("best play needs over {} guesses", self.guesses)))
    }
}
