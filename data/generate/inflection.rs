//! Which word another is an inflection of.

use crate::wordnet::Part::{self, Adjective, Noun, Verb};
use crate::wordnet::WordNet;

/// Each regular ending, and what it replaces.
const ENDINGS: [(Part, &str, &str); 19] = [
    (Noun, "s", ""),
    (Noun, "es", ""),
    (Noun, "ies", "y"),
    (Noun, "men", "man"),
    (Verb, "s", ""),
    (Verb, "es", ""),
    (Verb, "ies", "y"),
    (Verb, "ied", "y"),
    (Verb, "ed", "e"),
    (Verb, "ed", ""),
    (Verb, "ing", "e"),
    (Verb, "ing", ""),
    (Verb, "ying", "ie"),
    (Adjective, "er", "e"),
    (Adjective, "er", ""),
    (Adjective, "ier", "y"),
    (Adjective, "est", "e"),
    (Adjective, "est", ""),
    (Adjective, "iest", "y"),
];

/// A headword that a word is a form of.
pub struct Base {
    pub word: String,
    pub part: Part,
    /// How often the headword occurs in WordNet's corpus.
    pub count: u32,
}

/// The headwords that `word` is a form of, the most used first.
pub fn bases(word: &str, wordnet: &WordNet) -> Vec<Base> {
    let mut bases = Vec::new();
    for part in Part::ALL {
        let irregular = wordnet.irregular(word, part).map(<[String]>::to_vec);
        let candidates = irregular.unwrap_or_else(|| regular_bases(word, part));
        for base in candidates.into_iter().take_while(|base| base != word) {
            if let Some(headword) = wordnet.headword(&base, part) {
                bases.push(Base { word: base, part, count: headword.count });
            }
        }
    }
    bases.sort_by_key(|base| std::cmp::Reverse(base.count));
    bases
}

/// The spellings that a regular ending would turn into `word`.
fn regular_bases(word: &str, part: Part) -> Vec<String> {
    let mut bases = Vec::new();
    for (_, ending, replaced) in ENDINGS.into_iter().filter(|rule| rule.0 == part) {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() >= 2) else { continue };
        if !replaced.is_empty() || takes_unchanged(stem, ending) {
            bases.push(format!("{stem}{replaced}"));
        }
        let (single, last) = stem.split_at(stem.len() - 1);
        if replaced.is_empty() && ending != "s" && single.ends_with(last) && doubles(single) {
            bases.push(single.into());
        }
    }
    bases
}

fn takes_unchanged(stem: &str, ending: &str) -> bool {
    match ending {
        "s" => !stem.ends_with('s'),
        "es" => stem.ends_with(['s', 'x', 'z', 'h', 'o']),
        _ => !doubles(stem),
    }
}

/// Whether `stem` doubles its last letter before a vowel, as *hop* does.
fn doubles(stem: &str) -> bool {
    let is_vowel = |letter| "aeiou".contains(letter);
    let from_vowel = stem.trim_start_matches(|letter| !is_vowel(letter));
    from_vowel.len() == 2 && !from_vowel.ends_with(|letter| "aeiouwxy".contains(letter))
}
