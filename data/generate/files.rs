//! Reading the sources, and writing the lists.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Words in alphabetical order.
pub type Set = BTreeSet<String>;

/// Why the lists could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {0}: {1} (docs/word-data.md says what to install)")]
    Read(PathBuf, io::Error),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
}

/// The layout that the game searches in place: a line of `length:count` pairs, then one word a
/// line, by length and then alphabetically.
pub fn shelved(words: &Set) -> String {
    let mut shelves = BTreeMap::<usize, Vec<&str>>::new();
    for word in words {
        shelves.entry(word.len()).or_default().push(word);
    }
    let mut text = String::from("#");
    text.extend(shelves.iter().map(|(length, shelf)| format!(" {length}:{}", shelf.len())));
    text.extend(shelves.values().flatten().flat_map(|word| ["\n", word]));
    text + "\n"
}

/// A file's text.
pub fn read(path: impl Into<PathBuf>) -> Result<String, Error> {
    let path = path.into();
    fs::read_to_string(&path).map_err(|error| Error::Read(path, error))
}

/// Replaces a file.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    fs::write(path, content).map_err(|error| Error::Write(path.into(), error))
}
