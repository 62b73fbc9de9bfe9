//! Putting a word's letters in another order without giving it away or spelling a blocked word.

use rand::seq::SliceRandom;

use crate::level::Refusal;
use crate::rng::Rng;
use crate::words::{Words, letters};

/// Enough shuffles to find the one good order of a short word.
const TRIES: usize = 100;

/// The letters of `text` in another order that is no real word, if one turns up.
pub fn shuffled(text: &str, words: &Words, rng: &mut Rng) -> Option<String> {
    let mut letters: Vec<&str> = letters::letters(text).collect();
    let mut orders = (0..TRIES).map(|_| {
        letters.shuffle(rng);
        letters.concat()
    });
    orders.find(|order| order != text && !words.accepts(order) && !words.hides_blocked(order))
}

/// `word` with each pair of neighbouring letters swapped, if that hides it harmlessly.
pub fn pairs_swapped(word: &str, words: &Words) -> Option<String> {
    let letters: Vec<&str> = letters::letters(word).collect();
    let swapped: String = letters.chunks(2).flat_map(|pair| pair.iter().rev().copied()).collect();
    (swapped != word && !words.hides_blocked(&swapped)).then_some(swapped)
}

/// Carries out `/shuffle` on the letters that a round shows.
pub fn reshuffle(shown: &mut String, words: &Words, rng: &mut Rng) -> Result<(), Refusal> {
    *shown = shuffled(shown, words, rng)
        .ok_or_else(|| Refusal::new("These letters have no other order to show."))?;
    Ok(())
}
