//! High scores. Each is one index lookup, however long the history.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use rusqlite::Connection;

use super::filter::StoredVariant;
use super::{Cause, Filter, Scores, ScoresError, all, time};
use crate::game::record::HighScore;
use crate::pack::CAMPAIGN_ID;

/// Each player's best with one level's, or one campaign's, settings and words.
pub struct TopTable {
    pub level: String,
    /// What the game called the level or campaign.
    pub title: String,
    /// How it differs from the defaults; may be empty.
    pub settings: String,
    /// What tells it from the level's other tables.
    pub fingerprint: String,
    /// Whether it is the most recently played table of its level, or of campaigns with its title.
    pub is_current: bool,
    /// Best first; a tie goes to the earlier.
    pub scores: Vec<Best>,
}

/// One player's best.
pub struct Best {
    pub player: String,
    pub score: u32,
    pub at: Timestamp,
}

/// A table of scores, as SQL. Both have the same columns and index for this purpose.
pub(super) struct Ranking(&'static str);

impl Ranking {
    pub const LEVELS: Self = Self("attempts");
    pub const CAMPAIGNS: Self = Self("games");

    /// Whose best `score` beats, before it is itself recorded.
    pub fn beaten(
        &self,
        db: &Connection,
        variant_id: i64,
        player_id: i64,
        score: u32,
    ) -> Result<Option<HighScore>, Cause> {
        let sql = format!(
            "SELECT id FROM players WHERE EXISTS (SELECT 1 FROM {}
             WHERE player_id = players.id AND variant_id = ? AND ranked = 1 AND score >= ?)",
            self.0
        );
        let as_good: Vec<i64> = all(db, &sql, [variant_id, score.into()], |row| row.get(0))?;
        let high = if as_good.is_empty() { HighScore::Overall } else { HighScore::Personal };
        Ok((score > 0 && !as_good.contains(&player_id)).then_some(high))
    }

    /// A player's best in each variant, found by hopping along the index from one to the next.
    /// A plain `GROUP BY` takes 100 ms on a million attempts, where the target is 50.
    fn bests(
        &self,
        db: &Connection,
        player_id: i64,
        since: i64,
    ) -> Result<Vec<(i64, u32, Timestamp)>, Cause> {
        let table = self.0;
        let ranked = format!(
            "FROM {table} WHERE player_id = ?1 AND variant_id = played.id AND ranked = 1 AND at >= ?2"
        );
        let sql = format!(
            "WITH RECURSIVE played(id) AS (
                SELECT 0 UNION ALL
                SELECT (SELECT min(variant_id) FROM {table}
                        WHERE player_id = ?1 AND variant_id > played.id)
                FROM played WHERE id IS NOT NULL),
            bests(id, best) AS MATERIALIZED (
                SELECT id, (SELECT score {ranked} ORDER BY score DESC LIMIT 1) FROM played)
            SELECT id, best, (SELECT min(at) {ranked} AND score = best)
            FROM bests AS played WHERE best > 0"
        );
        all(db, &sql, [player_id, since], |row| Ok((row.get(0)?, row.get(1)?, time(row, 2)?)))
    }
}

impl Scores {
    /// The high-score tables that `filter` covers: campaigns, then levels in the order first
    /// played, each with its latest table first.
    pub fn top(&self, filter: &Filter) -> Result<Vec<TopTable>, ScoresError> {
        let mut by_variant = BTreeMap::<i64, Vec<Best>>::new();
        for player in filter.players() {
            for ranking in [Ranking::CAMPAIGNS, Ranking::LEVELS] {
                let bests = self.read(|db| ranking.bests(db, player.id, filter.since_millis()))?;
                for (variant_id, score, at) in bests {
                    let best = Best { player: player.name.to_string(), score, at };
                    by_variant.entry(variant_id).or_default().push(best);
                }
            }
        }
        // Each series' place in the order first played, and when it was last played.
        let mut played = HashMap::new();
        for variant in filter.known.variants.values() {
            let place = played.len();
            let (_, last) = played.entry(series(variant)).or_insert((place, variant.played_at));
            *last = variant.played_at.max(*last);
        }
        let mut tables = Vec::new();
        for (id, mut scores) in by_variant {
            let Some(variant) = filter.variant(id) else { continue };
            let (place, last) = played[&series(variant)];
            scores.sort_by_key(|best| (Reverse(best.score), best.at));
            let table = TopTable {
                level: variant.level.clone(),
                title: variant.title.clone(),
                settings: variant.settings.clone(),
                fingerprint: variant.fingerprint.clone(),
                is_current: variant.played_at == last,
                scores,
            };
            tables.push(((variant.level != CAMPAIGN_ID, place, Reverse(variant.played_at)), table));
        }
        tables.sort_by_key(|(order, _)| *order);
        Ok(tables.into_iter().map(|(_, table)| table).collect())
    }
}

/// What a table has in common with those that it replaces.
fn series(variant: &StoredVariant) -> (&str, Option<&str>) {
    (&variant.level, (variant.level == CAMPAIGN_ID).then_some(&variant.title))
}
