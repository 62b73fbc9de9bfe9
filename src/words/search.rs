//! Finding the words that some letters spell.

use std::ops::RangeInclusive;

use foldhash::{HashMap, HashMapExt};

use super::set::{WordSet, signature};
use super::{Words, letters};

impl Words {
    /// The dictionary words with these lengths that the letters of `rack` can spell, using each
    /// at most as often as it occurs. Shortest first; blocked words are left out.
    ///
    /// ```
    /// let words = wordgame::Words::english();
    /// let found = words.within("smooths", 3..=6);
    /// assert!(found.contains(&"toss") && !found.contains(&"moms"));
    /// ```
    pub fn within(&self, rack: &str, lengths: RangeInclusive<usize>) -> Vec<&str> {
        in_order(self.search(self.dictionary(), |set| set.within(rack, lengths.clone())))
    }

    /// Like [`within`](Self::within), but only everyday words, and nothing if there are more
    /// than `limit`.
    pub fn everyday_within(
        &self,
        rack: &str,
        lengths: RangeInclusive<usize>,
        limit: usize,
    ) -> Option<Vec<&str>> {
        let found = self.search_everyday(|set| set.within(rack, lengths.clone()));
        let found = in_order(found.take(limit.saturating_add(1)));
        (found.len() <= limit).then_some(found)
    }

    /// The everyday words of `length` letters that pass `test`, those of an own list first.
    pub fn everyday_matching(
        &self,
        length: usize,
        test: impl Fn(&str) -> bool + Copy,
    ) -> impl Iterator<Item = &str> {
        self.search_everyday(move |set| {
            set.with_lengths(length..=length).filter(move |word| test(word))
        })
    }

    /// How many words [`everyday_within`](Self::everyday_within) has to search among.
    pub(crate) fn everyday_count(&self, lengths: RangeInclusive<usize>) -> usize {
        let sets = self.own_words().into_iter().chain([self.everyday()]);
        sets.map(|set| set.indices(lengths.clone()).len()).sum()
    }

    /// The other dictionary words with exactly the letters of `word`, blocked ones left out.
    pub fn anagrams(&self, word: &str) -> Vec<&str> {
        self.anagrams_in(self.dictionary(), word)
    }

    /// The other everyday words with exactly the letters of `word`.
    pub fn everyday_anagrams(&self, word: &str) -> Vec<&str> {
        let mut anagrams = self.anagrams_in(self.everyday(), word);
        anagrams.retain(|other| !self.respells_own(other));
        anagrams
    }

    /// The pool's words with these lengths that may have `need` everyday anagrams; no others do.
    /// On a huge list, this one pass is many times quicker than asking about each word.
    pub(crate) fn likely_anagrams(&self, lengths: RangeInclusive<usize>, need: usize) -> Vec<&str> {
        let mut sizes = HashMap::<u32, u8>::new();
        let sets = self.own_words().into_iter().chain([self.everyday()]);
        for word in sets.flat_map(|set| set.with_lengths(lengths.clone())) {
            let size = sizes.entry(signature(word)).or_default();
            *size = size.saturating_add(1);
        }
        let size = |word| sizes.get(&signature(word)).map_or(0, |size| usize::from(*size));
        let pool = self.pool_set().with_lengths(lengths);
        pool.filter(|word| size(word) > need && !self.is_blocked(word)).collect()
    }

    fn anagrams_in<'a>(&'a self, set: &'a WordSet, word: &str) -> Vec<&'a str> {
        // A built-in deal asks about a few words, and building an index would slow its launch.
        // An own list may have to be asked about every one of its words.
        if !self.is_built_in() {
            return in_order(self.search(set, |set| set.anagrams(word)));
        }
        let length = letters::length(word);
        let spelt = self.search(set, |set| set.within(word, length..=length));
        in_order(spelt.filter(|other| *other != word))
    }

    fn search_everyday<'a, I: Iterator<Item = &'a str>>(
        &'a self,
        find: impl Fn(&'a WordSet) -> I,
    ) -> impl Iterator<Item = &'a str> {
        self.search(self.everyday(), find).filter(|word| !self.respells_own(word))
    }

    /// Whether `word` is another spelling of one in the own list, as *center* is of *centre*.
    /// A child who is learning one must not be asked for the other.
    fn respells_own(&self, word: &str) -> bool {
        let respells = |own: &WordSet| own.anagrams(word).any(|own| self.same_word(own, word));
        !self.is_own(word) && self.own_words().is_some_and(respells)
    }

    /// What `find` gives for the own list and for `set`, each word once and none blocked.
    fn search<'a, I: Iterator<Item = &'a str>>(
        &'a self,
        set: &'a WordSet,
        find: impl Fn(&'a WordSet) -> I,
    ) -> impl Iterator<Item = &'a str> {
        let own = self.own_words().map(&find);
        let others = find(set).filter(|word| !self.is_own(word) && !self.is_blocked(word));
        own.into_iter().flatten().chain(others)
    }
}

fn in_order<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words: Vec<&str> = words.collect();
    words.sort_by_key(|word| (letters::length(word), *word));
    words
}
