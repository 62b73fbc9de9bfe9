//! A private copy of a score file, for reading one that may not be altered.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::Cause;

/// A temporary folder that holds the copy, and goes when this is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    /// Copies the file byte for byte, so that a damaged one can be copied too. The journal of a
    /// commit that was cut short comes with it, and is undone in the copy.
    pub fn of(original: &Path) -> Result<Self, Cause> {
        let scratch = Self(tempfile::tempdir()?);
        let _lock = read_lock(original);
        for ending in ["-journal", "-wal", ""] {
            let (mut from, mut to) = (original.to_owned(), scratch.file());
            from.as_mut_os_string().push(ending);
            to.as_mut_os_string().push(ending);
            if ending.is_empty() || fs::exists(&from)? {
                io::copy(&mut File::open(from)?, &mut File::create(to)?)?;
            }
        }
        Ok(scratch)
    }

    /// The copy.
    pub fn file(&self) -> PathBuf {
        self.0.path().join("copy.db")
    }

    /// A name for a second file in the folder.
    pub fn spare(&self) -> PathBuf {
        self.0.path().join("spare.db")
    }
}

/// Keeps a running game from writing to the file, if it is sound enough to be locked.
fn read_lock(path: &Path) -> Result<Connection, Cause> {
    let path = std::path::absolute(path)?;
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    db.execute_batch("BEGIN")?;
    db.query_row("PRAGMA user_version", [], |_| Ok(()))?;
    Ok(db)
}
