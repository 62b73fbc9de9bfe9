//! Best play. It sees the marks and the words that may be dealt, and never the answer.

use std::cell::OnceCell;
use std::cmp::Reverse;

use foldhash::HashMap;

use super::marks::Marks;
use crate::words::letters;

/// The most guesses that are marked against answers in choosing one move.
pub const MARKS_PER_MOVE: usize = 24_000;
/// The most answers that a guess is tried on.
const SAMPLE: usize = 600;
/// The most guesses that are tried from each of the two sources, however few answers are left.
const SHORTLIST: usize = 60;

/// A letter, as its index in the solver's alphabet.
type Letter = u32;
/// Any letter that none of the solver's words has.
const FOREIGN: Letter = Letter::MAX;

/// The player of one word length.
pub struct Solver {
    length: usize,
    is_hard: bool,
    alphabet: Vec<String>,
    numbers: HashMap<String, Letter>,
    /// The letters of the possible answers, end to end. Any first few are a fair sample.
    answers: Vec<Letter>,
    /// The same for the other words that it may guess, to tell answers apart.
    probes: Vec<Letter>,
    /// The costliest move, which is the same in every game.
    opening: OnceCell<Option<String>>,
}

/// What the marks so far say.
pub struct Position<'a> {
    solver: &'a Solver,
    marked: Vec<(Vec<Letter>, Marks)>,
    /// The answers that would have given those marks.
    left: Vec<&'a [Letter]>,
}

impl Solver {
    /// A solver for `answers` in random order. All words are folded, and have `length` letters.
    pub fn new<'a>(
        length: usize,
        is_hard: bool,
        answers: impl Iterator<Item = &'a str>,
        probes: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut alphabet = Vec::new();
        let mut numbers = HashMap::default();
        let mut number = |letter: &str| {
            numbers.get(letter).copied().unwrap_or_else(|| {
                let next = alphabet.len() as Letter;
                alphabet.push(letter.to_owned());
                numbers.insert(letter.to_owned(), next);
                next
            })
        };
        let answers = answers.flat_map(letters::letters).map(&mut number).collect();
        let probes = probes.flat_map(letters::letters).map(&mut number).collect();
        Self { length, is_hard, alphabet, numbers, answers, probes, opening: OnceCell::new() }
    }

    /// Every letter of its words, in no order.
    pub fn alphabet(&self) -> impl ExactSizeIterator<Item = &str> {
        self.alphabet.iter().map(String::as_str)
    }

    /// The position before the first guess.
    pub fn start(&self) -> Position<'_> {
        let left = self.answers.chunks_exact(self.length).collect();
        Position { solver: self, marked: Vec::new(), left }
    }

    /// The guesses with which best play finds `answer`, unless it needs more than `limit`.
    pub fn play(&self, answer: &str, limit: usize) -> Option<Vec<String>> {
        let wanted = self.encode(answer);
        let mut position = self.start();
        let mut guesses = Vec::new();
        for guesses_left in (1..=limit).rev() {
            let guess = position.best_guess(guesses_left)?;
            guesses.push(guess.clone());
            if guess == answer {
                return Some(guesses);
            }
            position.learn(&guess, Marks::of(&self.encode(&guess), &wanted));
        }
        None
    }

    fn encode(&self, word: &str) -> Vec<Letter> {
        let number = |letter| self.numbers.get(letter).copied().unwrap_or(FOREIGN);
        letters::letters(word).map(number).collect()
    }

    fn decode(&self, word: &[Letter]) -> String {
        word.iter().map(|letter| &*self.alphabet[*letter as usize]).collect()
    }
}

impl<'a> Position<'a> {
    /// Takes in the marks that `guess` got.
    pub fn learn(&mut self, guess: &str, marks: Marks) {
        let guess = self.solver.encode(guess);
        self.left.retain(|answer| Marks::of(&guess, answer) == marks);
        self.marked.push((guess, marks));
    }

    /// How many answers fit the marks.
    pub fn answers_left(&self) -> usize {
        self.left.len()
    }

    /// The best guess, or nothing if no answer fits the marks.
    pub fn best_guess(&self, guesses_left: usize) -> Option<String> {
        let search = || self.best_splitter().map(|word| self.solver.decode(word));
        if guesses_left == 1 || self.left.len() <= 2 {
            self.left.first().map(|word| self.solver.decode(word))
        } else if self.marked.is_empty() {
            self.solver.opening.get_or_init(search).clone()
        } else {
            search()
        }
    }

    /// The guess that parts the answers into the most groups. One that may win counts a group more.
    fn best_splitter(&self) -> Option<&'a [Letter]> {
        let sample = &self.left[..self.left.len().min(SAMPLE)];
        let each = (MARKS_PER_MOVE / sample.len() / 2).min(SHORTLIST);
        let tally = Tally::of(sample, self.solver);
        let answers = tally.most_telling(sample.iter().copied(), each);
        let mut groups = Groups::new(self.solver.length);
        let best = groups.best(answers, sample)?;
        if best.0 + 1 >= sample.len() {
            return Some(best.1);
        }
        let probes = self.solver.probes.chunks_exact(self.solver.length);
        let probes = tally.most_telling(probes.filter(|word| self.allows(word)), each);
        let better = groups.best(probes, sample).filter(|probe| probe.0 > best.0 + 1);
        Some(better.unwrap_or(best).1)
    }

    fn allows(&self, guess: &[Letter]) -> bool {
        let heeds =
            |(earlier, marks): &(Vec<Letter>, Marks)| marks.breach(earlier, guess).is_none();
        !self.solver.is_hard || self.marked.iter().all(heeds)
    }
}

/// How often each letter occurs among some answers: a quick guide to which guesses are worth trying.
struct Tally {
    answers: usize,
    /// For each letter, how many answers have it.
    anywhere: Vec<usize>,
    /// For each place and letter, how many answers have it there.
    placed: Vec<Vec<usize>>,
}

impl Tally {
    fn of(answers: &[&[Letter]], solver: &Solver) -> Self {
        let mut anywhere = vec![0; solver.alphabet.len()];
        let mut placed = vec![anywhere.clone(); solver.length];
        for answer in answers {
            for (place, letter) in answer.iter().enumerate() {
                placed[place][*letter as usize] += 1;
                anywhere[*letter as usize] += usize::from(!answer[..place].contains(letter));
            }
        }
        Self { answers: answers.len(), anywhere, placed }
    }

    /// The `count` words whose letters come nearest to halving the answers, best first.
    fn most_telling<'a>(
        &self,
        words: impl Iterator<Item = &'a [Letter]>,
        count: usize,
    ) -> Vec<&'a [Letter]> {
        let mut rated: Vec<_> = words.map(|word| (Reverse(self.rate(word)), word)).collect();
        if rated.len() > count {
            rated.select_nth_unstable(count);
            rated.truncate(count);
        }
        rated.sort_unstable();
        rated.into_iter().map(|(_, word)| word).collect()
    }

    fn rate(&self, word: &[Letter]) -> usize {
        let pairs_parted = |having: usize| having * (self.answers - having);
        let mut rating = 0;
        for (place, letter) in word.iter().enumerate() {
            rating += pairs_parted(self.placed[place][*letter as usize]);
            if !word[..place].contains(letter) {
                rating += pairs_parted(self.anywhere[*letter as usize]);
            }
        }
        rating
    }
}

/// Counts the different marks that a guess can get.
struct Groups {
    /// For each set of marks, the latest trial in which it came up.
    met_in: Vec<usize>,
    trial: usize,
}

impl Groups {
    fn new(length: usize) -> Self {
        Self { met_in: vec![0; Marks::count(length)], trial: 0 }
    }

    /// The first of the `guesses` that makes the most groups of `answers`, and how many.
    fn best<'a>(
        &mut self,
        guesses: Vec<&'a [Letter]>,
        answers: &[&[Letter]],
    ) -> Option<(usize, &'a [Letter])> {
        let counted = guesses.into_iter().map(|guess| (self.count(guess, answers), guess));
        counted.min_by_key(|(groups, _)| Reverse(*groups))
    }

    fn count(&mut self, guess: &[Letter], answers: &[&[Letter]]) -> usize {
        self.trial += 1;
        let mut groups = 0;
        for answer in answers {
            let met_in = &mut self.met_in[Marks::of(guess, answer).index()];
            groups += usize::from(*met_in != self.trial);
            *met_in = self.trial;
        }
        groups
    }
}
