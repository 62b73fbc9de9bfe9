//! What every level's answers are worth, and how many stars that earns.

use crate::support::Sandbox;

const MEAT: &str = "words = ['meat']\ndictionary = ['mate', 'tame', 'team', 'meta', 'Etam']";
const FIVE: &str = "words = ['apple', 'brick', 'cloud', 'dream', 'frost']\nneed = 1";
/// Its slots are worth 9, 9, 9, 12 and 15 and its long word 42, so 64 earns every star. Words
/// that are written with a capital are never dealt, and so are bonuses.
const HUNT: &str = "words = ['planets']\nneed = 1\n\
    dictionary = ['ant', 'net', 'pen', 'plan', 'plant', 'Stan', 'Platens']";
const LADDER: &str = "start = 'wall'\ngoal = 'boil'\nextra_moves = 9";
const DUEL: &str = "dictionary = ['aab', 'acb', 'abb', 'bbb']\nstart = 'aab'\ngoal = 'bbb'";

/// The kind, its settings, the lines typed with `|` between them, the points and the stars.
const CASES: &[(&str, &[&str], &str, u32, usize)] = &[
    ("anagram", &[MEAT], "mate tame|/done", 100, 1),
    ("anagram", &[MEAT], "mate tame team|/done", 150, 2),
    ("anagram", &[MEAT], "mate tame team meta", 200, 3),
    ("anagram", &[MEAT], "etam mate tame team meta", 250, 3),
    ("anagram", &[MEAT], "zzz|/hint|mate tame team meta", 160, 2),
    ("anagram", &[MEAT], "/done|mate tame team meta", 100, 1),
    ("anagram", &[MEAT, "entry = 'line'"], "mate tame team meta", 200, 0),
    ("scramble", &[FIVE], "apple brick|/done", 40, 1),
    ("scramble", &[FIVE], "apple brick cloud|/done", 60, 2),
    ("scramble", &[FIVE], "apple brick cloud dream|/done", 80, 2),
    ("scramble", &[FIVE], "apple brick cloud dream frost", 100, 3),
    ("scramble", &[FIVE, "entry = 'line'"], "apple brick cloud", 60, 0),
    ("encoder", &[FIVE], "apple brick|/done", 40, 1),
    ("encoder", &[FIVE], "/hint|apple brick cloud dream frost", 80, 2),
    ("encoder", &[FIVE], "apple brick cloud dream frost", 100, 3),
    ("hunt", &[HUNT], "ant|/done", 9, 1),
    ("hunt", &[HUNT], "stan|/done", 24, 1),
    ("hunt", &[HUNT], "ant plan plant|/done", 36, 1),
    ("hunt", &[HUNT], "ant net pen plan|/done", 39, 2),
    ("hunt", &[HUNT], "planets plant|/done", 57, 2),
    ("hunt", &[HUNT], "platens ant net|/done", 60, 3),
    ("hunt", &[HUNT], "ant net pen plan plant planets", 96, 3),
    ("hunt", &[HUNT], "/hint|ant net pen plan plant planets", 81, 3),
    ("ladder", &[LADDER], "ball|bail|boil", 150, 3),
    ("ladder", &[LADDER], "tall|ball|bail|boil", 130, 2),
    ("ladder", &[LADDER], "tall|fall|call|ball|bail|boil", 90, 2),
    ("ladder", &[LADDER], "tall|fall|call|hall|ball|bail|boil", 70, 1),
    ("ladder", &[LADDER], "tall|wall|tall|wall|tall|wall|tall|ball|bail|boil", 20, 1),
    ("ladder", &[LADDER], "ball|/undo|/hint|ball|bail|boil", 120, 2),
    ("duel", &[DUEL, "opponent = 'easy'"], "acb|bbb", 100, 3),
    ("duel", &[DUEL, "opponent = 'normal'"], "acb|bbb", 150, 3),
    ("duel", &[DUEL, "opponent = 'perfect'"], "acb|bbb", 250, 3),
    ("duel", &[DUEL], "/hint|acb|bbb", 120, 2),
    ("monty-hall", &["rounds = 1"], "1|stay", 0, 0),
];

#[test]
fn every_level_scores_what_its_rules_say() {
    for (kind, settings, lines, points, stars) in CASES {
        let sandbox = Sandbox::with_level(kind, &settings.join("\n"));
        let out = sandbox.feed("play", lines.replace('|', "\n")).says("Congratulations").out;
        let score = sandbox.column("stats history", "score").remove(0);
        let drawn = out.lines().map(|line| line.matches('★').count()).find(|stars| *stars > 0);
        assert_eq!(
            (score, drawn.unwrap_or(0)),
            (points.to_string(), *stars),
            "{kind} {lines}:\n{out}"
        );
    }
}

#[test]
fn a_ladder_that_beats_par_through_a_rare_word_earns_more() {
    let dictionary = "dictionary = ['aaa', 'caa', 'cba', 'cbb', 'abb', 'Aab']";
    let sandbox =
        Sandbox::with_level("ladder", &format!("{dictionary}\nstart = 'aaa'\ngoal = 'abb'"));
    sandbox.feed("play", "aab\nabb").says("Par 4").says("+190 points");
}

#[test]
fn a_hunt_shows_each_words_points_and_the_rank_that_they_reach() {
    Sandbox::with_level("hunt", HUNT)
        .feed("play", "ant\nplan\nnet pen\n/hint\nplant\nstan\nplanets")
        .says("Beginner: 0 points, 8 more for Warming up")
        .says("Warming up: 9 points, 11 more for Good")
        .says("Good: 21 points, 18 more for Great")
        .says("Great: 39 points, 19 more for Amazing")
        .says("✓ plant +0")
        .says("Amazing: 63 points, 14 more for Genius")
        .says("Legend: 105 points");
}

#[test]
fn giving_up_before_the_first_door_is_no_pass() {
    let sandbox = Sandbox::with_level("monty-hall", "attempts = 1");
    sandbox.feed("play", "1\n/done").says("at least one round must be played");
    sandbox.feed("play", "1\nstay\n/done").says("Congratulations");
}
