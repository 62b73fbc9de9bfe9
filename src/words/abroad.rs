//! The offensive words of languages other than English.

use std::borrow::Cow;
use std::sync::LazyLock;

use foldhash::HashSet;

use super::letters;
use super::set::WordSet;

/// A line for each language: its code, and then its offensive words, mostly as base forms.
const LISTS: &str = include_str!("../../data/offensive-abroad.txt");
/// A dictionary is in a language if it holds at least one in this many of that language's list.
const TELLING_SHARE: usize = 4;
/// Fewer words than this may be shared by chance.
const TELLING_COUNT: usize = 10;
/// The commonest endings of plurals and cases in those languages.
const ENDINGS: [&str; 7] = ["s", "es", "e", "n", "en", "er", "t"];
/// With an ending, a shorter word is too often another word.
const SHORTEST_INFLECTED: usize = 4;

/// Whether the folded `word` is offensive in any language. Few are, and this spares the others
/// [`offensive_in`], which has to sort the whole dictionary.
pub fn may_be_offensive(word: &str) -> bool {
    static ALL: LazyLock<HashSet<Cow<str>>> = LazyLock::new(|| {
        LISTS.lines().flat_map(|line| line.split(' ').skip(1)).map(letters::fold).collect()
    });
    let mut stems = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    ALL.contains(word) || stems.any(|stem| ALL.contains(stem))
}

/// The words never to show from a dictionary that is not English, folded.
///
/// One language's obscenity is another's plain word, as French *bitte* is in German. So only the
/// lists of the dictionary's own languages apply, or all of them if it is too small to tell.
pub fn offensive_in(dictionary: &WordSet) -> WordSet {
    let is_its_language = |list: &Vec<String>| {
        let held = list.iter().filter(|word| dictionary.contains(word)).count();
        held >= TELLING_COUNT && held * TELLING_SHARE >= list.len()
    };
    let (own, others): (Vec<_>, Vec<_>) = LISTS.lines().map(folded).partition(is_its_language);
    let lists = if own.is_empty() { others } else { own };
    let words: Vec<String> = lists.into_iter().flatten().flat_map(with_endings).collect();
    words.iter().map(String::as_str).collect()
}

fn folded(line: &str) -> Vec<String> {
    line.split(' ').skip(1).map(|word| letters::fold(word).into()).collect()
}

fn with_endings(word: String) -> Vec<String> {
    let endings = if letters::length(&word) < SHORTEST_INFLECTED { &[][..] } else { &ENDINGS };
    let mut forms: Vec<String> = endings.iter().map(|ending| format!("{word}{ending}")).collect();
    forms.push(word);
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(set: &WordSet, word: &str) -> bool {
        set.contains(&letters::fold(word))
    }

    #[test]
    fn a_dictionary_is_filtered_by_its_own_language_only() {
        let german = folded(LISTS.lines().find(|line| line.starts_with("de ")).unwrap());
        let dictionary = german[..20].iter().map(String::as_str).chain(["bitte", "nicht"]);
        let offensive = offensive_in(&dictionary.collect());
        assert!(holds(&offensive, "Scheiße") && holds(&offensive, "Huren"));
        assert!(!holds(&offensive, "bitte") && !holds(&offensive, "nicht"));
    }

    #[test]
    fn a_dictionary_too_small_to_tell_is_filtered_by_every_language() {
        let offensive =
            offensive_in(&["maison", "merde", "tabarnak", "osti"].into_iter().collect());
        for word in ["merde", "merdes", "Arschloch", "Cabrón", "хуй"] {
            assert!(holds(&offensive, word), "{word}");
        }
        assert!(offensive.iter().all(may_be_offensive) && !may_be_offensive("maison"));
        assert!(!holds(&offensive, "maison") && !holds(&offensive, "conte"));
        assert!(!holds(&offensive, "cone"), "a word of three letters takes no ending");
    }
}
