//! Every deal ends, with a puzzle or a reason, and one word fewer changes few of them.

use rand::{RngExt, SeedableRng};

use crate::one_at_a_time::answers;
use crate::support::{Ran, Sandbox};

/// Every word of `length` letters from `alphabet`.
fn every_word(alphabet: &str, length: usize) -> Vec<String> {
    let longer = |words: Vec<String>, _| {
        let extend = |word: String| alphabet.chars().map(move |letter| format!("{word}{letter}"));
        words.into_iter().flat_map(extend).collect()
    };
    (0..length).fold(vec![String::new()], longer)
}

fn junk(count: usize, length: usize) -> Vec<String> {
    let mut rng = wordgame::Rng::seed_from_u64(1);
    let mut word = |_| (0..length).map(|_| rng.random_range('a'..='z')).collect();
    (0..count).map(&mut word).collect()
}

fn deal(kind: &str, settings: &str, dictionary: &[String]) -> Ran {
    let sandbox = Sandbox::with_level(kind, settings);
    sandbox.write("words.txt", dictionary.join("\n"));
    sandbox.run("play --dictionary words.txt --seed 1")
}

#[test]
fn a_perfect_duel_on_a_dense_dictionary_gives_up_with_a_reason() {
    let dense = every_word("abcdefghijklmnop", 3);
    deal("duel", "opponent = 'perfect'\nlength = 3", &dense).exits(1).warns("time to try");
    deal("ladder", "length = 3\nmin_par = 9", &dense).exits(1).warns("no word of 3 letters");
    deal("scramble", "min_length = 3", &dense).exits(1).warns("can be scrambled");
}

#[test]
fn long_words_that_make_no_puzzle_give_a_reason() {
    let long = junk(200_000, 40);
    deal("anagram", "min_length = 40", &long).exits(1).warns("has two everyday anagrams");
    let sandbox =
        Sandbox::with_level("hunt", "min_length = 40\nwords = 'w.txt'\ndictionary = 'w.txt'");
    sandbox.write("w.txt", long[..20_000].join("\n"));
    sandbox.run("play").exits(1).warns("time to try");
}

#[test]
fn a_large_list_feeds_a_level_that_a_handful_of_its_words_fit() {
    let mut words = junk(150_000, 12);
    words.extend(["aaaaaaaaaaab", "aaaaaaaaaaba", "aaaaaaaaabaa"].map(String::from));
    deal("anagram", "min_length = 12", &words).exits(0).says("Letters: aaaaaaaaa");
}

#[test]
fn taking_a_word_away_changes_only_the_ladders_that_held_it() {
    let all = every_word("abcd", 3);
    let fewer: Vec<&String> = all.iter().filter(|word| *word != "bbb").collect();
    let level = |words: String| {
        Sandbox::with_level("ladder", &format!("dictionary = {words}\ngoal = 'aaa'"))
    };
    let (before, after) = (level(format!("{all:?}")), level(format!("{fewer:?}")));
    for seed in 1..=8 {
        let args = format!("--seed {seed}");
        let route = answers(&before, &args);
        assert!(route[0] == "bbb" || route == answers(&after, &args), "{route:?}");
    }
}
