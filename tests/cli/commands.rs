//! What works at every puzzle's prompt: the slash commands, empty lines, stars and meanings.

use crate::support::Sandbox;

fn anagram() -> Sandbox {
    Sandbox::with_level("anagram", "words = ['meat']")
}

#[test]
fn two_empty_lines_running_finish_an_attempt_once_its_target_is_met() {
    let sandbox = anagram();
    let mut game = sandbox.start("play");
    game.say("team");
    for _ in 0..3 {
        assert!(game.say("").contains("Nothing typed"));
    }
    assert!(game.say("mate").contains("Target met"));
    assert!(game.say("").contains("Press Enter again"));
    game.say("/board");
    assert!(game.say("").contains("Press Enter again"));
    assert!(game.say("").contains("Congratulations"));
    assert_eq!(sandbox.column("stats history", "typed"), ["team\nmate\n/done"]);
}

#[test]
fn plain_mode_repeats_the_puzzle_only_when_it_is_asked_to() {
    let sandbox = anagram();
    let mut game = sandbox.start("play");
    assert!(game.last.contains("/hint (costs 20%)"));
    assert!(!game.say("team").contains("Letters: "));
    assert!(game.say("/board").contains("Letters: meat"));
    assert!(game.say("/board now").contains("on its own"));
}

#[test]
fn define_explains_a_word_but_tells_nothing_about_an_open_answer() {
    let sandbox = anagram();
    let meaning = |word: &str| sandbox.run(&format!("define {word}")).out;
    let mut game = sandbox.start("play");
    assert!(game.say("/define Rabbit").contains(meaning("rabbit").trim()));
    let refusal = game.say("/define team").to_owned();
    assert!(refusal.contains("might be an answer"));
    assert_eq!(game.say("/define etam"), refusal);
    assert!(meaning("teammate").contains("team"));
    assert!(game.say("/define teammate").contains("___"));
    assert!(game.say("/define zzzzz").contains("no meaning"));
    assert!(game.say("/define").contains("Type one word"));
    game.say("team");
    assert!(game.say("/define team").contains(meaning("team").trim()));
}

#[test]
fn a_pass_earns_stars_against_what_was_possible_and_missed_words_are_explained() {
    let sandbox = anagram();
    sandbox.feed("play", "team mate tame").says("★★★ +150 points");
    let tame = sandbox.run("define tame").out;
    sandbox.feed("play", "team mate\n/done").says("★★☆ +100 points").says(&format!("tame: {tame}"));
    sandbox.feed("play", "/hint\nteam mate\n/done").says("★☆☆ +80 points");
}
