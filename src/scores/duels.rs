//! Wins and losses by opponent.

use super::{Filter, Scores, ScoresError, all};

/// One player's results against one opponent.
pub struct DuelRecord {
    pub player: String,
    pub opponent: String,
    pub wins: u32,
    pub losses: u32,
}

impl Scores {
    /// The records that `filter` covers, by player.
    pub fn duels(&self, filter: &Filter) -> Result<Vec<DuelRecord>, ScoresError> {
        let sql = format!(
            "SELECT coalesce((SELECT name FROM players WHERE id = opponent_id), opponent),
                sum(passed), sum(NOT passed)
            FROM attempts WHERE player_id = ? AND opponent IS NOT NULL
                AND opponent_id IS NOT player_id AND at >= ? AND {}
            GROUP BY opponent, opponent_id",
            filter.variant_condition()
        );
        let mut records = Vec::new();
        for player in filter.players() {
            let record = |row: &rusqlite::Row| {
                let (opponent, wins, losses) = row.try_into()?;
                Ok(DuelRecord { player: player.name.to_string(), opponent, wins, losses })
            };
            let covered = [player.id, filter.since_millis()];
            records.extend(self.read(|db| all(db, &sql, covered, record))?);
        }
        Ok(records)
    }
}
