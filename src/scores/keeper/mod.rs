//! The one way in which play reaches the score file. It never holds play up for a second.

mod backlog;
mod worker;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use self::worker::{Shared, State, Worker};
use super::migrate::CURRENT;
use super::store::{Batch, Overtaken};
use super::{Cause, Scores, ScoresError, beside};
use crate::game::record::{Highs, Record};

/// A record that takes longer than this to commit is first kept beside the file, in case the
/// player gives up on the game.
const USUAL_COMMIT: Duration = Duration::from_millis(100);
/// How much longer play waits for it.
const SLOW_COMMIT: Duration = Duration::from_millis(650);
/// How long a read waits for a lock.
const READING: Duration = Duration::from_millis(400);
/// The same, if the read before it met one.
const READING_AGAIN: Duration = Duration::from_millis(20);
/// How long leaving may take without a word.
const QUIET_LEAVING: Duration = Duration::from_millis(500);
/// How long leaving waits for a lock.
const LEAVING: Duration = Duration::from_secs(20);

/// Stores a sitting's records, in order, and keeps those that the file cannot take yet.
pub struct Keeper {
    shared: Arc<Shared>,
    writer: i64,
    /// Whether the latest read gave up.
    was_locked: Cell<bool>,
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

/// A sitting ended with records that are not in the score file.
#[derive(Debug, thiserror::Error)]
pub enum Unsaved {
    #[error(
        "this session is not in the scores yet: {error}\nIts results are kept in {}, \
         and the next launch that can will store them.", kept.display()
    )]
    Kept { error: ScoresError, kept: PathBuf },
    #[error("this session was not saved in full: {0}")]
    Lost(ScoresError),
    #[error("the last moves were not saved: {0}")]
    Overtaken(Overtaken),
}

impl Keeper {
    /// A keeper for the file at `path`. It creates nothing until there is a record.
    pub fn open(path: PathBuf) -> Self {
        let state = State { is_behind: !beside::waiting(&path).is_empty(), ..State::default() };
        let shared = Arc::new(Shared::new(path, state));
        let worker = Worker::new(shared.clone());
        if let Err(error) = thread::Builder::new().spawn(move || worker.run()) {
            let mut state = shared.lock();
            state.failure = Some(Cause::from(error).of(&shared.path));
            (state.has_tried, state.is_done) = (true, true);
        }
        Self { shared, writer: rand::random(), was_locked: false.into() }
    }

    /// Stores one game's `records` together. If they have to wait, they announce no high score.
    pub fn store(&self, records: Vec<Record>) -> Result<Highs, Overtaken> {
        let batch = Batch { writer: self.writer, records };
        let Some(game) = batch.game().cloned() else { return Ok(Highs::default()) };
        let mut state = self.shared.lock();
        if state.backlog.overtaken.remove(&game) {
            return Err(Overtaken);
        }
        let is_first_in_line = !state.backlog.is_waiting();
        drop(state);
        self.shared.update(|state| state.backlog.push(batch));

        let is_settled = |state: &State| !state.backlog.is_waiting() || is_hopeless(state);
        let waits =
            if is_first_in_line { [USUAL_COMMIT, SLOW_COMMIT] } else { [Duration::ZERO; 2] };
        for limit in waits {
            let backlog = &mut self.shared.wait(limit, is_settled).backlog;
            if backlog.overtaken.remove(&game) {
                return Err(Overtaken);
            }
            if !backlog.is_waiting() {
                return Ok(backlog.highs);
            }
            // If this fails too, the thread tries again, and `close` says so.
            let _ = backlog.keep(&self.shared.path);
        }
        Ok(Highs::default())
    }

    /// What is not yet saved, and why.
    pub fn state(&self) -> Saving {
        let state = self.shared.lock();
        match state.backlog.records_waiting() {
            0 => Saving::Saved,
            records => {
                Saving::Waiting { records, cause: self.failure(&state).cause.brief().into() }
            }
        }
    }

    /// Reads from the scores, if there are any. While records are waiting it gives the reason
    /// instead, since the file would show a game as it no longer is.
    pub fn read<T>(
        &self,
        query: impl FnOnce(&Scores) -> Result<T, ScoresError>,
    ) -> Result<Option<T>, ScoresError> {
        let patience = if self.was_locked.get() { READING_AGAIN } else { READING };
        let found =
            self.readable(patience).and_then(|scores| scores.as_ref().map(query).transpose());
        let gave_up = matches!(found, Err(ScoresError { cause: Cause::Locked | Cause::Busy, .. }));
        self.was_locked.set(gave_up);
        found
    }

    /// Ends the sitting. If it has to wait for the file, it first says so through `on_wait`.
    pub fn close(self, mut on_wait: impl FnMut(&str)) -> Result<(), Unsaved> {
        self.shared.update(|state| state.deadline = Some(Instant::now() + LEAVING));
        let state = self.shared.wait(QUIET_LEAVING, |state| state.is_done);
        if !state.backlog.is_waiting() && !state.backlog.has_stored() {
            return Ok(());
        }
        let notice = (!state.is_done && state.backlog.is_waiting()).then(|| self.notice(&state));
        drop(state);
        if let Some(notice) = notice {
            on_wait(&notice);
        }

        let mut state = self.shared.wait(Duration::MAX, |state| state.is_done);
        if !state.backlog.is_waiting() {
            let is_whole = state.backlog.overtaken.is_empty();
            return if is_whole { Ok(()) } else { Err(Unsaved::Overtaken(Overtaken)) };
        }
        let error = self.failure(&state);
        if matches!(error.cause, Cause::Foreign) {
            state.backlog.discard_kept();
            return Err(Unsaved::Lost(error));
        }
        Err(match state.backlog.keep(&self.shared.path) {
            Ok(kept) => Unsaved::Kept { error, kept: kept.into() },
            Err(_) => Unsaved::Lost(error),
        })
    }

    /// The file, if it is fit to read from.
    fn readable(&self, patience: Duration) -> Result<Option<Scores>, ScoresError> {
        let state = self.shared.wait(patience, |state| !state.is_stale() || is_hopeless(state));
        let is_damaged = matches!(state.failure, Some(ScoresError { cause: Cause::Damaged, .. }));
        if state.is_stale() || is_damaged {
            return Err(self.failure(&state));
        }
        drop(state);
        let Some(scores) = Scores::existing(&self.shared.path, patience)? else { return Ok(None) };
        if scores.format()? < CURRENT {
            // This happens once in a file's life, and nothing can be read until it is over.
            drop(self.shared.wait(Duration::MAX, |state| state.has_tried));
        }
        scores.readable()
    }

    /// Why records are waiting.
    fn failure(&self, state: &State) -> ScoresError {
        state.failure.clone().unwrap_or_else(|| Cause::Busy.of(&self.shared.path))
    }

    /// What to say while leaving takes a while.
    fn notice(&self, state: &State) -> String {
        match self.failure(state).cause {
            cause @ Cause::Locked => {
                format!("Waiting up to {} seconds to save: {}.", LEAVING.as_secs(), cause.brief())
            }
            cause => format!("Waiting to save: {}.", cause.brief()),
        }
    }
}

/// Whether the file has a fault that will not pass in a moment, as a lock may.
fn is_hopeless(state: &State) -> bool {
    state.failure.as_ref().is_some_and(|error| !matches!(error.cause, Cause::Locked))
}
