//! Totals for each player and level, streaks and duel records.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::civil::Date;
use rusqlite::{Connection, params};

use super::dailies::Streaks;
use super::players::Player;
use super::{Cause, Filter, Scores, ScoresError, all};

/// How many of a player's latest scores are fetched.
const RECENT_GAMES: usize = 40;

/// The totals that a filter covers.
pub struct Overview {
    /// Those who have finished an attempt, by name.
    pub players: Vec<PlayerTotals>,
    /// All their attempts together.
    pub levels: Vec<LevelTotals>,
}

/// One player's totals. Practice counts among the levels, but not as games.
pub struct PlayerTotals {
    pub name: String,
    pub games: u32,
    pub wins: u32,
    /// The best total in the campaign that they played last.
    pub best: Option<u32>,
    pub streak: u32,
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
    /// The high score with the settings and words played last.
    pub best: Option<u32>,
    pub average_time: Duration,
}

/// One player's results against one opponent.
pub struct DuelRecord {
    pub player: String,
    pub opponent: String,
    pub wins: u32,
    pub losses: u32,
}

/// The sums over some attempts, or games, of one variant.
#[derive(Clone, Copy, Default)]
struct Sums {
    count: u32,
    passed: u32,
    best: u32,
    millis: i64,
    latest: i64,
}

impl Sums {
    /// Reads a variant's id and its sums.
    fn read(row: &rusqlite::Row) -> rusqlite::Result<(Option<i64>, Self)> {
        let (count, passed, best, millis, latest) =
            (row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?, row.get(5)?);
        Ok((row.get(0)?, Self { count, passed, best, millis, latest }))
    }

    /// Adds sums of the same variant.
    fn merge(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            passed: self.passed + other.passed,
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
        // One lock for each player, so that games can write in between.
        for player in filter.players() {
            self.read(|db| {
                let sql = "SELECT variant_id, count(*), sum(passed), max(score * ranked), sum(millis), max(at)
                    FROM attempts INDEXED BY attempts_totals WHERE player_id = ? AND at >= ? GROUP BY variant_id";
                let sums = all(db, sql, [player.id, filter.since_millis()], Sums::read)?;
                let sums: BTreeMap<i64, Sums> = sums.into_iter().filter_map(|(id, sums)| Some((id?, sums))).collect();
                for (id, sums) in &sums {
                    everyone.entry(*id).and_modify(|total| *total = total.merge(*sums)).or_insert(*sums);
                }
                let levels = level_totals(filter, &sums);
                if !levels.is_empty() {
                    players.push(player_totals(db, filter, player, levels, today)?);
                }
                Ok(())
            })?;
        }
        Ok(Overview { players, levels: level_totals(filter, &everyone) })
    }

    /// Wins and losses by opponent.
    pub fn duels(&self, filter: &Filter) -> Result<Vec<DuelRecord>, ScoresError> {
        let sql = format!(
            "SELECT coalesce((SELECT name FROM players WHERE id = opponent_id), opponent), sum(passed), sum(NOT passed)
             FROM attempts INDEXED BY attempts_duels WHERE player_id = ? AND opponent IS NOT NULL AND opponent_id IS NOT player_id AND at >= ? AND {}
             GROUP BY opponent, opponent_id",
            filter.variant_condition()
        );
        self.read(|db| {
            let mut records = Vec::new();
            for player in filter.players() {
                records.extend(all(db, &sql, [player.id, filter.since_millis()], |row| {
                    Ok(DuelRecord {
                        player: player.name.to_string(),
                        opponent: row.get(0)?,
                        wins: row.get(1)?,
                        losses: row.get(2)?,
                    })
                })?);
            }
            Ok(records)
        })
    }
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
    let since = filter.since_millis();
    let sql = "SELECT variant_id, count(*), sum(status = 'won'), max(score * ranked), 0, max(at) FROM games INDEXED BY games_totals
        WHERE player_id = ? AND at >= ? AND status <> 'new' AND mode <> 'practice' GROUP BY variant_id";
    let by_campaign = all(db, sql, [player.id, since], Sums::read)?;
    let games =
        by_campaign.iter().fold(Sums::default(), |total, (_, sums)| total.merge_unlike(*sums));
    let sql = "SELECT score FROM games INDEXED BY games_by_time
        WHERE player_id = ? AND at >= ? AND status IN ('won', 'lost') AND mode NOT IN ('practice', 'friendly')
        ORDER BY at DESC, id DESC LIMIT ?";
    let mut recent =
        all(db, sql, params![player.id, since, RECENT_GAMES as i64], |row| row.get(0))?;
    recent.reverse();
    Ok(PlayerTotals {
        name: player.name.to_string(),
        games: games.count,
        wins: games.passed,
        best: games.best(),
        streak: Streaks::read(db, &player.name)?.current(today),
        recent,
        levels,
    })
}
