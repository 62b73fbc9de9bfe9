//! Rules that more than one kind uses.

pub mod answer;
pub mod budget;
pub mod ends;
pub mod feedback;
pub mod grid;
pub mod grid_round;
pub mod jumble;
pub mod misses;
pub mod place;
pub mod pool;
pub mod quiz;
pub mod rung;
pub mod slate;
#[cfg(test)]
mod tests;
pub mod tries;
pub mod typed;
pub mod unfit;
pub mod wanted;
pub mod written;
