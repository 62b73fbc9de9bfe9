//! Player names, and `wordgame players`.

use crate::faults::{FORMAT_1, PASS, files};
use crate::support::{Sandbox, finish};

fn class(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_levels("[[level]]\nkind = 'anagram'\nwords = ['meat']");
    for name in names {
        sandbox.feed(&format!("play --player {name}"), "/done\nteam mate\n/done").exits(0);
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
    for (name, cause) in [
        (" ", "empty"),
        ("\u{200b}\u{200d}", "empty"),
        (&"a".repeat(41), "at most 40"),
        ("a\x1b[2J", "control"),
    ] {
        let mut command = sandbox.command("play --player");
        command.arg(name);
        finish(command, b"").exits(2).warns(cause).never_says("\x1b");
    }
}

#[test]
fn renaming_keeps_everything_and_merging_asks_first() {
    let sandbox = class(&["ann", "anne", "bob"]);
    sandbox.write("list.txt", "island");
    for name in ["ann", "anne"] {
        sandbox.feed(&format!("play spell --words list.txt --player {name}"), "\niland");
    }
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
    assert_eq!(sandbox.column("stats missed --player ann", "times"), ["2"]);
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

#[test]
fn invisible_characters_make_no_second_player() {
    let sandbox = class(&["ann\u{200b}", "ann", "\u{feff}a\u{ad}nn", "an\u{200d}n\u{fe0f}"]);
    assert_eq!(sandbox.column("stats", "player"), ["ann"]);
    assert_eq!(sandbox.column("stats", "games"), ["4"]);
}

#[test]
fn a_late_yes_never_hits_another_player() {
    for (question, successor) in [
        ("delete tmp", "bob"),
        ("delete tmp", "tmp"),
        ("rename tmp ann", "bob"),
        ("rename ann tmp", "bob"),
    ] {
        let sandbox = class(&["ann", "tmp"]);
        let mut asking = sandbox.start(&format!("players {question}"));
        sandbox.run("players delete tmp --yes").exits(0);
        sandbox.feed(&format!("play --player {successor}"), PASS).exits(0);
        asking.send("yes");
        asking.close().exits(1).warns("deleted or renamed meanwhile");
        assert_eq!(sandbox.column("stats", "player"), ["ann", successor]);
    }
}

/// Checks that neither the score file nor anything beside it holds any of `traces`.
fn assert_no_trace(sandbox: &Sandbox, traces: &[&str]) {
    for name in files(sandbox, "scores.db") {
        let text = String::from_utf8_lossy(&sandbox.bytes(&name)).to_lowercase();
        for trace in traces {
            assert!(!text.contains(trace), "{trace} is in {name}");
        }
    }
}

#[test]
fn a_deleted_player_leaves_no_trace_in_the_file_or_beside_it() {
    let sandbox = class(&["ann"]);
    sandbox.write("zebedees.txt", "quokka\nwombat");
    sandbox
        .feed("play spell --words zebedees.txt --player Zebedee", "\nxyzzy\n/done\n\nplugh")
        .exits(0);
    sandbox.feed("duel --rival Zebedee --start soil --goal ball", "sail\nbail\nball").exits(0);
    sandbox.feed("duel --rival Zebedee --start soil --goal ball", "sail\nnail").exits(0);
    // This game's records are left waiting beside the file.
    let reader = crate::locks::read_lock(&sandbox);
    let mut game = sandbox.start("play --player Zebedee");
    game.say("meta");
    game.child.kill().unwrap();
    game.close();
    drop(reader);

    assert!(String::from_utf8_lossy(&sandbox.bytes("scores.db")).contains("xyzzy"));
    sandbox.run("players delete zebedee --yes").exits(0);
    assert_eq!(
        files(&sandbox, "scores.db"),
        ["scores.db", "scores.db.backup", "scores.db.checked"]
    );
    assert_no_trace(&sandbox, &["zebedee", "xyzzy", "plugh", "quokka", "bail", "nail"]);
    assert_eq!(sandbox.column("stats duels", "wins"), ["1"]);
}

#[test]
fn a_deleted_player_leaves_older_copies_too_under_any_name_that_they_had() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.db", FORMAT_1);
    sandbox.write("scores.db.backup-earlier", "O'Brien was in a file that is beyond repair");
    sandbox.run("players rename O'Brien Pat").exits(0);
    sandbox.run("players delete Pat --yes").exits(0);
    sandbox.run("players delete Zoë --yes").exits(0);
    assert_no_trace(&sandbox, &["o'brien", "zoë", "borrow books", "spellings.csv"]);
    assert_eq!(
        sandbox.column("stats duels --db scores.db.backup-format1", "player"),
        ["ann", "ann", "bob"]
    );
}

#[test]
fn exports_stay_text_whatever_a_spreadsheet_splits_them_at() {
    let sandbox = class(&["Zoë;=1+2", "＝1+2", "a;\"@b", "Anne-Marie"]);
    let csv = sandbox.run("stats --format csv").exits(0).out;
    for guarded in ["\nZoë;'=1+2,", "\n'＝1+2,", "\n\"a;'\"\"@b\",", "\nAnne-Marie,"] {
        assert!(csv.contains(guarded), "{guarded} is not in {csv}");
    }
    let excel = sandbox.run("stats --format excel").exits(0).out;
    assert_eq!(excel, format!("\u{feff}{}", csv.replace('\n', "\r\n")));
    assert!(sandbox.column("stats", "player").contains(&"Zoë;=1+2".into()));

    sandbox.db().execute("UPDATE attempts SET typed = ' +a' || char(10) || '-b'", []).unwrap();
    sandbox.run("stats history --format csv").says(",\"' +a\n'-b\",");
}
