//! Writes the word lists in `data/` from Debian's `scowl` and `wordnet-base` packages and the
//! lists in `data/curated/`. Run it with `cargo run --release --example generate-words`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SCOWL: &str = "/usr/share/dict/scowl";
const WORDNET: &str = "/usr/share/wordnet";
const SIZES: [u8; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];
const COMMON_SPELLINGS: [&str; 2] = ["english", "american"];
const OTHER_SPELLINGS: [&str; 7] = [
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
];
const PARTS_OF_SPEECH: [&str; 4] = ["noun", "verb", "adj", "adv"];

type Set = BTreeSet<String>;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("cannot read {0}: {1} (are scowl and wordnet-base installed?)")]
    Read(PathBuf, io::Error),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
}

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

/// SCOWL's words of 3 to 40 letters up to `max_size`, with accents folded.
fn scowl(spellings: &[&str], max_size: u8) -> Result<Set, Error> {
    let mut words = Set::new();
    for spelling in spellings {
        for size in SIZES.iter().filter(|size| **size <= max_size) {
            let text = read(format!("{SCOWL}/{spelling}-words.{size}"))?;
            let folded = text
                .lines()
                .map(|word| word.nfd().filter(|c| !is_combining_mark(*c)).collect::<String>());
            words.extend(folded.filter(|word| {
                (3..=40).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase())
            }));
        }
    }
    Ok(words)
}

fn curated(data: &Path, name: &str) -> Result<Vec<String>, Error> {
    let text = read(data.join(format!("curated/{name}.txt")))?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    Ok(lines.flat_map(str::split_whitespace).map(String::from).collect())
}

/// The plain entries, their plurals, and the dictionary words that the `*` patterns match.
fn expand(entries: &[String], dictionary: &Set) -> Set {
    let mut words = Set::new();
    for entry in entries {
        let stem = entry.trim_matches('*');
        let matches: fn(&str, &str) -> bool = match (entry.starts_with('*'), entry.ends_with('*')) {
            (true, true) => |word, stem| word.contains(stem),
            (true, false) => |word, stem| word.ends_with(stem),
            (false, true) => |word, stem| word.starts_with(stem),
            (false, false) => {
                words.insert(entry.clone());
                |word, stem| !stem.ends_with('s') && word.strip_suffix('s') == Some(stem)
            }
        };
        words.extend(dictionary.iter().filter(|word| matches(word, stem)).cloned());
    }
    words
}

/// The words that are WordNet headwords and no inflection of another word.
fn base_forms(words: &Set) -> Result<Set, Error> {
    let first_fields = |file: String| -> Result<Set, Error> {
        let text = read(format!("{WORDNET}/{file}"))?;
        Ok(text.lines().filter_map(|line| line.split(' ').next()).map(String::from).collect())
    };
    let (mut headwords, mut irregular) = (BTreeMap::new(), Set::new());
    for part in PARTS_OF_SPEECH {
        headwords.insert(part, first_fields(format!("index.{part}"))?);
        let exceptions = read(format!("{WORDNET}/{part}.exc"))?;
        let pairs = exceptions.lines().filter_map(|line| line.split_once(' '));
        irregular.extend(pairs.filter(|(form, base)| form != base).map(|(form, _)| form.into()));
    }
    let endings = [
        ("noun", "s", ""),
        ("noun", "es", ""),
        ("noun", "ies", "y"),
        ("verb", "s", ""),
        ("verb", "ed", ""),
        ("verb", "ed", "e"),
        ("verb", "ing", ""),
        ("verb", "ing", "e"),
        ("adj", "er", ""),
        ("adj", "er", "e"),
        ("adj", "est", ""),
        ("adj", "est", "e"),
    ];
    let is_inflection = |word: &str| {
        endings.iter().any(|(part, ending, restored)| {
            let base = word.strip_suffix(ending).map(|stem| format!("{stem}{restored}"));
            !word.ends_with("ss")
                && base.is_some_and(|base| words.contains(&base) && headwords[part].contains(&base))
        })
    };
    let is_base = |word: &&String| {
        headwords.values().any(|set| set.contains(*word))
            && !irregular.contains(*word)
            && !is_inflection(word)
    };
    Ok(words.iter().filter(is_base).cloned().collect())
}

/// How often each word occurs in WordNet's sense-tagged corpus.
fn corpus_counts() -> Result<BTreeMap<String, u32>, Error> {
    let mut counts = BTreeMap::new();
    for line in read(format!("{WORDNET}/cntlist.rev"))?.lines() {
        let count = line.rsplit(' ').next().and_then(|count| count.parse::<u32>().ok());
        if let (Some((word, _)), Some(count)) = (line.split_once('%'), count) {
            *counts.entry(word.to_owned()).or_default() += count;
        }
    }
    Ok(counts)
}

/// The layout that the game searches in place: a line of `length:count` pairs, then one word a
/// line, by length and then alphabetically.
fn shelved(words: &Set) -> String {
    let mut shelves = BTreeMap::<usize, Vec<&str>>::new();
    for word in words {
        shelves.entry(word.len()).or_default().push(word);
    }
    let mut text = String::from("#");
    text.extend(shelves.iter().map(|(length, shelf)| format!(" {length}:{}", shelf.len())));
    text.extend(shelves.values().flatten().flat_map(|word| ["\n", word]));
    text + "\n"
}

fn read(path: impl Into<PathBuf>) -> Result<String, Error> {
    let path = path.into();
    fs::read_to_string(&path).map_err(|error| Error::Read(path, error))
}

fn write(path: &Path, text: &str) -> Result<(), Error> {
    fs::write(path, text).map_err(|error| Error::Write(path.into(), error))
}
