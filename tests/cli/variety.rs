//! An unseeded game avoids what its player has met lately.

use std::collections::BTreeSet;

use crate::support::Sandbox;

/// The letters of each anagram that ann has finished, oldest first.
fn racks(sandbox: &Sandbox) -> Vec<String> {
    let rack = |puzzle: &String| {
        let mut letters: Vec<char> = puzzle.lines().next().unwrap().chars().collect();
        letters.sort_unstable();
        String::from_iter(letters)
    };
    sandbox.column("stats history --player ann", "puzzle").iter().rev().map(rack).collect()
}

#[test]
fn sixty_puzzles_running_are_all_different_retries_included() {
    let sandbox = Sandbox::new();
    for _ in 0..30 {
        sandbox.feed("play anagram", "/done\n/done");
    }
    assert_eq!(BTreeSet::from_iter(racks(&sandbox)).len(), 60);
}

#[test]
fn a_short_list_is_used_up_before_anything_repeats_and_the_seed_shown_still_deals_the_game() {
    let sandbox =
        Sandbox::with_level("anagram", "words = ['meat', 'post', 'pare', 'live']\nattempts = 1");
    for _ in 0..7 {
        let out = sandbox.feed("play", "/done").out;
        let seed = out.rsplit_once("--seed ").unwrap().1.trim();
        assert_eq!(
            sandbox.column(&format!("deal --seed {seed}"), "puzzle"),
            sandbox.column("stats history --limit 1", "puzzle")
        );
    }
    let racks = racks(&sandbox);
    assert_eq!(BTreeSet::from_iter(&racks[..4]).len(), 4);
    assert!(racks.windows(3).all(|run| BTreeSet::from_iter(run).len() == 3), "{racks:?}");
}
