//! One hunt being played.

use super::{Hunt, rank};
use crate::kinds::shared::answer::{self, Fault};
use crate::kinds::shared::slate::Slate;
use crate::kinds::shared::wanted::{Showing, Wanted};
use crate::kinds::shared::{feedback, jumble, typed};
use crate::level::{Action, Grasp, Outcome, Refusal, Round, Sheet};
use crate::phrase::count;
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::{Familiarity, letters};

const POINTS_PER_LETTER: u32 = 3;
/// How many times over the long word and the bonuses score.
const BONUS_FACTOR: u32 = 2;

pub struct Puzzle<'a> {
    /// The fewest letters in a word.
    shortest: usize,
    /// The long word, which the letters come from.
    rack: &'a str,
    shown: String,
    /// Its `wanted` are the everyday words, shortest first, and last of all the long word.
    slate: Slate<'a>,
}

impl<'a> Puzzle<'a> {
    pub fn new(level: &'a Hunt, rack: &'a str, shown: String, slots: Vec<&'a str>) -> Self {
        let words = slots.into_iter().filter(|word| *word != rack).chain([rack]);
        let entries = words.map(|word| level.words.entry(word));
        let slate = Slate::new(&level.words, entries, level.size.need);
        Self { shortest: *level.lengths.range().start(), rack, shown, slate }
    }

    /// Checks all that needs no dictionary.
    fn fits(&self, word: &str) -> Result<(), Fault> {
        answer::spelt_from(word, self.rack)?;
        Fault::Short(self.shortest).when(letters::length(word) < self.shortest)
    }

    /// The index of the long word's slot.
    fn long(&self) -> usize {
        self.slate.wanted.len() - 1
    }

    /// Takes one word, and gives it as written with its points.
    fn take(&mut self, typed: &str) -> Result<(String, u32), Fault> {
        Fault::NotWords.when(!typed::is_words(typed))?;
        let word = answer::real_word(self.slate.words, typed, |word| self.fits(word))?;
        Fault::Repeated.when(self.slate.has(&word))?;
        self.slate.refuse_respelling(&word)?;
        let fills_long = word.len() == self.rack.len() && self.slate.wanted[self.long()].is_open();
        let slot = self.slate.slot_for(&word).or(fills_long.then_some(self.long()));
        let before = self.points();
        let spelling = self.slate.place(word, slot);
        Ok((spelling, self.points() - before))
    }

    /// What the slot at `index` is worth.
    fn worth(&self, index: usize) -> u32 {
        let factor = if index == self.long() { BONUS_FACTOR } else { 1 };
        factor * plain_points(self.slate.wanted[index].key())
    }

    /// The points so far. A word that a hint gave earns none.
    fn points(&self) -> u32 {
        let wanted = self.slate.wanted.iter().enumerate();
        let earned = wanted.filter(|(_, wanted)| !wanted.is_open() && wanted.hinted.is_none());
        let slotted: u32 = earned.map(|(index, _)| self.worth(index)).sum();
        let bonuses: u32 = self.slate.bonuses.iter().map(|word| plain_points(word)).sum();
        slotted + BONUS_FACTOR * bonuses
    }

    /// What all the slots are worth.
    fn board_points(&self) -> u32 {
        (0..=self.long()).map(|index| self.worth(index)).sum()
    }

    /// The letters, a row of slots for each length, and the long word's row.
    fn rows(&self, showing: Showing) -> Vec<Line> {
        let (short, long) = self.slate.wanted.split_at(self.long());
        let by_length = short.chunk_by(|a, b| a.entry.length() == b.entry.length());
        let row =
            |row: &[Wanted]| self.slate.row(format!("{}: ", row[0].entry.length()), row, showing);
        let mut rows = vec![Line::tiles("Letters: ", letters::letters(&self.shown))];
        rows.extend(by_length.map(row));
        rows.push(self.slate.row("Long word: ", long, showing));
        rows
    }

    fn meter(&self) -> Line {
        Line::Meter(rank::meter(self.points(), self.board_points()))
    }

    fn status(&self) -> Line {
        let slots = self.slate.wanted.len();
        let tally = format!("{} of {slots} slots filled. ", slots - self.slate.open().count());
        let target = match self.slate.shortfall() {
            0 if self.is_over() => Tone::Good.span("That is all of them!"),
            0 => Tone::Plain.span(""),
            left => Tone::Strong.span(format!("{} to go.", count(left, "word"))),
        };
        Line::text([Tone::Plain.span(tally), target])
    }

    /// The words worth explaining: the long word, the harder misses, rare finds, and easy misses.
    fn glossary(&self) -> Vec<&str> {
        let is_easy = |word: &&str| self.slate.words.familiarity(word) == Some(Familiarity::Easy);
        let mut missed: Vec<&str> =
            self.slate.open().rev().map(|(_, wanted)| wanted.key()).collect();
        missed.sort_by_key(|word| (*word != self.rack, is_easy(word)));
        let easy = missed.partition_point(|word| *word == self.rack || !is_easy(word));
        missed.splice(easy..easy, self.slate.rare_finds());
        missed
    }
}

fn plain_points(word: &str) -> u32 {
    POINTS_PER_LETTER * letters::length(word) as u32
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        let mut board = self.rows(Showing::Play);
        board.extend(self.slate.bonus_row());
        board.extend(self.slate.reminders());
        board.extend([Line::Gap, self.meter(), self.status()]);
        board
    }

    fn final_board(&self) -> Vec<Line> {
        let mut board = self.rows(Showing::End);
        board.extend(self.slate.bonus_row());
        board.extend([Line::Gap, self.meter(), self.status()]);
        board
    }

    fn prompt(&self) -> String {
        if self.slate.shortfall() > 0 { "Your words" } else { "More words for points, or /done" }
            .into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let answers = typed::answers(input, |word| self.fits(word).is_ok())?;
        self.slate.keep_meanings();
        let (mut right, mut remarks) = (Vec::new(), Vec::new());
        for answer in answers {
            match self.take(&answer) {
                Ok(scored) => right.push(scored),
                Err(fault) if fault.is_free() => remarks.push(feedback::free(&answer, fault)),
                Err(fault) => remarks.push(feedback::wrong(&answer, fault)),
            }
        }
        Ok(feedback::right(right).into_iter().chain(remarks).collect())
    }

    fn is_over(&self) -> bool {
        self.slate.is_full()
    }

    fn may_finish(&self) -> bool {
        self.slate.may_finish()
    }

    fn outcome(&self) -> Outcome {
        let outcome = match self.slate.shortfall() {
            0 => Outcome::pass(self.points()),
            _ => Outcome::fail(format!("{} must be found", count(self.slate.need, "word"))),
        };
        let words = self.slate.words;
        let was_bypassed = !self.slate.wanted[self.long()].is_open() && !self.slate.has(self.rack);
        let rack = was_bypassed.then(|| words.spelling(self.rack));
        outcome
            .out_of(rank::possible(self.board_points()))
            .recalling(self.slate.found().map(|word| (words.spelling(word), Grasp::Seen)))
            .explaining(self.glossary())
            .revealing(answer::listed("The letters also spell: ", rack))
    }

    fn best_move(&self) -> String {
        self.slate.best_move()
    }

    fn identity(&self) -> String {
        letters::sorted(self.rack)
    }

    fn answers(&self) -> Vec<String> {
        self.slate.answers()
    }

    fn might_answer(&self, word: &str) -> bool {
        self.fits(word).is_ok() && !self.slate.has(word)
    }

    fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { puzzle: self.rows(Showing::Play), key: self.rows(Showing::Key) })
    }

    /// A hint costs its word, so it picks a well-known one, and leaves the long word for last.
    fn hint(&mut self, _: usize) -> Option<Line> {
        let words = self.slate.words;
        let mut order: Vec<usize> = self.slate.open().rev().map(|(index, _)| index).collect();
        order.sort_by_key(|index| {
            let wanted = &self.slate.wanted[*index];
            let is_unexplained = wanted.written_meaning(words).is_none();
            (*index == self.long(), is_unexplained, !words.in_pool(wanted.key()))
        });
        let hint = self.slate.unveil(&order, |wanted| wanted.written_meaning(words))?;
        Some(Tone::Notice.line(format!("look for {}", hint.text)))
    }

    fn actions(&self) -> &'static [Action] {
        &[Action::SHUFFLE]
    }

    fn act(&mut self, _: Action, rng: &mut Rng) -> Result<Vec<Line>, Refusal> {
        jumble::reshuffle(&mut self.shown, self.slate.words, rng).map(|()| Vec::new())
    }
}
