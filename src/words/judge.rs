//! Whether what was typed is the word that was wanted.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::language::Language;
use super::letters::{self, fold, fold_turkish, single_spaced, unaccented};
use super::{Entry, Words};

/// Whether an answer may lack a capital that its entry has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Capitals {
    /// It may.
    #[default]
    Lenient,
    /// It may not.
    Strict,
}

/// Whether an answer may have other accents than its entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Accents {
    /// It may not.
    #[default]
    Strict,
    /// It may.
    Lenient,
}

/// How exactly an answer must be typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Strictness {
    /// The rule for capitals.
    pub capitals: Capitals,
    /// The rule for accents.
    pub accents: Accents,
}

/// How typed text compares with an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is the entry.
    Right,
    /// It lacks only a capital, and capitals are strict.
    Capital,
    /// Only its accents differ, and accents are strict.
    Accents,
    /// It is something else.
    Wrong,
}

impl Words {
    /// Compares what was typed, not yet folded, with the entry that was wanted.
    pub fn judge(&self, typed: &str, entry: &Entry) -> Judgement {
        let typed = single_spaced(typed);
        if !is_same_word(&typed, entry) {
            if !unaccented(&fold(&typed)).eq(unaccented(entry.key)) {
                return Judgement::Wrong;
            }
            if self.strictness.accents == Accents::Strict {
                return Judgement::Accents;
            }
        }
        if self.strictness.capitals == Capitals::Strict && lacks_capital(&typed, entry.spelling) {
            return Judgement::Capital;
        }
        Judgement::Right
    }

    /// The folded word that typed text stands for: `ΣΩΜΑ` is *σώμα* if these words have that, and
    /// so is `σωμα` if accents are lenient. Text that stands for no word is just folded.
    pub fn read(&self, typed: &str) -> String {
        let typed = single_spaced(typed);
        let is_turkish = self.lists().any(|list| list.language() == Language::Turkish);
        let word = if is_turkish { fold_turkish(&typed) } else { fold(&typed).into_owned() };
        if self.accepts(&word) {
            return word;
        }
        let is_lenient = self.strictness.accents == Accents::Lenient;
        let alike = self.alike_but_for_accents(&word);
        let same = alike.iter().find(|other| is_same_word(&typed, &self.entry(other)));
        same.or(alike.first().filter(|_| is_lenient)).cloned().unwrap_or(word)
    }

    /// The accepted words that are the folded `word` but for their accents. When `word` itself is
    /// not accepted and this finds one, the thing to say is "check the accents".
    pub fn alike_but_for_accents(&self, word: &str) -> Vec<String> {
        let bare: String = unaccented(word).nfc().collect();
        let length = letters::length(&bare);
        // A letter such as ß is two without its key.
        let doubles: usize = ["ss", "ae", "oe"].iter().map(|pair| bare.matches(pair).count()).sum();
        let lengths = length.saturating_sub(doubles)..=length;
        let wanted: Vec<char> = unaccented(word).collect();
        // Most words of a dictionary are ruled out by their first letter, with no Unicode tables.
        let may_start = |c: char| !c.is_ascii() || wanted.first() == Some(&c);
        let is_alike = |key: &&str| {
            key.starts_with(may_start)
                && !key.is_ascii()
                && unaccented(key).eq(wanted.iter().copied())
        };
        let mut alike = Vec::new();
        for list in self.lists() {
            let keys = list.words.with_lengths(lengths.clone()).chain(list.marked_keys());
            alike.extend(keys.filter(is_alike).map(String::from));
        }
        alike.extend((bare.is_ascii() && self.accepts(&bare)).then_some(bare));
        alike
    }
}

/// Whether `typed` differs from the entry in case alone.
fn is_same_word(typed: &str, entry: &Entry) -> bool {
    let folded = fold(typed);
    let is_in_capitals = !typed.chars().any(char::is_lowercase);
    folded == entry.key
        || folded == entry.key.replace('ß', "ss")
        || fold_turkish(typed) == entry.key
        || (folded == fold_turkish(entry.spelling))
        || (is_in_capitals && without_tonos(&folded) == without_tonos(entry.key))
        || (is_written_in_capitals(entry) && without_tonos(&folded) == entry.key)
}

fn is_written_in_capitals(entry: &Entry) -> bool {
    !entry.spelling.chars().any(char::is_lowercase)
}

/// A folded word without the Greek stress accent, which is not written on capitals.
fn without_tonos(word: &str) -> String {
    let mut is_greek = false;
    let kept = word.nfd().filter(|c| {
        if c.is_alphabetic() {
            is_greek = ('α'..='ω').contains(c);
        }
        !(is_greek && *c == '\u{301}')
    });
    // Capitals also gain a diaeresis where the lost accent had kept two vowels apart.
    kept.nfc().collect::<String>().replace('ϊ', "ι").replace('ϋ', "υ")
}

/// Whether `typed` has a small letter where `spelling`, the same word, has a capital.
fn lacks_capital(typed: &str, spelling: &str) -> bool {
    let mut pairs = capitals(typed).zip(capitals(spelling));
    pairs.any(|(is_typed, is_wanted)| is_wanted && !is_typed)
}

/// For each unaccented letter of `text`, whether it is written as a capital.
fn capitals(text: &str) -> impl Iterator<Item = bool> {
    text.chars().flat_map(|c| {
        let letters = unaccented(&fold(&c.to_string())).count();
        std::iter::repeat_n(c.is_uppercase(), letters)
    })
}
