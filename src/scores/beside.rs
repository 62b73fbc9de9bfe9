//! The names of the files that are kept beside a score file.

use std::fs;
use std::path::{Path, PathBuf};

/// The copy of the last sound file.
pub const SOUND: &str = "backup";
/// The last sound copy of a score file that has since been deleted.
pub const EARLIER: &str = "backup-earlier";
/// How the name of the copy from before a migration begins. The old format follows.
pub const OLD_FORMAT: &str = "backup-format";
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

/// The copy to go back to, if there is one.
pub fn best_copy(scores: &Path) -> Option<PathBuf> {
    let sound = Some(named(scores, SOUND)).filter(|copy| copy.is_file());
    sound.or_else(|| numbered(scores, OLD_FORMAT).pop())
}

/// The files of waiting records, oldest first.
pub fn waiting(scores: &Path) -> Vec<PathBuf> {
    numbered(scores, WAITING)
}

/// The files whose ending is `start` and then a number, in order.
pub fn numbered(scores: &Path, start: &str) -> Vec<PathBuf> {
    let Ok(stem) = std::path::absolute(named(scores, start)) else { return Vec::new() };
    let entries = stem.parent().and_then(|folder| fs::read_dir(folder).ok());
    let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
    let is_numbered = |path: &PathBuf| {
        let path = path.as_os_str().as_encoded_bytes();
        let rest = path.strip_prefix(stem.as_os_str().as_encoded_bytes());
        rest.is_some_and(|rest| rest.iter().all(|byte| byte.is_ascii_digit() || *byte == b'-'))
    };
    let mut found: Vec<PathBuf> = paths.filter(is_numbered).collect();
    found.sort();
    found
}
