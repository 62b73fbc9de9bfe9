//! The command line: flags become validated types here.

use std::path::PathBuf;

use clap::builder::{NonEmptyStringValueParser, PossibleValue, RangedU64ValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use jiff::civil::Date;

use crate::kinds::duel::{Opponent, Rules};
use crate::kinds::spell::Asking;
use crate::scores::PlayerName;
use crate::words::{Pick, Selector};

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
  wordgame duel --vs perfect";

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
    /// The column of words: a heading, a number, or `all` for every cell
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

/// The shared options that each command's help leaves out, because they mean nothing to it.
const UNUSED_OPTIONS: [(&str, &[&str]); 12] = [
    ("stats", &["levels", "dictionary", "seed"]),
    ("import", &["player", "levels", "words", "dictionary", "seed"]),
    ("players", &["player", "levels", "words", "dictionary", "seed"]),
    ("levels", &["player", "seed", "db"]),
    ("deal", &["player", "db", "plain"]),
    ("worksheet", &["player", "db", "plain"]),
    ("solve", &["player", "levels", "seed", "db", "plain"]),
    ("words", &["player", "levels", "words", "dictionary", "seed", "db"]),
    ("define", &["player", "levels", "words", "dictionary", "seed", "db", "plain"]),
    ("completions", &["player", "levels", "words", "dictionary", "seed", "db", "plain"]),
    ("manual", &["player", "levels", "words", "dictionary", "seed", "db", "plain"]),
    ("credits", &["player", "levels", "words", "dictionary", "seed", "db", "plain"]),
];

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

impl ValueEnum for Opponent {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Easy => "Plays any everyday word",
            Self::Normal => "Plays familiar words and avoids giving you the goal",
            Self::Perfect => "Wins every position that can be won",
        }))
    }
}

impl ValueEnum for Asking {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Look, Self::Clue, Self::Speech]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Look => PossibleValue::new("look").help("Show it, then cover it"),
            Self::Clue => PossibleValue::new("clue").help("Show only its clue or translation"),
            Self::Speech => PossibleValue::new("speech").help("Say it aloud"),
        })
    }
}

impl ValueEnum for Rules {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Free, Self::Closing]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Free => PossibleValue::new("free").help("Any valid move"),
            Self::Closing => PossibleValue::new("closing")
                .help("No word twice, and no move farther from the goal"),
        })
    }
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

impl Cli {
    /// Parses the process's arguments. Help, the version and usage mistakes come as errors.
    pub fn from_arguments() -> Result<Self, clap::Error> {
        let matches = match Self::command().try_get_matches() {
            // Tidying costs time, so it is done only when help is about to be shown.
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
                ) =>
            {
                Self::tidy_command().try_get_matches()?
            }
            matches => matches?,
        };
        Self::from_arg_matches(&matches)
    }

    /// The command with each shared option hidden where it has no use.
    pub fn tidy_command() -> clap::Command {
        let root = Self::command();
        let hidden = |ids: &[&str]| {
            let unused =
                root.get_arguments().filter(|option| ids.contains(&option.get_id().as_str()));
            unused.map(|option| option.clone().hide(true)).collect::<Vec<_>>()
        };
        let tidy = |command: clap::Command, (name, ids): (&str, &[&str])| {
            command.mut_subcommand(name, |sub| sub.args(hidden(ids)))
        };
        UNUSED_OPTIONS.into_iter().fold(root.clone(), tidy)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("write a real date as year-month-day, such as 2027-01-31")]
struct NotADate;

fn date(text: &str) -> Result<Date, NotADate> {
    Date::strptime("%Y-%m-%d", text).ok().filter(|date| date.year() >= 1000).ok_or(NotADate)
}
