//! Encoder: read words whose letters are written as numbers.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::shared::answer::{self, Fault};
use super::shared::quiz::{self, Count};
use crate::level::{Lengths, Level, Outcome, Refusal, Round, SettingsError, Unfit};
use crate::phrase::spelt;
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::{Words, letters};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
const SAMPLE: (&str, &str) = ("8*,18@0#22!,0%,3@14&6^", "i saw a dog");

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many words are shown.
    count: Count,
    /// How many must be right, each in its place.
    need: Count,
    /// What may end a number.
    symbols: String,
    #[serde(flatten)]
    lengths: Lengths,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            count: Count::new(5),
            need: Count::new(5),
            symbols: "!@#$%&*".into(),
            lengths: Lengths::new(3, 5),
        }
    }
}

pub struct Encoder {
    settings: Settings,
    symbols: Vec<char>,
    words: Words,
}

impl Level for Encoder {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.need = settings.count;
        settings.lengths.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        quiz::validate(settings.need, settings.count, settings.lengths)?;
        let symbols: Vec<char> = settings.symbols.chars().filter(|c| *c != ' ').collect();
        if symbols.is_empty() || symbols.iter().any(|c| !c.is_ascii_punctuation() || *c == ',') {
            let problem = "`symbols` must be punctuation marks other than the comma";
            return Err(SettingsError::new(&["symbols"], problem, "try symbols = \"!@#$%&*\""));
        }
        Ok(Self { settings, symbols, words: words.clone() })
    }

    fn rules(&self) -> String {
        "Crack the code: each number is a letter (a = 0, b = 1 … z = 25), a symbol ends a number, \
         and a comma ends a word."
            .into()
    }

    fn typing(&self) -> &'static str {
        "Put the words on one line, in order."
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let Settings { count, need, lengths, .. } = self.settings;
        let words: Vec<&str> = self.words.draw(lengths.range(), rng).take(count.get()).collect();
        if words.is_empty() {
            return Err(Unfit::new(format!("there is no {}", lengths.noun())));
        }
        let alphabet = alphabet_for(&words);
        let mut encode = |letter| {
            let number = alphabet.iter().take_while(|known| **known != letter).count();
            format!("{number}{}", self.symbols.choose(rng).unwrap_or(&'!'))
        };
        let codes =
            words.iter().map(|word| letters::letters(word).map(&mut encode).collect()).collect();
        Ok(Box::new(Puzzle {
            need: quiz::needed(need, words.len()),
            words,
            codes,
            alphabet,
            typed: None,
        }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        Some(self.settings.lengths.admit(word).map(|()| 1))
    }

    fn puzzles(&self, usable: usize) -> u128 {
        quiz::selections(usable, self.settings.count)
    }
}

/// a to z, then the other letters that `words` use.
fn alphabet_for<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let used = words.iter().flat_map(|word| letters::letters(word));
    let others: std::collections::BTreeSet<&str> =
        used.filter(|letter| !letter.is_ascii()).collect();
    letters::letters(ALPHABET).chain(others).collect()
}

struct Puzzle<'a> {
    words: Vec<&'a str>,
    codes: Vec<String>,
    /// Each letter, at its number.
    alphabet: Vec<&'a str>,
    need: usize,
    typed: Option<Vec<String>>,
}

impl Puzzle<'_> {
    /// `a=0 b=1` and so on, for the letters with these numbers.
    fn key(&self, numbers: std::ops::Range<usize>) -> String {
        numbers
            .map(|number| format!("{}={number}", self.alphabet[number]))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn judge(&self, place: usize, word: &str) -> Result<(), Fault> {
        match self.words.iter().position(|dealt| *dealt == word) {
            Some(own_place) if own_place == place => Ok(()),
            _ if place >= self.words.len() => Err(Fault::Extra),
            Some(own_place) => Err(Fault::Misplaced(own_place + 1)),
            None => Err(Fault::WrongCode(place + 1)),
        }
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        let code = self.codes.iter().enumerate().map(|(index, code)| {
            let comma = if index + 1 < self.codes.len() { "," } else { "" };
            if index % 2 == 0 { Tone::Accent } else { Tone::Strong }.span(format!("{code}{comma}"))
        });
        let sample = Tone::Plain.span(format!("{} is {}", SAMPLE.0, SAMPLE.1));
        let mut board =
            vec![Line::labelled("Code: ", code), Line::Gap, Line::labelled("Sample: ", [sample])];
        if self.alphabet.len() > ALPHABET.len() {
            let key = self.key(ALPHABET.len()..self.alphabet.len());
            board.push(Line::labelled("Also: ", [Tone::Plain.span(key)]));
        }
        if self.need < self.words.len() {
            board.push(Tone::Plain.line(format!(
                "Get {} of {} right to pass.",
                self.need,
                self.words.len()
            )));
        }
        board
    }

    fn prompt(&self) -> String {
        if self.words.len() == 1 {
            "The word".into()
        } else {
            format!("The {} words", self.words.len())
        }
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let typed = answer::intended_words(input, |word| self.words.contains(&word))?;
        let verdicts = typed
            .iter()
            .enumerate()
            .map(|(place, word)| answer::verdict(word, &self.judge(place, word)));
        let verdicts = verdicts.collect();
        self.typed = Some(typed);
        Ok(verdicts)
    }

    fn is_over(&self) -> bool {
        self.typed.is_some()
    }

    fn outcome(&self) -> Outcome {
        let typed = self.typed.as_deref().unwrap_or_default();
        let is_right =
            |place: usize, word: &str| typed.get(place).is_some_and(|given| given == word);
        let words: Vec<_> = self
            .words
            .iter()
            .enumerate()
            .map(|(place, word)| (*word, is_right(place, word)))
            .collect();
        let reason = match self.need {
            need if need == words.len() => "all the words must be right, in order".into(),
            need => format!("at least {} of the words must be right, in order", spelt(need)),
        };
        let has_slip = words.iter().any(|(_, right)| !right);
        let reveal =
            answer::listed("The code says: ", self.words.iter().copied()).filter(|_| has_slip);
        quiz::outcome(&words, self.need, reason).revealing(reveal)
    }

    fn best_move(&self) -> String {
        self.words.join(" ")
    }

    fn identity(&self) -> String {
        quiz::identity(self.words.iter().copied())
    }

    fn answers(&self) -> Vec<String> {
        self.words.iter().map(|word| word.to_string()).collect()
    }

    fn hint(&mut self, given: usize) -> Option<Line> {
        Some(Tone::Notice.line(match given {
            0 => self.key(0..ALPHABET.len()),
            number => format!("word {number} is {}", self.words.get(number - 1)?),
        }))
    }
}
