//! `wordgame manual`: the manual page, made from the same text as `--help`.

use std::io::{self, Write};

use clap::{Arg, Command};
use roff::{Roff, bold, roman};

use super::Error;
use crate::cli::Cli;

/// The sections that `--help` does not have, each with its terms and what is said of them.
const SECTIONS: [(&str, &[(&str, &str)]); 3] = [
    (
        "ENVIRONMENT",
        &[
            ("WORDGAME_DB", "The score file, unless --db is given"),
            ("NO_COLOR", "Turns colour off"),
        ],
    ),
    (
        "FILES",
        &[
            ("~/.local/share/wordgame/scores.db", "Scores and saved games, on Linux"),
            ("./levels.toml", "The levels to play, if the file is there"),
            ("~/.config/wordgame/levels.toml", "The levels to play otherwise, on Linux"),
        ],
    ),
    (
        "EXIT STATUS",
        &[("0", "A game was won, lost or left"), ("1", "An error"), ("2", "A usage mistake")],
    ),
];

pub fn run() -> Result<(), Error> {
    let mut root = Cli::tidy_command().disable_help_subcommand(true);
    root.build();
    let mut page = Roff::new();
    let source = concat!("wordgame ", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["WORDGAME", "1", "\"\"", source]);
    page.control("SH", ["NAME"]);
    page.text([roman(concat!("wordgame - ", env!("CARGO_PKG_DESCRIPTION")))]);
    page.control("SH", ["SYNOPSIS"]).text([bold(usage(&root))]);
    page.control("SH", ["DESCRIPTION"]).text([roman(about(&root))]);
    page.control("SH", ["OPTIONS"]);
    for option in root.get_arguments() {
        describe_argument(&mut page, option);
    }
    page.control("SH", ["COMMANDS"]);
    describe_commands(&mut page, &root);
    for (heading, terms) in SECTIONS {
        page.control("SH", [heading]);
        for (term, text) in terms {
            describe(&mut page, term, text);
        }
    }
    Ok(io::stdout().write_all(page.render().as_bytes())?)
}

/// Describes every command below `parent`, with the arguments that are its own.
fn describe_commands(page: &mut Roff, parent: &Command) {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        page.control("SS", [&*usage(command)]).text([roman(about(command))]);
        let is_own = |argument: &&Arg| !argument.is_global_set() && argument.get_id() != "help";
        for argument in command.get_arguments().filter(is_own) {
            describe_argument(page, argument);
        }
        describe_commands(page, command);
    }
}

fn describe_argument(page: &mut Roff, argument: &Arg) {
    let mut text = argument.get_help().map(ToString::to_string).unwrap_or_default();
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        text += &format!(" [values: {}]", names.join(", "));
    }
    if let [default] = argument.get_default_values()
        && argument.get_action().takes_values()
    {
        text += &format!(" [default: {}]", default.display());
    }
    describe(page, &argument.to_string(), &text);
}

fn describe(page: &mut Roff, term: &str, text: &str) {
    page.control("TP", []).text([bold(term)]).text([roman(text)]);
}

fn usage(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    usage.lines().next().unwrap_or_default().trim_start_matches("Usage: ").into()
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}
