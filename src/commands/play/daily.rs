//! `wordgame play --daily`: the game that everyone gets on a date.

use jiff::civil::Date;

use super::host::Host;
use crate::commands::Error;
use crate::commands::context::today;
use crate::game::Course;
use crate::game::policy::Mode;
use crate::pack::{BuiltIn, Sources, Variant};
use crate::phrase::count;
use crate::rng::Seed;
use crate::view::{Line, Tone};

impl Host<'_> {
    /// Plays a date's game, or continues it: starting afresh would dodge a failure.
    pub fn daily(&mut self, date: Date) -> Result<(), Error> {
        // A levels.toml lying nearby must not make this player's daily differ from everyone's.
        let levels = self.context.named_levels()?;
        let is_own = levels.is_some() || self.context.sources() != Sources::default();
        let recipe = self.context.recipe_of(levels.unwrap_or(BuiltIn::Standard.into()));
        let pack = self.context.load(&recipe)?.playable()?;
        let own = is_own.then(|| Variant::campaign(&pack.stages).fingerprint);
        let mode = Mode::Daily { date, is_today: date == today(), own };
        if let Some(saved) = self.saved_in(&mode) {
            return self.resume(saved);
        }
        let digits = [(date.year(), 10_000), (date.month().into(), 100), (date.day().into(), 1)];
        let seed = digits.iter().map(|(part, scale)| u64::from(part.unsigned_abs()) * scale).sum();
        self.start(&recipe, &pack, mode, Some(Seed(seed)))
    }

    /// A daily's result, with no spoilers, to paste to friends.
    pub fn to_share(&self, mode: &Mode, course: &Course, is_replay: bool) -> Vec<Line> {
        let Mode::Daily { date, own, .. } = mode else { return Vec::new() };
        let marks = course.stages.iter().map(|stage| {
            let marks: String = course
                .tallies_at(stage)
                .map(|tally| if tally.passed { '✓' } else { '✗' })
                .collect();
            if marks.is_empty() { "·".into() } else { marks }
        });
        let own = if own.is_some() { " (own levels or words)" } else { "" };
        let replay = if is_replay { " (replay)" } else { "" };
        let streak = self.peek(|scores| scores.streak(&self.player, today())).unwrap_or_default();
        let (passed, levels) = (course.levels_passed(), course.stages.len());
        vec![
            Line::Gap,
            Tone::Quiet.line("Paste this to a friend:"),
            Tone::Plain.line(format!("wordgame daily {date}{own}{replay}")),
            Tone::Plain.line(format!("{}  {passed}/{levels}", marks.collect::<Vec<_>>().join(" "))),
            Tone::Plain.line(format!("{}, streak {streak}", count(course.score(), "point"))),
        ]
    }
}
