//! A sitting's records, and how far they have got towards the disk.

use std::collections::HashSet;
use std::path::Path;

use crate::game::record::{GameId, Highs};
use crate::scores::store::{Batch, Overtaken};
use crate::scores::waiting::WaitingFile;
use crate::scores::{Cause, open};

/// Every batch of a sitting, in order. Stored ones stay, in case the file is lost.
#[derive(Default)]
pub struct Backlog {
    batches: Vec<Batch>,
    /// How many of them are in the score file.
    stored: usize,
    /// How many have ever been.
    announced: usize,
    /// The file of waiting records, and the number of the first batch that is not yet in it.
    kept: Option<(WaitingFile, usize)>,
    /// What the latest batch to be stored did to the high scores.
    pub highs: Highs,
    /// The games whose records were refused, until play has been told.
    pub overtaken: HashSet<GameId>,
}

impl Backlog {
    pub fn push(&mut self, batch: Batch) {
        self.batches.push(batch);
    }

    /// The batch to store next.
    pub fn next(&self) -> Option<&Batch> {
        self.batches.get(self.stored)
    }

    /// Whether anything is not yet in the score file.
    pub fn is_waiting(&self) -> bool {
        self.next().is_some()
    }

    /// How many records have never been stored.
    pub fn records_waiting(&self) -> usize {
        self.batches[self.announced..].iter().map(|batch| batch.records.len()).sum()
    }

    /// Whether the sitting has changed the score file.
    pub fn has_stored(&self) -> bool {
        self.announced > 0
    }

    /// Notes what the score file made of the next batch.
    pub fn advance(&mut self, result: Result<Highs, Overtaken>) {
        self.highs = result.unwrap_or_default();
        let game = self.next().and_then(Batch::game).cloned();
        // A finished game refuses its records if they are offered again, and that is no fault.
        if let Some(game) = game.filter(|_| result.is_err() && self.stored >= self.announced) {
            let later = self.batches[self.stored..].iter_mut();
            later
                .filter(|batch| batch.game() == Some(&game))
                .for_each(|batch| batch.records.clear());
            self.overtaken.insert(game);
        }
        self.stored += 1;
        self.announced = self.announced.max(self.stored);
        if !self.is_waiting() {
            self.discard_kept();
        }
    }

    /// Starts again from the first batch, for whatever file takes the place of a lost one.
    pub fn rewind(&mut self) {
        if self.stored > 0 {
            self.stored = 0;
            self.discard_kept();
        }
    }

    /// Makes sure that what is waiting is in a file beside `scores`, and gives that file.
    pub fn keep(&mut self, scores: &Path) -> Result<&Path, Cause> {
        if let Err(cause @ Cause::NotAFile) = open::metadata(scores) {
            return Err(cause);
        }
        let (mut file, first) = match self.kept.take() {
            Some(kept) => kept,
            None => (WaitingFile::create(scores)?, self.stored),
        };
        let fresh = &self.batches[first..];
        let added = if fresh.is_empty() { Ok(()) } else { file.append(fresh) };
        match added {
            Ok(()) => Ok(&self.kept.insert((file, self.batches.len())).0.path),
            Err(error) if file.is_empty() => {
                file.remove();
                Err(error.into())
            }
            Err(error) => {
                self.kept = Some((file, first));
                Err(error.into())
            }
        }
    }

    /// Removes the file of waiting records.
    pub fn discard_kept(&mut self) {
        if let Some((file, _)) = self.kept.take() {
            file.remove();
        }
    }
}
