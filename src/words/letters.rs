//! What a letter and a word are, in any alphabet.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The most letters that a word may have.
pub const MAX_LETTERS: usize = 40;

/// The one form in which words are compared: lower case, with accents composed.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    let lower = text.to_lowercase();
    if is_nfc(&lower) && !lower.contains('\u{307}') {
        return lower.into();
    }
    // Turkish İ lowers to i with a second dot, which nobody types.
    lower.replace("i\u{307}", "i").nfc().collect::<String>().into()
}

/// Splits off the run of letters that begins `text` and is plainly folded already: the common
/// Latin, Greek and Cyrillic small letters. It is a shortcut past `is_word` and `fold`.
pub fn split_folded(text: &str) -> (&str, &str) {
    let ascii = text.bytes().take_while(u8::is_ascii_lowercase).count();
    let is_folded = |c| matches!(c, 'a'..='z' | 'ß'..='ö' | 'ø'..='ÿ' | 'ά'..='ώ' | 'а'..='џ');
    let rest = text[ascii..].trim_start_matches(is_folded);
    text.split_at(text.len() - rest.len())
}

/// The letters of a folded word. A letter is a character with any marks that follow it.
pub fn letters(word: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = word;
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|(_, c)| !is_mark(*c));
        let (letter, tail) = rest.split_at(next.map_or(rest.len(), |(index, _)| index));
        rest = tail;
        (!letter.is_empty()).then_some(letter)
    })
}

/// How many letters a folded word has.
pub fn length(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { word.chars().filter(|c| !is_mark(*c)).count() }
}

/// Whether `text` is one word of letters and nothing else.
pub fn is_word(text: &str) -> bool {
    text.starts_with(|c| !is_mark(c)) && text.chars().all(|c| c.is_alphabetic() || is_mark(c))
}

/// A word's letters in order: the same for all its anagrams.
pub fn sorted(word: &str) -> String {
    let mut letters: Vec<&str> = letters(word).collect();
    letters.sort_unstable();
    letters.concat()
}

/// The letters of `word` that `rack` cannot supply, once for each time it runs out.
pub fn shortfall<'a>(word: &'a str, rack: &str) -> impl Iterator<Item = &'a str> {
    let mut left: Vec<&str> = letters(rack).collect();
    letters(word).filter(move |letter| {
        let found = left.iter().position(|have| have == letter);
        found.map(|index| left.swap_remove(index)).is_none()
    })
}

/// The positions at which two words of one length differ.
pub fn differences(a: &str, b: &str) -> impl Iterator<Item = usize> {
    letters(a).zip(letters(b)).enumerate().filter(|(_, (a, b))| a != b).map(|(index, _)| index)
}

fn is_mark(c: char) -> bool {
    c >= '\u{300}' && is_combining_mark(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_encoding_do_not_matter() {
        assert_eq!(fold("CAFE\u{301}"), "café");
        assert_eq!(fold("İz"), "iz");
        assert_eq!(fold("ΟΔΟΣ"), "οδος");
    }

    #[test]
    fn the_shortcut_takes_only_what_the_long_way_would_leave_alone() {
        for letter in ('\0'..'\u{1000}').map(String::from) {
            if split_folded(&letter).1.is_empty() {
                assert!(is_word(&letter) && fold(&letter) == letter, "{letter}");
            }
        }
        assert_eq!(split_folded("cafés\u{301}"), ("cafés", "\u{301}"));
    }

    #[test]
    fn a_mark_with_no_composed_form_stays_with_its_letter() {
        assert_eq!(letters("किताब").collect::<Vec<_>>(), ["कि", "ता", "ब"]);
        assert_eq!(length("किताब"), 3);
        assert!(is_word("हिन्दी") && !is_word("\u{301}a") && !is_word("") && !is_word("don't"));
    }
}
