//! Checking a score file whole, and keeping a copy of it while it is sound.
//!
//! Each function takes a connection that holds a read lock, so that what is copied is what was
//! checked, and a copy never brings back a player who was deleted meanwhile.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::migrate::CURRENT;
use super::{Cause, beside};
use crate::clock::now;

/// The largest file that is checked by every command. Checking takes about 10 ms a megabyte.
const MAX_BYTES_ALWAYS_CHECKED: u64 = 16_000_000;
/// How long the check of a larger one holds.
const CHECK_HOLDS: SignedDuration = SignedDuration::from_hours(24);

/// Checks the file at `path`, which has `format`, and copies it if it has changed.
pub fn safeguard(db: &Connection, path: &Path, format: usize) -> Result<(), Cause> {
    let file = fs::metadata(path)?;
    if format == CURRENT && file.len() > MAX_BYTES_ALWAYS_CHECKED && was_checked_lately(path) {
        return Ok(());
    }
    check(db)?;
    if file.permissions().readonly() {
        return if format < CURRENT { Err(Cause::ReadOnly) } else { Ok(()) };
    }
    if format < CURRENT {
        let ending = format!("{}{format}", beside::OLD_FORMAT);
        return copy(db, path, &beside::named(path, &ending));
    }
    // Having no room for a copy is no reason to refuse a sound file.
    let _ = copy(db, path, &beside::named(path, beside::SOUND));
    Ok(())
}

/// Reads every page, and compares every index with its table.
pub fn check(db: &Connection) -> Result<(), Cause> {
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Cause::Damaged) }
}

/// Makes the next command check the file, however large it is.
pub fn forget_check(path: &Path) {
    let _ = fs::remove_file(beside::named(path, beside::CHECKED));
}

fn was_checked_lately(path: &Path) -> bool {
    let stamp = fs::read_to_string(beside::named(path, beside::CHECKED)).unwrap_or_default();
    let age = stamp.trim().parse::<Timestamp>().map(|checked| now().duration_since(checked));
    age.is_ok_and(|age| age.abs() < CHECK_HOLDS)
}

/// Notes that the file is sound, and brings the copy at `target` up to date.
fn copy(db: &Connection, path: &Path, target: &Path) -> Result<(), Cause> {
    let stamp_path = beside::named(path, beside::CHECKED);
    let stamp = File::options().create(true).truncate(false).write(true).open(stamp_path);
    let mut stamp = stamp.map_err(|error| match error.kind() {
        io::ErrorKind::PermissionDenied => Cause::ReadOnly,
        _ => error.into(),
    })?;
    stamp.lock()?;
    writeln!(stamp, "{:.0}", now())?;
    // A copy is given its original's time of change.
    let original = fs::metadata(path)?;
    if fs::metadata(target).and_then(|copy| copy.modified()).ok() == Some(original.modified()?) {
        return Ok(());
    }
    let partial = beside::named(path, beside::PARTIAL);
    let copied = write_copy(db, &original, &partial);
    let placed = copied.and_then(|()| Ok(fs::rename(&partial, target)?));
    if placed.is_err() {
        let _ = fs::remove_file(&partial);
    }
    placed
}

fn write_copy(db: &Connection, original: &fs::Metadata, target: &Path) -> Result<(), Cause> {
    let file = File::create(target)?;
    // Some drives have no permissions to set.
    let _ = file.set_permissions(original.permissions());
    let mut copy = Connection::open(std::path::absolute(target)?)?;
    copy.execute_batch("PRAGMA journal_mode = OFF")?;
    if Backup::new(db, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(Cause::Locked);
    }
    drop(copy);
    Ok(file.set_modified(original.modified()?)?)
}
