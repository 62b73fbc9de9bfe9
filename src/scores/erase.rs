//! Deleting a player, so that no trace of them stays in the file or its copies.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use super::players::Player;
use super::safeguard::{check, forget_check};
use super::{Cause, Scores, ScoresError, all, beside};
use crate::player::PlayerName;

/// A game's row id, seed and start, which are the same in a file and its copies.
type GameMark = (i64, i64, i64);

impl Scores {
    /// Removes a player and all that they did. Their opponents keep their own results.
    pub fn delete(&self, player: &Player) -> Result<(), ScoresError> {
        let sound = beside::named(&self.path, beside::SOUND);
        let earlier = beside::named(&self.path, beside::EARLIER);
        // The older copies go first, so that a failure leaves a player to delete again.
        self.write(|db| {
            player.verify(db)?;
            let games = games_of(db, player.id)?.into_iter().collect();
            for copy in
                beside::numbered(&self.path, beside::OLD_FORMAT).into_iter().chain([earlier])
            {
                erase_from_copy(&copy, &player.name, &games)?;
            }
            erase(db, player.id)
        })?;
        let compacted = self.compact();
        for copy in [sound, beside::named(&self.path, beside::PARTIAL)] {
            remove(&copy).map_err(|cause| cause.of(&copy))?;
        }
        compacted?;
        forget_check(&self.path);
        self.safeguard()
    }

    /// Rewrites the file without its free space, where format 1 left deleted rows readable.
    fn compact(&self) -> Result<(), ScoresError> {
        self.connection.execute_batch("VACUUM").map_err(|error| Cause::from(error).of(&self.path))
    }
}

/// Deletes a player from a file of any format.
fn erase(db: &Connection, player_id: i64) -> Result<(), Cause> {
    const SHARED_MOVES: &str =
        "UPDATE attempts SET typed = '' WHERE opponent IS NOT NULL AND opponent_id = ?";
    // A duel that two people left holds both their moves, and a table may be named after a list.
    const LEFTOVERS: &str = "DELETE FROM moves
        WHERE game_id IN (SELECT game_id FROM saves WHERE slot IS NULL);
        DELETE FROM variants WHERE id NOT IN (
            SELECT variant_id FROM attempts
            UNION SELECT variant_id FROM games WHERE variant_id IS NOT NULL)";
    db.execute(SHARED_MOVES, [player_id])?;
    db.execute("DELETE FROM players WHERE id = ?", [player_id])?;
    Ok(db.execute_batch(LEFTOVERS)?)
}

/// Deletes from a copy whoever has this `name` there, or has one of these `games` under another.
/// A copy that cannot be cleaned is removed.
fn erase_from_copy(path: &Path, name: &PlayerName, games: &HashSet<GameMark>) -> Result<(), Cause> {
    let clean = || -> Result<(), ScoresError> {
        let Some(copy) = Scores::existing(path, Duration::ZERO)? else { return Ok(()) };
        copy.write(|db| {
            check(db)?;
            for (id, known_as) in all(db, "SELECT id, name FROM players", [], |row| row.try_into())?
            {
                let has_played = games_of(db, id)?.iter().any(|game| games.contains(game));
                if has_played || PlayerName::stored(known_as) == *name {
                    erase(db, id)?;
                }
            }
            Ok(())
        })?;
        copy.compact()
    };
    clean().or_else(|_| remove(path))
}

fn games_of(db: &Connection, player_id: i64) -> Result<Vec<GameMark>, Cause> {
    const GAMES: &str = "SELECT id, seed, at FROM games WHERE player_id = ?";
    all(db, GAMES, [player_id], |row| row.try_into())
}

fn remove(path: &Path) -> Result<(), Cause> {
    if fs::exists(path)? {
        fs::remove_file(path)?;
    }
    Ok(())
}
