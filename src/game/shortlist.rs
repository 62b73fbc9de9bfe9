//! Choosing one game's words from a list that is too long for one game.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::rng::Seed;
use crate::words::Words;
use crate::words::source::OwnSource;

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
    let mut entries: Vec<_> = words.entries().collect();
    entries.shuffle(&mut seed.rng("shortlist", 1));
    let Progress { due, asked } = progress;
    entries.sort_by_cached_key(|entry| (!due.contains(entry.key()), asked.contains(entry.key())));
    let chosen = entries.iter().take(SHORTLIST);
    OwnSource::Inline(chosen.map(|entry| (entry.spelling().into(), entry.clue().into())).collect())
}
