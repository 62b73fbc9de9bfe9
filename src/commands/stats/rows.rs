//! The columns of each report as JSON and CSV. Scripts rely on these names.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::Value;

use crate::clock::ZONE;
use crate::commands::export::Row;
use crate::scores::{DuelRecord, Overview, PastAttempt, ToLearn, TopTable};

/// One player's totals at one level, beside their overall ones.
pub struct Totals([Value; 12]);

impl Row<12> for Totals {
    const COLUMNS: [&'static str; 12] = [
        "player",
        "games",
        "wins",
        "best_score",
        "streak",
        "level",
        "attempts",
        "passed",
        "level_best",
        "average_seconds",
        "stars",
        "best_streak",
    ];

    fn values(self) -> [Value; 12] {
        self.0
    }
}

pub fn totals(overview: Overview) -> Vec<Totals> {
    let rows = overview.players.iter().flat_map(|player| {
        player.levels.iter().map(move |level| {
            Totals([
                player.name.as_str().into(),
                player.games.into(),
                player.wins.into(),
                player.best.into(),
                player.streak.into(),
                level.level.as_str().into(),
                level.attempts.into(),
                level.passed.into(),
                level.best.into(),
                seconds(level.average_time),
                level.stars.into(),
                player.best_streak.into(),
            ])
        })
    });
    rows.collect()
}

/// One player's best in one table.
pub struct Top([Value; 7]);

impl Row<7> for Top {
    const COLUMNS: [&'static str; 7] =
        ["player", "level", "score", "at", "settings", "table", "current"];

    fn values(self) -> [Value; 7] {
        self.0
    }
}

pub fn top(tables: Vec<TopTable>) -> Vec<Top> {
    let rows = tables.iter().flat_map(|table| {
        table.scores.iter().map(move |best| {
            Top([
                best.player.as_str().into(),
                table.level.as_str().into(),
                best.score.into(),
                rfc_3339(best.at),
                table.settings.as_str().into(),
                table.fingerprint.as_str().into(),
                table.is_current.into(),
            ])
        })
    });
    rows.collect()
}

impl Row<13> for PastAttempt {
    const COLUMNS: [&'static str; 13] = [
        "player", "level", "attempt", "outcome", "score", "at", "hints", "seconds", "ranked",
        "seed", "puzzle", "typed", "stars",
    ];

    fn values(self) -> [Value; 13] {
        [
            self.player.into(),
            self.level.into(),
            self.number.into(),
            if self.passed { "passed" } else { "failed" }.into(),
            self.score.into(),
            rfc_3339(self.at),
            self.hints.into(),
            seconds(self.time),
            self.ranked.into(),
            self.seed.0.into(),
            self.puzzle.into(),
            self.typed.into(),
            self.stars.into(),
        ]
    }
}

impl Row<7> for ToLearn {
    const COLUMNS: [&'static str; 7] = ["player", "word", "times", "level", "clue", "at", "due"];

    fn values(self) -> [Value; 7] {
        [
            self.player.as_str().into(),
            self.word.into(),
            self.times.into(),
            self.levels.join(",").into(),
            self.clue.into(),
            rfc_3339(self.at),
            self.due.to_string().into(),
        ]
    }
}

impl Row<4> for DuelRecord {
    const COLUMNS: [&'static str; 4] = ["player", "opponent", "wins", "losses"];

    fn values(self) -> [Value; 4] {
        [self.player.into(), self.opponent.into(), self.wins.into(), self.losses.into()]
    }
}

/// Local time to the second, with its offset.
fn rfc_3339(at: Timestamp) -> Value {
    format!("{:.0}", at.display_with_offset(ZONE.to_offset(at))).into()
}

/// Seconds, to a tenth.
fn seconds(time: Duration) -> Value {
    ((time.as_secs_f64() * 10.0).round() / 10.0).into()
}
