//! The spoken test, with a stand-in for espeak-ng that notes what it is given.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::spell::{order, test_of};
use crate::support::{Sandbox, eventually};

const RECORD: &str = "echo \"$@\" >> args; /bin/cat >> said";

/// A spoken test on `list`, with `script` as the only program on the `PATH`.
fn spoken(list: &str, script: &str) -> Sandbox {
    let mut sandbox = test_of(list, "cue = 'speech'");
    // A child process writes it, or another test's fork could hold it open and stop it running.
    sandbox.write("bin/source", format!("#!/bin/sh\n{script}\n"));
    let program = sandbox.path("bin/espeak-ng");
    let copied = Command::new("cp").arg(sandbox.path("bin/source")).arg(&program).status();
    assert!(copied.unwrap().success());
    fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    let folder = sandbox.path("bin");
    sandbox.set("PATH", folder.to_str().unwrap());
    sandbox
}

fn noted(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap_or_default()
}

#[test]
fn the_word_and_its_sentence_are_said_as_data_and_never_shown() {
    let sandbox = spoken("horse,--help $(touch x) [[rate 1]] two horses", RECORD);
    let mut game = sandbox.start("play");
    let once = "horse.\n--help $(touch x)   rate 1   two horses.\nhorse.\n";
    eventually(|| noted(&sandbox, "said") == once);
    let shown = game.last.clone() + game.say("/again");
    eventually(|| noted(&sandbox, "said") == once.repeat(2));
    assert!(!shown.contains("horse") && !noted(&sandbox, "args").contains("horse"), "{shown}");
    assert!(game.say("horse").contains("1 of 1 right"));
    assert!(!sandbox.path("x").exists());
}

#[test]
fn a_sentence_is_said_as_written_where_its_blank_hides_another_form() {
    let sandbox = spoken("pony,two ponies", RECORD);
    let game = sandbox.start("play");
    eventually(|| noted(&sandbox, "said") == "pony.\ntwo ponies.\npony.\n");
    assert!(!game.last.contains("poni"), "{}", game.last);
}

#[test]
fn speech_never_holds_up_the_prompt_and_each_word_stops_the_last() {
    let sandbox = spoken("river,\nwindow,", "echo $$ >> ids; exec /bin/sleep 100");
    let mut game = sandbox.start("play --seed 1");
    let ids = || noted(&sandbox, "ids").lines().map(String::from).collect::<Vec<_>>();
    // A process that has ended but has not been waited for still takes this signal.
    let exists = |id: &str| {
        let probe = Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output();
        probe.unwrap().status.success()
    };
    eventually(|| ids().len() == 1);
    game.say(&order(&sandbox)[0]);
    eventually(|| ids().len() == 2);
    assert!(!exists(&ids()[0]) && exists(&ids()[1]));
    game.close().exits(0);
    assert!(!exists(&ids()[1]));
}

#[test]
fn a_voice_that_fails_is_reported_and_the_word_is_shown_instead() {
    for (script, args) in [("exit 1", ""), ("echo 'error: no device' >&2", "--plain")] {
        let sandbox = spoken("river,", script);
        let mut game = sandbox.terminal(&format!("play --player ann {args}"));
        game.answer("The voice is not working", "/again");
        game.sees("Look: river");
        game.answer("cover it", "");
        game.sees("Spell it");
        assert!(!game.history().contains("river"), "{}", game.history());
        game.press("river\r");
        game.sees("1 of 1 right");
    }
}

#[test]
fn with_no_voice_the_words_are_shown_and_a_relative_path_is_not_searched() {
    let mut sandbox = spoken("river,", RECORD);
    sandbox.set("PATH", "bin");
    sandbox.run("play").says("espeak-ng").says("Look: river");
    assert_eq!(noted(&sandbox, "args"), "");
}
