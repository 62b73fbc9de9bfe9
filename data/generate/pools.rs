//! Which words puzzles are made from.

use std::collections::HashMap;

use crate::curated::{Curated, expand};
use crate::files::{Error, Set};
use crate::inflection::bases;
use crate::npm::{FilmCounts, childrens_words};
use crate::scowl::{SHARED_SPELLINGS, scowl};
use crate::wordnet::WordNet;

/// A word is `medium` if, for one of these pairs, it is within that size of SCOWL and its forms
/// have that film count.
const MEDIUM: [(u8, u32); 3] = [(20, 15), (35, 60), (60, 150)];

/// The pools. `medium` includes `easy`, and `hard` is the rest.
pub struct Pools {
    pub easy: Set,
    pub medium: Set,
    pub hard: Set,
}

impl Pools {
    /// Shares out the everyday base forms that America and Britain spell alike.
    pub fn cut(
        everyday: &Set,
        dictionary: &Set,
        curated: &Curated,
        wordnet: &WordNet,
        films: &FilmCounts,
    ) -> Result<Self, Error> {
        let borderline = expand(&curated.entries("borderline")?, dictionary);
        let fit = &(everyday & &scowl(&SHARED_SPELLINGS, 80)?) - &borderline;
        let is_base =
            |word: &&String| !wordnet.headwords(word).is_empty() && bases(word, wordnet).is_empty();
        let base_forms: Set = fit.iter().filter(is_base).cloned().collect();

        let listed = &(&base_forms & &childrens_words()?) - &curated.entries("not-easy")?;
        let easy = &listed | &(&fit & &curated.entries("easy")?);

        let counts = counts_with_inflections(everyday, wordnet, films);
        let mut medium = Set::new();
        for (size, count) in MEDIUM {
            let sized = &base_forms & &scowl(&SHARED_SPELLINGS, size)?;
            medium.extend(sized.into_iter().filter(|word| counts[word] >= count));
        }
        medium.extend(&base_forms & &curated.entries("medium")?);
        medium.extend(easy.iter().cloned());
        Ok(Self { hard: &base_forms - &medium, easy, medium })
    }
}

/// Each word's film count, added to those of its inflections.
fn counts_with_inflections(
    words: &Set,
    wordnet: &WordNet,
    films: &FilmCounts,
) -> HashMap<String, u32> {
    let mut counts = HashMap::new();
    for word in words {
        let base = bases(word, wordnet).into_iter().next().map(|base| base.word);
        for form in base.into_iter().chain([word.clone()]) {
            *counts.entry(form).or_default() += films.as_common_word(word);
        }
    }
    counts
}
