//! The order in which a deal meets words.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::{Range, RangeInclusive};

use foldhash::{HashMap, HashMapExt};
use rand::{RngExt, SeedableRng};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Dealt, Entry, Words};
use crate::rng::Rng;

impl Words {
    /// Every folded word of the pool that has one of these lengths and only letters, once each, in
    /// random order. An own list can hold millions, so a level whose test of a word is costly
    /// should stop after a fixed number.
    pub fn draw<'a>(
        &'a self,
        lengths: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        self.draw_with(Vec::new(), lengths, rng)
    }

    /// Like [`draw`](Self::draw), but as entries, and with an own list's phrases and words with
    /// marks among them. Lengths count letters only.
    pub fn draw_entries<'a>(
        &'a self,
        lengths: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> impl Iterator<Item = Entry<'a>> + use<'a> {
        let marked = self.own_list().into_iter().flat_map(|list| list.marked());
        let fitting = marked.filter(|entry| lengths.contains(&entry.length()));
        let keys = fitting.map(|entry| entry.key).collect();
        self.draw_with(keys, lengths, rng).map(|key| self.entry(key))
    }

    /// Roughly how many words there are to draw.
    pub(crate) fn pool_size(&self) -> usize {
        self.pool_set().len()
    }

    /// Draws from the pool and, if that is an own list, from `more`.
    fn draw_with<'a>(
        &'a self,
        more: Vec<&'a str>,
        lengths: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let pool = self.pool_set();
        let drawn: Box<dyn Iterator<Item = &str>> = match self.shared.pool {
            Dealt::Pool(_) | Dealt::Shared(..) => {
                Box::new(in_hash_order(pool.with_lengths(lengths), |word| word, rng))
            }
            Dealt::Dictionary(_) | Dealt::List(_) => {
                let Range { start, end } = pool.indices(lengths);
                let indices = start..end + more.len();
                let word = move |index: usize| match index.checked_sub(end) {
                    None => pool.get(index),
                    Some(beyond) => more[beyond],
                };
                Box::new(shuffled(indices, rng).map(word))
            }
        };
        drawn.filter(|word| !self.is_blocked(word))
    }
}

/// `items` in a random order in which each one's place depends only on `rng` and its own `word`.
/// Taking an item away therefore leaves the order of the others as it was.
pub fn in_hash_order<'a, T: Ord, I: IntoIterator<Item = T>, F: Fn(&T) -> &'a str>(
    items: I,
    word: F,
    rng: &mut Rng,
) -> impl Iterator<Item = T> + use<T, I, F> {
    let salt: u64 = rng.random();
    let ranked = |item| Reverse((xxh3_64_with_seed(word(&item).as_bytes(), salt), item));
    let mut heap: BinaryHeap<_> = items.into_iter().map(ranked).collect();
    std::iter::from_fn(move || heap.pop().map(|Reverse((_, item))| item))
}

/// A shuffle of `indices` that stores only the places that it has disturbed.
fn shuffled(indices: Range<usize>, rng: &mut Rng) -> impl Iterator<Item = usize> + use<> {
    let end = indices.end;
    let mut rng = Rng::from_rng(rng);
    let mut moved = HashMap::new();
    indices.map(move |place| {
        let pick = rng.random_range(place..end);
        let displaced = moved.remove(&place).unwrap_or(place);
        if pick == place { displaced } else { moved.insert(pick, displaced).unwrap_or(pick) }
    })
}
