//! The word search and the crossword, played through the real binary.

use crate::support::Sandbox;

const CLUED: &str = "word,clue\nriver,It flows to the sea\nice cream,A cold treat\n\
    February,The short month\nbelieve,To think it true\ncafé,A place for tea\n";

/// A sandbox whose one level is `kind` on the clued list, with these further `keys`.
fn level(kind: &str, keys: &str) -> Sandbox {
    let levels = format!("words = 'list.csv'\nattempts = 1\n[[level]]\nkind = '{kind}'\n{keys}");
    let sandbox = Sandbox::with_levels(&levels);
    sandbox.write("list.csv", CLUED);
    sandbox
}

#[test]
fn each_word_locks_in_for_twenty_points_and_three_in_five_pass() {
    for kind in ["search", "crossword"] {
        let sandbox = level(kind, "");
        let all = "RIVER\nice cream, february\nbelieve café\n";
        let won = sandbox.feed("play --seed 1", all).exits(0).says("river +20");
        won.says("ice cream +20, February +20").says("100 points");
        sandbox.feed("play --seed 1", "river believe icecream\n/done\n").says("60 points");
        sandbox.feed("play --seed 1", "river believe\n/done\n").says("at least 3 words");
    }
}

#[test]
fn only_new_wrong_words_are_misses_and_the_last_ends_the_attempt() {
    for kind in ["search", "crossword"] {
        let lines = "river\nriver\nzebra\nzebra river5D\ncafe believe\n";
        let lost = level(kind, "misses = 2").feed("play --seed 1", lines);
        let lost = lost.says("river: already found").says("zebra: already tried");
        lost.says("cafe: check the accents").never_says("believe +20").says("must be found");
    }
}

#[test]
fn a_search_shows_how_words_start_and_forgives_another_word_in_the_grid() {
    let sandbox = level("search", "misses = 1");
    let shown = sandbox.feed("play --seed 1", "/hint\ncream\n/quit\n").says("i__ _____");
    let shown = shown.says("b______ starts in row").never_says("February");
    shown.says("cream: well spotted").never_says("must be found");
}

#[test]
fn a_crossword_counts_each_part_of_a_phrase_and_hints_half_a_word() {
    let sandbox = level("crossword", "");
    let first = &sandbox.json("deal --seed 1")[0]["answers"][0];
    let start: String = first.as_str().unwrap().to_lowercase().chars().take(2).collect();
    let shown = sandbox.feed("play --seed 1", "/hint\n/quit\n").says("A cold treat (3,5)");
    shown.says("It flows to the sea (5)").says(&format!("across is {start}"));
}

#[test]
fn a_crossword_needs_clues_of_the_sort_that_it_is_told() {
    let deal = |clues: &str| {
        let words = "words = ['fenêtre', 'école', 'rivière']";
        let levels = format!("[[level]]\nkind = 'crossword'\n{words}\nclues = '{clues}'");
        Sandbox::with_levels(&levels).run("deal crossword")
    };
    deal("own").warns("too few of the words have clues");
    deal("any").warns("too few of the words have clues");
    deal("jumbles").exits(0).says("Unscramble: ");
}
