//! Cutting the dictionary into everyday words and pools.

use crate::curated::{Curated, expand, with_inflections};
use crate::files::{Error, Set};
use crate::inflection::bases;
use crate::scowl::{COMMON_SPELLINGS, OTHER_SPELLINGS, scowl};
use crate::wordnet::WordNet;

/// Every list of words.
pub struct Lists {
    pub dictionary: Set,
    /// The dictionary's British and variant spellings.
    pub other_spellings: Set,
    pub blocked: Set,
    /// Words that are milder than the blocked ones, but not for children.
    pub adult: Set,
    pub everyday: Set,
    easy: Set,
    medium: Set,
    hard: Set,
}

impl Lists {
    /// Makes them from their sources.
    pub fn cut(curated: &Curated, wordnet: &WordNet) -> Result<Self, Error> {
        let american = scowl(&COMMON_SPELLINGS, 80)?;
        let other_spellings = scowl(&OTHER_SPELLINGS, 80)?;
        let dictionary = &(&american | &other_spellings) | &curated.entries("extras")?;
        let blocked = expand(&curated.entries("blocked")?, &dictionary);
        let adult = expand(&curated.entries("adult")?, &dictionary);
        let adult = with_inflections(&adult, &dictionary, wordnet);
        let borderline = expand(&curated.entries("borderline")?, &dictionary);
        let everyday = &scowl(&COMMON_SPELLINGS, 35)? - &blocked;

        let is_base =
            |word: &String| !wordnet.headwords(word).is_empty() && bases(word, wordnet).is_empty();
        let base_forms: Set = (&everyday - &borderline).into_iter().filter(is_base).collect();
        let (commonest, common) = (scowl(&COMMON_SPELLINGS, 10)?, scowl(&COMMON_SPELLINGS, 20)?);
        let count = |word: &str| -> u32 {
            wordnet.headwords(word).iter().map(|(_, headword)| headword.count).sum()
        };
        let pool = |keep: &dyn Fn(&String) -> bool| -> Set {
            base_forms.iter().filter(|word| keep(word)).cloned().collect()
        };
        let easy =
            pool(&|word| commonest.contains(word) || common.contains(word) && count(word) >= 2);
        let medium = pool(&|word| common.contains(word) || count(word) >= 2);
        let hard = &base_forms - &medium;
        Ok(Self { dictionary, other_spellings, blocked, adult, everyday, easy, medium, hard })
    }

    /// The lists that are built into the program, with their names.
    pub fn shipped(&self) -> [(&'static str, &Set); 6] {
        [
            ("dictionary", &self.dictionary),
            ("everyday", &self.everyday),
            ("blocked", &self.blocked),
            ("easy", &self.easy),
            ("medium", &self.medium),
            ("hard", &self.hard),
        ]
    }
}
