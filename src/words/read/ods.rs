//! Measuring an OpenDocument spreadsheet before it is loaded.
//!
//! A few bytes can say that a cell repeats a million times, and the loader makes every copy.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use super::workbook::{MAX_BYTES, MAX_LOADED_CELLS, unreadable};
use crate::words::list::ListError;

/// How far the sheets read so far reach, once their repeats are written out.
#[derive(Default)]
struct Extent {
    /// The cells of the earlier sheets.
    earlier: u64,
    /// How many rows, and how many cells of this row, have begun.
    rows: u64,
    columns: u64,
    /// How often this row repeats, and this cell in all.
    row_copies: u64,
    cell_copies: u64,
    /// The rows and columns up to the last that hold anything.
    height: u64,
    width: u64,
    bytes: u64,
}

/// Refuses the `content` of a workbook that would take too much memory.
pub fn check_extent(content: impl BufRead) -> Result<(), ListError> {
    let mut reader = quick_xml::Reader::from_reader(content);
    let mut extent = Extent::default();
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(element) | Event::Empty(element) => extent.open(&element),
            Event::Eof => return Ok(()),
            Event::End(_) => {}
            text => extent.add_bytes(text.len() as u64),
        }
        if extent.cells() > MAX_LOADED_CELLS || extent.bytes > MAX_BYTES {
            return Err(ListError::Unpacked);
        }
        buffer.clear();
    }
}

impl Extent {
    fn open(&mut self, element: &BytesStart) {
        match element.name().as_ref() {
            "table:table" => {
                *self = Self { earlier: self.cells(), bytes: self.bytes, ..Self::default() }
            }
            "table:table-row" => {
                self.row_copies = number(element, "table:number-rows-repeated");
                self.rows += self.row_copies;
                self.columns = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.open_cell(element),
            "text:s" => self.add_bytes(number(element, "text:c")),
            _ => self.add_bytes(1),
        }
    }

    fn open_cell(&mut self, element: &BytesStart) {
        let copies = number(element, "table:number-columns-repeated");
        self.columns += copies;
        self.cell_copies = 0;
        for attribute in element.attributes().with_checks(false).flatten() {
            let key: &str = attribute.key.as_ref();
            if key.contains("value") || key.contains("formula") {
                self.cell_copies = copies.saturating_mul(self.row_copies);
                (self.height, self.width) = (self.rows, self.width.max(self.columns));
                self.add_bytes(attribute.value.len() as u64);
            }
        }
    }

    fn add_bytes(&mut self, bytes: u64) {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(self.cell_copies));
    }

    fn cells(&self) -> u64 {
        self.earlier.saturating_add(self.height.saturating_mul(self.width))
    }
}

/// The count in an attribute, which is 1 if it is not given.
fn number(element: &BytesStart, key: &str) -> u64 {
    let Some(attribute) = element.try_get_attribute(key).ok().flatten() else { return 1 };
    attribute.value.parse().unwrap_or(u32::MAX).max(1).into()
}
