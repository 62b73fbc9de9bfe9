//! The daily campaign and streaks.

use crate::support::Sandbox;

const LOSE: &str = "/done\n/done\n";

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
fn everyone_gets_the_local_dates_campaign_whatever_levels_file_is_nearby() {
    let mut sandbox = chicago();
    let solution = sandbox.solution("--seed 20270102");
    sandbox.write("levels.toml", "[[level]]\nkind = 'hunt'");
    let out = at(&mut sandbox, "2027-01-02T23:00:00-06:00")
        .feed("play --daily", &solution)
        .says("You won the game!")
        .out;
    let shared = out.split_once("Paste this to a friend:\n").unwrap().1;
    assert!(
        shared.starts_with("wordgame daily 2027-01-02\n✓ ✓ ✓ ✓ ✓ ✓  6/6\n")
            && shared.ends_with("points, streak 1\n"),
        "{shared}"
    );
    sandbox
        .feed("play --daily", &solution)
        .says("A replay sets no high score")
        .says("2027-01-02 (replay)");
    sandbox.run("play --daily 2027-01-03").exits(1).warns("not out yet");
}

#[test]
fn a_daily_counts_for_the_day_it_began_and_the_new_day_is_still_open() {
    let mut sandbox = chicago();
    at(&mut sandbox, "2027-01-02T23:59:00-06:00").feed("play --daily", "/done");
    at(&mut sandbox, "2027-01-03T00:01:00-06:00")
        .feed("play --resume", "/done")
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
    sandbox.run("play --daily").says("Resumed").says("attempt 2 of 2 · hints 1");
}

#[test]
fn an_own_daily_is_kept_apart_from_everyones() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --daily --levels classic", "/done");
    sandbox.run("play --daily").says("Level 1 of 6: Anagram\nattempt 1");
    sandbox.feed("play --daily --levels classic", "/done").says("(own levels or words)");
}
