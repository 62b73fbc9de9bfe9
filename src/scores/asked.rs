//! The append-only record of every word put to a player.

use std::collections::HashSet;

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::{Cause, Scores, ScoresError, all};
use crate::game::record::Asked;
use crate::level::Grasp;
use crate::player::PlayerName;

/// Adds `words` to the attempt that is due in a saved game.
///
/// A row's `turn` is its time, unless the clock has gone back since the player last met the word.
/// So it orders one computer's answers as they were given, and several computers' by the clock.
pub fn add(db: &Connection, game_id: i64, words: &[Asked], at: Timestamp) -> Result<(), Cause> {
    const ADD: &str = "INSERT INTO asked
        SELECT NULL, game_id, player_id, (SELECT count(*) + 1 FROM attempts WHERE game_id = ?1),
            level, ?2, ?3, ?4, ?5, ?6, ?7, ?8,
            (SELECT max(?8, coalesce(max(turn) + 1, ?8)) FROM asked
             WHERE player_id = saves.player_id AND key = ?3)
        FROM saves WHERE game_id = ?1";
    for Asked { word, key, clue, grasp, is_test } in words {
        let (grasp, typed) = match grasp {
            Grasp::Known => ("known", ""),
            Grasp::Helped => ("helped", ""),
            Grasp::Wrong(typed) => ("wrong", typed.as_str()),
            Grasp::Seen => ("seen", ""),
        };
        let row = params![game_id, word, key, clue, grasp, typed, is_test, at.as_millisecond()];
        db.prepare_cached(ADD)?.execute(row)?;
    }
    Ok(())
}

impl Scores {
    /// The keys of the words that `player` has been tested on, or has got.
    pub fn asked_keys(&self, player: &PlayerName) -> Result<HashSet<String>, ScoresError> {
        const KEYS: &str = "SELECT DISTINCT key FROM asked
            WHERE player_id = (SELECT id FROM players WHERE key = ?) AND (is_test OR grasp = 'known')";
        let keys = self.read(|db| all(db, KEYS, [player.key()], |row| row.get(0)))?;
        Ok(keys.into_iter().collect())
    }
}
