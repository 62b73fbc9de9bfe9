//! The lists in `data/curated/`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::files::{Error, Set, read};
use crate::inflection::bases;
use crate::wordnet::WordNet;

/// The folder of curated lists. A line that begins with `#` is a comment.
pub struct Curated(PathBuf);

impl Curated {
    /// The one in this `data` folder.
    pub fn within(data: &Path) -> Self {
        Self(data.join("curated"))
    }

    /// The entries of a list, as they are written.
    pub fn entries(&self, name: &str) -> Result<Set, Error> {
        let lines = self.lines(name)?;
        Ok(lines.iter().flat_map(|line| line.split_whitespace()).map(String::from).collect())
    }

    /// The model-written meanings.
    pub fn meanings(&self) -> Result<BTreeMap<String, String>, Error> {
        let lines = self.lines("meanings")?;
        let pairs = lines.iter().filter_map(|line| line.split_once('\t'));
        Ok(pairs.map(|(word, meaning)| (word.into(), meaning.into())).collect())
    }

    /// The lines of a list, less its comments.
    pub fn lines(&self, name: &str) -> Result<Vec<String>, Error> {
        let text = read(self.0.join(format!("{name}.txt")))?;
        Ok(text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .map(String::from)
            .collect())
    }
}

/// `words`, and the dictionary words that are first of all inflections of them.
pub fn with_inflections(words: &Set, dictionary: &Set, wordnet: &WordNet) -> Set {
    let inflects = |word: &&String| {
        bases(word, wordnet).first().is_some_and(|base| words.contains(&base.word))
    };
    dictionary.iter().filter(inflects).chain(words).cloned().collect()
}

/// The plain entries, their plurals, and the dictionary words that the `*` patterns match.
pub fn expand(entries: &Set, dictionary: &Set) -> Set {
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
