//! The engine alone: no terminal, no database and no clock.

use std::time::Duration;

use jiff::SignedDuration;

use super::policy::Mode;
use super::record::{Change, Deal, GameId, Place, Record, Saved, Standing, Tally};
use super::{Engine, Event, Game, Moment, View};
use crate::pack::Stage;
use crate::pack::tests::stages;
use crate::player::PlayerName;
use crate::rng::Seed;
use crate::view::{Frame, plain_text};

const LADDER: &str = "[[level]]\nkind = 'ladder'\nstart = 'wall'\ngoal = 'boil'\n";
const ANAGRAM: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat', 'post']\n";

fn game(stages: &[Stage]) -> Game<'_> {
    let player = PlayerName::numbered(1);
    Game {
        title: String::new(),
        stages,
        mode: Mode::Campaign,
        seed: Seed(1),
        player,
        has_voice: false,
    }
}

fn after(seconds: u32) -> Moment {
    let at = Moment::default().at + SignedDuration::from_secs(seconds.into());
    Moment { at, uptime: Duration::from_secs(seconds.into()) }
}

fn start(stages: &[Stage]) -> Engine<'_> {
    Engine::new(game(stages), "setup".into(), after(0)).unwrap()
}

/// Types each line, going on past any verdict, and gives the records.
fn type_in(engine: &mut Engine, lines: &[&str]) -> Vec<Record> {
    let events = lines.iter().flat_map(|line| [Event::Next, Event::Line(line.to_string())]);
    events.flat_map(|event| engine.handle(event, after(0)).unwrap()).collect()
}

/// Each record's revision and sort, as `0 Begun`.
fn outline(records: &[Record]) -> Vec<String> {
    let sort = |change: &Change| format!("{change:?}").split('(').next().unwrap().to_owned();
    records.iter().map(|record| format!("{} {}", record.revision, sort(&record.change))).collect()
}

fn frame(engine: &Engine, now: Moment) -> Frame {
    let (View::Puzzle(frame) | View::Verdict(frame, _)) = engine.view(now) else { panic!("over") };
    frame
}

fn ending(records: &[Record]) -> Standing {
    let Change::Settled(settled) = &records.last().unwrap().change else { panic!("not ended") };
    settled.standing.clone()
}

fn saved_at(level: &str, attempt: u32, deal: Option<Deal>, tallies: Vec<Tally>) -> Saved {
    let (game, place) = (GameId::random(), Place { level: level.into(), attempt });
    let (setup, moves) = Default::default();
    Saved { game, revision: 7, seed: Seed(1), setup, tallies, place, deal, moves }
}

#[test]
fn nothing_is_recorded_until_a_real_move_and_then_everything_in_order() {
    let stages = stages(ANAGRAM);
    let mut engine = start(&stages);
    assert!(type_in(&mut engine, &["", "/help", "/board", "/shuffle", "?"]).is_empty());
    assert!(!engine.is_kept());
    let records = type_in(&mut engine, &["/hint", "/shuffle", "/done"]);
    assert_eq!(
        outline(&records),
        ["0 Begun", "1 Dealt", "2 Moved", "3 Moved", "4 Moved", "5 Settled"]
    );
}

#[test]
fn a_failure_ends_the_game_unless_the_level_says_to_go_on() {
    for (top, lines, end) in [
        ("", &["/done", "/done"][..], Standing::Lost),
        ("on_fail = 'continue'", &["/done", "/done", "ball", "bail", "boil"], Standing::Lost),
        (
            "on_fail = 'continue'",
            &["/done", "/done"],
            Standing::Playing(Place { level: "ladder".into(), attempt: 1 }),
        ),
    ] {
        let stages = stages(&format!("{top}\n{ANAGRAM}{LADDER}"));
        assert_eq!(ending(&type_in(&mut start(&stages), lines)), end);
    }
    let stages = stages(&format!("on_fail = 'continue'\n{LADDER}"));
    assert_eq!(
        ending(&type_in(&mut start(&stages), &["/done", "ball", "bail", "boil"])),
        Standing::Won
    );
}

#[test]
fn a_clock_is_saved_as_it_starts_and_ends_the_attempt_when_it_has_run_out() {
    let stages = stages(&format!("seconds = 60\n{LADDER}"));
    let mut engine = start(&stages);
    assert_eq!(outline(&engine.handle(Event::Tick, after(0)).unwrap()), ["0 Begun", "1 Dealt"]);
    assert!(engine.handle(Event::Tick, after(60)).unwrap().is_empty());
    assert_eq!(frame(&engine, after(45)).clock, Some(Duration::from_secs(15)));
    assert_eq!(
        outline(&engine.handle(Event::Line("ball".into()), after(61)).unwrap()),
        ["2 Settled"]
    );
    assert!(plain_text(&frame(&engine, after(61)).feedback).starts_with("Time is up"));
}

#[test]
fn a_puzzle_that_cannot_be_dealt_again_gives_way_to_one_that_was_never_seen() {
    let stages = stages("[[level]]\nkind = 'anagram'\nwords = ['meat', 'post', 'pare']\n");
    let failed = |puzzle: String| Tally {
        level: "anagram".into(),
        passed: false,
        score: 0,
        stars: 0,
        puzzle,
    };
    for [revealed, lost, unseen] in
        [["team", "pots", "pare"], ["post", "pare", "meat"], ["pear", "meat", "post"]]
    {
        let deal = Deal { puzzle: format!("Then: {lost}"), redeals: 0, clock_at: None };
        let saved = saved_at("anagram", 2, Some(deal), vec![failed(format!("Then: {revealed}"))]);
        let mut engine = Engine::resume(game(&stages), saved, None, after(0)).unwrap();
        assert!(engine.attempt.puzzle.contains(unseen), "{}", engine.attempt.puzzle);
        assert_eq!(frame(&engine, after(0)).status.attempt, Some((2, 2)));

        let records = type_in(&mut engine, &["/hint"]);
        assert_eq!(outline(&records), ["7 Dealt", "8 Moved"]);
        let Change::Dealt(deal) = records[0].change.clone() else { unreachable!() };
        let again = Engine::resume(
            game(&stages),
            saved_at("anagram", 2, Some(deal), Vec::new()),
            None,
            after(0),
        );
        assert_eq!(again.unwrap().attempt.puzzle, engine.attempt.puzzle);
    }
}

#[test]
fn a_save_at_a_level_that_is_gone_is_refused_and_not_won() {
    let stages = stages(LADDER);
    assert!(
        Engine::resume(game(&stages), saved_at("seventh", 1, None, Vec::new()), None, after(0))
            .is_err()
    );
}
