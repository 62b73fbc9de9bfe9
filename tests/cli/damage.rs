//! Damage is noticed before any write or report, and can be undone.

use std::fs;

use crate::faults::{FORMAT_1, PASS, add_attempts, assert_refused, assert_sound, files, played};
use crate::support::{Sandbox, finish};

pub const PAGE: usize = 4096;

/// Where the last leaf page of a table or an index starts in the score file.
pub fn last_leaf(sandbox: &Sandbox, name: &str) -> usize {
    const LEAF: &str = "SELECT max(pageno) FROM dbstat WHERE name = ? AND pagetype = 'leaf'";
    let number: u32 = sandbox.db().query_row(LEAF, [name], |row| row.get(0)).unwrap();
    (number as usize - 1) * PAGE
}

/// Zeroes the page of the score file that starts at `start`.
pub fn zero_page(sandbox: &Sandbox, start: usize) {
    let mut bytes = sandbox.bytes("scores.db");
    bytes[start..][..PAGE].fill(0);
    sandbox.write("scores.db", bytes);
}

/// Checks that no command reports from the file or alters it.
fn assert_noticed(sandbox: &Sandbox) {
    let before = sandbox.bytes("scores.db");
    sandbox.write("other.db", FORMAT_1);
    for command in [
        "stats",
        "stats top --format json",
        "players",
        "players rename ann bob",
        "players delete ann --yes",
        "import other.db",
    ] {
        assert_eq!(sandbox.run(command).exits(1).warns("damaged").out, "");
    }
    assert!(sandbox.bytes("scores.db") == before, "the file was altered");
    assert_refused(sandbox, "damaged");
}

#[test]
fn one_flipped_bit_in_an_index_is_noticed() {
    let sandbox = played();
    let page = last_leaf(&sandbox, "attempts_totals");
    let mut bytes = sandbox.bytes("scores.db");
    // The page's one entry has a header of 10 bytes, then its variant's id, and then its score.
    let entry = page + usize::from(u16::from_be_bytes([bytes[page + 8], bytes[page + 9]]));
    let score = entry + bytes[entry..].iter().position(|byte| *byte == 100).unwrap();
    bytes[score] ^= 0x10;
    sandbox.write("scores.db", bytes);
    let quick = sandbox.db().query_row("PRAGMA quick_check", [], |row| row.get::<_, String>(0));
    assert_eq!(quick.unwrap(), "ok", "only a whole check should see this");
    assert_noticed(&sandbox);
}

#[test]
fn one_zeroed_page_in_a_megabyte_is_noticed() {
    let sandbox = played();
    add_attempts(&sandbox, 1000, 900);
    let size = sandbox.bytes("scores.db").len();
    assert!(size > 1_000_000);
    zero_page(&sandbox, size / 2 / PAGE * PAGE);
    assert_noticed(&sandbox);
}

#[test]
fn a_file_that_is_cut_short_or_overwritten_is_noticed() {
    let sandbox = played();
    let good = sandbox.bytes("scores.db");
    for damaged in [&b""[..], b"x", b"not a database at all", &good[..good.len() / 2]] {
        sandbox.write("scores.db", damaged);
        assert_refused(&sandbox, "damaged");
        sandbox.run("stats history").exits(1).warns("damaged");
    }
}

#[cfg(unix)]
#[test]
fn the_steps_in_the_error_bring_back_every_result() {
    let mut sandbox = played();
    // Ann's game is only in the copy, bob's only in the damaged file, and cy's only beside it.
    let copy = sandbox.bytes("scores.db.backup");
    sandbox.feed("play --player bob", PASS).exits(0);
    sandbox.write("scores.db.backup", copy);
    zero_page(&sandbox, last_leaf(&sandbox, "attempts_by_time"));
    let error = sandbox.feed("play --player cy", PASS).exits(1).err;

    let steps: Vec<&str> = error.lines().filter(|line| line.starts_with("  ")).collect();
    sandbox.set("PATH", &format!("{}:/usr/bin:/bin", sandbox.program.parent().unwrap().display()));
    let mut shell = sandbox.other("/bin/sh");
    shell.args(["-ec", &steps.join("\n")]);
    finish(shell, b"").exits(0).says("only what could still be read");
    assert_eq!(sandbox.column("stats", "player"), ["ann", "bob", "cy"]);
    assert_eq!(sandbox.column("stats", "attempts"), ["1"; 3]);
    assert_sound(&sandbox);
}

#[test]
fn the_copy_has_the_last_sitting_and_outlives_a_new_file() {
    let sandbox = played();
    sandbox.feed("play --player bob", PASS).exits(0);
    fs::remove_file(sandbox.path("scores.db")).unwrap();
    sandbox.feed("play --player cy", PASS).exits(0);
    sandbox.run("import scores.db.backup-earlier").exits(0);
    assert_eq!(sandbox.column("stats", "player"), ["ann", "bob", "cy"]);
}

#[test]
fn a_damaged_file_of_format_1_is_neither_migrated_nor_copied() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.db", FORMAT_1);
    zero_page(&sandbox, last_leaf(&sandbox, "games_by_seed"));
    let before = sandbox.bytes("scores.db");
    sandbox.run("stats").exits(1).warns("damaged").warns("To start a new file");
    assert!(sandbox.bytes("scores.db") == before);
    assert_eq!(files(&sandbox, "scores.db"), ["scores.db"]);
}

#[test]
fn a_file_over_16_mb_is_checked_once_a_day() {
    for (megabytes, status_same_day) in [(15, 1), (17, 0)] {
        let mut sandbox = played();
        add_attempts(&sandbox, megabytes, 1_000_000);
        sandbox.set("WORDGAME_NOW", "2030-01-01T09:00:00Z");
        sandbox.run("players").exits(0);
        zero_page(&sandbox, last_leaf(&sandbox, "games_by_seed"));
        sandbox.set("WORDGAME_NOW", "2030-01-02T08:59:00Z");
        sandbox.run("players").exits(status_same_day);
        sandbox.set("WORDGAME_NOW", "2030-01-02T09:00:00Z");
        sandbox.run("players").exits(1).warns("damaged");
    }
}
