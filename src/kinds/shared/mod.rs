//! Rules that more than one kind uses.

pub mod answer;
pub mod ends;
pub mod jumble;
pub mod quiz;
pub mod rung;
