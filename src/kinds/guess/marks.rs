//! Marking a guess, and what the marks demand of later guesses in hard mode.

use crate::view::Mark;

/// The most letters in a word to guess.
pub const MAX_LENGTH: usize = 10;

/// The marks of one guess, as a number in base 3 with the first letter's mark lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(usize);

/// The mark that each digit stands for.
const DIGITS: [Mark; 3] = [Mark::Absent, Mark::Elsewhere, Mark::InPlace];

impl Marks {
    /// Marks `guess` against an `answer` of the same length. Each letter of the answer is
    /// claimed once: by the letter in its place, or else by the first spare one like it.
    pub fn of<T: PartialEq>(guess: &[T], answer: &[T]) -> Self {
        let mut is_claimed = [false; MAX_LENGTH];
        let (mut number, mut weight) = (0, 1);
        for (letter, wanted) in guess.iter().zip(answer) {
            let is_spare =
                |at: &usize| answer[*at] == *letter && guess[*at] != *letter && !is_claimed[*at];
            if letter == wanted {
                number += 2 * weight;
            } else if let Some(at) = (0..answer.len()).find(is_spare) {
                is_claimed[at] = true;
                number += weight;
            }
            weight *= 3;
        }
        Self(number)
    }

    /// How many different marks a word of `length` letters can have, at most.
    pub fn count(length: usize) -> usize {
        3_usize.pow(length as u32)
    }

    /// A number below [`count`](Self::count) that no other marks have.
    pub fn index(self) -> usize {
        self.0
    }

    /// The mark of the letter at `place`, counted from 0.
    pub fn at(self, place: usize) -> Mark {
        DIGITS[self.0 / Self::count(place) % 3]
    }

    /// How `guess` ignores these marks, which an `earlier` guess got, if it does.
    pub fn breach<T: PartialEq>(self, earlier: &[T], guess: &[T]) -> Option<Breach> {
        let places = 0..earlier.len();
        let has_moved = |at: &usize| self.at(*at) == Mark::InPlace && guess[*at] != earlier[*at];
        if let Some(place) = places.clone().find(has_moved) {
            return Some(Breach::Moved { place });
        }
        let found = places.filter(|at| self.at(*at) != Mark::Absent);
        found.clone().find_map(|place| {
            let letter = &earlier[place];
            let times = found.clone().filter(|at| earlier[*at] == *letter).count();
            let used = guess.iter().filter(|other| *other == letter).count();
            (used < times).then_some(Breach::Dropped { place, times })
        })
    }
}

/// Why hard mode refuses a guess. `place` is that of a letter in the earlier guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The letter was in place, and is not there now.
    Moved { place: usize },
    /// The letter was found this many `times`, and is used less often now.
    Dropped { place: usize, times: usize },
}
