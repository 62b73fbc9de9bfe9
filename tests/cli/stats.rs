//! Statistics, high scores and practice.

use crate::support::Sandbox;

const MEAT: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat']\n";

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
    sandbox.run("play --db deep/er/mine.db").exits(0);
    sandbox.run("play --db :memory:").exits(0);
    assert!(
        sandbox.path("deep/er/mine.db").exists()
            && sandbox.path(":memory:").exists()
            && !sandbox.path("scores.db").exists()
    );
    sandbox.set("WORDGAME_DB", "");
    sandbox.run("play").exits(0);
    assert!(!cfg!(target_os = "linux") || sandbox.path(".local/share/wordgame/scores.db").exists());
}

#[test]
fn the_history_holds_what_happened_newest_first() {
    let mut sandbox = Sandbox::with_levels(MEAT);
    sandbox.set("TZ", "CST6");
    sandbox.set("WORDGAME_NOW", "2027-01-02T03:04:05Z");
    sandbox.feed("play --seed 9", "team\n/hint\nteam mate");
    let mut rows = sandbox.json("stats history");
    assert!(rows[0].as_object_mut().unwrap().remove("seconds").unwrap().is_f64());
    let expected = serde_json::json!({
        "player": "ann", "level": "anagram", "attempt": 2, "outcome": "passed", "score": 40, "at": "2027-01-01T21:04:05-06:00",
        "hints": 1, "ranked": true, "seed": 9, "puzzle": "Letters: meat", "typed": "/hint\nteam mate",
    });
    assert_eq!((&rows[0], &rows[1]["outcome"]), (&expected, &"failed".into()));
    sandbox.run("stats history").says("2027-01-01 21:04  ann  anagram #2  passed, 40 points\n  puzzle: Letters: meat\n  typed:  /hint / team mate\n");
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
    let sandbox = Sandbox::with_levels(MEAT);
    sandbox.feed("play", "team mate");
    let copy = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
        INSERT INTO attempts (game_id, player_id, variant_id, number, passed, score, ranked, hints, millis, at, puzzle, typed)
        SELECT game_id, player_id, variant_id, 1, 1, 100 + i, 1, 0, 0, at + i / 1500, '', '' FROM n, attempts";
    sandbox.db().execute(copy, []).unwrap();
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
        .feed("play", "team mate")
        .says("New high score for this level!")
        .says("New high score for this campaign!");
    sandbox.feed("play", "team mate").never_says("high score");
    sandbox
        .feed("play --player bob", "/hint\nteam mate")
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
    sandbox.run("stats top").says("encoder (count=2, need=2)\n").says("encoder (earlier table)\n");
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
    sandbox.feed("play --seed 1", "team mate");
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
fn practice_deals_missed_words_with_their_clues_until_they_are_right() {
    let sandbox = Sandbox::new();
    sandbox.run("play --missed").exits(0).says("no missed words");
    sandbox.write("list.csv", "quidditch,a game\nfriend,a pal\naaa,a battery");
    sandbox.feed("play encoder --words list.csv", "/done\n/done");
    sandbox.run("stats missed").says("ann (3 words to learn)\n  aaa ×2, friend ×2, quidditch ×2\n");
    std::fs::remove_file(sandbox.path("list.csv")).unwrap();

    sandbox.feed("play --missed", "friend").says("a game").says("2 words left to practise");
    assert_eq!(sandbox.column("stats missed", "word"), ["quidditch", "aaa"]);
    sandbox
        .feed("play --resume", "quidditch\naaa")
        .exits(0)
        .says("no missed words left")
        .never_says("high score");
    assert!(sandbox.json("stats missed").is_empty() && sandbox.json("stats top").is_empty());
    assert_eq!(sandbox.column("stats --level practice", "games"), ["1"]);
}

#[test]
fn a_puzzle_met_before_sets_no_high_score_however_it_comes_back() {
    let sandbox = Sandbox::with_levels(MEAT);
    let replay = |args: &str| sandbox.feed(args, "team mate").says("A replay sets no high score");
    sandbox.feed("play --seed 1", "/done\n/done");
    sandbox.write("levels.toml", format!("hints = 3\n{MEAT}"));
    replay("play --seed 1");
    sandbox.feed("play --seed 2", "/hint");
    sandbox.write("levels.toml", format!("hints = 3\n{MEAT}[[level]]\nkind = 'hunt'"));
    replay("play --resume").says("have changed");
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
fn practice_does_not_depend_on_the_levels_in_the_file() {
    let sandbox = Sandbox::with_levels(
        "words = ['zork', 'zorb', 'horse']\n[[level]]\nkind = 'scramble'\n[[level]]\nkind = 'ladder'\nstart = 'zork'\ngoal = 'zorb'",
    );
    sandbox.feed("play", "zork zorb");
    sandbox.feed("play --missed", "horse").exits(0).says("no missed words left");
}

#[test]
fn another_word_for_a_scramble_scores_but_leaves_the_missed_word_to_learn() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "quiet");
    sandbox
        .feed("play scramble --words list.txt", "/done\nquite")
        .says("Congratulations")
        .says("Scrambled from: quiet");
    assert_eq!(sandbox.column("stats missed", "times"), ["1"]);
    sandbox.feed("play --missed", "quite\nquiet").says("1 word left").says("no missed words left");
}
