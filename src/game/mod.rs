//! The game: a pure function of the levels, a seed and what was typed. It names no kind.

mod attempt;
mod course;
pub mod daily;
mod deal;
mod engine;
pub mod fresh;
mod journal;
pub mod policy;
pub mod record;
pub mod score;
mod screen;
pub mod shortlist;
#[cfg(test)]
mod tests;

pub use self::course::Course;
pub use self::engine::{Engine, Event, Game, Moment};
pub use self::screen::View;
