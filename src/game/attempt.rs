//! One attempt at a level: commands, hints, the time limit and the score.

use std::time::Duration;

use crate::level::{Action, Outcome, Refusal, Round, Unfit, Verdict};
use crate::pack::Stage;
use crate::phrase::{count, shortened, suggestion};
use crate::rng::{Rng, Seed};
use crate::view::input::{self, MAX_LINE, is_quit};
use crate::view::{self, Line, Tone};

const HINT: Action = Action {
    name: "/hint",
    help: "get a hint, for a fifth of this puzzle's points",
    is_move: false,
};
/// The command that ends an attempt.
pub const DONE: Action =
    Action { name: "/done", help: "end this attempt as it stands", is_move: false };
const HELP: Action = Action { name: "/help", help: "show this", is_move: false };
const QUIT: Action = Action { name: input::QUIT, help: "leave the game", is_move: false };

/// What a typed line led to.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// Nothing changed: the line was refused, or asked for help.
    Unchanged(Vec<Line>),
    /// The attempt goes on, changed.
    Changed(Vec<Line>),
    /// The attempt is over.
    Ended(Vec<Line>),
    /// The player wants to leave.
    Quit,
}

/// A puzzle, and what the player has spent on it.
pub struct Attempt<'a> {
    pub stage: &'a Stage,
    /// Counted from 1.
    pub number: u32,
    pub round: Box<dyn Round + 'a>,
    /// The board as it was dealt.
    pub puzzle: String,
    /// Every line that counted.
    pub typed: Vec<String>,
    pub hints_taken: usize,
    /// The hints given since the last move.
    pub hints: Vec<Line>,
    /// The time from the deal to the latest line.
    pub elapsed: Duration,
    rng: Rng,
}

impl<'a> Attempt<'a> {
    /// Deals an attempt.
    pub fn new(stage: &'a Stage, seed: Seed, number: u32) -> Result<Self, Unfit> {
        let (round, rng) = stage.deal(seed, number)?;
        let puzzle = view::plain_text(&round.board());
        let (typed, hints, elapsed) = Default::default();
        Ok(Self { stage, number, round, puzzle, typed, hints_taken: 0, hints, elapsed, rng })
    }

    /// Takes a line that was entered `elapsed` after the deal.
    pub fn play(&mut self, input: &str, elapsed: Duration) -> Reply {
        let is_too_long = input.chars().nth(MAX_LINE).is_some();
        let input = input.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if is_quit(input) {
            return Reply::Quit;
        }
        if let Some(limit) = self.stage.limits.time().filter(|limit| elapsed > *limit) {
            self.elapsed = limit;
            return Reply::Ended(vec![Tone::Bad.line("Time is up: a late answer does not count.")]);
        }
        let reply = match input {
            _ if is_too_long => Err(Refusal::new(format!(
                "That line is too long: the limit is {MAX_LINE} characters."
            ))),
            "" => Err(Refusal::new("Nothing typed. Type your answer, or /help for the rules.")),
            _ if input.contains(|c| c != '\t' && view::is_control(c) || c == '\u{fffd}') => {
                Err(Refusal::new("That line holds characters that are not text. Type it again."))
            }
            _ if input.starts_with('/') => self.command(&input.to_lowercase()),
            _ => self.round.play(input).map(|lines| self.moved(lines)),
        };
        let reply = reply.unwrap_or_else(|refusal| {
            let slashed = format!("/{}", input.to_lowercase());
            let meant = self.commands().into_iter().find(|command| command.name == slashed);
            let advice =
                meant.map(|command| format!(" Commands start with a slash: {}", command.name));
            Reply::Unchanged(vec![
                Tone::Notice.line(format!("{refusal}{}", advice.unwrap_or_default())),
            ])
        });
        if !matches!(reply, Reply::Unchanged(_)) {
            self.typed.push(input.into());
            self.elapsed = elapsed;
        }
        reply
    }

    /// The slash commands that work here.
    pub fn commands(&self) -> Vec<Action> {
        let hint = (self.stage.limits.hints.get() > 0).then_some(HINT);
        hint.into_iter()
            .chain(self.round.actions().iter().copied())
            .chain([DONE, HELP, QUIT])
            .collect()
    }

    /// How many more hints may be taken.
    pub fn hints_left(&self) -> usize {
        self.stage.limits.hints.get() - self.hints_taken
    }

    /// What `outcome` scores: its points, less a fifth for each hint, divided by the attempt's
    /// number and rounded up. A failure scores nothing.
    pub fn score(&self, outcome: &Outcome) -> u32 {
        let Verdict::Passed { points } = outcome.verdict else { return 0 };
        let hints = self.hints_taken as u32;
        let score = (u64::from(points) * 4_u64.pow(hints))
            .div_ceil(5_u64.pow(hints) * u64::from(self.number));
        score as u32
    }

    fn moved(&mut self, lines: Vec<Line>) -> Reply {
        self.hints.clear();
        if self.round.is_over() { Reply::Ended(lines) } else { Reply::Changed(lines) }
    }

    fn command(&mut self, name: &str) -> Result<Reply, Refusal> {
        let commands = self.commands();
        match commands.iter().copied().find(|command| command.name == name) {
            Some(HINT) => self.hint(),
            Some(DONE) => Ok(Reply::Ended(Vec::new())),
            Some(HELP) => {
                let rules = Tone::Plain.line(self.stage.task());
                let help = |action: &Action| {
                    Line::labelled(format!("{:9} ", action.name), [Tone::Plain.span(action.help)])
                };
                Ok(Reply::Unchanged([rules].into_iter().chain(commands.iter().map(help)).collect()))
            }
            Some(action) => {
                let lines = self.round.act(action, &mut self.rng)?;
                Ok(if action.is_move { self.moved(lines) } else { Reply::Changed(lines) })
            }
            None if name == HINT.name => Err(Refusal::new("There are no hints in this game.")),
            None => {
                let names: Vec<&str> = commands.iter().map(|command| command.name).collect();
                Err(Refusal::new(format!(
                    "There is no command {} here; {}",
                    shortened(name, 20),
                    suggestion(name, &names)
                )))
            }
        }
    }

    fn hint(&mut self) -> Result<Reply, Refusal> {
        if self.hints_left() == 0 {
            return Err(Refusal::new(format!(
                "No hints left: you have had {}.",
                count(self.hints_taken, "hint")
            )));
        }
        let hint = self.round.hint(self.hints_taken).map(|hint| match hint {
            Line::Text { spans, .. } => Line::labelled("Hint: ", spans),
            other => other,
        });
        match hint {
            Some(hint) if !self.hints.contains(&hint) => self.hints.push(hint),
            _ => {
                return Err(Refusal::new(
                    "There is no further hint to give now, so none was used.",
                ));
            }
        }
        self.hints_taken += 1;
        Ok(Reply::Changed(Vec::new()))
    }
}
