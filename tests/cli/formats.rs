//! A score file of each format opens whole. Every later version must pass these on the same files.

use crate::faults::{FORMAT_1, assert_sound, files, make_read_only};
use crate::support::Sandbox;

const FORMAT_2: &[u8] = include_bytes!("../fixtures/scores-v2.db");

/// A sandbox whose score file is `fixture`, on the day after its first daily.
pub fn with_file(fixture: &[u8]) -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.set("WORDGAME_NOW", "2027-01-02T18:00:00Z");
    sandbox.write("scores.db", fixture);
    sandbox
}

/// Every report, as CSV.
pub fn reports(sandbox: &Sandbox) -> String {
    let report = |view| sandbox.run(&format!("stats {view} --format csv")).exits(0).out;
    ["", "top", "history", "missed", "duels"].map(report).join("\n")
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let sandbox = with_file(FORMAT_1);
    insta::assert_snapshot!("scores-v1", reports(&sandbox));
    sandbox.run("play --resume --player Zoë").exits(0).says("attempt 2 of 2");
    sandbox.run("play --resume --player bob").exits(0).says("Change One Letter");

    let old_tables = sandbox.column("stats top", "table");
    sandbox.win("anagram --seed 99 --player ann");
    let tables = sandbox.column("stats top", "table");
    assert_eq!(tables.len(), old_tables.len() + 1, "changed rules start a new table");
    assert!(old_tables.iter().all(|table| tables.contains(table)));
    sandbox.run("stats top").says("Anagram (earlier table)");
    assert_sound(&sandbox);
}

#[test]
fn a_file_of_format_2_opens_whole() {
    let sandbox = with_file(FORMAT_2);
    sandbox.write("week.txt", "believe\nFebruary\nisland\ndon't\nweird");
    let class = sandbox.run("stats class --words week.txt --format csv").exits(0).out;
    insta::assert_snapshot!("scores-v2", format!("{}\n{class}", reports(&sandbox)));
    sandbox.run("play --resume --player bob").exits(0).says("Level 2 of 6").says("attempt 2 of 2");
    sandbox
        .feed("play --resume --player Zoë", "\nbelieve\n\ndon't")
        .exits(0)
        .says("think it is true")
        .says("4 of 5 right");
    assert_sound(&sandbox);

    let elsewhere = with_file(b"");
    elsewhere.write("other.db", FORMAT_2);
    elsewhere.run("import other.db").exits(0);
    assert_eq!(reports(&elsewhere), reports(&with_file(FORMAT_2)));
}

#[test]
fn the_classic_game_keeps_its_tables_from_format_1() {
    let sandbox = with_file(FORMAT_1);
    let variants =
        || sandbox.db().query_row("SELECT count(*) FROM variants", [], |row| row.get::<_, i64>(0));
    let before = variants().unwrap();
    sandbox.win("--levels classic --seed 99");
    assert_eq!(variants(), Ok(before));
}

#[test]
fn the_file_from_before_the_migration_is_kept() {
    let sandbox = with_file(FORMAT_1);
    let migrated = reports(&sandbox);
    let copy = with_file(&sandbox.bytes("scores.db.backup-format1"));
    assert_eq!(copy.db().query_row("PRAGMA user_version", [], |row| row.get(0)), Ok(1));
    assert_eq!(reports(&copy), migrated);
}

#[test]
fn a_read_only_file_of_format_1_gives_its_reports_and_stays_as_it_is() {
    let sandbox = with_file(FORMAT_1);
    make_read_only(&sandbox, "scores.db");
    assert_eq!(reports(&sandbox), reports(&with_file(FORMAT_1)));
    assert!(sandbox.bytes("scores.db") == FORMAT_1);
    assert_eq!(files(&sandbox, "scores.db"), ["scores.db"]);
}

#[test]
fn names_and_words_that_were_only_lower_cased_still_match() {
    let sandbox = with_file(FORMAT_1);
    let old_keys = "UPDATE players SET name = 'Νίκος', key = 'νίκος' WHERE key = 'bob';
        UPDATE players SET name = 'Ann' || char(8203), key = 'ann' || char(8203) WHERE key = 'zoë';
        UPDATE missed SET word = 'δρόμος' WHERE word = 'library'";
    sandbox.db().execute_batch(old_keys).unwrap();
    assert_eq!(sandbox.column("stats duels --player ΝΊΚΟΣ", "player"), ["Νίκος"]);
    sandbox.run("play --resume --player νίκος").exits(0).says("Change One Letter");
    sandbox.write("list.txt", "Δρόμος");
    assert_eq!(sandbox.column("stats missed --words list.txt", "player"), ["ann"]);
    assert_eq!(sandbox.json("stats history --player ann").len(), 13);
    assert_sound(&sandbox);
}
