//! The known headings of columns, and the words that mark a title.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::words::letters::{fold, single_spaced, unaccented};

/// No heading is longer than this many bytes.
const MAX_BYTES: usize = 80;

/// The labels that `headings.txt` gives to each of its words and phrases.
static LABELS: LazyLock<HashMap<String, Vec<&str>>> = LazyLock::new(|| {
    let mut labels: HashMap<_, Vec<_>> = HashMap::new();
    let lines = include_str!("headings.txt").lines().filter(|line| !line.starts_with('#'));
    for (label, names) in lines.filter_map(|line| line.split_once(": ")) {
        for name in names.split(", ") {
            labels.entry(normal(name)).or_default().push(label);
        }
    }
    labels
});

/// What a known heading says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// It surely holds the words.
    Words,
    /// It holds the words, if this is a heading at all.
    Term,
    /// It holds clues.
    Clue,
    /// It holds one language of a vocabulary.
    Language,
    /// It holds something else.
    Aside,
}

impl Heading {
    /// What `cell` means as a heading, if it is a known one.
    pub fn of(cell: &str) -> Option<Self> {
        labels(cell).iter().find_map(|label| match *label {
            "words" => Some(Self::Words),
            "term" => Some(Self::Term),
            "clue" => Some(Self::Clue),
            "language" => Some(Self::Language),
            "aside" => Some(Self::Aside),
            _ => None,
        })
    }
}

/// Whether `word` names a part of a course when it has a number: *week*, *unit*.
pub fn is_section(word: &str) -> bool {
    labels(word).contains(&"section")
}

/// Whether a column with this heading says which list each row is in: *Week*, *Unit*.
pub fn is_group(heading: &str) -> bool {
    labels(heading).contains(&"group")
}

/// Whether `word` is one that titles of word lists have.
pub fn is_title_word(word: &str) -> bool {
    labels(word).contains(&"title")
}

/// Whether two headings or names are the same, but for case, accents and spacing.
pub fn are_same(a: &str, b: &str) -> bool {
    normal(a) == normal(b)
}

fn labels(text: &str) -> &'static [&'static str] {
    let text = text.split('(').next().unwrap_or_default();
    let known = (text.len() <= MAX_BYTES).then(|| LABELS.get(&normal(text))).flatten();
    known.map_or(&[], Vec::as_slice)
}

fn normal(text: &str) -> String {
    let text =
        text.trim_matches(|c: char| c.is_whitespace() || "\"':.*\u{feff}\u{200b}".contains(c));
    unaccented(&fold(&single_spaced(&text.replace('_', " ")))).collect()
}
