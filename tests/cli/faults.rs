//! Crowds, crashes and bad score files: no result is lost in silence.

use std::fs;
use std::time::Duration;

use crate::support::{Sandbox, finish};

pub const MEAT: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat']\n";
/// What passes that level, with 100 points.
pub const PASS: &str = "team mate\n/done\n";
/// A file that the release of format 1 made.
pub const FORMAT_1: &[u8] = include_bytes!("../fixtures/scores-v1.db");

pub fn assert_sound(sandbox: &Sandbox) {
    let db = sandbox.db();
    assert_eq!(
        db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
    assert!(!db.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
}

/// Checks that a game plays on without saving, names `cause`, and leaves the file as it was.
pub fn assert_refused(sandbox: &Sandbox, cause: &str) {
    let before = sandbox.bytes("scores.db");
    sandbox
        .feed("play", PASS)
        .exits(1)
        .says("Congratulations")
        .says("not saved yet")
        .warns("scores.db")
        .warns(cause);
    assert!(sandbox.bytes("scores.db") == before, "the file was altered");
}

/// A sandbox in which ann has won one game.
pub fn played() -> Sandbox {
    let sandbox = Sandbox::with_levels(MEAT);
    sandbox.feed("play", PASS).exits(0);
    sandbox
}

pub fn make_read_only(sandbox: &Sandbox, name: &str) {
    let mut permissions = fs::metadata(sandbox.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path(name), permissions).unwrap();
}

/// The names in the sandbox that start with `start`, in order.
pub fn files(sandbox: &Sandbox, start: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path("")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name.starts_with(start)).collect();
    names.sort();
    names
}

/// Adds `count` attempts like the first, each of `bytes` more, with scores from 101 up.
pub fn add_attempts(sandbox: &Sandbox, count: u32, bytes: u32) {
    const COPY: &str = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
        INSERT INTO attempts
            (game_id, player_id, variant_id, number, passed, score, ranked, hints, millis, at, puzzle, typed)
        SELECT game_id, player_id, variant_id, 1, 1, 100 + i, 1, 0, 0, at + i / 1500,
            hex(zeroblob(?2 / 2)), '' FROM n, attempts WHERE id = 1";
    sandbox.db().execute(COPY, [count, bytes]).unwrap();
}

#[test]
fn sixteen_games_at_once_on_a_new_file_record_every_attempt() {
    let sandbox = Sandbox::new();
    let solution = sandbox.solution("--seed 1");
    std::thread::scope(|scope| {
        for number in 0..16 {
            let (sandbox, solution) = (&sandbox, &solution);
            scope.spawn(move || {
                sandbox.feed(&format!("play --seed 1 --player p{}", number / 2), solution).exits(0)
            });
        }
    });
    assert_eq!(sandbox.json("stats history").len(), 16 * 6);
    assert_sound(&sandbox);
}

#[test]
fn a_kill_at_any_moment_loses_no_announced_result() {
    let sandbox = Sandbox::new();
    let solution = sandbox.solution("--seed 1");
    for step in 0..40 {
        let player = format!("p{step}");
        let mut child =
            sandbox.command(&format!("play --seed 1 --player {player}")).spawn().unwrap();
        std::io::Write::write_all(child.stdin.as_mut().unwrap(), solution.as_bytes()).unwrap();
        std::thread::sleep(Duration::from_micros(step * 1100));
        child.kill().unwrap();
        let announced = String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout)
            .matches("Congratulations")
            .count();
        let recorded = sandbox
            .column("stats history", "player")
            .iter()
            .filter(|name| **name == player)
            .count();
        assert!(
            (announced..=announced + 1).contains(&recorded),
            "{announced} announced, {recorded} recorded"
        );
    }
    assert_sound(&sandbox);
}

#[test]
fn a_foreign_or_newer_file_is_left_alone() {
    let foreign = Sandbox::with_levels(MEAT);
    foreign.db().execute_batch("CREATE TABLE recipes (name)").unwrap();
    let newer = played();
    newer.db().execute_batch("PRAGMA user_version = 99").unwrap();
    for (sandbox, cause) in [(foreign, "another program's database"), (newer, "newer version")] {
        assert_refused(&sandbox, cause);
        sandbox.run("stats").exits(1).warns(cause);
    }
}

#[test]
fn a_read_only_file_is_left_alone_but_still_shows_its_stats() {
    let sandbox = played();
    make_read_only(&sandbox, "scores.db");
    assert_refused(&sandbox, "read-only");
    sandbox.run("players delete ann --yes").exits(1).warns("read-only");
    sandbox.run("stats").exits(0).says("1 game").warns("Some results are still waiting");
}

#[test]
fn a_path_that_cannot_hold_scores_is_reported() {
    let sandbox = Sandbox::with_levels(MEAT);
    for path in [".", "levels.toml/scores.db"] {
        sandbox
            .feed(&format!("play --db {path}"), PASS)
            .exits(1)
            .says("Congratulations")
            .warns("not saved in full");
    }
}

#[test]
fn a_disk_that_will_take_no_more_is_reported() {
    if cfg!(unix) {
        let sandbox = played();
        let mut command = sandbox.other("/bin/sh");
        command.args(["-c", "ulimit -f 1 && exec \"$0\" play"]).arg(&sandbox.program);
        finish(command, PASS.as_bytes())
            .exits(1)
            .says("Congratulations")
            .warns("not saved in full");
        assert_eq!(sandbox.json("stats history").len(), 1);
        assert_sound(&sandbox);
    }
}

#[test]
fn an_export_that_nobody_reads_holds_up_no_game() {
    let sandbox = played();
    add_attempts(&sandbox, 4000, 0);
    let mut export = sandbox.command("stats history --format json").spawn().unwrap();
    std::io::Read::read_exact(export.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    sandbox.feed("play", PASS).exits(0);
    assert!(export.wait_with_output().unwrap().status.success());
}
