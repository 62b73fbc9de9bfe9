//! Guess the word, through the binary.

use crate::support::{Sandbox, text};

/// A game whose only answer is `word`.
fn hiding(word: &str, settings: &str) -> Sandbox {
    Sandbox::with_level("guess", &format!("attempts = 1\nwords = ['{word}']\n{settings}"))
}

/// The score of the attempt that `lines` make.
fn score(sandbox: &Sandbox, lines: &str) -> String {
    sandbox.feed("play guess --seed 1", lines).exits(0).says("You won the game!");
    sandbox.column("stats top --level guess", "score").remove(0)
}

#[test]
fn each_letter_of_the_word_is_marked_once() {
    let played = hiding("abbey", "").feed("play guess", "kebab\n");
    played.says("k absent, e elsewhere, b in place, a elsewhere, b elsewhere");
    let played = hiding("crane", "").feed("play guess", "EERIE\n");
    played.says("e absent, e absent, r elsewhere, i absent, e in place");
}

#[test]
fn a_line_that_is_no_guess_is_refused_for_free() {
    let lines = "zzzzz\ncat\nslate crane\nslate5D\nslate\nslate\ncrane\n";
    hiding("crane", "guesses = 2")
        .feed("play guess", lines)
        .says("\"zzzzz\" is not in the dictionary.")
        .says("Type one word of 5 letters.")
        .says("You have already tried \"slate\".")
        .says("You won the game!");
}

#[test]
fn the_last_wrong_guess_fails_and_shows_the_word() {
    hiding("crane", "guesses = 2")
        .feed("play guess", "slate\nmoist\ncrane\n")
        .says("the word must be found in two guesses")
        .says("The word: crane")
        .never_says("You won");
}

#[test]
fn hard_mode_says_which_letter_a_guess_ignores() {
    let lines = "kebab\nmoist\nrobot\ntable\nabbey\n";
    hiding("abbey", "hard = true\nguesses = 2")
        .feed("play guess", lines)
        .says("Letter 3 must be \"b\"")
        .says("Your guess must use \"e\":")
        .says("Your guess must use \"b\" two times")
        .says("You won the game!");
}

#[test]
fn each_guess_costs_thirty_points() {
    let wrong = ["slate\n", "moist\n", "pudgy\n", "black\n", "whelp\n", "fjord\n", "vixen\n"];
    for (before, points) in [190, 160, 130, 100, 70, 40, 20, 20].into_iter().enumerate() {
        let lines = wrong[..before].concat() + "crane\n";
        assert_eq!(score(&hiding("crane", "guesses = 8"), &lines), points.to_string());
    }
}

#[test]
fn hints_give_the_clue_and_then_letters_and_never_beat_par() {
    let sandbox = Sandbox::with_level("guess", "words = 'list.csv'");
    sandbox.write("list.csv", "word,clue\ncrane,It lifts girders\n");
    sandbox
        .feed("play guess", "/hint\ncloth\n/hint\n")
        .says("Hint: It lifts girders")
        .says("Clue: It lifts girders")
        .says("letter 2 is \"r\"")
        .says("So far: cr___");
    assert_eq!(score(&sandbox, "/hint\ncrane\n"), "104");
}

#[test]
fn afterwards_it_says_how_many_answers_each_guess_left() {
    let sandbox = Sandbox::with_level("guess", "words = ['light', 'might', 'night', 'sight']");
    let answer = text(&sandbox.json("deal guess --seed 1")[0]["answers"][0]);
    let other = if answer == "light" { "might" } else { "light" };
    sandbox
        .feed("play guess --seed 1", format!("fight\n{other}\n{answer}\n"))
        .says(&format!("Answers left: 4 → fight (4) → {other} (3) → {answer}\n"));
}

#[test]
fn only_words_that_best_play_finds_are_dealt() {
    for settings in ["", "guesses = 2", "hard = true\nguesses = 3", "length = 3", "length = 10"] {
        let sandbox = Sandbox::with_level("guess", settings);
        for deal in sandbox.json("deal guess --seed 1 --count 10") {
            assert_eq!(deal["solution"].as_array().unwrap().last(), deal["answers"].get(0));
        }
        sandbox.win("guess --seed 1");
    }
}

#[test]
fn a_list_in_another_alphabet_takes_any_letters_as_a_guess() {
    hiding("Δρόμος", "")
        .feed("play guess", "δααααα\nΔΡΟΜΟΣ\n")
        .says("δ in place, α absent")
        .says("Δρόμος +160");
}

#[test]
fn a_dictionary_of_words_that_are_all_alike_still_deals() {
    let sandbox = Sandbox::with_level("guess", "length = 3\nhard = true");
    let letters = || 'a'..='p';
    let pairs = letters().flat_map(|a| letters().map(move |b| format!("{a}{b}")));
    let words = pairs.flat_map(|pair| letters().map(move |c| format!("{pair}{c}\n")));
    sandbox.write("all.txt", String::from_iter(words));
    sandbox.win("guess --dictionary all.txt --seed 1");
}
