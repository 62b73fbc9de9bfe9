//! The sources that are npm packages.

use std::path::PathBuf;

use serde::de::DeserializeOwned;

use crate::files::{Error, read};

const PACKAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/word-sources/node_modules");
/// The lists of `naughty-words`, less English and Klingon.
const LANGUAGES: [&str; 26] = [
    "ar",
    "cs",
    "da",
    "de",
    "eo",
    "es",
    "fa",
    "fi",
    "fil",
    "fr",
    "fr-CA-u-sd-caqc",
    "hi",
    "hu",
    "it",
    "ja",
    "kab",
    "ko",
    "nl",
    "no",
    "pl",
    "pt",
    "ru",
    "sv",
    "th",
    "tr",
    "zh",
];

/// Where a package's file is.
pub fn path(package: &str, file: &str) -> PathBuf {
    [PACKAGES, package, file].iter().collect()
}

/// A line for each language: its code, and then its offensive single words.
pub fn offensive_abroad() -> Result<String, Error> {
    let mut text = String::new();
    for language in LANGUAGES {
        let mut words: Vec<String> = json("naughty-words", &format!("{language}.json"))?;
        words.retain(|word| !word.contains([' ', '-', '\'']));
        text += &format!("{language} {}\n", words.join(" "));
    }
    Ok(text)
}

fn json<T: DeserializeOwned>(package: &str, file: &str) -> Result<T, Error> {
    let path = path(package, file);
    serde_json::from_str(&read(&path)?).map_err(|error| Error::Read(path, error.into()))
}
