//! Something that is drawn again and again while the main thread is busy or waits for a key.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// A second thread that ticks until this is dropped. Nothing is drawn after that.
#[derive(Default)]
pub struct Ticker(Option<(Sender<()>, JoinHandle<()>)>);

impl Ticker {
    /// Calls `tick` after `delay`, and again after each wait that it returns.
    pub fn start(
        delay: Duration,
        mut tick: impl FnMut() -> Option<Duration> + Send + 'static,
    ) -> Self {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            let mut wait = Some(delay);
            while wait
                .is_some_and(|wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout))
            {
                wait = tick();
            }
        });
        Self(thread.ok().map(|thread| (stop, thread)))
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
