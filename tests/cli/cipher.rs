//! Secret code, through the binary.

use crate::support::{Sandbox, text};

/// Their commonest letters, e, l and t, are given.
const WORDS: &str = "['letter', 'tablet', 'little', 'battery', 'breath']";
/// The three words whose letters spell the others.
const SOLUTION: &str = "little\nbreath\nbattery\n";

fn coding(words: &str, settings: &str) -> Sandbox {
    Sandbox::with_level("cipher", &format!("attempts = 1\nwords = {words}\n{settings}"))
}

/// The score of the attempt that `lines` make.
fn score(sandbox: &Sandbox, lines: &str) -> String {
    sandbox.feed("play cipher --seed 1", lines).exits(0).says("You won the game!");
    sandbox.column("stats top --level cipher", "score").remove(0)
}

#[test]
fn a_solved_word_fills_in_its_letters_and_solves_what_they_spell() {
    let sandbox = coding(WORDS, "");
    let mut game = sandbox.start("play cipher --seed 1");
    assert!(game.last.contains("t__let") && game.last.contains("__tte__"), "{}", game.last);
    let reply = game.say("breath");
    for shown in ["breath +20", "letter +20", "tablet +20", "batter_", "3 of 5 solved"] {
        assert!(reply.contains(shown), "{shown} is not in {reply}");
    }
    game.send("LITTLE, battery");
    game.close().says("You won the game!");
}

#[test]
fn a_real_word_that_fits_a_repeat_and_a_slip_cost_nothing() {
    let sandbox = coding(WORDS, "misses = 1");
    let lines = format!("toilet\nlittle\n123\nlittle cat5D\n{SOLUTION}");
    sandbox
        .feed("play cipher --seed 1", &lines)
        .says("toilet: it fits word")
        .says("little: already solved");
    assert_eq!(score(&sandbox, &lines), "100");
}

#[test]
fn each_miss_says_why_and_the_last_ends_the_attempt() {
    let lines = "tuxlet\ntuxlet\ncat\nladder\nlettel\ntoolet breath\n";
    coding(WORDS, "misses = 5")
        .feed("play cipher --seed 1", lines)
        .says("tuxlet: not in the dictionary")
        .says("tuxlet: already tried")
        .says("cat: no open word has three letters")
        .says("ladder: for word")
        .says(", \"l\" is ")
        .says("cannot both be \"o\"")
        .says("every word must be solved")
        .never_says("breath +20");
}

#[test]
fn a_word_earns_twenty_and_a_miss_costs_fifteen() {
    assert_eq!(score(&coding(WORDS, ""), SOLUTION), "100");
    assert_eq!(score(&coding(WORDS, ""), &format!("cat dog\n{SOLUTION}")), "70");
    assert_eq!(score(&coding(WORDS, "need = 3"), "breath\n/done\n"), "60");
    assert_eq!(score(&coding(WORDS, "need = 1"), "cat dog little\n/done\n"), "20");
}

#[test]
fn hints_give_a_clue_and_then_letters_but_leave_the_last_word_to_type() {
    let sandbox = Sandbox::with_level("cipher", "hints = 9\nwords = 'list.csv'");
    sandbox.write("list.csv", "word,clue\nFebruary,The shortest month\n");
    sandbox
        .feed("play cipher", "/hint\n".repeat(6) + "february\n")
        .says("The shortest month")
        .says("\": try word 1")
        .says("word 1 is February")
        .says("You won the game!");
}

#[test]
fn given_is_the_fewest_letters_shown() {
    let deal = &coding(WORDS, "given = 5").json("deal cipher")[0];
    let puzzle = text(&deal["puzzle"]);
    let taken = puzzle.lines().find_map(|line| line.strip_prefix("Letters taken: ")).unwrap();
    assert_eq!(taken.split(' ').count(), 5, "{puzzle}");
}

#[test]
fn a_list_in_another_alphabet_is_played_as_written() {
    let sandbox = coding("['Δρόμος', 'νερό', 'σώμα', 'μέρος']", "");
    sandbox.win("cipher --seed 1").says("Δρόμος +20");
}

#[test]
fn count_and_need_each_give_way_to_the_other() {
    for (settings, words) in [("count = 2", 2), ("need = 2", 6), ("need = 8", 8)] {
        let deals = Sandbox::with_level("cipher", settings).json("deal cipher --seed 1");
        assert_eq!(deals[0]["answers"].as_array().unwrap().len(), words, "{settings}");
    }
}
