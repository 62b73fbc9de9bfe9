//! Turning a workbook's sheets into tab-separated text, in bounded memory.

use std::io::{self, BufReader, Cursor, Read};
use std::num::NonZeroUsize;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::guard::guarded;
use super::titles::is_phrase;
use super::{MAX_FILE_MIB, SAMPLE, headings, ods};
use crate::phrase::{either, shortened};
use crate::words::list::notation::is_entry;
use crate::words::list::{ListError, Question};
use crate::words::{Pick, Selector};

/// The most bytes that a workbook may unpack to, and that its cells may come to as text.
pub const MAX_BYTES: u64 = MAX_FILE_MIB << 20;
/// The most cells, empty ones among the others included, of the formats that are loaded whole.
pub const MAX_LOADED_CELLS: u64 = 2_000_000;
/// Styles take far more memory than their bytes, so each byte counts as this many.
const STYLES_WEIGHT: u64 = 8;
const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

/// The visible sheets of a workbook, in order.
pub struct Workbook(Vec<Sheet>);

struct Sheet {
    name: String,
    /// A line for each row, with tabs between its cells.
    text: String,
}

/// Whether these bytes start as a workbook does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

impl Workbook {
    /// Reads an `.xlsx`, an `.xls` or an `.ods`, whatever its name.
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        guarded(|| Self::load(bytes)).unwrap_or_else(|| Err(unreadable("it is damaged")))
    }

    fn load(bytes: &[u8]) -> Result<Self, ListError> {
        let mut book = open(bytes)?;
        let mut sheets = Vec::new();
        let mut room = MAX_BYTES as usize;
        for about in book.sheets_metadata().to_vec() {
            if about.typ == SheetType::WorkSheet && about.visible == SheetVisible::Visible {
                let text = text_of(&mut book, &about.name, room)?;
                room = room.saturating_sub(text.len());
                sheets.push(Sheet { name: about.name, text });
            }
        }
        Ok(Self(sheets))
    }

    /// The text of the sheet that is `wanted`, or else of the only one that holds a list.
    pub fn sheet(&self, wanted: Option<&Selector>) -> Result<&str, ListError> {
        let numbers = (0..).map(|index| NonZeroUsize::MIN.saturating_add(index));
        let filled = self.0.iter().zip(numbers).filter(|(sheet, _)| !sheet.text.is_empty());
        let mut filled: Vec<_> = filled
            .map(|(sheet, number)| (sheet, Selector::of(&sheet.name, number, true)))
            .collect();
        if let Some(wanted) = wanted {
            let names = self.0.iter().map(|sheet| &*sheet.name);
            let found = wanted.find_among(names, headings::are_same);
            return found.map(|index| &*self.0[index].text).ok_or_else(|| {
                let known: Vec<_> = filled.iter().map(|(_, selector)| selector.quoted()).collect();
                ListError::NoSuch { what: "sheet", wanted: wanted.quoted(), known: either(&known) }
            });
        }
        let is_list = |(sheet, _): &(&Sheet, Selector)| sheet.may_hold_a_list();
        let has_list = filled.iter().any(is_list);
        filled.retain(|sheet| !has_list || is_list(sheet));
        let choice = |(sheet, selector): (&Sheet, _)| {
            (sheet.description(), Pick { sheet: Some(selector), ..Pick::default() })
        };
        match filled[..] {
            [] => Err(ListError::Empty),
            [(only, _)] => Ok(&only.text),
            _ => {
                let choices = filled.into_iter().map(choice).collect();
                Err(Question { cause: "it has several sheets", choices }.into())
            }
        }
    }
}

impl Sheet {
    /// Whether it is more than a few sentences of notes.
    fn may_hold_a_list(&self) -> bool {
        let entries: Vec<&str> =
            self.cells().take(10 * SAMPLE).filter(|cell| is_entry(cell)).collect();
        entries.len() > 2 || entries.iter().any(|entry| !is_phrase(entry))
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split(['\t', '\n']).filter(|cell| !cell.is_empty())
    }

    /// Its name and how it starts.
    fn description(&self) -> String {
        let first: Vec<String> = self.cells().take(4).map(|cell| shortened(cell, 16)).collect();
        format!("{}: {}", self.name, first.join(", "))
    }
}

fn open(bytes: &[u8]) -> Result<Book<'_>, ListError> {
    let source = Cursor::new(bytes);
    if bytes.starts_with(COMPOUND_FILE) {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_LOADED_CELLS as usize;
        return Xls::new_with_options(source, options).map(Sheets::Xls).map_err(unreadable);
    }
    let mut archive = ZipArchive::new(source.clone()).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(content) => {
            ods::check_extent(BufReader::new(content))?;
            Ods::new(source).map(Sheets::Ods).map_err(unreadable)
        }
        Err(_) => Xlsx::new(source).map(Sheets::Xlsx).map_err(unreadable),
    }
}

/// Unpacks everything to nowhere, since the sizes that an archive declares may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ListError> {
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let is_styles = part.name().is_ok_and(|name| name.to_lowercase().ends_with("styles.xml"));
        let weight = if is_styles { STYLES_WEIGHT } else { 1 };
        if part.size() > room / weight {
            return Err(ListError::Unpacked);
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size * weight).ok_or(ListError::Unpacked)?;
    }
    Ok(())
}

fn text_of(book: &mut Book, name: &str, room: usize) -> Result<String, ListError> {
    let mut writer = Writer { text: String::new(), at: (0, 0), room };
    if let Sheets::Xlsx(xlsx) = book {
        // Cell by cell, so that one stray cell far away does not cost a grid of millions.
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            writer.put(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            writer.put((top + row as u32, left + column as u32), value)?;
        }
    }
    Ok(writer.text)
}

/// Writes cells, given in reading order, as text.
struct Writer {
    text: String,
    /// The row and column that the text has reached.
    at: (u32, u32),
    room: usize,
}

impl Writer {
    fn put(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), ListError> {
        let value = value.to_string();
        if value.trim().is_empty() {
            return Ok(());
        }
        if !self.text.is_empty() && (row, column) <= self.at {
            return Err(unreadable("its cells are out of order"));
        }
        let lines = (row - self.at.0) as usize;
        let tabs = if lines > 0 { column } else { column - self.at.1 } as usize;
        if self.text.len() + lines + tabs + value.len() > self.room {
            return Err(ListError::Unpacked);
        }
        self.text.extend(std::iter::repeat_n('\n', lines));
        self.text.extend(std::iter::repeat_n('\t', tabs));
        // A vertical tab stands for a line break within the cell.
        self.text.push_str(&value.replace('\t', " ").replace(['\n', '\r'], "\u{b}"));
        self.at = (row, column);
        Ok(())
    }
}

/// The error for a file that the workbook reader cannot make sense of.
pub fn unreadable(cause: impl ToString) -> ListError {
    ListError::Workbook(shortened(&cause.to_string(), 80))
}
