//! WordNet: each headword's senses, how often it is used, and its irregular forms.

use std::collections::HashMap;

use crate::files::{Error, read};

const WORDNET: &str = "/usr/share/wordnet";
/// The usage labels obscenity, ethnic slur, disparagement, slang, street name and trade name.
const UNWANTED_USAGES: [&str; 6] =
    ["07124340", "06718862", "06717170", "07157273", "06336537", "06845599"];

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl Part {
    /// Every part, in the order that settles a tie.
    pub const ALL: [Self; 4] = [Self::Noun, Self::Adjective, Self::Verb, Self::Adverb];

    fn file_name(self) -> &'static str {
        match self {
            Self::Noun => "noun",
            Self::Verb => "verb",
            Self::Adjective => "adj",
            Self::Adverb => "adv",
        }
    }

    fn of_sense_key(key: &str) -> Self {
        match key.as_bytes().first() {
            Some(b'1') => Self::Noun,
            Some(b'2') => Self::Verb,
            Some(b'4') => Self::Adverb,
            _ => Self::Adjective,
        }
    }
}

/// One sense, shared by its synonyms.
#[derive(Clone)]
pub struct Sense {
    /// The words that have it, the most usual first. Names keep their capitals.
    pub synonyms: Vec<String>,
    /// The definition, followed by examples.
    pub gloss: String,
    /// Whether it is labelled as slang, an insult or a brand.
    pub is_unwanted: bool,
    /// Whether it belongs to a subject, such as law or baseball.
    is_specialist: bool,
}

/// A word as one part of speech.
#[derive(Default)]
pub struct Headword {
    /// The likeliest first. Names are left out.
    pub senses: Vec<Sense>,
    /// How often it occurs in the sense-tagged corpus.
    pub count: u32,
}

/// The whole database.
#[derive(Default)]
pub struct WordNet {
    headwords: HashMap<(String, Part), Headword>,
    irregular: HashMap<(String, Part), Vec<String>>,
}

impl WordNet {
    /// Reads Debian's `wordnet-base`.
    pub fn load() -> Result<Self, Error> {
        let mut wordnet = Self::default();
        for part in Part::ALL {
            let name = part.file_name();
            let data = read(format!("{WORDNET}/data.{name}"))?;
            let senses: HashMap<&str, Sense> = data.lines().filter_map(parse_sense).collect();
            let index = read(format!("{WORDNET}/index.{name}"))?;
            for (word, headword) in index.lines().filter_map(|line| parse_headword(line, &senses)) {
                wordnet.headwords.insert((word.into(), part), headword);
            }
            let exceptions = read(format!("{WORDNET}/{name}.exc"))?;
            for (form, bases) in exceptions.lines().filter_map(|line| line.split_once(' ')) {
                let known = wordnet.irregular.entry((form.into(), part)).or_default();
                known.extend(bases.split(' ').map(String::from));
            }
        }
        for (key, count) in read(format!("{WORDNET}/cntlist.rev"))?.lines().filter_map(parse_count)
        {
            wordnet.headwords.entry(key).and_modify(|headword| headword.count += count);
        }
        Ok(wordnet)
    }

    /// `word` as this part of speech, if it is one.
    pub fn headword(&self, word: &str, part: Part) -> Option<&Headword> {
        self.headwords.get(&(word.into(), part))
    }

    /// `word` as each part of speech that it is, the most used first.
    pub fn headwords(&self, word: &str) -> Vec<(Part, &Headword)> {
        let as_part = |part| Some((part, self.headword(word, part)?));
        let mut found: Vec<_> = Part::ALL.into_iter().filter_map(as_part).collect();
        found.sort_by_key(|(_, headword)| std::cmp::Reverse(headword.count));
        found
    }

    /// The bases of an irregular form. A word that only looks inflected is its own base.
    pub fn irregular(&self, form: &str, part: Part) -> Option<&[String]> {
        self.irregular.get(&(form.into(), part)).map(Vec::as_slice)
    }
}

/// A line of a `data` file: its offset, and its sense.
fn parse_sense(line: &str) -> Option<(&str, Sense)> {
    let (fields, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = fields.split(' ').collect();
    let synonym_count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let (synonyms, pointers) = fields[4..].split_at_checked(synonym_count * 2)?;
    // An adjective may end in a mark of its position, such as `(p)`.
    let synonyms = synonyms.iter().step_by(2).filter_map(|word| word.split('(').next());
    // A label whose last field is not zero covers one synonym only.
    let is_unwanted = |pointer: &[&str]| {
        pointer[0] == ";u" && UNWANTED_USAGES.contains(&pointer[1]) && pointer[3] == "0000"
    };
    let sense = Sense {
        synonyms: synonyms.map(String::from).collect(),
        gloss: gloss.trim().into(),
        is_unwanted: pointers.windows(4).any(is_unwanted),
        is_specialist: pointers.contains(&";c"),
    };
    Some((fields[0], sense))
}

/// A line of an `index` file, unless its word is only a name.
fn parse_headword<'a>(line: &'a str, all: &HashMap<&str, Sense>) -> Option<(&'a str, Headword)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let word = *fields.first()?;
    let first_offset = fields.len().checked_sub(fields.get(2)?.parse().ok()?)?;
    let tagged: usize = fields.get(first_offset.checked_sub(1)?)?.parse().ok()?;
    let senses = fields[first_offset..].iter().filter_map(|offset| all.get(offset).cloned());
    let mut senses: Vec<Sense> = senses.collect();
    // The senses that the corpus never met are in no order of use.
    let untagged = senses.get_mut(tagged..)?;
    untagged.sort_by_key(|sense| (sense.is_specialist, sense.synonyms[0] != word));
    senses.retain(|sense| sense.synonyms.iter().any(|synonym| synonym == word));
    (!senses.is_empty()).then_some((word, Headword { senses, count: 0 }))
}

/// A line of `cntlist.rev`: a headword, and how often one of its senses occurs.
fn parse_count(line: &str) -> Option<((String, Part), u32)> {
    let (word, key) = line.split_once('%')?;
    let count = key.rsplit(' ').next()?.parse().ok()?;
    Some(((word.into(), Part::of_sense_key(key)), count))
}
