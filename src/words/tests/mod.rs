//! The searches against naive references.

mod judging;
mod library;

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::source::{DictionarySource, Library, OwnSource, WordSource};
use super::{Pick, RouteError, Words};

/// Seeded, so that every run tries the same cases.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A built-in pool with the English dictionary.
pub fn pool_words(pool: super::Pool) -> Words {
    Words::pooled(Some(pool), None)
}

/// An own dictionary, which is also the pool.
pub fn dictionary(words: &BTreeSet<String>) -> Words {
    let source =
        OwnSource::Inline(words.iter().map(|word| (word.clone(), String::new())).collect());
    Library::default()
        .words(&WordSource::Dictionary, &DictionarySource::Own(source), &Pick::default())
        .unwrap()
}

fn can_spell(word: &str, rack: &str) -> bool {
    word.chars().all(|letter| word.matches(letter).count() <= rack.matches(letter).count())
}

fn are_neighbours(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
}

proptest! {
    #![proptest_config(seeded(300))]

    // é, ã and ҩ share bytes, so that having a word's bytes is not having its letters.
    #[test]
    fn within_and_anagrams_match_a_scan(all in prop::collection::btree_set("[abzéãҩҳ猫]{1,5}", 1..200), rack in "[abzéãҩҳ猫]{1,8}", min in 0..4_usize, max in 2..7_usize) {
        let words = dictionary(&all);
        let spelt = all.iter().map(String::as_str).filter(|word| can_spell(word, &rack));
        let mut expected: Vec<&str> = spelt.clone().filter(|word| (min..=max).contains(&word.chars().count())).collect();
        expected.sort_by_key(|word| word.chars().count());
        prop_assert_eq!(words.within(&rack, min..=max), expected);
        prop_assert_eq!(words.anagrams(&rack), spelt.filter(|word| word.len() == rack.len() && *word != rack).collect::<Vec<_>>());
    }

    #[test]
    fn a_ladder_is_as_short_as_a_flood_finds(all in prop::collection::btree_set("[abé猫]{3}", 2..25)) {
        let (start, goal) = (all.first().unwrap(), all.last().unwrap());
        let (mut reached, mut steps) = (BTreeSet::from([start]), 0);
        while !reached.contains(goal) && steps < all.len() {
            reached.extend(all.iter().filter(|word| reached.iter().any(|near| are_neighbours(word, near))).collect::<Vec<_>>());
            steps += 1;
        }
        match dictionary(&all).ladder(start, goal) {
            Ok(ladder) => {
                prop_assert_eq!((&ladder[0], ladder.last().unwrap(), ladder.len()), (start, goal, steps + 1));
                prop_assert!(ladder.windows(2).all(|pair| are_neighbours(&pair[0], &pair[1]) && all.contains(&pair[1])));
            }
            Err(error) => prop_assert!(matches!(error, RouteError::NoRoute(..)) && !reached.contains(goal)),
        }
    }

    #[test]
    fn a_draw_gives_each_word_of_those_lengths_once(all in prop::collection::btree_set("[abé]{1,6}", 1..60)) {
        let words = dictionary(&all);
        let mut drawn: Vec<&str> = words.draw(2..=4, &mut crate::rng::fixed()).collect();
        drawn.sort_unstable();
        prop_assert_eq!(drawn, all.iter().filter(|word| (2..=4).contains(&word.chars().count())).collect::<Vec<_>>());
    }
}

#[test]
fn the_embedded_dictionary_is_searched_as_a_scan_would() {
    let words = Words::english();
    for rack in ["smooths", "retains", "zzz", "abcdefghijklmnopqrstuvwxyz", "insect"] {
        let spelt = super::DICTIONARY
            .with_lengths(3..=7)
            .filter(|word| can_spell(word, rack) && !words.is_blocked(word));
        assert_eq!(words.within(rack, 3..=7), spelt.collect::<Vec<_>>());
    }
}

#[test]
fn a_ladder_uses_a_rare_word_only_when_it_must() {
    let words = Words::english();
    let is_everyday = |word: &String| words.familiarity(word).unwrap().is_everyday();
    assert!(words.ladder("cold", "warm").unwrap().iter().all(is_everyday));
    let only_rare = words.ladder("ugly", "boil").unwrap();
    assert!(!only_rare.iter().all(is_everyday), "{only_rare:?}");
}

#[test]
fn a_graph_classes_its_words_in_bulk_as_they_are_classed_one_by_one() {
    let own = |words: &str| {
        OwnSource::Inline(words.split(' ').map(|word| (word.into(), String::new())).collect())
    };
    let sources = [WordSource::Dictionary, WordSource::Own(own("zork turd wall"))];
    let dictionaries =
        [DictionarySource::English, DictionarySource::Own(own("wall ball turd fart opts"))];
    for (source, dictionary) in sources
        .iter()
        .flat_map(|source| dictionaries.iter().map(move |dictionary| (source, dictionary)))
    {
        let words = Library::default().words(source, dictionary, &Pick::default()).unwrap();
        let graph = words.graph(4);
        assert!(
            (0..graph.len())
                .all(|node| words.familiarity(graph.word(node)) == Some(graph.familiarity(node)))
        );
    }
}

#[test]
fn taking_an_item_from_a_hash_order_moves_no_other() {
    let order = |words: &'static str| {
        super::in_hash_order(words.split(' '), |word| word, &mut crate::rng::fixed()).collect()
    };
    let mut all: Vec<&str> = order("ant bee cow doe elk fox gnu hen");
    assert!(!all.is_sorted());
    all.retain(|word| *word != "doe");
    assert_eq!(all, order("hen gnu fox elk cow bee ant"));
}

#[test]
fn a_built_in_draw_gives_each_word_once_in_an_order_set_by_the_generator() {
    let words = Words::english();
    let mut rng = crate::rng::fixed();
    let mut first: Vec<&str> = words.draw(4..=5, &mut rng).collect();
    assert_ne!(first, words.draw(4..=5, &mut rng).collect::<Vec<_>>());
    first.sort_by_key(|word| (word.len(), *word));
    assert_eq!(
        first,
        words.pool().filter(|word| (4..=5).contains(&word.len())).collect::<Vec<_>>()
    );
}
