//! The dailies never repeat or drift, and the table that sees to it.

use jiff::ToSpan;
use jiff::civil::{Weekday, date};

use super::{CYCLE_DAYS, FIRST_DAY, RADIX, redeals, seed, seed_of};
use crate::fingerprint::Fingerprint;
use crate::pack::tests::stages;
use crate::pack::{LevelsFile, Stage};
use crate::rng::Seed;

const TOO_FEW: &str = "one of the day's levels has too few puzzles to last a year";
const YEAR: usize = 365;
const DAYS: usize = CYCLE_DAYS as usize;

/// Each day's levels, from Monday.
fn week() -> Vec<Vec<Stage>> {
    let days = Weekday::Monday.cycle_forward().take(7);
    days.map(|day| stages(&LevelsFile::daily(day).text)).collect()
}

fn puzzles(stages: &[Stage], seed: Seed) -> Vec<Fingerprint> {
    let first = |stage: &Stage| Fingerprint::of(stage.identities(seed).take(1));
    stages.iter().map(first).collect()
}

/// Whether `new` has a puzzle that one of `days` has, within a year of `day` round the cycle.
fn repeats(days: &[Vec<Fingerprint>], day: usize, new: &[Fingerprint]) -> bool {
    let is_near = |other: usize| !(YEAR + 1..DAYS - YEAR).contains(&day.abs_diff(other));
    let mut near = days.iter().enumerate().filter(|(other, _)| is_near(*other));
    near.any(|(_, old)| old.iter().any(|puzzle| new.contains(puzzle)))
}

#[test]
fn every_day_has_three_kinds_and_one_try_at_each_and_no_two_days_are_alike() {
    let week = week();
    let kinds = |day: &Vec<Stage>| Vec::from_iter(day.iter().map(|stage| stage.kind));
    for (index, day) in week.iter().enumerate() {
        assert_eq!(day.len(), 3);
        assert!(day.iter().all(|stage| stage.limits.attempts.get() == 1));
        assert!(week[..index].iter().all(|other| kinds(other) != kinds(day)));
    }
}

#[test]
fn no_puzzle_of_the_whole_cycle_repeats_within_a_year() {
    assert_eq!(redeals().count(), DAYS);
    let (week, mut days) = (week(), Vec::new());
    for day in 0..DAYS {
        let date = FIRST_DAY + (day as i64).days();
        let new = puzzles(&week[day % 7], seed(date));
        assert!(!repeats(&days, day, &new), "{date} repeats; run `write_the_redeals`");
        days.push(new);
    }
    assert_eq!(seed(FIRST_DAY - 1.day()), seed(FIRST_DAY + (CYCLE_DAYS - 1).days()));
}

/// A change here is a change to what everyone plays: it should touch only the days meant.
#[test]
fn a_year_of_dailies_is_pinned() {
    let week = week();
    let line = |date: jiff::civil::Date| {
        let stages = &week[usize::from(date.weekday().to_monday_zero_offset().unsigned_abs())];
        let digests = puzzles(stages, seed(date))
            .into_iter()
            .map(|puzzle| puzzle.to_string()[..6].to_owned());
        format!("{date} {}\n", Vec::from_iter(digests).join(" "))
    };
    insta::assert_snapshot!(
        date(2027, 1, 1).series(1.day()).take(YEAR).map(line).collect::<String>()
    );
}

/// Run it after changing the word lists or the daily's levels, with
/// `cargo test --lib write_the_redeals -- --ignored`. A day that repeats nothing keeps its seed.
#[test]
#[ignore = "it rewrites data/levels/daily/redeals.txt"]
fn write_the_redeals() {
    let week = week();
    let deal = |day: usize, redeals: u32| puzzles(&week[day % 7], seed_of(day, redeals));
    let mut table: Vec<u32> = redeals().collect();
    let mut days: Vec<Vec<Fingerprint>> = (0..DAYS).map(|day| deal(day, table[day])).collect();
    for day in (0..DAYS).rev() {
        let current = std::mem::take(&mut days[day]);
        let others = (0..RADIX).map(|redeals| (redeals, deal(day, redeals)));
        let mut choices = [(table[day], current)].into_iter().chain(others);
        (table[day], days[day]) =
            choices.find(|(_, new)| !repeats(&days, day, new)).expect(TOO_FEW);
    }
    let digit = |redeals: &u32| char::from_digit(*redeals, RADIX).unwrap();
    let lines = table.chunks(7).flat_map(|week| week.iter().map(digit).chain(['\n']));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/levels/daily/redeals.txt");
    std::fs::write(path, lines.collect::<String>()).unwrap();
}
