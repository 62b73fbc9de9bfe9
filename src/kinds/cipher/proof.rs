//! Choosing the letters to give, by solving a code as a player would.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::known::Known;
use crate::words::{Words, letters};

/// The most everyday words that may fit a code when it is its turn to be solved.
const MAX_FITS: usize = 2;

/// Letters that are enough to read some words, and the order in which that is done.
#[derive(Default)]
pub struct Proof<'a> {
    pub given: Known<'a>,
    /// Once the words before it are solved, each is at least half known and has at most one
    /// everyday rival. None is spelt out by `given` alone.
    pub order: Vec<&'a str>,
}

/// A word that is not yet solved.
struct Open<'a> {
    word: &'a str,
    /// The everyday words that fit its code. They are looked up once, when it is first half known.
    fits: Option<Vec<&'a str>>,
}

impl<'a> Proof<'a> {
    /// Gives `at_least` letters of the `coded` words, and one more whenever reasoning is stuck.
    pub fn of(coded: &[&'a str], at_least: usize, words: &'a Words) -> Self {
        let mut open: Vec<Open> = coded.iter().map(|word| Open { word, fits: None }).collect();
        let mut given = Known::default();
        for _ in 0..at_least {
            let letter =
                most_useful(&open, &given, "").filter(|letter| !completes(letter, &open, &given));
            given.learn(letter.unwrap_or_default());
        }
        let mut known = given.clone();
        let mut order = Vec::new();
        while !open.is_empty() {
            if let Some(next) = open.iter_mut().position(|open| open.is_plain(&known, words)) {
                let word = open.remove(next).word;
                known.learn(word);
                order.push(word);
            } else if let Some(letter) = most_useful(&open, &known, nearest(&open, &known)) {
                given.learn(letter);
                known.learn(letter);
            }
        }
        order.retain(|word| !given.spells(word));
        Self { given, order }
    }
}

impl<'a> Open<'a> {
    /// Whether a player can fairly be asked to see the word. One with no blanks always is.
    fn is_plain(&mut self, known: &Known, words: &'a Words) -> bool {
        let (length, blanks) = (letters::length(self.word), known.blanks(self.word).count());
        if blanks == 0 || blanks * 2 > length {
            return blanks == 0;
        }
        let pattern = known.pattern(self.word);
        let is_possible = |word: &str| pattern.clash(word).is_none();
        let look_up = || words.everyday_matching(length, is_possible).collect();
        let fits = self.fits.get_or_insert_with(look_up);
        fits.retain(|word| is_possible(word));
        fits.len() <= MAX_FITS
    }
}

/// The unknown letter that fills the most blanks. If possible it leaves each word a blank, and
/// then is a letter of `favoured`.
fn most_useful<'a>(open: &[Open<'a>], known: &Known, favoured: &str) -> Option<&'a str> {
    let blanks: Vec<&str> = open.iter().flat_map(|open| known.blanks(open.word)).collect();
    let rank = |letter: &&str| {
        let is_favoured = letters::letters(favoured).any(|other| other == *letter);
        let times = blanks.iter().filter(|blank| *blank == letter).count();
        (completes(letter, open, known), !is_favoured, Reverse(times))
    };
    BTreeSet::from_iter(blanks.iter().copied()).into_iter().min_by_key(rank)
}

/// The open word that shows the largest part of itself.
fn nearest<'a>(open: &[Open<'a>], known: &Known) -> &'a str {
    let percent_blank = |word: &&str| 100 * known.blanks(word).count() / letters::length(word);
    open.iter().map(|open| open.word).min_by_key(percent_blank).unwrap_or_default()
}

/// Whether `letter` is all that some word lacks.
fn completes(letter: &str, open: &[Open], known: &Known) -> bool {
    open.iter().any(|open| known.blanks(open.word).all(|blank| blank == letter))
}
