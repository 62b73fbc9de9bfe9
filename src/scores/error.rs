//! What can be wrong with a score file.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::ErrorCode;
use rusqlite::ffi::SQLITE_READONLY_DBMOVED;

use super::beside;

/// A score file that cannot be used, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot use the score file {}: {cause}{}", path.display(), self.way_back())]
pub struct ScoresError {
    pub path: PathBuf,
    pub cause: Cause,
}

/// What is wrong with a score file.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    #[error("it is damaged, or not a database")]
    Damaged,
    #[error("it is another program's database")]
    Foreign,
    #[error("it is read-only, or in a read-only folder")]
    ReadOnly,
    #[error("it is from a newer version of wordgame (format {0}); upgrade wordgame to use it")]
    Newer(usize),
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("it was deleted or moved while in use")]
    Moved,
    #[error("the disk is full")]
    Full,
    #[error("another program keeps it locked")]
    Locked,
    #[error("it is still being checked or written; try again in a moment")]
    Busy,
    /// The game's save is no longer as this process left it.
    #[error("this game was continued in another terminal, or its player was deleted")]
    Overtaken,
    #[error("that player has been deleted or renamed meanwhile, so nothing was changed")]
    PlayerGone,
    #[error(transparent)]
    Io(Arc<io::Error>),
    #[error(transparent)]
    Sqlite(Arc<rusqlite::Error>),
}

impl Cause {
    /// The error of the file at `path`.
    pub(super) fn of(self, path: &Path) -> ScoresError {
        ScoresError { path: path.into(), cause: self }
    }

    /// Few enough words for a status line.
    pub(super) fn brief(&self) -> &'static str {
        match self {
            Self::Damaged => "the score file is damaged",
            Self::Foreign => "the score file is another program's",
            Self::ReadOnly => "the score file is read-only",
            Self::Newer(_) => "the score file is from a newer version",
            Self::Moved => "the score file was deleted or moved",
            Self::Full => "the disk is full",
            Self::Locked => "the score file is locked",
            Self::Busy => "the score file is busy",
            _ => "the score file cannot be written",
        }
    }
}

impl ScoresError {
    /// The steps that undo damage; nothing for any other cause.
    fn way_back(&self) -> String {
        if !matches!(self.cause, Cause::Damaged) {
            return String::new();
        }
        let file = quoted(&self.path);
        let damaged = quoted(&beside::named(&self.path, "damaged"));
        let (aim, restore) = match beside::best_copy(&self.path) {
            Some(copy) => (
                "go back to the last sound copy and add",
                format!("\n  cp {} {file}", quoted(&copy)),
            ),
            None => ("start a new file with", String::new()),
        };
        format!(
            "\nIt was left as it is. To {aim} what can still be read:\n  mv {file} {damaged}\
             {restore}\n  wordgame import {damaged} --db {file}"
        )
    }
}

/// A path as a shell takes it.
fn quoted(path: &Path) -> String {
    let path = path.to_string_lossy();
    shlex::try_quote(&path).map_or_else(|_| path.to_string(), String::from)
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        let Some(failure) = error.sqlite_error() else { return Self::Sqlite(error.into()) };
        match failure.code {
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Self::Damaged,
            ErrorCode::ReadOnly if failure.extended_code.get() == SQLITE_READONLY_DBMOVED => {
                Self::Moved
            }
            ErrorCode::ReadOnly => Self::ReadOnly,
            ErrorCode::DiskFull => Self::Full,
            ErrorCode::DatabaseBusy => Self::Locked,
            _ => Self::Sqlite(error.into()),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Io(error.into()),
        }
    }
}
