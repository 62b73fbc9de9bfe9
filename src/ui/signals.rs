//! Leaving cleanly on a signal.
//!
//! Every move is saved as it is made, so the process may stop at any moment; what matters is
//! the state that the terminal is left in, and the exit status.

pub use self::platform::{Watch, exit_on_interrupt, exit_tidily};

#[cfg(unix)]
mod platform {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::{flag, low_level};

    use crate::ui::Left;

    /// dialoguer takes any handled signal for Ctrl-C and raises SIGINT after it. So SIGINT comes
    /// last here, and SIGWINCH is never handled.
    const ENDING: [i32; 4] = [SIGTERM, SIGHUP, SIGQUIT, SIGINT];
    /// How long the game has to notice a signal and say goodbye.
    const GRACE: Duration = Duration::from_millis(300);

    fn exit_status(signal: i32) -> i32 {
        128 + signal
    }

    /// Makes a write past the file size limit fail, as on a full disk, and not kill the process.
    fn survive_size_limit() {
        let _ = flag::register(SIGXFSZ, Arc::default());
    }

    /// For a script, which has no terminal to mend: Ctrl-C exits with status 130.
    pub fn exit_on_interrupt() {
        survive_size_limit();
        // Without the handler, Ctrl-C still ends the process.
        let _ = flag::register_conditional_shutdown(
            SIGINT,
            exit_status(SIGINT),
            Arc::new(AtomicBool::new(true)),
        );
    }

    /// For plain mode on a terminal: a signal runs `tidy`, and then ends the process.
    pub fn exit_tidily(tidy: impl Fn() + Send + 'static) {
        survive_size_limit();
        on_first_signal(move |signal| {
            tidy();
            low_level::exit(exit_status(signal));
        });
    }

    fn on_first_signal(act: impl FnOnce(i32) + Send + 'static) {
        if let Ok(mut signals) = Signals::new(ENDING) {
            let _ = thread::Builder::new().spawn(move || signals.forever().next().map(act));
        }
    }

    /// Notes signals while dialoguer has the terminal, which makes its prompt return.
    #[derive(Clone, Default)]
    pub struct Watch {
        /// Whether each of `ENDING` has come.
        received: [Arc<AtomicBool>; ENDING.len()],
    }

    impl Watch {
        /// `tidy` is run if the process has to be ended from here.
        pub fn start(tidy: impl Fn() + Send + 'static) -> Self {
            survive_size_limit();
            let watch = Self::default();
            for (signal, received) in ENDING.into_iter().zip(&watch.received) {
                let _ = flag::register(signal, received.clone());
            }
            // A signal that lands just before a prompt blocks, or during long work, interrupts
            // nothing, so a second thread sees that the process still ends.
            let noted = watch.clone();
            on_first_signal(move |_| {
                thread::sleep(GRACE);
                let Err(left) = noted.check() else { return };
                tidy();
                low_level::exit(left.status.into());
            });
            watch
        }

        /// Fails once a signal has come.
        pub fn check(&self) -> Result<(), Left> {
            let received = ENDING
                .into_iter()
                .zip(&self.received)
                .find(|(_, received)| received.load(Ordering::SeqCst));
            received.map_or(Ok(()), |(signal, _)| Err(Left { status: exit_status(signal) as u8 }))
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use crate::ui::Left;

    /// The system's own handling of Ctrl-C already ends the process.
    pub fn exit_on_interrupt() {}

    /// Ctrl-C runs `tidy` first, or it would leave the cursor hidden and a flashed word showing.
    pub fn exit_tidily(tidy: impl Fn() + Send + 'static) {
        const INTERRUPTED: i32 = 130;
        let _ = ctrlc::set_handler(move || {
            tidy();
            std::process::exit(INTERRUPTED);
        });
    }

    /// There are no signals to note.
    pub struct Watch;

    impl Watch {
        pub fn start(tidy: impl Fn() + Send + 'static) -> Self {
            exit_tidily(tidy);
            Self
        }

        pub fn check(&self) -> Result<(), Left> {
            Ok(())
        }
    }
}
