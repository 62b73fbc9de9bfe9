//! Copying what can still be read from a damaged score file into an empty one.

use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, Params, params_from_iter};

use crate::scores::migrate::{format_of, migrate};
use crate::scores::{Cause, all};

/// The tables that hold scores in any format, each with the number that it is ordered by.
const TABLES: [(&str, &str); 6] = [
    ("players", "id"),
    ("variants", "id"),
    ("games", "id"),
    ("attempts", "id"),
    ("missed", "player_id"),
    ("asked", "id"),
];
/// How many places in one table are tried in search of a page that can be read.
const MOST_TRIES: i64 = 50_000;
/// The search takes longer strides after each this many tries.
const TRIES_A_STRIDE: i64 = 500;

/// One lost page of players, variants or games would orphan many attempts. Their indexes hold
/// enough to rebuild the rows: each pair reads an index, and writes what it found.
const FROM_INDEXES: [(&str, &str); 7] = [
    (
        "SELECT id, key FROM players INDEXED BY sqlite_autoindex_players_1",
        "INSERT OR IGNORE INTO players (id, name, key, played_at) VALUES (?1, ?2, ?2, 0)",
    ),
    (
        "SELECT id, level, fingerprint FROM variants INDEXED BY sqlite_autoindex_variants_1",
        "INSERT OR IGNORE INTO variants (id, level, fingerprint, settings, played_at)
         VALUES (?, ?, ?, '', 0)",
    ),
    (
        "SELECT id, player_id, variant_id, mode, status, score, ranked, at
         FROM games INDEXED BY games_totals",
        "INSERT OR IGNORE INTO games
             (id, player_id, variant_id, mode, status, score, ranked, at, seed, on_the_day)
         SELECT ?1, ?, ?, ?, ?, ?, ?, ?, 0, 0 WHERE EXISTS (SELECT 1 FROM attempts WHERE game_id = ?1)",
    ),
    (
        "SELECT seed, id FROM games INDEXED BY games_by_seed",
        "UPDATE games SET seed = ? WHERE id = ? AND seed = 0",
    ),
    (
        "SELECT uid, id FROM games INDEXED BY games_by_uid",
        "UPDATE OR IGNORE games SET uid = ? WHERE id = ? AND uid IS NULL",
    ),
    (
        "SELECT daily, on_the_day, id FROM games INDEXED BY games_daily WHERE daily IS NOT NULL",
        "UPDATE games SET daily = ?, on_the_day = ? WHERE id = ? AND daily IS NULL",
    ),
    (
        "SELECT daily, id FROM games INDEXED BY games_on_the_day WHERE on_the_day",
        "UPDATE games SET daily = ?, on_the_day = 1 WHERE id = ? AND daily IS NULL",
    ),
];

/// Gives `fresh` the format of the `damaged` file, and its rows that can be read and make sense.
pub fn copy_readable(damaged: &Path, fresh: &Connection) -> Result<(), Cause> {
    let damaged = Connection::open(damaged)?;
    // With this, SQLite reads a file that is cut short or has a faulty schema.
    damaged.execute_batch("PRAGMA writable_schema = ON")?;
    migrate(fresh, format_of(&damaged)?)?;
    for (table, order) in TABLES {
        copy_table(&damaged, fresh, table, order)?;
    }
    for (read, write) in FROM_INDEXES {
        // The other format's indexes, and damaged ones, give nothing.
        let _ = copy_rows(&damaged, read, [], fresh, write, |_| {});
    }
    let mut kept = 0;
    for (table, _) in TABLES {
        kept += drop_nonsense(fresh, table)?;
    }
    if kept == 0 { Err(Cause::Damaged) } else { Ok(()) }
}

/// Copies a table in order, starting again a little further on after each fault.
fn copy_table(
    damaged: &Connection,
    fresh: &Connection,
    table: &str,
    order: &str,
) -> Result<(), Cause> {
    let names: Vec<String> = columns(fresh, table)?.into_iter().map(|(name, _)| name).collect();
    let read = format!(
        "SELECT {} FROM {table} NOT INDEXED WHERE {order} >= ? ORDER BY {order}",
        names.join(", ")
    );
    let write =
        format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; names.len()].join(", "));
    if damaged.prepare_cached(&read).is_err() {
        return Ok(());
    }
    let mut next = 0_i64;
    for tries in 0..MOST_TRIES {
        let start = [next];
        // In every table, the first column is the one that it is ordered by.
        let reached = |first: &Value| {
            next = if let Value::Integer(id) = first { next.max(*id) } else { next }
        };
        if copy_rows(damaged, &read, start, fresh, &write, reached).is_ok() {
            break;
        }
        next = next.saturating_add(1 + tries / TRIES_A_STRIDE);
    }
    Ok(())
}

/// Runs `write` on each row that `read` gives, until the first fault in reading. `reached` is
/// given each row's first value.
fn copy_rows(
    damaged: &Connection,
    read: &str,
    params: impl Params,
    fresh: &Connection,
    write: &str,
    mut reached: impl FnMut(&Value),
) -> rusqlite::Result<()> {
    let (mut read, mut write) = (damaged.prepare_cached(read)?, fresh.prepare_cached(write)?);
    let width = read.column_count();
    let mut rows = read.query(params)?;
    while let Some(row) = rows.next()? {
        // Text that is no longer UTF-8 fails here, and costs only its row.
        let values: Result<Vec<Value>, _> = (0..width).map(|column| row.get(column)).collect();
        if let Ok(values) = values {
            reached(&values[0]);
            write.execute(params_from_iter(values))?;
        }
    }
    Ok(())
}

/// Deletes the rows of `table` with a value that its column never holds, and counts the rest.
fn drop_nonsense(fresh: &Connection, table: &str) -> Result<i64, Cause> {
    let columns = columns(fresh, table)?;
    for (name, kind) in &columns {
        let is_sound = match name.as_str() {
            "at" | "played_at" => "BETWEEN 0 AND 1e14",
            "score" | "hints" | "number" | "times" => "BETWEEN 0 AND 1e7",
            "stars" | "passed" | "ranked" => "BETWEEN 0 AND 3",
            "daily" => "IS date(daily)",
            "uid" => "IS NOT NULL",
            _ => "IS NOT x''",
        };
        let is_typed = format!("typeof({name}) IN ('null', lower('{kind}'))");
        fresh.execute(
            &format!("DELETE FROM {table} WHERE NOT ({is_typed} AND {name} {is_sound})"),
            [],
        )?;
    }
    if columns.is_empty() {
        return Ok(0);
    }
    Ok(fresh.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?)
}

/// The name and type of each column; none if the format has no such table.
fn columns(db: &Connection, table: &str) -> Result<Vec<(String, String)>, Cause> {
    all(db, "SELECT name, type FROM pragma_table_info(?)", [table], |row| row.try_into())
}
