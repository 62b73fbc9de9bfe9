//! Past attempts, newest first, a page at a time.

use std::time::Duration;

use jiff::Timestamp;

use super::{Filter, Scores, ScoresError, all, duration, seed, time};
use crate::rng::Seed;

/// How many attempts are read under one lock. Between pages the file is free, so a report that
/// waits on a slow reader holds up no game.
const PAGE: usize = 1000;

/// A recorded attempt.
pub struct PastAttempt {
    id: i64,
    pub player: String,
    pub level: String,
    pub number: u32,
    pub passed: bool,
    pub score: u32,
    pub stars: u8,
    /// Whether it could set a high score.
    pub ranked: bool,
    pub hints: u32,
    pub time: Duration,
    pub at: Timestamp,
    pub seed: Seed,
    pub puzzle: String,
    /// The lines that counted.
    pub typed: String,
}

impl Scores {
    /// The attempts that `filter` covers, newest first, up to `limit`.
    pub fn history<'a>(
        &'a self,
        filter: &Filter,
        limit: usize,
    ) -> impl Iterator<Item = Result<PastAttempt, ScoresError>> + use<'a> {
        let by_player = match &filter.player {
            Some(player) => format!("attempts.player_id = {}", player.id),
            None => "true".into(),
        };
        let sql = format!(
            "SELECT attempts.id, name, level, number, passed, attempts.score, attempts.ranked,
                hints, millis, attempts.at, seed, puzzle, typed, stars
            FROM attempts
            JOIN players ON players.id = attempts.player_id
            JOIN variants ON variants.id = attempts.variant_id
            JOIN games ON games.id = game_id
            WHERE {by_player} AND {} AND attempts.at >= ? AND (attempts.at, attempts.id) < (?, ?)
            ORDER BY attempts.at DESC, attempts.id DESC LIMIT {}",
            filter.variant_condition(),
            limit.min(PAGE),
        );
        let since = filter.since_millis();
        let mut before = Some((i64::MAX, i64::MAX));
        let pages = std::iter::from_fn(move || {
            let (at, id) = before.take()?;
            let page = match self.read(|db| all(db, &sql, [since, at, id], past_attempt)) {
                Ok(page) => page,
                Err(error) => return Some(vec![Err(error)]),
            };
            before = page
                .last()
                .filter(|_| page.len() == PAGE)
                .map(|last| (last.at.as_millisecond(), last.id));
            Some(page.into_iter().map(Ok).collect())
        });
        pages.flatten().take(limit)
    }
}

fn past_attempt(row: &rusqlite::Row) -> rusqlite::Result<PastAttempt> {
    Ok(PastAttempt {
        id: row.get(0)?,
        player: row.get(1)?,
        level: row.get(2)?,
        number: row.get(3)?,
        passed: row.get(4)?,
        score: row.get(5)?,
        ranked: row.get(6)?,
        hints: row.get(7)?,
        time: duration(row, 8)?,
        at: time(row, 9)?,
        seed: seed(row, 10)?,
        puzzle: row.get(11)?,
        typed: row.get(12)?,
        stars: row.get(13)?,
    })
}
