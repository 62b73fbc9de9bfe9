//! What a game shows at each step.

use super::attempt::definition;
use super::engine::{Engine, Moment, Phase};
use super::record::{HighScore, Place, Settled, Standing};
use super::score;
use crate::level::{Outcome, Verdict};
use crate::phrase::count;
use crate::view::{Frame, Line, Status, Tone};

/// How many words' meanings follow a puzzle, where there is room.
const MOST_MEANINGS: usize = 5;
const TARGET_MET: &str = "Target met! Find more for points, or press Enter twice to finish.";
const NO_VOICE: &str = "No voice is installed, so the words are shown. To hear them, install \
    espeak-ng (on Debian or Ubuntu: sudo apt install espeak-ng).";

/// What to show, and what to wait for.
pub enum View {
    /// A puzzle, which waits for `Event::Line`.
    Puzzle(Frame),
    /// How an attempt ended. `Event::Next` leads to what follows "Press Enter", if anything does.
    Verdict(Frame, Option<&'static str>),
    /// The game is over.
    Over,
}

impl HighScore {
    /// The news of it, for a level or a campaign.
    pub fn announce(self, table: &str) -> String {
        match self {
            Self::Overall => format!("New high score for this {table}!"),
            Self::Personal => format!("New personal high score for this {table}!"),
        }
    }
}

impl Engine<'_> {
    /// The screen as it is `now`.
    pub fn view(&self, now: Moment) -> View {
        match &self.phase {
            Phase::Puzzle => View::Puzzle(self.puzzle(now)),
            Phase::Verdict(settled, outcome) => {
                let next = match settled.standing {
                    Standing::Playing(Place { attempt: 1, .. }) => Some("for the next level"),
                    Standing::Playing(_) => Some("to try a new puzzle"),
                    Standing::Won | Standing::Lost => {
                        self.game.mode.is_climb().then_some("for your results")
                    }
                };
                let feedback = [self.feedback.clone(), self.verdict(settled, outcome)].concat();
                let (board, extras) = (self.attempt.round.final_board(), self.meanings(outcome));
                View::Verdict(Frame { board, feedback, extras, ..self.heading() }, next)
            }
            Phase::Over => View::Over,
        }
    }

    /// The heading, which a puzzle and its verdict share.
    fn heading(&self) -> Frame {
        let (attempt, stage) = (&self.attempt, self.attempt.stage);
        let (attempts, is_climb) = (stage.limits.attempts.get(), self.game.mode.is_climb());
        let place =
            format!("Level {} of {}: ", self.course.position(stage), self.course.stages.len());
        Frame {
            title: if is_climb { place + &stage.name } else { stage.name.clone() },
            status: Status {
                attempt: (attempts > 1).then_some((attempt.number, attempts)),
                hints: (stage.limits.hints.get() > 0).then(|| attempt.hints_left()),
                score: is_climb.then(|| self.course.score()),
                unsaved: None,
            },
            ..Frame::default()
        }
    }

    fn puzzle(&self, now: Moment) -> Frame {
        let attempt = &self.attempt;
        let flash = attempt.flash();
        let mut hints = attempt.hints.clone();
        hints.extend(attempt.round.may_finish().then(|| Tone::Good.line(TARGET_MET)));
        let needs_voice = attempt.lacks_voice() && attempt.typed.is_empty();
        hints.extend(needs_voice.then(|| Tone::Notice.line(NO_VOICE)));
        Frame {
            clock: attempt.stage.limits.time().map(|limit| limit.saturating_sub(self.elapsed(now))),
            board: attempt.round.board(),
            task: attempt.stage.task(),
            hints,
            feedback: self.feedback.clone(),
            commands: attempt.commands(),
            prompt: if flash.is_some() {
                "Press Enter to cover it".into()
            } else {
                attempt.round.prompt()
            },
            flash,
            speech: attempt.speech(),
            wants_board: self.wants_board,
            ..self.heading()
        }
    }

    /// The reveal, the winner, the pass or failure, and the score.
    fn verdict(&self, settled: &Settled, outcome: &Outcome) -> Vec<Line> {
        let winner = outcome.contest.as_ref().map(|contest| {
            let name = if outcome.passed() { self.game.player.as_str() } else { &contest.rival };
            Tone::Strong.line(format!("{name} wins {}.", contest.ending))
        });
        let mut lines = outcome.lines.clone();
        if !self.game.mode.is_climb() {
            lines.extend(self.points(settled).into_iter().chain(winner));
            return lines;
        }
        let level = self.course.position(self.attempt.stage);
        let result = match &outcome.verdict {
            Verdict::Passed { .. } => Tone::Good
                .line(format!("Congratulations! You completed level {level} successfully")),
            Verdict::Failed { reason } if outcome.is_test => {
                Tone::Notice.line(format!("Not yet: {reason}"))
            }
            Verdict::Failed { reason } => Tone::Bad.line(format!("Fail! {reason}")),
        };
        lines.extend(
            [Line::Gap].into_iter().chain(winner).chain([result]).chain(self.points(settled)),
        );
        lines
    }

    fn points(&self, Settled { tally, .. }: &Settled) -> Option<Line> {
        let stars = (tally.stars > 0).then(|| Tone::Notice.span(score::drawn(tally.stars) + " "));
        let points = Tone::Strong.span(format!("+{}.", count(tally.score, "point")));
        let note = match self.highs.level {
            Some(high) => Some(Tone::Notice.span(format!(" {}", high.announce("level")))),
            None => self.highs.is_replay.then(|| Tone::Quiet.span(" A replay sets no high score.")),
        };
        (tally.score > 0).then(|| Line::text(stars.into_iter().chain([points]).chain(note)))
    }

    fn meanings(&self, outcome: &Outcome) -> Vec<Line> {
        let words = &self.attempt.stage.words;
        let explained =
            |word: &String| Some(definition(words.spelling(word), &words.meaning(word)?));
        outcome.glossary.iter().filter_map(explained).take(MOST_MEANINGS).collect()
    }
}
