//! Seeds, and the generator that every deal draws from.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// The random generator handed to levels. Its stream is the same on every platform.
pub type Rng = rand::rngs::ChaCha8Rng;

/// The number that decides every puzzle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A fresh seed, short enough to read out to a friend.
    pub fn random() -> Self {
        Self(rand::rng().random_range(1..1_000_000_000))
    }

    /// The seed that comes `steps` after this one.
    pub fn after(self, steps: u64) -> Self {
        Self(self.0.wrapping_add(steps))
    }

    /// The generator for one attempt at one level, independent of every other attempt's.
    pub fn rng(self, level_id: &str, attempt: u32) -> Rng {
        Rng::seed_from_u64(xxh3_64(format!("{self}/{level_id}/{attempt}").as_bytes()))
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A generator that is always the same, for proving that something can be dealt.
pub fn fixed() -> Rng {
    Rng::seed_from_u64(0)
}
