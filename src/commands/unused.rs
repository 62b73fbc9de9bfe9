//! Refusing the shared options that a command would otherwise ignore.

use super::Error;
use crate::cli::Options;

/// The options that say which list is meant.
pub const LIST: [&str; 4] = ["--words", "--sheet", "--column", "--clue-column"];

/// Fails if an option about players, levels or words was given and is not among those `used`.
pub fn refuse(options: &Options, command: &str, used: &[&str]) -> Result<(), Error> {
    let pick = options.pick.to_pick();
    let given = [
        ("--player", options.player.is_some()),
        ("--levels", options.levels.is_some()),
        ("--words", options.words.is_some()),
        ("--dictionary", options.dictionary.is_some()),
        ("--sheet", pick.sheet.is_some()),
        ("--column", pick.column.is_some()),
        ("--clue-column", pick.clue_column.is_some()),
        ("--cue", options.cue.is_some()),
        ("--seed", options.seed.is_some()),
    ];
    match given.into_iter().find(|(flag, is_given)| *is_given && !used.contains(flag)) {
        Some((flag, _)) => Err(Error::usage(&format!("`{command}` has no use for {flag}"))),
        None => Ok(()),
    }
}
