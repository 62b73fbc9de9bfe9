//! One code being broken.

use super::Cipher;
use super::known::{Clash, Known};
use super::proof::Proof;
use crate::kinds::shared::misses::Misses;
use crate::kinds::shared::quiz::{self, POINTS_PER_WORD};
use crate::kinds::shared::{feedback, typed};
use crate::level::{Grasp, Outcome, Refusal, Round, Sheet};
use crate::phrase::spelt;
use crate::view::{Given, Line, Question, Slot, Tone};
use crate::words::letters;

/// What a miss costs: enough that only a clean solve of six words earns every star.
const POINTS_PER_MISS: u32 = 15;

pub struct Puzzle<'a> {
    level: &'a Cipher,
    proof: Proof<'a>,
    /// The words, in the order of the board.
    shown: Vec<&'a str>,
    /// Each letter, at its number less one.
    code: Vec<&'a str>,
    known: Known<'a>,
    misses: Misses,
    /// What the misses have cost.
    forfeit: u32,
    /// The word that a hint gave a clue to, and the clue.
    clue: Option<(&'a str, &'a str)>,
}

/// What a typed word turned out to be.
enum Reading<'a> {
    Right(&'a str),
    /// It costs nothing, for this reason.
    Free(String),
    /// It is a miss, for this reason.
    Wrong(String),
}

impl<'a> Puzzle<'a> {
    pub fn new(
        level: &'a Cipher,
        proof: Proof<'a>,
        shown: Vec<&'a str>,
        code: Vec<&'a str>,
    ) -> Self {
        let (known, misses) = (proof.given.clone(), Misses::new(level.settings.misses));
        Self { level, proof, shown, code, known, misses, forfeit: 0, clue: None }
    }

    /// The words that still have a blank, in the order of the board.
    fn open(&self) -> impl Iterator<Item = &'a str> {
        self.shown.iter().copied().filter(|word| !self.known.spells(word))
    }

    fn solved(&self) -> usize {
        self.shown.len() - self.open().count()
    }

    fn need(&self) -> usize {
        self.level.settings.need().get().min(self.shown.len())
    }

    /// The open word that reasoning reaches first.
    fn next_word(&self) -> Option<&'a str> {
        self.proof.order.iter().copied().find(|word| !self.known.spells(word))
    }

    fn row_of(&self, word: &str) -> usize {
        1 + self.shown.iter().take_while(|other| **other != word).count()
    }

    fn number_of(&self, letter: &str) -> usize {
        1 + self.code.iter().take_while(|other| **other != letter).count()
    }

    fn spelling(&self, word: &'a str) -> &'a str {
        self.level.words.spelling(word)
    }

    fn question(&self, word: &'a str, is_revealed: bool) -> Line {
        let square =
            |letter| (self.number_of(letter), self.known.contains(letter).then(|| letter.into()));
        let answer = match (self.known.spells(word), is_revealed) {
            (true, _) => Slot::Filled(self.spelling(word).into()),
            (false, true) => Slot::Missed(self.spelling(word).into()),
            (false, false) => Slot::Blank(letters::length(word)),
        };
        let clue = self.clue.filter(|(clued, _)| *clued == word && !self.known.spells(word));
        Line::Question(Question {
            number: self.row_of(word),
            given: Given::Numbers(letters::letters(word).map(square).collect()),
            answer,
            clue: clue.map_or("", |(_, clue)| clue).into(),
        })
    }

    fn questions(&self, is_revealed: bool) -> Vec<Line> {
        self.shown.iter().map(|word| self.question(word, is_revealed)).collect()
    }

    /// The letters that are known, which no other number can be.
    fn taken(&self) -> Line {
        let mut taken: Vec<&str> = self.code.clone();
        taken.retain(|letter| self.known.contains(letter));
        taken.sort_unstable();
        Line::labelled("Letters taken: ", [Tone::Plain.span(taken.join(" "))])
    }

    fn status(&self) -> Line {
        let (solved, all) = (self.solved(), self.shown.len());
        let target = match self.need() {
            need if need < all => format!(", {need} to pass"),
            _ => String::new(),
        };
        let progress = Tone::Plain.span(format!("{solved} of {all} solved{target}. "));
        Line::text([progress, self.misses.status()])
    }

    /// Judges a folded word.
    fn read(&self, word: &str) -> Reading<'a> {
        let words = &self.level.words;
        match self.shown.iter().find(|shown| **shown == word) {
            Some(shown) if self.known.spells(shown) => {
                return Reading::Free("already solved".into());
            }
            Some(shown) => return Reading::Right(shown),
            None => {}
        }
        if !words.accepts(word) && !words.alike_but_for_accents(word).is_empty() {
            return Reading::Wrong("check the accents".into());
        }
        let length = letters::length(word);
        let as_long = self.open().filter(|open| letters::length(open) == length);
        let doubt = |open: &&str| {
            let pattern = self.known.pattern(open);
            (!pattern.fits(word), pattern.distance(word))
        };
        let Some(nearest) = as_long.min_by_key(doubt) else {
            return Reading::Wrong(format!("no open word has {} letters", spelt(length)));
        };
        let row = self.row_of(nearest);
        match self.known.pattern(nearest).clash(word) {
            Some(clash) => {
                Reading::Wrong(format!("for word {row}, {}", self.explain(clash, nearest, word)))
            }
            None if words.accepts(word) || words.lacks_dictionary() => {
                Reading::Free(format!("it fits word {row} so far, but is not the word (no miss)"))
            }
            None => Reading::Wrong("not in the dictionary".into()),
        }
    }

    /// Says why `typed` cannot be the `hidden` word, giving away nothing that is not on screen.
    fn explain(&self, clash: Clash, hidden: &str, typed: &str) -> String {
        let hidden: Vec<&str> = letters::letters(hidden).collect();
        let typed: Vec<&str> = letters::letters(typed).collect();
        let number = |place: usize| self.number_of(hidden[place]);
        match clash {
            Clash::Shown(at) => format!("{} is \"{}\"", number(at), hidden[at]),
            Clash::Taken(at) => {
                format!("\"{}\" is {}, not {}", typed[at], self.number_of(typed[at]), number(at))
            }
            Clash::Split(first, second) => {
                let (one, other) = (typed[first], typed[second]);
                format!("{} cannot be both \"{one}\" and \"{other}\"", number(first))
            }
            Clash::Merged(first, second) => {
                let letter = typed[first];
                format!("{} and {} cannot both be \"{letter}\"", number(first), number(second))
            }
        }
    }

    /// Fills in the letters of `text` everywhere, and gives the words that this completes.
    fn fill_in(&mut self, text: &'a str) -> Vec<&'a str> {
        let mut completed: Vec<&str> = self.open().collect();
        self.known.learn(text);
        completed.retain(|word| self.known.spells(word));
        completed.sort_by_key(|word| *word != text);
        completed
    }

    /// Counts a miss, and gives the line that says so.
    fn miss(&mut self, typed: &str, word: &str, reason: String) -> Line {
        if self.misses.charge(word) {
            self.forfeit += POINTS_PER_MISS;
            feedback::wrong(typed, format!("{reason} (-{POINTS_PER_MISS})"))
        } else {
            feedback::free(typed, "already tried")
        }
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        [self.questions(false), vec![Line::Gap, self.taken(), self.status()]].concat()
    }

    fn final_board(&self) -> Vec<Line> {
        self.questions(true)
    }

    fn prompt(&self) -> String {
        "A word".into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let (mut solved, mut remarks) = (Vec::new(), Vec::new());
        for typed in typed::answers(input, |word| self.shown.contains(&word))? {
            if self.is_over() {
                break;
            }
            let word = self.level.words.read(&typed);
            if !letters::is_word(&word) {
                remarks.push(feedback::free(&typed, "not a word of letters"));
                continue;
            }
            match self.read(&word) {
                Reading::Right(word) => solved.extend(self.fill_in(word)),
                Reading::Free(_) if solved.contains(&&*word) => {}
                Reading::Free(reason) => remarks.push(feedback::free(&typed, reason)),
                Reading::Wrong(reason) => remarks.push(self.miss(&typed, &word, reason)),
            }
        }
        let scored = solved.into_iter().map(|word| (self.spelling(word), POINTS_PER_WORD));
        Ok(feedback::right(scored).into_iter().chain(remarks).collect())
    }

    fn is_over(&self) -> bool {
        self.open().next().is_none() || self.misses.are_spent()
    }

    fn may_finish(&self) -> bool {
        self.solved() >= self.need() && !self.is_over()
    }

    fn outcome(&self) -> Outcome {
        let outcome = if self.solved() >= self.need() {
            let earned = POINTS_PER_WORD * self.solved() as u32;
            let kept = earned.saturating_sub(self.forfeit);
            let possible = POINTS_PER_WORD * self.shown.len() as u32;
            Outcome::pass(kept.max(POINTS_PER_WORD)).out_of(possible)
        } else if self.need() == self.shown.len() {
            Outcome::fail("every word must be solved")
        } else {
            Outcome::fail(format!("at least {} of the words must be solved", spelt(self.need())))
        };
        let seen = self.shown.iter().map(|word| (*word, Grasp::Seen));
        outcome.recalling(seen).explaining(self.open())
    }

    fn best_move(&self) -> String {
        self.spelling(self.next_word().unwrap_or_default()).into()
    }

    fn identity(&self) -> String {
        quiz::identity(self.shown.iter().copied())
    }

    fn answers(&self) -> Vec<String> {
        self.shown.iter().map(|word| self.spelling(word).into()).collect()
    }

    fn might_answer(&self, word: &str) -> bool {
        self.open().any(|open| self.known.pattern(open).fits(word))
    }

    fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { puzzle: self.questions(false), key: Vec::new() })
    }

    fn hint(&mut self, given: usize) -> Option<Line> {
        let word = self.next_word()?;
        let (words, row) = (&self.level.words, self.row_of(word));
        let clue = words.clue(word).or_else(|| words.written_meaning(word));
        let text = if let Some(clue) = clue.filter(|_| given == 0) {
            self.clue = Some((word, clue));
            format!("try word {row}, which now has a clue")
        } else if self.known.unknowns(word) == 1 {
            // The player types it, so that a hint never ends the round.
            format!("word {row} is {}", self.spelling(word))
        } else {
            let letter = self.known.blanks(word).next()?;
            self.known.learn(letter);
            format!("{} is \"{letter}\": try word {row}", self.number_of(letter))
        };
        Some(Tone::Notice.line(text))
    }
}
