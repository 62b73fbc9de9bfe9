//! Proving that a level is playable. The tests and `levels check` share this routine.

#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::game::{Attempt, Game, Reply};
use crate::level::Unfit;
use crate::pack::Stage;
use crate::rng::Seed;
use crate::ui::render::Canvas;
use crate::ui::screen;
use crate::view::{self, Line};
use crate::words::letters;

/// The most lines that best play may take.
const MAX_MOVES: usize = 5000;
/// The rows and columns that every puzzle should fit.
const SCREEN: (usize, usize) = (24, 80);
/// Lines that no level is expected to take as a move.
const NONSENSE: [&str; 3] = ["?!", "-1 -1", "99999999999999999999"];

/// A way in which a level breaks the game's promises.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it cannot deal: {0}")]
    NoDeal(#[from] Unfit),
    #[error("the same seed deals different puzzles")]
    Unrepeatable,
    #[error("refusing \"{0}\" changed the puzzle")]
    RefusalChanged(&'static str),
    #[error("its own best move \"{0}\" is refused")]
    BestMoveRefused(String),
    #[error("best play does not win")]
    Unwinnable,
    #[error("it shows a blocked word")]
    ShowsBlocked,
}

/// What checking one deal found, if it found no flaw.
pub struct Proof {
    /// What tells this puzzle from others.
    pub identity: String,
    /// Whether every screen fitted 80 × 24.
    pub fits_screen: bool,
}

/// Plays `attempt` to a pass with the level's best moves, showing `watch` each step's feedback.
/// The lines that did it are then in `attempt.typed`.
pub fn play_best(
    attempt: &mut Attempt,
    mut watch: impl FnMut(&Attempt, Vec<Line>),
) -> Result<(), Flaw> {
    for _ in 0..MAX_MOVES {
        let best = attempt.round.best_move();
        match attempt.play(&best, Duration::ZERO) {
            Reply::Played(feedback) | Reply::Rearranged(feedback) => watch(attempt, feedback),
            Reply::Ended(feedback) if attempt.round.outcome().passed() => {
                watch(attempt, feedback);
                return Ok(());
            }
            Reply::Ended(_) => break,
            Reply::Unchanged(_) | Reply::Board => return Err(Flaw::BestMoveRefused(best)),
        }
    }
    Err(Flaw::Unwinnable)
}

/// Checks one deal: it reproduces, refused input changes nothing, best play wins whatever hints
/// and actions came first, and no blocked word shows.
pub fn check(stage: &Stage, seed: Seed) -> Result<Proof, Flaw> {
    let game = Game::new(std::slice::from_ref(stage), seed);
    let mut attempt = Attempt::new(stage, seed, 1, false)?;
    let mut probed = Attempt::new(stage, seed, 1, false)?;
    let state = |attempt: &Attempt| {
        (attempt.round.board(), attempt.round.prompt(), attempt.round.best_move())
    };
    let dealt = state(&attempt);
    if state(&probed) != dealt {
        return Err(Flaw::Unrepeatable);
    }
    for nonsense in NONSENSE {
        match probed.round.play(nonsense) {
            Ok(_) => break,
            Err(_) if state(&probed) != dealt => return Err(Flaw::RefusalChanged(nonsense)),
            Err(_) => {}
        }
    }

    let mut proof = Proof { identity: attempt.round.identity(), fits_screen: true };
    let mut shows_blocked = false;
    let mut inspect = |attempt: &Attempt, feedback: Vec<Line>| {
        let mut frame = game.frame(attempt, feedback, Duration::ZERO);
        let answers = attempt.round.answers().join(" ");
        let shown =
            [&frame.board[..], &frame.hints, &frame.feedback, &attempt.round.outcome().lines]
                .concat();
        // Clues are their author's own text, and half-hidden words are no words.
        let without_notes = shown.into_iter().map(|line| match line {
            Line::Tiles { label, letters, size, .. } => {
                Line::Tiles { label, letters, size, note: String::new() }
            }
            other => other,
        });
        let text = letters::fold(&format!(
            "{}\n{answers}",
            view::plain_text(&without_notes.collect::<Vec<_>>())
        ))
        .into_owned();
        shows_blocked |= text
            .split(|c: char| !c.is_alphabetic() && c != '_')
            .any(|word| stage.words.is_blocked(word));
        frame.feedback.clear();
        let canvas = Canvas { width: SCREEN.1 - 1, colour: false };
        proof.fits_screen &= screen::layout(&frame, canvas, SCREEN.0).len() < SCREEN.0;
    };
    inspect(&attempt, Vec::new());
    let hints = std::iter::repeat_n("/hint", attempt.hints_left());
    for command in hints.chain(attempt.round.actions().iter().map(|action| action.name)) {
        if let Reply::Played(feedback) | Reply::Rearranged(feedback) =
            attempt.play(command, Duration::ZERO)
        {
            inspect(&attempt, feedback);
        }
    }
    play_best(&mut attempt, &mut inspect)?;
    if shows_blocked { Err(Flaw::ShowsBlocked) } else { Ok(proof) }
}
