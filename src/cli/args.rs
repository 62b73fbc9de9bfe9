//! Each command's own arguments.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Subcommand, ValueEnum};
use jiff::civil::Date;

use super::values::date;
use crate::kinds::duel::{Opponent, Rules};
use crate::player::PlayerName;

#[derive(Args, Default)]
#[group(multiple = false)]
pub struct PlayArgs {
    /// One level to play: an id from the levels file, or a kind
    pub level: Option<String>,
    /// Continue your unfinished game
    #[arg(long)]
    pub resume: bool,
    /// Play the three levels that everyone gets today, or got on DATE
    #[arg(long, value_name = "DATE", value_parser = date)]
    pub daily: Option<Option<Date>>,
    /// Practise the words you have missed
    #[arg(long)]
    pub missed: bool,
}

#[derive(Args, Default)]
pub struct DuelArgs {
    /// Play the computer at this strength
    #[arg(long, value_name = "STRENGTH")]
    pub vs: Option<Opponent>,
    /// The second person's name
    #[arg(long, value_name = "NAME", conflicts_with = "vs")]
    pub rival: Option<PlayerName>,
    /// The word to start from
    #[arg(long, value_name = "WORD")]
    pub start: Option<String>,
    /// The word that wins
    #[arg(long, value_name = "WORD")]
    pub goal: Option<String>,
    /// Which moves are allowed [default: free for two people, else closing]
    #[arg(long)]
    pub rules: Option<Rules>,
}

#[derive(Args, Default)]
pub struct StatsArgs {
    /// What to show [default: a summary]
    pub view: Option<StatsView>,
    /// For `class`: a file of the children's names, or names with commas between
    #[arg(long, value_name = "NAMES", conflicts_with = "player")]
    pub class: Option<String>,
    /// Only this level
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    /// Only from this date on, such as 2027-01-31
    #[arg(long, value_name = "DATE", value_parser = date)]
    pub since: Option<Date>,
    /// At most this many rows
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub limit: Option<usize>,
    /// How to print it
    #[arg(long, value_enum, default_value_t)]
    pub format: StatsFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum StatsView {
    /// High scores for each level and campaign
    Top,
    /// Attempts, newest first
    History,
    /// Words yet to be learnt, and when each is due
    Missed,
    /// Wins and losses by opponent
    Duels,
    /// Each child's latest spelling test of the list that --words names
    Class,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum StatsFormat {
    #[default]
    Text,
    Json,
    Csv,
    /// CSV that Excel opens with its accents
    Excel,
}

#[derive(Subcommand)]
pub enum PlayersAction {
    /// Rename a player, or merge them into an existing one
    Rename {
        /// The name now
        old: PlayerName,
        /// The name to have
        new: PlayerName,
        /// Merge without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Delete a player and all their scores
    Delete {
        /// The player's name
        name: PlayerName,
        /// Delete without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Take a word out of practice, for everyone or for --player
    Forget {
        /// The word, as `stats missed` shows it
        word: String,
    },
}

#[derive(Subcommand)]
pub enum LevelsAction {
    /// Write a commented levels.toml to edit, never over an existing file
    Init {
        /// Where to write it [default: ./levels.toml]
        file: Option<PathBuf>,
    },
    /// Report every mistake in a levels file, and prove each level playable
    Check {
        /// The file to check [default: the one that play would use]
        file: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct WordsArgs {
    /// A word list, a table or a workbook
    pub file: PathBuf,
    /// How to print it
    #[arg(long, value_enum, default_value_t = WordsFormat::Text)]
    pub format: WordsFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum WordsFormat {
    Text,
    Json,
}

#[derive(Args)]
pub struct DealArgs {
    /// One level to deal: an id from the levels file, or a kind
    pub level: Option<String>,
    /// Deal the daily of a past date, such as 2027-01-01
    #[arg(long, value_name = "DATE", value_parser = date, conflicts_with_all = ["level", "count"])]
    pub daily: Option<Date>,
    /// How many seeds to deal, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    pub count: u64,
    /// How to print it
    #[arg(long, value_enum, default_value_t = DealFormat::Text)]
    pub format: DealFormat,
}

#[derive(Args)]
pub struct WorksheetArgs {
    /// The sheets: scramble, code, search, crossword, look-cover-write-check [default: all]
    #[arg(value_name = "KIND")]
    pub kinds: Vec<String>,
    /// The file to write
    #[arg(long, short, value_name = "FILE.html")]
    pub output: PathBuf,
    /// The heading of every sheet
    #[arg(long, value_name = "TEXT", default_value = "Spelling practice")]
    pub title: String,
    /// How many copies to make, each shuffled differently
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=100))]
    pub copies: u64,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DealFormat {
    Text,
    Json,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Search {
    /// Print the anagrams of a word
    Anagram {
        /// A word, or any letters
        word: String,
    },
    /// Print the words that some letters can spell
    Words {
        /// The letters; each is used at most as often as it is given
        letters: String,
        /// The fewest letters in a word [default: 3]
        #[arg(long, value_name = "N")]
        min: Option<usize>,
        /// The most letters in a word [default: 6]
        #[arg(long, value_name = "N")]
        max: Option<usize>,
    },
    /// Print a shortest ladder, through everyday words where there is one
    Ladder {
        /// The first word
        from: String,
        /// The last word
        to: String,
    },
}
