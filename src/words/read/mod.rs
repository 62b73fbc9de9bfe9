//! Reading a word list as people type and save them.

mod table;

use std::path::Path;

use super::Pick;
use super::letters::{self, MAX_LETTERS};
use super::list::{Collector, ListError, Place, WordList};
use crate::text_file;

const MAX_FILE_MIB: u64 = 64;

/// What a file holds, from which one list or another can be taken.
pub struct Document {
    text: String,
    is_table: bool,
}

impl Document {
    /// Reads a file: a table of words and clues if it is `.csv` or `.tsv`, else just words.
    pub fn open(path: &Path) -> Result<Self, ListError> {
        let text = text_file::decode(&text_file::read(path, MAX_FILE_MIB)?)?.into_owned();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(Self { text, is_table: extension == "csv" || extension == "tsv" })
    }

    /// The list that it holds.
    pub fn list(&self, _: &Pick) -> Result<WordList, ListError> {
        if self.is_table { table::parse(&self.text) } else { parse(&self.text) }
    }
}

/// Parses entries separated by line ends, commas, semicolons or tabs.
fn parse(text: &str) -> Result<WordList, ListError> {
    let mut list = Collector::default();
    for (number, line) in (1..).zip(text.lines()) {
        if letters::split_folded(line).1.is_empty() && (1..=MAX_LETTERS).contains(&line.len()) {
            list.add_folded(line)?;
            continue;
        }
        let content = line.split('#').next().unwrap_or_default();
        for entry in content.split([',', ';', '\t', '\r', '，', '、']) {
            list.add(Place::Line(number), entry, "")?;
        }
    }
    list.finish()
}
