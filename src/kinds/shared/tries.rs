//! Taking answers one at a time until the misses run out, or all on one line that is judged once.

use serde::{Deserialize, Serialize};

use super::answer::{self, Fault};
use super::misses::{MissLimit, Misses};
use super::slate::Slate;
use super::wanted::Wanted;
use super::{feedback, typed};
use crate::level::{Grasp, Outcome, Refusal};
use crate::phrase::count;
use crate::view::{Line, Tone};
use crate::words::letters;

/// The `entry` key: how answers are given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EntryRule {
    /// One or many to a line, each locking into its place.
    #[default]
    Word,
    /// The classic rule: one line, judged once.
    Line,
}

/// A round that takes its answers under an [`EntryRule`].
pub trait Answerable<'a> {
    /// What each right word earns.
    const POINTS: u32;

    fn parts(&mut self) -> (&mut Slate<'a>, &mut Tries);

    /// Takes the answer at `place` on its line, counted from 0, and gives it as written.
    fn take(&mut self, typed: &str, place: usize) -> Result<String, Fault>;

    /// Takes a typed line and answers it.
    fn take_line(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let (slate, tries) = self.parts();
        let answers = typed::answers(input, |text| slate.resembles(text))?;
        slate.keep_meanings();
        Ok(match tries.rule {
            EntryRule::Word => take_each(self, &answers),
            EntryRule::Line => judge_once(self, &answers),
        })
    }
}

fn take_each<'a, R: Answerable<'a> + ?Sized>(round: &mut R, answers: &[String]) -> Vec<Line> {
    let (mut right, mut remarks) = (Vec::new(), Vec::new());
    for (place, answer) in answers.iter().enumerate() {
        if round.parts().1.is_spent() {
            remarks.push(Tone::Plain.line("That was your last miss, so the rest did not count."));
            break;
        }
        let is_word = Fault::NotWords.when(!typed::is_words(answer));
        match is_word.and_then(|()| round.take(answer, place)) {
            Ok(word) => right.push((word, R::POINTS)),
            Err(fault) => remarks.push(round.parts().1.remark(answer, fault)),
        }
    }
    feedback::right(right).into_iter().chain(remarks).collect()
}

fn judge_once<'a, R: Answerable<'a> + ?Sized>(round: &mut R, answers: &[String]) -> Vec<Line> {
    round.parts().1.has_had_line = true;
    let verdict = |(place, answer): (usize, &String)| match round.take(answer, place) {
        Ok(word) => feedback::marked("✓ ", Tone::Good, &word, "valid"),
        Err(fault) => {
            round.parts().1.note(answer, &fault);
            feedback::wrong(&answer.to_lowercase(), format!("not valid ({fault})"))
        }
    };
    answers.iter().enumerate().map(verdict).collect()
}

/// What an attempt has used up.
pub struct Tries {
    pub rule: EntryRule,
    misses: Misses,
    has_had_line: bool,
    /// The wrong answers, as typed.
    wrong: Vec<String>,
}

impl Tries {
    pub fn new(rule: EntryRule, limit: MissLimit) -> Self {
        Self { rule, misses: Misses::new(limit), has_had_line: false, wrong: Vec::new() }
    }

    /// Whether it plays by the classic rule, with that rule's screens and messages.
    pub fn is_classic(&self) -> bool {
        self.rule == EntryRule::Line
    }

    /// Whether no more answers may be given.
    pub fn is_spent(&self) -> bool {
        self.has_had_line || self.misses.are_spent()
    }

    /// Whether the attempt has ended, by the answers or by the tries.
    pub fn is_over(&self, slate: &Slate) -> bool {
        self.is_spent() || slate.is_full()
    }

    /// Whether the target is met and play goes on.
    pub fn may_finish(&self, slate: &Slate) -> bool {
        !self.is_spent() && slate.may_finish()
    }

    /// `1 of 5 found. 2 more to pass. 4 misses left.`
    pub fn status(&self, slate: &Slate) -> Line {
        let slots = slate.wanted.len();
        let tally = format!("{} of {slots} found. ", slots - slate.open().count());
        let target = match slate.shortfall() {
            0 => String::new(),
            short if short == slate.need => format!("Get {short} to pass. "),
            short => format!("{short} more to pass. "),
        };
        Line::text([Tone::Plain.span(tally), Tone::Strong.span(target), self.misses.status()])
    }

    /// A pass worth `points_each` a word, or else a failure, for `classic_reason` under that rule.
    pub fn outcome(&self, slate: &Slate, points_each: u32, classic_reason: String) -> Outcome {
        let right = slate.found().count();
        let outcome = match self.rule {
            _ if right >= slate.need => Outcome::pass(points_each * right as u32),
            EntryRule::Line => Outcome::fail(classic_reason),
            EntryRule::Word => {
                let got = if right == 0 { "none".into() } else { right.to_string() };
                Outcome::fail(format!("you needed {} and got {got}", count(slate.need, "word")))
            }
        };
        if self.is_classic() {
            return outcome.unrated();
        }
        outcome.out_of(points_each * slate.wanted.len() as u32).explaining(slate.glossary())
    }

    /// The record of an answer that was not found, with the nearest try at it.
    pub fn grasp_of_missed(&self, wanted: &Wanted) -> Grasp {
        let distance = |typed: &str| {
            let typed = letters::fold(typed);
            let edits = strsim::damerau_levenshtein(&typed, wanted.key());
            let has_its_letters = answer::letters_apart(&typed, wanted.key()) == 0;
            (has_its_letters || edits <= wanted.entry.length().div_ceil(3)).then_some(edits)
        };
        let tries = self.wrong.iter().filter_map(|typed| Some((distance(typed)?, typed)));
        let nearest = tries.min_by_key(|(edits, _)| *edits);
        Grasp::Wrong(nearest.map(|(_, typed)| typed.clone()).unwrap_or_default())
    }

    /// Charges for a fault if it is a new miss, and says what it was.
    fn remark(&mut self, typed: &str, fault: Fault) -> Line {
        self.note(typed, &fault);
        if fault.is_free() {
            feedback::free(typed, fault)
        } else if self.misses.charge(&letters::fold(typed)) {
            feedback::wrong(typed, fault)
        } else {
            feedback::free(typed, Fault::Tried)
        }
    }

    fn note(&mut self, typed: &str, fault: &Fault) {
        let is_try = !fault.is_free() || matches!(fault, Fault::OtherWord | Fault::Marks);
        if is_try && letters::length(typed) <= 2 * letters::MAX_LETTERS {
            self.wrong.push(typed.into());
        }
    }
}
