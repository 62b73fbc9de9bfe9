//! Choosing one game's words from a list that is too long for one game.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::rng::Seed;
use crate::words::source::OwnSource;
use crate::words::{Entry, Words};

/// The longest list that is played whole.
pub const MOST_WHOLE: usize = 50;
/// How many words a game takes from a longer one.
pub const SHORTLIST: usize = 20;

/// What a player has done with words, by their keys.
#[derive(Clone, Default)]
pub struct Progress {
    /// Those that practice would ask now.
    pub due: HashSet<String>,
    /// Those that they have been asked.
    pub asked: HashSet<String>,
}

/// Whether `words` are too many for one game.
pub fn is_long(words: &Words) -> bool {
    words.is_own_list() && words.entries().nth(MOST_WHOLE).is_some()
}

/// The words for one game: those that are due, then those never asked, then any.
pub fn shortlist(words: &Words, progress: &Progress, seed: Seed) -> OwnSource {
    // Keys alone, since a list can have millions of entries.
    let mut keys: Vec<&str> = words.entries().map(|entry| entry.key()).collect();
    keys.shuffle(&mut seed.rng("shortlist", 1));
    let Progress { due, asked } = progress;
    keys.sort_by_cached_key(|key| (!due.contains(*key), asked.contains(*key)));
    let kept =
        |entry: Entry| (entry.spelling().into(), entry.whole_clue().unwrap_or(entry.clue()).into());
    OwnSource::Inline(keys.iter().take(SHORTLIST).map(|key| kept(words.entry(key))).collect())
}
