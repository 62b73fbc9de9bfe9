//! The letters whose numbers are known, and which words they leave possible.

use std::collections::BTreeSet;

use crate::words::letters;

/// The letters that have been given or worked out.
#[derive(Clone, Debug, Default)]
pub struct Known<'a>(BTreeSet<&'a str>);

/// Why a word cannot be what a code says. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Another letter is known to be at this place.
    Shown(usize),
    /// Its letter at this place is known to have another number.
    Taken(usize),
    /// It has two letters at these places, where the code has one number.
    Split(usize, usize),
    /// It has one letter at these places, where the code has two numbers.
    Merged(usize, usize),
}

impl<'a> Known<'a> {
    pub fn contains(&self, letter: &str) -> bool {
        self.0.contains(letter)
    }

    /// Adds every letter of `text`.
    pub fn learn(&mut self, text: &'a str) {
        self.0.extend(letters::letters(text));
    }

    /// The letter at each of `word`'s places that is still blank.
    pub fn blanks<'w>(&self, word: &'w str) -> impl Iterator<Item = &'w str> {
        letters::letters(word).filter(|letter| !self.contains(letter))
    }

    /// How many different letters of `word` are unknown.
    pub fn unknowns(&self, word: &str) -> usize {
        self.blanks(word).collect::<BTreeSet<_>>().len()
    }

    /// Whether every letter of `word` is known.
    pub fn spells(&self, word: &str) -> bool {
        self.blanks(word).next().is_none()
    }

    /// What a player can see of `word`.
    pub fn pattern<'p>(&'p self, word: &'p str) -> Pattern<'p> {
        let places = letters::letters(word).map(|letter| (letter, self.contains(letter)));
        Pattern { known: self, places: places.collect() }
    }
}

/// A word in code, with its known letters filled in.
pub struct Pattern<'a> {
    known: &'a Known<'a>,
    /// Each letter, and whether it shows. Of the others, only which are alike may be used.
    places: Vec<(&'a str, bool)>,
}

impl Pattern<'_> {
    /// Whether the code could say `word`, for all that the player can see.
    pub fn fits(&self, word: &str) -> bool {
        letters::length(word) == self.places.len() && self.clash(word).is_none()
    }

    /// How many of the letters that show `word` does not have in their places.
    pub fn distance(&self, word: &str) -> usize {
        self.mismatches(word).count()
    }

    /// What rules out `word`, which has the right length.
    pub fn clash(&self, word: &str) -> Option<Clash> {
        if let Some(place) = self.mismatches(word).next() {
            return Some(Clash::Shown(place));
        }
        let typed: Vec<&str> = letters::letters(word).collect();
        for (place, (hidden, shows)) in self.places.iter().enumerate() {
            if !shows && self.known.contains(typed[place]) {
                return Some(Clash::Taken(place));
            }
            for earlier in 0..place {
                match (self.places[earlier].0 == *hidden, typed[earlier] == typed[place]) {
                    (true, false) => return Some(Clash::Split(earlier, place)),
                    (false, true) if !shows => return Some(Clash::Merged(earlier, place)),
                    _ => {}
                }
            }
        }
        None
    }

    fn mismatches(&self, word: &str) -> impl Iterator<Item = usize> {
        let pairs = self.places.iter().zip(letters::letters(word)).enumerate();
        pairs.filter(|(_, ((letter, shows), typed))| *shows && letter != typed).map(|(at, _)| at)
    }
}
