//! The marks against a naive reference, and best play over every built-in answer.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::marks::Marks;
use super::{Guess, Puzzle, Settings};
use crate::level::{Bounded, Level, Round};
use crate::rng::Seed;
use crate::view::Mark;
use crate::words::Pool;
use crate::words::tests::pool_words;
use crate::words::tests::seeded;

/// The marks as they are explained to a person: cross off the letters in place, then the others.
fn naive_marks(guess: &[u8], answer: &[u8]) -> Vec<Mark> {
    let misplaced = (0..answer.len()).filter(|at| guess[*at] != answer[*at]);
    let mut spare: Vec<u8> = misplaced.clone().map(|at| answer[at]).collect();
    let mut marks = vec![Mark::InPlace; answer.len()];
    for at in misplaced {
        let found = spare.iter().position(|letter| *letter == guess[at]);
        marks[at] =
            found.map(|index| spare.remove(index)).map_or(Mark::Absent, |_| Mark::Elsewhere);
    }
    marks
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn marks_match_the_naive_ones_and_hard_mode_allows_the_answer(pairs in prop::collection::vec((0..4_u8, 0..4_u8), 3..=10)) {
        let (guess, answer): (Vec<u8>, Vec<u8>) = pairs.into_iter().unzip();
        let marks = Marks::of(&guess, &answer);
        let each: Vec<Mark> = (0..guess.len()).map(|at| marks.at(at)).collect();
        prop_assert_eq!(each, naive_marks(&guess, &answer));
        prop_assert_eq!(marks.breach(&guess, &answer), None);
    }
}

#[test]
fn best_play_finds_every_built_in_answer_within_six_and_averages_at_most_3_6() {
    for pool in Pool::ALL {
        let words = pool_words(pool);
        let level = Guess::new(Settings::default(), &words).unwrap();
        let answers = pool.words().with_lengths(5..=5);
        let plays: Vec<_> = answers.map(|answer| level.best_play(answer).expect(answer)).collect();
        for guess in plays.iter().flatten() {
            assert!(words.familiarity(guess).unwrap().is_everyday(), "{guess}");
        }
        let average = plays.iter().flatten().count() as f64 / plays.len() as f64;
        let most = plays.iter().map(Vec::len).max().unwrap();
        println!("{pool:?}: {} answers, {average:.2} on average, {most} at most", plays.len());
        assert!(average <= 3.6 && most <= 6);
    }
}

#[test]
fn the_first_answer_is_found_however_few_the_guesses() {
    for (guesses, hard) in [(2, false), (2, true), (3, false), (3, true)] {
        let settings = Settings { guesses: Bounded::new(guesses), hard, ..Settings::default() };
        let level = Guess::new(settings, &pool_words(Pool::Medium)).unwrap();
        assert!(level.best_play(&level.answers()[0]).is_ok());
        assert!(level.answers().iter().any(|answer| level.best_play(answer).is_err()));
    }
}

#[test]
fn every_star_takes_as_few_guesses_as_best_play_or_three() {
    let level = Guess::new(Settings::default(), &pool_words(Pool::Medium)).unwrap();
    let mut pars = BTreeSet::new();
    for seed in (0..100).map(Seed) {
        let mut round = level.deal(&mut seed.rng("guess", 1)).unwrap();
        let mut guesses = 0;
        while !round.is_over() {
            round.play(&round.best_move()).unwrap();
            guesses += 1;
        }
        assert_eq!(round.outcome().possible, Some(220 - 30 * guesses.max(3)));
        pars.insert(guesses);
    }
    assert!(pars.is_superset(&[2, 3, 4].into()), "{pars:?}");
}

#[test]
fn a_word_might_answer_until_the_marks_rule_it_out() {
    let level = Guess::new(Settings::default(), &pool_words(Pool::Medium)).unwrap();
    let mut round = Puzzle::new(&level, "crane", Vec::new());
    assert!(round.might_answer("zzzzz") && !round.might_answer("cranes"));
    round.play("crate").unwrap();
    assert!(round.might_answer("craze") && round.might_answer("craqe"));
    assert!(!round.might_answer("crate") && !round.might_answer("brake"));
}
