//! The compressed layout of the meanings, which `src/words/meanings.rs` searches in place.

use std::collections::BTreeMap;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

/// A lookup unpacks one block. Larger blocks pack tighter and unpack more slowly.
const BLOCK_LINES: usize = 600;

/// Lines of a word, a tab and its meaning, in blocks that unpack alone or as one gzip file.
#[derive(Default)]
pub struct Packed {
    pub blocks: Vec<u8>,
    /// A line for each block: its first word, and where it begins.
    pub index: String,
}

impl Packed {
    /// Packs these meanings, in the order of their words.
    pub fn new(meanings: &BTreeMap<&str, String>) -> io::Result<Self> {
        let mut packed = Self::default();
        for block in meanings.iter().collect::<Vec<_>>().chunks(BLOCK_LINES) {
            packed.index += &format!("{} {}\n", block[0].0, packed.blocks.len());
            let mut encoder = GzEncoder::new(&mut packed.blocks, Compression::best());
            for (word, meaning) in block {
                writeln!(encoder, "{word}\t{meaning}")?;
            }
            encoder.finish()?;
        }
        Ok(packed)
    }
}
