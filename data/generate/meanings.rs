//! Choosing each word's line of meaning.

use std::collections::BTreeMap;

use crate::files::Set;
use crate::gloss::definition;
use crate::inflection::{Base, bases};
use crate::spelling::{are_synonyms, respellings};
use crate::wordnet::{Part, Sense, WordNet};

/// A second sense is added only while the line stays within this.
const LINE: usize = 100;
/// A word that is also an inflection is defined in its own right first, unless its base is used
/// this many times as often.
const BASE_PREFERRED: u32 = 20;
/// Endings that make a new word from a headword, with what they replace and the headword's part.
const DERIVATIONS: [(&str, &str, Part); 8] = [
    ("ly", "", Part::Adjective),
    ("ily", "y", Part::Adjective),
    ("ly", "le", Part::Adjective),
    ("ally", "", Part::Adjective),
    ("ness", "", Part::Adjective),
    ("iness", "y", Part::Adjective),
    ("able", "", Part::Verb),
    ("able", "e", Part::Verb),
];

/// What meanings are made from.
pub struct Definer<'a> {
    pub wordnet: &'a WordNet,
    /// The model-written meanings.
    pub written: &'a BTreeMap<String, String>,
    /// The everyday words, which are not explained by rare ones if that can be helped.
    pub everyday: &'a Set,
    /// The words that have no meaning, and that no meaning may use.
    pub unfit: &'a Set,
    /// What marks a gloss as unfit, where no single word does.
    pub unfit_phrases: &'a [String],
    /// The spellings that are not the usual American ones.
    pub other_spellings: &'a Set,
}

impl Definer<'_> {
    /// The line for `word`, with at most this many senses.
    pub fn line(&self, word: &str, senses: usize) -> Option<String> {
        if self.unfit.contains(word) {
            return None;
        }
        let mut found = self.senses(word);
        if found.is_empty() && self.other_spellings.contains(word) {
            found.extend(respellings(word).flat_map(|spelling| self.senses(&spelling)));
        }
        let mut found = found.into_iter();
        let mut line = found.next().or_else(|| self.derived(word))?;
        for sense in found.take(senses - 1) {
            if line.len() + sense.len() <= LINE && !line.contains(&sense) && !line.contains(';') {
                line = format!("{line}; {sense}");
            }
        }
        Some(line)
    }

    /// The senses of `word`, as a headword and as an inflection, the likeliest first.
    fn senses(&self, word: &str) -> Vec<String> {
        if let Some(written) = self.written.get(word) {
            return vec![written.clone()];
        }
        let mut senses = self.own_senses(&self.american(word));
        let mut bases = bases(word, self.wordnet);
        let is_familiar = |base: &Base| self.everyday.contains(&base.word);
        let has_other_reading = !senses.is_empty() || bases.iter().any(is_familiar);
        // *Stamina* is not the plural of *stamen* to anyone but a botanist.
        if self.everyday.contains(word) && has_other_reading {
            bases.retain(is_familiar);
        }
        bases.sort_by_key(|base| self.written_sense(base).map_or(usize::MAX, |(rank, _)| rank));
        let Some((base, inflected)) = bases.iter().find_map(|b| Some((b, self.through(b)?))) else {
            return senses;
        };
        let own_count = self.wordnet.headwords(word).first().map_or(0, |(_, own)| own.count);
        let own_comes_first = !senses.is_empty() && own_count * BASE_PREFERRED > base.count;
        senses.insert(usize::from(own_comes_first), inflected);
        senses
    }

    /// WordNet puts a word's senses in order of use under its American spelling only.
    fn american(&self, word: &str) -> String {
        let is_same = |other: &String| {
            self.other_spellings.contains(word) && are_synonyms(word, other, self.wordnet)
        };
        respellings(word).find(is_same).unwrap_or_else(|| word.into())
    }

    /// The first sense of each part of speech that is in use, and then the others.
    fn own_senses(&self, word: &str) -> Vec<String> {
        let headwords = self.wordnet.headwords(word);
        let top_count = headwords.first().map_or(0, |(_, headword)| headword.count);
        let mut ranked = Vec::new();
        for (part, headword) in headwords {
            let is_minor = headword.count * BASE_PREFERRED < top_count;
            let definitions = self.definitions(word, part).enumerate();
            ranked.extend(definitions.map(|(rank, text)| ((is_minor, rank), text)));
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, text)| text).collect()
    }

    /// A base and its meaning, as the meaning of one of its forms.
    fn through(&self, base: &Base) -> Option<String> {
        if self.unfit.contains(&base.word) {
            return None;
        }
        let written = self.written_sense(base).map(|(_, sense)| sense.into());
        let headword = self.american(&base.word);
        let meaning = written.or_else(|| self.definitions(&headword, base.part).next())?;
        let relation = if base.part == Part::Noun { "plural of" } else { "from" };
        Some(format!("{relation} {}: {meaning}", base.word))
    }

    fn derived(&self, word: &str) -> Option<String> {
        DERIVATIONS.into_iter().find_map(|(ending, replaced, part)| {
            let word = format!("{}{replaced}", word.strip_suffix(ending)?);
            self.wordnet.headword(&word, part)?;
            self.through(&Base { word, part, count: 0 })
        })
    }

    /// The written sense of a base as that part of speech, and its place among the senses.
    fn written_sense(&self, base: &Base) -> Option<(usize, &str)> {
        let senses = self.written.get(&base.word)?.split("; ");
        // A sense whose first word does not tell its part has the usual part that is still free.
        let told: Vec<Part> = senses.clone().filter_map(told_part).collect();
        let mut parts = self.wordnet.headwords(&base.word).into_iter().map(|(part, _)| part);
        let usual = parts.find(|part| *part != Part::Verb && !told.contains(part));
        senses.enumerate().find(|(_, sense)| told_part(sense).or(usual) == Some(base.part))
    }

    fn definitions(&self, word: &str, part: Part) -> impl Iterator<Item = String> {
        let senses = self.wordnet.headword(word, part).into_iter().flat_map(|own| &own.senses);
        let fit = senses.filter(|sense| self.is_fit(sense));
        fit.map(move |sense| definition(&sense.gloss, part)).filter(|text| !text.is_empty())
    }

    /// Whether a child may be shown `sense`. One unfit synonym is allowed, as *donkey* has one.
    fn is_fit(&self, sense: &Sense) -> bool {
        let before_examples = sense.gloss.split('"').next().unwrap_or_default().to_lowercase();
        let mut words = before_examples.split(|letter: char| !letter.is_ascii_alphabetic());
        let unfit_synonyms = sense.synonyms.iter().filter(|word| self.unfit.contains(*word));
        !sense.is_unwanted
            && !self.unfit_phrases.iter().any(|phrase| before_examples.contains(phrase))
            && unfit_synonyms.count() < 2
            && !words.any(|word| self.unfit.contains(word))
    }
}

/// The part of speech that a written sense shows by its first word.
fn told_part(sense: &str) -> Option<Part> {
    match sense.split(' ').next()? {
        "to" => Some(Part::Verb),
        "a" | "an" | "the" | "someone" => Some(Part::Noun),
        _ => None,
    }
}
