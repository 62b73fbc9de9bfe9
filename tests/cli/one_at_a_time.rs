//! Answers that come one at a time, and the misses that ration them.

use crate::support::Sandbox;

const PASSED: &str = "Congratulations! You completed level 1 successfully";
const MIXED_UP: &str = "words = ['quiet', 'from', 'angel', 'diary', 'trial']";

/// The answers to the only level that `args` deal.
pub fn answers(sandbox: &Sandbox, args: &str) -> Vec<String> {
    let answers = sandbox.json(&format!("deal {args}")).remove(0)["answers"].take();
    serde_json::from_value(answers).unwrap()
}

#[test]
fn a_word_to_a_line_is_one_attempt_with_everything_right() {
    for kind in ["anagram", "scramble", "encoder", "hunt"] {
        let (sandbox, args) = (Sandbox::new(), format!("{kind} --seed 5"));
        let mut lines = answers(&sandbox, &args);
        lines.reverse();
        (sandbox.feed(&format!("play {args}"), lines.join("\n")))
            .says(PASSED)
            .never_says("✗")
            .never_says("valid");
        assert_eq!(sandbox.json("stats history").len(), 1);
    }
}

#[test]
fn trying_every_order_runs_out_of_misses_and_the_rest_are_not_judged() {
    let sandbox = Sandbox::with_level("anagram", "words = ['meat']\nattempts = 1");
    sandbox
        .feed("play", "aemt aetm amte\naetm\natem atme team mate tame")
        .says("2 misses left")
        .says("aetm: you have tried that already")
        .says("✗ atme: not in the dictionary")
        .says("the rest did not count")
        .says("you needed 2 words and got none")
        .never_says("✓");
}

#[test]
fn the_last_miss_ends_an_attempt_as_it_stands() {
    let sandbox = Sandbox::with_level("anagram", "words = ['meat']\nmisses = 1");
    sandbox.feed("play", "team mate\naemt").says(PASSED).says("+100 points");
}

#[test]
fn a_repeat_the_word_shown_and_stray_keys_cost_no_miss() {
    let sandbox = Sandbox::with_level("anagram", "words = ['meat']\nmisses = 1");
    sandbox
        .feed("play", "team\nteam\nmeat\nmate5D\n123\ntame mate5D\n/done")
        .says("· team: already given")
        .says("· meat: that is the word shown")
        .says(PASSED);
    let scramble =
        Sandbox::with_level("scramble", "words = ['cloud']\nmethod = 'pairs'\nmisses = 1");
    scramble.feed("play", "lcuod\ncloud").says("that is the word shown").says("+20 points");
}

#[test]
fn an_own_lists_scramble_wants_that_very_word_and_another_real_one_is_free() {
    (Sandbox::with_level("scramble", MIXED_UP).feed("play", "quite form angle dairy trail\nfrom"))
        .says("· trail: a real word, but not the one that was scrambled")
        .says("1 of 5 found. 2 more to pass. 5 misses left.");
}

#[test]
fn the_defaults_give_way_to_whichever_key_is_set() {
    for (kind, settings, status) in [
        ("scramble", "", "0 of 5 found. Get 3 to pass. 5 misses left."),
        ("scramble", "count = 20", "0 of 20 found. Get 12 to pass. 20 misses left."),
        ("scramble", "count = 2", "0 of 2 found. Get 2 to pass. 5 misses left."),
        ("scramble", "need = 7", "0 of 7 found. Get 7 to pass. 7 misses left."),
        ("scramble", "need = 1\nmisses = 2", "0 of 5 found. Get 1 to pass. 2 misses left."),
        ("scramble", &format!("count = 20\n{MIXED_UP}"), "0 of 5 found. Get 3 to pass."),
        ("encoder", "count = 6", "0 of 6 found. Get 6 to pass. 6 misses left."),
        ("encoder", "need = 7", "0 of 7 found. Get 7 to pass."),
        ("hunt", "max_slots = 5", "0 of 6 slots filled. 5 words to go."),
        ("hunt", "need = 45", "45 words to go."),
    ] {
        Sandbox::with_level(kind, settings).run("play --seed 1").exits(0).says(status);
    }
}

#[test]
fn every_hint_is_given_even_where_answers_begin_alike() {
    for entry in ["word", "line"] {
        let words = "words = ['zxvq']\ndictionary = ['qvxz', 'qvzx', 'qxvz']";
        let settings = format!("{words}\nneed = 3\nhints = 6\nentry = '{entry}'");
        let ran = Sandbox::with_level("anagram", &settings).feed("play", "/hint\n".repeat(6));
        assert_eq!(ran.says("is qv__\n").says("is qvz_\n").out.matches("Hint: ").count(), 6);
    }
}

#[test]
fn a_first_hint_gives_the_written_meaning_which_stays_in_view_and_a_second_the_word() {
    let sandbox = Sandbox::with_level("encoder", "words = ['horse']");
    let meaning = wordgame::Words::english().written_meaning("horse").unwrap().to_owned();
    let ran = sandbox.feed("play", "/hint\nzzz\n/hint");
    let ran = ran.says(&format!("number 1 is hor__ ({meaning})")).says("number 1 is horse\n");
    assert!(ran.out.matches(&meaning).count() > 1);
    Sandbox::with_level("scramble", "words = ['horse']").run("play").says(&meaning);
}

#[test]
fn a_code_shows_its_key_for_free_and_takes_its_words_in_any_order() {
    let sandbox = Sandbox::with_level("encoder", "words = ['az', 'bé']\nsymbols = '!'");
    for input in ["az\nbé", "bé\nzz\naz"] {
        let ran = sandbox.feed("play --seed 1", input).says("Key: a=0 b=1").says("z=25 é=26");
        ran.says(". 0!25!").says(". 1!26!").says("+40 points");
    }
}

#[test]
fn two_spellings_of_one_word_are_one_answer() {
    let anagram =
        |word: &str| Sandbox::with_level("anagram", &format!("words = ['{word}']\nneed = 1"));
    assert_eq!(answers(&anagram("centre"), ""), ["recent"]);
    anagram("centre")
        .feed("play", "center")
        .says("just another spelling of centre")
        .never_says("✓");
    assert_eq!(answers(&anagram("recent"), "").len(), 1);
    anagram("recent").feed("play", "centre center").says("spelling of centre").says("+50 points");
    let hunt = answers(&Sandbox::with_level("hunt", "words = ['centre']\nneed = 3"), "");
    assert!(hunt.contains(&"recent".into()) && !hunt.contains(&"center".into()));
}

#[test]
fn a_wrong_word_is_measured_against_a_scramble_only_if_it_is_near_one() {
    (Sandbox::with_level("scramble", "words = ['cloud']").feed("play", "clout zebra"))
        .says("✗ clout: for number 1, no \"t\" among the letters")
        .says("✗ zebra: no scramble has those letters");
}

#[test]
fn a_long_scramble_keeps_its_meanings_for_hints() {
    let words = "horse house mouse table chair apple bread water river cloud grass sheep elephant";
    let words: Vec<&str> = words.split(' ').collect();
    let meaning = wordgame::Words::english().written_meaning("elephant").unwrap().to_owned();
    let sandbox = Sandbox::with_level("scramble", &format!("words = {words:?}\ncount = 13"));
    sandbox.run("play").never_says(&meaning);
    sandbox.feed("play", "/hint").says(&format!("elep____ ({meaning})"));
}
