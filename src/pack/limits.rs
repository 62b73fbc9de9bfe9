//! The settings that every kind of level has.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::level::Bounded;
use crate::words::Strictness;

/// What the game allows at a level, whatever its kind. Each field is a key in a levels file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub attempts: Bounded<1, 10>,
    /// Hints in each attempt.
    pub hints: Bounded<0, 10>,
    /// The time for each attempt, if it is limited.
    pub seconds: Option<Bounded<1, 3600>>,
    pub on_fail: OnFail,
    #[serde(flatten)]
    pub strictness: Strictness,
}

/// What follows when every attempt at a level has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OnFail {
    /// The game is over.
    Stop,
    /// The game goes on, but can no longer be won.
    Continue,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            attempts: Bounded::new(2),
            hints: Bounded::new(2),
            seconds: None,
            on_fail: OnFail::Stop,
            strictness: Strictness::default(),
        }
    }
}

impl Limits {
    /// The time for each attempt, if it is limited.
    pub fn time(&self) -> Option<Duration> {
        self.seconds.map(|seconds| Duration::from_secs(seconds.get() as u64))
    }
}
