//! The commands: flags, files, the clock and wiring. Errors are printed once, here.

mod check;
mod context;
mod credits;
mod daily;
mod deal;
mod define;
mod error;
mod export;
mod import;
mod levels;
mod manual;
mod play;
mod players;
mod score_file;
mod solve;
mod spelling;
mod stats;
mod unused;
mod words;
mod worksheet;

use std::io::{self, Write};
use std::process::ExitCode;

use self::context::Context;
use self::error::Error;
use crate::cli::{Cli, Command, LevelsAction, PlayArgs};
use crate::registry::Registry;
use crate::ui;

/// Runs the `wordgame` command line with the kinds in `registry`, and gives its exit status.
pub fn run(registry: &Registry) -> ExitCode {
    let result = Cli::from_arguments()
        .map_err(Error::from)
        .and_then(|Cli { command, options }| dispatch(&Context::new(registry, options), command));
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Left(left)) => left.status.into(),
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::Usage(usage)) if !usage.use_stderr() => {
            // Help that cannot be written has no reader.
            let _ = usage.print();
            ExitCode::SUCCESS
        }
        Err(Error::Usage(usage)) => {
            ui::complain(&usage.to_string());
            2.into()
        }
        Err(error) => {
            ui::complain(&format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(context: &Context, command: Option<Command>) -> Result<(), Error> {
    match command {
        None if ui::is_attended() => play::menu(context),
        None => play::play(context, PlayArgs::default()),
        Some(Command::Play(args)) => play::play(context, args),
        Some(Command::Duel(args)) => play::duel(context, &args),
        Some(Command::Stats(args)) => stats::run(context, &args),
        Some(Command::Import { files }) => import::run(context, &files),
        Some(Command::Players { action }) => players::run(context, action),
        Some(Command::Levels { action: None }) => levels::list(context),
        Some(Command::Levels { action: Some(LevelsAction::Init { file }) }) => {
            levels::init(context, file)
        }
        Some(Command::Levels { action: Some(LevelsAction::Check { file }) }) => {
            check::run(context, file)
        }
        Some(Command::Deal(args)) => deal::run(context, &args),
        Some(Command::Worksheet(args)) => worksheet::run(context, &args),
        Some(Command::Solve { search }) => solve::run(context, search),
        Some(Command::Words(args)) => words::run(context, &args),
        Some(Command::Define { word }) => define::run(&word),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::tidy_command(), "wordgame", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Some(Command::Manual) => manual::run(),
        Some(Command::Credits) => credits::run(),
    }
}
