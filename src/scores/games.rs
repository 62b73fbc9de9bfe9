//! Adding rows to `games` and `variants`.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::Cause;
use crate::game::policy::Mode;
use crate::game::record::GameId;
use crate::pack::Variant;
use crate::rng::Seed;

/// A game in which no attempt has ended.
pub struct NewGame<'a> {
    pub game: &'a GameId,
    pub player_id: i64,
    /// The variant that its total is compared within, if any.
    pub campaign_id: Option<i64>,
    pub mode: &'a Mode,
    pub seed: Seed,
    pub at: Timestamp,
}

impl NewGame<'_> {
    /// Adds it, and gives its row's id.
    pub fn insert(&self, db: &Connection) -> Result<i64, Cause> {
        const INSERT: &str = "INSERT INTO games
                (uid, player_id, variant_id, mode, seed, daily, on_the_day, own, at, status, score, ranked)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'new', 0, 0)";
        let (daily, on_the_day, own) = match self.mode {
            Mode::Daily { date, is_today, own } => (Some(date.to_string()), *is_today, *own),
            _ => (None, false, None),
        };
        Ok(db.prepare(INSERT)?.insert(params![
            self.game.0,
            self.player_id,
            self.campaign_id,
            self.mode.name(),
            self.seed.0.cast_signed(),
            daily,
            on_the_day,
            own.map(|own| own.to_string()),
            self.at.as_millisecond(),
        ])?)
    }
}

/// The id of a variant, which is added if new.
pub fn variant_id(db: &Connection, variant: &Variant) -> Result<i64, Cause> {
    const UPSERT: &str = "INSERT INTO variants (level, fingerprint, settings, title, played_at)
        VALUES (?1, ?2, ?3, ?4, 0) ON CONFLICT DO UPDATE SET settings = ?3, title = ?4 RETURNING id";
    let Variant { level, name, fingerprint, settings } = variant;
    let row = params![level, fingerprint.to_string(), settings, name];
    Ok(db.query_row(UPSERT, row, |row| row.get(0))?)
}

/// Makes a variant its level's current table.
pub fn mark_played(db: &Connection, variant_id: i64, at: Timestamp) -> Result<(), Cause> {
    const MARK: &str = "UPDATE variants SET played_at = ? WHERE id = ?";
    db.execute(MARK, [at.as_millisecond(), variant_id])?;
    Ok(())
}
