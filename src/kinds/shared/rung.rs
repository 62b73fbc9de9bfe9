//! One move on a ladder: reading it, and drawing the ladder so far.

use crate::level::Refusal;
use crate::phrase::{count, shortened};
use crate::view::{Line, Span, TileSize, Tone};
use crate::words::Route;
use crate::words::graph::Node;
use crate::words::letters::{self, MAX_LETTERS};

/// How to type a move.
pub const TYPING: &str = "Type the new word, or a position and a letter, like \"0 b\".";

/// Why a typed line is no move.
#[derive(Debug, thiserror::Error)]
enum Misstep {
    #[error("The position must be a whole number from 0 to {last}, not \"{typed}\".")]
    NotAPosition { typed: String, last: usize },
    #[error("There is no position {typed}: positions run from 0 to {last}.")]
    OutOfRange { typed: String, last: usize },
    #[error("\"{0}\" is not a letter: put one letter after the position.")]
    NotALetter(String),
    #[error("Put a space between the position and the letter.")]
    NoSpace,
    #[error("Use only one space, between the position and the letter.")]
    ExtraSpace,
    #[error("Type one new word, or a position, a space and a letter.")]
    Neither,
    #[error("No letter changed: that is still \"{0}\".")]
    Unchanged(String),
    #[error("That changes {0} letters: change only one.")]
    TooManyChanges(usize),
    #[error("Wrong length: the new word must have {}.", count(.0, "letter"))]
    WrongLength(usize),
    #[error("\"{0}\" is not in the dictionary.")]
    Unknown(String),
}

/// The word that `input` makes from `current`: given whole, or as a position and a letter.
pub fn parse(route: &Route, current: Node, input: &str) -> Result<Node, Refusal> {
    let step = || {
        let current = route.graph.word(current);
        let word = new_word(current, &letters::fold(input))?;
        match letters::differences(current, &word).count() {
            _ if letters::length(&word) != letters::length(current) => {
                Err(Misstep::WrongLength(letters::length(current)))
            }
            0 => Err(Misstep::Unchanged(word)),
            1 => route.graph.node(&word).ok_or(Misstep::Unknown(word)),
            changes => Err(Misstep::TooManyChanges(changes)),
        }
    };
    step().map_err(|misstep| Refusal::new(misstep.to_string()))
}

fn new_word(current: &str, input: &str) -> Result<String, Misstep> {
    let Some((position, letter)) = input.split_once(char::is_whitespace) else {
        let after_digits = input.trim_start_matches(|c: char| c.is_ascii_digit());
        return match input {
            word if letters::is_word(word) => Ok(word.into()),
            _ if after_digits.len() < input.len() && !after_digits.is_empty() => {
                Err(Misstep::NoSpace)
            }
            _ => Err(Misstep::Neither),
        };
    };
    if letters::is_word(position) && letters::length(position) > 1 && letters::length(letter) > 1 {
        return Err(Misstep::Neither);
    }
    if letter.contains(char::is_whitespace) {
        return Err(Misstep::ExtraSpace);
    }
    let (typed, last) = (shortened(position, MAX_LETTERS), letters::length(current) - 1);
    let index = match position.parse::<i128>().map(usize::try_from) {
        Ok(Ok(index)) if index <= last => index,
        Ok(_) => return Err(Misstep::OutOfRange { typed, last }),
        Err(_) => return Err(Misstep::NotAPosition { typed, last }),
    };
    if !letters::is_word(letter) || letters::length(letter) != 1 {
        return Err(Misstep::NotALetter(shortened(letter, MAX_LETTERS)));
    }
    Ok(letters::letters(current)
        .enumerate()
        .map(|(at, old)| if at == index { letter } else { old })
        .collect())
}

/// The goal, the current word and the whole `trail` of words so far.
pub fn board(route: &Route, trail: &[Node]) -> Vec<Line> {
    let words: Vec<&str> = trail.iter().map(|node| route.graph.word(*node)).collect();
    let (goal, current) = (route.graph.word(route.goal), words.last().copied().unwrap_or_default());
    let pairs = || letters::letters(current).zip(letters::letters(goal));
    let tiles =
        pairs().map(|(have, want)| if have == want { Tone::Good } else { Tone::Accent }.span(have));
    // Positions and not letters, which could spell something blocked.
    let matches = pairs().enumerate().filter(|(_, (have, want))| have == want && current != goal);
    let matches: Vec<String> = matches.map(|(position, _)| position.to_string()).collect();
    let note = if matches.is_empty() {
        String::new()
    } else {
        format!("matches the goal at {}", matches.join(", "))
    };
    let goal_tiles = letters::letters(goal).map(|letter| Tone::Good.span(letter));
    vec![
        Line::Tiles {
            label: "Word: ".into(),
            letters: tiles.collect(),
            size: TileSize::Numbered,
            note,
        },
        Line::Tiles {
            label: "Goal: ".into(),
            letters: goal_tiles.collect(),
            size: TileSize::Large,
            note: String::new(),
        },
        Line::labelled("Ladder: ", chain(&words)),
    ]
}

/// The words in order, each with its changed letter picked out.
pub fn chain(words: &[&str]) -> Vec<Span> {
    let mut spans = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let previous = words[index.saturating_sub(1)];
        spans.extend((index > 0).then(|| Tone::Plain.span(" ")));
        let pairs = letters::letters(word).zip(letters::letters(previous));
        spans.extend(
            pairs.map(|(new, old)| if new == old { Tone::Plain } else { Tone::Notice }.span(new)),
        );
    }
    spans
}

/// Says in words which letter a move changed.
pub fn change(route: &Route, from: Node, to: Node) -> Line {
    let (from, to) = (route.graph.word(from), route.graph.word(to));
    let (old, new) = letters::letters(from)
        .zip(letters::letters(to))
        .find(|(old, new)| old != new)
        .unwrap_or_default();
    Line::text([
        Tone::Strong.span(to),
        Tone::Plain.span(format!(": \"{old}\" changed to \"{new}\".")),
    ])
}
