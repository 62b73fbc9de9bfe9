//! Reading a word list as people type and save them.

mod table;

use std::collections::BTreeMap;
use std::path::Path;

use super::letters::{self, MAX_LETTERS};
use super::set::{WordSet, WordSetBuilder};
use crate::phrase::{count, shortened};
use crate::text_file::{self, TextFileError};
use crate::view::is_control;

const MAX_FILE_MIB: u64 = 64;
/// How many skipped entries are kept to be named.
const SKIPS_NAMED: usize = 5;
/// The most characters of a clue that are shown.
const MAX_CLUE: usize = 200;

/// Someone's own words, with any clues.
#[derive(Debug)]
pub struct WordList {
    /// The usable words.
    pub words: WordSet,
    /// The clue of each word that has one.
    pub clues: BTreeMap<String, String>,
    /// What was not usable.
    pub skipped: Skipped,
}

/// The entries of a list that are not words.
#[derive(Debug, Default)]
pub struct Skipped {
    total: usize,
    /// The first few, each with its place and the reason.
    first: Vec<String>,
}

impl Skipped {
    /// One sentence on what was skipped, if anything was.
    pub fn report(&self) -> Option<String> {
        let named = self.first.join(", ");
        match self.total {
            0 => None,
            total if total <= SKIPS_NAMED => Some(format!("skipped {named}")),
            total => Some(format!("skipped {total} entries, starting with {named}")),
        }
    }
}

/// Why a list cannot be used. The caller names the list.
#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    File(#[from] TextFileError),
    #[error("it is empty; put one word on each line")]
    Empty,
    #[error("it has no usable word: {0}; put one word of letters on each line")]
    NoWords(String),
    #[error("the quotation mark on line {0} is never closed; close it or remove it")]
    OpenQuote(usize),
    #[error(
        "its rows hold several words, which may or may not be clues; \
         put word,clue above it as a header, or save it as .txt to play every word"
    )]
    Grid,
}

impl WordList {
    /// Reads a file: a table of words and clues if it is `.csv` or `.tsv`, else just words.
    pub fn read(path: &Path) -> Result<Self, ListError> {
        let bytes = text_file::read(path, MAX_FILE_MIB)?;
        let text = text_file::decode(&bytes)?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "csv" || extension == "tsv" {
            Self::parse_table(&text)
        } else {
            Self::parse(&text)
        }
    }

    /// Parses a table with a word, and perhaps its clue, in each row.
    pub fn parse_table(text: &str) -> Result<Self, ListError> {
        table::parse(text)
    }

    /// Parses words separated by line ends, commas, semicolons or tabs.
    pub fn parse(text: &str) -> Result<Self, ListError> {
        let mut list = Collector::new("line");
        let (mut rest, mut number) = (text, 0);
        while !rest.is_empty() {
            number += 1;
            // Nearly every line of a large list is just a word, and most are already folded.
            let (word, after) = letters::split_folded(rest);
            let next_line = after.strip_prefix('\n').or_else(|| after.strip_prefix("\r\n"));
            if let Some(after) = next_line.filter(|_| list.words.add(word)) {
                rest = after;
                continue;
            }
            let line;
            (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
            let line = line.trim_end_matches('\r');
            if letters::is_word(line) {
                list.add_word(number, line, "");
                continue;
            }
            let content = line.split('#').next().unwrap_or_default();
            for entry in content.split([',', ';', '\t', '\r', '，', '、']) {
                list.add(number, entry, "");
            }
        }
        list.finish()
    }

    /// Takes words and their clues, which may be empty, as given in an array.
    pub fn from_entries<'a>(
        entries: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, ListError> {
        let mut list = Collector::new("entry");
        for (index, (entry, clue)) in entries.into_iter().enumerate() {
            list.add(index + 1, entry, clue);
        }
        list.finish()
    }
}

/// Judges entries one at a time and gathers the list.
struct Collector {
    /// What the numbers in reports count.
    unit: &'static str,
    words: WordSetBuilder,
    clues: BTreeMap<String, String>,
    skipped: Skipped,
}

impl Collector {
    fn new(unit: &'static str) -> Self {
        let (words, clues, skipped) = Default::default();
        Self { unit, words, clues, skipped }
    }

    fn add(&mut self, place: usize, entry: &str, clue: &str) {
        match undecorated(entry) {
            "" => {}
            word if letters::is_word(word) => self.add_word(place, word, clue),
            _ => self.skip(place, entry, "not one word of letters"),
        }
    }

    fn add_word(&mut self, place: usize, word: &str, clue: &str) {
        let word = letters::fold(word);
        if !self.words.add(&word) {
            self.skip(place, &word, &format!("over {}", count(MAX_LETTERS, "letter")));
        } else if !clue.is_empty() {
            let parts = clue.split(|c: char| c.is_whitespace() || is_control(c));
            // An example sentence holds the very word that it is a clue to.
            let hidden = |part: &str| {
                let core = part.trim_matches(|c: char| !c.is_alphabetic());
                if letters::fold(core) == word {
                    part.replace(core, "___")
                } else {
                    part.to_owned()
                }
            };
            let clue =
                parts.filter(|part| !part.is_empty()).map(hidden).collect::<Vec<_>>().join(" ");
            self.clues.entry(word.into_owned()).or_insert(shortened(&clue, MAX_CLUE));
        }
    }

    fn skip(&mut self, place: usize, entry: &str, reason: &str) {
        self.skipped.total += 1;
        if self.skipped.first.len() < SKIPS_NAMED {
            let entry = shortened(entry.trim(), 30);
            self.skipped.first.push(format!("\"{entry}\" ({} {place}: {reason})", self.unit));
        }
    }

    fn finish(self) -> Result<WordList, ListError> {
        let words = self.words.finish();
        if words.is_empty() {
            return Err(self.skipped.report().map_or(ListError::Empty, ListError::NoWords));
        }
        Ok(WordList { words, clues: self.clues, skipped: self.skipped })
    }
}

/// An entry without its list number or bullet, quotation marks, full stop and padding.
/// A number or a rule that stands alone leaves nothing.
fn undecorated(entry: &str) -> &str {
    let is_padding = |c: char| {
        c.is_whitespace() || "\"'“”‘’«»\u{1a}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}".contains(c)
    };
    let is_bullet = |c: char| "-–—*+•◦▪■●○·‣☐=>\u{f0a7}\u{f0b7}".contains(c);
    let entry = entry.trim_start_matches(|c| is_padding(c) || is_bullet(c));
    let unnumbered = without_number(entry).unwrap_or(entry);
    unnumbered.trim_start_matches(is_padding).trim_end_matches(|c| is_padding(c) || c == '.')
}

/// What follows a leading `1.`, `1)`, `(1)`, `1 -`, `1 `, `a)` or `a. `.
fn without_number(entry: &str) -> Option<&str> {
    let entry = entry.strip_prefix('(').unwrap_or(entry);
    let after_digits = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() < entry.len() {
        let rest =
            after_digits.trim_start_matches(|c: char| c.is_whitespace() || ".):-–".contains(c));
        return (rest.len() < after_digits.len() || rest.is_empty()).then_some(rest);
    }
    let after_letter = entry.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    after_letter.strip_prefix(')').or_else(|| after_letter.strip_prefix(". "))
}
