//! Writing the worksheet's file, and never over anything but HTML.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::WorksheetError;
use crate::commands::Error;
use crate::words::source::OwnSource;

/// How much of a file is read to see whether it is HTML.
const OPENING_BYTES: u64 = 256;

/// Refuses a name that a browser would not open, and a file that it would be a loss to replace.
pub fn check(path: &Path, list: &OwnSource) -> Result<(), Error> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension != "html" && extension != "htm" {
        return Err(WorksheetError::NotNamedHtml(path.into()).into());
    }
    let Ok(existing) = path.canonicalize() else { return Ok(()) };
    let is_list = match list {
        OwnSource::File(list) => list.canonicalize().is_ok_and(|list| list == existing),
        _ => false,
    };
    let unwritable = |error| Error::Unwritable(path.into(), error);
    if is_list || !existing.is_file() || !is_html_or_empty(&existing).map_err(unwritable)? {
        return Err(WorksheetError::Precious(path.into()).into());
    }
    Ok(())
}

pub fn write(path: &Path, html: &str) -> Result<(), Error> {
    fs::write(path, html).map_err(|error| Error::Unwritable(path.into(), error))
}

fn is_html_or_empty(path: &Path) -> io::Result<bool> {
    let mut opening = Vec::new();
    File::open(path)?.take(OPENING_BYTES).read_to_end(&mut opening)?;
    let text = opening.trim_ascii_start().to_ascii_lowercase();
    Ok(opening.is_empty() || text.starts_with(b"<!doctype html") || text.starts_with(b"<html"))
}
