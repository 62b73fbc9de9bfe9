//! Adding the rows of the attached file `theirs` that this one lacks.
//!
//! A game is known by its uid, and an attempt or a word by what it is within its game.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::replays;
use crate::player::PlayerName;
use crate::scores::{Cause, all};

/// What an import added.
#[derive(Debug, Default)]
pub struct Added {
    pub players: Vec<PlayerName>,
    /// Players who have another name here than there: theirs first.
    pub renamed: Vec<(PlayerName, PlayerName)>,
    pub games: usize,
    pub attempts: usize,
    pub words: usize,
}

/// Tables from their ids to ours.
const MAPS: &str = "
    CREATE TEMP TABLE player_map (their INTEGER PRIMARY KEY, our INTEGER);
    CREATE TEMP TABLE variant_map (their INTEGER PRIMARY KEY, our INTEGER);
    CREATE TEMP TABLE game_map (their INTEGER PRIMARY KEY, our INTEGER, player INTEGER);
    CREATE TEMP TABLE grown (id INTEGER PRIMARY KEY)";

const VARIANTS: &str = "
    INSERT INTO main.variants (level, fingerprint, settings, title, played_at)
    SELECT level, fingerprint, settings, title, played_at FROM theirs.variants WHERE true ORDER BY id
    ON CONFLICT DO UPDATE
    SET played_at = max(played_at, excluded.played_at), title = iif(title = '', excluded.title, title);
    INSERT INTO variant_map SELECT t.id, o.id
    FROM theirs.variants t JOIN main.variants o USING (level, fingerprint)";

const GAMES: &str = "
    INSERT INTO main.games
        (uid, player_id, variant_id, mode, seed, daily, on_the_day, own, status, score, ranked, at)
    SELECT uid, player_map.our, variant_map.our, mode, seed, daily, on_the_day, own, status, score,
        ranked, at
    FROM theirs.games t JOIN player_map ON player_map.their = player_id
    LEFT JOIN variant_map ON variant_map.their = variant_id
    WHERE (status <> 'new' OR EXISTS (SELECT 1 FROM theirs.asked WHERE game_id = t.id))
        AND NOT EXISTS (SELECT 1 FROM main.games WHERE uid = t.uid)
    ORDER BY t.id";

const GAME_MAP: &str = "INSERT INTO game_map SELECT t.id, o.id, o.player_id
    FROM theirs.games t JOIN main.games o USING (uid)";

/// Without the hint, attempts made on a fixed clock would each be compared with all the others.
const ATTEMPTS: &str = "
    INSERT INTO main.attempts (game_id, player_id, variant_id, opponent_id, number, passed, score,
        stars, ranked, hints, millis, at, opponent, puzzle, identity, typed)
    SELECT game_map.our, game_map.player, variant_map.our, player_map.our, number, passed, score,
        stars, ranked, hints, millis, at, opponent, puzzle, identity, typed
    FROM theirs.attempts t JOIN game_map ON game_map.their = game_id
    JOIN variant_map ON variant_map.their = variant_id
    LEFT JOIN player_map ON player_map.their = opponent_id
    WHERE NOT EXISTS (
        SELECT 1 FROM main.attempts o INDEXED BY attempts_by_game WHERE o.game_id = game_map.our
            AND (o.variant_id, o.number, o.at, o.millis, o.passed, o.score)
              = (variant_map.our, t.number, t.at, t.millis, t.passed, t.score))
    ORDER BY t.id";

const WORDS: &str = "
    INSERT INTO main.asked
    SELECT NULL, game_map.our, game_map.player, round, level, word, key, clue, grasp, typed,
        is_test, at, turn
    FROM theirs.asked t JOIN game_map ON game_map.their = game_id
    WHERE NOT EXISTS (
        SELECT 1 FROM main.asked o WHERE o.game_id = game_map.our
            AND (o.round, o.key, o.level, o.grasp, o.typed) = (t.round, t.key, t.level, t.grasp, t.typed))
    ORDER BY t.id";

/// The games that have rows after the attempt `?1` or the word `?2`.
const GROWN: &str = "INSERT INTO grown SELECT game_id FROM main.attempts WHERE id > ?1
    UNION SELECT game_id FROM main.asked WHERE id > ?2 AND round > 0";

/// A game that went on over there stands as it does there, and its save here is out of date.
const CATCH_UP: &str = "
    UPDATE main.games AS o SET status = t.status, score = t.score, ranked = t.ranked
    FROM theirs.games t
    WHERE t.uid = o.uid AND o.id IN grown AND o.status IN ('new', 'playing') AND t.status <> 'new';
    DELETE FROM main.saves WHERE game_id IN grown";

const DROP_MAPS: &str =
    "DROP TABLE player_map; DROP TABLE variant_map; DROP TABLE game_map; DROP TABLE grown";

pub fn merge(db: &Connection) -> Result<Added, Cause> {
    let last_id = |table: &str| {
        let sql = format!("SELECT coalesce(max(id), 0) FROM main.{table}");
        db.query_row(&sql, [], |row| row.get::<_, i64>(0))
    };
    let (last_attempt, last_word) = (last_id("attempts")?, last_id("asked")?);
    let mut added = Added::default();
    db.execute_batch(MAPS)?;
    map_players(db, &mut added)?;
    db.execute_batch(VARIANTS)?;
    added.games = db.execute(GAMES, [])?;
    db.execute(GAME_MAP, [])?;
    added.attempts = db.execute(ATTEMPTS, [])?;
    added.words = db.execute(WORDS, [])?;
    db.execute(GROWN, [last_attempt, last_word])?;
    db.execute_batch(CATCH_UP)?;
    replays::unrank(db, last_attempt)?;
    db.execute_batch(DROP_MAPS)?;
    Ok(added)
}

/// Finds or adds each of their players. Whoever here has some of a player's games already is that
/// player, whatever either is now called.
fn map_players(db: &Connection, added: &mut Added) -> Result<(), Cause> {
    const THEIRS: &str = "SELECT id, name, played_at FROM theirs.players
        WHERE id IN (SELECT player_id FROM theirs.games) ORDER BY key";
    const BY_GAMES: &str = "SELECT p.id, p.name
        FROM theirs.games t CROSS JOIN main.games o USING (uid)
        JOIN main.players p ON p.id = o.player_id
        WHERE t.player_id = ? ORDER BY p.key = ? DESC LIMIT 1";
    const BY_NAME: &str = "SELECT id, name FROM main.players WHERE key = ?";
    const ADD: &str =
        "INSERT INTO main.players (name, key, played_at, token) VALUES (?, ?, ?, random())";
    const MARK: &str = "UPDATE main.players SET played_at = max(played_at, ?) WHERE id = ?";
    let ours = |row: &Row| Ok((row.get::<_, i64>(0)?, PlayerName::stored(row.get(1)?)));
    let players: Vec<(i64, String, i64)> = all(db, THEIRS, [], |row| row.try_into())?;
    for (their_id, name, played_at) in players {
        let name = PlayerName::stored(name);
        let by_games = db.query_row(BY_GAMES, params![their_id, name.key()], ours).optional()?;
        let by_name = db.query_row(BY_NAME, [name.key()], ours).optional()?;
        let our_id = match by_games.or(by_name) {
            Some((id, our_name)) => {
                db.execute(MARK, [played_at, id])?;
                added.renamed.extend((our_name != name).then_some((name, our_name)));
                id
            }
            None => {
                db.execute(ADD, params![name.as_str(), name.key(), played_at])?;
                added.players.push(name);
                db.last_insert_rowid()
            }
        };
        db.execute("INSERT INTO player_map VALUES (?, ?)", [their_id, our_id])?;
    }
    Ok(())
}
