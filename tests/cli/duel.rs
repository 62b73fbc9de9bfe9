//! `wordgame duel`.

use crate::support::{Ran, Sandbox};

const SIX_STEPS: &str = "0 m\n2 i\n0 H\n0 t\n1 o\n0 B\n";

#[test]
fn two_people_choose_the_words_and_the_one_who_plays_the_goal_wins() {
    let ran = Sandbox::new().feed("duel", format!("wAlL\nboil\n{SIX_STEPS}")).exits(0);
    assert!(
        ran.says("wall mall mail hail tail toil boil\n")
            .out
            .ends_with("Player 2 wins in 6 steps.\n")
    );
}

#[test]
fn the_result_is_recorded_for_each_person() {
    let sandbox = Sandbox::new();
    sandbox
        .feed("duel --player Ann --rival Bob --start wall --goal boil", SIX_STEPS)
        .says("Ann, your move")
        .says("Bob wins");
    sandbox.run("stats duels --format csv").says("Ann,Bob,0,1\nBob,Ann,1,0\n");
    sandbox.run("stats --player bob").says("1 game · 1 win").says("1 won, 0 lost against Ann");
}

#[test]
fn a_bad_start_or_goal_is_refused_with_the_cause_and_asked_again() {
    (Sandbox::new().feed("duel", "zzzz\nenvy\nboil\nboil\ncat\nenvy\nsoil\nsoil").exits(0))
        .says("\"zzzz\" is not in the dictionary")
        .says("no word is one letter away from \"envy\"")
        .says("the same as the start")
        .says("must be the same length")
        .says("no route from \"boil\" to \"envy\"")
        .says("Player 1 wins in 1 step.");
    for against in ["", "--vs easy"] {
        Sandbox::new()
            .run(&format!("duel --start envy --goal boil {against}"))
            .exits(1)
            .warns("no route");
    }
    Sandbox::new().run("duel --player ann --rival ANN").exits(1).warns("two different names");
}

#[test]
fn cancelling_records_nothing_and_giving_up_loses() {
    let sandbox = Sandbox::new();
    sandbox.feed("duel --start wall --goal boil", "mall\n/quit").exits(0).says("cancelled");
    assert!(sandbox.json("stats history").is_empty());
    sandbox.feed("duel --start wall --goal boil", "mall\n/done").says("Player 1 wins by forfeit");
}

#[test]
fn closing_rules_forbid_repeats_and_retreats_and_free_rules_do_not() {
    let sandbox = Sandbox::new();
    let duel = |rules: &str| {
        sandbox.feed(
            &format!("duel --start wall --goal boil --rules {rules}"),
            "ball\nwall\nbell\nbill\nbull\nbill",
        )
    };
    duel("closing").says("2 steps left").says("\"wall\" is farther from the goal");
    sandbox
        .feed("duel --start wall --goal boil --rules closing", "tall\nwall")
        .says("\"wall\" is already on the ladder");
    duel("free").says("Ladder: wall ball wall\n").never_says("steps left");
}

#[test]
fn a_blocked_word_is_out_of_play_and_is_not_repeated_back() {
    Sandbox::new()
        .feed("duel --start cape --goal cane", "0 r")
        .says("out of play")
        .never_says("rape");
}

#[test]
fn every_opponent_takes_the_goal_when_it_can() {
    for opponent in ["easy", "normal", "perfect"] {
        for rules in ["free", "closing"] {
            let args = format!("duel --vs {opponent} --rules {rules} --start ball --goal boil");
            Sandbox::new()
                .feed(&args, "bail")
                .says("Computer plays boil.\n")
                .says("Computer wins in 2 steps.\n");
        }
    }
}

#[test]
fn following_the_hints_beats_the_perfect_opponent() {
    let sandbox =
        Sandbox::with_levels("[[level]]\nkind = 'duel'\nopponent = 'perfect'\nhints = 10");
    let mut game = sandbox.start("play --seed 4");
    while !game.last.contains(" wins in ") {
        let hint = game.say("/hint").to_owned();
        game.say(
            hint.strip_prefix("Hint: ")
                .and_then(|hint| hint.split_once(" is a winning move"))
                .unwrap()
                .0,
        );
    }
    assert!(game.last.contains("ann wins in"));
}

#[test]
fn the_other_word_is_dealt_when_only_one_is_given() {
    Sandbox::new().run("duel --vs normal --start wall").says("Word: wall").says("3 steps left");
    Sandbox::new().run("duel --vs normal --goal boil").says("Goal: boil").says("3 steps left");
}

/// A duel from `aab` to `bbb`, in which only `abb` is next to the goal.
fn small_duel(more_words: &str, input: &str) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", format!("aab,abb,bbb,acb,{more_words}"));
    sandbox.feed("duel --dictionary words.txt --vs perfect --start aab --goal bbb", input).exits(0)
}

#[test]
fn a_closing_duel_counts_the_moves_that_do_not_hand_over_the_goal() {
    small_duel("", "").says("2 steps left. 1 safe move left.");
    small_duel("adb", "acb")
        .says("2 safe moves left.")
        .says("2 steps left. No safe moves left among everyday words.\n");
}

#[test]
fn a_lost_duel_names_the_move_that_lost_it_and_the_one_that_would_have_won() {
    small_duel("", "abb").says("Move 1, \"aab\" to \"abb\", lost it: \"acb\" would have won.");
    small_duel("", "acb\nbbb").says("ann wins").never_says("Move ");
    small_duel("adb", "acb\nabb")
        .says("Move 3, \"adb\" to \"abb\", gave away the goal, but no safe");
    small_duel("adb", "abb").says("gave away the goal: \"adb\" was safe.");
}

#[test]
fn a_refused_retreat_says_how_far_the_word_is_by_everyday_routes() {
    small_duel("aac", "aac")
        .says("Only routes through everyday words count, and its shortest takes 3.");
}
