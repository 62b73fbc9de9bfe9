//! The way through a game's levels: which attempt is due, and when the game is won or lost.

use std::collections::HashSet;

use super::record::{Place, Standing, Tally};
use crate::pack::{OnFail, Stage};

/// The attempts at each level so far.
pub struct Course<'a> {
    pub stages: &'a [Stage],
    /// Oldest first.
    pub tallies: Vec<Tally>,
}

impl<'a> Course<'a> {
    /// The first attempt at the first level that has had none; failing that, the game's end.
    pub fn next_level(&self) -> Standing {
        let tried: HashSet<&str> = self.tallies.iter().map(|tally| &*tally.level).collect();
        match self.stages.iter().find(|stage| !tried.contains(stage.id())) {
            Some(stage) => Standing::Playing(Place { level: stage.id().into(), attempt: 1 }),
            None if self.levels_passed() == self.stages.len() => Standing::Won,
            None => Standing::Lost,
        }
    }

    /// Takes the result of attempt `number` at `stage`, and says where it leaves the game.
    pub fn advance(&mut self, stage: &Stage, number: u32, tally: Tally) -> Standing {
        let passed = tally.passed;
        self.tallies.push(tally);
        match stage.limits.on_fail {
            _ if passed => self.next_level(),
            _ if (number as usize) < stage.limits.attempts.get() => {
                Standing::Playing(Place { level: stage.id().into(), attempt: number + 1 })
            }
            OnFail::Stop => Standing::Lost,
            OnFail::Continue => self.next_level(),
        }
    }

    /// How many of the levels have been passed.
    pub fn levels_passed(&self) -> usize {
        let is_passed = |stage: &&Stage| self.tallies_at(stage).any(|tally| tally.passed);
        self.stages.iter().filter(is_passed).count()
    }

    /// The total so far.
    pub fn score(&self) -> u32 {
        self.tallies.iter().fold(0, |total, tally| total.saturating_add(tally.score))
    }

    /// The stage with this id.
    pub fn stage(&self, id: &str) -> Option<&'a Stage> {
        self.stages.iter().find(|stage| stage.id() == id)
    }

    /// A stage's position in the game, counted from 1.
    pub fn position(&self, stage: &Stage) -> usize {
        self.stages.iter().take_while(|other| other.id() != stage.id()).count() + 1
    }

    /// The attempts made at one stage.
    pub fn tallies_at(&self, stage: &Stage) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(|tally| tally.level == stage.id())
    }
}
