//! One move on a ladder: reading it, and drawing the ladder so far.

use super::written;
use crate::level::Refusal;
use crate::phrase::{count, shortened};
use crate::view::{Line, Span, TileSize, Tone};
use crate::words::graph::Node;
use crate::words::letters::{self, MAX_LETTERS};
use crate::words::{Familiarity, Route};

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
    #[error("\"{0}\" is nearly a word: check the accents.")]
    Accents(String),
}

/// The word that `input` makes from `current`: given whole, or as a position and a letter.
pub fn parse(route: &Route, current: Node, input: &str) -> Result<Node, Refusal> {
    step(route, current, input).map_err(|misstep| Refusal::new(misstep.to_string()))
}

fn step(route: &Route, from: Node, input: &str) -> Result<Node, Misstep> {
    let (words, current) = (&route.words, route.graph.word(from));
    let made = new_word(current, &letters::fold(input))?;
    // Only the typed capitals tell that ΣΩΜΑ has an accent.
    let word = words.read(if letters::is_word(input) { input } else { &made });
    let misstep = match letters::differences(current, &word).count() {
        _ if letters::length(&word) != letters::length(current) => {
            Misstep::WrongLength(letters::length(current))
        }
        0 => Misstep::Unchanged(route.spelling(from).into()),
        1 => match route.graph.node(&word) {
            Some(node) => return Ok(node),
            None => Misstep::Unknown(word.clone()),
        },
        changes => Misstep::TooManyChanges(changes),
    };
    let is_step = |other: &String| letters::differences(current, other).count() == 1;
    let lacks_accent =
        !words.accepts(&word) && words.alike_but_for_accents(&word).iter().any(is_step);
    Err(if lacks_accent { Misstep::Accents(word) } else { misstep })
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

/// The current word and the goal, as tiles.
pub fn ends(route: &Route, current: Node) -> Vec<Line> {
    let matches: Vec<bool> = alike(route, current, route.goal).collect();
    let tile = |(letter, is_match): (&str, &bool)| {
        if *is_match { Tone::Good } else { Tone::Accent }.span(letter)
    };
    let word = written::pieces(route.entry(current)).zip(&matches).map(tile).collect();
    let goal = written::pieces(route.entry(route.goal)).map(|letter| Tone::Good.span(letter));
    // Positions and not letters, which could spell something blocked.
    let positions = (0..matches.len()).filter(|at| matches[*at] && current != route.goal);
    let positions: Vec<String> = positions.map(|at| at.to_string()).collect();
    let note = match positions.join(", ") {
        none if none.is_empty() => none,
        some => format!("matches the goal at {some}"),
    };
    let tiles =
        |label: &str, letters, size, note| Line::Tiles { label: label.into(), letters, size, note };
    vec![
        tiles("Word: ", word, TileSize::Numbered, note),
        tiles("Goal: ", goal.collect(), TileSize::Large, String::new()),
    ]
}

/// The letters of each word of `trail`, with the one that changed picked out.
pub fn rungs(route: &Route, trail: &[Node]) -> Vec<Vec<Span>> {
    let rung = |(index, node): (usize, &Node)| {
        let kept = alike(route, *node, trail[index.saturating_sub(1)]);
        let tones = kept.map(|is_kept| if is_kept { Tone::Plain } else { Tone::Notice });
        tones
            .zip(written::pieces(route.entry(*node)))
            .map(|(tone, letter)| tone.span(letter))
            .collect()
    };
    trail.iter().enumerate().map(rung).collect()
}

/// The same on one line.
pub fn chain(label: &str, route: &Route, trail: &[Node]) -> Line {
    Line::labelled(label, rungs(route, trail).join(&Tone::Plain.span(" ")))
}

/// Says in words which letter a move changed.
pub fn change(route: &Route, from: Node, to: Node) -> Line {
    let at = alike(route, from, to).position(|is_kept| !is_kept).unwrap_or_default();
    let letter = |node| written::pieces(route.entry(node)).nth(at).unwrap_or_default();
    let text = format!(": \"{}\" changed to \"{}\".", letter(from), letter(to));
    Line::text([Tone::Strong.span(route.spelling(to)), Tone::Plain.span(text)])
}

/// The folded words that may be new to a child: the rare ones that they `played`, and then those
/// they `met` that are not easy.
pub fn glossary<'a>(route: &'a Route, played: &[Node], met: &[Node]) -> Vec<&'a str> {
    let familiarity = |node: &Node| route.graph.familiarity(*node);
    let rare = played.iter().filter(|node| familiarity(node) == Familiarity::Rare);
    let is_new = |node: &&Node| familiarity(node) != Familiarity::Easy && !played.contains(node);
    let mut words = Vec::new();
    for word in rare.chain(met.iter().filter(is_new)).map(|node| route.graph.word(*node)) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

/// What tells one ladder or duel from another.
pub fn identity(route: &Route) -> String {
    format!("{} {}", route.graph.word(route.start), route.graph.word(route.goal))
}

/// For each position, whether two words have the same letter there.
fn alike(route: &Route, one: Node, other: Node) -> impl Iterator<Item = bool> {
    let letters_of = |node| letters::letters(route.graph.word(node));
    letters_of(one).zip(letters_of(other)).map(|(a, b)| a == b)
}
