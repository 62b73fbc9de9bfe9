//! The settings that every kind of level has.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::level::Bounded;

/// What the game allows at a level, whatever its kind.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub attempts: Bounded<1, 10>,
    /// Hints in each attempt.
    pub hints: Bounded<0, 10>,
    /// The time for each attempt, if it is limited.
    pub seconds: Option<Bounded<1, 3600>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { attempts: Bounded::new(2), hints: Bounded::new(2), seconds: None }
    }
}

impl Limits {
    /// The time for each attempt, if it is limited.
    pub fn time(&self) -> Option<Duration> {
        self.seconds.map(|seconds| Duration::from_secs(seconds.get() as u64))
    }
}
