//! Streaming rows out as JSON or CSV.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::Value;

use super::Error;
use super::context::stdout;
use crate::view::is_control;

/// A row of an export: `N` values under the same `N` names.
pub trait Row<const N: usize> {
    const COLUMNS: [&'static str; N];

    fn values(self) -> [Value; N];
}

/// Writes one array of objects, an object a line.
pub fn json<const N: usize, R: Row<N>>(
    rows: impl Iterator<Item = Result<R, Error>>,
) -> Result<(), Error> {
    let mut out = stdout();
    let mut opening = "[";
    for row in rows {
        let values = row?.values();
        out.write_all(std::mem::replace(&mut opening, ",").as_bytes())?;
        for (index, (name, value)) in R::COLUMNS.iter().zip(values).enumerate() {
            for piece in [if index == 0 { "\n{\"" } else { ",\"" }, name, "\":"] {
                out.write_all(piece.as_bytes())?;
            }
            serde_json::to_writer(&mut out, &value).map_err(io::Error::from)?;
        }
        out.write_all(b"}")?;
    }
    out.write_all(if opening == "[" { b"[]\n" } else { b"\n]\n" })?;
    Ok(out.flush()?)
}

/// Writes a header and a record for each row.
pub fn csv<const N: usize, R: Row<N>>(
    rows: impl Iterator<Item = Result<R, Error>>,
) -> Result<(), Error> {
    // The cause is unwrapped, so that a closed pipe is still seen as one.
    let as_io = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut out = csv::Writer::from_writer(stdout());
    out.write_record(R::COLUMNS).map_err(as_io)?;
    for row in rows {
        for value in &row?.values() {
            out.write_field(field(value).as_bytes()).map_err(as_io)?;
        }
        out.write_record(None::<&str>).map_err(as_io)?;
    }
    Ok(out.flush()?)
}

/// A value as a CSV field. Text that a spreadsheet would run as a formula gets an apostrophe.
fn field(value: &Value) -> Cow<'_, str> {
    match value {
        Value::Null => "".into(),
        Value::String(text) if text.starts_with(|c| "=+-@".contains(c) || is_control(c)) => {
            format!("'{text}").into()
        }
        Value::String(text) => text.into(),
        other => other.to_string().into(),
    }
}
