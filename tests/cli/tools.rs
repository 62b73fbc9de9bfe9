//! `solve`, `deal` and the other commands that only print.

use crate::support::{Sandbox, text};

#[test]
fn solve_prints_one_word_a_line_and_nothing_blocked() {
    let sandbox = Sandbox::new();
    let lines = |args: &str| sandbox.run(args).exits(0).out;
    assert_eq!(lines("solve anagram MEAT --dictionary classic"), "mate\ntame\nteam\n");
    assert_eq!(lines("solve words smooths --min 7"), "smooths\n");
    assert_eq!(lines("solve ladder wall boil"), "wall\nball\nbail\nboil\n");
    assert_eq!(lines("solve anagram zzz"), "");
    sandbox
        .run("solve words smooths")
        .says("\ntoss\n")
        .never_says("moms")
        .never_says("smooths")
        .never_says("homo");
    for (word, blocked) in [("pare", "rape"), ("spine", "penis"), ("insect", "incest")] {
        assert!(!sandbox.run(&format!("solve anagram {word}")).never_says(blocked).out.is_empty());
    }
}

#[test]
fn solve_names_the_cause_when_there_is_no_answer() {
    let sandbox = Sandbox::new();
    sandbox.run("solve ladder envy boil").exits(1).warns("no route");
    sandbox.run("solve ladder cat boil").exits(1).warns("same length");
    sandbox.run("solve ladder qqqq boil").exits(1).warns("\"qqqq\" is not in the dictionary");
    sandbox
        .run("solve ladder pneumonoultramicroscopicsilicovolcanoconiosis boil")
        .exits(1)
        .warns("not in the dictionary");
    sandbox.run("solve words a1b").exits(1).warns("not just letters");
    sandbox.run("solve words abc --min 5 --max 4").exits(2).warns("--min");
}

#[test]
fn a_level_deals_the_same_alone_as_in_the_campaign_and_counts_seeds_up() {
    let sandbox = Sandbox::new();
    let campaign = sandbox.json("deal --seed 7 --count 2");
    assert_eq!(campaign.len(), 12);
    for deal in &campaign {
        let args = format!("{} --seed {}", text(&deal["level"]), deal["seed"]);
        assert_eq!(sandbox.json(&format!("deal {args}")), std::slice::from_ref(deal));
        sandbox.run(&format!("play {args}")).says(&text(&deal["puzzle"]));
    }
    assert_eq!(campaign[6]["seed"], 8);
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_key_and_fits_the_page() {
    let sandbox = Sandbox::new();
    let sheet = sandbox.run("deal --seed 1 --count 5").exits(0).out;
    let (puzzles, key) = sheet.split_once("Answer key").unwrap();
    for word in sandbox.solution("scramble --seed 1").split_whitespace() {
        assert!(key.contains(word) && !puzzles.contains(word), "{word}");
    }
    assert!(sheet.lines().all(|row| row.chars().count() <= 80) && !sheet.contains("one line"));
    assert!(["Duel", " found.", "moves left"].iter().all(|status| !sheet.contains(status)));
    sandbox.run("deal duel").exits(1).warns("--format json");
    let word = text(&sandbox.json("deal guess --seed 1")[0]["answers"][0]);
    assert!(sandbox.run("deal guess --seed 1").out.ends_with(&format!("\n{word}\n")));
    let boxed = "+---+---+\n|1  |   |\n+---+---+\n|   |\n+---+\n";
    let crossing = Sandbox::with_level("crossword", "words = ['ox', 'on']\nclues = 'jumbles'");
    crossing.run("deal").says(boxed).says("Across\n1. ");
    sandbox.write("list.csv", "ox,a beast");
    sandbox
        .run("deal scramble --words list.csv")
        .says("1. xo                ________________  a beast\n");
}

#[test]
fn version_completions_credits_and_help_print_and_usage_mistakes_exit_2() {
    let sandbox = Sandbox::new();
    sandbox.run("--version").exits(0).says(env!("CARGO_PKG_VERSION"));
    sandbox.run("completions bash").exits(0).says("--resume");
    sandbox
        .run("credits")
        .exits(0)
        .says("J Ross Beresford")
        .says("Kevin Atkinson")
        .says("WordNet 3.0 Copyright");
    for command in [
        "play",
        "duel",
        "stats",
        "players",
        "players rename",
        "levels",
        "levels check",
        "deal",
        "solve",
        "solve words",
    ] {
        sandbox.run(&format!("{command} --help")).exits(0).says("Usage: ");
    }
    sandbox.run("solve words --help").says("--dictionary").never_says("--seed");
    for mistake in [
        "plya",
        "play --seed x",
        "play --resume --missed",
        "deal --count 0",
        "stats --since soon",
        "play --daily --seed 1",
    ] {
        sandbox.run(mistake).exits(2).warns("error");
    }
    sandbox.run("play laddr").exits(1).warns("did you mean `ladder`?");
    assert!(!sandbox.path("scores.db").exists());
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let sandbox = Sandbox::new();
    sandbox.win("--seed 1");
    for args in [
        "stats",
        "stats history",
        "stats history --format csv",
        "stats top --format json",
        "deal --count 99",
        "credits",
        "play",
        "levels check",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(args).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}

#[test]
fn a_kind_from_outside_the_crate_gets_play_scores_and_the_checker() {
    let mut sandbox = Sandbox::with_levels(include_str!("../../examples/vowels.toml"));
    sandbox.run("play").exits(1).warns("unknown kind `vowels`");
    // `cargo test` builds the examples beside the binary.
    sandbox.program = sandbox
        .program
        .with_file_name("examples")
        .join(format!("vowels{}", std::env::consts::EXE_SUFFIX));
    sandbox.run("levels check").exits(0).says("vowels: playable");
    sandbox.win("--seed 1").says("Level 1 of 2: Missing vowels");
    assert_eq!(sandbox.column("stats top --level vowels", "score"), ["100"]);
    sandbox.write("levels.toml", "[[level]]\nkind = 'vowels'\ngueses = 1");
    sandbox.run("play").exits(1).warns("did you mean `guesses`?");
}
