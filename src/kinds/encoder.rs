//! Encoder: read words whose letters are written as numbers.

use std::collections::BTreeSet;
use std::convert::identity;
use std::ops::Range;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::shared::answer::{self, Fault};
use super::shared::quiz::{self, Quiz};
use super::shared::slate::Slate;
use super::shared::tries::{Answerable, EntryRule, Tries};
use super::shared::wanted::{Showing, Wanted};
use crate::level::{Grasp, Lengths, Level, Outcome, Refusal, Round, SettingsError, Sheet, Unfit};
use crate::phrase::spelt;
use crate::rng::Rng;
use crate::view::{Given, Line, Tone};
use crate::words::{Entry, Judgement, Piece, Words, letters};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
const SAMPLE: &str = "8*,18@0#22!,0%,3@14&6^ is i saw a dog";
const RULES: &str = "Crack the code: each number is a letter, and a symbol ends a number.";
const CLASSIC_RULES: &str = "Crack the code: each number is a letter (a = 0, b = 1 … z = 25), \
    a symbol ends a number, and a comma ends a word.";

#[derive(Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    quiz: quiz::Settings,
    /// What may end a number.
    symbols: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self { quiz: quiz::Settings::new(Lengths::new(3, 5)), symbols: "!@#$%&*".into() }
    }
}

pub struct Encoder {
    quiz: Quiz,
    symbols: Vec<char>,
    words: Words,
}

impl Encoder {
    /// A number and a symbol for each letter. Marks and spaces stay as they are.
    fn encode(&self, entry: &Entry, alphabet: &[&str], rng: &mut Rng) -> String {
        let encode = |piece| match piece {
            Piece::Mark(mark) => mark.to_owned(),
            Piece::Letter(letter) => {
                let number = alphabet.iter().take_while(|known| **known != letter).count();
                format!("{number}{}", self.symbols.choose(rng).unwrap_or(&'!'))
            }
        };
        entry.pieces().map(encode).collect()
    }
}

impl Level for Encoder {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.quiz.adapt(words, identity);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        let quiz = settings.quiz.validated(identity)?;
        let symbols: Vec<char> = settings.symbols.chars().filter(|c| *c != ' ').collect();
        if symbols.is_empty() || symbols.iter().any(|c| !c.is_ascii_punctuation() || *c == ',') {
            let problem = "`symbols` must be punctuation marks other than the comma";
            return Err(SettingsError::new(&["symbols"], problem, "try symbols = \"!@#$%&*\""));
        }
        Ok(Self { quiz, symbols, words: words.clone() })
    }

    fn rules(&self) -> String {
        match self.quiz.entry {
            EntryRule::Word => RULES.into(),
            EntryRule::Line => CLASSIC_RULES.into(),
        }
    }

    fn typing(&self) -> &'static str {
        match self.quiz.entry {
            EntryRule::Word => "Type any one of the words and press Enter.",
            EntryRule::Line => "Put the words on one line, in order.",
        }
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let drawn = self.words.draw_entries(self.quiz.lengths.range(), rng);
        let entries: Vec<Entry> = drawn.take(self.quiz.count.get()).collect();
        if entries.is_empty() {
            return Err(Unfit::new(format!("there is no {}", self.quiz.lengths.noun())));
        }
        let alphabet = alphabet_for(&entries);
        let codes = entries.iter().map(|entry| self.encode(entry, &alphabet, rng)).collect();
        let (slate, tries) = self.quiz.begin(&self.words, entries);
        Ok(Box::new(Puzzle { codes, alphabet, slate, tries }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        Some(self.quiz.admit(self.words.entry(word)).map(|()| 1))
    }

    fn puzzles(&self, usable: usize) -> u128 {
        quiz::selections(usable, self.quiz.count)
    }
}

/// a to z, then the other letters that `entries` use.
fn alphabet_for<'a>(entries: &[Entry<'a>]) -> Vec<&'a str> {
    let used = entries.iter().flat_map(Entry::tiles);
    let others: BTreeSet<&str> = used.filter(|letter| !letter.is_ascii()).collect();
    letters::letters(ALPHABET).chain(others).collect()
}

struct Puzzle<'a> {
    /// The code for each of the slate's words.
    codes: Vec<String>,
    /// Each letter, at its number.
    alphabet: Vec<&'a str>,
    slate: Slate<'a>,
    tries: Tries,
}

impl Puzzle<'_> {
    /// `a=0 b=1` and so on, for the letters with these numbers.
    fn key(&self, numbers: Range<usize>) -> String {
        let pairs = numbers.map(|number| format!("{}={number}", self.alphabet[number]));
        pairs.collect::<Vec<_>>().join(" ")
    }

    /// The key, without a to z if the words are all in another alphabet.
    fn key_line(&self) -> Line {
        let mut used = self.slate.wanted.iter().flat_map(|wanted| wanted.entry.tiles());
        let first = if used.any(str::is_ascii) { 0 } else { ALPHABET.len() };
        Line::labelled("Key: ", [Tone::Plain.span(self.key(first..self.alphabet.len()))])
    }

    fn questions(&self, showing: Showing) -> Vec<Line> {
        let ask = |index: usize, _: &Wanted| (Given::Code(self.codes[index].clone()), None);
        quiz::questions(&self.slate, showing, ask)
    }

    fn puzzle(&self) -> Vec<Line> {
        [vec![self.key_line(), Line::Gap], self.questions(Showing::Play)].concat()
    }

    fn classic_board(&self) -> Vec<Line> {
        let tones = [Tone::Accent, Tone::Strong].into_iter().cycle();
        let words = tones.zip(&self.codes).map(|(tone, code)| tone.span(code)).collect();
        let sample = Line::labelled("Sample: ", [Tone::Plain.span(SAMPLE)]);
        let mut board = vec![Line::Code { label: "Code: ".into(), words }, Line::Gap, sample];
        if self.alphabet.len() > ALPHABET.len() {
            let key = self.key(ALPHABET.len()..self.alphabet.len());
            board.push(Line::labelled("Also: ", [Tone::Plain.span(key)]));
        }
        if self.slate.need < self.codes.len() {
            board.push(quiz::classic_target(&self.slate));
        }
        board
    }

    /// Checks that `typed` is the word of the code at `place`.
    fn check_in_order(&self, typed: &str, place: usize) -> Result<(), Fault> {
        let judged = |wanted: &Wanted| self.slate.words.judge(typed, &wanted.entry);
        let here = judged(self.slate.wanted.get(place).ok_or(Fault::Extra)?);
        if here == Judgement::Right {
            return Ok(());
        }
        let elsewhere =
            self.slate.wanted.iter().position(|other| judged(other) == Judgement::Right);
        let fault =
            elsewhere.map(|index| Fault::Misplaced(index + 1)).or(Fault::of_judgement(here));
        Err(fault.unwrap_or(Fault::WrongCode(place + 1)))
    }

    /// The key first, and then each word.
    fn classic_hint(&self, given: usize) -> Option<Line> {
        let text = match given {
            0 => self.key(0..ALPHABET.len()),
            _ => format!("word {given} is {}", self.slate.wanted.get(given - 1)?.entry.spelling()),
        };
        Some(Tone::Notice.line(text))
    }
}

impl<'a> Answerable<'a> for Puzzle<'a> {
    const POINTS: u32 = quiz::POINTS_PER_WORD;

    fn parts(&mut self) -> (&mut Slate<'a>, &mut Tries) {
        (&mut self.slate, &mut self.tries)
    }

    fn take(&mut self, typed: &str, place: usize) -> Result<String, Fault> {
        let index = match self.tries.rule {
            EntryRule::Word => self.slate.match_entry(typed)?.ok_or(Fault::NoCode)?,
            EntryRule::Line => self.check_in_order(typed, place).map(|()| place)?,
        };
        Ok(self.slate.solve(index))
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        if self.tries.is_classic() {
            return self.classic_board();
        }
        [self.puzzle(), vec![Line::Gap, self.tries.status(&self.slate)]].concat()
    }

    fn final_board(&self) -> Vec<Line> {
        if self.tries.is_classic() { self.classic_board() } else { self.questions(Showing::End) }
    }

    fn prompt(&self) -> String {
        match (self.tries.rule, self.codes.len()) {
            (EntryRule::Word, _) => "Your word".into(),
            (EntryRule::Line, 1) => "The word".into(),
            (EntryRule::Line, count) => format!("The {count} words"),
        }
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        self.take_line(input)
    }

    fn is_over(&self) -> bool {
        self.tries.is_over(&self.slate)
    }

    fn may_finish(&self) -> bool {
        self.tries.may_finish(&self.slate)
    }

    fn outcome(&self) -> Outcome {
        // Copying a word out of a code is not spelling it.
        let grasps = self.slate.wanted.iter().map(|wanted| {
            let grasp =
                if wanted.is_open() { self.tries.grasp_of_missed(wanted) } else { Grasp::Seen };
            (wanted.entry.spelling(), grasp)
        });
        let reason = match self.slate.need {
            need if need == self.codes.len() => "all the words must be right, in order".into(),
            need => format!("at least {} of the words must be right, in order", spelt(need)),
        };
        let all = self.slate.wanted.iter().map(|wanted| wanted.entry.spelling());
        let reveal = match self.tries.rule {
            EntryRule::Word => answer::listed("Missed: ", self.slate.missing()),
            EntryRule::Line => {
                answer::listed("The code says: ", all).filter(|_| !self.slate.is_full())
            }
        };
        self.tries.outcome(&self.slate, Self::POINTS, reason).recalling(grasps).revealing(reveal)
    }

    fn best_move(&self) -> String {
        self.slate.best_move()
    }

    fn identity(&self) -> String {
        quiz::identity(self.slate.wanted.iter().map(Wanted::key))
    }

    fn answers(&self) -> Vec<String> {
        self.slate.answers()
    }

    fn might_answer(&self, word: &str) -> bool {
        let is_as_long = |wanted: &Wanted| letters::length(wanted.key()) == letters::length(word);
        !self.slate.has(word) && self.slate.open().any(|(_, wanted)| is_as_long(wanted))
    }

    fn might_play(&self, word: &str) -> bool {
        self.slate.open().any(|(_, wanted)| wanted.key() == word)
    }

    fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { puzzle: self.puzzle(), key: self.questions(Showing::Key) })
    }

    fn hint(&mut self, given: usize) -> Option<Line> {
        if self.tries.is_classic() {
            return self.classic_hint(given);
        }
        let (words, order) = (self.slate.words, quiz::hint_order(&self.slate));
        self.slate.unveil(&order, |wanted| wanted.written_meaning(words)).map(quiz::hint_line)
    }
}
