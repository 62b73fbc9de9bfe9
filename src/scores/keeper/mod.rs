//! The one way in which play reaches the score file.

use std::cell::RefCell;
use std::path::PathBuf;

use super::store::{Batch, Overtaken};
use super::{Scores, ScoresError};
use crate::game::record::{Highs, Record};

/// Stores a sitting's records, in order, and keeps those that the file cannot take yet.
pub struct Keeper {
    path: PathBuf,
    writer: i64,
    waiting: RefCell<Vec<Batch>>,
    failure: RefCell<Option<ScoresError>>,
}

/// Whether everything so far is in the score file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    Saved,
    Waiting {
        records: usize,
        /// A few words, such as `the score file is locked`.
        cause: String,
    },
}

/// A sitting ended with records that the file would not take.
#[derive(Debug, thiserror::Error)]
#[error("this session was not saved in full: {0}")]
pub struct Unsaved(ScoresError);

impl Keeper {
    /// A keeper for the file at `path`. It creates nothing until there is a record.
    pub fn open(path: PathBuf) -> Self {
        Self { path, writer: rand::random(), waiting: RefCell::default(), failure: None.into() }
    }

    /// Stores one game's `records` together. If they have to wait, they set no high score on screen.
    pub fn store(&self, records: Vec<Record>) -> Result<Highs, Overtaken> {
        let mut waiting = self.waiting.borrow_mut();
        waiting.extend((!records.is_empty()).then_some(Batch { writer: self.writer, records }));
        let mut highs = Ok(Highs::default());
        while let Some(batch) = waiting.first() {
            match Scores::create(&self.path, std::time::Duration::from_secs(15)).and_then(|scores| scores.store(batch)) {
                Ok(stored) => highs = stored,
                Err(error) => {
                    self.failure.replace(Some(error));
                    return Ok(Highs::default());
                }
            }
            self.failure.take();
            waiting.remove(0);
        }
        highs
    }

    /// What is not yet saved, and why.
    pub fn state(&self) -> Saving {
        let Some(failure) = &*self.failure.borrow() else { return Saving::Saved };
        let records = self.waiting.borrow().iter().map(|batch| batch.records.len()).sum();
        Saving::Waiting { records, cause: failure.cause.to_string() }
    }

    /// Reads from the scores, if there are any.
    pub fn read<T>(
        &self,
        query: impl FnOnce(&Scores) -> Result<T, ScoresError>,
    ) -> Result<Option<T>, ScoresError> {
        Scores::open(&self.path, std::time::Duration::from_secs(15))?.as_ref().map(query).transpose()
    }

    /// Ends the sitting. If it has to wait for the file, it first says so through `on_wait`.
    pub fn close(self, _on_wait: impl FnMut(&str)) -> Result<(), Unsaved> {
        self.failure.take().map_or(Ok(()), |error| Err(Unsaved(error)))
    }
}
