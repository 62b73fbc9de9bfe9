//! Putting a word's letters in another order without giving it away or spelling a blocked word.
//! Marks and spaces stay where they are, and each word of a phrase keeps its own letters.

use rand::seq::SliceRandom;

use crate::level::Refusal;
use crate::rng::Rng;
use crate::words::{Entry, Words, letters};

/// Enough shuffles to find the one good order of a short word.
const TRIES: usize = 100;
/// How many words a deal can afford to shuffle in vain.
pub const MOST_FAILURES: usize = 500;

/// The letters of folded `text` in another order that is no real word, if one turns up.
pub fn shuffled(text: &str, words: &Words, rng: &mut Rng) -> Option<String> {
    let mut parts = letters_by_word(text);
    let mut orders = (0..TRIES).map(|_| {
        parts.iter_mut().for_each(|part| part.shuffle(rng));
        in_places(text, &parts)
    });
    orders.find(|order| order != text && !words.accepts(order) && is_harmless(order, words))
}

/// Folded `text` with each pair of neighbouring letters swapped, if that hides it harmlessly.
pub fn pairs_swapped(text: &str, words: &Words) -> Option<String> {
    let mut parts = letters_by_word(text);
    parts.iter_mut().flat_map(|part| part.chunks_mut(2)).for_each(<[&str]>::reverse);
    let swapped = in_places(text, &parts);
    (swapped != text && is_harmless(&swapped, words)).then_some(swapped)
}

/// Whether the letters of folded `text` have a second order at all.
pub fn can_move(text: &str) -> bool {
    letters_by_word(text).iter().any(|part| part.iter().any(|letter| *letter != part[0]))
}

/// Carries out `/shuffle` on the letters that a round shows.
pub fn reshuffle(shown: &mut String, words: &Words, rng: &mut Rng) -> Result<(), Refusal> {
    *shown = shuffled(shown, words, rng).ok_or_else(no_other_order)?;
    Ok(())
}

/// The answer to `/shuffle` when it can change nothing.
pub fn no_other_order() -> Refusal {
    Refusal::new("These letters have no other order to show.")
}

fn letters_by_word(text: &str) -> Vec<Vec<&str>> {
    text.split(' ').map(|word| Entry::bare(word).tiles().collect()).collect()
}

/// `text` with its letters replaced by those of `parts`, in order.
fn in_places(text: &str, parts: &[Vec<&str>]) -> String {
    let mut moved = parts.iter().flatten().copied();
    let piece = |old| if letters::is_word(old) { moved.next().unwrap_or(old) } else { old };
    letters::letters(text).map(piece).collect()
}

/// Whether no blocked word can be read in `order`, even across its marks.
fn is_harmless(order: &str, words: &Words) -> bool {
    !words.hides_blocked(&Entry::bare(order).tiles().collect::<String>())
}
