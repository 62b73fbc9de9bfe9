//! What a kind of level must provide. Rules do no I/O, read no clock and know no colour.

mod outcome;
mod settings;
mod sheet;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::outcome::{Contest, Grasp, Outcome, Recall, Verdict};
pub use self::settings::{Bounded, Lengths, SettingsError};
pub use self::sheet::Sheet;
use crate::rng::Rng;
use crate::view::Line;
use crate::words::{Words, letters};

/// A kind of level with its settings chosen: something that deals puzzles.
pub trait Level {
    /// The kind's own keys in `levels.toml`: a struct with a field for each.
    type Settings: Default + Serialize + DeserializeOwned
    where
        Self: Sized;

    /// Adjusts defaults that depend on other settings or on the words. Whatever the file sets
    /// is put back afterwards, so this cannot override it.
    fn adapt(_settings: &mut Self::Settings, _words: &Words)
    where
        Self: Sized,
    {
    }

    /// Refuses settings that contradict each other. It runs at every launch, so keep it cheap.
    fn new(settings: Self::Settings, words: &Words) -> Result<Self, SettingsError>
    where
        Self: Sized;

    /// The player's task, in a sentence or two.
    fn rules(&self) -> String;

    /// How to type an answer. It follows the rules on screen, and a worksheet leaves it out.
    fn typing(&self) -> &'static str {
        ""
    }

    /// What a hint costs.
    fn hint_price(&self) -> HintPrice {
        HintPrice::Fifth
    }

    /// A puzzle that can be won, decided by `rng` alone, or why the words make none.
    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit>;

    /// How many puzzles a word of the pool gives, or why it gives none. `levels check` reports
    /// this; a level that is not made from single words leaves it out.
    fn fit(&self, _word: &str) -> Option<Result<usize, Unfit>> {
        None
    }

    /// How many different puzzles there are, given the sum of [`fit`](Self::fit) over the pool.
    fn puzzles(&self, from_words: usize) -> u128 {
        from_words as u128
    }

    /// Anything to tell the player before the game, such as own words that cannot be used.
    fn note(&self) -> Option<String> {
        None
    }
}

/// One puzzle being played.
pub trait Round {
    /// What the player sees now.
    fn board(&self) -> Vec<Line>;

    /// What the player sees once the attempt has ended, which may give the answers away.
    fn final_board(&self) -> Vec<Line> {
        self.board()
    }

    /// A few words that ask for the next line.
    fn prompt(&self) -> String;

    /// Takes a typed line and answers it. A refusal must leave the round unchanged.
    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal>;

    /// Whether there is nothing more to type.
    fn is_over(&self) -> bool;

    /// Whether the target is met with more still to find. The game then says so, and lets two
    /// empty lines finish the attempt.
    fn may_finish(&self) -> bool {
        false
    }

    /// The outcome if it ended now, as it does when it is over, at `/done` and when time is up.
    fn outcome(&self) -> Outcome;

    /// What a good player would type next. Following it must win.
    fn best_move(&self) -> String;

    /// The same for two deals that a player would call the same puzzle.
    fn identity(&self) -> String {
        crate::view::plain_text(&self.board())
    }

    /// The words that an answer key lists.
    fn answers(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether a folded word might be an open answer, going only by what is on screen.
    /// `/define` refuses such a word, real or not, so that it gives nothing away.
    fn might_answer(&self, word: &str) -> bool {
        let answers = self.answers().into_iter().chain([self.best_move()]);
        answers.map(|answer| letters::fold(&answer).into_owned()).any(|answer| answer == word)
    }

    /// Whether a folded word such as `done` might be meant as a move. If not, the game takes it
    /// for a command that lacks its slash.
    fn might_play(&self, word: &str) -> bool {
        self.might_answer(word)
    }

    /// The word to take in before the next answer, if the board does not hold the question.
    fn cue(&self) -> Option<Cue> {
        None
    }

    /// The puzzle as dealt, on paper; nothing if it cannot be played there.
    fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { puzzle: self.board(), key: Vec::new() })
    }

    /// The next hint, given how many came before. The game rations hints and charges for them.
    fn hint(&mut self, _given: usize) -> Option<Line> {
        None
    }

    /// The level's own slash commands.
    fn actions(&self) -> &'static [Action] {
        &[]
    }

    /// Carries out one of [`actions`](Self::actions).
    fn act(&mut self, action: Action, _rng: &mut Rng) -> Result<Vec<Line>, Refusal> {
        Err(Refusal::new(format!("{} does nothing here.", action.name)))
    }
}

/// What a hint costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintPrice {
    /// A fifth of the puzzle's points, which the game takes off.
    Fifth,
    /// The points of the word that it gives, which the round itself withholds.
    Word,
}

/// A word that is put to the player and then taken away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// The word. Unless it is spoken, the game shows it until Enter covers it.
    pub word: String,
    /// What the voice says in place of showing it. Where there is no voice, it is shown.
    pub speech: Option<String>,
}

/// A slash command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// What the player types, with the slash.
    pub name: &'static str,
    /// What `/help` says of it.
    pub help: &'static str,
    /// Whether it changes the position, so that earlier hints no longer apply.
    pub is_move: bool,
}

impl Action {
    /// For levels with letters to rearrange.
    pub const SHUFFLE: Self =
        Self { name: "/shuffle", help: "show the letters in another order, free", is_move: false };
    /// For levels whose moves can be taken back.
    pub const UNDO: Self =
        Self { name: "/undo", help: "take back your last move, free", is_move: true };
}

/// Why a typed line was not a move. It costs the player nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    /// A refusal that says, in a sentence, what was wanted instead.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// Why a word, or a whole pool, makes no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(String);

impl Unfit {
    /// A reason, as a clause: `no word has two everyday anagrams`.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}
