//! Totals for each player and level.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::civil::Date;
use rusqlite::Connection;

use super::dailies::Streaks;
use super::players::Player;
use super::{Cause, Filter, Scores, ScoresError, all};
use crate::player::PlayerName;

/// How many of a player's latest scores are fetched.
const RECENT_GAMES: i64 = 40;

/// The totals that a filter covers.
pub struct Overview {
    /// Those who have finished an attempt, by name.
    pub players: Vec<PlayerTotals>,
    /// All their attempts together.
    pub levels: Vec<LevelTotals>,
}

/// One player's totals. Practice counts among the levels, but not as games.
pub struct PlayerTotals {
    pub name: PlayerName,
    pub games: u32,
    pub wins: u32,
    /// The best total in the campaign that they played last.
    pub best: Option<u32>,
    pub streak: u32,
    pub best_streak: u32,
    /// The scores of their latest finished games, oldest first.
    pub recent: Vec<u32>,
    pub levels: Vec<LevelTotals>,
}

/// The totals at one level.
#[derive(Clone)]
pub struct LevelTotals {
    pub level: String,
    pub attempts: u32,
    pub passed: u32,
    pub stars: u32,
    /// The high score with the settings and words played last.
    pub best: Option<u32>,
    pub average_time: Duration,
}

/// The sums over some attempts, or games, of one variant.
#[derive(Clone, Copy, Default)]
struct Sums {
    count: u32,
    passed: u32,
    best: u32,
    millis: i64,
    latest: i64,
    stars: u32,
}

impl Sums {
    /// Reads a variant's id and its sums.
    fn read(row: &rusqlite::Row) -> rusqlite::Result<(Option<i64>, Self)> {
        let (id, count, passed, best, latest, millis, stars) = row.try_into()?;
        Ok((id, Self { count, passed, best, latest, millis, stars }))
    }

    /// Adds sums of the same variant.
    fn merge(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            passed: self.passed + other.passed,
            stars: self.stars + other.stars,
            best: self.best.max(other.best),
            millis: self.millis.saturating_add(other.millis),
            latest: self.latest.max(other.latest),
        }
    }

    /// Adds sums of another variant, whose scores cannot be compared: the best that stays is
    /// from the later of those that have one.
    fn merge_unlike(self, other: Self) -> Self {
        let kept = std::cmp::max_by_key(self, other, |sums| (sums.best > 0, sums.latest));
        Self { best: kept.best, latest: kept.latest, ..self.merge(other) }
    }

    fn best(self) -> Option<u32> {
        (self.best > 0).then_some(self.best)
    }
}

impl Scores {
    /// The totals that `filter` covers, with streaks as they stand `today`.
    pub fn overview(&self, filter: &Filter, today: Date) -> Result<Overview, ScoresError> {
        let (mut players, mut everyone) = (Vec::new(), BTreeMap::<i64, Sums>::new());
        // Each read takes its own lock, so that games can write in between.
        for player in filter.players() {
            let by_variant = self.read(|db| attempt_sums(db, filter, player))?;
            for (id, sums) in &by_variant {
                everyone
                    .entry(*id)
                    .and_modify(|total| *total = total.merge(*sums))
                    .or_insert(*sums);
            }
            let levels = level_totals(filter, &by_variant);
            if !levels.is_empty() {
                players.push(self.read(|db| player_totals(db, filter, player, levels, today))?);
            }
        }
        Ok(Overview { players, levels: level_totals(filter, &everyone) })
    }
}

/// A player's attempts, summed by variant.
fn attempt_sums(
    db: &Connection,
    filter: &Filter,
    player: &Player,
) -> Result<BTreeMap<i64, Sums>, Cause> {
    const SUMS: &str = "SELECT variant_id, count(*), sum(passed), max(score * ranked), max(at),
            sum(millis), sum(stars)
        FROM attempts WHERE player_id = ? AND at >= ? GROUP BY variant_id";
    let sums = all(db, SUMS, [player.id, filter.since_millis()], Sums::read)?;
    Ok(sums.into_iter().filter_map(|(id, sums)| Some((id?, sums))).collect())
}

/// Gathers variants into levels, in the order first played.
fn level_totals(filter: &Filter, by_variant: &BTreeMap<i64, Sums>) -> Vec<LevelTotals> {
    let mut levels = Vec::<(&str, Sums)>::new();
    for (variant, sums) in
        by_variant.iter().filter_map(|(id, sums)| Some((filter.variant(*id)?, *sums)))
    {
        match levels.iter_mut().find(|(level, _)| *level == variant.level) {
            Some((_, total)) => *total = total.merge_unlike(sums),
            None => levels.push((&variant.level, sums)),
        }
    }
    let totals = |(level, sums): (&str, Sums)| LevelTotals {
        level: level.into(),
        attempts: sums.count,
        passed: sums.passed,
        stars: sums.stars,
        best: sums.best(),
        average_time: Duration::from_millis(sums.millis.unsigned_abs()) / sums.count,
    };
    levels.into_iter().map(totals).collect()
}

fn player_totals(
    db: &Connection,
    filter: &Filter,
    player: &Player,
    levels: Vec<LevelTotals>,
    today: Date,
) -> Result<PlayerTotals, Cause> {
    // Left to itself SQLite takes the index by time, and on a million attempts the summary of
    // all players then reads 25 times as many pages and takes over 250 ms.
    const GAMES: &str =
        "SELECT variant_id, count(*), sum(status = 'won'), max(score * ranked), max(at), 0, 0
        FROM games INDEXED BY games_totals
        WHERE player_id = ? AND at >= ? AND status <> 'new' AND mode <> 'practice'
        GROUP BY variant_id";
    const RECENT: &str = "SELECT score FROM games WHERE player_id = ? AND at >= ?
            AND status IN ('won', 'lost') AND mode NOT IN ('practice', 'friendly')
        ORDER BY at DESC, id DESC LIMIT ?";
    let since = filter.since_millis();
    let by_campaign = all(db, GAMES, [player.id, since], Sums::read)?.into_iter();
    let games = by_campaign.fold(Sums::default(), |total, (_, sums)| total.merge_unlike(sums));
    let streaks = Streaks::read(db, &player.name)?;
    let mut recent = all(db, RECENT, [player.id, since, RECENT_GAMES], |row| row.get(0))?;
    recent.reverse();
    Ok(PlayerTotals {
        name: player.name.clone(),
        games: games.count,
        wins: games.passed,
        best: games.best(),
        streak: streaks.current(today),
        best_streak: streaks.best(),
        recent,
        levels,
    })
}
