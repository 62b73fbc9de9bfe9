//! Choosing the puzzle for an attempt, and finding a saved one again.

use std::time::Duration;

use super::attempt::Attempt;
use super::course::Course;
use super::engine::Game;
use super::record::Deal;
use crate::level::Unfit;
use crate::pack::Stage;
use crate::words::letters;

/// The attempt of one game that is due.
pub struct Dealer<'a, 'b> {
    pub game: &'b Game<'a>,
    pub course: &'b Course<'a>,
    pub stage: &'a Stage,
    pub number: u32,
}

impl<'a> Dealer<'a, '_> {
    /// The seed's own puzzle, which differs from the earlier attempts', with none passed over.
    pub fn next(&self) -> Result<(Attempt<'a>, u32), Unfit> {
        Ok((self.deal(self.number, 0)?, 0))
    }

    /// Like `next`, in a resumed game. Another version may have dealt its earlier attempts, or a
    /// puzzle that is now `lost`; then it passes over any that resembles one of those.
    pub fn unseen(&self, lost: Option<&str>) -> Result<(Attempt<'a>, u32), Unfit> {
        let earlier = self.course.tallies_at(self.stage).map(|tally| &*tally.puzzle);
        let seen: Vec<&str> = earlier.chain(lost).collect();
        let is_as_dealt = |(number, puzzle): (u32, &&str)| {
            self.deal(number, 0).is_ok_and(|attempt| attempt.puzzle == *puzzle)
        };
        if lost.is_some() || !(1..).zip(&seen).all(is_as_dealt) {
            for redeals in 0..self.stage.redeals() as u32 {
                let attempt = self.deal(self.number, redeals)?;
                if !seen.iter().any(|puzzle| resembles(&attempt, puzzle)) {
                    return Ok((attempt, redeals));
                }
            }
        }
        self.next()
    }

    /// A saved puzzle brought up to its `moves`, if this version deals and plays it the same.
    pub fn saved(&self, deal: &Deal, moves: &[(String, Duration)]) -> Option<Attempt<'a>> {
        let mut attempt = self.deal(self.number, deal.redeals).ok()?;
        let is_same = attempt.puzzle == deal.puzzle
            && moves.iter().all(|(line, elapsed)| attempt.replay(line, *elapsed));
        is_same.then_some(attempt)
    }

    fn deal(&self, number: u32, redeals: u32) -> Result<Attempt<'a>, Unfit> {
        let seed = self.game.seed.after(redeals.into());
        let earlier = self.stage.identities(seed).take(number.saturating_sub(1) as usize).collect();
        Attempt::new(self.stage, seed, earlier, self.game.has_voice)
    }
}

/// Whether `attempt` is the puzzle with this text, or asks for the letters of a word in it.
fn resembles(attempt: &Attempt, puzzle: &str) -> bool {
    let rack = |word: &str| letters::sorted(&letters::fold(word));
    let answers: Vec<String> = attempt.round.answers().iter().map(|answer| rack(answer)).collect();
    let mut shown = puzzle.split_whitespace().map(rack);
    attempt.puzzle == puzzle
        || shown.any(|word| answers.contains(&word) || word == attempt.identity)
}
