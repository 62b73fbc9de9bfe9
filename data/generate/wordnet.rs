//! WordNet's headwords and corpus counts.

use std::collections::BTreeMap;

use crate::files::{Error, Set, read};

const WORDNET: &str = "/usr/share/wordnet";
const PARTS_OF_SPEECH: [&str; 4] = ["noun", "verb", "adj", "adv"];

/// The words that are WordNet headwords and no inflection of another word.
pub fn base_forms(words: &Set) -> Result<Set, Error> {
    let first_fields = |file: String| -> Result<Set, Error> {
        let text = read(format!("{WORDNET}/{file}"))?;
        Ok(text.lines().filter_map(|line| line.split(' ').next()).map(String::from).collect())
    };
    let (mut headwords, mut irregular) = (BTreeMap::new(), Set::new());
    for part in PARTS_OF_SPEECH {
        headwords.insert(part, first_fields(format!("index.{part}"))?);
        let exceptions = read(format!("{WORDNET}/{part}.exc"))?;
        let pairs = exceptions.lines().filter_map(|line| line.split_once(' '));
        irregular.extend(pairs.filter(|(form, base)| form != base).map(|(form, _)| form.into()));
    }
    let endings = [
        ("noun", "s", ""),
        ("noun", "es", ""),
        ("noun", "ies", "y"),
        ("verb", "s", ""),
        ("verb", "ed", ""),
        ("verb", "ed", "e"),
        ("verb", "ing", ""),
        ("verb", "ing", "e"),
        ("adj", "er", ""),
        ("adj", "er", "e"),
        ("adj", "est", ""),
        ("adj", "est", "e"),
    ];
    let is_inflection = |word: &str| {
        endings.iter().any(|(part, ending, restored)| {
            let base = word.strip_suffix(ending).map(|stem| format!("{stem}{restored}"));
            !word.ends_with("ss")
                && base.is_some_and(|base| words.contains(&base) && headwords[part].contains(&base))
        })
    };
    let is_base = |word: &&String| {
        headwords.values().any(|set| set.contains(*word))
            && !irregular.contains(*word)
            && !is_inflection(word)
    };
    Ok(words.iter().filter(is_base).cloned().collect())
}

/// How often each word occurs in WordNet's sense-tagged corpus.
pub fn corpus_counts() -> Result<BTreeMap<String, u32>, Error> {
    let mut counts = BTreeMap::new();
    for line in read(format!("{WORDNET}/cntlist.rev"))?.lines() {
        let count = line.rsplit(' ').next().and_then(|count| count.parse::<u32>().ok());
        if let (Some((word, _)), Some(count)) = (line.split_once('%'), count) {
            *counts.entry(word.to_owned()).or_default() += count;
        }
    }
    Ok(counts)
}
