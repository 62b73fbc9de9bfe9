//! The game: a pure function of the levels, a seed and what was typed. It names no kind.

mod attempt;
mod course;
mod deal;
pub mod engine;
mod journal;
pub mod policy;
pub mod record;
pub mod score;
mod screen;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use self::attempt::{Attempt, Reply};
pub use self::engine::{Engine, Event, Moment};
pub use self::screen::View;
use crate::level::Unfit;
use crate::pack::Stage;
use crate::rng::Seed;
use crate::view::{Frame, Line, Status};

/// A finished attempt, as far as the game's course depends on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The level's id.
    pub level: String,
    pub passed: bool,
    pub score: u32,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// At this attempt, counted from 1, of the stage with this index.
    Playing {
        stage: usize,
        attempt: u32,
    },
    Won,
    Lost,
}

/// A climb through some stages.
pub struct Game<'a> {
    pub stages: &'a [Stage],
    pub seed: Seed,
    /// The attempts so far, oldest first.
    pub marks: Vec<Mark>,
    pub standing: Standing,
}

impl<'a> Game<'a> {
    /// A game at its first attempt.
    pub fn new(stages: &'a [Stage], seed: Seed) -> Self {
        Self::resume(stages, seed, Vec::new(), None)
    }

    /// A game with `marks` behind it, at the level id and attempt `reached` if the stages still
    /// have that level, and else at the first level not yet passed.
    pub fn resume(
        stages: &'a [Stage],
        seed: Seed,
        marks: Vec<Mark>,
        reached: Option<(&str, u32)>,
    ) -> Self {
        let reached = reached.and_then(|(level, attempt)| {
            Some(Standing::Playing {
                stage: stages.iter().position(|stage| stage.id() == level)?,
                attempt,
            })
        });
        let mut game = Self { stages, seed, marks, standing: Standing::Won };
        game.standing = reached.unwrap_or_else(|| game.next_level());
        game
    }

    /// The stage and the number of the attempt that is due, unless the game is over.
    pub fn due(&self) -> Option<(&'a Stage, u32)> {
        let Standing::Playing { stage, attempt } = self.standing else { return None };
        Some((&self.stages[stage], attempt))
    }

    /// Deals the attempt that is due, unless the game is over.
    pub fn deal(&self) -> Result<Option<Attempt<'a>>, Unfit> {
        self.due().map(|(stage, number)| Attempt::new(stage, self.seed, number, false)).transpose()
    }

    /// Takes the result of the attempt that was due, and moves on.
    pub fn settle(&mut self, attempt: &Attempt) {
        let outcome = attempt.round.outcome();
        let (passed, score) = (outcome.passed(), attempt.score(&outcome));
        self.marks.push(Mark { level: attempt.stage.id().into(), passed, score });
        self.standing = match self.standing {
            _ if passed => self.next_level(),
            Standing::Playing { stage, attempt: number }
                if (number as usize) < attempt.stage.limits.attempts.get() =>
            {
                Standing::Playing { stage, attempt: number + 1 }
            }
            _ => Standing::Lost,
        };
    }

    /// The total so far.
    pub fn score(&self) -> u32 {
        self.marks.iter().fold(0, |total, mark| total.saturating_add(mark.score))
    }

    /// The attempts made at one stage.
    pub fn marks_at(&self, stage: &'a Stage) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.level == stage.id())
    }

    /// A stage's position in the game, counted from 1.
    pub fn position(&self, stage: &Stage) -> usize {
        self.stages.iter().take_while(|other| other.id() != stage.id()).count() + 1
    }

    /// The screen for `attempt`, `elapsed` after its deal, showing `feedback`.
    pub fn frame(&self, attempt: &Attempt, feedback: Vec<Line>, elapsed: Duration) -> Frame {
        let Stage { name, limits, .. } = attempt.stage;
        let status = Status {
            attempt: Some((attempt.number, limits.attempts.get())).filter(|(_, of)| *of > 1),
            hints: (limits.hints.get() > 0).then(|| attempt.hints_left()),
            score: Some(self.score()),
            unsaved: None,
        };
        Frame {
            title: format!(
                "Level {} of {}: {name}",
                self.position(attempt.stage),
                self.stages.len()
            ),
            status,
            clock: limits.time().map(|limit| limit.saturating_sub(elapsed)),
            task: attempt.stage.task(),
            board: attempt.round.board(),
            hints: attempt.hints.clone(),
            feedback,
            commands: attempt.commands(),
            prompt: attempt.round.prompt(),
            ..Frame::default()
        }
    }

    fn next_level(&self) -> Standing {
        let passed: std::collections::HashSet<&str> =
            self.marks.iter().filter(|mark| mark.passed).map(|mark| &*mark.level).collect();
        let next = self.stages.iter().position(|stage| !passed.contains(stage.id()));
        next.map_or(Standing::Won, |stage| Standing::Playing { stage, attempt: 1 })
    }
}
