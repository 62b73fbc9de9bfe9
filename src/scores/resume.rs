//! What a game needs from earlier play: unfinished games, and the puzzles lately met.

use rusqlite::{Connection, Row, params};

use super::{Cause, Scores, ScoresError, all, duration, seed, time};
use crate::fingerprint::Fingerprint;
use crate::game::policy::SaveSlot;
use crate::game::record::{Deal, GameId, Place, Saved, Tally};
use crate::player::PlayerName;

impl Scores {
    /// The unfinished games of `player`, the last played first.
    pub fn saved_games(&self, player: &PlayerName) -> Result<Vec<Saved>, ScoresError> {
        self.read(|db| saved(db, player, None))
    }

    /// The unfinished game that `player` has in `slot`.
    pub fn saved_in(
        &self,
        player: &PlayerName,
        slot: &SaveSlot,
    ) -> Result<Option<Saved>, ScoresError> {
        Ok(self.read(|db| saved(db, player, Some(slot)))?.into_iter().next())
    }

    /// The identities of the last puzzles that `player` finished at a level, newest first.
    pub fn recent_puzzles(
        &self,
        player: &PlayerName,
        level_id: &str,
        limit: usize,
    ) -> Result<Vec<Fingerprint>, ScoresError> {
        const RECENT: &str = "SELECT identity FROM attempts
            WHERE player_id = (SELECT id FROM players WHERE key = ?) AND identity IS NOT NULL
                AND variant_id IN (SELECT id FROM variants WHERE level = ?)
            ORDER BY id DESC LIMIT ?";
        let identity = |row: &Row| Ok(Fingerprint(row.get::<_, i64>(0)?.cast_unsigned()));
        self.read(|db| all(db, RECENT, params![player.key(), level_id, limit as i64], identity))
    }
}

fn saved(
    db: &Connection,
    player: &PlayerName,
    slot: Option<&SaveSlot>,
) -> Result<Vec<Saved>, Cause> {
    const SAVES: &str =
        "SELECT game_id, uid, revision, seed, plan, level, attempt, puzzle, redeals, clock_at
        FROM saves JOIN games ON games.id = game_id
        WHERE saves.player_id = (SELECT id FROM players WHERE key = ?1)
            AND NOT replaced AND slot = coalesce(?2, slot)
        ORDER BY played DESC, game_id DESC";
    const MOVES: &str = "SELECT typed, millis FROM moves WHERE game_id = ? ORDER BY number";
    let slot = slot.map(|slot| &slot.0);
    let mut games = Vec::new();
    for (game_id, mut saved) in all(db, SAVES, params![player.key(), slot], read_save)? {
        saved.tallies = tallies(db, game_id)?;
        saved.moves = all(db, MOVES, [game_id], |row| Ok((row.get(0)?, duration(row, 1)?)))?;
        games.push(saved);
    }
    Ok(games)
}

/// A game's row id, and its save without the tallies and moves.
fn read_save(row: &Row) -> rusqlite::Result<(i64, Saved)> {
    let redeals = row.get(8)?;
    let clock_at = row.get::<_, Option<i64>>(9)?.map(|_| time(row, 9)).transpose()?;
    let deal = row.get::<_, Option<String>>(7)?.map(|puzzle| Deal { puzzle, redeals, clock_at });
    let saved = Saved {
        game: GameId(row.get(1)?),
        revision: row.get(2)?,
        seed: seed(row, 3)?,
        setup: row.get(4)?,
        place: Place { level: row.get(5)?, attempt: row.get::<_, u8>(6)?.max(1).into() },
        deal,
        tallies: Vec::new(),
        moves: Vec::new(),
    };
    Ok((row.get(0)?, saved))
}

/// A game's finished attempts, oldest first.
pub fn tallies(db: &Connection, game_id: i64) -> Result<Vec<Tally>, Cause> {
    const TALLIES: &str = "SELECT level, passed, score, stars, puzzle
        FROM attempts JOIN variants ON variants.id = variant_id
        WHERE game_id = ? ORDER BY attempts.id";
    all(db, TALLIES, [game_id], |row| {
        let (level, passed, score, stars, puzzle) = row.try_into()?;
        Ok(Tally { level, passed, score, stars, puzzle })
    })
}
