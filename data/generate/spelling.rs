//! Words that have more than one spelling.

use crate::files::Set;
use crate::inflection::bases;
use crate::lists::Lists;
use crate::wordnet::WordNet;

/// British letters, and the American ones that stand for them.
const DIFFERENCES: [(&str, &str); 14] = [
    ("our", "or"),
    ("ise", "ize"),
    ("isi", "izi"),
    ("isa", "iza"),
    ("yse", "yze"),
    ("ysi", "yzi"),
    ("red", "ered"),
    ("ring", "ering"),
    ("re", "er"),
    ("ll", "l"),
    ("ae", "e"),
    ("oe", "e"),
    ("ence", "ense"),
    ("ogue", "og"),
];

/// How an American might spell `word`.
pub fn respellings(word: &str) -> impl Iterator<Item = String> {
    DIFFERENCES.into_iter().filter_map(move |(british, american)| {
        let (before, after) = word.rsplit_once(british)?;
        Some(format!("{before}{american}{after}"))
    })
}

/// A line for each two spellings of one word that differ by swapping neighbouring letters, as
/// *center* and *centre* do.
pub fn swapped_pairs(lists: &Lists, wordnet: &WordNet) -> String {
    let mut pairs = Set::new();
    for word in &lists.other_spellings {
        for other in swaps(word).filter(|other| lists.dictionary.contains(other)) {
            if are_synonyms(word, &other, wordnet) {
                pairs.insert(format!("{} {}\n", word.min(&other), word.max(&other)));
            }
        }
    }
    pairs.into_iter().collect()
}

/// `word` with two neighbours swapped. Moving an *s* makes another word: *pries*, *prise*.
fn swaps(word: &str) -> impl Iterator<Item = String> {
    (1..word.len()).filter_map(move |place| {
        let (first, second) = (&word[place - 1..place], &word[place..=place]);
        let swapped = format!("{}{second}{first}{}", &word[..place - 1], &word[place + 1..]);
        (first != second && first != "s" && second != "s").then_some(swapped)
    })
}

/// Whether two words, or their bases, share a sense.
pub fn are_synonyms(one: &str, other: &str, wordnet: &WordNet) -> bool {
    let with_bases = |word: &str| -> Vec<String> {
        let bases = bases(word, wordnet).into_iter().map(|base| base.word);
        bases.chain([word.into()]).collect()
    };
    let (ones, others) = (with_bases(one), with_bases(other));
    let headwords = ones.iter().flat_map(|word| wordnet.headwords(word));
    let senses = headwords.flat_map(|(_, headword)| &headword.senses);
    senses.flat_map(|sense| &sense.synonyms).any(|synonym| others.contains(synonym))
}
