//! Text in rows and cells: what its first lines declare, its separator, and its quoting.

use csv::StringRecord;

use super::SAMPLE;
use crate::words::list::ListError;
use crate::words::list::notation::{is_entry, undecorated};

/// The separators that are tried. Of those that fit equally well, the last is taken.
const SEPARATORS: [u8; 4] = [b'|', b',', b';', b'\t'];
/// The most cells that a table may have, since one row may have to hold them all.
pub const MAX_CELLS: usize = 16_000_000;

/// Text that is a table.
pub struct Delimited<'a> {
    text: &'a str,
    separator: u8,
    /// Whether quotation marks enclose cells.
    has_quoting: bool,
    /// How many lines at the top are declarations.
    declared: usize,
    /// The columns that Anki says hold ids, note types, decks or tags.
    pub ignored: Vec<usize>,
    /// Whether it is an export of flash cards, so that it has no titles and no heading row.
    pub is_cards: bool,
}

/// A row that is neither blank nor a comment.
pub struct Row {
    /// The line that it starts on.
    pub number: usize,
    /// Its cells, untrimmed.
    pub cells: StringRecord,
    quoting: Quoting,
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Sound,
    /// A quotation mark has no partner in its cell.
    Stray,
    /// A cell swallowed later lines for want of its closing mark.
    Unclosed,
}

impl<'a> Delimited<'a> {
    /// A sheet that has been written out with a tab after each cell.
    pub fn of_sheet(text: &'a str) -> Result<Self, ListError> {
        if text.bytes().filter(|byte| SEPARATORS.contains(byte)).nth(MAX_CELLS).is_some() {
            return Err(ListError::TooManyCells);
        }
        let ignored = Vec::new();
        Ok(Self {
            text,
            separator: b'\t',
            has_quoting: false,
            declared: 0,
            ignored,
            is_cards: false,
        })
    }

    /// A text file, whose separator is the one it declares or else the one that fits best.
    pub fn of_file(text: &'a str) -> Result<Self, ListError> {
        let mut table = Self { has_quoting: true, ..Self::of_sheet(text)? };
        let mut separator = None;
        for (key, value) in text.lines().map_while(declaration).take(SAMPLE) {
            table.declared += 1;
            table.is_cards |= key != "sep";
            if key.ends_with(" column") {
                table.ignored.extend(value.parse().ok().and_then(|at: usize| at.checked_sub(1)));
            } else if key.starts_with("sep") {
                separator = named_separator(value);
            }
        }
        let best = || {
            let with = |separator| Self { separator, ignored: Vec::new(), ..table };
            SEPARATORS.into_iter().max_by_key(|separator| with(*separator).fit())
        };
        table.separator = separator.or_else(best).unwrap_or(b',');
        Ok(table)
    }

    /// What parts its cells.
    pub fn separator(&self) -> char {
        self.separator.into()
    }

    /// Whether it has more than `limit` lines that are not empty.
    pub fn is_longer_than(&self, limit: usize) -> bool {
        super::has_more_lines(self.text, limit)
    }

    /// Its rows, up to any that is never closed.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row, ListError>> {
        self.all_rows().map(|row| match row.quoting {
            Quoting::Unclosed => Err(ListError::OpenQuote(row.number)),
            _ => Ok(row),
        })
    }

    /// How well the separator suits the text. It must part something; then what counts is not
    /// breaking the quoting; and then giving entries, and having no space after it as in prose.
    fn fit(&self) -> (bool, isize, usize) {
        let (mut parts, mut broken, mut points) = (false, 0, 0);
        for row in self.all_rows().take(SAMPLE) {
            parts |= row.cells.len() > 1;
            broken += isize::from(row.quoting != Quoting::Sound);
            points += usize::from(row.content().next().is_some_and(is_entry));
            points += usize::from(row.cells.iter().skip(1).any(|cell| !cell.starts_with(' ')));
        }
        (parts, -broken, points)
    }

    fn all_rows(&self) -> impl Iterator<Item = Row> {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(self.separator).quoting(self.has_quoting);
        let mut reader = builder.flexible(true).from_reader(self.text.as_bytes());
        // Left to find its own headers, the reader keeps two more copies of the first row.
        reader.set_headers(StringRecord::new());
        let mut counted = (0, 1);
        let rows = std::iter::from_fn(move || {
            let mut cells = StringRecord::new();
            // Text in memory, with any number of columns allowed, cannot fail to be read.
            reader.read_record(&mut cells).ok().filter(|is_read| *is_read)?;
            // A record's position is where the blank lines before it start.
            let source = self.text.get(cells.position()?.byte() as usize..)?;
            let source = source.trim_start_matches(['\r', '\n', '\u{feff}']);
            let start = self.text.len() - source.len();
            counted = (start, counted.1 + self.text[counted.0..start].matches('\n').count());
            let quoting = if self.has_quoting { quoting(&cells, source) } else { Quoting::Sound };
            Some(Row { number: counted.1, cells, quoting })
        });
        rows.filter(|row| row.number > self.declared && (self.is_cards || !row.is_comment()))
            .filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
    }
}

impl Row {
    /// The cell in a column, or an empty one.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    /// The cells that hold more than a list number.
    pub fn content(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| !undecorated(cell).is_empty())
    }

    /// Whether it has one such cell at most.
    pub fn is_alone(&self) -> bool {
        self.content().nth(1).is_none()
    }

    fn is_comment(&self) -> bool {
        let first = self.cells.iter().map(str::trim).find(|cell| !cell.is_empty());
        let is_error_value = |cell: &str| ["#N/A", "#REF!", "#NAME?", "#VALUE!"].contains(&cell);
        // A lone # heads a column of numbers.
        let is_comment = |cell: &str| cell.starts_with('#') && cell != "#" && !is_error_value(cell);
        self.quoting != Quoting::Unclosed && first.is_some_and(is_comment)
    }
}

/// Whether the text starts with Anki's or Excel's declarations, which only a table has.
pub fn is_declared(text: &str) -> bool {
    text.lines().next().and_then(declaration).is_some()
}

/// The key and value of a line such as Anki's `#separator:tab` or Excel's `sep=;`.
fn declaration(line: &str) -> Option<(&str, &str)> {
    if let Some(separator) = line.trim_matches('"').strip_prefix("sep=") {
        return Some(("sep", separator.get(..1)?));
    }
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    let keys = ["separator", "html", "tags", "columns", "notetype", "deck", "guid"];
    keys.contains(&key.trim_end_matches(" column")).then(|| (key, value.trim()))
}

fn named_separator(name: &str) -> Option<u8> {
    match name.to_ascii_lowercase().as_bytes() {
        b"tab" => Some(b'\t'),
        b"comma" => Some(b','),
        b"semicolon" => Some(b';'),
        b"pipe" => Some(b'|'),
        [itself] => Some(*itself).filter(|itself| SEPARATORS.contains(itself)),
        _ => None,
    }
}

/// Compares `cells` with the `source` that they were read from, which the reader takes leniently.
fn quoting(cells: &StringRecord, mut source: &str) -> Quoting {
    let mut quoting = Quoting::Sound;
    for cell in cells {
        let mut length = cell.len();
        if source.starts_with('"') {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            if !source.starts_with(&quoted) {
                let spans_lines = cells.iter().any(|cell| cell.trim_end().contains('\n'));
                return if spans_lines { Quoting::Unclosed } else { Quoting::Stray };
            }
            length = quoted.len();
        } else if cell.matches('"').count() % 2 == 1 {
            quoting = Quoting::Stray;
        }
        source = source.get(length + 1..).unwrap_or_default();
    }
    quoting
}
