//! The names of the files that are kept beside a score file.

use std::fs;
use std::path::{Path, PathBuf};

use super::migrate::CURRENT;

/// The copy of the last sound file. Every other copy's name begins like it.
pub const SOUND: &str = "backup";
/// The last sound copy of a score file that has since been deleted.
pub const EARLIER: &str = "backup-earlier";
/// A copy that is still being made.
pub const PARTIAL: &str = "backup-partial";
/// When the file was last checked whole. Whoever makes a copy holds a lock on it.
pub const CHECKED: &str = "checked";
/// How the names of files of waiting records begin.
pub const WAITING: &str = "waiting-";

/// `scores.db.ENDING`, for the score file `scores.db`.
pub fn named(scores: &Path, ending: &str) -> PathBuf {
    scores.with_added_extension(ending)
}

/// The copy from before the file left `format`.
pub fn old_format(scores: &Path, format: usize) -> PathBuf {
    named(scores, &format!("{SOUND}-format{format}"))
}

/// The copies of this file, the latest first. Some may not exist.
pub fn copies(scores: &Path) -> impl Iterator<Item = PathBuf> {
    let old_formats = (1..CURRENT).rev().map(|format| old_format(scores, format));
    [named(scores, SOUND)].into_iter().chain(old_formats)
}

/// The copy to go back to, if there is one.
pub fn best_copy(scores: &Path) -> Option<PathBuf> {
    copies(scores).find(|copy| copy.is_file())
}

/// The files of waiting records, oldest first.
pub fn waiting(scores: &Path) -> Vec<PathBuf> {
    let Ok(stem) = std::path::absolute(named(scores, WAITING)) else { return Vec::new() };
    let entries = stem.parent().and_then(|folder| fs::read_dir(folder).ok());
    let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
    let start = stem.as_os_str().as_encoded_bytes();
    let mut found: Vec<PathBuf> =
        paths.filter(|path| path.as_os_str().as_encoded_bytes().starts_with(start)).collect();
    found.sort();
    found
}
