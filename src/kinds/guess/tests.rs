//! The marks against a naive reference, and best play over every built-in answer.

use proptest::prelude::*;

use super::marks::Marks;
use super::{Guess, Settings};
use crate::level::Level;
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
