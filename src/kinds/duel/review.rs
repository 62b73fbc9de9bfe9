//! Looking back at a finished duel for the move that lost it.

use super::position::Position;
use super::strategy::{Opponent, Strategy};
use crate::view::{Line, Tone};

/// How many of the loser's moves are looked at, from the last, since each takes a solve.
const MOVES_REVIEWED: usize = 20;

/// Names the last move at which the loser could have forced a win against `opponent`, and the
/// everyday word that would have. Failing that, it names the move that handed over the goal.
pub fn post_mortem(end: &Position, strategy: &Strategy, opponent: Opponent) -> Option<Line> {
    let last = end.steps().checked_sub(2)?;
    let word = |node| end.route.spelling(node);
    let played = |turn: usize| {
        format!(
            "Move {}, \"{}\" to \"{}\",",
            turn + 1,
            word(end.trail[turn]),
            word(end.trail[turn + 1])
        )
    };
    let missed_win = |turn: usize| {
        let advice = strategy.advice(&end.after(turn), opponent)?;
        let is_other = advice.word != end.trail[turn + 1];
        (advice.wins && is_other && end.familiarity(advice.word).is_everyday())
            .then_some((turn, advice.word))
    };
    let mut turns = (0..=last).rev().step_by(2).take(MOVES_REVIEWED);
    let text = match (turns.find_map(missed_win), end.after(last).safe_moves().first()) {
        (Some((turn, win)), _) => {
            format!("{} lost it: \"{}\" would have won.", played(turn), word(win))
        }
        (None, Some(safe)) => {
            format!("{} gave away the goal: \"{}\" was safe.", played(last), word(*safe))
        }
        (None, None) => format!("{} gave away the goal, but no safe move was left.", played(last)),
    };
    Some(Tone::Notice.line(text))
}
