//! Reading the values of flags.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use jiff::civil::Date;

use crate::kinds::duel::{Opponent, Rules};
use crate::kinds::spell::Asking;

impl ValueEnum for Opponent {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Easy => "Plays any everyday word",
            Self::Normal => "Plays familiar words and avoids giving you the goal",
            Self::Perfect => "Wins every position that can be won",
        }))
    }
}

impl ValueEnum for Asking {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Look, Self::Clue, Self::Speech]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Look => PossibleValue::new("look").help("Show it, then cover it"),
            Self::Clue => PossibleValue::new("clue").help("Show only its clue or translation"),
            Self::Speech => PossibleValue::new("speech").help("Say it aloud"),
        })
    }
}

impl ValueEnum for Rules {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Free, Self::Closing]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Free => PossibleValue::new("free").help("Any valid move"),
            Self::Closing => PossibleValue::new("closing")
                .help("No word twice, and no move farther from the goal"),
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("write a real date as year-month-day, such as 2027-01-31")]
pub struct NotADate;

/// A date as year-month-day.
pub fn date(text: &str) -> Result<Date, NotADate> {
    Date::strptime("%Y-%m-%d", text).ok().filter(|date| date.year() >= 1000).ok_or(NotADate)
}
