//! Building blocks for a level's settings.

use std::ops::RangeInclusive;

use serde::de::{self, Deserializer, Unexpected, Visitor};
use serde::{Deserialize, Serialize};

use super::Unfit;
use crate::phrase::count;
use crate::words::Words;
use crate::words::letters::{self, MAX_LETTERS};

/// A whole number from `MIN` to `MAX`. Anything else in `levels.toml` is reported with the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Bounded<const MIN: usize, const MAX: usize>(usize);

impl<const MIN: usize, const MAX: usize> Bounded<MIN, MAX> {
    /// The allowed number that is nearest to `value`.
    pub fn new(value: usize) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    /// The number.
    pub fn get(self) -> usize {
        self.0
    }
}

impl<'de, const MIN: usize, const MAX: usize> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(InRange(MIN..=MAX)).map(Self)
    }
}

struct InRange(RangeInclusive<usize>);

impl Visitor<'_> for InRange {
    type Value = usize;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "a whole number from {} to {}", self.0.start(), self.0.end())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<usize, E> {
        let allowed = usize::try_from(value).ok().filter(|value| self.0.contains(value));
        allowed.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(value), &self))
    }
}

/// The `min_length` and `max_length` keys. Add it to settings with `#[serde(flatten)]`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lengths {
    min_length: Bounded<1, MAX_LETTERS>,
    max_length: Bounded<1, MAX_LETTERS>,
}

impl Lengths {
    /// From `min` to `max` letters.
    pub fn new(min: usize, max: usize) -> Self {
        Self { min_length: Bounded::new(min), max_length: Bounded::new(max) }
    }

    /// For [`Level::adapt`](super::Level::adapt): lets an own list through whole.
    pub fn adapt(&mut self, words: &Words) {
        if words.is_own_list() {
            *self = Self::new(1, MAX_LETTERS);
        }
        self.make_room();
    }

    /// For [`Level::adapt`](super::Level::adapt): when one end is set past the other's default,
    /// the default moves to meet it.
    pub fn make_room(&mut self) {
        if self.min_length > self.max_length {
            std::mem::swap(&mut self.min_length, &mut self.max_length);
        }
    }

    /// Refuses a minimum above the maximum.
    pub fn validate(self) -> Result<(), SettingsError> {
        SettingsError::unless_ordered(
            ("min_length", self.min_length.get()),
            ("max_length", self.max_length.get()),
        )
    }

    /// The lengths allowed.
    pub fn range(self) -> RangeInclusive<usize> {
        self.min_length.get()..=self.max_length.get()
    }

    /// Refuses a word of another length.
    pub fn admit(self, word: &str) -> Result<(), Unfit> {
        if self.range().contains(&letters::length(word)) {
            Ok(())
        } else {
            Err(Unfit::new(format!("not {self}")))
        }
    }

    /// `word of 4 to 7 letters`, or just `word` when any length will do.
    pub(crate) fn noun(self) -> String {
        if self.range() == (1..=MAX_LETTERS) { "word".into() } else { format!("word of {self}") }
    }
}

impl std::fmt::Display for Lengths {
    /// `4 to 7 letters`, or `4 letters`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.min_length != self.max_length {
            write!(f, "{} to ", self.min_length.get())?;
        }
        f.write_str(&count(self.max_length.get(), "letter"))
    }
}

/// Settings that cannot work together.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{problem}")]
pub struct SettingsError {
    /// The keys at fault. The report points at the first one that the file sets.
    pub keys: Vec<&'static str>,
    /// What is wrong.
    pub problem: String,
    /// What to do about it.
    pub fix: String,
}

impl SettingsError {
    /// A mistake in `keys`.
    pub fn new(keys: &[&'static str], problem: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { keys: keys.into(), problem: problem.into(), fix: fix.into() }
    }

    /// Refuses unless the first key's value is at most the second's.
    pub fn unless_ordered(
        (low_key, low): (&'static str, usize),
        (high_key, high): (&'static str, usize),
    ) -> Result<(), Self> {
        if low <= high {
            return Ok(());
        }
        Err(Self::new(
            &[low_key, high_key],
            format!("`{low_key}` ({low}) is above `{high_key}` ({high})"),
            format!("lower `{low_key}` or raise `{high_key}`"),
        ))
    }
}
