//! Finding, reading and checking `levels.toml`.

use crate::support::Sandbox;

#[test]
fn levels_are_played_as_the_file_orders_repeats_and_tunes_them() {
    let sandbox = Sandbox::with_levels(
        "attempts = 3\n[[level]]\nkind = 'ladder'\n\
         [[level]]\nkind = 'scramble'\ncount = 2\nname = 'Warm-up'\n\
         [[level]]\nkind = 'scramble'\nid = 'long'\nmin_length = 9\nattempts = 1",
    );
    (sandbox.win("--seed 1"))
        .says("levels: ./levels.toml")
        .says("Level 1 of 3: Word ladder\nattempt 1 of 3")
        .says("Level 2 of 3: Warm-up")
        .says("0 of 2")
        .says("Level 3 of 3: long\nhints 2");
    assert!(sandbox.solution("long --seed 1").split_whitespace().all(|word| word.len() == 9));
    sandbox.run("play hunt").says("Word hunt\nattempt 1 of 3");
}

#[test]
fn a_named_file_beats_the_local_one_which_beats_the_configured_one() {
    let sandbox = Sandbox::new();
    if cfg!(target_os = "linux") {
        sandbox.write(".config/wordgame/levels.toml", "[[level]]\nkind = 'hunt'");
        sandbox.run("play").says(".config/wordgame/levels.toml").says("1 of 1: Word hunt");
    }
    sandbox.write("levels.toml", "[[level]]\nkind = 'ladder'");
    sandbox.run("play").says("1 of 1: Word ladder");
    sandbox.write("class/mine.toml", "words = 'list.txt'\n[[level]]\nkind = 'scramble'");
    sandbox.write("class/list.txt", "quidditch");
    sandbox
        .feed("play --levels class/mine.toml", "quidditch")
        .says("class/mine.toml")
        .says("Congratulations");
}

#[test]
fn init_writes_the_default_campaign_and_never_over_a_file() {
    let sandbox = Sandbox::new();
    let built_in = sandbox.json("deal --seed 1");
    sandbox.run("levels init").exits(0);
    assert_eq!(sandbox.json("deal --seed 1"), built_in);
    sandbox.write("levels.toml", "mine");
    sandbox.run("levels init").exits(1).warns("already exists");
    assert_eq!(sandbox.bytes("levels.toml"), b"mine");
}

#[test]
fn the_settings_in_the_default_files_comments_are_the_defaults() {
    let is_setting = |line: &str| {
        line.split_once(" = ").is_some_and(|(key, _)| {
            !key.contains(' ') && !["seconds", "start", "goal"].contains(&key)
        })
    };
    let lines = include_str!("../../levels.toml").lines();
    let lines = lines.map(|line| {
        line.strip_prefix("# ")
            .filter(|line| is_setting(line) || *line == "[[level]]")
            .unwrap_or(line)
    });
    let listing =
        Sandbox::with_levels(&lines.collect::<Vec<_>>().join("\n")).run("levels").exits(0).out;
    assert_eq!(listing.matches("  defaults\n").count(), 7, "{listing}");
}

#[test]
fn every_mistake_is_reported_in_one_run_with_its_place_and_fix() {
    let sandbox = Sandbox::with_levels(
        "atempts = 3\nhints = \"2\"\n\n\
         [[level]]\nkind = \"anagarm\"\n\n\
         [[level]]\nkind = \"scramble\"\nneed = 7\ncount = 5\nmethd = \"pairs\"\nanswers = \"orignal\"\nseconds = 0\n\n\
         [[level]]\nkind = \"scramble\"\nmin_length = 30\n\n\
         [[level]]\nkind = \"hunt\"\nwords = \"medum\"\n\n\
         [[level]]\nkind = \"duel\"\nrules = \"free\"\n\n\
         [[level]]\nid = \"nameless\"\n",
    );
    let report = sandbox.run("levels check").exits(1).err;
    assert_eq!(sandbox.run("play").exits(1).never_says("Level 1").err, report);
    insta::assert_snapshot!("mistakes", report);
}

#[test]
fn files_that_are_not_quite_levels_files_are_told_what_to_write() {
    for (text, advice) in [
        ("", "has no levels"),
        ("level = []", "has no levels"),
        ("[[levels]]\nkind = 'hunt'", "did you mean `[[level]]`?"),
        ("[level]\nkind = 'hunt'", "double brackets"),
        ("[[level]]\nkind = hunt", "levels.toml:2:8"),
        ("[[level]]\nkind = “hunt”", "straight quotation marks"),
        ("words = \"C:\\Users\\list.txt\"", "forward slashes"),
        ("[[level]]\nkind = 'hunt'\nkind = 'duel'", "put a line [[level]] between them"),
        ("[[level]]\nkind = 'hunt'\nneed = -1", "from 1 to 80, not -1"),
        ("[[level]]\nkind = 'hunt'\nneed = 99999999999999999999999", "out of range"),
        ("[[level]]\nkind = 'hunt'\nid = 'campaign'", "kept for the game's own scores"),
        ("[[level]]\nkind = 'hunt'\nname = \"\\u001b[2J\"", "printable characters"),
        (
            "[[level]]\nkind = 'ladder'\nmin_par = 5\nmax_par = 4",
            "`min_par` (5) is above `max_par` (4)",
        ),
        ("[[level]]\nkind = 'duel'\nstart = 'envy'", "no route"),
        ("[[level]]\nkind = 'anagram'\nmin_length = 30", "no word fits"),
        ("[[level]]\nkind = 'friendly-duel'", "unknown kind"),
        ("on_fail = 'go on'\n[[level]]\nkind = 'hunt'", "`stop` or `continue`"),
        ("words = \"lists\\term1.txt\"\n[[level]]\nkind = 'hunt'", "backslash"),
        (&"[[level]]\nkind = 'hunt'\n".repeat(1001), "the limit is 1,000"),
        (&"#".repeat((1 << 20) + 1), "limit of 1 MiB"),
    ] {
        Sandbox::with_levels(text)
            .run("play")
            .exits(1)
            .warns(advice)
            .warns("levels.toml")
            .never_says("\x1b");
    }
}

#[test]
fn a_file_saved_on_windows_plays_the_same() {
    let text = "words = ['café', 'friend']\n[[level]]\nkind = 'scramble'\n";
    let sandbox = Sandbox::with_levels(text);
    let clean = sandbox.json("deal --seed 1");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in
        [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        sandbox.write("levels.toml", bytes);
        assert_eq!(sandbox.json("deal --seed 1"), clean);
    }
}

#[test]
fn the_check_counts_puzzles_and_says_which_words_fit_and_why_not() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "meat\nteam\nbecause\naaa");
    (sandbox.run("levels check standard --words list.txt").exits(0))
        .says("anagram: playable, 1 puzzle\n  fits: meat, team\n  not: aaa, because (fewer than two everyday anagrams)")
        .says("not: aaa (unusable, as no scramble hides it)")
        .says("6 levels ready to play.");
}

#[test]
fn the_check_fails_a_level_that_its_very_own_list_cannot_feed() {
    let sandbox = Sandbox::with_levels(
        "[[level]]\nkind = 'anagram'\nwords = ['friend']\n[[level]]\nkind = 'monty-hall'",
    );
    sandbox.run("levels check").exits(1).says("anagram: left out");
    sandbox.run("play").exits(0).says("Level anagram is left out").says("1 of 1: Monty Hall");
}

#[test]
fn a_game_that_goes_on_after_a_failure_is_won_only_if_every_level_is() {
    let ladder = |id: &str| {
        format!("[[level]]\nkind = 'ladder'\nid = '{id}'\nstart = 'wall'\ngoal = 'bail'\n")
    };
    let levels = format!(
        "attempts = 1\non_fail = 'continue'\n{}{}on_fail = 'stop'\n{}",
        ladder("a"),
        ladder("b"),
        ladder("c")
    );
    let sandbox = Sandbox::with_levels(&levels);
    let won = "ball\nbail\n";
    sandbox
        .feed("play", format!("/done\n{won}{won}"))
        .says("2 of 3 levels passed")
        .never_says("You won");
    sandbox.feed("play", format!("{won}/done\n")).says("not reached").never_says("Level 3");
    sandbox.feed("play", won.repeat(3)).says("You won the game!\n3 of 3 levels passed");
    sandbox.run("stats").says("3 games · 1 win");
}

#[test]
fn a_mistake_in_the_levels_holds_up_neither_a_duel_nor_practice() {
    let sandbox = Sandbox::new();
    sandbox.feed("play scramble", "/done");
    sandbox.write("levels.toml", "[[level]]\nkind = 'anagarm'");
    sandbox.run("duel --vs easy").exits(0).says("Your move");
    sandbox.run("play --missed").exits(0).says("Practice");
    sandbox.run("play").exits(1).warns("did you mean `anagram`?");
}

#[test]
fn a_sheet_or_column_is_set_beside_its_list_and_a_flag_overrides_it() {
    let sandbox = Sandbox::with_levels(
        "words = 'weeks.csv'\ncolumn = 'Week 2'\n[[level]]\nkind = 'spell'\n\
         [[level]]\nkind = 'spell'\nid = 'first'\ncolumn = 1",
    );
    sandbox.write("weeks.csv", "Week 1,Week 2\nbadge,race\n");
    assert_eq!(sandbox.column("deal", "answers"), [r#"["race"]"#, r#"["badge"]"#]);
    assert_eq!(sandbox.column("deal spell --column 1", "answers"), [r#"["badge"]"#]);
}

#[test]
fn every_built_in_game_passes_the_check() {
    for name in ["standard", "classic", "spelling", "children", "sprint", "expert"] {
        Sandbox::new().run(&format!("levels check {name}")).exits(0).never_says("warning");
    }
}
