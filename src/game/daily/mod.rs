//! Which seed each date's daily has.
//!
//! The days run in a cycle of 520 weeks. A day's seed comes from its place in the cycle and from
//! its character in `redeals.txt`, which says how many seeds it passes over to avoid the puzzles
//! of the year on either side. No day depends on another at play, so blocking a word changes only
//! the days that held it.

#[cfg(test)]
mod tests;

use jiff::civil::{Date, date};

use crate::rng::Seed;

/// Raised when the word lists are recut, since friends can compare results only within one.
pub const EDITION: u32 = 2;

/// A line a week and a base-36 digit a day. The tests write it.
const REDEALS: &str = include_str!("../../../data/levels/daily/redeals.txt");
const RADIX: u32 = 36;
const CYCLE_DAYS: i32 = 520 * 7;
/// The Monday that begins the cycle.
const FIRST_DAY: Date = date(2026, 1, 5);
/// Above every random seed, so that no other game spoils a daily.
const FIRST_SEED: u64 = 2_000_000_000;

/// The seed of everyone's daily on `date`.
pub fn seed(date: Date) -> Seed {
    let day = (date - FIRST_DAY).get_days().rem_euclid(CYCLE_DAYS).unsigned_abs() as usize;
    seed_of(day, redeals().nth(day).unwrap_or_default())
}

/// The seed of a daily on own levels or words: the date's digits.
pub fn own_seed(date: Date) -> Seed {
    let parts = [(date.year(), 10_000), (date.month().into(), 100), (date.day().into(), 1)];
    Seed(parts.iter().map(|(part, scale)| u64::from(part.unsigned_abs()) * scale).sum())
}

fn redeals() -> impl Iterator<Item = u32> {
    REDEALS.chars().filter_map(|digit| digit.to_digit(RADIX))
}

fn seed_of(day: usize, redeals: u32) -> Seed {
    Seed(FIRST_SEED + 100 * day as u64 + u64::from(redeals))
}
