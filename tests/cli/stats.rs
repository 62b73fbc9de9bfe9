//! Reports and high scores.

use crate::faults::{MEAT, PASS, add_attempts, played};
use crate::support::Sandbox;

#[test]
fn an_empty_history_says_how_to_start_and_creates_nothing() {
    let sandbox = Sandbox::new();
    for view in ["", "top", "history", "missed", "duels"] {
        sandbox.run(&format!("stats {view}")).exits(0).says("Start ");
        assert!(sandbox.json(&format!("stats {view}")).is_empty());
        assert_eq!(sandbox.run(&format!("stats {view} --format csv")).out.lines().count(), 1);
    }
    sandbox.run("players").exits(0).says("No players yet");
    assert!(!sandbox.path("scores.db").exists());
}

#[test]
fn scores_go_to_the_data_folder_unless_a_file_is_named() {
    let mut sandbox = Sandbox::new();
    sandbox.feed("play --db deep/er/mine.db", "/hint").exits(0);
    sandbox.feed("play --db :memory:", "/hint").exits(0);
    assert!(
        sandbox.path("deep/er/mine.db").exists()
            && sandbox.path(":memory:").exists()
            && !sandbox.path("scores.db").exists()
    );
    sandbox.set("WORDGAME_DB", "");
    sandbox.feed("play", "/hint").exits(0);
    assert!(!cfg!(target_os = "linux") || sandbox.path(".local/share/wordgame/scores.db").exists());
}

#[test]
fn the_history_holds_what_happened_newest_first() {
    let mut sandbox = Sandbox::with_levels(MEAT);
    sandbox.set("TZ", "CST6");
    sandbox.set("WORDGAME_NOW", "2027-01-02T03:04:05Z");
    sandbox.feed("play --seed 9", "/done\n/hint\nteam mate\n/done");
    let mut rows = sandbox.json("stats history");
    assert!(rows[0].as_object_mut().unwrap().remove("seconds").unwrap().is_f64());
    let puzzle = rows[0].as_object_mut().unwrap().remove("puzzle").unwrap();
    assert!(puzzle.as_str().unwrap().starts_with("Letters: meat"));
    let expected = serde_json::json!({
        "player": "ann", "level": "anagram", "attempt": 2, "outcome": "passed", "score": 40, "at": "2027-01-01T21:04:05-06:00",
        "hints": 1, "ranked": true, "seed": 9, "typed": "/hint\nteam mate\n/done", "stars": 1,
    });
    assert_eq!((&rows[0], &rows[1]["outcome"]), (&expected, &"failed".into()));
    sandbox
        .run("stats history")
        .says("2027-01-01 21:04  ann  Anagram #2  passed, 40 points  ★☆☆\n  puzzle: Letters: meat")
        .says("\n  typed:  /hint / team mate / /done\n");
}

#[test]
fn filters_narrow_every_view_and_unknown_names_get_the_nearest() {
    let mut sandbox = Sandbox::new();
    sandbox.set("WORDGAME_NOW", "2027-01-01T12:00:00Z");
    sandbox.win("--seed 1");
    sandbox.set("WORDGAME_NOW", "2027-01-05T00:00:00Z");
    sandbox.feed("play scramble --player Robert", "/done\n/done");
    assert_eq!(sandbox.json("stats history").len(), 8);
    assert_eq!(sandbox.json("stats history --limit 3").len(), 3);
    assert_eq!(
        sandbox.column("stats history --level scramble", "player"),
        ["Robert", "Robert", "ann"]
    );
    assert_eq!(sandbox.column("stats history --since 2027-01-05", "player"), ["Robert", "Robert"]);
    assert_eq!(sandbox.column("stats --player ANN --level hunt", "attempts"), ["1"]);
    assert_eq!(sandbox.column("stats --since 2027-01-02", "player"), ["Robert"]);
    assert_eq!(sandbox.column("stats top --level campaign", "player"), ["ann"]);
    assert_eq!(sandbox.column("stats duels", "opponent"), ["computer (normal)"]);
    for empty in [
        "top --since 2027-01-02",
        "missed --player ann",
        "missed --level hunt",
        "missed --since 2027-01-06",
        "duels --level hunt",
    ] {
        assert!(sandbox.json(&format!("stats {empty}")).is_empty(), "{empty}");
    }
    sandbox.run("stats --player robret").exits(1).warns("did you mean `Robert`?");
    sandbox.run("stats top --level scrambel").exits(1).warns("did you mean `scramble`?");
}

#[test]
fn the_summary_fits_one_screen_for_one_player_or_many() {
    let sandbox = Sandbox::new();
    let fits = |out: String| {
        assert!(
            out.lines().count() <= 23 && out.lines().all(|row| row.chars().count() <= 80),
            "{out}"
        )
    };
    sandbox.win("--seed 1");
    sandbox.feed("play", "/done\n/done");
    fits(
        sandbox
            .run("stats")
            .says("2 games · 1 win · best score")
            .says("33% ███░░░░░░░")
            .says("Recent: █▁")
            .out,
    );
    for number in 0..12 {
        sandbox.feed(&format!("play --player {}{number}", "x".repeat(38)), "/done");
    }
    fits(sandbox.run("stats").says("Player ").says("\nann ").says("and 5 more").out);
}

#[test]
fn a_long_history_exports_whole_across_pages() {
    let sandbox = played();
    add_attempts(&sandbox, 2500, 0);
    let expected: Vec<String> = (100..=2600).rev().map(|score| score.to_string()).collect();
    assert_eq!(sandbox.column("stats history", "score"), expected);
    assert_eq!(
        sandbox.column("stats history --player ann --limit 1001", "score"),
        expected[..1001]
    );
}

#[test]
fn a_high_score_is_announced_only_when_it_is_beaten() {
    let sandbox = Sandbox::with_levels(MEAT);
    sandbox
        .feed("play", PASS)
        .says("New high score for this level!")
        .says("New high score for this campaign!");
    sandbox.feed("play", PASS).never_says("high score");
    sandbox
        .feed("play --player bob", "/hint\nteam mate\n/done")
        .says("New personal high score for this level!");
    sandbox.feed("play", "team mate tame").says("New high score for this level!");
    assert_eq!(sandbox.column("stats top --level anagram", "score"), ["150", "80"]);
}

#[test]
fn retuning_starts_a_new_table_and_reordering_or_commenting_does_not() {
    let sandbox = Sandbox::new();
    let tables_after = |levels: &str, seed: u32| {
        sandbox.write("levels.toml", levels);
        sandbox.win(&format!("--seed {seed}"));
        sandbox.json("stats top").len()
    };
    assert_eq!(tables_after("[[level]]\nkind = 'anagram'\n[[level]]\nkind = 'encoder'", 1), 3);
    assert_eq!(
        tables_after(
            "hints = 2 # same\n[[level]]\nkind = 'encoder'\nname = 'Code'\nmin_length = 3\n[[level]]\nkind = 'anagram'",
            2
        ),
        3
    );
    assert_eq!(
        tables_after("[[level]]\nkind = 'anagram'\n[[level]]\nkind = 'encoder'\ncount = 2", 3),
        5
    );
    assert_eq!(sandbox.column("stats top --level encoder", "score"), ["40", "100"]);
    sandbox
        .run("stats top")
        .says("Number code (count=2, need=2)\n")
        .says("Number code (earlier table)\n");
    assert_eq!(sandbox.column("stats --level encoder", "level_best"), ["40"]);
}

#[test]
fn a_table_follows_a_lists_words_and_not_its_name() {
    let sandbox = Sandbox::new();
    for (seed, (name, words, tables)) in
        [("a.txt", "cat\ndog", 1), ("b.txt", "DOG, cat", 1), ("a.txt", "cat\nhen", 2)]
            .into_iter()
            .enumerate()
    {
        sandbox.write(name, words);
        sandbox.win(&format!("encoder --words {name} --seed {seed}"));
        assert_eq!(sandbox.json("stats top").len(), tables);
    }
}

#[test]
fn replaying_a_seed_is_recorded_but_sets_no_high_score() {
    let sandbox = Sandbox::with_levels(MEAT);
    sandbox.feed("play --seed 1", PASS);
    sandbox
        .feed("play --seed 1", "team mate tame")
        .says("A replay sets no high score")
        .never_says("New high");
    // Taking the hints in one game and answering in another is a replay too.
    sandbox.feed("play --seed 2", "/hint\n/hint");
    sandbox.feed("play --seed 2", "team mate tame").never_says("New high");
    assert_eq!(sandbox.column("stats top", "score"), ["100", "100"]);
    assert_eq!(sandbox.column("stats history", "ranked"), ["false", "false", "true"]);
    sandbox.feed("play --seed 1 --player bob", "team mate tame").says("New high score");
}

#[test]
fn a_puzzle_met_before_sets_no_high_score_however_it_comes_back() {
    let sandbox = Sandbox::with_levels(MEAT);
    let replay = |args: &str| sandbox.feed(args, PASS).says("A replay sets no high score");
    sandbox.feed("play --seed 1", "/done\n/done");
    sandbox.write("levels.toml", format!("hints = 3\n{MEAT}"));
    replay("play --seed 1");
    sandbox.write("levels.toml", format!("seconds = 60\n{MEAT}"));
    sandbox.run("play --seed 3");
    replay("play --seed 3");
}

#[test]
fn a_duel_between_people_leaves_the_duel_high_score_in_place() {
    let sandbox = Sandbox::new();
    sandbox.win("duel --seed 5");
    sandbox.feed("duel --player ann --start soil --goal boil", "boil");
    assert_eq!(sandbox.column("stats --player ann", "level_best"), ["150"]);
    assert_eq!(sandbox.column("stats top", "current"), ["true"]);
}

#[test]
fn reports_use_the_names_that_the_game_shows_and_exports_use_ids() {
    let sandbox = Sandbox::with_levels(&format!("{MEAT}id = 'warm'\nname = 'Warm up'"));
    sandbox.feed("play", "team mate tame").exits(0);
    for view in ["", "top", "history", "history --level warm"] {
        sandbox.run(&format!("stats {view}")).says("Warm up").never_says("warm");
    }
    assert_eq!(sandbox.column("stats", "level"), ["warm"]);
    assert_eq!(sandbox.column("stats top --level CAMPAIGN", "level"), ["campaign"]);
}

#[test]
fn no_report_ignores_an_option() {
    let sandbox = played();
    sandbox.write("list.txt", "cat\ndog");
    for (command, option) in [
        ("stats", "--words list.txt"),
        ("stats top", "--words list.txt"),
        ("stats", "--seed 1"),
        ("stats", "--cue look"),
        ("stats history", "--levels classic"),
        ("stats duels", "--dictionary list.txt"),
        ("stats missed", "--column 2"),
        ("stats missed", "--class ann"),
        ("stats class --words list.txt", "--seed 1"),
        ("players", "--player ann"),
        ("import other.db", "--player ann"),
    ] {
        let flag = option.split(' ').next().unwrap();
        sandbox
            .run(&format!("{command} {option}"))
            .exits(2)
            .warns(&format!("has no use for {flag}"));
    }
}

#[test]
fn the_summary_has_stars_the_best_streak_and_a_calendar_of_dailies() {
    let mut sandbox = Sandbox::with_levels(MEAT);
    for (day, lines) in [
        ("2026-12-30", "team mate tame"),
        ("2026-12-31", PASS),
        ("2027-01-01", "/done\n/done"),
        ("2027-01-03", "team"),
        ("2027-01-04", "team mate tame"),
    ] {
        sandbox.set("WORDGAME_NOW", &format!("{day}T12:00:00Z"));
        sandbox.feed("play --daily --levels levels.toml", lines).exits(0);
    }
    sandbox.set("WORDGAME_NOW", "2027-01-05T12:00:00Z");
    sandbox.run("stats").says("8 stars · daily streak 1 · best streak 3").says(concat!(
        "Dailies  14 Dec          21 Dec          28 Dec          4 Jan\n",
        "         M T W T F S S   M T W T F S S   M T W T F S S   M T W T F S S\n",
        "Stars    · · · · · · ·   · · · · · · ·   · · 3 2 0 · …   3 ·\n",
    ));
    assert_eq!(sandbox.column("stats", "best_streak"), ["3"]);
}
