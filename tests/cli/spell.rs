//! The spelling test, and the word that is shown and then taken away.

use crate::support::pty::{CTRL_C, UP};
use crate::support::{Sandbox, text};

const COVER: &str = "Press Enter to cover it";

/// A one-attempt test on a list of `word,clue` rows.
pub fn test_of(list: &str, settings: &str) -> Sandbox {
    let settings = format!("words = 'list.csv'\nattempts = 1\n{settings}");
    let sandbox = Sandbox::with_level("spell", &settings);
    sandbox.write("list.csv", format!("word,clue\n{list}"));
    sandbox
}

/// The words in the order that `--seed 1` asks them.
pub fn order(sandbox: &Sandbox) -> Vec<String> {
    sandbox.json("deal --seed 1")[0]["answers"].as_array().unwrap().iter().map(text).collect()
}

/// `count` different words, each with a clue.
fn list_of(count: usize) -> String {
    ('a'..='z').take(count).map(|letter| format!("w{letter}x,a clue\n")).collect()
}

#[test]
fn only_first_answers_count_and_a_mistake_must_be_copied() {
    let sandbox = test_of(&list_of(20), "cue = 'clue'");
    let words = order(&sandbox);
    let mut game = sandbox.start("play --seed 1");
    for word in &words[..3] {
        assert!(game.say("zzz").contains(&format!("✗ zzz → {word}\n")));
        assert!(game.say("zzz").contains("Copy it letter by letter"));
        game.say(word);
    }
    words[3..].iter().for_each(|word| game.send(word));
    let to_learn = format!("Words to learn: {}\n", words[..3].join(", "));
    game.close().says("17 of 20 right").says(&to_learn).says("+170 points");
}

#[test]
fn three_in_five_of_the_words_asked_pass_unless_need_is_set() {
    for (settings, count, need) in
        [("", 7, 5), ("count = 5", 7, 3), ("need = 2", 7, 2), ("need = 9", 3, 3)]
    {
        for right in [need - 1, need] {
            let sandbox = test_of(&list_of(count), &format!("cue = 'clue'\n{settings}"));
            let answers = order(&sandbox)[..right].join("\n");
            let ran = sandbox.feed("play --seed 1", answers + "\n/done");
            assert_eq!(ran.out.contains("Congratulations"), right == need, "{}", ran.out);
        }
    }
}

#[test]
fn a_pool_gives_ten_words_and_an_own_list_all_of_its_own() {
    assert_eq!(order(&Sandbox::with_level("spell", "")).len(), 10);
    assert_eq!(order(&Sandbox::with_level("spell", "need = 12")).len(), 12);
    assert_eq!(order(&test_of(&list_of(26), "")).len(), 26);
}

#[test]
fn the_order_depends_on_the_seed_and_not_on_the_cue() {
    let orders = ["look", "clue", "speech"]
        .map(|cue| order(&test_of(&list_of(12), &format!("cue = '{cue}'"))));
    assert!(orders[0] == orders[1] && orders[1] == orders[2]);
    let sandbox = test_of(&list_of(12), "");
    assert_ne!(
        sandbox.column("deal --seed 1", "answers"),
        sandbox.column("deal --seed 2", "answers")
    );
}

#[test]
fn the_difference_is_marked_without_colour() {
    let cases = [
        ("believe", "beleive", "Look closely: bel[ei]ve → bel[ie]ve"),
        ("accommodate", "acomodate", "→ ac[c]om[m]odate"),
        ("ice cream", "beleive", "[beleive] → [ice cream]"),
        ("until", "untill", "until[l] → until"),
        ("don't", "dont", "dont → don[']t"),
        ("February", "febuary", "febuary → Feb[r]uary"),
        ("école", "ecole", "check the accents: [e]cole → [é]cole"),
    ];
    for (word, typed, marked) in cases {
        let sandbox = test_of(&format!("{word},a clue"), "cue = 'clue'");
        sandbox.feed("play", typed).says(&format!("✗ {typed} → {word}\n")).says(marked);
    }
}

#[test]
fn a_whole_line_is_one_answer_and_what_is_no_word_is_free() {
    for (word, typed) in
        [("ice cream", "ICE  CREAM"), ("help", "help"), ("done", "Done."), ("don't", "don’t")]
    {
        let sandbox = test_of(&format!("{word},a clue"), "cue = 'clue'");
        let lines = format!("123\ncat5D\nc a t\n\n{typed}");
        sandbox.feed("play", lines).says(&format!("✓ {word} is right.")).says("1 of 1 right");
    }
}

#[test]
fn a_word_with_no_clue_is_shown_instead() {
    test_of("river,it flows", "cue = 'clue'")
        .run("play")
        .says("Clue: it flows")
        .never_says("river");
    test_of("river,", "cue = 'clue'").run("play").says("Look: river\n").says(COVER);
}

#[test]
fn a_hinted_word_does_not_count_as_right() {
    let ran = test_of("river,it flows", "cue = 'clue'").feed("play", "/hint\nriver");
    ran.says("Hint: riv__").says("0 of 1 right").says("Words to learn: river");
}

#[test]
fn the_last_word_is_not_named_while_a_related_one_is_asked() {
    let sandbox = test_of("accident,a mishap\naccidentally,by chance", "cue = 'clue'");
    let mut game = sandbox.start("play --seed 1");
    let reply = game.say(&order(&sandbox)[0]);
    assert!(reply.contains("That word is right") && !reply.contains("accident"), "{reply}");
}

#[test]
fn a_covered_word_is_gone_from_the_screen_and_the_scrollback() {
    for (columns, rows, args) in [(80, 24, ""), (24, 10, ""), (80, 24, "--plain"), (30, 4, "")] {
        let sandbox = test_of("February,the month after January", "");
        let mut game = sandbox.terminal_of(columns, rows, &format!("play --player ann {args}"));
        game.sees("Look: February");
        game.answer("Press Enter", "February");
        let screen = game.sees("Spell it");
        assert!(screen.contains("the month"), "{screen}");
        game.press(UP);
        game.press("zz");
        game.sees("zz");
        assert!(!game.history().contains("ebruary"), "{}", game.history());
    }
}

#[test]
fn leaving_while_a_word_shows_takes_it_away_too() {
    for (args, way) in ["", "--plain"]
        .into_iter()
        .flat_map(|args| ["/quit\r", CTRL_C, "TERM"].map(|way| (args, way)))
    {
        let sandbox = test_of("February,", "");
        let mut game = sandbox.terminal(&format!("play --player ann {args}"));
        game.sees(COVER);
        if way == "TERM" {
            game.signal(way)
        } else {
            game.press(way)
        }
        let exit = game.wait();
        assert!(
            exit.is_restored && !exit.history.contains("ebruary"),
            "{args} {way:?}: {}",
            exit.history
        );
    }
}
