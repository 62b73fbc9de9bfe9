//! The slash commands.

use super::{Attempt, Reply};
use crate::level::{Action, HintPrice, Refusal};
use crate::phrase::{count, shortened, suggestion};
use crate::view::input::QUIT as QUIT_NAME;
use crate::view::{Command, Line, Tone};
use crate::words::letters::{self, MAX_LETTERS};

const fn action(name: &'static str, help: &'static str) -> Action {
    Action { name, help, is_move: false }
}

const HINT: Action = action("/hint", "get a hint");
const AGAIN: Action = action("/again", "hear the word again, free");
const DEFINE: Action = action("/define", "with a word after it: say what that means, free");
const BOARD: Action = action("/board", "show the puzzle again");
pub(super) const DONE: Action = action("/done", "end this attempt as it stands");
const HELP: Action = action("/help", "show this");
const QUIT: Action = action(QUIT_NAME, "leave the game");

impl Attempt<'_> {
    /// The commands that work here, each with any price.
    pub fn commands(&self) -> Vec<Command> {
        let price = |action: Action| (action == HINT).then(|| self.hint_price().0);
        self.actions().map(|action| Command { name: action.name, price: price(action) }).collect()
    }

    /// How many more hints may be taken.
    pub fn hints_left(&self) -> usize {
        self.stage.limits.hints.get() - self.hints_taken
    }

    /// How many of the hints taken come off the score, as opposed to the round's own points.
    pub(super) fn hints_charged(&self) -> u32 {
        match self.stage.level.hint_price() {
            HintPrice::Fifth => self.hints_taken as u32,
            HintPrice::Word => 0,
        }
    }

    /// The command that `line` would be with a slash before it.
    pub(super) fn slashless(&self, line: &str) -> Option<&'static str> {
        let mut names = self.actions().map(|action| action.name);
        names.find(|name| name.trim_start_matches('/').eq_ignore_ascii_case(line))
    }

    /// Carries out a folded line that starts with a slash.
    pub(super) fn command(&mut self, line: &str) -> Result<Reply, Refusal> {
        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let action = self.actions().find(|action| action.name == name);
        match action {
            Some(DEFINE) => self.define(argument.trim()),
            Some(_) if !argument.is_empty() => {
                Err(Refusal::new(format!("Type {name} on its own.")))
            }
            Some(HINT) => self.hint(),
            Some(AGAIN) => {
                self.is_cue_due = true;
                Ok(Reply::Unchanged(Vec::new()))
            }
            Some(BOARD) => Ok(Reply::Board),
            Some(DONE) => Ok(Reply::Ended(Vec::new())),
            Some(HELP) => Ok(Reply::Unchanged(self.help())),
            Some(action) => {
                let lines = self.round.act(action, &mut self.rng)?;
                Ok(if action.is_move { self.moved(lines) } else { Reply::Rearranged(lines) })
            }
            None if name == HINT.name => Err(Refusal::new("There are no hints in this game.")),
            None => {
                let names: Vec<&str> = self.actions().map(|action| action.name).collect();
                let advice = suggestion(name, &names);
                Err(Refusal::new(format!(
                    "There is no command {} here; {advice}",
                    shortened(name, 20)
                )))
            }
        }
    }

    fn actions(&self) -> impl Iterator<Item = Action> {
        let hint = (self.stage.limits.hints.get() > 0).then_some(HINT);
        let is_spoken = self.has_voice && self.round.cue().is_some_and(|cue| cue.speech.is_some());
        let define = (self.stage.words.is_english() && !self.is_test).then_some(DEFINE);
        let own = self.round.actions().iter().copied();
        let first = hint.into_iter().chain(is_spoken.then_some(AGAIN));
        first.chain(own).chain(define).chain([BOARD, DONE, HELP, QUIT])
    }

    /// What a hint costs: in brief, and for `/help`.
    fn hint_price(&self) -> (&'static str, &'static str) {
        match self.stage.level.hint_price() {
            HintPrice::Fifth => ("costs 20%", "a fifth of this puzzle's points"),
            HintPrice::Word => ("costs its word", "the points of the word that it gives"),
        }
    }

    fn help(&self) -> Vec<Line> {
        let line = |action: Action| {
            let help = match action {
                HINT => format!("{}, for {}", action.help, self.hint_price().1),
                _ => action.help.into(),
            };
            Line::labelled(format!("{:9} ", action.name), [Tone::Plain.span(help)])
        };
        [Tone::Plain.line(self.stage.task())].into_iter().chain(self.actions().map(line)).collect()
    }

    fn hint(&mut self) -> Result<Reply, Refusal> {
        if self.hints_left() == 0 {
            let taken = count(self.hints_taken, "hint");
            return Err(Refusal::new(format!("No hints left: you have had {taken}.")));
        }
        let hint = self.round.hint(self.hints_taken).map(|hint| match hint {
            Line::Text { spans, .. } => Line::labelled("Hint: ", spans),
            other => other,
        });
        let hint = hint.filter(|hint| !self.hints.contains(hint));
        let none = || Refusal::new("There is no further hint to give now, so none was used.");
        self.hints.push(hint.ok_or_else(none)?);
        self.hints_taken += 1;
        Ok(if self.round.is_over() { Reply::Ended(Vec::new()) } else { Reply::Played(Vec::new()) })
    }

    /// A word's meaning. Whatever might be an answer gets the same refusal, real word or not.
    fn define(&self, word: &str) -> Result<Reply, Refusal> {
        let shown = shortened(word, MAX_LETTERS);
        if !letters::is_word(word) {
            return Err(Refusal::new("Type one word after it, like this: /define otter"));
        }
        if self.round.might_answer(word) {
            return Err(Refusal::new("That might be an answer, so its meaning must wait."));
        }
        let unknown = || Refusal::new(format!("There is no meaning for \"{shown}\"."));
        let meaning = self.stage.words.meaning(word).ok_or_else(unknown)?;
        Ok(Reply::Unchanged(vec![super::definition(&shown, &self.without_answers(&meaning))]))
    }

    /// `text` with a blank for each open answer in it.
    fn without_answers(&self, text: &str) -> String {
        let answers = self.round.answers();
        let is_open = |word: &str| {
            let is_answer = answers.iter().any(|answer| letters::fold(answer) == word);
            is_answer && self.round.might_answer(word)
        };
        let hidden = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            if is_open(&letters::fold(word)) { piece.replace(word, "___") } else { piece.into() }
        };
        text.split_inclusive(|c: char| !c.is_alphabetic()).map(hidden).collect()
    }
}
