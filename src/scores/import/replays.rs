//! Keeping high scores honest when a player has met one seed's puzzle on two computers.

use std::collections::HashMap;

use rusqlite::{Connection, Row};

use crate::scores::{Cause, all};

/// An attempt on a seed that its player has played both here and in the imported file.
struct Attempt {
    /// The player and the seed.
    group: (i64, i64),
    id: i64,
    game_id: i64,
    number: u32,
    variant_id: i64,
    puzzle: String,
}

/// What makes two attempts on one seed the same puzzle, as in play.
#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Variant(i64),
    Puzzle(&'a str),
}

/// Where the attempts of one file have met a puzzle so far.
struct Met {
    /// Nothing, once it is more than one game.
    game_id: Option<i64>,
    number: u32,
}

/// Of two plays of a puzzle, one up to the attempt `last_old` and one after it, unranks the later.
pub fn unrank(db: &Connection, last_old: i64) -> Result<(), Cause> {
    const SHARED: &str = "WITH seeds AS MATERIALIZED (
            SELECT player_id, seed FROM main.games WHERE id IN grown
            INTERSECT SELECT player_id, seed FROM main.games g
            WHERE (SELECT min(id) FROM main.attempts WHERE game_id = g.id) <= ?)
        SELECT player, seed, a.id, game_id, number, a.variant_id, puzzle
        FROM (SELECT id AS game, player_id AS player, seed FROM seeds JOIN main.games USING (player_id, seed))
        JOIN main.attempts a ON game_id = game
        ORDER BY player, seed, at, a.id";
    let attempts = all(db, SHARED, [last_old], Attempt::read)?;
    for group in attempts.chunk_by(|a, b| a.group == b.group) {
        let mut met = HashMap::<(bool, Likeness), Met>::new();
        for attempt in group {
            let is_old = attempt.id <= last_old;
            let mut elsewhere = attempt.likenesses().filter_map(|like| met.get(&(!is_old, like)));
            if elsewhere
                .any(|met| met.game_id != Some(attempt.game_id) || met.number >= attempt.number)
            {
                db.execute("UPDATE main.attempts SET ranked = 0 WHERE id = ?", [attempt.id])?;
                db.execute("UPDATE main.games SET ranked = 0 WHERE id = ?", [attempt.game_id])?;
            }
            drop(elsewhere);
            for like in attempt.likenesses() {
                let first = Met { game_id: Some(attempt.game_id), number: attempt.number };
                let met = met.entry((is_old, like)).or_insert(first);
                met.game_id = met.game_id.filter(|game_id| *game_id == attempt.game_id);
                met.number = met.number.max(attempt.number);
            }
        }
    }
    // A game that has just ended may hold an attempt that an earlier import unranked.
    const TOTALS: &str = "UPDATE main.games AS g SET ranked = 0 WHERE id IN grown AND ranked
        AND EXISTS (SELECT 1 FROM main.attempts WHERE game_id = g.id AND NOT ranked)";
    db.execute(TOTALS, [])?;
    Ok(())
}

impl Attempt {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let (player_id, seed, id, game_id, number, variant_id, puzzle) = row.try_into()?;
        Ok(Self { group: (player_id, seed), id, game_id, number, variant_id, puzzle })
    }

    fn likenesses(&self) -> impl Iterator<Item = Likeness<'_>> {
        [Likeness::Variant(self.variant_id), Likeness::Puzzle(&self.puzzle)].into_iter()
    }
}
