//! A set of words, laid out to be searched where it lies.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::letters::{self, MAX_LETTERS};
use crate::fingerprint::Fingerprint;

/// Folded words, ordered by length and then by their bytes.
#[derive(Debug, Default)]
pub struct WordSet {
    shelves: Vec<Shelf>,
}

/// The sorted words that share a letter count and a byte count, so that they have one stride.
#[derive(Debug)]
struct Shelf {
    letters: usize,
    bytes: usize,
    /// The index of its first word in the whole set.
    first: usize,
    count: usize,
    /// Each word, followed by a line end.
    text: Cow<'static, str>,
}

impl WordSet {
    /// Takes a list in the layout of `data/generate.rs`, reading only its first line.
    pub fn embedded(file: &'static str) -> Self {
        let (header, mut rest) = file.split_once('\n').unwrap_or_default();
        let sizes = header.split(' ').filter_map(|entry| {
            let (length, count) = entry.split_once(':')?;
            Some((length.parse::<usize>().ok()?, count.parse::<usize>().ok()?))
        });
        let mut set = Self::default();
        for (length, count) in sizes {
            let (text, tail) = rest.split_at_checked((length + 1) * count).unwrap_or_default();
            set.shelve(length, length, text.into());
            rest = tail;
        }
        set
    }

    fn shelve(&mut self, letters: usize, bytes: usize, text: Cow<'static, str>) {
        let (first, count) = (self.len(), text.len() / (bytes + 1));
        self.shelves.push(Shelf { letters, bytes, first, count, text });
    }

    /// How many words it holds.
    pub fn len(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.first + shelf.count)
    }

    /// The word with this index, which must be below `len`.
    pub fn get(&self, index: usize) -> &str {
        let shelf = &self.shelves[self.shelves.partition_point(|shelf| shelf.first <= index) - 1];
        shelf.word(index - shelf.first)
    }

    /// The index of `word`, if the set holds it.
    pub fn index_of(&self, word: &str) -> Option<usize> {
        let size = (letters::length(word), word.len());
        let found = self.shelves.binary_search_by_key(&size, |shelf| (shelf.letters, shelf.bytes));
        let shelf = &self.shelves[found.ok()?];
        let index = shelf.bisect(0, shelf.count, |other| other < word.as_bytes());
        (index < shelf.count && shelf.word(index) == word).then_some(shelf.first + index)
    }

    /// Whether the set holds `word`.
    pub fn contains(&self, word: &str) -> bool {
        self.index_of(word).is_some()
    }

    /// The indices of the words with these lengths.
    pub fn indices(&self, lengths: RangeInclusive<usize>) -> std::ops::Range<usize> {
        let first_longer = |length: usize| {
            let shelf = self.shelves.iter().find(|shelf| shelf.letters > length);
            shelf.map_or(self.len(), |shelf| shelf.first)
        };
        first_longer(lengths.start().saturating_sub(1))..first_longer(*lengths.end())
    }

    /// The words with these lengths, in order.
    pub fn with_lengths(&self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = &str> {
        let shelves = self.shelves.iter().filter(move |shelf| lengths.contains(&shelf.letters));
        shelves.flat_map(|shelf| (0..shelf.count).map(|index| shelf.word(index)))
    }

    /// Every word, in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.with_lengths(1..=MAX_LETTERS)
    }

    /// The words with these lengths that the letters of `rack` can spell, in order.
    pub fn within<'a>(
        &'a self,
        rack: &str,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = &'a str> {
        let supply = Supply::of(rack);
        // Having a word's bytes proves having its letters only when each letter is one byte.
        let bytes_are_letters = rack.is_ascii();
        let fits =
            move |shelf: &&Shelf| lengths.contains(&shelf.letters) && shelf.bytes <= rack.len();
        let spelt = self.shelves.iter().filter(fits).flat_map(move |shelf| shelf.spelt_by(supply));
        spelt.filter(move |word| {
            bytes_are_letters || letters::shortfall(word, rack).next().is_none()
        })
    }

    /// The same for any two sets of the same words.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.shelves.iter().map(|shelf| &shelf.text))
    }
}

impl Shelf {
    fn word(&self, index: usize) -> &str {
        &self.text[index * (self.bytes + 1)..][..self.bytes]
    }

    fn word_bytes(&self, index: usize) -> &[u8] {
        &self.text.as_bytes()[index * (self.bytes + 1)..][..self.bytes]
    }

    /// The first index in `low..high` whose word is not `before` the target.
    fn bisect(&self, mut low: usize, mut high: usize, before: impl Fn(&[u8]) -> bool) -> usize {
        while low < high {
            let middle = low.midpoint(high);
            if before(self.word_bytes(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// Like `bisect` from `start`, but quicker when the target is near.
    fn gallop(&self, start: usize, before: impl Fn(&[u8]) -> bool) -> usize {
        let mut leap = 1;
        while start + leap < self.count && before(self.word_bytes(start + leap)) {
            leap *= 2;
        }
        self.bisect(start + leap / 2, self.count.min(start + leap), before)
    }

    /// Walks the sorted words as a trie: one that fails at some byte rules out all that follow
    /// with the same prefix, up to the next byte that the supply has.
    fn spelt_by(&self, mut supply: Supply) -> impl Iterator<Item = &str> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while index < self.count {
                let word = self.word_bytes(index);
                let Some(at) = supply.runs_out(word) else {
                    index += 1;
                    return Some(self.word(index - 1));
                };
                let last_ruled_out = supply.before_next[usize::from(word[at])];
                index = self.gallop(index, |other| {
                    other[at] <= last_ruled_out
                        && other.iter().zip(&word[..at]).all(|(a, b)| a == b)
                });
            }
            None
        })
    }
}

/// The bytes of a rack of letters.
#[derive(Clone, Copy)]
struct Supply {
    counts: [u8; 256],
    /// For each byte, the one just below the next higher byte in the rack.
    before_next: [u8; 256],
}

impl Supply {
    fn of(rack: &str) -> Self {
        let mut supply = Self { counts: [0; 256], before_next: [u8::MAX; 256] };
        for byte in rack.bytes().map(usize::from) {
            supply.counts[byte] = supply.counts[byte].saturating_add(1);
        }
        for byte in (0..u8::MAX).rev() {
            let next = usize::from(byte) + 1;
            let has_next = supply.counts[next] > 0;
            supply.before_next[next - 1] = if has_next { byte } else { supply.before_next[next] };
        }
        supply
    }

    /// The first position in `word` whose byte has run out. The counts end as they began.
    fn runs_out(&mut self, word: &[u8]) -> Option<usize> {
        let at = word.iter().position(|byte| {
            let count = &mut self.counts[usize::from(*byte)];
            count.checked_sub(1).map(|left| *count = left).is_none()
        });
        for byte in &word[..at.unwrap_or(word.len())] {
            self.counts[usize::from(*byte)] += 1;
        }
        at
    }
}

/// Collects folded words of at most `MAX_LETTERS` letters, in any order, into a set.
pub struct WordSetBuilder {
    /// For each letter count, the text of the words of each byte count.
    heaps: Vec<BTreeMap<usize, String>>,
}

impl Default for WordSetBuilder {
    fn default() -> Self {
        Self { heaps: vec![BTreeMap::new(); MAX_LETTERS + 1] }
    }
}

impl WordSetBuilder {
    /// Adds a word, unless it is too long; says whether it did.
    pub fn add(&mut self, word: &str) -> bool {
        let Some(heaps) = self.heaps.get_mut(letters::length(word)) else { return false };
        let heap = heaps.entry(word.len()).or_default();
        heap.push_str(word);
        heap.push('\n');
        true
    }

    /// The set, with duplicates collapsed.
    pub fn finish(self) -> WordSet {
        let mut set = WordSet::default();
        for (letters, heaps) in self.heaps.into_iter().enumerate() {
            for (bytes, heap) in heaps {
                set.shelve(letters, bytes, sorted_lines(heap, bytes + 1).into());
            }
        }
        set
    }
}

impl<'a> FromIterator<&'a str> for WordSet {
    fn from_iter<I: IntoIterator<Item = &'a str>>(words: I) -> Self {
        let mut builder = WordSetBuilder::default();
        for word in words {
            builder.add(word);
        }
        builder.finish()
    }
}

/// Sorts lines of one length and drops repeats.
fn sorted_lines(text: String, stride: usize) -> String {
    let rows = text.as_bytes().chunks_exact(stride);
    if rows.clone().is_sorted_by(|a, b| a < b) {
        return text;
    }
    // Most comparisons are settled by the first eight bytes, held as one number.
    let head = |row: &[u8]| row.iter().take(8).fold(0, |key, byte| key << 8 | u64::from(*byte));
    let mut lines: Vec<(u64, &str)> = (rows.enumerate())
        .map(|(index, row)| (head(row), &text[index * stride..][..stride]))
        .collect();
    lines.sort_unstable();
    lines.dedup();
    let mut sorted = String::with_capacity(lines.len() * stride);
    sorted.extend(lines.iter().map(|(_, line)| *line));
    sorted
}
