//! What English words mean. `docs/word-data.md` says where the meanings come from.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::sync::LazyLock;

use flate2::bufread::GzDecoder;

use super::Words;

/// Lines of a word, a tab and its meaning, in order. They are compressed in blocks, since as text
/// they would add a third to the program's size.
const BLOCKS: &[u8] = include_bytes!("../../data/meanings.txt.gz");
/// A line for each block: its first word, and where it begins.
const INDEX: &str = include_str!("../../data/meanings-index.txt");
/// A line for each two spellings of one word that are anagrams of each other.
const VARIANTS: &str = include_str!("../../data/variants.txt");

static WRITTEN: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../data/curated/meanings.txt").lines();
    lines.filter_map(|line| line.split_once('\t')).collect()
});

impl Words {
    /// One line on what `word` means. It may name the word or its base, so it is no clue.
    ///
    /// ```
    /// let meaning = wordgame::Words::english().meaning("mice");
    /// assert!(meaning.is_some_and(|line| line.starts_with("plural of mouse: ")));
    /// ```
    pub fn meaning(&self, word: &str) -> Option<String> {
        if !self.may_define(word) {
            return None;
        }
        self.written_meaning(word).map(String::from).or_else(|| unpacked(word))
    }

    /// The model-written meaning of `word`, which is plain and does not give it away.
    pub fn written_meaning(&self, word: &str) -> Option<&str> {
        WRITTEN.get(word).copied().filter(|_| self.may_define(word))
    }

    /// Whether two anagrams are spellings of one word, as *center* and *centre* are.
    pub fn same_word(&self, one: &str, other: &str) -> bool {
        static PAIRS: LazyLock<Vec<(&str, &str)>> =
            LazyLock::new(|| VARIANTS.lines().filter_map(|line| line.split_once(' ')).collect());
        PAIRS.binary_search(&(one.min(other), one.max(other))).is_ok()
    }

    fn may_define(&self, word: &str) -> bool {
        !self.is_blocked(word)
    }
}

/// The meaning of `word`, from the one block that could hold it.
fn unpacked(word: &str) -> Option<String> {
    let blocks = INDEX.lines().filter_map(|line| line.split_once(' '));
    let (_, start) = blocks.take_while(|(first, _)| *first <= word).last()?;
    let block = GzDecoder::new(BLOCKS.get(start.parse().ok()?..)?);
    let mut lines = BufReader::new(block).lines().map_while(Result::ok);
    lines.find_map(|line| Some(line.strip_prefix(word)?.strip_prefix('\t')?.into()))
}
