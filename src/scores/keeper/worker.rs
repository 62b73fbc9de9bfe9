//! The thread that checks the score file and writes to it, so that play need not wait for either.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::backlog::Backlog;
use crate::scores::{Cause, Scores, ScoresError};

/// How long one try waits for a lock. Readers are shut out meanwhile, so it is short.
const PATIENCE: Duration = Duration::from_millis(600);

/// What the keeper and its thread both see.
pub struct Shared {
    pub path: PathBuf,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
pub struct State {
    pub backlog: Backlog,
    /// Whether earlier sittings left records that are not yet stored.
    pub is_behind: bool,
    /// Whether the first try at opening the file is over.
    pub has_tried: bool,
    /// Why the latest try failed, if it did.
    pub failure: Option<ScoresError>,
    /// Once the sitting is ending, when to stop waiting for a lock.
    pub deadline: Option<Instant>,
    /// Whether the thread has finished.
    pub is_done: bool,
}

impl State {
    /// Whether the score file lacks records that it should have.
    pub fn is_stale(&self) -> bool {
        self.is_behind || self.backlog.is_waiting()
    }
}

impl Shared {
    pub fn new(path: PathBuf, state: State) -> Self {
        Self { path, state: state.into(), changed: Condvar::new() }
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes the other side.
    pub fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    /// The state, once it `is_ready` or after `limit`.
    pub fn wait(
        &self,
        limit: Duration,
        is_ready: impl Fn(&State) -> bool,
    ) -> MutexGuard<'_, State> {
        let waited = self.changed.wait_timeout_while(self.lock(), limit, |state| !is_ready(state));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

/// The thread's own part.
pub struct Worker {
    shared: Arc<Shared>,
    /// The file, once it has been checked.
    scores: Option<Scores>,
}

impl Worker {
    pub fn new(shared: Arc<Shared>) -> Self {
        Self { shared, scores: None }
    }

    /// Stores records as they come, until the sitting ends.
    pub fn run(mut self) {
        loop {
            let deadline = self.shared.lock().deadline;
            let result = self.catch_up(deadline.is_some());
            let cause = result.as_ref().err().map(|error| error.cause.clone());
            self.note(result);
            let is_worth_waiting = |deadline| {
                let is_stale = self.shared.lock().backlog.is_waiting();
                is_stale && matches!(cause, Some(Cause::Locked)) && Instant::now() < deadline
            };
            if deadline.is_some_and(|deadline| !is_worth_waiting(deadline)) {
                return self.shared.update(|state| state.is_done = true);
            }
            if let Some(cause) = &cause {
                // The end of the sitting cuts a pause short, for one more try.
                drop(self.shared.wait(pause(cause), |state| state.deadline != deadline));
            }
            drop(
                self.shared
                    .wait(Duration::MAX, |state| state.is_stale() || state.deadline.is_some()),
            );
        }
    }

    /// Stores all that is waiting. At the end of a sitting, it also renews the sound copy.
    fn catch_up(&mut self, is_ending: bool) -> Result<(), ScoresError> {
        if self.scores.is_none() {
            self.scores = self.open(is_ending)?;
            self.shared.update(|state| state.is_behind &= self.scores.is_none());
        }
        let Some(scores) = &self.scores else { return Ok(()) };
        while let Some(batch) = { self.shared.lock().backlog.next().cloned() } {
            let result = scores.store(&batch)?;
            self.shared.update(|state| state.backlog.advance(result));
        }
        if is_ending && self.shared.lock().backlog.has_stored() {
            // All is stored, so only damage is worth telling of.
            if let Err(error @ ScoresError { cause: Cause::Damaged, .. }) = scores.safeguard() {
                return Err(error);
            }
        }
        Ok(())
    }

    /// The checked file. Nothing is created until there is something to store.
    fn open(&self, is_ending: bool) -> Result<Option<Scores>, ScoresError> {
        let path = &self.shared.path;
        let state = self.shared.lock();
        let (is_needed, has_stored) = (state.is_stale(), state.backlog.has_stored());
        drop(state);
        if has_stored && !path.exists() {
            return Err(Cause::Moved.of(path));
        }
        let is_wanted = is_needed || (!is_ending && path.exists());
        is_wanted.then(|| Scores::create(path, PATIENCE)).transpose()
    }

    /// Tells the keeper how a try went.
    fn note(&mut self, result: Result<(), ScoresError>) {
        let failure = result.err();
        let cause = failure.as_ref().map(|error| &error.cause);
        let is_lost = matches!(cause, Some(Cause::Moved | Cause::Damaged));
        if is_lost || matches!(cause, Some(Cause::ReadOnly)) {
            self.scores = None;
        }
        self.shared.update(|state| {
            if is_lost {
                state.backlog.rewind();
            }
            if failure.is_some() && state.backlog.is_waiting() {
                let _ = state.backlog.keep(&self.shared.path);
            }
            state.has_tried = true;
            state.failure = failure;
        });
    }
}

/// How long to leave a file alone after a failed try.
fn pause(cause: &Cause) -> Duration {
    match cause {
        Cause::Locked => Duration::from_millis(150),
        // Each try is a check of the whole file.
        Cause::Damaged => Duration::from_secs(60),
        _ => Duration::from_millis(500),
    }
}
