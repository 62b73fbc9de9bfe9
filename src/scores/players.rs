//! Players: listing, renaming, merging and deleting them.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::{Cause, Scores, ScoresError, all, time};
use crate::player::PlayerName;

/// Someone who has played.
#[derive(Clone, Debug)]
pub struct Player {
    pub(super) id: i64,
    pub name: PlayerName,
    /// When they last began a game.
    pub played_at: Timestamp,
}

impl Scores {
    /// Everyone who has played, by name.
    pub fn players(&self) -> Result<Vec<Player>, ScoresError> {
        self.read(players)
    }

    /// Gives `player` another name. If someone else has it, the two become that one player.
    pub fn rename(&self, player: &Player, name: &PlayerName) -> Result<(), ScoresError> {
        self.write(|db| {
            let Some(heir) = players(db)?.into_iter().find(|other| other.name == *name && other.id != player.id) else {
                db.execute("UPDATE players SET name = ?, key = ? WHERE id = ?", params![name.as_str(), name.key(), player.id])?;
                return Ok(());
            };
            for sql in [
                "UPDATE games SET player_id = ?2 WHERE player_id = ?1",
                "UPDATE attempts SET player_id = ?2 WHERE player_id = ?1",
                "UPDATE attempts SET opponent_id = ?2 WHERE opponent IS NOT NULL AND opponent_id = ?1",
                "UPDATE saves SET player_id = ?2 WHERE player_id = ?1",
                "UPDATE players SET played_at = (SELECT max(played_at) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2",
                "UPDATE asked SET player_id = ?2 WHERE player_id = ?1",
            ] {
                db.execute(sql, [player.id, heir.id])?;
            }
            remove(db, player)
        })
    }

    /// Removes a player and all that they did. Their opponents keep their own results.
    pub fn delete(&self, player: &Player) -> Result<(), ScoresError> {
        self.write(|db| remove(db, player))
    }
}

fn remove(db: &Connection, player: &Player) -> Result<(), Cause> {
    db.execute("DELETE FROM players WHERE id = ?", [player.id])?;
    Ok(())
}

pub(super) fn players(db: &Connection) -> Result<Vec<Player>, Cause> {
    all(db, "SELECT id, name, played_at FROM players ORDER BY key", [], |row| {
        Ok(Player {
            id: row.get(0)?,
            name: PlayerName::stored(row.get(1)?),
            played_at: time(row, 2)?,
        })
    })
}

/// The id of the player with this name, who is added if new.
pub(super) fn enrol(db: &Connection, name: &PlayerName, at: Timestamp) -> Result<i64, Cause> {
    let sql = "INSERT INTO players (name, key, played_at, token) VALUES (?1, ?2, ?3, random()) ON CONFLICT DO UPDATE SET played_at = ?3 RETURNING id";
    Ok(db.query_row(sql, params![name.as_str(), name.key(), at.as_millisecond()], |row| {
        row.get(0)
    })?)
}
