//! What a letter and a word are, in any alphabet.

use std::borrow::Cow;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// The most characters that a word may have, its marks included.
pub const MAX_LETTERS: usize = 40;

/// The one form in which words are compared: Unicode's case folding and compatibility
/// composition, with one kind of apostrophe and hyphen, and no final forms. `ß` stays one letter.
pub fn fold(text: &str) -> Cow<'_, str> {
    if split_folded(text).1.is_empty() {
        return text.into();
    }
    if text.is_ascii() {
        return text.to_ascii_lowercase().into();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.chars().filter(|c| !is_invisible(*c)).map(usual_mark).nfkc() {
        match c {
            'ß' | 'ẞ' => folded.push('ß'),
            // Folding would add a second dot, which nobody types.
            'İ' => folded.push('i'),
            // Each Hebrew final form comes just before its ordinary letter.
            'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => folded.extend(char::from_u32(u32::from(c) + 1)),
            _ => folded.extend(std::iter::once(usual_mark(c)).default_case_fold()),
        }
    }
    folded.nfc().collect::<String>().into()
}

/// Like [`fold`], for a language in which the small form of `I` is `ı`.
pub fn fold_turkish(text: &str) -> String {
    fold(&text.nfc().collect::<String>().replace('I', "ı")).into_owned()
}

/// `text` with single spaces between its words and none around them.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `typed` could be a slip for `word`: at most about one letter in three differs.
pub fn is_near(typed: &str, word: &str) -> bool {
    strsim::osa_distance(typed, word) <= (length(word) + 1) / 3
}

/// A folded word as someone would type it who has no key for its accents or special letters.
pub fn unaccented(word: &str) -> impl Iterator<Item = char> {
    word.nfd().filter(|c| !is_accent(*c)).flat_map(|c| {
        let (first, second) = match c {
            'ß' => ('s', Some('s')),
            'æ' => ('a', Some('e')),
            'œ' => ('o', Some('e')),
            'ı' => ('i', None),
            'ø' => ('o', None),
            'ł' => ('l', None),
            'đ' => ('d', None),
            _ => (c, None),
        };
        std::iter::once(first).chain(second)
    })
}

/// Splits off the run of letters that begins `text` and is plainly folded already: the common
/// Latin, Greek and Cyrillic small letters. Loading a large dictionary is several times slower
/// without this way past the Unicode tables.
pub fn split_folded(text: &str) -> (&str, &str) {
    let ascii = text.bytes().take_while(u8::is_ascii_lowercase).count();
    let rest = text[ascii..].trim_start_matches(is_plainly_folded);
    text.split_at(text.len() - rest.len())
}

/// The key of a word as most of a dictionary's are, and whether that is letters only. Such a word
/// is plainly folded but for a first capital, and for apostrophes or hyphens between its letters.
pub fn simple_key(text: &str) -> Option<(Cow<'_, str>, bool)> {
    let after_capital =
        text.strip_prefix(|c| matches!(c, 'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'А'..='Я'));
    let (_, mut rest) = split_folded(after_capital.unwrap_or(text));
    if rest.len() == text.len() {
        return None;
    }
    let is_plain = rest.is_empty();
    while !rest.is_empty() {
        let run;
        (run, rest) = split_folded(rest.strip_prefix(['\'', '-'])?);
        if run.is_empty() {
            return None;
        }
    }
    let Some(tail) = after_capital else { return Some((text.into(), is_plain)) };
    let mut key = String::with_capacity(text.len());
    key.extend(text.chars().next()?.to_lowercase());
    Some(((key + tail).into(), is_plain))
}

/// The letters of a folded word: what Unicode calls its grapheme clusters.
pub fn letters(word: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = word;
    std::iter::from_fn(move || {
        let size = match rest.as_bytes() {
            [first, second, ..] if first.is_ascii() && second.is_ascii() => 1,
            _ => rest.graphemes(true).next()?.len(),
        };
        let letter;
        (letter, rest) = rest.split_at(size);
        Some(letter)
    })
}

/// How many letters a folded word has.
pub fn length(word: &str) -> usize {
    if word.is_ascii() {
        word.len()
    } else if word.chars().all(is_plainly_folded) {
        word.chars().count()
    } else {
        letters(word).count()
    }
}

/// Whether `text` is one word of letters and nothing else.
pub fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() && !is_mark(c)) && text.chars().all(is_in_word)
}

/// Whether `c` is a letter or a part of one.
pub fn is_in_word(c: char) -> bool {
    is_plainly_folded(c) || c.is_alphabetic() || is_mark(c) || is_invisible(c)
}

/// The apostrophe or hyphen that a typographic one stands for, or else `c` itself.
pub fn usual_mark(c: char) -> char {
    match c {
        '’' | '‘' | 'ʼ' | '´' | '′' | '׳' => '\'',
        '‐' | '‑' | '–' | '־' => '-',
        _ => c,
    }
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

fn is_plainly_folded(c: char) -> bool {
    matches!(c, 'a'..='z' | 'ß'..='ö' | 'ø'..='ÿ' | 'ά'..='ρ' | 'σ'..='ώ' | 'а'..='џ')
}

fn is_mark(c: char) -> bool {
    c >= '\u{300}' && is_combining_mark(c)
}

/// Whether `c` is an accent, or a Hebrew or Arabic vowel point, rather than a letter's own part.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}')
}

/// Whether `c` only guides how a word is drawn: a soft hyphen, a joiner or a non-joiner.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200c}' | '\u{200d}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_encoding_do_not_matter() {
        assert_eq!(fold("CAFE\u{301}"), "café");
        assert_eq!(fold("İz"), "iz");
        assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
        assert_eq!(fold("GROẞ tĳd ﬁn don’t מלך"), "groß tijd fin don't מלכ");
        assert_eq!(fold_turkish("Iİ I\u{307}"), "ıi i");
    }

    #[test]
    fn the_shortcut_takes_only_what_the_long_way_would_leave_alone() {
        for letter in ('\0'..'\u{1000}').map(String::from) {
            if split_folded(&letter).1.is_empty() {
                assert!(is_word(&letter) && fold(&format!("{letter} é")) == letter + " é");
            }
        }
        assert_eq!(split_folded("cafés\u{301}"), ("cafés", "\u{301}"));
    }

    #[test]
    fn a_simple_key_is_what_the_long_way_would_give() {
        for letter in '\0'..'\u{1000}' {
            for text in [format!("{letter}é"), format!("A{letter}b"), format!("a-b{letter}")] {
                let long_way = (fold(&text), is_word(&text));
                assert!(simple_key(&text).is_none_or(|found| found == long_way), "{text}");
            }
        }
        assert_eq!(simple_key("Éloi's"), Some(("éloi's".into(), false)));
        assert!(
            ["", "-a", "a-", "a--b", "aB", "a b"].iter().all(|text| simple_key(text).is_none())
        );
    }

    #[test]
    fn a_mark_with_no_composed_form_stays_with_its_letter() {
        assert_eq!(letters("किताब").collect::<Vec<_>>(), ["कि", "ता", "ब"]);
        assert_eq!(length("किताब"), 3);
        assert!(is_word("हिन्दी") && !is_word("\u{301}a") && !is_word("") && !is_word("don't"));
    }
}
