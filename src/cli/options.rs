//! The options that commands share.

use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use crate::kinds::spell::Asking;
use crate::player::PlayerName;
use crate::words::{Pick, Selector};

/// The options that may stand anywhere on the line.
#[derive(Args, Clone)]
#[command(next_display_order = 100)]
pub struct Options {
    /// The player's name
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<PlayerName>,
    /// A levels file, or standard, spelling, children, sprint, expert or classic [default: ./levels.toml, else the config folder's, else built in]
    #[arg(long, global = true, value_name = "FILE")]
    pub levels: Option<PathBuf>,
    /// What puzzles are made from: a word list, `easy`, `medium` or `hard`
    #[arg(long, global = true, value_name = "FILE", value_parser = NonEmptyStringValueParser::new())]
    pub words: Option<String>,
    /// A word list to use in place of the English dictionary
    #[arg(long, global = true, value_name = "FILE", value_parser = NonEmptyStringValueParser::new())]
    pub dictionary: Option<String>,
    #[command(flatten)]
    pub pick: PickArgs,
    /// How a spelling test asks each word [default: look]
    #[arg(long, global = true)]
    pub cue: Option<Asking>,
    /// Deal the same puzzles as the game that showed this seed
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The score file [default: $WORDGAME_DB, else in the data folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub db: Option<PathBuf>,
    /// Plain lines with no colour or redrawing, for screen readers
    #[arg(long, global = true)]
    pub plain: bool,
}

/// Which of the lists in a file is meant.
#[derive(Args, Clone)]
pub struct PickArgs {
    /// The workbook's sheet to read: a name or a number
    #[arg(long, global = true, value_name = "SHEET")]
    sheet: Option<Selector>,
    /// The column of words: a heading, a number, a list such as "Week 2", or `all` for every cell
    #[arg(long, global = true, value_name = "COLUMN")]
    column: Option<Selector>,
    /// The column of clues: a heading, a number, or `none`
    #[arg(long, global = true, value_name = "COLUMN")]
    clue_column: Option<Selector>,
}

impl PickArgs {
    pub fn to_pick(&self) -> Pick {
        let Self { sheet, column, clue_column } = self.clone();
        Pick { sheet, column, clue_column }
    }
}

const PICK: &[&str] = &["sheet", "column", "clue_column"];
const LISTS: &[&str] = &["words", "dictionary"];

/// The shared options that a command's help lists, where that is not all of them.
pub const HELP_OPTIONS: [(&str, &[&[&str]]); 13] = [
    ("duel", &[LISTS, PICK, &["player", "levels", "seed", "db", "plain"]]),
    ("stats", &[PICK, &["player", "words", "db", "plain"]]),
    ("import", &[&["db", "plain"]]),
    ("players", &[&["db", "plain"]]),
    ("levels", &[LISTS, PICK, &["levels", "cue", "plain"]]),
    ("deal", &[LISTS, PICK, &["levels", "cue", "seed"]]),
    ("worksheet", &[LISTS, PICK, &["levels", "seed"]]),
    ("solve", &[LISTS, PICK]),
    ("words", &[PICK, &["plain"]]),
    ("define", &[]),
    ("completions", &[]),
    ("manual", &[]),
    ("credits", &[]),
];
