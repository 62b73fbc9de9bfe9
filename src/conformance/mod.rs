//! Proving that a level is playable. The tests and `levels check` share this routine.

#[cfg(test)]
mod tests;

use crate::game::policy::Mode;
use crate::game::{Engine, Event, Game, Moment, View};
use crate::level::Unfit;
use crate::pack::Stage;
use crate::player::PlayerName;
use crate::rng::Seed;
use crate::ui::screen;
use crate::view::{self, Frame, Line, Question};
use crate::words::letters;

/// The most lines that best play may take.
const MAX_MOVES: usize = 5000;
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

/// The lines that win a seed's first puzzle at a level.
pub fn solve(stage: &Stage, seed: Seed) -> Result<Vec<String>, Flaw> {
    play_best(&mut alone(stage, seed)?, |_| {})
}

/// Checks one deal: it reproduces, refused input changes nothing, best play wins whatever hints
/// and actions came first, and no blocked word shows.
pub fn check(stage: &Stage, seed: Seed) -> Result<Proof, Flaw> {
    let mut engine = alone(stage, seed)?;
    check_repeats(&engine, alone(stage, seed)?)?;

    let mut proof = Proof { identity: engine.attempt.identity.clone(), fits_screen: true };
    let mut is_clean = true;
    let mut inspect = |engine: &Engine| {
        let (View::Puzzle(frame) | View::Verdict(frame, _)) = engine.view(Moment::default()) else {
            return;
        };
        is_clean &= !shows_blocked(engine, &frame);
        proof.fits_screen &= fits_screen(Frame { feedback: Vec::new(), ..frame });
    };
    inspect(&engine);
    // In a test, a hint gives up its word, so it may rightly cost the pass.
    let is_test = engine.attempt.round.outcome().is_test;
    let hints = std::iter::repeat_n("/hint", if is_test { 0 } else { engine.attempt.hints_left() });
    for command in hints.chain(engine.attempt.round.actions().iter().map(|action| action.name)) {
        engine.handle(Event::Line(command.into()), Moment::default())?;
        inspect(&engine);
    }
    play_best(&mut engine, &mut inspect)?;
    if is_clean { Ok(proof) } else { Err(Flaw::ShowsBlocked) }
}

/// A game of one level.
fn alone(stage: &Stage, seed: Seed) -> Result<Engine<'_>, Unfit> {
    let (stages, mode) = (std::slice::from_ref(stage), Mode::Level(stage.id().into()));
    let game = Game {
        title: stage.name.clone(),
        stages,
        mode,
        seed,
        player: PlayerName::numbered(1),
        has_voice: false,
    };
    Engine::new(game, String::new(), Moment::default())
}

/// Plays to a pass with the level's best moves, showing `watch` each step, and gives the lines.
fn play_best(engine: &mut Engine, mut watch: impl FnMut(&Engine)) -> Result<Vec<String>, Flaw> {
    let mut lines = Vec::new();
    while engine.course.tallies.is_empty() && lines.len() < MAX_MOVES {
        let (line, moves) = (engine.attempt.best_line(), engine.attempt.typed.len());
        let is_cover = engine.attempt.flash().is_some();
        engine.handle(Event::Line(line.clone()), Moment::default())?;
        if engine.attempt.typed.len() == moves && !is_cover {
            return Err(Flaw::BestMoveRefused(line));
        }
        watch(engine);
        lines.push(line);
    }
    if engine.course.levels_passed() == 1 { Ok(lines) } else { Err(Flaw::Unwinnable) }
}

/// Checks that `twin` is the same deal, and stays so through refused input.
fn check_repeats(engine: &Engine, mut twin: Engine) -> Result<(), Flaw> {
    let state = |Engine { attempt, .. }: &Engine| {
        (attempt.round.board(), attempt.round.prompt(), attempt.round.best_move())
    };
    let dealt = state(engine);
    if state(&twin) != dealt {
        return Err(Flaw::Unrepeatable);
    }
    for nonsense in NONSENSE {
        match twin.attempt.round.play(nonsense) {
            Ok(_) => break,
            Err(_) if state(&twin) != dealt => return Err(Flaw::RefusalChanged(nonsense)),
            Err(_) => {}
        }
    }
    Ok(())
}

/// Whether a blocked word is on screen, or would be if the attempt ended now.
fn shows_blocked(Engine { attempt, .. }: &Engine, frame: &Frame) -> bool {
    let round = &attempt.round;
    let shown = [
        &frame.board[..],
        &frame.hints,
        &frame.feedback,
        &round.final_board(),
        &round.outcome().lines,
    ];
    let shown: Vec<Line> = shown.concat().into_iter().map(without_clues).collect();
    let text = format!("{}\n{}", view::plain_text(&shown), round.answers().join(" "));
    // Half-hidden words are no words.
    let is_gap = |c: char| !c.is_alphabetic() && c != '_';
    letters::fold(&text).split(is_gap).any(|word| attempt.stage.words.is_blocked(word))
}

/// A line less any clue, which is its author's own text.
fn without_clues(line: Line) -> Line {
    let each = |lines: Vec<Line>| lines.into_iter().map(without_clues).collect();
    match line {
        Line::Tiles { label, letters, size, .. } => {
            Line::Tiles { label, letters, size, note: String::new() }
        }
        Line::Question(question) => Line::Question(Question { clue: String::new(), ..question }),
        Line::Beside(first, second) => Line::Beside(each(first), each(second)),
        other => other,
    }
}

/// Whether a frame and its prompt fit 80 × 24.
fn fits_screen(frame: Frame) -> bool {
    let canvas = crate::ui::render::Canvas { width: 79, colour: false };
    screen::layout(&frame, canvas, 24).len() < 24
}
