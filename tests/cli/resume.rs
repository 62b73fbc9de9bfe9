//! Leaving a game and coming back to it.

use crate::support::{Sandbox, finish};

const TWO_LEVELS: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat']\nentry = 'line'\n\
    [[level]]\nkind = 'ladder'\nstart = 'wall'\ngoal = 'boil'\n";

#[test]
fn a_killed_game_resumes_with_the_same_moves_hints_attempt_and_score() {
    let sandbox = Sandbox::with_levels(TWO_LEVELS);
    let mut game = sandbox.start("play");
    for line in ["team mate", "/done", "tall", "/undo", "ball", "/hint"] {
        game.say(line);
    }
    game.child.kill().unwrap();
    game.close();
    (sandbox.feed("play --resume", "bail\nboil").exits(0))
        .says("attempt 2 of 2 · hints 1 · score 100")
        .says("Ladder: wall ball\n")
        .says("Hint: try bail")
        .says("Total score  160");
    assert_eq!(sandbox.json("stats history").len(), 3);
    sandbox.run("play --resume").exits(1).warns("ann has no unfinished game");
}

#[test]
fn a_campaign_left_after_every_line_ends_as_one_played_straight_through() {
    let (straight, broken) = (Sandbox::new(), Sandbox::new());
    straight.win("--seed 12");
    for (index, line) in straight.solution("--seed 12").lines().enumerate() {
        let args = if index == 0 { "play --seed 12" } else { "play --resume" };
        broken.feed(args, format!("{line}\n/quit")).exits(0);
    }
    for field in ["puzzle", "typed", "score", "ranked"] {
        assert_eq!(broken.column("stats history", field), straight.column("stats history", field));
    }
    assert_eq!(broken.column("stats top", "score"), straight.column("stats top", "score"));
}

#[test]
fn a_game_resumes_on_its_own_words_from_any_folder_once_the_list_is_gone() {
    let sandbox = Sandbox::new();
    sandbox.write("class/list.txt", "Quidditch");
    sandbox.feed("play scramble --words class/list.txt", "/hint").says("play --resume");
    std::fs::remove_file(sandbox.path("class/list.txt")).unwrap();
    let mut command = sandbox.command("play --resume --db ../scores.db");
    command.current_dir(sandbox.path("class"));
    finish(command, b"quidditch").says("Quidditch").says("Congratulations");
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_resumes_on_words_from_a_pipe_or_a_folder_whose_name_is_not_text() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = Sandbox::new();
    let mut piped = sandbox.other("/bin/bash");
    piped.args(["-c", "\"$0\" play scramble --words <(echo quidditch)"]).arg(&sandbox.program);
    finish(piped, b"/hint").says("Game saved");
    sandbox.feed("play --resume", "quidditch").says("Congratulations");

    let folder = sandbox.path(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("list.txt"), "muggle").unwrap();
    std::fs::write(folder.join("my.toml"), "words = 'list.txt'\n[[level]]\nkind = 'scramble'")
        .unwrap();
    let mut command = sandbox.command("play --levels");
    command.arg(folder.join("my.toml"));
    finish(command, b"/hint").says("Game saved");
    std::fs::remove_dir_all(folder).unwrap();
    sandbox.feed("play --resume", "muggle").says("Congratulations");
}

#[test]
fn a_large_dictionary_that_is_changed_or_gone_is_named_and_the_save_is_kept() {
    let sandbox = Sandbox::new();
    let dictionary = include_str!("../../data/everyday.txt");
    sandbox.write("big.txt", dictionary);
    sandbox.feed("play scramble --dictionary big.txt", "/hint").says("Game saved");
    sandbox.write("big.txt", format!("{dictionary}quidditch\n"));
    sandbox.run("play --resume").exits(1).warns("big.txt").warns("changed").warns("still saved");
    std::fs::remove_file(sandbox.path("big.txt")).unwrap();
    sandbox.run("play --resume").exits(1).warns("big.txt").warns("still saved");
    sandbox.write("big.txt", dictionary);
    sandbox.run("play --resume").exits(0).says("hints 1");
}

#[test]
fn a_failure_and_its_revealed_puzzle_outlast_an_edit_of_the_levels_file() {
    let level = "[[level]]\nkind = 'anagram'\nwords = ['meat', 'post']\n";
    let sandbox = Sandbox::with_levels(level);
    sandbox.feed("play", "/done");
    sandbox.write("levels.toml", format!("{level}[[level]]\nkind = 'hunt'"));
    sandbox
        .feed("play --resume", "/done")
        .says("Level 1 of 1")
        .says("attempt 2 of 2")
        .says("Game over");
    let puzzles = sandbox.column("stats history", "puzzle");
    assert!(puzzles.len() == 2 && puzzles[0] != puzzles[1]);
}

#[test]
fn a_game_resumes_as_itself_whatever_became_of_its_levels_file() {
    let edits = [
        Some(TWO_LEVELS.replace("wall", "tail")),
        Some("[[level]]\nkind = 'anagram'\nwords = ['meat']".into()),
        Some(format!("{TWO_LEVELS}[[level]]\nkind = 'hunt'")),
        Some("not toml".into()),
        None,
    ];
    for edit in edits {
        let sandbox = Sandbox::with_levels(TWO_LEVELS);
        sandbox.feed("play", "team mate\n/done\nball");
        match edit {
            Some(text) => sandbox.write("levels.toml", text),
            None => std::fs::remove_file(sandbox.path("levels.toml")).unwrap(),
        }
        sandbox
            .run("play --resume")
            .says("Level 2 of 2")
            .says("attempt 2 of 2")
            .never_says("You won");
        sandbox.feed("play --resume", "bail\nboil").says("Total score  175");
        assert_eq!(sandbox.column("stats top --level campaign", "score"), ["175"]);
    }
}

#[test]
fn two_terminals_cannot_record_one_game_twice() {
    let sandbox = Sandbox::with_levels(TWO_LEVELS);
    sandbox.feed("play", "/hint");
    let (mut first, mut second) = (sandbox.start("play --resume"), sandbox.start("play --resume"));
    assert!(first.say("team mate").contains("Congratulations"));
    assert!(!second.say("team mate tame").contains("Congratulations"));
    second.close().exits(1).warns("continued in another terminal");
    first.close().exits(0);
    assert_eq!(sandbox.column("stats history", "score"), ["80"]);
}

#[test]
fn a_game_that_was_only_opened_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    sandbox.feed("play", "/shuffle\n/help\n/quit").exits(0).says("nothing to save");
    assert!(!sandbox.path("scores.db").exists());
    sandbox.feed("play --seed 1", "/hint");
    let before = sandbox.bytes("scores.db");
    sandbox.feed("play hunt --player bob", "/quit");
    sandbox.feed("play hunt", "/quit");
    assert!(sandbox.bytes("scores.db") == before);
    sandbox.run("play --resume").says("seed 1").says("Level 1 of 6");
}

#[test]
fn resume_takes_the_game_played_last_even_if_the_clock_went_back() {
    let mut sandbox = Sandbox::new();
    sandbox.set("WORDGAME_NOW", "2027-03-01T12:00:00Z");
    sandbox.feed("play hunt", "/hint");
    sandbox.set("WORDGAME_NOW", "2027-02-01T12:00:00Z");
    sandbox.feed("play ladder", "/hint");
    sandbox.run("play --resume").says("Word ladder");
}

#[test]
fn a_timed_game_that_was_only_opened_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --seed 1", "/hint");
    sandbox.run("play --levels sprint").says("earlier game is still saved");
    sandbox.run("play --resume").says("seed 1");
}

#[test]
fn leaving_does_not_stop_a_timed_levels_clock() {
    let mut sandbox = Sandbox::with_levels("[[level]]\nkind = 'anagram'\nseconds = 600");
    for (time, args, expected) in [
        ("00:00", "play", "600 seconds left"),
        ("08:00", "play --resume", "120 seconds left"),
        ("10:01", "play --resume", "Time is up"),
    ] {
        sandbox.set("WORDGAME_NOW", &format!("2027-01-02T12:{time}Z"));
        let out = sandbox.run(args).out;
        // A slow machine may have let a second go by.
        assert!(
            [expected, &expected.replace("600", "599").replace("120", "119")]
                .iter()
                .any(|text| out.contains(text)),
            "{out}"
        );
    }
    assert_eq!(sandbox.column("stats history", "outcome"), ["failed"]);
}

#[test]
fn a_game_begun_by_mistake_replaces_nothing_until_its_first_move() {
    let sandbox = Sandbox::with_levels(TWO_LEVELS);
    sandbox.feed("play --seed 1", "team mate");
    sandbox
        .feed("play --seed 2", "/shuffle\n/quit")
        .says("first move replaces")
        .says("earlier game is still saved");
    sandbox.run("play --resume").says("seed 1").says("score 100");
    sandbox.feed("play --seed 3", "/hint").says("Game saved");
    sandbox.feed("play --resume", "/done\n/done").says("seed 3");
    sandbox.run("play --resume").exits(1);
}

#[test]
fn resuming_on_other_levels_or_words_is_refused_and_the_save_is_untouched() {
    let sandbox = Sandbox::with_levels(TWO_LEVELS);
    sandbox.write("own.txt", "meat\nwall");
    sandbox.write("copy.txt", "wall\nmeat\n");
    sandbox.write("other.txt", "post");
    sandbox.write("other.toml", "[[level]]\nkind = 'anagram'");
    sandbox.feed("play --words own.txt", "team mate");
    let before = sandbox.bytes("scores.db");
    for option in [
        "--levels other.toml",
        "--levels classic",
        "--words other.txt",
        "--words medium",
        "--dictionary own.txt",
    ] {
        let flag = option.split(' ').next().unwrap();
        sandbox
            .run(&format!("play --resume {option}"))
            .exits(1)
            .warns(&format!("{flag} differs"))
            .warns("still saved");
    }
    sandbox.run("play --resume --words gone.txt").exits(1).warns("gone.txt").warns("still saved");
    assert!(sandbox.bytes("scores.db") == before);
    sandbox
        .run("play --resume --levels levels.toml --words copy.txt")
        .exits(0)
        .says("Level 2 of 2");
}

#[test]
fn the_advice_on_leaving_names_the_player_and_score_file_that_were_given() {
    let sandbox = Sandbox::new();
    let options = "--player \"O'Brien\" --db class.db\n";
    sandbox
        .feed("play scramble --player O'Brien --db class.db", "/done")
        .says(&format!("wordgame play --resume {options}"));
    sandbox
        .run("stats missed --player O'Brien --db class.db")
        .says(&format!("wordgame play --missed {options}"));
    sandbox.feed("play", "/hint").says("wordgame play --resume\n");
}
