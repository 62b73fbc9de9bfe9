//! `wordgame duel`.

use crate::support::Sandbox;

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
