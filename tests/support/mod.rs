//! Driving the real binary in a folder of its own. The tests and the benchmark share this.

#![allow(dead_code, reason = "each user of this module needs a different part of it")]

pub mod pty;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

/// How long to wait for something that should happen at once, on a busy machine.
const PATIENCE: Duration = Duration::from_secs(30);

/// A home and working folder with nothing in it.
pub struct Sandbox {
    folder: tempfile::TempDir,
    pub program: PathBuf,
    pub env: Vec<(String, String)>,
}

/// What a finished command did.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().to_str().unwrap();
        let env = [
            ("HOME", home),
            ("USER", "ann"),
            ("TZ", "UTC0"),
            ("TERM", "xterm-256color"),
            ("WORDGAME_DB", "scores.db"),
        ];
        let env = env.map(|(key, value)| (key.to_owned(), value.to_owned())).into();
        Self { folder, program: program(), env }
    }

    /// A sandbox whose `levels.toml` is `levels`.
    pub fn with_levels(levels: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("levels.toml", levels);
        sandbox
    }

    /// A sandbox whose `levels.toml` has one level of `kind`, with these lines of settings.
    pub fn with_level(kind: &str, settings: &str) -> Self {
        Self::with_levels(&format!("[[level]]\nkind = '{kind}'\n{settings}"))
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.env.retain(|(other, _)| other != key);
        self.env.push((key.into(), value.into()));
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Any program, run in the sandbox.
    pub fn other(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_clear().envs(self.env.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The game, with `args` split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.other(&self.program);
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    /// Runs the game with `input` on stdin.
    pub fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(args), input.as_ref())
    }

    /// The array that a command prints with `--format json`.
    pub fn json(&self, args: &str) -> Vec<Value> {
        serde_json::from_str(&self.run(&format!("{args} --format json")).exits(0).out).unwrap()
    }

    /// One field of each object in that array, as text.
    pub fn column(&self, args: &str, field: &str) -> Vec<String> {
        self.json(args).iter().map(|row| text(&row[field])).collect()
    }

    /// The lines that win what `deal` deals with `args`.
    pub fn solution(&self, args: &str) -> String {
        let deals = self.json(&format!("deal {args}"));
        deals
            .iter()
            .flat_map(|deal| deal["solution"].as_array().unwrap())
            .map(|line| text(line) + "\n")
            .collect()
    }

    /// Plays with `args`, which must hold a seed, and wins.
    pub fn win(&self, args: &str) -> Ran {
        self.feed(&format!("play {args}"), self.solution(args)).exits(0).says("You won the game!")
    }

    pub fn db(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("scores.db")).unwrap()
    }

    /// Starts the game on pipes, to talk to it a line at a time.
    pub fn start(&self, args: &str) -> Talk {
        let mut child = self.command(args).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut talk = Talk { child, out, last: String::new() };
        talk.listen();
        talk
    }
}

/// The game's binary. An example is not told where that is, but is built one folder below it.
fn program() -> PathBuf {
    let beside_examples =
        || std::env::current_exe().unwrap().parent().unwrap().with_file_name("wordgame");
    option_env!("CARGO_BIN_EXE_wordgame").map_or_else(beside_examples, PathBuf::from)
}

/// Waits for something that should happen at once.
#[track_caller]
pub fn eventually(has_happened: impl Fn() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// A JSON value as text, without quotation marks.
pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// Sends a signal, such as `TERM`, to a process that a test started.
pub fn signal(process_id: u32, name: &str) {
    let script = format!("kill -{name} {process_id}");
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// Runs `command` to its end with `input` on stdin.
pub fn finish(mut command: Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The game may finish without reading it all.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let (out, err) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    Ran { status: output.status.code(), out, err }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.out.contains(text), "{text:?} is not in stdout:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(
            !self.out.contains(text) && !self.err.contains(text),
            "{text:?} is in:\n{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn warns(self, text: &str) -> Self {
        assert!(self.err.contains(text), "{text:?} is not in stderr:\n{}", self.err);
        self
    }
}

/// A game in progress on pipes.
pub struct Talk {
    pub child: Child,
    out: BufReader<ChildStdout>,
    /// What it printed up to its latest prompt, or its end.
    pub last: String,
}

impl Talk {
    /// Types a line, and gives what the game prints before it next waits or ends.
    pub fn say(&mut self, line: &str) -> &str {
        self.send(line);
        self.listen()
    }

    pub fn send(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Types a line, and waits only until the answer begins to come.
    pub fn ping(&mut self, line: &str) {
        self.send(line);
        self.out.fill_buf().unwrap();
    }

    /// Reads up to a prompt, which is a line that ends in a colon.
    pub fn listen(&mut self) -> &str {
        self.last.clear();
        while !self.last.ends_with(":\n") && self.out.read_line(&mut self.last).unwrap() > 0 {}
        &self.last
    }

    /// Ends the input, and waits for the game to end.
    pub fn close(mut self) -> Ran {
        drop(self.child.stdin.take());
        let out = std::io::read_to_string(&mut self.out).unwrap();
        let output = self.child.wait_with_output().unwrap();
        Ran { status: output.status.code(), out, err: String::from_utf8(output.stderr).unwrap() }
    }
}
