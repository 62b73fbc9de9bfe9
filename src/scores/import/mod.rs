//! Bringing in the scores of another file, which is never altered.

mod merge;
mod replays;
mod salvage;

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

pub use self::merge::Added;
use super::migrate::{CURRENT, format_of, migrate};
use super::safeguard::check;
use super::scratch::Scratch;
use super::{Cause, Scores, ScoresError, open};

/// A private copy of a score file, sound and in the current format.
pub struct Source {
    file: PathBuf,
    /// Whether the original is damaged, so that this has only what could still be read.
    pub is_salvaged: bool,
    _scratch: Scratch,
}

/// Why a file cannot be imported.
#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("there is no such file")]
    Missing,
    #[error("it is the score file itself; name the file to import into with --db")]
    Itself,
    #[error("it is empty")]
    Empty,
    #[error("it is not a score file, or is so damaged that nothing in it can be read")]
    Unreadable,
    #[error(transparent)]
    Other(Cause),
}

impl<E: Into<Cause>> From<E> for SourceError {
    fn from(error: E) -> Self {
        match error.into() {
            Cause::Damaged => Self::Unreadable,
            cause => Self::Other(cause),
        }
    }
}

impl Source {
    /// Reads the file at `path`, to be imported into the one at `target`.
    pub fn read(path: &Path, target: &Path) -> Result<Self, SourceError> {
        open::metadata(path)?.ok_or(SourceError::Missing)?;
        if fs::canonicalize(target).ok() == Some(fs::canonicalize(path)?) {
            return Err(SourceError::Itself);
        }
        let scratch = Scratch::of(path)?;
        let copy = connect(&scratch.file())?;
        let is_salvaged = match format_of(&copy).and_then(|format| check(&copy).map(|()| format)) {
            Ok(0) => return Err(SourceError::Empty),
            Ok(_) => false,
            Err(Cause::Damaged) => true,
            Err(cause) => return Err(cause.into()),
        };
        let file = if is_salvaged { scratch.spare() } else { scratch.file() };
        drop(copy);
        let mut db = connect(&file)?;
        // What is salvaged may lack the rows that it refers to, until it has been tidied.
        db.pragma_update(None, "foreign_keys", !is_salvaged)?;
        let transaction = db.transaction()?;
        if is_salvaged {
            salvage::copy_readable(&scratch.file(), &transaction)?;
        }
        migrate(&transaction, CURRENT)?;
        transaction.commit()?;
        Ok(Self { file, is_salvaged, _scratch: scratch })
    }
}

/// Opens a file that need not survive a crash.
fn connect(scratch_file: &Path) -> Result<Connection, Cause> {
    let db = Connection::open(scratch_file)?;
    // This fails on some damage, which the check then finds.
    let _ = db.execute_batch("PRAGMA synchronous = OFF");
    Ok(db)
}

impl Scores {
    /// Adds whatever `source` has and this file lacks, all at once.
    pub fn import(&self, source: &Source) -> Result<Added, ScoresError> {
        let failed = |error: rusqlite::Error| Cause::from(error).of(&self.path);
        let file = source.file.to_string_lossy();
        self.connection.execute("ATTACH ? AS theirs", [file]).map_err(failed)?;
        let added = self.write(merge::merge);
        self.connection.execute_batch("DETACH theirs").map_err(failed)?;
        added
    }
}
