//! The game for an own list, and practice of the words missed in it.

use std::collections::BTreeSet;

use crate::support::{Sandbox, text};

const CLUED: &str =
    "word,clue\nriver,it flows\nwindow,glass in a wall\ngarden,flowers grow here\nFebruary,a month";

fn with_list(list: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", list);
    sandbox
}

/// The words that the game's test would ask, in order.
fn test_words(sandbox: &Sandbox, args: &str) -> Vec<String> {
    let deals = sandbox.json(&format!("deal --words list.csv {args}"));
    deals.last().unwrap()["answers"].as_array().unwrap().iter().map(text).collect()
}

#[test]
fn a_list_is_played_as_warm_ups_and_a_test_with_a_crossword_if_it_has_clues() {
    let sandbox = with_list(CLUED);
    assert_eq!(
        sandbox.column("deal --words list.csv", "kind"),
        ["scramble", "search", "crossword", "spell"]
    );
    sandbox.win("--words list.csv --seed 1").says("4 of 4 right").says("levels: spelling");
    sandbox.run("levels init");
    sandbox.write("list.csv", "river\nwindow\ngarden");
    assert_eq!(sandbox.column("deal --words list.csv", "kind"), ["scramble", "search", "spell"]);
    sandbox.run("play --words list.csv").never_says("left out");
    sandbox.run("play crossword --words list.csv").exits(0).says("Crossword");
    sandbox
        .run("play --words list.csv --levels standard")
        .says("levels: built-in")
        .says("Level 1 of 6");
    sandbox.write("levels.toml", "[[level]]\nkind = 'encoder'");
    assert_eq!(sandbox.column("deal --words list.csv", "kind"), ["encoder"]);
}

#[test]
fn nobody_is_knocked_out() {
    let ran = with_list(CLUED).feed("play --words list.csv", "/done\n".repeat(4));
    ran.says("Level 4 of 4").says("0 of 4 levels passed").never_says("Game over");
}

#[test]
fn cue_changes_the_test_and_is_refused_where_there_is_none() {
    let sandbox = with_list(CLUED);
    sandbox.run("play spell --words list.csv --cue clue").says("for each clue").never_says("cover");
    sandbox.run("play --cue clue").exits(2).warns("no spelling test");
}

#[test]
fn a_list_of_over_fifty_gives_twenty_words_those_due_and_unseen_first() {
    let words: Vec<&str> = include_str!("../../data/easy.txt")
        .lines()
        .filter(|word| word.len() == 6)
        .take(51)
        .collect();
    assert_eq!(test_words(&with_list(&words[..50].join("\n")), "").len(), 50);
    let sandbox = with_list(&words.join("\n"));
    let play = |seed: u64, wrong: usize| {
        let asked = test_words(&sandbox, &format!("--seed {seed}"));
        let answer = |(index, word): (usize, &String)| {
            format!("\n{}{word}\n", if index < wrong { "zzz\n" } else { "" })
        };
        let input =
            "/done\n/done\n".to_owned() + &String::from_iter(asked.iter().enumerate().map(answer));
        sandbox
            .feed(&format!("play --words list.csv --seed {seed}"), input)
            .says(&format!("{} of 20 right", 20 - wrong));
        asked
    };
    let first = play(1, 3);
    let due = BTreeSet::from_iter(sandbox.column("stats missed", "word"));
    let second = BTreeSet::from_iter(play(2, 0));
    assert!(first[..3].iter().all(|word| due.contains(word) && second.contains(word)));
    assert!(first[3..].iter().all(|word| !second.contains(word)));
    let met = BTreeSet::from_iter(first.into_iter().chain(second).chain(play(3, 0)));
    assert_eq!(met.len(), 51);
}

#[test]
fn a_missed_word_comes_back_after_a_day_and_then_four_and_is_learnt_at_the_third_right_answer() {
    let mut sandbox = with_list("word,clue\nFebruary,a month");
    let mut on = |day: u32, args: &str, input: &str| {
        sandbox.set("WORDGAME_NOW", &format!("2027-03-{day:02}T09:00:00Z"));
        sandbox.feed(args, input).exits(0)
    };
    on(1, "play --missed", "").says("no missed words to practise");
    on(1, "play spell --words list.csv", "\nfebuary\nFebruary");
    on(1, "play --missed", "\nfebuary\nFebruary").says("a month").says("1 word left to practise");
    on(1, "play --missed", "\nFebruary").says("Next: 1 word tomorrow, on 2027-03-02");
    on(1, "play --missed", "").says("Nothing is due").never_says("Practice");
    on(2, "play --missed --cue clue", "February").says("in 4 days, on 2027-03-06");
    on(5, "play --missed", "").says("Nothing is due");
    on(6, "play --missed", "\nFebruary").says("no missed words left");
    on(30, "play --missed", "").says("no missed words to practise");
}

#[test]
fn practice_with_a_list_keeps_to_that_list() {
    let sandbox = with_list("river\nwindow");
    sandbox.feed("play scramble --words list.csv", "/done");
    sandbox.write("list.csv", "river\ngarden");
    sandbox.run("play --missed").says("Word 1 of 2");
    sandbox.feed("play --missed --words list.csv", "\nriver").says("1 of 1 right");
}
