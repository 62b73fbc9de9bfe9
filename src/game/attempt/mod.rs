//! One attempt at a level: the typed lines, the time limit and the word on cue.

mod commands;

use std::time::Duration;

use super::record::Asked;
use crate::level::{Cue, Grasp, Outcome, Recall, Refusal, Round, Unfit};
use crate::pack::Stage;
use crate::rng::{Rng, Seed};
use crate::view::input::MAX_LINE;
use crate::view::{self, Line, Tone};
use crate::words::letters;

/// What a typed line led to.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// There is nothing to save: the line was refused, or only asked to see something.
    Unchanged(Vec<Line>),
    /// The line asked for the whole board.
    Board,
    /// The puzzle looks different, but nothing has been played.
    Rearranged(Vec<Line>),
    /// An answer, a move or a hint was taken, and the attempt goes on.
    Played(Vec<Line>),
    /// The attempt is over.
    Ended(Vec<Line>),
}

impl Reply {
    /// What it says.
    pub fn into_lines(self) -> Vec<Line> {
        match self {
            Self::Board => Vec::new(),
            Self::Unchanged(lines)
            | Self::Rearranged(lines)
            | Self::Played(lines)
            | Self::Ended(lines) => lines,
        }
    }
}

/// A puzzle, and what the player has spent on it.
pub struct Attempt<'a> {
    pub stage: &'a Stage,
    /// Counted from 1.
    pub number: u32,
    pub round: Box<dyn Round + 'a>,
    /// The board as it was dealt.
    pub puzzle: String,
    /// What told the puzzle from others as it was dealt.
    pub identity: String,
    /// The same for the attempts before it.
    earlier: Vec<String>,
    /// Every line that counted.
    pub typed: Vec<String>,
    pub hints_taken: usize,
    /// The hints given since the last move.
    pub hints: Vec<Line>,
    /// The time from the deal to the latest line.
    pub elapsed: Duration,
    /// Whether the round's cue, if it has one, is yet to be covered or heard.
    is_cue_due: bool,
    has_voice: bool,
    /// Whether the last line was the first of the two empty ones that finish the attempt.
    is_finishing: bool,
    is_test: bool,
    /// How many of a test's words have been handed over.
    words_reported: usize,
    rng: Rng,
}

impl<'a> Attempt<'a> {
    /// Deals the attempt that follows those with the identities `earlier`. Unless the computer
    /// `has_voice`, words to be spoken are shown.
    pub fn new(
        stage: &'a Stage,
        seed: Seed,
        earlier: Vec<String>,
        has_voice: bool,
    ) -> Result<Self, Unfit> {
        let (round, rng) = stage.deal(seed, &earlier)?;
        Ok(Self {
            stage,
            number: earlier.len() as u32 + 1,
            earlier,
            puzzle: view::plain_text(&round.board()),
            identity: round.identity(),
            is_test: round.outcome().is_test,
            round,
            typed: Vec::new(),
            hints_taken: 0,
            hints: Vec::new(),
            elapsed: Duration::ZERO,
            is_cue_due: true,
            has_voice,
            is_finishing: false,
            words_reported: 0,
            rng,
        })
    }

    /// The next attempt at the same level and `seed`.
    pub fn retry(&self, seed: Seed) -> Result<Self, Unfit> {
        let earlier = self.earlier.iter().chain([&self.identity]).cloned().collect();
        Self::new(self.stage, seed, earlier, self.has_voice)
    }

    /// Takes a line that was entered `elapsed` after the deal.
    pub fn play(&mut self, input: &str, elapsed: Duration) -> Reply {
        if let Some(ending) = self.tick(elapsed) {
            return ending;
        }
        let line = input.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let was_finishing = std::mem::take(&mut self.is_finishing);
        if self.flash().is_none() {
            self.is_cue_due = false;
        } else if !line.starts_with('/') {
            self.is_cue_due = false;
            return Reply::Unchanged(Vec::new());
        }
        let line = if line.is_empty() && was_finishing { commands::DONE.name } else { line };
        let reply = check_text(input).and_then(|()| self.take(line));
        let reply = reply.unwrap_or_else(|refusal| self.refuse(line, &refusal));
        if !matches!(reply, Reply::Unchanged(_) | Reply::Board) {
            self.typed.push(line.into());
            self.elapsed = elapsed;
        }
        reply
    }

    /// Plays a saved line again, and says whether it took it as before.
    pub fn replay(&mut self, line: &str, elapsed: Duration) -> bool {
        self.is_cue_due = false;
        let reply = self.play(line, elapsed);
        self.is_cue_due = true;
        self.answered_words();
        matches!(reply, Reply::Played(_) | Reply::Rearranged(_))
    }

    /// Ends the attempt if its time is up.
    pub fn tick(&mut self, elapsed: Duration) -> Option<Reply> {
        self.elapsed = self.stage.limits.time().filter(|limit| elapsed > *limit)?;
        Some(Reply::Ended(vec![Tone::Bad.line("Time is up: a late answer does not count.")]))
    }

    /// What `outcome` scores at this attempt, with its hints.
    pub fn score(&self, outcome: &Outcome) -> u32 {
        super::score::score(outcome, self.hints_charged(), self.number)
    }

    /// What a good player would type next.
    pub fn best_line(&self) -> String {
        if self.flash().is_some() { String::new() } else { self.round.best_move() }
    }

    /// The word to show until it is covered.
    pub fn flash(&self) -> Option<String> {
        let Cue { word, speech } = self.round.cue().filter(|_| self.is_cue_due)?;
        (speech.is_none() || !self.has_voice).then_some(word)
    }

    /// What the voice should say now.
    pub fn speech(&self) -> Option<String> {
        self.round.cue().filter(|_| self.is_cue_due && self.has_voice)?.speech
    }

    /// Whether a word that should be spoken is shown for want of a voice.
    pub fn lacks_voice(&self) -> bool {
        !self.has_voice && self.round.cue().is_some_and(|cue| cue.speech.is_some())
    }

    /// The words of a test that have been answered since this was last asked.
    pub fn answered_words(&mut self) -> Vec<Asked> {
        if self.is_test { self.unreported_words(&self.round.outcome()) } else { Vec::new() }
    }

    /// The words of `outcome` that have not been handed over.
    pub fn unreported_words(&mut self, outcome: &Outcome) -> Vec<Asked> {
        let was_helped = self.hints_taken > 0 && !outcome.knows_help;
        let asked = |Recall { word, grasp }: &Recall| {
            let folded = letters::fold(word);
            let entry = self.stage.words.entry(&folded);
            Asked {
                word: entry.spelling().into(),
                key: entry.key().into(),
                clue: entry.clue().into(),
                grasp: if was_helped && *grasp == Grasp::Known {
                    Grasp::Helped
                } else {
                    grasp.clone()
                },
                is_test: self.is_test,
            }
        };
        let words = outcome.words.iter().skip(self.words_reported).map(asked).collect();
        self.words_reported = outcome.words.len();
        words
    }

    fn take(&mut self, line: &str) -> Result<Reply, Refusal> {
        match line {
            "" if self.round.may_finish() => {
                self.is_finishing = true;
                Err(Refusal::new("Press Enter again to finish, or type more words."))
            }
            "" => Err(Refusal::new("Nothing typed. Type your answer, or /help for the rules.")),
            _ if line.starts_with('/') => self.command(&letters::fold(line)),
            _ if self.slashless(line).is_some() && !self.round.might_play(&letters::fold(line)) => {
                Err(Refusal::new(format!("\"{}\" is no answer here.", letters::fold(line))))
            }
            _ => self.round.play(line).map(|lines| self.moved(lines)),
        }
    }

    fn refuse(&self, line: &str, refusal: &Refusal) -> Reply {
        let advice =
            self.slashless(line).map(|name| format!(" Commands start with a slash: {name}"));
        Reply::Unchanged(vec![
            Tone::Notice.line(format!("{refusal}{}", advice.unwrap_or_default())),
        ])
    }

    fn moved(&mut self, lines: Vec<Line>) -> Reply {
        self.hints.clear();
        self.is_cue_due = true;
        if self.round.is_over() { Reply::Ended(lines) } else { Reply::Played(lines) }
    }
}

/// Refuses a line that is too long, or is not text.
fn check_text(input: &str) -> Result<(), Refusal> {
    let is_garbled = |c: char| !c.is_whitespace() && view::is_control(c) || c == '\u{fffd}';
    if input.chars().nth(MAX_LINE).is_some() {
        Err(Refusal::new(format!("That line is too long: the limit is {MAX_LINE} characters.")))
    } else if input.contains(is_garbled) || input.trim().contains(['\r', '\n']) {
        Err(Refusal::new("That line holds characters that are not text. Type it again."))
    } else {
        Ok(())
    }
}

/// A word and its meaning.
pub fn definition(word: &str, meaning: &str) -> Line {
    let label = Tone::Strong.span(format!("{word}: "));
    Line::Text { label, spans: vec![Tone::Plain.span(meaning)] }
}
