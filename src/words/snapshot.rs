//! What a saved game keeps of its word lists.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Pick;
use super::language::Language;
use super::list::WordList;

/// The most entries that are copied into a save. A larger file is kept by its path.
const MAX_COPIED: usize = 20_000;

/// The word files that a game has read, in a form that outlasts changes to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot(pub(super) Vec<(Request, Kept)>);

/// A file as a game asks for it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Request {
    #[serde(with = "crate::stored_path")]
    pub path: PathBuf,
    pub pick: Pick,
}

/// How one list is kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kept {
    /// Each entry's spelling and clue, and the language that they were taken to be in.
    Copy { entries: Vec<(String, String)>, language: Language },
    /// Where to read it again, and the digest that it must still have.
    File { request: Request, digest: String },
}

impl Kept {
    /// Keeps `list`, which can be read `again` in that way unless it came from a pipe.
    pub fn of(list: &WordList, again: Option<&Request>) -> Self {
        match again.filter(|_| list.is_longer_than(MAX_COPIED)) {
            Some(request) => Self::File { request: request.clone(), digest: list.digest() },
            None => {
                let entries =
                    list.entries().map(|entry| (entry.spelling.into(), entry.clue.into()));
                Self::Copy { entries: entries.collect(), language: list.language() }
            }
        }
    }
}
