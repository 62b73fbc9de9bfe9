//! Clocks and memory gauges.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::Sandbox;

/// Measurements, in milliseconds.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn add(&mut self, millis: f64) {
        self.0.insert(self.0.partition_point(|other| *other < millis), millis);
    }

    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let value = work();
        self.add(since(started));
        value
    }

    /// Times a whole process, which must succeed.
    pub fn run(&mut self, command: &mut Command) {
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        assert!(self.time(|| command.status().unwrap()).success(), "{command:?}");
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.0
            .get((self.0.len() * percent).div_ceil(100).saturating_sub(1))
            .copied()
            .unwrap_or(f64::NAN)
    }
}

impl std::fmt::Display for Times {
    /// The median, the 99th percentile and the worst.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.1} / {:.1} / {:.1}", self.median(), self.percentile(99), self.percentile(100))
    }
}

pub fn since(started: Instant) -> f64 {
    started.elapsed().as_secs_f64() * 1000.0
}

/// Runs some commands in turn, round after round, so that a busy moment touches them all. Each
/// timed run follows an untimed one, so that none pays for the caches that another emptied.
pub fn compare<const N: usize>(
    rounds: usize,
    commands: impl Fn(usize) -> [Command; N],
) -> [Times; N] {
    let mut all = [(); N].map(|()| Times::default());
    for round in 0..rounds {
        for (times, mut command) in all.iter_mut().zip(commands(round)) {
            Times::default().run(&mut command);
            times.run(&mut command);
        }
    }
    all
}

/// Where a program to compare with is, if it is installed.
pub fn peer(name: &str) -> Option<PathBuf> {
    ["/usr/bin", "/usr/games", "/bin"]
        .map(|folder| Path::new(folder).join(name))
        .into_iter()
        .find(|path| path.exists())
}

/// The most memory that a running process has held, on Linux.
pub fn peak_megabytes(process_id: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process_id}/status")).unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
    });
    kibibytes.map_or(f64::NAN, |kibibytes| kibibytes * 1024.0 / 1e6)
}

/// Runs a command to its end, and gives whether it succeeded, its time and its peak memory.
pub fn watch(mut command: Command) -> (bool, f64, f64) {
    let started = Instant::now();
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
    let mut memory = f64::NAN;
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            return (status.success(), since(started), memory);
        }
        memory = memory.max(peak_megabytes(child.id()));
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// The time from starting a game to its first prompt, and its peak memory then.
pub fn first_puzzle(sandbox: &Sandbox, args: &str) -> (f64, f64) {
    let started = Instant::now();
    let game = sandbox.start(args);
    let (time, memory) = (since(started), peak_megabytes(game.child.id()));
    game.close().exits(0);
    (time, memory)
}

/// Prints the head of a table.
pub fn header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
