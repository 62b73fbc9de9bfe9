//! What the levels that ask for several words on one line have in common.

use crate::level::{Bounded, Lengths, Outcome, SettingsError};

/// How many words a quiz shows, or needs: at most what fits on one screen.
pub type Count = Bounded<1, 20>;

const POINTS_PER_WORD: u32 = 20;

/// Refuses settings that contradict each other.
pub fn validate(need: Count, count: Count, lengths: Lengths) -> Result<(), SettingsError> {
    SettingsError::unless_ordered(("need", need.get()), ("count", count.get()))?;
    lengths.validate()
}

/// How many of `dealt` words must be right, when a short list gave fewer than `count`.
pub fn needed(need: Count, dealt: usize) -> usize {
    need.get().min(dealt)
}

/// A pass if at least `need` of the tested `words` are marked right, and else a failure for `reason`.
pub fn outcome(words: &[(&str, bool)], need: usize, reason: String) -> Outcome {
    let right = words.iter().filter(|(_, right)| *right).count();
    let outcome = if right >= need {
        Outcome::pass(POINTS_PER_WORD * right as u32)
    } else {
        Outcome::fail(reason)
    };
    outcome.testing(words.iter().copied())
}

/// The same for any order of the same words.
pub fn identity<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let mut words: Vec<&str> = words.collect();
    words.sort_unstable();
    words.join(" ")
}

/// How many different sets of `count` words there are among `usable` ones.
pub fn selections(usable: usize, count: Count) -> u128 {
    let (usable, count) = (usable as u128, count.get().min(usable) as u128);
    let ways = (0..count).try_fold(usable.min(1), |ways, taken| {
        Some(ways.checked_mul(usable - taken)? / (taken + 1))
    });
    ways.unwrap_or(u128::MAX)
}
