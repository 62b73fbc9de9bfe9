//! `wordgame solve`: the levels' own searches, on demand.

use std::io::{self, Write};

use super::{Context, Error};
use crate::cli::Search;
use crate::phrase::shortened;
use crate::ui;
use crate::view::input::MAX_LINE;
use crate::words::{Words, letters};

const USUAL_LENGTHS: (usize, usize) = (3, 6);

pub fn run(context: &Context, search: Search) -> Result<(), Error> {
    let words = words(context)?;
    let found: Vec<String> = match search {
        Search::Anagram { word } => {
            words.anagrams(&rack(&word, &words)?).into_iter().map(String::from).collect()
        }
        Search::Words { letters, min, max } => {
            let min = min.unwrap_or(USUAL_LENGTHS.0.min(max.unwrap_or(usize::MAX)));
            let max = max.unwrap_or(USUAL_LENGTHS.1.max(min));
            if min > max {
                return Err(Error::usage("--min cannot be above --max"));
            }
            words
                .within(&rack(&letters, &words)?, min..=max)
                .into_iter()
                .map(String::from)
                .collect()
        }
        Search::Ladder { from, to } => words.ladder(&words.read(&from), &words.read(&to))?,
    };
    if found.is_empty() {
        ui::complain("No words found.");
        return Ok(());
    }
    let lines: String = found.iter().flat_map(|word| [words.spelling(word), "\n"]).collect();
    Ok(io::stdout().write_all(lines.as_bytes())?)
}

/// The words that the options name. No levels file is read unless one is named too.
fn words(context: &Context) -> Result<Words, Error> {
    let sources = match context.named_levels()? {
        Some(levels) => context.recipe_of(levels).top_sources()?,
        None => context.sources(),
    };
    let words = context.words(&sources)?;
    ui::complain(&context.list_notes().join("\n"));
    Ok(words)
}

/// Typed letters, folded and without spaces.
fn rack(typed: &str, words: &Words) -> Result<String, Error> {
    let rack: String = words.read(typed).split_whitespace().collect();
    match letters::length(&rack) {
        length if length > MAX_LINE => Err(Error::TooManyLetters),
        _ if !letters::is_word(&rack) => Err(Error::NotLetters(shortened(typed, 40))),
        _ => Ok(rack),
    }
}
