//! A score file that cannot be written for a while costs no result.

use std::fs;

use rusqlite::Connection;

use crate::faults::{MEAT, PASS, assert_sound, files, played};
use crate::support::{Sandbox, Talk, eventually};

/// What fills the board at each level of these games, for 150 points.
const ALL: &str = "team mate tame meat";

/// Another program in the middle of reading the file, until this is dropped.
pub fn read_lock(sandbox: &Sandbox) -> Connection {
    let db = sandbox.db();
    db.execute_batch("BEGIN").unwrap();
    db.query_row("SELECT count(*) FROM attempts", [], |_| Ok(())).unwrap();
    db
}

/// A game of three levels, the first of which has been passed with 150 points.
fn under_way() -> (Sandbox, Talk) {
    let levels = ["meat", "tame", "team"]
        .map(|word| MEAT.replace("meat", word) + &format!("id = '{word}'\n"));
    let sandbox = Sandbox::with_levels(&levels.concat());
    let mut game = sandbox.start("play");
    game.say(ALL);
    eventually(|| scores(&sandbox, "ann") == [150]);
    (sandbox, game)
}

/// A player's scores in the file itself, in the order stored.
fn scores(sandbox: &Sandbox, player: &str) -> Vec<u32> {
    const SCORES: &str = "SELECT score FROM attempts JOIN players ON players.id = player_id
        WHERE name = ? ORDER BY attempts.id";
    let db = sandbox.db();
    let Ok(mut query) = db.prepare(SCORES) else { return Vec::new() };
    query.query_map([player], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn waiting(sandbox: &Sandbox) -> Vec<String> {
    files(sandbox, "scores.db.waiting")
}

/// Bob's leaving takes 20 seconds, and the lock is held throughout.
#[test]
fn a_long_lock_costs_nothing_to_a_game_that_goes_on_or_to_one_that_ends() {
    let (sandbox, mut game) = under_way();
    let reader = read_lock(&sandbox);
    assert!(game.say(ALL).contains("1 result not saved yet: the score file is"));
    sandbox
        .feed("play meat --player bob", PASS)
        .exits(1)
        .says("Congratulations")
        .says("Waiting up to 20 seconds to save: the score file is locked")
        .warns("another program keeps it locked")
        .warns("kept in scores.db.waiting-");
    game.say("meat");
    drop(reader);

    eventually(|| scores(&sandbox, "ann") == [150, 150]);
    game.send("mate\n/done");
    game.close().exits(0).says("You won the game!");
    assert_eq!(sandbox.column("stats top --level campaign", "score"), ["400"]);
    assert_eq!(sandbox.column("stats history --player bob", "score"), ["100"]);
    assert_eq!(waiting(&sandbox), [""; 0]);
    assert_sound(&sandbox);
}

#[test]
fn leaving_waits_for_the_lock_to_go() {
    let (sandbox, mut game) = under_way();
    let reader = read_lock(&sandbox);
    game.send(&format!("{ALL}\n/quit"));
    eventually(|| !waiting(&sandbox).is_empty());
    drop(reader);
    game.close().exits(0);
    assert_eq!(scores(&sandbox, "ann"), [150, 150]);
    assert_eq!(waiting(&sandbox), [""; 0]);
}

#[test]
fn a_kill_during_a_lock_loses_nothing_and_its_records_count_once() {
    let (sandbox, mut game) = under_way();
    let reader = read_lock(&sandbox);
    game.say(ALL);
    game.say("meat");
    game.child.kill().unwrap();
    game.close();
    drop(reader);

    // As if the first launch to store them had died before it removed their file.
    let name = &waiting(&sandbox)[0];
    let kept = [&sandbox.bytes(name)[..], b"{\"writer\":1,\"reco"].concat();
    assert_eq!(sandbox.json("stats history").len(), 2);
    sandbox.write(name, kept);
    sandbox.feed("play --resume", "mate\n/done").exits(0).says("You won the game!");
    assert_eq!(scores(&sandbox, "ann"), [150, 150, 100]);
    assert_eq!(waiting(&sandbox), [""; 0]);
}

#[test]
fn waiting_records_that_this_version_cannot_read_are_left_alone() {
    let sandbox = played();
    sandbox.write("scores.db.waiting-1-2", "{\"sitting\": []}\n");
    sandbox.feed("play", PASS).exits(0);
    assert_eq!(waiting(&sandbox), ["scores.db.waiting-1-2"]);
}

#[test]
fn waiting_records_of_a_game_that_went_on_elsewhere_are_dropped() {
    let (sandbox, mut game) = under_way();
    let reader = read_lock(&sandbox);
    for line in ["meat", "mate", "team"] {
        game.say(line);
    }
    game.child.kill().unwrap();
    game.close();
    drop(reader);
    let name = &waiting(&sandbox)[0];
    fs::rename(sandbox.path(name), sandbox.path("aside")).unwrap();
    sandbox.feed("play --resume", "/hint").exits(0);
    fs::rename(sandbox.path("aside"), sandbox.path(name)).unwrap();
    assert_eq!(sandbox.column("stats history", "score"), ["150"]);
}

#[test]
fn a_game_is_not_resumed_from_a_save_that_is_out_of_date() {
    let (sandbox, mut game) = under_way();
    let _reader = read_lock(&sandbox);
    game.say(ALL);
    game.child.kill().unwrap();
    game.close();
    sandbox.run("play --resume").exits(1).warns("cannot use the score file").never_says("Resumed");
}

#[test]
fn writes_that_fail_as_on_a_full_disk_are_made_once_they_can_be() {
    let (sandbox, mut game) = under_way();
    let jam = "CREATE TRIGGER jam BEFORE INSERT ON attempts BEGIN SELECT raise(FAIL, 'full'); END";
    sandbox.db().execute_batch(jam).unwrap();
    assert!(game.say(ALL).contains("1 result not saved yet"));
    game.say("meat");
    sandbox.db().execute_batch("DROP TRIGGER jam").unwrap();
    eventually(|| scores(&sandbox, "ann") == [150, 150]);
    game.close().exits(0);
    sandbox.feed("play --resume", "mate\n/done").exits(0).says("You won the game!");
}

#[cfg(unix)]
#[test]
fn a_file_that_goes_in_mid_game_is_named_as_gone_and_the_game_outlives_it() {
    for is_put_back in [true, false] {
        let (sandbox, mut game) = under_way();
        fs::rename(sandbox.path("scores.db"), sandbox.path("moved.db")).unwrap();
        game.send(&format!("{ALL}\n{ALL}"));
        game.close().exits(1).warns("it was deleted or moved").never_says("read-only");
        if is_put_back {
            fs::rename(sandbox.path("moved.db"), sandbox.path("scores.db")).unwrap();
        }
        assert_eq!(sandbox.column("stats history", "score"), ["150"; 3]);
        assert_eq!(sandbox.column("stats top --level campaign", "score"), ["450"]);
    }
}

#[test]
fn the_menu_says_at_once_that_the_file_is_locked() {
    let sandbox = played();
    let writer = sandbox.db();
    writer.execute_batch("BEGIN EXCLUSIVE").unwrap();
    for args in ["", "--player ann"] {
        let terminal = sandbox.terminal(args);
        terminal.sees("locked");
        terminal.hang_up();
    }
}

#[test]
fn a_report_says_that_it_is_waiting_for_a_lock() {
    let sandbox = played();
    let writer = sandbox.db();
    writer.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let terminal = sandbox.terminal("stats");
    terminal.sees("Waiting up to 20 seconds: the score file is locked");
    drop(writer);
    terminal.sees("1 game");
    assert_eq!(terminal.wait().status, 0);
}
