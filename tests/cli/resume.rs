//! Leaving a game and coming back to it.

use crate::support::Sandbox;

const TWO_LEVELS: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat']\n[[level]]\nkind = 'ladder'\nstart = 'wall'\ngoal = 'boil'\n";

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
    broken.run("play --seed 12");
    for line in straight.solution("--seed 12").lines() {
        broken.feed("play --resume", format!("{line}\n/quit")).exits(0);
    }
    for field in ["puzzle", "typed", "score", "ranked"] {
        assert_eq!(broken.column("stats history", field), straight.column("stats history", field));
    }
    assert_eq!(broken.column("stats top", "score"), straight.column("stats top", "score"));
}

#[test]
fn a_game_resumes_from_another_folder_on_its_own_words() {
    let sandbox = Sandbox::new();
    sandbox.write("class/list.txt", "quidditch");
    sandbox.feed("play scramble --words class/list.txt", "/quit").says("play --resume");
    let mut command = sandbox.command("play --resume --db ../scores.db");
    command.current_dir(sandbox.path("class"));
    crate::support::finish(command, b"quidditch").says("Congratulations").never_says("changed");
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
        sandbox.feed("play", "team mate tame\n/done\nball");
        match edit {
            Some(text) => sandbox.write("levels.toml", text),
            None => std::fs::remove_file(sandbox.path("levels.toml")).unwrap(),
        }
        sandbox
            .run("play --resume")
            .says("Level 2 of 2")
            .says("attempt 2 of 2")
            .never_says("You won");
        sandbox.feed("play --resume", "bail\nboil").says("Total score  225");
        assert_eq!(sandbox.column("stats top --level campaign", "score"), ["225"]);
    }
}

#[test]
fn two_terminals_cannot_record_one_game_twice() {
    let sandbox = Sandbox::with_levels(TWO_LEVELS);
    sandbox.run("play");
    let (mut first, mut second) = (sandbox.start("play --resume"), sandbox.start("play --resume"));
    assert!(first.say("team mate").contains("Congratulations"));
    assert!(!second.say("team mate tame").contains("Congratulations"));
    second.close().exits(1).warns("continued in another terminal");
    first.close().exits(0);
    assert_eq!(sandbox.column("stats history", "score"), ["100"]);
}

#[test]
fn a_new_game_replaces_an_unfinished_one_of_its_sort_unless_that_is_still_open() {
    let sandbox = Sandbox::with_levels(TWO_LEVELS);
    sandbox.run("play --seed 1");
    sandbox.feed("play anagram --seed 2", "team mate");
    let open = sandbox.start("play --resume");
    assert!(open.last.contains("seed 1"));
    sandbox.feed("play --seed 3", "/done\n/done");
    sandbox.run("play --resume").exits(1);
    open.close().says("Game saved");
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
    sandbox.run("play --seed 2").says("first move replaces").says("earlier game is still saved");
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
    sandbox.feed("play --words own.txt", "team mate tame");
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
    sandbox.run("play").says("wordgame play --resume\n");
}
