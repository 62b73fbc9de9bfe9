//! A campaign of word puzzles for the terminal, and the parts to add a level to it.
//!
//! To add a kind of level, implement [`Level`] and [`Round`], add it to the [`Registry`], and
//! hand that to [`run`]. It then has the whole command line, prompts, scores and
//! `levels check`. `examples/vowels.rs` is a complete one.
//!
//! [`Words`] also offers the game's searches on their own:
//!
//! ```
//! let words = wordgame::Words::english();
//! assert_eq!(words.everyday_anagrams("pare"), ["pear", "reap"]);
//! assert!(words.within("smooths", 3..=6).contains(&"toss"));
//! ```

mod cli;
mod clock;
mod commands;
mod conformance;
mod fingerprint;
mod game;
mod kinds;
mod level;
mod pack;
mod phrase;
mod player;
mod registry;
mod rng;
mod save;
mod scores;
mod stored_path;
mod text_file;
mod ui;
mod view;
mod words;

/// The version of `rand` that [`Rng`] belongs to, for its traits.
pub use rand;

pub use crate::commands::run;
pub use crate::level::{
    Action, Bounded, Contest, Cue, Grasp, HintPrice, Lengths, Level, Outcome, Recall, Refusal,
    Round, SettingsError, Sheet, Unfit, Verdict,
};
pub use crate::registry::Registry;
pub use crate::rng::Rng;
pub use crate::view::{
    Given, Grid, Line, Mark, Marked, Meter, Question, Slot, Span, Square, TileSize, Tone,
};
pub use crate::words::{Entry, Familiarity, Judgement, Piece, RouteError, Words};

/// What a letter and a word are, in any alphabet.
pub mod letters {
    pub use crate::words::letters::{fold, is_word, length, letters};
}
