//! What each column of a table holds, judging by its first rows.

use std::num::NonZeroUsize;

use super::delimited::Row;
use super::header::MAX_COLUMNS;
use super::headings::{self, Heading};
use super::titles::{is_capitalised, is_phrase, is_section, most};
use crate::phrase::shortened;
use crate::words::letters::{fold, single_spaced};
use crate::words::list::markup;
use crate::words::list::notation::{is_entry, undecorated};
use crate::words::{Selector, language};

/// How many characters of a heading or a cell are shown in a choice.
const MAX_SHOWN: usize = 24;
/// How many characters of a cell are studied.
const MAX_STUDIED: usize = 400;

/// One column.
pub struct Column {
    /// Its place, from 0.
    pub index: usize,
    /// Its heading as written, or an empty one.
    pub name: String,
    /// What that heading is known to mean.
    pub heading: Option<Heading>,
    /// Its first cells that hold any letters, labels apart.
    cells: Vec<String>,
}

impl Column {
    /// Every column of `rows`, under the headings in `header`.
    pub fn all(header: Option<&Row>, rows: &[Row]) -> Vec<Self> {
        let width = rows.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let column = |index| {
            let name = header.map_or("", |row| row.cell(index));
            let name = single_spaced(&shortened(name, MAX_STUDIED));
            let cells = rows.iter().map(|row| shortened(row.cell(index), MAX_STUDIED));
            let cells = cells.map(|cell| undecorated(&markup::text(&cell)).to_owned());
            let is_text = |cell: &String| cell.contains(char::is_alphabetic) && !is_label(cell);
            let cells = cells.filter(is_text).collect();
            Self { index, heading: Heading::of(&name), name, cells }
        };
        (0..width.min(MAX_COLUMNS)).map(column).collect()
    }

    /// Whether it holds any text.
    pub fn has_text(&self) -> bool {
        !self.cells.is_empty()
    }

    /// Whether most of it could be entries.
    pub fn has_entries(&self) -> bool {
        most(&self.cells, |cell| is_entry(cell))
    }

    /// Whether most of it is entries of one word.
    pub fn has_single_words(&self) -> bool {
        most(&self.cells, |cell| is_single_word(cell))
    }

    /// Whether `columns` are a grid of words: nearly every cell is one word, and any third column
    /// is more than the odd piece of a clue.
    pub fn are_all_words(columns: &[&Self]) -> bool {
        let cells = || columns.iter().flat_map(|column| &column.cells);
        let is_sparse =
            matches!(columns, [first, _, third, ..] if third.cells.len() * 2 <= first.cells.len());
        !is_sparse && cells().filter(|cell| is_single_word(cell)).count() * 4 > cells().count() * 3
    }

    /// Whether some of it reads as a definition does, rather than as a phrase to be learnt.
    pub fn has_definitions(&self) -> bool {
        let has_article =
            |cell: &str| ["a ", "an "].iter().any(|word| fold(cell).starts_with(word));
        self.cells.iter().any(|cell| has_article(cell) || !is_entry(cell))
    }

    /// Whether it looks English.
    pub fn is_english(&self) -> bool {
        language::texts_look_english(self.cells.iter().map(String::as_str))
    }

    /// Whether it has this heading.
    pub fn is_named(&self, name: &str) -> bool {
        !self.name.is_empty() && headings::are_same(&self.name, name)
    }

    /// How to ask for it among `all`: by its heading, if that is its own and easily typed.
    pub fn selector(&self, all: &[Self]) -> Selector {
        let is_unique = all.iter().filter(|other| other.is_named(&self.name)).count() == 1;
        let number = NonZeroUsize::MIN.saturating_add(self.index);
        Selector::of(&self.name, number, is_unique)
    }

    /// Its heading and how it starts: `Week 1: badge, edge, bridge`.
    pub fn description(&self) -> String {
        let name = match &*self.name {
            "" => format!("Column {}", self.index + 1),
            name => shortened(name, MAX_SHOWN),
        };
        let first =
            self.cells.iter().take(3).map(|cell| single_spaced(&shortened(cell, MAX_SHOWN)));
        format!("{name}: {}", first.collect::<Vec<_>>().join(", "))
    }
}

fn is_single_word(cell: &str) -> bool {
    is_entry(cell) && !is_phrase(cell)
}

/// Whether `cell` only says which part of a course its row is for: `Week 1`.
fn is_label(cell: &str) -> bool {
    is_capitalised(cell) && is_section(cell) && cell.split_whitespace().count() <= 2
}
