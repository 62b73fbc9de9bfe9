//! Finding the row of a table that names its columns.

use super::delimited::Row;
use super::headings::Heading;
use super::titles::{is_capitalised, is_section};
use crate::words::list::notation::{is_entry, undecorated};

/// How many cells of a row are studied.
pub const MAX_COLUMNS: usize = 200;

/// The index of the heading row among a table's first `rows`, if it has one.
///
/// `Word` beside `Clue` is one wherever it stands. Any other must be at the top, below nothing but
/// titles, since further down `term,definition` is a word and its clue.
pub fn find(rows: &[Row]) -> Option<usize> {
    if let Some(sure) =
        rows.iter().position(|row| has(row, Heading::Words) && has(row, Heading::Clue))
    {
        return Some(sure);
    }
    let is_wide = |row: &Row| !row.is_alone();
    let is_table = rows.iter().filter(|row| is_wide(row)).count() > 1;
    let is_body = |row: &Row| (is_wide(row) || !is_table) && cells(row).any(is_word_cell);
    let top = rows.iter().position(is_body).map_or(rows.len(), |first| first + 1);
    let is_named = |index: &usize| is_named(&rows[*index], &rows[index + 1..]);
    let is_unlike = |index: &usize| is_unlike(&rows[*index], &rows[index + 1..]);
    (0..top).rev().find(is_named).or_else(|| (0..top).rev().find(is_unlike))
}

/// Whether `row` is made of known headings.
fn is_named(row: &Row, below: &[Row]) -> bool {
    // A phrase in small letters shows that the "word" beside it is an entry with its clue.
    let is_clue = |cell: &str| {
        let is_long = cell.split_whitespace().count() > 2 && Heading::of(cell).is_none();
        is_long && !is_capitalised(cell)
    };
    if cells(row).any(is_clue) || below.is_empty() {
        return false;
    }
    let known = |row: &Row| cells(row).filter_map(Heading::of).count();
    let has_words = has(row, Heading::Term) || has(row, Heading::Language);
    // A vocabulary of languages has their names in every row.
    let is_pair = known(row) > 1 && has_words && known(&below[0]) < 2;
    let is_labelled = has(row, Heading::Clue) && !row.is_alone() && !is_capitalised_column(below);
    has(row, Heading::Words) || is_pair || (is_labelled && cells(row).all(is_capitalised))
}

/// Whether `row` has headings that are not known, but are unlike the cells `below`: `Week 1` and
/// `Week 2`, or capitals above nothing but small letters.
fn is_unlike(row: &Row, below: &[Row]) -> bool {
    if row.is_alone() || below.is_empty() {
        return false;
    }
    let are_small = below.iter().flat_map(Row::content).all(|cell| !is_capitalised(cell));
    let is_short = |cell: &str| cell.split_whitespace().count() <= 2;
    let is_name = |cell: &str| is_capitalised(cell) && is_short(cell) && is_entry(cell);
    let is_label = |cell: &str| is_section(cell) || Heading::of(cell) == Some(Heading::Aside);
    (cells(row).all(is_label) && cells(row).any(is_section))
        || (below.len() > 1 && are_small && cells(row).all(is_name))
}

fn is_capitalised_column(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.content().take(MAX_COLUMNS).all(is_capitalised))
}

fn is_word_cell(cell: &str) -> bool {
    is_entry(cell) && !is_section(cell)
}

fn has(row: &Row, heading: Heading) -> bool {
    cells(row).any(|cell| Heading::of(cell) == Some(heading))
}

fn cells(row: &Row) -> impl Iterator<Item = &str> {
    row.cells.iter().take(MAX_COLUMNS).filter(|cell| !undecorated(cell).is_empty() && *cell != "#")
}
