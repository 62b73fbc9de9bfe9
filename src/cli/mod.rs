//! The command line: flags become validated types here.

mod args;
mod options;
mod values;

use std::path::PathBuf;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

pub use self::args::*;
use self::options::HELP_OPTIONS;
pub use self::options::Options;

/// A campaign of word puzzles for the terminal. Run it with no command for the menu.
#[derive(Parser)]
#[command(name = "wordgame", version, max_term_width = 100, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

const EXAMPLES: &str = "Examples:
  wordgame play --daily
  wordgame play --words spellings.csv
  wordgame worksheet --words spellings.csv -o sheets.html
  wordgame duel --vs perfect";

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play the campaign, or one level
    Play(PlayArgs),
    /// Play Change One Letter against a person or the computer
    Duel(DuelArgs),
    /// Show scores and history
    Stats(StatsArgs),
    /// Add the scores from other computers' score files, which are left as they are
    Import {
        /// The score files to read
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// List, rename or delete players
    Players {
        #[command(subcommand)]
        action: Option<PlayersAction>,
    },
    /// List the levels, write a levels file, or check one
    Levels {
        #[command(subcommand)]
        action: Option<LevelsAction>,
    },
    /// Print puzzles and an answer key without playing
    Deal(DealArgs),
    /// Write a list's worksheets and their keys to an HTML file, ready to print
    Worksheet(WorksheetArgs),
    /// Show how a word list is read: its words, its clues, and what is skipped
    Words(WordsArgs),
    /// Find anagrams, words within letters, or a ladder
    Solve {
        #[command(subcommand)]
        search: Search,
    },
    /// Print what an English word means
    Define {
        /// The word, in any case
        word: String,
    },
    /// Print a script that completes commands in your shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, for `man -l -`
    Manual,
    /// Print the notices for the word lists
    Credits,
}

impl Cli {
    /// Parses the process's arguments. Help, the version and usage mistakes come as errors.
    pub fn from_arguments() -> Result<Self, clap::Error> {
        Self::from_arg_matches(&Self::tidy_command().try_get_matches()?)
    }

    /// The command with each shared option hidden where it has no use.
    pub fn tidy_command() -> clap::Command {
        let mut root = Self::command();
        let shared: Vec<Arg> = root.get_arguments().cloned().collect();
        for (name, groups) in HELP_OPTIONS {
            let used = groups.concat();
            let unused = shared.iter().filter(|option| !used.contains(&option.get_id().as_str()));
            root = root.mut_subcommand(name, |command| {
                command.args(unused.map(|option| option.clone().hide(true)))
            });
        }
        root
    }
}
