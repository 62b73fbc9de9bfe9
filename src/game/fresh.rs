//! Choosing a seed whose puzzles a player has not met lately.
//!
//! The puzzles themselves are left alone, so the seed that a game shows still deals that game.

use crate::fingerprint::Fingerprint;
use crate::pack::Stage;
use crate::rng::Seed;

/// How many of a player's latest puzzles are avoided at each level.
pub const REMEMBERED: usize = 60;
/// How many attempts at each level are looked at.
const ATTEMPTS_CHECKED: usize = 3;
/// The most seeds that are tried in all.
const MOST_SEEDS: usize = 2000;

/// A level, and the puzzles to avoid at it.
struct Met<'a> {
    stage: &'a Stage,
    /// Newest first.
    puzzles: Vec<Fingerprint>,
    /// How many seeds running have dealt one of them.
    repeats: usize,
    /// How many seeds it has refused for a retry.
    retry_refusals: usize,
}

/// A seed that deals none of the `recent` puzzles, which are given for each stage, newest first.
/// At a level with no others, it avoids as many of the newest as it can.
pub fn fresh_seed(
    stages: &[Stage],
    recent: Vec<Vec<Fingerprint>>,
    mut random: impl FnMut() -> Seed,
) -> Seed {
    let mut levels: Vec<Met> = stages.iter().zip(recent).map(Met::new).collect();
    for seed in std::iter::repeat_with(&mut random).take(MOST_SEEDS) {
        let Some(index) = levels.iter_mut().position(|level| level.refuses(seed)) else {
            return seed;
        };
        // The level that is hardest to please is asked first, which spares the others' deals.
        levels.swap(0, index);
    }
    random()
}

impl<'a> Met<'a> {
    fn new((stage, mut puzzles): (&'a Stage, Vec<Fingerprint>)) -> Self {
        let mut distinct = std::collections::HashSet::new();
        puzzles.retain(|puzzle| distinct.insert(*puzzle));
        Self { stage, puzzles, repeats: 0, retry_refusals: 0 }
    }

    /// Whether `seed` deals a puzzle to avoid.
    fn refuses(&mut self, seed: Seed) -> bool {
        if self.puzzles.is_empty() {
            return false;
        }
        let attempts = ATTEMPTS_CHECKED.min(self.stage.limits.attempts.get());
        let is_met = |identity: String| self.puzzles.contains(&Fingerprint::of([identity]));
        let first_met = self.stage.identities(seed).take(attempts).position(is_met);
        self.repeats = if first_met == Some(0) { self.repeats + 1 } else { 0 };
        // After so many there can hardly be another puzzle, so the older half are let back in.
        if self.repeats > 1 && self.repeats > self.stage.redeals() * (self.puzzles.len() + 1) / 4 {
            self.puzzles.truncate(self.puzzles.len() / 2);
            self.repeats = 0;
        }
        match first_met {
            None => false,
            Some(0) => true,
            Some(_) => {
                self.retry_refusals += 1;
                self.retry_refusals <= self.stage.redeals()
            }
        }
    }
}
