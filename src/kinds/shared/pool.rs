//! What defaults may need to know of a pool.

use crate::words::{Familiarity, Words};

/// Whether it is built in and holds easy words, as `easy` and `medium` do.
pub fn has_easy_words(words: &Words) -> bool {
    words.is_built_in()
        && words.pool().any(|word| words.familiarity(word) == Some(Familiarity::Easy))
}
