//! Crowds, crashes and bad score files: no result is lost in silence.

use std::fs;
use std::time::Duration;

use crate::support::{Sandbox, finish};

const MEAT: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat']\n";

fn assert_sound(sandbox: &Sandbox) {
    let db = sandbox.db();
    assert_eq!(
        db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
    assert!(!db.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
}

/// Checks that a game plays on without saving, names `cause`, and leaves the file as it was.
fn assert_refused(sandbox: &Sandbox, cause: &str) {
    let before = sandbox.bytes("scores.db");
    sandbox
        .feed("play", "team mate")
        .exits(1)
        .says("Congratulations")
        .warns("scores.db")
        .warns(cause)
        .warns("Playing on without saving");
    assert!(sandbox.bytes("scores.db") == before, "the file was altered");
}

fn played() -> Sandbox {
    let sandbox = Sandbox::with_levels(MEAT);
    sandbox.feed("play", "team mate").exits(0);
    sandbox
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
fn a_damaged_file_is_left_alone() {
    let sandbox = played();
    let good = sandbox.bytes("scores.db");
    let mut scribbled = good.clone();
    let attempts: u32 = sandbox
        .db()
        .query_row("SELECT rootpage FROM sqlite_schema WHERE name = 'attempts'", [], |row| {
            row.get(0)
        })
        .unwrap();
    scribbled[(attempts as usize - 1) * 4096..][..4096].fill(0xa5);
    for damaged in [&b"x"[..], b"not a database at all", &good[..good.len() / 2], &scribbled] {
        sandbox.write("scores.db", damaged);
        assert_refused(&sandbox, "damaged");
        sandbox.run("stats history").exits(1).warns("damaged");
    }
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
    let mut permissions = fs::metadata(sandbox.path("scores.db")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("scores.db"), permissions).unwrap();
    assert_refused(&sandbox, "read-only");
    sandbox.run("players delete ann --yes").exits(1).warns("read-only");
    sandbox.run("stats").exits(0).says("1 game");
}

#[test]
fn a_path_that_cannot_hold_scores_is_reported() {
    let sandbox = Sandbox::with_levels(MEAT);
    for path in [".", "levels.toml/scores.db"] {
        sandbox
            .feed(&format!("play --db {path}"), "team mate")
            .exits(1)
            .says("Congratulations")
            .warns("without saving");
    }
}

#[test]
fn a_write_that_fails_mid_game_is_reported_and_earlier_results_stay() {
    let sandbox = Sandbox::new();
    let solution = sandbox.solution("--seed 1");
    let mut game = sandbox.start("play --seed 1");
    game.say(solution.lines().next().unwrap());
    sandbox
        .db()
        .execute_batch(
            "CREATE TRIGGER jam BEFORE INSERT ON attempts BEGIN SELECT raise(FAIL, 'jammed'); END",
        )
        .unwrap();
    solution.lines().skip(1).for_each(|line| game.send(line));
    game.close()
        .exits(1)
        .says("You won the game!")
        .says("not saving")
        .warns("scores.db: jammed. Playing on without saving");
    assert_eq!(sandbox.column("stats history", "level"), ["anagram"]);
}

#[test]
fn a_disk_that_will_take_no_more_is_reported() {
    if cfg!(unix) {
        let sandbox = played();
        let mut command = sandbox.other("/bin/sh");
        command.args(["-c", "ulimit -f 1 && exec \"$0\" play"]).arg(&sandbox.program);
        finish(command, b"team mate")
            .exits(1)
            .says("Congratulations")
            .warns("Playing on without saving");
        assert_eq!(sandbox.json("stats history").len(), 1);
        assert_sound(&sandbox);
    }
}

#[test]
fn an_export_that_nobody_reads_holds_up_no_game() {
    let sandbox = played();
    for _ in 0..12 {
        let double = "INSERT INTO attempts SELECT NULL, game_id, player_id, variant_id, number, passed, score, ranked,
            hints, millis, at, opponent, opponent_id, puzzle, typed FROM attempts";
        sandbox.db().execute(double, []).unwrap();
    }
    let mut export = sandbox.command("stats history --format json").spawn().unwrap();
    std::io::Read::read_exact(export.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    sandbox.feed("play", "team mate").exits(0);
    assert!(export.wait_with_output().unwrap().status.success());
}

/// Every later version must pass this on the same file. Add a fixture for each new format.
#[test]
fn a_file_of_format_1_opens_whole() {
    let mut sandbox = Sandbox::new();
    sandbox.set("WORDGAME_NOW", "2027-01-02T18:00:00Z");
    sandbox.write("scores.db", include_bytes!("../fixtures/scores-v1.db"));
    let views = ["", "top", "history", "missed", "duels"]
        .map(|view| sandbox.run(&format!("stats {view} --format csv")).exits(0).out);
    insta::assert_snapshot!("scores-v1", views.join("\n"));
    sandbox
        .run("play --resume --player Zoë")
        .exits(0)
        .says("attempt 2 of 2 · hints 1")
        .never_says("have changed");
    sandbox
        .run("play --resume --player bob")
        .exits(0)
        .says("Change One Letter")
        .never_says("have changed");
    let tables = sandbox.json("stats top").len();
    sandbox.win("--seed 99 --player ann");
    assert_eq!(
        sandbox.json("stats top").len(),
        tables,
        "the default levels must keep their high-score tables"
    );
    assert_sound(&sandbox);
}
