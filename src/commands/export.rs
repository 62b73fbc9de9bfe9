//! Streaming rows out as JSON or CSV.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::Error;
use super::context::stdout;
use crate::view::is_control;

/// Where a spreadsheet that expects another separator would start a new cell.
const CELL_BREAKS: [char; 4] = [';', '\t', '\n', '\r'];
/// What makes a spreadsheet run a cell as a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A row of an export: `N` values under the same `N` names.
pub trait Row<const N: usize> {
    const COLUMNS: [&'static str; N];

    fn values(self) -> [Value; N];
}

/// A row as a JSON object.
struct Object<const N: usize> {
    names: [&'static str; N],
    values: [Value; N],
}

impl<const N: usize> Serialize for Object<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.names.iter().zip(&self.values))
    }
}

/// Writes one array of objects.
pub fn json<const N: usize, R: Row<N>>(
    rows: impl Iterator<Item = Result<R, Error>>,
) -> Result<(), Error> {
    let mut out = stdout();
    let mut serializer = serde_json::Serializer::pretty(&mut out);
    let mut array = serializer.serialize_seq(None).map_err(io::Error::from)?;
    for row in rows {
        let object = Object { names: R::COLUMNS, values: row?.values() };
        array.serialize_element(&object).map_err(io::Error::from)?;
    }
    array.end().map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Writes a header and a record for each row.
pub fn csv<const N: usize, R: Row<N>>(
    rows: impl Iterator<Item = Result<R, Error>>,
) -> Result<(), Error> {
    write_csv(csv::Writer::from_writer(stdout()), rows)
}

/// Writes CSV with the byte-order mark by which Excel knows UTF-8, and its line ends.
pub fn excel<const N: usize, R: Row<N>>(
    rows: impl Iterator<Item = Result<R, Error>>,
) -> Result<(), Error> {
    let mut out = stdout();
    write!(out, "\u{feff}")?;
    write_csv(csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out), rows)
}

fn write_csv<const N: usize, R: Row<N>>(
    mut out: csv::Writer<impl Write>,
    rows: impl Iterator<Item = Result<R, Error>>,
) -> Result<(), Error> {
    // The cause is unwrapped, so that a closed pipe is still seen as one.
    let as_io = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    out.write_record(R::COLUMNS).map_err(as_io)?;
    for row in rows {
        for value in &row?.values() {
            out.write_field(field(value).as_bytes()).map_err(as_io)?;
        }
        out.write_record(None::<&str>).map_err(as_io)?;
    }
    Ok(out.flush()?)
}

/// A value as a CSV field. Wherever a cell could start with a formula, an apostrophe comes first.
fn field(value: &Value) -> Cow<'_, str> {
    let text = match value {
        Value::Null => return "".into(),
        Value::String(text) => text,
        other => return other.to_string().into(),
    };
    let cells = text.split_inclusive(CELL_BREAKS);
    if !cells.clone().any(is_formula) {
        return text.into();
    }
    cells.flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell]).collect()
}

/// Whether `cell` starts with a formula's sign, of any width, after whatever may be trimmed.
fn is_formula(cell: &str) -> bool {
    let first = cell.chars().find(|c| !c.is_whitespace() && !is_control(*c) && *c != '"');
    first.is_some_and(|first| first.nfkd().any(|c| FORMULA_SIGNS.contains(&c)))
}
