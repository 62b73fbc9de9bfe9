//! SCOWL, whose lists are cut by spelling and by size: the larger the size, the rarer the word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::files::{Error, Set, read};

const SCOWL: &str = "/usr/share/dict/scowl";
const SIZES: [u8; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];
/// The words that are spelt one way everywhere.
pub const SHARED_SPELLINGS: [&str; 1] = ["english"];
/// The usual British spellings, where they differ.
pub const BRITISH_SPELLINGS: [&str; 1] = ["british"];
/// The usual spellings in America.
pub const COMMON_SPELLINGS: [&str; 2] = ["english", "american"];
/// British and less usual spellings.
pub const OTHER_SPELLINGS: [&str; 7] = [
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
];

/// SCOWL's words of 3 to 40 letters up to `max_size`, with accents folded.
pub fn scowl(spellings: &[&str], max_size: u8) -> Result<Set, Error> {
    let mut words = Set::new();
    for spelling in spellings {
        for size in SIZES.iter().filter(|size| **size <= max_size) {
            let text = read(format!("{SCOWL}/{spelling}-words.{size}"))?;
            let folded = text
                .lines()
                .map(|word| word.nfd().filter(|c| !is_combining_mark(*c)).collect::<String>());
            words.extend(folded.filter(|word| {
                (3..=40).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase())
            }));
        }
    }
    Ok(words)
}
