//! Records that the score file could not take, kept beside it as a batch of JSON a line.
//!
//! Each sitting has its own file, and holds a lock on it while it lives. Storing a file twice is
//! harmless, so it is removed only once all of it is stored.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::store::Batch;
use super::{Cause, Scores, ScoresError, beside};

/// This sitting's file of waiting records.
pub struct WaitingFile {
    pub path: PathBuf,
    file: File,
    /// Where its last whole line ends.
    length: u64,
}

impl WaitingFile {
    /// An empty one, beside the score file at `scores`.
    pub fn create(scores: &Path) -> io::Result<Self> {
        let (time, process) = (Timestamp::now().as_millisecond(), std::process::id());
        let path = beside::named(scores, &format!("{}{time}-{process}", beside::WAITING));
        let file = File::create_new(&path)?;
        file.lock()?;
        if let Ok(original) = fs::metadata(scores).map(|file| file.permissions())
            && !original.readonly()
        {
            let _ = file.set_permissions(original);
        }
        Ok(Self { path, file, length: 0 })
    }

    /// Adds `batches`, over whatever a failed write left.
    pub fn append(&mut self, batches: &[Batch]) -> io::Result<()> {
        let mut lines = Vec::new();
        for batch in batches {
            serde_json::to_writer(&mut lines, batch)?;
            lines.push(b'\n');
        }
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(&lines)?;
        self.file.sync_all()?;
        self.length += lines.len() as u64;
        Ok(())
    }

    /// Whether nothing has been added.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Scores {
    /// Stores, in order, what sittings that have ended left beside the file.
    pub(super) fn store_left_waiting(&self) -> Result<(), ScoresError> {
        let failed = |error: io::Error| Cause::from(error).of(&self.path);
        for path in beside::waiting(&self.path) {
            let Some((_lock, batches)) = adopt(&path).map_err(failed)? else { continue };
            let mut overtaken = HashSet::new();
            for batch in &batches {
                if !overtaken.contains(&batch.game()) && self.store(batch)?.is_err() {
                    overtaken.insert(batch.game());
                }
            }
            let _ = fs::remove_file(path);
        }
        Ok(())
    }
}

/// Locks and reads a file of waiting records, unless it is a live sitting's or not ours to read.
fn adopt(path: &Path) -> io::Result<Option<(File, Vec<Batch>)>> {
    let Ok(mut file) = File::open(path) else { return Ok(None) };
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => return Ok(None),
        Err(TryLockError::Error(error)) => return Err(error),
    }
    let mut bytes = Vec::new();
    // An empty one has only just been made, and its sitting is about to lock it.
    if file.read_to_end(&mut bytes)? == 0 {
        return Ok(None);
    }
    let mut batches = Vec::new();
    for batch in serde_json::Deserializer::from_slice(&bytes).into_iter() {
        match batch {
            Ok(batch) => batches.push(batch),
            // Whole JSON of another shape is from a newer version, and stays for it.
            Err(error) if error.is_data() => return Ok(None),
            // A kill or a full disk cut the last line short.
            Err(_) => break,
        }
    }
    Ok(Some((file, batches)))
}
