//! Keys that were typed before anything asked for them.

use std::thread;
use std::time::{Duration, Instant};

pub use self::platform::Modes;
use self::platform::discard_waiting;

/// A paste comes in bursts. It is over when nothing has come for this long.
const LULL: Duration = Duration::from_millis(150);
const STEP: Duration = Duration::from_millis(5);

/// Throws away what has been typed ahead and, if there was any, the rest of that paste.
pub fn discard_typed_ahead() {
    if discard_waiting() {
        await_lull();
    }
}

/// Throws away keys until they stop coming.
pub fn await_lull() {
    let mut last_key = Instant::now();
    while last_key.elapsed() < LULL {
        thread::sleep(STEP);
        if discard_waiting() {
            last_key = Instant::now();
        }
    }
}

#[cfg(unix)]
mod platform {
    use std::io::stdin;

    use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, Termios};

    /// Throws away the keys that are waiting, and tells whether there were any.
    pub fn discard_waiting() -> bool {
        let is_waiting = rustix::io::ioctl_fionread(stdin()).is_ok_and(|bytes| bytes > 0);
        termios::tcflush(stdin(), QueueSelector::IFlush).is_ok() && is_waiting
    }

    /// The terminal's modes as the game found them.
    #[derive(Clone)]
    pub struct Modes(Option<Termios>);

    impl Modes {
        /// Turns echo and line editing off. dialoguer does so only while it waits for each key,
        /// and what arrived in between would be echoed across the screen.
        pub fn silence() -> Self {
            let found = termios::tcgetattr(stdin()).ok();
            let mut silent = found.clone();
            if let Some(modes) = &mut silent {
                modes.local_modes.remove(LocalModes::ECHO | LocalModes::ICANON);
            }
            Self(silent).restore();
            Self(found)
        }

        pub fn restore(&self) {
            if let Some(modes) = &self.0 {
                let _ = termios::tcsetattr(stdin(), OptionalActions::Now, modes);
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    /// The console's queue is out of reach, so only a pause stops typed-ahead lines here.
    pub fn discard_waiting() -> bool {
        false
    }

    /// The console echoes nothing unless it is being read.
    #[derive(Clone)]
    pub struct Modes;

    impl Modes {
        pub fn silence() -> Self {
            Self
        }

        pub fn restore(&self) {}
    }
}
