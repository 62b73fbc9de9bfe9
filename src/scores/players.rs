//! Players: listing, renaming and merging them.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::{Cause, Scores, ScoresError, all, time};
use crate::player::PlayerName;

/// What hands everything of the player `?1` to the player `?2`.
const MERGE: [&str; 7] = [
    "UPDATE games SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE attempts SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE attempts SET opponent_id = ?2 WHERE opponent IS NOT NULL AND opponent_id = ?1",
    "UPDATE saves SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE asked SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE players SET played_at = (SELECT max(played_at) FROM players WHERE id IN (?1, ?2))
     WHERE id = ?2",
    "DELETE FROM players WHERE id = ?1 AND id <> ?2",
];

/// Someone who has played.
#[derive(Clone, Debug)]
pub struct Player {
    pub(super) id: i64,
    /// What tells them from a later player who is given the same id.
    token: i64,
    pub name: PlayerName,
    /// When they last played.
    pub played_at: Timestamp,
}

impl Player {
    /// Fails unless the file still has this very player, under this name.
    pub(super) fn verify(&self, db: &Connection) -> Result<(), Cause> {
        const SAME: &str = "SELECT 1 FROM players WHERE id = ? AND token = ? AND name = ?";
        let is_same = db.prepare(SAME)?.exists(params![self.id, self.token, self.name.as_str()])?;
        if is_same { Ok(()) } else { Err(Cause::PlayerGone) }
    }
}

impl Scores {
    /// Everyone who has played, by name.
    pub fn players(&self) -> Result<Vec<Player>, ScoresError> {
        self.read(players)
    }

    /// Gives `player` a name that nobody else has.
    pub fn rename(&self, player: &Player, name: &PlayerName) -> Result<(), ScoresError> {
        const RENAME: &str = "UPDATE players SET name = ?, key = ? WHERE id = ?";
        self.write(|db| {
            player.verify(db)?;
            db.execute(RENAME, params![name.as_str(), name.key(), player.id])?;
            Ok(())
        })
    }

    /// Makes all that `player` did `heir`'s.
    pub fn merge(&self, player: &Player, heir: &Player) -> Result<(), ScoresError> {
        self.write(|db| {
            player.verify(db)?;
            heir.verify(db)?;
            for statement in MERGE {
                db.execute(statement, [player.id, heir.id])?;
            }
            Ok(())
        })
    }
}

pub(super) fn players(db: &Connection) -> Result<Vec<Player>, Cause> {
    all(db, "SELECT id, token, name, played_at FROM players ORDER BY key", [], |row| {
        let name = PlayerName::stored(row.get(2)?);
        Ok(Player { id: row.get(0)?, token: row.get(1)?, name, played_at: time(row, 3)? })
    })
}

/// The id of the player with this name, who is added if new.
pub(super) fn enrol(db: &Connection, name: &PlayerName, at: Timestamp) -> Result<i64, Cause> {
    const ENROL: &str = "INSERT INTO players (name, key, played_at, token)
        VALUES (?1, ?2, ?3, random()) ON CONFLICT DO UPDATE SET played_at = ?3 RETURNING id";
    let player = params![name.as_str(), name.key(), at.as_millisecond()];
    Ok(db.query_row(ENROL, player, |row| row.get(0))?)
}
