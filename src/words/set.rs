//! A set of words, laid out to be searched where it lies.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};
use std::sync::{LazyLock, OnceLock};

use xxhash_rust::xxh3::xxh3_64;

use super::letters::{self, MAX_LETTERS};
use super::rows::{self, Rows, Supply};

/// Folded words, ordered by length and then by their bytes.
#[derive(Debug, Default)]
pub struct WordSet {
    shelves: Vec<Shelf>,
}

type Text = Cow<'static, str>;

/// The words that share a letter count and a byte count, so that they have one stride.
#[derive(Debug)]
struct Shelf {
    letters: usize,
    bytes: usize,
    /// The sorted words, each followed by a line end. Most commands need only a few lengths, so
    /// a shelf is not sorted, or paged in, until it is used.
    text: LazyLock<Text, Box<dyn FnOnce() -> Text + Send>>,
    /// The signature and row of each word, in order of signature.
    by_signature: OnceLock<Vec<(u32, u32)>>,
}

impl Shelf {
    fn new(letters: usize, bytes: usize, text: impl FnOnce() -> Text + Send + 'static) -> Self {
        Self { letters, bytes, text: LazyLock::new(Box::new(text)), by_signature: OnceLock::new() }
    }

    fn rows(&self) -> Rows<'_> {
        Rows::new(&self.text, self.bytes)
    }

    /// The words that have this signature, in order.
    fn signed(&self, wanted: u32) -> impl Iterator<Item = &str> {
        let rows = self.rows();
        let index = self.by_signature.get_or_init(|| {
            let mut index: Vec<(u32, u32)> = rows.words().map(signature).zip(0..).collect();
            index.sort_unstable();
            index
        });
        let first = index.partition_point(|(signature, _)| *signature < wanted);
        let run = index[first..].iter().take_while(move |(signature, _)| *signature == wanted);
        run.map(move |(_, row)| rows.word(*row as usize))
    }
}

/// A number that is the same for a word and its anagrams, and seldom for any other.
pub(super) fn signature(word: &str) -> u32 {
    word.chars().map(|c| xxh3_64(&u32::from(c).to_le_bytes()) as u32).fold(0, u32::wrapping_add)
}

impl WordSet {
    /// Takes a list in the layout of `data/generate/files.rs`, reading only its first line.
    pub fn embedded(file: &'static str) -> Self {
        let header = file.lines().next().unwrap_or_default();
        let mut end = header.len() + 1;
        let shelves = header.split(' ').filter_map(|entry| {
            let (letters, count) = entry.split_once(':')?;
            let (letters, count) = (letters.parse::<usize>().ok()?, count.parse::<usize>().ok()?);
            let place = end..end + (letters + 1) * count;
            end = place.end;
            Some(Shelf::new(letters, letters, move || file[place].into()))
        });
        Self { shelves: shelves.collect() }
    }

    /// How many words it holds.
    pub fn len(&self) -> usize {
        count(&self.shelves)
    }

    /// The word with this index, or an empty one past the end.
    pub fn get(&self, mut index: usize) -> &str {
        for rows in self.shelves.iter().map(Shelf::rows) {
            if index < rows.len() {
                return rows.word(index);
            }
            index -= rows.len();
        }
        ""
    }

    /// The index of `word`, if the set holds it.
    pub fn index_of(&self, word: &str) -> Option<usize> {
        self.find(word).map(|(shelf, row)| count(&self.shelves[..shelf]) + row)
    }

    /// Whether the set holds `word`.
    pub fn contains(&self, word: &str) -> bool {
        self.find(word).is_some()
    }

    /// The indices of the words with these lengths.
    pub fn indices(&self, lengths: RangeInclusive<usize>) -> Range<usize> {
        let up_to = |length: usize| {
            count(&self.shelves[..self.shelves.partition_point(|shelf| shelf.letters <= length)])
        };
        up_to(lengths.start().saturating_sub(1))..up_to(*lengths.end())
    }

    /// The words with these lengths, in order.
    pub fn with_lengths(&self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = &str> {
        let shelves = self.shelves.iter().filter(move |shelf| lengths.contains(&shelf.letters));
        shelves.flat_map(|shelf| shelf.rows().words())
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
        let spelt =
            self.shelves.iter().filter(fits).flat_map(move |shelf| shelf.rows().spelt_by(supply));
        spelt.filter(move |word| {
            bytes_are_letters || letters::shortfall(word, rack).next().is_none()
        })
    }

    /// The other words with exactly the letters of `word`, in order. The first call for a length
    /// builds an index, after which the size of the set hardly matters.
    pub fn anagrams<'a>(&'a self, word: &str) -> impl Iterator<Item = &'a str> {
        let shelf = self.shelf_for(word).map(|shelf| &self.shelves[shelf]);
        let alike = shelf.into_iter().flat_map(|shelf| shelf.signed(signature(word)));
        alike.filter(move |other| *other != word && letters::sorted(other) == letters::sorted(word))
    }

    /// Its text, in pieces that are the same for any two sets of the same words.
    pub fn shelf_texts(&self) -> impl Iterator<Item = &str> {
        self.shelves.iter().map(|shelf| &**shelf.text)
    }

    /// The shelf and row of `word`.
    fn find(&self, word: &str) -> Option<(usize, usize)> {
        let shelf = self.shelf_for(word)?;
        Some((shelf, self.shelves[shelf].rows().position(word)?))
    }

    fn shelf_for(&self, word: &str) -> Option<usize> {
        let size = (letters::length(word), word.len());
        self.shelves.binary_search_by_key(&size, |shelf| (shelf.letters, shelf.bytes)).ok()
    }
}

fn count(shelves: &[Shelf]) -> usize {
    shelves.iter().map(|shelf| shelf.rows().len()).sum()
}

/// Collects folded words, in any order, into a set.
pub struct WordSetBuilder {
    /// For each letter count, a heap of lines for each byte count met so far, usually just one.
    heaps: Vec<Vec<(usize, String)>>,
}

impl Default for WordSetBuilder {
    fn default() -> Self {
        Self { heaps: vec![Vec::new(); MAX_LETTERS] }
    }
}

impl WordSetBuilder {
    /// Adds a word if it has 1 to `MAX_LETTERS` letters, and says whether it did.
    #[inline]
    pub fn add(&mut self, word: &str) -> bool {
        let Some(heaps) = self.heaps.get_mut(letters::length(word).wrapping_sub(1)) else {
            return false;
        };
        match heaps.iter_mut().find(|(bytes, _)| *bytes == word.len()) {
            Some((_, heap)) => {
                heap.push_str(word);
                heap.push('\n');
            }
            None => heaps.push((word.len(), format!("{word}\n"))),
        }
        true
    }

    /// The set, with duplicates collapsed.
    pub fn finish(self) -> WordSet {
        let mut set = WordSet::default();
        for (letters, mut heaps) in (1..).zip(self.heaps) {
            heaps.sort_unstable_by_key(|(bytes, _)| *bytes);
            for (bytes, heap) in heaps {
                set.shelves
                    .push(Shelf::new(letters, bytes, move || rows::sorted(heap, bytes).into()));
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
