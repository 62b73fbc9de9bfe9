//! A player's dailies: their results, and streaks of them.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::resume::tallies;
use super::settle::has_replay;
use super::{Cause, Scores, ScoresError, all};
use crate::game::policy::Mode;
use crate::game::record::Tally;
use crate::player::PlayerName;

/// A daily that was played to its end.
#[derive(Clone, Debug)]
pub struct FinishedDaily {
    /// Its attempts, oldest first.
    pub tallies: Vec<Tally>,
    pub total: u32,
    /// Whether the player had met any of its puzzles before.
    pub is_replay: bool,
}

/// How a date's daily went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub stars: u32,
    /// Whether any of its levels was passed.
    pub has_pass: bool,
    pub is_finished: bool,
    /// Whether it was on other levels or words than everyone's.
    pub is_own: bool,
}

/// The days on which a player began that day's daily, and finished it.
pub struct Streaks(BTreeSet<Date>);

impl Streaks {
    pub fn read(db: &Connection, player: &PlayerName) -> Result<Self, Cause> {
        const DAYS: &str = "SELECT daily FROM games
            WHERE player_id = (SELECT id FROM players WHERE key = ?)
                AND daily IS NOT NULL AND on_the_day AND status IN ('won', 'lost')";
        Ok(Self(all(db, DAYS, [player.key()], |row| date(row, 0))?.into_iter().collect()))
    }

    /// The streak as it stands. Today's daily is still open, so its absence breaks nothing.
    pub fn current(&self, today: Date) -> u32 {
        let yesterday = || today.yesterday().map_or(0, |day| self.ending(day));
        if self.0.contains(&today) { self.ending(today) } else { yesterday() }
    }

    /// The longest that there has been.
    pub fn best(&self) -> u32 {
        let goes_on = |day: &Date| day.tomorrow().is_ok_and(|next| self.0.contains(&next));
        let last_days = self.0.iter().filter(|day| !goes_on(day));
        last_days.map(|day| self.ending(*day)).max().unwrap_or(0)
    }

    fn ending(&self, last: Date) -> u32 {
        let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
        days.take_while(|day| self.0.contains(day)).count() as u32
    }
}

impl Scores {
    /// For how many days running `player` has finished the daily that they began on its day.
    pub fn streak(&self, player: &PlayerName, today: Date) -> Result<u32, ScoresError> {
        Ok(self.read(|db| Streaks::read(db, player))?.current(today))
    }

    /// The first finished play of the daily that `mode` is; nothing for any other mode.
    pub fn finished_daily(
        &self,
        player: &PlayerName,
        mode: &Mode,
    ) -> Result<Option<FinishedDaily>, ScoresError> {
        const FIRST: &str = "SELECT id, score FROM games
            WHERE player_id = (SELECT id FROM players WHERE key = ?)
                AND daily = ? AND own IS ? AND status IN ('won', 'lost')
            ORDER BY ranked DESC, id LIMIT 1";
        let Mode::Daily { date, own, .. } = mode else { return Ok(None) };
        let daily = params![player.key(), date.to_string(), own.map(|own| own.to_string())];
        self.read(|db| {
            let first = db.query_row(FIRST, daily, |row| row.try_into()).optional()?;
            let Some((game_id, total)) = first else { return Ok(None) };
            let is_replay = has_replay(db, game_id)?;
            Ok(Some(FinishedDaily { tallies: tallies(db, game_id)?, total, is_replay }))
        })
    }

    /// The dailies that `player` has begun, from `since` on. Of several plays of one date it
    /// takes a finished one, everyone's before an own one, and the first before a replay.
    pub fn daily_results(
        &self,
        player: &PlayerName,
        since: Date,
    ) -> Result<BTreeMap<Date, DailyResult>, ScoresError> {
        const WORST_FIRST: &str = "SELECT daily,
                (SELECT coalesce(sum(stars), 0) FROM attempts WHERE game_id = games.id),
                status IN ('won', 'lost') AS is_finished, own IS NOT NULL AS is_own,
                EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id AND passed)
            FROM games WHERE player_id = (SELECT id FROM players WHERE key = ?) AND daily >= ?
            ORDER BY is_finished, is_own DESC, ranked, id DESC";
        let result = |row: &Row| {
            let (stars, is_finished, is_own) = (row.get(1)?, row.get(2)?, row.get(3)?);
            Ok((date(row, 0)?, DailyResult { stars, has_pass: row.get(4)?, is_finished, is_own }))
        };
        let plays = self.read(|db| all(db, WORST_FIRST, [player.key(), since.to_string()], result));
        Ok(plays?.into_iter().collect())
    }
}

/// The date in a column of text.
fn date(row: &Row, column: usize) -> rusqlite::Result<Date> {
    let parsed = row.get_ref(column)?.as_str()?.parse::<Date>();
    parsed.map_err(|_| rusqlite::Error::InvalidColumnType(column, "daily".into(), Type::Text))
}
