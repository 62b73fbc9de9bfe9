//! The word lists that are built into the program.

use std::sync::LazyLock;

use super::set::WordSet;

macro_rules! embedded {
    ($name:literal) => {
        LazyLock::new(|| WordSet::embedded(include_str!(concat!("../../data/", $name, ".txt"))))
    };
}

/// Every word that counts as an answer.
pub static DICTIONARY: LazyLock<WordSet> = embedded!("dictionary");
/// The words that the game may require, hint or reveal. None is blocked.
pub static EVERYDAY: LazyLock<WordSet> = embedded!("everyday");
/// The words that the game never shows.
pub static BLOCKED: LazyLock<WordSet> = embedded!("blocked");
static EASY: LazyLock<WordSet> = embedded!("easy");
static MEDIUM: LazyLock<WordSet> = embedded!("medium");
static HARD: LazyLock<WordSet> = embedded!("hard");

/// A built-in list of everyday base forms to make puzzles from. America and Britain spell them
/// alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pool {
    /// What a nine-year-old knows.
    Easy,
    /// What any adult knows, the easy words included.
    Medium,
    /// The everyday base forms that are in neither.
    Hard,
}

impl Pool {
    /// Every pool, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What `words` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Its words.
    pub fn words(self) -> &'static WordSet {
        match self {
            Self::Easy => &EASY,
            Self::Medium => &MEDIUM,
            Self::Hard => &HARD,
        }
    }
}

/// The classic game's table: on each line, a word to deal and then its anagrams.
pub const CLASSIC: &str = include_str!("../../data/classic.txt");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_word_is_where_its_header_says() {
        for set in [&DICTIONARY, &EVERYDAY, &BLOCKED, &EASY, &MEDIUM, &HARD] {
            assert!(set.len() > 1_000);
            for (index, word) in set.iter().enumerate() {
                assert!(word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word:?}");
                assert_eq!(set.index_of(word), Some(index));
            }
        }
    }

    #[test]
    fn pools_are_everyday_and_everyday_words_are_in_the_dictionary_and_not_blocked() {
        assert!(DICTIONARY.len() > 250_000);
        assert!(EVERYDAY.iter().all(|word| DICTIONARY.contains(word) && !BLOCKED.contains(word)));
        for pool in Pool::ALL {
            assert!(pool.words().iter().all(|word| EVERYDAY.contains(word)));
            assert!(!pool.words().contains("justest") && !pool.words().contains("dunged"));
        }
    }

    #[test]
    fn easy_is_within_medium_and_hard_is_apart() {
        assert!(EASY.iter().all(|word| MEDIUM.contains(word)));
        assert!(HARD.iter().all(|word| !MEDIUM.contains(word)));
        assert!(["bunny", "butterfly", "number"].iter().all(|word| EASY.contains(word)));
        assert!(["integer", "anguish"].iter().all(|word| !EASY.contains(word)));
    }

    #[test]
    fn everyday_words_are_modern_and_the_odd_or_adult_ones_only_count() {
        for word in "laptop fridge online email glean parse".split(' ') {
            assert!(EVERYDAY.contains(word), "{word}");
        }
        for word in "thous hes geed mas lust lusted".split(' ') {
            assert!(DICTIONARY.contains(word) && !EVERYDAY.contains(word), "{word}");
        }
    }

    #[test]
    fn a_word_with_two_spellings_is_everyday_in_both_and_dealt_in_neither() {
        for word in "colour color grey gray centre center metre meter realise realize".split(' ') {
            let is_dealt = MEDIUM.contains(word) || HARD.contains(word);
            assert!(EVERYDAY.contains(word) && !is_dealt, "{word}");
        }
    }

    #[test]
    fn both_spellings_and_the_classic_words_count_and_neutral_words_are_not_blocked() {
        let words = "grey gray colour color app gay lesbian assess".split(' ');
        for word in words.chain(CLASSIC.split_whitespace()) {
            assert!(DICTIONARY.contains(word) && !BLOCKED.contains(word), "{word}");
        }
    }
}
