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
        self.is_english() && !self.is_blocked(word)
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

#[cfg(test)]
mod tests {
    use std::io::Read;

    use flate2::bufread::MultiGzDecoder;

    use super::*;
    use crate::words::Pool;
    use crate::words::english::{BLOCKED, DICTIONARY, EVERYDAY};
    use crate::words::tests::dictionary;

    fn packed_text() -> String {
        let mut text = String::new();
        MultiGzDecoder::new(BLOCKS).read_to_string(&mut text).unwrap();
        text
    }

    fn every_meaning(packed: &str) -> HashMap<&str, &str> {
        packed.lines().filter_map(|line| line.split_once('\t')).chain(WRITTEN.clone()).collect()
    }

    fn words_in(meaning: &str) -> Vec<String> {
        let words = meaning.split(|letter: char| !letter.is_ascii_alphabetic());
        words.map(str::to_lowercase).collect()
    }

    /// Whether `longer` could be `shorter` with an ending, or a compound that holds it.
    fn grows_from(longer: &str, shorter: &str) -> bool {
        match shorter.len() {
            0..=2 => false,
            3 => {
                let doubled = format!("{shorter}{}", &shorter[2..]);
                let ending = longer.strip_prefix(&doubled).or(longer.strip_prefix(shorter));
                ending.is_some_and(|ending| ["", "s", "ed", "ing", "y"].contains(&ending))
            }
            4 => longer.starts_with(shorter) || longer.ends_with(shorter),
            _ => longer.contains(shorter.trim_end_matches(['e', 'y'])),
        }
    }

    #[test]
    fn every_easy_word_has_a_written_meaning() {
        let words = Words::english();
        let lacking =
            Pool::Easy.words().iter().filter(|word| words.written_meaning(word).is_none());
        assert_eq!(lacking.collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn written_meanings_are_short_and_never_give_their_word_away() {
        let mut leaks = Vec::new();
        for (word, meaning) in WRITTEN.iter() {
            assert!(DICTIONARY.contains(word) && meaning.len() <= 55, "{word}: {meaning}");
            let is_leak = |used: &String| grows_from(used, word) || grows_from(word, used);
            leaks.extend(words_in(meaning).into_iter().find(is_leak).map(|used| (word, used)));
        }
        assert_eq!(leaks, []);
    }

    #[test]
    fn at_least_98_in_100_everyday_words_have_a_meaning() {
        let packed = packed_text();
        let meanings = every_meaning(&packed);
        let defined = EVERYDAY.iter().filter(|word| meanings.contains_key(word)).count();
        assert!(defined * 100 >= EVERYDAY.len() * 98, "{defined} of {}", EVERYDAY.len());
    }

    #[test]
    fn no_meaning_is_of_a_blocked_word_or_uses_one() {
        for (word, meaning) in every_meaning(&packed_text()) {
            let is_clean = words_in(meaning).iter().all(|used| !BLOCKED.contains(used));
            assert!(is_clean && !BLOCKED.contains(word), "{word}: {meaning}");
        }
    }

    #[test]
    fn the_words_on_both_sides_of_each_block_s_edge_are_found() {
        let packed = packed_text();
        let lines: Vec<_> = packed.lines().filter_map(|line| line.split_once('\t')).collect();
        let firsts = INDEX.lines().filter_map(|line| line.split(' ').next());
        let starts = firsts.map(|first| lines.partition_point(|(word, _)| *word < first));
        for start in starts.chain([lines.len()]) {
            for (word, meaning) in &lines[start.saturating_sub(1)..lines.len().min(start + 1)] {
                assert_eq!(unpacked(word).as_deref(), Some(*meaning));
            }
        }
        assert_eq!(unpacked(""), None);
    }

    #[test]
    fn an_inflection_takes_the_sense_of_its_own_part_of_speech() {
        let words = Words::english();
        for (word, start) in [
            ("barked", "from bark: to make a dog's sound"),
            ("ducks", "plural of duck: a water bird"),
            ("ducked", "from duck: to "),
            ("hoped", "from hope: "),
            ("hopped", "from hop: "),
            ("kinds", "plural of kind: a sort"),
            ("realised", "from realise: to be fully aware"),
            ("tinier", "from tiny: very small"),
        ] {
            let meaning = words.meaning(word).unwrap();
            assert!(meaning.starts_with(start), "{word}: {meaning}");
            assert_eq!(words.written_meaning(word), None);
        }
    }

    #[test]
    fn a_word_of_another_language_does_not_get_its_english_twin_s_meaning() {
        let words = "gift kind schule fenster wasser blume strasse vogel".split(' ');
        let german = dictionary(&words.map(String::from).collect());
        assert!(Words::english().written_meaning("gift").is_some());
        assert_eq!((german.meaning("gift"), german.written_meaning("gift")), (None, None));
    }

    #[test]
    fn two_spellings_are_one_word_and_other_anagrams_are_not() {
        let words = Words::english();
        for (one, other) in [("centre", "center"), ("meter", "metre"), ("theatres", "theaters")] {
            assert!(words.same_word(one, other) && words.same_word(other, one), "{one}");
        }
        for (one, other) in [("centre", "recent"), ("tire", "tier"), ("cast", "cats")] {
            assert!(!words.same_word(one, other), "{one}");
        }
    }
}
