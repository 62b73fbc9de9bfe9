//! Choosing a seed whose puzzles a player has not met lately.
//!
//! The puzzles themselves are left alone, so the seed that a game shows still deals that game.

use crate::fingerprint::Fingerprint;
use crate::pack::Stage;
use crate::rng::Seed;

/// How many of a player's latest puzzles are avoided at each level.
pub const REMEMBERED: usize = 60;
/// How many attempts at each level are looked at.
const ATTEMPTS_CHECKED: u32 = 3;
/// How many seeds with new first attempts are tried for one whose retries are new as well.
const RETRY_SEEDS: usize = 30;
/// The most seeds that are tried in all.
const MOST_SEEDS: usize = 2000;

/// A level, and the puzzles to avoid at it.
struct Met<'a> {
    stage: &'a Stage,
    /// Newest first.
    puzzles: Vec<Fingerprint>,
    /// How many seeds running have dealt one of them.
    repeats: usize,
}

/// A seed that deals none of the `recent` puzzles, which are given for each stage, newest first.
/// At a level with no others, it avoids as many of the newest as it can.
pub fn fresh_seed(
    stages: &[Stage],
    recent: Vec<Vec<Fingerprint>>,
    mut random: impl FnMut() -> Seed,
) -> Seed {
    let mut levels: Vec<Met> = stages.iter().zip(recent).map(Met::new).collect();
    let mut best = random();
    let seeds = std::iter::repeat_with(random).take(MOST_SEEDS);
    let mut retry_seeds = 0..RETRY_SEEDS;
    for seed in seeds {
        if let Some(index) = levels.iter_mut().position(|level| level.refuses(seed)) {
            // The level that is hardest to please is asked first, which spares the others' deals.
            levels.swap(0, index);
            continue;
        }
        best = seed;
        if retry_seeds.next().is_none() || !levels.iter().any(|level| level.repeats_on_retry(seed))
        {
            break;
        }
    }
    best
}

impl<'a> Met<'a> {
    fn new((stage, mut puzzles): (&'a Stage, Vec<Fingerprint>)) -> Self {
        let mut distinct = std::collections::HashSet::new();
        puzzles.retain(|puzzle| distinct.insert(*puzzle));
        Self { stage, puzzles, repeats: 0 }
    }

    /// Whether the first attempt is one to avoid. When so many have been that there can hardly be
    /// another puzzle, the older half are let back in.
    fn refuses(&mut self, seed: Seed) -> bool {
        if !self.has(seed, 1) {
            self.repeats = 0;
            return false;
        }
        self.repeats += 1;
        if self.repeats > 10 * (self.puzzles.len() + 1) {
            self.puzzles.truncate(self.puzzles.len() / 2);
            self.repeats = 0;
        }
        true
    }

    fn repeats_on_retry(&self, seed: Seed) -> bool {
        let attempts = ATTEMPTS_CHECKED.min(self.stage.limits.attempts.get() as u32);
        (2..=attempts).any(|attempt| self.has(seed, attempt))
    }

    fn has(&self, seed: Seed, attempt: u32) -> bool {
        !self.puzzles.is_empty()
            && self
                .stage
                .identity(seed, attempt)
                .is_some_and(|puzzle| self.puzzles.contains(&puzzle))
    }
}
