//! The lists in `data/curated/`.

use std::path::Path;

use crate::files::{Error, Set, read};

pub fn curated(data: &Path, name: &str) -> Result<Vec<String>, Error> {
    let text = read(data.join(format!("curated/{name}.txt")))?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    Ok(lines.flat_map(str::split_whitespace).map(String::from).collect())
}

/// The plain entries, their plurals, and the dictionary words that the `*` patterns match.
pub fn expand(entries: &[String], dictionary: &Set) -> Set {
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
