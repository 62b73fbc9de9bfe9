//! `wordgame define`: what an English word means.

use std::io::{self, Write};

use super::Error;
use crate::phrase::shortened;
use crate::words::Words;
use crate::words::letters::{self, MAX_LETTERS};

pub fn run(typed: &str) -> Result<(), Error> {
    let (words, typed) = (Words::english(), typed.trim());
    let word = letters::fold(typed);
    let shown = shortened(typed, MAX_LETTERS);
    match words.meaning(&word) {
        Some(meaning) => Ok(writeln!(io::stdout(), "{meaning}")?),
        None if words.accepts(&word) => Err(Error::NoMeaning(shown)),
        None => Err(Error::NotAWord(shown)),
    }
}
