//! Playing a daily, and what is shared of it.

use super::host::Host;
use super::results;
use crate::clock::today;
use crate::commands::Error;
use crate::commands::daily::Daily;
use crate::game::Course;
use crate::game::daily::EDITION;
use crate::game::policy::Mode;
use crate::game::record::Tally;
use crate::game::score::drawn;
use crate::pack::{Pack, Variant};
use crate::phrase::count;
use crate::scores::FinishedDaily;
use crate::view::{Line, Tone};

impl Host<'_> {
    /// Plays a daily, or continues it, since starting afresh would dodge a failure. It says
    /// whether there was a game, as there is not if the player only looked at a past result.
    pub fn daily(&mut self, Daily { date, recipe, seed, is_own }: Daily) -> Result<bool, Error> {
        let pack = self.context.load(&recipe)?.playable()?;
        let own = is_own.then(|| Variant::campaign(&pack.stages).fingerprint);
        let mode = Mode::Daily { date, is_today: date == today(), own };
        let finished = self.peek(|scores| scores.finished_daily(&self.player, &mode)).flatten();
        if let Some(finished) = finished
            && !self.wants_replay(&mode, &pack, finished)?
        {
            return Ok(false);
        }
        match self.saved_in(&mode) {
            Some(saved) => self.resume(saved)?,
            None => self.start(&recipe, &pack, mode, Some(seed))?,
        }
        Ok(true)
    }

    /// Shows a finished daily's result again, and offers a replay if there is a person to ask.
    fn wants_replay(
        &mut self,
        mode: &Mode,
        pack: &Pack,
        finished: FinishedDaily,
    ) -> Result<bool, Error> {
        let course = Course { stages: &pack.stages, tallies: finished.tallies };
        let mut lines = vec![Tone::Accent.line("You have finished this daily already."), Line::Gap];
        // One that an earlier version dealt had other levels.
        if course.tallies.iter().all(|tally| course.stage(&tally.level).is_some()) {
            lines.extend(results::summary(&course, self.ui.width()));
            lines.extend(self.to_share(mode, &course, finished.is_replay));
        } else {
            lines.push(Tone::Plain.line(format!("You scored {}.", count(finished.total, "point"))));
        }
        lines.push(Line::Gap);
        self.ui.page(&lines);
        let choices = ["Done".into(), "Play it again, for no high score".into()];
        Ok(!self.ui.is_attended() || self.ui.choose("What next?", &choices)? == Some(1))
    }

    /// A daily's result, with no spoilers, to paste to friends.
    pub fn to_share(&self, mode: &Mode, course: &Course, is_replay: bool) -> Vec<Line> {
        let Mode::Daily { date, own, .. } = mode else { return Vec::new() };
        let own = if own.is_some() { " (own levels or words)" } else { "" };
        let replay = if is_replay { " (replay)" } else { "" };
        let marks =
            Vec::from_iter(course.stages.iter().map(|stage| mark(course.tallies_at(stage).last())));
        let (passed, levels) = (course.levels_passed(), course.stages.len());
        let streak = self.peek(|scores| scores.streak(&self.player, today())).unwrap_or_default();
        vec![
            Tone::Quiet.line("Paste this to a friend:"),
            Tone::Plain.line(format!("wordgame daily {date}{own}{replay}")),
            Tone::Plain.line(format!("{}  {passed}/{levels} · edition {EDITION}", marks.join(" "))),
            Tone::Plain.line(format!("{}, streak {streak}", count(course.score(), "point"))),
        ]
    }
}

/// What the last attempt at a level is shared as.
fn mark(tally: Option<&Tally>) -> String {
    match tally {
        None => "·".into(),
        Some(Tally { passed: false, .. }) => "✗".into(),
        Some(Tally { stars: 0, .. }) => "✓".into(),
        Some(Tally { stars, .. }) => drawn(*stars),
    }
}
