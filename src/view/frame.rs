//! Everything that is on screen at one prompt of a game.

use std::time::Duration;

use super::Line;

/// All that is on screen at a game prompt, or at a verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// `Level 1 of 6: Anagram`.
    pub title: String,
    pub status: Status,
    /// The time left, on a timed level.
    pub clock: Option<Duration>,
    /// The level's rules.
    pub task: String,
    pub board: Vec<Line>,
    /// The hints that still apply.
    pub hints: Vec<Line>,
    /// The answer to the last line typed.
    pub feedback: Vec<Line>,
    /// Meanings after a verdict, most useful first. As many are shown as there is room for.
    pub extras: Vec<Line>,
    /// The slash commands that work here.
    pub commands: Vec<Command>,
    /// A few words that ask for the next line, with no colon.
    pub prompt: String,
    /// A word to show until Enter, and then to take away.
    pub flash: Option<String>,
    /// What to say aloud now. Its first line is the word, which is flashed if the voice fails.
    pub speech: Option<String>,
    /// Whether the player asked for the whole board again.
    pub wants_board: bool,
}

/// How the game stands. What does not apply is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// This attempt's number, and how many are allowed.
    pub attempt: Option<(u32, usize)>,
    /// How many hints are left.
    pub hints: Option<usize>,
    pub score: Option<u32>,
    /// What is not yet saved, and why.
    pub unsaved: Option<String>,
}

/// A slash command on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// What the player types, with the slash.
    pub name: &'static str,
    /// What it costs, in a word or two; it is shown in brackets after the name.
    pub price: Option<&'static str>,
}

impl Status {
    /// `attempt 1 of 2 · hints 2 · score 0`.
    pub fn text(&self) -> String {
        let parts = [
            self.attempt.map(|(number, allowed)| format!("attempt {number} of {allowed}")),
            self.hints.map(|hints| format!("hints {hints}")),
            self.score.map(|score| format!("score {score}")),
            self.unsaved.clone(),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

impl Frame {
    /// `/hint (-20%)  /done  /quit`.
    pub fn command_bar(&self) -> String {
        let text = |command: &Command| match command.price {
            Some(price) => format!("{} ({price})", command.name),
            None => command.name.into(),
        };
        self.commands.iter().map(text).collect::<Vec<_>>().join("  ")
    }
}

/// Time left in whole seconds, rounded up, so that a clock shows 0 only when time is up.
pub fn whole_seconds(left: Duration) -> u128 {
    left.as_millis().div_ceil(1000)
}
