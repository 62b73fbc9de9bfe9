//! Telling whether a list is English, and which English word a typo was meant to be.

use serde::{Deserialize, Serialize};

use super::english::{DICTIONARY, EVERYDAY, Pool};
use super::set::WordSet;
use super::{Entry, letters};

/// The fewest letters at which being in the dictionary, or one slip from it, is more than chance.
const TELLING_LENGTH: usize = 6;
/// Words that children learn and the dictionary leaves out, as too short, as names or for a mark.
const UNLISTED: &str = "am an as at be by do go he if in is it me mr mrs ms my no of oh on or ox \
    so to up us we monday tuesday wednesday thursday friday saturday sunday january february \
    april june july september october november december christmas english 'cause 'em 'til \
    'tis 'twas ma'am o'clock";
/// What may follow an apostrophe.
const ENDINGS: [&str; 8] = ["n't", "'s", "'re", "'ve", "'ll", "'d", "'m", "'"];

/// The language of a list, as far as it matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// The built-in words belong in its puzzles.
    English,
    /// Its `I` is the capital of `ı`, as in Turkish and Azerbaijani.
    Turkish,
    /// Any other.
    Other,
}

/// Whether these entries, taken together, look English. A few names, typos and borrowed words
/// do not tip the balance.
pub fn look_english<'a>(entries: impl Iterator<Item = Entry<'a>>) -> bool {
    entries.map(|entry| evidence(&entry)).sum::<i32>() >= 0
}

/// Whether some texts that are not yet entries look English.
pub fn texts_look_english<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let keys: Vec<_> = texts.map(letters::fold).collect();
    look_english(keys.iter().map(|key| Entry::bare(key)))
}

/// Whether `word`, in any case, is an everyday English one.
pub fn is_everyday(word: &str) -> bool {
    EVERYDAY.contains(&letters::fold(word))
}

/// Whether `words` has most of the commonest short English words, as an English dictionary does
/// however many obscure ones it adds.
pub fn covers_english(words: &WordSet) -> bool {
    let sample: Vec<&str> = Pool::Easy.words().with_lengths(4..=4).step_by(8).collect();
    sample.iter().filter(|word| words.contains(word)).count() * 2 > sample.len()
}

/// The everyday word that is one slip from the folded `word`, if that is in no dictionary.
/// Two letters swapped is the likeliest slip, and then the more familiar word is.
pub fn meant(word: &str) -> Option<&'static str> {
    let may_be_typo = word.is_ascii() && word.len() >= 4 && letters::is_word(word);
    if !may_be_typo || DICTIONARY.contains(word) || is_unlisted(word) {
        return None;
    }
    // A slip at the very start is rare, and allowing it finds a neighbour for any short word.
    let near = EVERYDAY.with_lengths(word.len() - 1..=word.len() + 1);
    let near = near.filter(|other| other.as_bytes()[0] == word.as_bytes()[0]);
    let near = near.filter(|other| is_one_slip(word.as_bytes(), other.as_bytes()));
    near.min_by_key(|other| {
        let is_swap = letters::sorted(other) == letters::sorted(word);
        (!is_swap, !Pool::Easy.words().contains(other), other.len() == word.len())
    })
}

/// Whether one letter was changed, added or left out, or two neighbours were swapped.
fn is_one_slip(a: &[u8], b: &[u8]) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[shared..], &b[shared..]);
    let is_swap = matches!((a, b), ([w, x, a @ ..], [y, z, b @ ..]) if (w, x, a) == (z, y, b));
    is_swap || a.get(1..) == b.get(1..) || a.get(1..) == Some(b) || b.get(1..) == Some(a)
}

fn is_unlisted(word: &str) -> bool {
    UNLISTED.split(' ').any(|unlisted| unlisted == word)
}

/// How strongly an entry speaks for English, from -2 to 2. A phrase is as English as its least
/// English word.
fn evidence(entry: &Entry) -> i32 {
    let may_be_name = entry.spelling.starts_with(char::is_uppercase);
    let words = entry.key.split(|c| c != '\'' && !letters::is_in_word(c));
    let words = words.filter(|word| !word.is_empty());
    words.map(|word| word_evidence(word, may_be_name)).min().unwrap_or(0)
}

fn word_evidence(word: &str, may_be_name: bool) -> i32 {
    let is_telling = word.len() >= TELLING_LENGTH;
    if !word.is_ascii() {
        let is_borrowed = EVERYDAY.contains(&letters::unaccented(word).collect::<String>());
        if is_borrowed { 0 } else { -2 }
    } else if EVERYDAY.contains(word) || ENDINGS.iter().any(|ending| word.ends_with(ending)) {
        2
    } else if is_unlisted(word) {
        1
    } else if DICTIONARY.contains(word) {
        i32::from(is_telling)
    } else if word.len() == 1 || (is_telling && meant(word).is_some()) {
        0
    } else if may_be_name {
        -1
    } else {
        -2
    }
}
