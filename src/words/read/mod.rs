//! Reading word lists as people type and save them.
//!
//! A file is a workbook, a table in text, or just entries (`lines`). Every table goes through
//! `table`, which finds its `header`, surveys its `columns` and settles its `layout`.

mod columns;
mod delimited;
mod foreign;
mod groups;
mod guard;
mod header;
mod headings;
mod layout;
mod lines;
mod ods;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod workbook;

use std::path::Path;
use std::rc::Rc;

pub use self::delimited::{Delimited, MAX_CELLS};
pub use self::foreign::Format;
use self::layout::Origin;
pub use self::workbook::{Workbook, is_workbook};
use super::Pick;
use super::list::{ListError, MAX_ENTRIES, Place, WordList};
use crate::text_file;

/// The most that a file may hold, and that a workbook may unpack to.
pub const MAX_FILE_MIB: u64 = 64;
/// How many lines or rows are studied to find how a file is laid out.
const SAMPLE: usize = 50;

/// What a file holds, from which one list or another can be taken.
pub struct Document(Content);

enum Content {
    Workbook(Workbook),
    /// A `.csv` or a `.tsv`.
    Table(String),
    Text(Rc<String>),
}

impl Document {
    /// Reads a file, or a pipe.
    pub fn open(path: &Path) -> Result<Self, ListError> {
        Self::of(path, text_file::read(path, MAX_FILE_MIB)?)
    }

    fn of(path: &Path, bytes: Vec<u8>) -> Result<Self, ListError> {
        if is_workbook(&bytes) {
            return Ok(Self(Content::Workbook(Workbook::read(&bytes)?)));
        }
        if bytes.starts_with(b"%PDF") {
            return Err(Format::Pdf.into());
        }
        let text = text_file::decode(bytes)?;
        if let Some(format) = foreign::format_of(&text) {
            return Err(format.into());
        }
        if has_more_lines(&text, MAX_ENTRIES) {
            return Err(ListError::TooMany);
        }
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_table = extension == "csv" || extension == "tsv" || delimited::is_declared(&text);
        Ok(Self(if is_table { Content::Table(text) } else { Content::Text(text.into()) }))
    }

    /// The list that `pick` asks for.
    pub fn list(&self, pick: &Pick) -> Result<WordList, ListError> {
        let read =
            |text: &str, origin| table::read(&Delimited::of_file(text)?, origin, Place::Line, pick);
        match &self.0 {
            Content::Workbook(book) => {
                let sheet = Delimited::of_sheet(book.sheet(pick.sheet.as_ref())?)?;
                table::read(&sheet, Origin::Spreadsheet, Place::Row, pick)
            }
            _ if pick.sheet.is_some() => Err(ListError::NoSheets),
            Content::Table(text) => read(text, Origin::Spreadsheet),
            Content::Text(text) => match lines::as_table(text) {
                Some((table, origin)) => read(&table, origin),
                None if *pick != Pick::default() => read(text, Origin::Text),
                None => lines::read(text),
            },
        }
    }
}

/// Whether `text` has more than `limit` lines that are not empty. Counting them takes a small
/// part of the time that reading up to the limit would.
fn has_more_lines(text: &str, limit: usize) -> bool {
    text.len() > 2 * limit
        && text.bytes().filter(|byte| *byte == b'\n').count() >= limit
        && text.lines().filter(|line| !line.is_empty()).nth(limit).is_some()
}
