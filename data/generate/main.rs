//! Writes the word lists in `data/` from Debian's `scowl` and `wordnet-base` packages and the
//! lists in `data/curated/`. Run it with `cargo run --release --example generate-words`.

mod curated;
mod files;
mod scowl;
mod wordnet;

use std::path::Path;
use std::process::ExitCode;

use crate::curated::{curated, expand};
use crate::files::{Error, Set, read, shelved, write};
use crate::scowl::{COMMON_SPELLINGS, OTHER_SPELLINGS, scowl};
use crate::wordnet::{base_forms, corpus_counts};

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
    let mut dictionary = &scowl(&COMMON_SPELLINGS, 80)? | &scowl(&OTHER_SPELLINGS, 80)?;
    dictionary.extend(curated(data, "extras")?);
    let blocked = expand(&curated(data, "blocked")?, &dictionary);
    let borderline = expand(&curated(data, "borderline")?, &dictionary);
    let everyday = &scowl(&COMMON_SPELLINGS, 35)? - &blocked;

    let base_forms = &base_forms(&everyday)? - &borderline;
    let (commonest, common) = (scowl(&COMMON_SPELLINGS, 10)?, scowl(&COMMON_SPELLINGS, 20)?);
    let counts = corpus_counts()?;
    let count = |word: &String| counts.get(word).copied().unwrap_or(0);
    let pool = |keep: &dyn Fn(&String) -> bool| -> Set {
        base_forms.iter().filter(|word| keep(word)).cloned().collect()
    };
    let easy = pool(&|word| commonest.contains(word) || common.contains(word) && count(word) >= 2);
    let medium = pool(&|word| common.contains(word) || count(word) >= 2);
    let hard = &base_forms - &medium;

    for (name, words) in [
        ("dictionary", &dictionary),
        ("everyday", &everyday),
        ("blocked", &blocked),
        ("easy", &easy),
        ("medium", &medium),
        ("hard", &hard),
    ] {
        write(&data.join(format!("{name}.txt")), &shelved(words))?;
        println!("{name}: {} words", words.len());
    }
    for (name, package) in [("SCOWL", "scowl"), ("WordNet", "wordnet-base")] {
        let notice = read(format!("/usr/share/doc/{package}/copyright"))?;
        // What follows this line covers Debian's packaging, which is not used.
        let upstream = notice.split("\nFiles: debian/").next().unwrap_or(&notice);
        write(&data.join(format!("LICENSE-{name}")), upstream)?;
    }
    Ok(())
}
