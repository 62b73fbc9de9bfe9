//! One hidden word being guessed.

use std::collections::BTreeMap;

use super::Guess;
use super::marks::{Breach, Marks};
use super::solver::Position;
use crate::kinds::shared::{feedback, typed};
use crate::level::{Grasp, Outcome, Refusal, Round, Sheet};
use crate::phrase::{shortened, spelt};
use crate::view::{Line, Mark, Tone};
use crate::words::letters::{self, MAX_LETTERS};

/// What a win is worth at the first guess, the second, and so on. The last holds from there on.
const POINTS: [u32; 7] = [190, 160, 130, 100, 70, 40, 20];
/// Fewer guesses than this are luck, so no star ever needs them.
const LOWEST_PAR: usize = 3;
/// A larger alphabet than this is shown only as far as it has been tried.
const LARGEST_ALPHABET: usize = 52;

/// Why a typed line is no guess.
#[derive(Debug, thiserror::Error)]
enum Slip {
    #[error("Type one word of {0} letters.")]
    Shape(usize),
    #[error("\"{0}\" is not in the dictionary: check the accents.")]
    Accents(String),
    #[error("\"{0}\" is not in the dictionary.")]
    Unknown(String),
    #[error("You have already tried \"{0}\".")]
    Repeated(String),
    #[error("Letter {number} must be \"{letter}\": you found it there.")]
    Moved { number: usize, letter: String },
    #[error("Your guess must use \"{0}\": you found it in the word.")]
    Dropped(String),
    #[error("Your guess must use \"{letter}\" {} times: you found that many.", spelt(*times))]
    TooFew { letter: String, times: usize },
}

pub struct Puzzle<'a> {
    level: &'a Guess,
    answer: &'a str,
    best_play: Vec<String>,
    position: Position<'a>,
    /// How many answers were possible before the first guess.
    answers: usize,
    rows: Vec<Row>,
    /// The clue that a hint gave, and how many guesses had been made by then.
    clue: Option<(&'a str, usize)>,
    /// The places whose letters hints gave.
    revealed: Vec<usize>,
}

/// A guess that has been made.
struct Row {
    word: String,
    marks: Marks,
    answers_left: usize,
}

fn split(word: &str) -> Vec<&str> {
    letters::letters(word).collect()
}

fn points(guesses: usize) -> u32 {
    POINTS[guesses.clamp(1, POINTS.len()) - 1]
}

impl<'a> Puzzle<'a> {
    pub fn new(level: &'a Guess, answer: &'a str, best_play: Vec<String>) -> Self {
        let position = level.solver(letters::length(answer)).start();
        let answers = position.answers_left();
        let (rows, clue, revealed) = Default::default();
        Self { level, answer, best_play, position, answers, rows, clue, revealed }
    }

    fn length(&self) -> usize {
        letters::length(self.answer)
    }

    fn is_found(&self) -> bool {
        self.rows.last().is_some_and(|row| row.word == self.answer)
    }

    fn is_known(&self, place: usize) -> bool {
        let is_placed = self.rows.iter().any(|row| row.marks.at(place) == Mark::InPlace);
        is_placed || self.revealed.contains(&place)
    }

    /// The folded guess on a typed line.
    fn read(&self, input: &str) -> Result<String, Slip> {
        let words = &self.level.words;
        let typed = typed::answers(input, |_| false).unwrap_or_default();
        let word = words.read(&typed.join(" "));
        if !letters::is_word(&word) || letters::length(&word) != self.length() {
            return Err(Slip::Shape(self.length()));
        }
        if !words.accepts(&word) && !words.lacks_dictionary() {
            let shown = shortened(&word, MAX_LETTERS);
            let is_unknown = words.alike_but_for_accents(&word).is_empty();
            return Err(if is_unknown { Slip::Unknown(shown) } else { Slip::Accents(shown) });
        }
        if self.rows.iter().any(|row| row.word == word) {
            return Err(Slip::Repeated(words.spelling(&word).into()));
        }
        if self.level.is_hard {
            self.rows.iter().rev().try_for_each(|row| row.is_heeded_by(&word))?;
        }
        Ok(word)
    }

    /// The best that is known of each letter.
    fn alphabet(&self) -> Line {
        let solver = self.level.solver(self.length());
        let mut marks = BTreeMap::new();
        if solver.alphabet().len() <= LARGEST_ALPHABET {
            marks.extend(solver.alphabet().map(|letter| (letter, Mark::Open)));
        }
        let tried: Vec<_> = self.rows.iter().flat_map(Row::marked).collect();
        for mark in [Mark::Absent, Mark::Elsewhere, Mark::InPlace] {
            marks.extend(tried.iter().copied().filter(|(_, got)| *got == mark));
        }
        let answer = split(self.answer);
        marks.extend(self.revealed.iter().map(|place| (answer[*place], Mark::InPlace)));
        let mut marked: Vec<_> = marks.into_iter().map(|(letter, mark)| mark.on(letter)).collect();
        marked.sort_by_cached_key(|marked| String::from_iter(letters::unaccented(&marked.letter)));
        Line::Alphabet(marked)
    }

    /// What hints have given. The game itself shows a hint only until the next guess.
    fn reminders(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        if let Some((clue, _)) = self.clue.filter(|(_, guesses)| *guesses < self.rows.len()) {
            lines.push(Line::labelled("Clue: ", [Tone::Notice.span(clue)]));
        }
        if !self.revealed.is_empty() {
            let places = split(self.answer).into_iter().enumerate();
            let shown = places.map(|(at, letter)| if self.is_known(at) { letter } else { "_" });
            lines.push(Line::labelled("So far: ", [Tone::Notice.span(String::from_iter(shown))]));
        }
        lines
    }

    /// How many answers each guess left, and what best play would have done.
    fn analysis(&self) -> Vec<Line> {
        let words = &self.level.words;
        let mut steps = vec![Tone::Plain.span(self.answers.to_string())];
        for row in &self.rows {
            steps.push(Tone::Quiet.span(" → "));
            steps.push(Tone::Strong.span(words.spelling(&row.word)));
            if row.word != self.answer {
                steps.push(Tone::Plain.span(format!(" ({})", row.answers_left)));
            }
        }
        let best: Vec<&str> = self.best_play.iter().map(|word| words.spelling(word)).collect();
        vec![
            Line::labelled("Answers left: ", steps),
            Line::labelled("Best play: ", [Tone::Plain.span(best.join(", "))]),
        ]
    }

    fn par(&self) -> usize {
        self.best_play.len().max(LOWEST_PAR)
    }

    /// What finding the word is worth now. A clue can name it at once, so hints never beat par.
    fn points(&self) -> u32 {
        let is_hinted = self.clue.is_some() || !self.revealed.is_empty();
        points(if is_hinted { self.rows.len().max(self.par()) } else { self.rows.len() })
    }
}

impl Row {
    fn marked(&self) -> impl Iterator<Item = (&str, Mark)> {
        letters::letters(&self.word).enumerate().map(|(at, letter)| (letter, self.marks.at(at)))
    }

    fn line(&self) -> Line {
        let letters = self.marked().map(|(letter, mark)| mark.on(letter)).collect();
        Line::Guess { letters, note: String::new() }
    }

    fn is_heeded_by(&self, guess: &str) -> Result<(), Slip> {
        let earlier = split(&self.word);
        let letter = |place: usize| earlier[place].to_owned();
        Err(match self.marks.breach(&earlier, &split(guess)) {
            None => return Ok(()),
            Some(Breach::Moved { place }) => {
                Slip::Moved { number: place + 1, letter: letter(place) }
            }
            Some(Breach::Dropped { place, times: 1 }) => Slip::Dropped(letter(place)),
            Some(Breach::Dropped { place, times }) => Slip::TooFew { letter: letter(place), times },
        })
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        let letters = vec![Mark::Open.on(""); self.length()];
        let mut grid: Vec<Line> = self.rows.iter().map(Row::line).collect();
        grid.resize(self.level.guesses, Line::Guess { letters, note: String::new() });
        let mut board = vec![Line::Beside(grid, vec![self.alphabet()])];
        board.extend(self.reminders());
        board
    }

    fn prompt(&self) -> String {
        let number = self.level.guesses.min(self.rows.len() + 1);
        format!("Guess {number} of {} ({} letters)", self.level.guesses, self.length())
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let word = self.read(input).map_err(|slip| Refusal::new(slip.to_string()))?;
        let marks = Marks::of(&split(&word), &split(self.answer));
        self.position.learn(&word, marks);
        self.rows.push(Row { word, marks, answers_left: self.position.answers_left() });
        let scored = (self.level.words.spelling(self.answer), self.points());
        Ok(Vec::from_iter(feedback::right(self.is_found().then_some(scored))))
    }

    fn is_over(&self) -> bool {
        self.is_found() || self.rows.len() == self.level.guesses
    }

    fn outcome(&self) -> Outcome {
        let outcome = if self.is_found() {
            Outcome::pass(self.points()).out_of(points(self.par()))
        } else {
            let word = Tone::Strong.span(self.level.words.spelling(self.answer));
            let reason = format!("the word must be found in {} guesses", spelt(self.level.guesses));
            Outcome::fail(reason).revealing([Line::labelled("The word: ", [word])])
        };
        let seen = [(self.answer, Grasp::Seen)];
        outcome.revealing(self.analysis()).recalling(seen).explaining([self.answer])
    }

    fn best_move(&self) -> String {
        let guesses_left = self.level.guesses - self.rows.len();
        let guess = self.position.best_guess(guesses_left).unwrap_or_default();
        self.level.words.spelling(&guess).into()
    }

    fn identity(&self) -> String {
        self.answer.into()
    }

    fn answers(&self) -> Vec<String> {
        vec![self.level.words.spelling(self.answer).into()]
    }

    fn might_answer(&self, word: &str) -> bool {
        let (word, answer) = (split(word), split(self.answer));
        word.len() == answer.len()
            && self.revealed.iter().all(|place| word[*place] == answer[*place])
            && self.rows.iter().all(|row| Marks::of(&split(&row.word), &word) == row.marks)
    }

    fn might_play(&self, word: &str) -> bool {
        letters::length(word) == self.length()
    }

    fn sheet(&self) -> Option<Sheet> {
        None
    }

    fn hint(&mut self, given: usize) -> Option<Line> {
        let words = &self.level.words;
        let clue = words.clue(self.answer).or_else(|| words.written_meaning(self.answer));
        if let Some(clue) = clue.filter(|_| given == 0) {
            self.clue = Some((clue, self.rows.len()));
            return Some(Tone::Notice.line(clue));
        }
        let place = (0..self.length()).find(|place| !self.is_known(*place))?;
        self.revealed.push(place);
        let letter = split(self.answer)[place];
        Some(Tone::Notice.line(format!("letter {} is \"{letter}\"", place + 1)))
    }
}
