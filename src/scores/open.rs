//! Opening, checking and migrating a score file. A file that is refused is never written to.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, OpenFlags};

use super::migrate::{CURRENT, format_of, migrate};
use super::{Cause, Scores, ScoresError};

/// How long to wait for other games' writes.
const PATIENCE: Duration = Duration::from_secs(15);
/// The largest file that is checked page by page at launch; beyond it, that would be felt.
const MAX_BYTES_CHECKED: u64 = 256 << 10;

impl Scores {
    /// Opens the file to record games in, creating it and its folder if need be.
    pub fn create(path: &Path) -> Result<Self, ScoresError> {
        let connect = || {
            let size = match existing(path)? {
                Some(file) if file.permissions().readonly() => return Err(Cause::ReadOnly),
                Some(file) => file.len(),
                None => path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| 0)?,
            };
            Ok((
                connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?,
                size,
            ))
        };
        let (scores, size) = connect().map_err(|cause| ScoresError { path: path.into(), cause })?;
        let version = scores.read(|db| {
            let version = format_of(db)?;
            if version > 0 {
                check_pages(db, size)?;
            }
            Ok(version)
        })?;
        scores.migrated(version)
    }

    /// Opens the file if it exists and holds scores. It creates nothing.
    pub fn open(path: &Path) -> Result<Option<Self>, ScoresError> {
        let connected = existing(path)
            .and_then(|file| file.map(|file| connect(path, access(&file))).transpose());
        let Some(scores) = connected.map_err(|cause| ScoresError { path: path.into(), cause })?
        else {
            return Ok(None);
        };
        match scores.read(format_of)? {
            0 => Ok(None),
            version => scores.migrated(version).map(Some),
        }
    }

    fn migrated(self, version: usize) -> Result<Self, ScoresError> {
        if version < CURRENT {
            self.write(|db| migrate(db, CURRENT))?;
        }
        Ok(self)
    }
}

fn existing(path: &Path) -> Result<Option<fs::Metadata>, Cause> {
    match fs::metadata(path) {
        // SQLite would take a one-byte file for an empty one, and overwrite it.
        Ok(file) if file.is_file() && file.len() == 1 => Err(Cause::Damaged),
        Ok(file) if file.is_file() => Ok(Some(file)),
        Ok(_) => Err(Cause::NotAFile),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Even readers ask for write access where they may, because undoing a killed game's half-made
/// commit needs it.
fn access(file: &fs::Metadata) -> OpenFlags {
    if file.permissions().readonly() {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        OpenFlags::SQLITE_OPEN_READ_WRITE
    }
}

/// The journal stays the default one, which unlike WAL keeps the scores in one file, can be read
/// in a read-only folder, and has no race when many games create the file at once.
fn connect(path: &Path, flags: OpenFlags) -> Result<Scores, Cause> {
    let flags = flags | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // An absolute path cannot be mistaken for `:memory:` or a `file:` address.
    let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(PATIENCE)?;
    connection.execute_batch("PRAGMA foreign_keys = ON")?;
    Ok(Scores { connection, path: path.into() })
}

/// Looks for damage before anything is written: everywhere in a small file, and in a large one
/// at both ends of the tables that grow.
fn check_pages(db: &Connection, size: u64) -> Result<(), Cause> {
    if size <= MAX_BYTES_CHECKED {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        return if verdict == "ok" { Ok(()) } else { Err(Cause::Damaged) };
    }
    for (table, key) in [("attempts", "rowid"), ("games", "rowid"), ("moves", "game_id")] {
        let sql =
            format!("SELECT (SELECT min({key}) FROM {table}), (SELECT max({key}) FROM {table})");
        db.query_row(&sql, [], |_| Ok(()))?;
    }
    Ok(())
}
