//! The daily, and streaks.

use crate::support::{Sandbox, text};

const LOSE: &str = "/done\n/done\n/done\n";

fn chicago() -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.set("TZ", "CST6CDT,M3.2.0,M11.1.0");
    sandbox
}

fn at<'a>(sandbox: &'a mut Sandbox, time: &str) -> &'a Sandbox {
    sandbox.set("WORDGAME_NOW", time);
    sandbox
}

#[test]
fn everyone_gets_the_local_dates_game_whatever_levels_file_is_nearby() {
    let mut sandbox = chicago();
    let solution = at(&mut sandbox, "2027-01-05T12:00:00Z").solution("--daily 2027-01-04");
    sandbox.write("levels.toml", "[[level]]\nkind = 'hunt'");
    let ran = at(&mut sandbox, "2027-01-04T23:00:00-06:00").feed("play --daily", &solution);
    let out = ran.says("You won the game!\n3 of 3 levels passed").out;
    let shared: Vec<&str> =
        out.split_once("Paste this to a friend:\n").unwrap().1.lines().collect();
    assert_eq!(shared[0], "wordgame daily 2027-01-04");
    assert!(
        shared[1].starts_with("★★★ ★") && shared[1].ends_with(" ★★★  3/3 · edition 2"),
        "{shared:?}"
    );
    assert!(shared[2].ends_with(" points, streak 1"));

    let again = sandbox.feed("play --daily", &solution).says("A replay sets no high score").out;
    let (result, replay) = again.split_once("Level 1 of 3").unwrap();
    assert!(result.contains("finished this daily already") && result.contains(&shared.join("\n")));
    assert!(replay.contains("2027-01-04 (replay)"));
    sandbox.run("play --daily 2027-01-05").exits(1).warns("not out yet");
}

#[test]
fn only_a_past_dailys_answers_are_printed() {
    let mut sandbox = Sandbox::new();
    at(&mut sandbox, "2027-01-04T12:00:00Z")
        .run("deal --daily 2027-01-03")
        .exits(0)
        .says("Answer key");
    sandbox.run("deal --daily 2027-01-02").says("Change One Letter");
    sandbox.run("deal --daily 2027-01-04").exits(1).warns("tomorrow").never_says("Answer key");
    sandbox.run("deal --daily 2027-01-05").exits(1).warns("not out yet");
    sandbox.run("deal --daily 2027-01-03 --seed 1").exits(2);
}

#[test]
fn a_failure_does_not_end_the_daily_and_shows_in_what_is_shared() {
    let mut sandbox = Sandbox::new();
    let deals = at(&mut sandbox, "2027-01-05T12:00:00Z").json("deal --daily 2027-01-04");
    let ladder = deals[2]["solution"].as_array().unwrap().iter().map(|line| text(line) + "\n");
    let ran = sandbox
        .feed("play --daily 2027-01-04", "/done\n/done\n".to_owned() + &String::from_iter(ladder));
    ran.says("1 of 3 levels passed").says("✗ ✗ ★★★  1/3").never_says("You won");
}

#[test]
fn a_daily_counts_for_the_day_it_began_and_the_new_day_is_still_open() {
    let mut sandbox = chicago();
    at(&mut sandbox, "2027-01-02T23:59:00-06:00").feed("play --daily", "/done");
    at(&mut sandbox, "2027-01-03T00:01:00-06:00")
        .feed("play --resume", "/done\n/done")
        .says("daily 2027-01-02\n")
        .says("streak 1");
    sandbox.feed("play --daily", LOSE).says("daily 2027-01-03\n").says("streak 2");
}

#[test]
fn a_streak_runs_across_a_clock_change_and_ends_at_a_missed_day() {
    let mut sandbox = chicago();
    for time in
        ["2027-03-13T23:30:00-06:00", "2027-03-14T23:30:00-05:00", "2027-03-15T00:10:00-05:00"]
    {
        at(&mut sandbox, time).feed("play --daily", LOSE);
    }
    at(&mut sandbox, "2027-03-16T23:00:00-05:00").run("stats").says("daily streak 3");
    at(&mut sandbox, "2027-03-17T00:00:00-05:00").run("stats").says("daily streak 0");
    sandbox.feed("play --daily 2027-03-16", LOSE).says("streak 0");
    sandbox.feed("play --daily", LOSE).says("streak 1");
}

#[test]
fn starting_the_daily_again_continues_it() {
    let mut sandbox = chicago();
    at(&mut sandbox, "2027-01-02T12:00:00Z").feed("play --daily", "/done\n/hint");
    sandbox.run("play");
    sandbox.run("play --daily").says("Resumed").says("Level 2 of 3").says("hints 0");
}

#[test]
fn each_own_daily_is_kept_apart_from_the_others_and_from_everyones() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "river\nwindow\ngarden");
    sandbox.feed("play --daily --words a.txt", "/hint");
    sandbox.feed("play --daily --levels classic", "/done").never_says("Resumed");
    sandbox.run("play --daily").says("levels: daily").never_says("Resumed");
    sandbox.run("play --daily --words a.txt").says("Resumed").says("hints 1");
    sandbox.feed("play --daily --levels classic", "/done").says("(own levels or words)");
}

#[test]
fn a_daily_cannot_be_finished_on_other_words() {
    let sandbox = Sandbox::new();
    sandbox.write("other.txt", "river");
    sandbox.feed("play --daily", "/done\n/done");
    sandbox.feed("play --resume --words other.txt", "river").exits(1).never_says("You won");
    sandbox.run("stats").says("0 wins").says("daily streak 0");
    sandbox.run("play --daily").says("Level 3 of 3");
}
