//! Finding the line that a list keeps for a key.

use std::cell::OnceCell;

use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_64;

use super::{entry_at, has_capital, key_at};

/// Where a list's lines start, by the bytes in their keys. A search asks about a few lengths, and
/// hashing all the others would take longer than reading the list did.
#[derive(Debug, Default)]
pub struct Index(Vec<Shelf>);

#[derive(Debug, Default)]
struct Shelf {
    starts: Vec<u32>,
    /// The one line that is kept for each key.
    kept: OnceCell<HashTable<u32>>,
}

impl Index {
    /// Notes that a line starts at `start`, with a key of so many `bytes`.
    pub fn add(&mut self, start: u32, bytes: usize) {
        if self.0.len() <= bytes {
            self.0.resize_with(bytes + 1, Shelf::default);
        }
        self.0[bytes].starts.push(start);
    }

    /// Where in `lines` the line for `key` starts.
    pub fn find(&self, lines: &str, key: &str) -> Option<u32> {
        let shelf = self.0.get(key.len())?;
        let kept = shelf.kept.get_or_init(|| kept_among(&shelf.starts, lines));
        kept.find(xxh3_64(key.as_bytes()), |start| key_at(lines, *start) == key).copied()
    }
}

/// Of lines with one key, the first is kept, unless a later one has the clue that it lacks or
/// shows that the word needs no capital.
fn kept_among(starts: &[u32], lines: &str) -> HashTable<u32> {
    let merit = |start| {
        let entry = entry_at(lines, start);
        (!entry.clue.is_empty(), !has_capital(entry.spelling))
    };
    let hash_at = |start: &u32| xxh3_64(key_at(lines, *start).as_bytes());
    let mut table = HashTable::with_capacity(starts.len());
    for &start in starts {
        let key = key_at(lines, start);
        let is_same = |other: &u32| key_at(lines, *other) == key;
        let kept =
            table.entry(xxh3_64(key.as_bytes()), is_same, hash_at).or_insert(start).into_mut();
        if *kept != start && merit(start) > merit(*kept) {
            *kept = start;
        }
    }
    table
}
