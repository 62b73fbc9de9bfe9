//! Every deal is solved here by a naive reasoner that sees only the board.

use std::collections::BTreeSet;

use super::known::{Clash, Known};
use super::{Cipher, Settings};
use crate::level::{Level, Verdict};
use crate::rng::Seed;
use crate::view::{Given, Line};
use crate::words::tests::pool_words;
use crate::words::{Pool, Words};

/// Each number of a word, with its letter if that shows.
type Row = Vec<(usize, Option<String>)>;

fn rows(board: Vec<Line>) -> Vec<Row> {
    let row = |line| match line {
        Line::Question(question) => match question.given {
            Given::Numbers(numbers) => Some(numbers),
            _ => None,
        },
        _ => None,
    };
    board.into_iter().filter_map(row).collect()
}

/// Whether writing `word` into `row` leaves one letter for each number and one number for each letter.
fn is_consistent(word: &str, row: &Row, board: &[Row]) -> bool {
    let written = row.iter().map(|(number, _)| *number).zip(word.chars());
    let shown = board.iter().flatten();
    let shown =
        shown.filter_map(|(number, letter)| Some((*number, letter.as_ref()?.chars().next()?)));
    let agrees = |(number, letter): (usize, char)| {
        shown.clone().chain(written.clone()).all(|other| (other.0 == number) == (other.1 == letter))
    };
    written.clone().all(agrees)
}

#[test]
fn reasoning_from_the_board_alone_solves_every_deal_with_no_miss() {
    for pool in Pool::ALL {
        let words = pool_words(pool);
        let level = Cipher::new(Settings::default(), &words).unwrap();
        for seed in (0..40).map(Seed) {
            let mut round = level.deal(&mut seed.rng("cipher", 1)).unwrap();
            let all = round.answers().len() as u32;
            while !round.is_over() {
                let board = rows(round.board());
                let blanks = |row: &Row| row.iter().filter(|(_, letter)| letter.is_none()).count();
                let half_known =
                    board.iter().filter(|row| (1..=row.len() / 2).contains(&blanks(row)));
                let fitting = |row: &Row| -> Vec<&str> {
                    words
                        .everyday_matching(row.len(), |word| is_consistent(word, row, &board))
                        .collect()
                };
                let plain = half_known.map(fitting).find(|fits| fits.len() <= 2);
                for word in plain.unwrap_or_else(|| panic!("{pool:?}, seed {seed} is stuck")) {
                    assert!(round.might_answer(word));
                    round.play(word).unwrap();
                    if rows(round.board()) != board {
                        break;
                    }
                }
                assert_ne!(rows(round.board()), board);
            }
            assert_eq!(round.outcome().verdict, Verdict::Passed { points: 20 * all });
            assert_eq!(round.outcome().possible, Some(20 * all));
        }
    }
}

#[test]
fn a_default_deal_has_six_words_and_gives_few_letters() {
    let level = Cipher::new(Settings::default(), &Words::english()).unwrap();
    let mut given = 0;
    for seed in (0..100).map(Seed) {
        let board = rows(level.deal(&mut seed.rng("cipher", 1)).unwrap().board());
        let shown: BTreeSet<_> = board.iter().flatten().flat_map(|(_, letter)| letter).collect();
        assert!(board.len() == 6 && shown.len() >= 3, "seed {seed}");
        given += shown.len();
    }
    assert!(given <= 450, "{given}");
}

#[test]
fn each_way_of_not_fitting_is_told_apart() {
    let mut known = Known::default();
    known.learn("et");
    let pattern = known.pattern("settles");
    assert_eq!(pattern.clash("battles"), Some(Clash::Shown(1)));
    assert_eq!(pattern.clash("tettlet"), Some(Clash::Taken(0)));
    assert_eq!(pattern.clash("nettles"), Some(Clash::Split(0, 6)));
    assert_eq!(pattern.clash("settses"), Some(Clash::Merged(0, 4)));
    assert!(pattern.fits("dettred") && !pattern.fits("settle"));
}
