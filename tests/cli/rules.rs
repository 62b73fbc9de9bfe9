//! The rules of the campaign and its solo levels.

use std::time::Duration;

use crate::support::{Ran, Sandbox};

/// Plays one level of `kind` that deals from `words`.
fn level(kind: &str, words: &str, input: &str) -> Ran {
    Sandbox::with_level(kind, &format!("words = [{words}]")).feed("play", input).exits(0)
}

/// Like `level`, with one line that is judged once.
fn classic(kind: &str, words: &str, input: &str) -> Ran {
    let settings = format!("words = [{words}]\nentry = 'line'");
    Sandbox::with_level(kind, &settings).feed("play", input).exits(0)
}

fn ladder(start: &str, goal: &str) -> Sandbox {
    Sandbox::with_levels(&format!("[[level]]\nkind = 'ladder'\nstart = '{start}'\ngoal = '{goal}'"))
}

const PASSED: &str = "Congratulations! You completed level 1 successfully\n";
const ANAGRAM_FAILED: &str = "Fail! at least two input words must be valid\n";

#[test]
fn dealt_solutions_win_the_campaign_and_every_attempt_is_recorded() {
    let sandbox = Sandbox::new();
    sandbox
        .win("--seed 1")
        .says("You completed level 6 successfully")
        .says("seed 1")
        .says("levels: built-in");
    assert_eq!(
        sandbox.column("stats history", "level"),
        ["duel", "ladder", "hunt", "encoder", "scramble", "anagram"]
    );
    for pool in ["easy", "hard"] {
        sandbox.win(&format!("--seed 18446744073709551615 --words {pool}"));
    }
}

#[test]
fn two_failures_end_the_game_and_each_attempt_has_its_own_puzzle() {
    let sandbox = Sandbox::new();
    sandbox
        .feed("", "/done\n/done\nunread\n")
        .exits(0)
        .says("attempt 2 of 2")
        .says("Game over.")
        .never_says("Level 2");
    let puzzles = sandbox.column("stats history", "puzzle");
    assert!(puzzles.len() == 2 && puzzles[0] != puzzles[1]);
}

#[test]
fn end_of_input_shows_the_first_puzzle_and_records_no_failure() {
    let sandbox = Sandbox::new();
    sandbox.run("play").exits(0).says("Level 1 of 6: Anagram").says("Letters: ").never_says("Fail");
    assert!(sandbox.json("stats history").is_empty());
}

#[test]
fn an_anagram_counts_each_word_once_and_never_the_one_shown() {
    classic("anagram", "'meat'", "team team")
        .says("team: valid")
        .says("team: not valid (already given)")
        .says(ANAGRAM_FAILED);
    classic("anagram", "'meat'", "meat team")
        .says("meat: not valid (that is the word shown)")
        .says(ANAGRAM_FAILED);
    classic("anagram", "'tales'", "Stale, LEAST laets")
        .says("laets: not valid (not in the dictionary)")
        .says(PASSED);
    classic("anagram", "'meat'", "maze mama eat")
        .says("no \"z\" among the letters")
        .says("only one \"m\"")
        .says("does not use all");
}

#[test]
fn a_rare_word_counts_unless_the_dictionary_is_the_classic_one() {
    classic("anagram", "'post'", "opts stop").says(PASSED);
    let classic = Sandbox::with_levels(
        "dictionary = 'classic'\n[[level]]\nkind = 'anagram'\nwords = ['post']\nentry = 'line'",
    );
    classic
        .feed("play", "opts stop")
        .says("opts: not valid (not in the dictionary)")
        .says(ANAGRAM_FAILED);
}

#[test]
fn a_blocked_word_is_never_revealed_but_counts_when_found() {
    level("anagram", "'pare'", "/done").says("Missed: pear, reap\n").never_says("rape");
    level("anagram", "'pare'", "rape pear\n/done").says(PASSED);
}

#[test]
fn a_hint_never_stops_on_a_blocked_word() {
    level("scramble", "'assets'", "/hint").says("number 1 is asse__");
}

#[test]
fn the_failure_message_follows_the_need_setting() {
    let sandbox = Sandbox::with_levels("[[level]]\nkind = 'anagram'\nneed = 3\nentry = 'line'");
    sandbox.feed("play", "zzz").says("Fail! at least three input words must be valid");
}

#[test]
fn a_scramble_takes_any_word_with_its_letters_only_if_told_to() {
    let any = Sandbox::with_level("scramble", "words = ['decimal']\nanswers = 'any'");
    any.feed("play", "medical").says(PASSED).says("Scrambled from: decimal");
    classic("scramble", "'decimal'", "medical")
        .says("medical: not valid (not the word that was scrambled)")
        .says("Missed: decimal");
}

#[test]
fn three_scrambles_in_any_order_pass_and_one_cannot_be_solved_twice() {
    let settings = "words = ['apple', 'brick', 'cloud', 'dream', 'steak']\nanswers = 'any'";
    let sandbox = Sandbox::with_level("scramble", &format!("{settings}\nentry = 'line'"));
    sandbox.feed("play", "dream apple, cloud").says(PASSED).says("+60 points");
    sandbox
        .feed("play", "steak skate takes")
        .says("skate: not valid (its scramble is already solved)")
        .says("Fail! at least three words must be right");
}

#[test]
fn the_pairs_method_swaps_neighbouring_letters() {
    let sandbox =
        Sandbox::with_levels("[[level]]\nkind = 'scramble'\nwords = ['student']\nmethod = 'pairs'");
    sandbox.run("play").says("1. tsdunet");
}

#[test]
fn the_code_numbers_letters_from_zero_and_wants_the_words_in_order() {
    let sandbox = Sandbox::with_levels(
        "[[level]]\nkind = 'encoder'\nwords = ['az', 'bé']\nsymbols = '!'\nentry = 'line'",
    );
    let shown = sandbox
        .feed("play --seed 1", "/hint")
        .says("8*,18@0#22!,0%,3@14&6^ is i saw a dog")
        .says("é=26")
        .says("a=0 b=1");
    let backwards = if shown.out.contains("Code: 0!25!,1!26!\n") {
        "bé az"
    } else {
        shown.says("Code: 1!26!,0!25!\n");
        "az bé"
    };
    sandbox.feed("play --seed 1", backwards).says("out of order, it is word 2").says("Fail!");
}

#[test]
fn a_hunt_judges_each_word_and_counts_bonuses() {
    level("hunt", "'smooths'", "toss moms hot hot\nho smooths mho")
        .says("✓ toss +12, hot +9\n")
        .says("✗ moms: only one \"m\"")
        .says("· hot: already given")
        .says("✗ ho: too short")
        .says("✓ smooths +42, mho +18\n")
        .says("Bonus: mho\n")
        .says("4 words to go");
}

#[test]
fn a_hunt_passes_at_done_with_eight_words_and_fills_in_every_other_slot() {
    let sandbox = Sandbox::new();
    let slots = sandbox.solution("hunt --seed 5");
    let slots: Vec<&str> = slots.split_whitespace().collect();
    let play =
        |found: usize| sandbox.feed("play hunt --seed 5", slots[..found].join(" ") + "\n/done");
    play(7).says("8 words must be found");
    let mut passed = play(8).says(PASSED).says(&format!("8 of {} slots", slots.len()));
    for missed in &slots[8..] {
        passed = passed.says(&format!("({missed})"));
    }
    passed.says(&format!("Long word: ({})", slots[slots.len() - 1]));
}

#[test]
fn a_ladder_takes_any_route_and_knows_its_par() {
    for middle in ["bare", "fake"] {
        ladder("fire", "bake")
            .feed("play", format!("fare\n{middle}\nbake"))
            .says(PASSED)
            .says("+150 points");
    }
    ladder("wall", "boil").run("play").says("Par 3, 7 moves left.");
    ladder("envy", "boil")
        .run("play")
        .exits(1)
        .warns("there is no route from \"envy\" to \"boil\"");
}

#[test]
fn a_move_is_a_word_or_a_position_and_a_letter() {
    for input in ["2 s", "2 S", "case", "CASE"] {
        ladder("care", "cost").feed("play", input).says("Ladder: care case\n");
    }
}

#[test]
fn each_malformed_move_has_its_own_message_and_costs_nothing() {
    let sandbox = ladder("care", "cost");
    let mut game = sandbox.start("play");
    for (input, message) in [
        ("4 s", "no position 4"),
        ("-1 s", "no position -1"),
        ("x s", "must be a whole number from 0 to 3"),
        ("2 5", "\"5\" is not a letter"),
        ("2s", "Put a space"),
        ("2  s", "only one space"),
        ("2 q", "\"caqe\" is not in the dictionary"),
        ("2 r", "No letter changed"),
        ("cost", "changes 3 letters"),
        ("car", "must have 4 letters"),
    ] {
        assert!(game.say(input).contains(message), "{input}: {}", game.last);
    }
    assert!(game.say("case").contains("Par 3, 6 moves left."));
}

#[test]
fn undo_gives_a_move_back_and_running_out_fails() {
    let sandbox = ladder("wall", "boil");
    sandbox.feed("play", "tall\n/undo\nball\nbail\nboil").says("You took 3 moves.");
    sandbox
        .feed("play", "tall\nwall\n".repeat(3) + "/hint\ntall")
        .says("so /undo")
        .says("Fail!")
        .says("A par route: wall ball bail boil");
}

#[test]
fn ladders_of_three_to_six_letters_are_dealt_and_won() {
    for length in 3..=6 {
        let sandbox =
            Sandbox::with_levels(&format!("[[level]]\nkind = 'ladder'\nlength = {length}"));
        assert!(sandbox.solution("--seed 3").lines().all(|word| word.len() == length));
        sandbox.win("--seed 3");
    }
}

#[test]
fn switching_doors_wins_about_two_in_three_and_sets_no_high_score() {
    let sandbox = Sandbox::with_levels("[[level]]\nkind = 'monty-hall'\nrounds = 600");
    let out = sandbox
        .feed("play --seed 1", "2\nswitch\n2\nstay\n".repeat(300))
        .says(PASSED)
        .never_says("high score")
        .out;
    let percentage = |label: &str| {
        out.split_once(label).unwrap().1.split_once('%').unwrap().0.parse::<u32>().unwrap()
    };
    assert!(
        (59..=74).contains(&percentage("When switching: "))
            && (26..=41).contains(&percentage("When staying: "))
    );
    assert!(sandbox.json("stats top").is_empty());
}

#[test]
fn each_hint_costs_a_fifth_and_a_second_attempt_scores_half() {
    let points = |input: &str, points: &str| {
        classic("anagram", "'meat'", &format!("{input}team mate")).says(points)
    };
    points("", "+100 points");
    points("/shuffle\n/help\n", "+100 points");
    points("/hint\n", "+80 points");
    points("/hint\n/hint\n/hint\n", "+64 points").says("No hints left");
    points("/done\n", "+50 points");
}

#[test]
fn a_late_answer_does_not_count() {
    let sandbox = Sandbox::with_levels(
        "[[level]]\nkind = 'anagram'\nwords = ['meat']\nseconds = 1\nentry = 'line'",
    );
    let mut game = sandbox.start("play");
    assert!(game.last.contains(" left):"));
    std::thread::sleep(Duration::from_millis(1100));
    assert!(game.say("team mate").contains("Time is up") && game.last.contains(ANAGRAM_FAILED));
}

#[test]
fn no_malformed_line_costs_an_attempt_or_reaches_the_terminal() {
    let sandbox = Sandbox::with_level("anagram", "words = ['meat']\nentry = 'line'");
    let long = "a".repeat(4097) + "\n" + &"é".repeat(100_000) + "\n";
    let input = [
        b"\n \n/nope\n???\nhelp\n\x1b[2Jteam\n\xff\xfe\n\0\n",
        long.as_bytes(),
        b"\xef\xbb\xbfteam mate\r\n",
    ]
    .concat();
    sandbox
        .feed("play", input)
        .exits(0)
        .says("too long")
        .says("/nope")
        .says("+100 points")
        .never_says("\x1b");
    assert_eq!(sandbox.column("stats history", "typed"), ["team mate"]);
}

#[test]
fn a_command_without_its_slash_or_a_word_spelt_with_spaces_costs_nothing() {
    let sandbox = Sandbox::new();
    for kind in ["anagram", "scramble", "encoder", "hunt", "ladder", "duel", "monty-hall"] {
        let ran = sandbox.feed(&format!("play {kind} --seed 1"), "Quit\ndone\nw o l f");
        ran.says("start with a slash: /quit")
            .says("start with a slash: /done")
            .never_says("not valid");
    }
    assert!(sandbox.json("stats history").is_empty());
}

#[test]
fn the_campaign_opens_with_a_short_anagram_unless_other_settings_need_longer_ones() {
    for (settings, longest) in
        [("", 5), ("max_length = 7", 7), ("need = 1", 7), ("words = 'hard'", 7)]
    {
        let deals = Sandbox::with_level("anagram", settings).json("deal --seed 1 --count 200");
        let lengths = deals.iter().map(|deal| deal["answers"][0].as_str().unwrap().len());
        assert_eq!(lengths.max(), Some(longest), "{settings}");
    }
}
