//! Opening a score file. One that is refused is never written to.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, OpenFlags};

use super::migrate::{CURRENT, format_of, migrate};
use super::safeguard::safeguard;
use super::scratch::Scratch;
use super::{Cause, Scores, ScoresError, beside};

impl Scores {
    /// Opens the file to change it, creating it and its folder if need be. It is checked, brought
    /// up to date, and given the records that earlier sittings left waiting.
    ///
    /// `patience` is how long any step waits for another program's lock.
    pub fn create(path: &Path, patience: Duration) -> Result<Self, ScoresError> {
        let scores = Self::connect_new(path, patience).map_err(|cause| cause.of(path))?;
        scores.prepare()?;
        scores.store_left_waiting()?;
        Ok(scores)
    }

    /// Opens the file to report from, if there is one. It is checked; and if it can be written,
    /// it is brought up to date as by [`create`](Self::create).
    pub fn open(path: &Path, patience: Duration) -> Result<Option<Self>, ScoresError> {
        let Some(mut scores) = Self::existing(path, patience)? else {
            let has_waiting = !beside::waiting(path).is_empty();
            return has_waiting.then(|| Self::create(path, patience)).transpose();
        };
        if scores.format()? == 0 && beside::waiting(path).is_empty() {
            return Ok(None);
        }
        match scores.prepare() {
            Ok(()) => scores.unstored = scores.store_left_waiting().err().map(|error| error.cause),
            Err(ScoresError { cause: Cause::ReadOnly | Cause::Full, .. }) => {}
            Err(error) => return Err(error),
        }
        scores.readable()
    }

    /// The file as it is, unchecked, if there is one.
    pub(super) fn existing(path: &Path, patience: Duration) -> Result<Option<Self>, ScoresError> {
        let connect = || {
            let Some(file) = metadata(path)? else { return Ok(None) };
            // Even readers ask for write access where they may, because undoing a killed game's
            // half-made commit needs it.
            let access = match file.permissions().readonly() {
                true => OpenFlags::SQLITE_OPEN_READ_ONLY,
                false => OpenFlags::SQLITE_OPEN_READ_WRITE,
            };
            Self::connect(path, access, patience).map(Some)
        };
        connect().map_err(|cause| cause.of(path))
    }

    /// The file's format, which is 0 if it is new.
    pub(super) fn format(&self) -> Result<usize, ScoresError> {
        self.read(|db| match format_of(db)? {
            // An empty file that once had something to copy was cut short.
            0 if beside::named(&self.path, beside::SOUND).exists() => Err(Cause::Damaged),
            format => Ok(format),
        })
    }

    /// These scores in the current format: a private copy, if the file is in an older one.
    pub(super) fn readable(self) -> Result<Option<Self>, ScoresError> {
        let upgraded_copy = || {
            let scratch = Scratch::of(&self.path)?;
            let connection = Connection::open(scratch.file())?;
            Ok(Self {
                connection,
                path: self.path.clone(),
                unstored: None,
                _scratch: Some(scratch),
            })
        };
        match self.format()? {
            0 => Ok(None),
            CURRENT => Ok(Some(self)),
            _ => {
                let copy = upgraded_copy().map_err(|cause: Cause| cause.of(&self.path))?;
                copy.write(|db| migrate(db, CURRENT))?;
                Ok(Some(copy))
            }
        }
    }

    /// Checks the whole file and copies it, unless it is large and that was done today.
    pub(super) fn safeguard(&self) -> Result<(), ScoresError> {
        self.read(|db| safeguard(db, &self.path, format_of(db)?))
    }

    /// Sets how long each step waits for another program's lock.
    pub fn set_patience(&self, patience: Duration) -> Result<(), ScoresError> {
        self.connection.busy_timeout(patience).map_err(|error| Cause::from(error).of(&self.path))
    }

    fn prepare(&self) -> Result<(), ScoresError> {
        let format = self.format()?;
        if format > 0 {
            self.safeguard()?;
        }
        if format < CURRENT {
            self.write(|db| migrate(db, CURRENT))?;
        }
        Ok(())
    }

    fn connect_new(path: &Path, patience: Duration) -> Result<Self, Cause> {
        match metadata(path)? {
            Some(file) if file.permissions().readonly() => return Err(Cause::ReadOnly),
            Some(_) => {}
            None => {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                // The copy of a file that has gone must not give way to that of an empty one.
                let sound = beside::named(path, beside::SOUND);
                let _ = fs::rename(sound, beside::named(path, beside::EARLIER));
            }
        }
        let access = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        Self::connect(path, access, patience)
    }

    /// The journal stays the default one, which unlike WAL keeps the scores in one file, can be
    /// read in a read-only folder, and has no race when many games create the file at once.
    /// `EXTRA` makes a commit survive a power cut.
    fn connect(path: &Path, access: OpenFlags, patience: Duration) -> Result<Self, Cause> {
        const SETTINGS: &str =
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA";
        let flags = access | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // An absolute path cannot be mistaken for `:memory:` or a `file:` address.
        let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
        connection.busy_timeout(patience)?;
        connection.execute_batch(SETTINGS)?;
        Ok(Self { connection, path: path.into(), unstored: None, _scratch: None })
    }
}

/// What is at `path`, if it could be a score file.
pub fn metadata(path: &Path) -> Result<Option<fs::Metadata>, Cause> {
    match fs::metadata(path) {
        // SQLite would take a one-byte file for an empty one, and overwrite it.
        Ok(file) if file.is_file() && file.len() == 1 => Err(Cause::Damaged),
        Ok(file) if file.is_file() => Ok(Some(file)),
        Ok(_) => Err(Cause::NotAFile),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No test can cut the power, so this holds the setting that survives it.
    #[test]
    fn a_commit_is_synced_with_its_folder() {
        const EXTRA: i32 = 3;
        let folder = tempfile::tempdir().unwrap();
        let scores = Scores::create(&folder.path().join("scores.db"), Duration::ZERO).unwrap();
        let level = scores.connection.pragma_query_value(None, "synchronous", |row| row.get(0));
        assert_eq!(level, Ok(EXTRA));
    }
}
