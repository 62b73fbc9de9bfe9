//! What a finished attempt earns.

use crate::level::{Outcome, Verdict};

/// The most stars that a level gives.
pub const MOST_STARS: u8 = 3;
/// The share of the possible points, in per cent, that earns the second and the third star.
const STAR_SHARES: [u64; 2] = [60, 90];

/// An outcome's points, less a fifth for each of `hints`, divided by the `attempt`'s number and
/// rounded up. A failure scores nothing.
pub fn score(outcome: &Outcome, hints: u32, attempt: u32) -> u32 {
    let Verdict::Passed { points } = outcome.verdict else { return 0 };
    let kept = u64::from(points) * 4_u64.pow(hints);
    kept.div_ceil(5_u64.pow(hints) * u64::from(attempt)) as u32
}

/// One star for a pass, and more for a `score` near what was possible. A level that is not
/// played for points gives none.
pub fn stars(outcome: &Outcome, score: u32) -> u8 {
    let Some(possible @ 1..) = outcome.possible.filter(|_| outcome.passed()) else { return 0 };
    let is_reached = |share: &&u64| u64::from(score) * 100 >= **share * u64::from(possible);
    1 + STAR_SHARES.iter().filter(is_reached).count() as u8
}

/// `★★☆`, for two stars.
pub fn drawn(stars: u8) -> String {
    (0..MOST_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_second_star_comes_at_three_fifths_and_the_third_at_nine_tenths() {
        let outcome = Outcome::pass(1).out_of(100);
        assert_eq!(
            [1, 59, 60, 89, 90, 120].map(|score| stars(&outcome, score)),
            [1, 1, 2, 2, 3, 3]
        );
        for unrated in [Outcome::pass(0), Outcome::pass(9).unrated(), Outcome::fail("").out_of(9)] {
            assert_eq!(stars(&unrated, 9), 0);
        }
    }
}
