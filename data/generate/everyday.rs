//! Which words the game may require.

use crate::curated::{Curated, with_inflections};
use crate::files::{Error, Set};
use crate::npm::FilmCounts;
use crate::scowl::{BRITISH_SPELLINGS, COMMON_SPELLINGS, scowl};
use crate::spelling::respellings;
use crate::wordnet::WordNet;

/// A word up to this length can be a slot in a hunt, so it needs more than one use in films.
const SHORT: usize = 6;
/// The film count that a short word of SCOWL's small list needs.
const SHORT_COUNT: u32 = 3;
/// The film count that lets in a word of SCOWL's larger list.
const LARGER_LIST_COUNT: u32 = 25;

/// The everyday words, before blocked and adult ones are taken out.
pub fn everyday(
    dictionary: &Set,
    curated: &Curated,
    wordnet: &WordNet,
    films: &FilmCounts,
) -> Result<Set, Error> {
    let is_said = |word: &String| {
        films.in_any_case(word) >= if word.len() <= SHORT { SHORT_COUNT } else { 1 }
    };
    let mut modern = scowl(&COMMON_SPELLINGS, 60)?;
    modern.retain(|word| films.as_common_word(word) >= LARGER_LIST_COUNT);
    let mut words = scowl(&COMMON_SPELLINGS, 35)?;
    words.extend(with_inflections(&modern, &scowl(&COMMON_SPELLINGS, 60)?, wordnet));
    words.retain(is_said);

    // The films are American, so a British spelling is judged by its counterpart.
    let mut british = scowl(&BRITISH_SPELLINGS, 60)?;
    british.retain(|word| respellings(word).any(|american| words.contains(&american)));
    words.extend(british);

    let left_out = with_inflections(&curated.entries("not-everyday")?, dictionary, wordnet);
    let added = &curated.entries("everyday")? | &curated.entries("easy")?;
    Ok(&(&words - &left_out) | &(&added & dictionary))
}
