//! The formats of a score file, and the way from each to the next.

use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;
use xxhash_rust::xxh3::xxh3_128;

use super::Cause;
use crate::player::PlayerName;
use crate::words::letters;

/// The schema, one step for each format. Append only.
const MIGRATIONS: [&str; 2] = [
    include_str!("../../migrations/0001_scores.sql"),
    include_str!("../../migrations/0002_words.sql"),
];
/// The format that this version writes.
pub const CURRENT: usize = MIGRATIONS.len();
/// Marks a database as wordgame's: "WORD" in ASCII.
const APPLICATION_ID: i32 = 0x574f_5244;

/// The file's format, which is 0 if it is empty.
pub fn format_of(db: &Connection) -> Result<usize, Cause> {
    let number = |sql| db.query_row(sql, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, usize::try_from(number("PRAGMA user_version")?)) {
        (APPLICATION_ID, Ok(format)) if format > CURRENT => Err(Cause::Newer(format)),
        (APPLICATION_ID, Ok(format @ 1..)) => Ok(format),
        (APPLICATION_ID, _) => Err(Cause::Damaged),
        (0, Ok(0)) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        _ => Err(Cause::Foreign),
    }
}

/// Brings the file up to `format`. The caller holds the write lock, so that of several games
/// that start at once only one finds anything to do.
pub fn migrate(db: &Connection, format: usize) -> Result<(), Cause> {
    define(db, "word_key", |word| letters::fold(&word).into_owned())?;
    define(db, "name_key", |name| PlayerName::stored(name).key())?;
    define(db, "clean_name", |name| PlayerName::stored(name).to_string())?;
    define(db, "digest", |text| format!("{:032x}", xxh3_128(text.as_bytes())))?;
    for (step, script) in MIGRATIONS.iter().enumerate().take(format).skip(format_of(db)?) {
        db.execute_batch(script)?;
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
        db.pragma_update(None, "user_version", step as i64 + 1)?;
    }
    Ok(())
}

/// Gives the migrations an SQL function from text to text.
fn define(db: &Connection, name: &str, function: fn(String) -> String) -> Result<(), Cause> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    Ok(db.create_scalar_function(name, 1, flags, move |call| Ok(function(call.get(0)?)))?)
}
