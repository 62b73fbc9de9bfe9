//! Player names, and `wordgame players`.

use crate::support::{Sandbox, finish};

fn class(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_levels("[[level]]\nkind = 'anagram'\nwords = ['meat']");
    for name in names {
        sandbox.feed(&format!("play --player {name}"), "=team zzz\nteam mate").exits(0);
    }
    sandbox
}

#[test]
fn names_stay_text_and_differ_by_more_than_case() {
    let sandbox =
        class(&["=1+1", "Zoë", "O'Brien", "ann", "Ann", "ZOE\u{308}", "山田", "x';DROP--"]);
    assert_eq!(
        sandbox.column("stats", "player"),
        ["=1+1", "ann", "O'Brien", "x';DROP--", "Zoë", "山田"]
    );
    sandbox.run("stats top --format csv").says("\n'=1+1,anagram,").says("\nO'Brien,anagram,");
    sandbox.run("stats history --format csv").says(",'=team zzz\n");
    let table = sandbox.run("players").out;
    assert!(
        table
            .lines()
            .skip(1)
            .all(|row| console::measure_text_width(row) == "x';DROP--  2027-01-02".len()),
        "{table}"
    );
}

#[test]
fn a_name_that_is_empty_too_long_or_not_text_is_refused() {
    let sandbox = Sandbox::new();
    for (name, cause) in [(" ", "empty"), (&"a".repeat(41), "at most 40"), ("a\x1b[2J", "control")]
    {
        let mut command = sandbox.command("play --player");
        command.arg(name);
        finish(command, b"").exits(2).warns(cause).never_says("\x1b");
    }
}

#[test]
fn renaming_keeps_everything_and_merging_asks_first() {
    let sandbox = class(&["ann", "anne", "bob"]);
    sandbox.feed("play --player anne", "/done\n/hint");
    sandbox.run("players rename bob Bob").exits(0);
    sandbox
        .feed("players rename anne ann", "no")
        .exits(1)
        .says("Merge")
        .warns("nothing was changed");
    sandbox.feed("players rename anne ann", "yes").exits(0).says("Merged anne into ann");
    assert_eq!(sandbox.column("stats", "player"), ["ann", "Bob"]);
    assert_eq!(sandbox.column("stats", "attempts"), ["5", "2"]);
    assert_eq!(sandbox.column("stats missed --player ann", "times"), ["3"; 3]);
    sandbox.run("play --resume --player ann").says("attempt 2 of 2 · hints 1");
    sandbox.run("players rename nan x").exits(1).warns("did you mean `ann`?");
}

#[test]
fn deleting_asks_first_and_leaves_opponents_their_results() {
    let sandbox = class(&["ann", "bob"]);
    sandbox.feed("duel --player ann --rival bob --start soil --goal boil", "boil");
    sandbox.feed("play --player bob", "/hint");
    sandbox.run("players delete bob").exits(1).warns("--yes");
    sandbox.run("players delete bob --yes").exits(0).says("Deleted bob");
    assert_eq!(sandbox.column("stats history", "player"), ["ann"; 3]);
    assert_eq!(sandbox.column("stats duels", "wins"), ["1"]);
    let left: i64 = sandbox
        .db()
        .query_row(
            "SELECT (SELECT count(*) FROM saves) + (SELECT count(*) FROM moves)",
            [],
            |row| row.get(0),
        )
        .unwrap();
    assert_eq!(left, 0);
}
