//! Writes the word lists, meanings and notices in `data/` from their sources and the lists in
//! `data/curated/`. `docs/word-data.md` says how to run it.

mod curated;
mod everyday;
mod files;
mod gloss;
mod inflection;
mod lists;
mod meanings;
mod notices;
mod npm;
mod packed;
mod pools;
mod scowl;
mod spelling;
mod wordnet;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;

use crate::curated::Curated;
use crate::files::{Error, shelved, write};
use crate::lists::Lists;
use crate::meanings::Definer;
use crate::packed::Packed;
use crate::wordnet::WordNet;

/// Longer rare words get no meaning, to keep the program small. Few puzzles can hold one.
const LONGEST_RARE: usize = 9;

fn main() -> ExitCode {
    match generate(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn generate(data: &Path) -> Result<(), Error> {
    let (curated, wordnet) = (Curated::within(data), WordNet::load()?);
    let lists = Lists::cut(&curated, &wordnet)?;
    for (name, words) in lists.shipped() {
        write(&data.join(format!("{name}.txt")), shelved(words))?;
        println!("{name}: {} words", words.len());
    }
    write_meanings(data, &lists, &curated, &wordnet)?;
    write(&data.join("variants.txt"), spelling::swapped_pairs(&lists, &wordnet))?;
    write(&data.join("offensive-abroad.txt"), npm::offensive_abroad()?)?;
    notices::write_all(data)
}

/// Writes every meaning that the program cannot take straight from the written ones.
fn write_meanings(
    data: &Path,
    lists: &Lists,
    curated: &Curated,
    wordnet: &WordNet,
) -> Result<(), Error> {
    let written = curated.meanings()?;
    let definer = Definer {
        wordnet,
        written: &written,
        everyday: &lists.everyday,
        unfit: &(&lists.blocked | &lists.adult),
        unfit_phrases: &curated.lines("unfit-phrases")?,
        other_spellings: &lists.other_spellings,
    };
    let mut meanings = BTreeMap::new();
    for word in lists.dictionary.iter().filter(|word| !written.contains_key(*word)) {
        let line = if lists.everyday.contains(word) {
            definer.line(word, 2)
        } else {
            definer.line(word, 1).filter(|_| word.len() <= LONGEST_RARE)
        };
        meanings.extend(line.map(|line| (word.as_str(), line)));
    }
    let path = data.join("meanings.txt.gz");
    let packed = Packed::new(&meanings).map_err(|error| Error::Write(path.clone(), error))?;
    println!("meanings: {} written, {} more", written.len(), meanings.len());
    write(&path, packed.blocks)?;
    write(&data.join("meanings-index.txt"), packed.index)
}
