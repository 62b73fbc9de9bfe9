//! Every list of words, and how each follows from the others.

use crate::curated::{Curated, expand, with_inflections};
use crate::everyday::everyday;
use crate::files::{Error, Set};
use crate::npm::FilmCounts;
use crate::pools::Pools;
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
    pools: Pools,
}

impl Lists {
    /// Makes them from their sources.
    pub fn cut(curated: &Curated, wordnet: &WordNet) -> Result<Self, Error> {
        let films = FilmCounts::load()?;
        let other_spellings = scowl(&OTHER_SPELLINGS, 80)?;
        let mut dictionary = &scowl(&COMMON_SPELLINGS, 80)? | &other_spellings;
        dictionary.extend(curated.entries("extras")?);
        let blocked = expand(&curated.entries("blocked")?, &dictionary);
        let adult = expand(&curated.entries("adult")?, &dictionary);
        let adult = with_inflections(&adult, &dictionary, wordnet);

        let mut everyday = everyday(&dictionary, curated, wordnet, &films)?;
        let mut pools = Pools::cut(&everyday, &dictionary, curated, wordnet, &films)?;
        // This comes last, so that blocking a word moves no other word between the lists.
        for list in [&mut everyday, &mut pools.easy, &mut pools.medium, &mut pools.hard] {
            list.retain(|word| !blocked.contains(word) && !adult.contains(word));
        }
        Ok(Self { dictionary, other_spellings, blocked, adult, everyday, pools })
    }

    /// The lists that are built into the program, with their names.
    pub fn shipped(&self) -> [(&'static str, &Set); 6] {
        [
            ("dictionary", &self.dictionary),
            ("everyday", &self.everyday),
            ("blocked", &self.blocked),
            ("easy", &self.pools.easy),
            ("medium", &self.pools.medium),
            ("hard", &self.pools.hard),
        ]
    }
}
