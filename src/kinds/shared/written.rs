//! Showing an entry as its owner wrote it, whole or in part.

use crate::words::{Entry, Words, letters};

/// The letters and marks of an entry, with its capitals and final forms. A ligature would upset
/// their count, so an entry that has one gives those of its key.
pub fn pieces(entry: Entry<'_>) -> impl Iterator<Item = &str> {
    let is_aligned = letters::length(entry.spelling()) == letters::length(entry.key());
    letters::letters(if is_aligned { entry.spelling() } else { entry.key() })
}

/// The first `shown` letters of an entry and all its marks, with `_` for each other letter.
pub fn masked(entry: Entry, shown: usize) -> String {
    let mut letters_passed = 0;
    let mask = |(piece, folded)| {
        let is_letter = letters::is_word(folded);
        letters_passed += usize::from(is_letter);
        if is_letter && letters_passed > shown { "_" } else { piece }
    };
    pieces(entry).zip(letters::letters(entry.key())).map(mask).collect()
}

/// The first half of an entry, as `stu____`, and then ever more of it. None stops on a blocked
/// word, and the last is the whole entry.
pub fn openings<'a>(entry: Entry<'a>, words: &'a Words) -> impl Iterator<Item = String> {
    let is_harmless =
        move |shown: &usize| !words.is_blocked(&entry.tiles().take(*shown).collect::<String>());
    let partial = (entry.length().div_ceil(2)..entry.length()).filter(is_harmless);
    partial.map(move |shown| masked(entry, shown)).chain([entry.spelling().to_owned()])
}
