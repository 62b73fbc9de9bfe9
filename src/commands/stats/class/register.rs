//! The names of a class, from the command line or from a file as a teacher keeps it.

use std::path::Path;

use crate::player::{NameError, PlayerName};
use crate::text_file::{self, TextFileError};
use crate::words::letters::fold;
use crate::words::{Delimited, ListError, Workbook, is_workbook, undecorated};

const MAX_FILE_MIB: u64 = 1;
const MAX_NAMES: usize = 1000;
/// What `--class` ends in if it can only be a file.
const FILE_ENDINGS: [&str; 7] = ["txt", "csv", "tsv", "xlsx", "xls", "ods", "docx"];
/// Headings, without their spaces, for a column of whole, first and last names.
const WHOLE: &str =
    "name names fullname pupil pupils pupilname student students studentname child children player";
const FIRST: &str = "first firstname firstnames forename forenames givenname legalforename";
const LAST: &str = "last lastname surname familyname legalsurname";
/// Words that make a first line a title.
const TITLE_WORDS: &str =
    "class year grade form group register list names pupils students children";

/// Why `--class` gives no names.
#[derive(Debug, thiserror::Error)]
pub enum RegisterError {
    #[error(transparent)]
    File(#[from] TextFileError),
    #[error(transparent)]
    Table(#[from] ListError),
    #[error("line {0}: {1}")]
    Name(usize, NameError),
    #[error(
        "line {0} has several columns, and no heading says which is the name; write one name a \
         line, or head the columns `Name`, or `First name` and `Last name`"
    )]
    Columns(usize),
    #[error("{0} is there twice; two children need different names, or they share their scores")]
    Twice(PlayerName),
    #[error("it has several sheets; save the one with the class as CSV")]
    Sheets,
    #[error("it has no names")]
    Empty,
    #[error("it has more than the limit of {MAX_NAMES} names")]
    TooMany,
}

/// A line's number and its cells.
type Row = (usize, Vec<String>);

/// The names in the file `given`, or else those that it has between commas.
pub fn read(given: &str) -> Result<Vec<PlayerName>, RegisterError> {
    let path = Path::new(given);
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_file = path.exists()
        || given.contains(std::path::is_separator)
        || FILE_ENDINGS.iter().any(|known| ending == *known);
    let written = match is_file {
        true => in_file(text_file::read(path, MAX_FILE_MIB)?)?,
        false => given.split(',').map(|name| (1, name.to_owned())).collect(),
    };
    let mut names = Vec::<PlayerName>::new();
    for (line, name) in written.into_iter().filter(|(_, name)| !name.trim().is_empty()) {
        let name =
            first_name_first(&name).parse().map_err(|error| RegisterError::Name(line, error))?;
        if names.contains(&name) {
            return Err(RegisterError::Twice(name));
        }
        if names.len() == MAX_NAMES {
            return Err(RegisterError::TooMany);
        }
        names.push(name);
    }
    if names.is_empty() { Err(RegisterError::Empty) } else { Ok(names) }
}

/// `Amelia Brown` for `Brown, Amelia`.
fn first_name_first(name: &str) -> String {
    name.split_once(',').map_or_else(|| name.into(), |(last, first)| format!("{first} {last}"))
}

/// Each name in a file, with its line.
fn in_file(bytes: Vec<u8>) -> Result<Vec<(usize, String)>, RegisterError> {
    if !is_workbook(&bytes) {
        return in_table(&Delimited::of_file(&text_file::decode(bytes)?)?);
    }
    match Workbook::read(&bytes)?.sheet(None) {
        Err(ListError::Empty) => Err(RegisterError::Empty),
        Err(ListError::Ambiguous(_)) => Err(RegisterError::Sheets),
        sheet => in_table(&Delimited::of_sheet(sheet?)?),
    }
}

fn in_table(table: &Delimited) -> Result<Vec<(usize, String)>, RegisterError> {
    let mut rows = Vec::<Row>::new();
    for row in table.rows() {
        let row = row?;
        rows.push((row.number, row.cells.iter().map(String::from).collect()));
    }
    if table.separator() == ',' && are_surname_first(&rows) {
        let parted = rows.iter_mut().filter(|(_, cells)| cells.len() > 1);
        parted.for_each(|(_, cells)| *cells = vec![cells.join(",")]);
    }
    for cell in rows.iter_mut().flat_map(|(_, cells)| cells) {
        *cell = undecorated(cell).into();
    }
    let header = rows.iter().enumerate().find_map(|(at, row)| Some((at, name_columns(&row.1)?)));
    if let Some((at, columns)) = header {
        let name = |cells: &[String]| {
            let parts = columns.iter().filter_map(|column| cells.get(*column).cloned());
            parts.collect::<Vec<_>>().join(" ")
        };
        return Ok(rows[at + 1..].iter().map(|(line, cells)| (*line, name(cells))).collect());
    }

    rows.iter_mut().for_each(|(_, cells)| cells.retain(|cell| !cell.is_empty()));
    let titles = rows.iter().take_while(|(_, cells)| is_title(&cells.join(" "))).count();
    let rows = &rows[titles..];
    match rows.iter().find(|(_, cells)| cells.len() > 1) {
        Some((line, _)) if rows.len() > 1 => Err(RegisterError::Columns(*line)),
        _ => Ok(rows.iter().flat_map(numbered_cells).collect()),
    }
}

/// Whether the commas in `rows` are those of names written `Brown, Amelia`, and part no columns.
fn are_surname_first(rows: &[Row]) -> bool {
    let is_name = |cell: &str| !cell.is_empty() && !cell.contains(|c: char| c.is_ascii_digit());
    let is_one_name = |cells: &[String]| match cells {
        [last, first] => first.starts_with(' ') && is_name(undecorated(last)) && is_name(first),
        _ => false,
    };
    let parted = rows.iter().map(|(_, cells)| cells).filter(|cells| cells.len() > 1);
    let mut parted = parted.skip_while(|cells| is_title(undecorated(&cells.join(" "))));
    // Whole names side by side, as in `Ann Lee, Bo Diaz`, all have a space.
    let has_surname = parted.clone().any(|cells| !undecorated(&cells[0]).contains(' '));
    rows.len() > 1
        && has_surname
        && parted.all(|cells| is_one_name(cells) && name_columns(cells).is_none())
}

fn numbered_cells((line, cells): &Row) -> impl Iterator<Item = (usize, String)> {
    cells.iter().map(|cell| (*line, cell.clone()))
}

/// The columns that make up a name, in order, if `cells` are headings.
fn name_columns(cells: &[String]) -> Option<Vec<usize>> {
    let squeezed = |cell: &String| fold(cell).replace(|c: char| !c.is_alphanumeric(), "");
    let column = |headings| cells.iter().position(|cell| is_among(&squeezed(cell), headings));
    let start = column(FIRST).or(column(WHOLE))?;
    Some([start].into_iter().chain(column(LAST)).collect())
}

/// Whether a line at the top is about the class: `Year 4 register`, `4B`, `Oak:`.
fn is_title(line: &str) -> bool {
    let has_title_word = fold(line).split_whitespace().any(|word| is_among(word, TITLE_WORDS));
    has_title_word || line.ends_with(':') || line.starts_with(|c: char| c.is_ascii_digit())
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
