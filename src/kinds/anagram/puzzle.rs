//! One anagram being played.

use super::Anagram;
use crate::kinds::shared::answer::{self, Fault};
use crate::kinds::shared::jumble;
use crate::kinds::shared::slate::{Slate, Unveiled};
use crate::kinds::shared::tries::{Answerable, EntryRule, Tries};
use crate::kinds::shared::wanted::Showing;
use crate::level::{Action, Grasp, Outcome, Refusal, Round, Sheet};
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::letters;

const POINTS_PER_WORD: u32 = 50;

pub struct Puzzle<'a> {
    pub(super) level: &'a Anagram,
    pub(super) word: &'a str,
    /// The word's letters in the order on screen.
    pub(super) shown: String,
    pub(super) slate: Slate<'a>,
    pub(super) tries: Tries,
}

impl Puzzle<'_> {
    fn letters(&self) -> Vec<Line> {
        let mut lines = vec![Line::tiles("Letters: ", letters::letters(&self.shown))];
        if self.shown != self.word {
            let word = self.slate.words.spelling(self.word);
            lines.push(Line::labelled("From: ", [Tone::Plain.span(word)]));
        }
        lines
    }

    fn slots(&self, showing: Showing) -> Line {
        self.slate.row("Words: ", &self.slate.wanted, showing)
    }

    fn drawn(&self, showing: Showing) -> Vec<Line> {
        let mut board = self.letters();
        if self.tries.is_classic() {
            return board;
        }
        board.extend([Line::Gap, self.slots(showing)]);
        board.extend(self.slate.bonus_row());
        if showing == Showing::Play {
            board.extend(self.slate.reminders());
            board.extend([Line::Gap, self.tries.status(&self.slate)]);
        }
        board
    }

    /// What the player did with each word. Only a failure counts what it reveals as missed, and
    /// then none from outside an own list.
    fn grasps(&self) -> Vec<(&str, Grasp)> {
        let Slate { words, wanted, bonuses, .. } = &self.slate;
        let is_failed = self.slate.shortfall() > 0;
        let is_due = |word| is_failed && (!words.is_own_list() || words.in_pool(word));
        let slotted = wanted.iter().filter_map(|wanted| match &wanted.found {
            Some(word) => Some((words.spelling(word), wanted.grasp_if_found())),
            None => is_due(wanted.key())
                .then(|| (wanted.entry.spelling(), self.tries.grasp_of_missed(wanted))),
        });
        slotted.chain(bonuses.iter().map(|word| (words.spelling(word), Grasp::Known))).collect()
    }
}

impl<'a> Answerable<'a> for Puzzle<'a> {
    const POINTS: u32 = POINTS_PER_WORD;

    fn parts(&mut self) -> (&mut Slate<'a>, &mut Tries) {
        (&mut self.slate, &mut self.tries)
    }

    fn take(&mut self, typed: &str, _: usize) -> Result<String, Fault> {
        let words = self.slate.words;
        let is_word_entry = !self.tries.is_classic();
        Fault::Shown.when(is_word_entry && words.read(typed) == self.word)?;
        let word = answer::real_word(words, typed, |word| answer::rearranged_from(word, self.word));
        let word = word.map_err(|fault| match fault {
            Fault::Unknown if is_word_entry && words.read(typed) == self.shown => Fault::Shown,
            fault => fault,
        })?;
        Fault::Shown.when(word == self.word)?;
        Fault::Repeated.when(self.slate.has(&word))?;
        if is_word_entry {
            let shown = words.spelling(self.word);
            Fault::Respelt(shown.into()).when(words.same_word(&word, self.word))?;
            self.slate.refuse_respelling(&word)?;
        }
        let slot = self.slate.slot_for(&word);
        Ok(self.slate.place(word, slot))
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        self.drawn(Showing::Play)
    }

    fn final_board(&self) -> Vec<Line> {
        self.drawn(Showing::End)
    }

    fn prompt(&self) -> String {
        match self.tries.rule {
            EntryRule::Word => "Your word".into(),
            EntryRule::Line if self.slate.need == 1 => "Your words".into(),
            EntryRule::Line => format!("{} or more words", self.slate.need),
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
        let reason = format!("at least {} must be valid", self.level.needed("input word"));
        let outcome = self.tries.outcome(&self.slate, POINTS_PER_WORD, reason);
        let label = if outcome.passed() { "Also there: " } else { "Missed: " };
        outcome.recalling(self.grasps()).revealing(answer::listed(label, self.slate.missing()))
    }

    fn best_move(&self) -> String {
        self.slate.best_move()
    }

    fn identity(&self) -> String {
        letters::sorted(self.word)
    }

    fn answers(&self) -> Vec<String> {
        self.slate.answers()
    }

    fn might_answer(&self, word: &str) -> bool {
        answer::rearranged_from(word, self.word).is_ok()
            && word != self.word
            && !self.slate.has(word)
    }

    fn sheet(&self) -> Option<Sheet> {
        let with = |showing| [self.letters(), vec![self.slots(showing)]].concat();
        Some(Sheet { puzzle: with(Showing::Play), key: with(Showing::Key) })
    }

    fn hint(&mut self, _: usize) -> Option<Line> {
        let open = self.slate.open().map(|(index, _)| index);
        let order: Vec<usize> = open.take(self.slate.shortfall().max(1)).collect();
        let words = Some(self.slate.words).filter(|_| !self.tries.is_classic());
        let Unveiled { index, text } =
            self.slate.unveil(&order, |wanted| wanted.written_meaning(words?))?;
        let which = if index == order[0] { "one" } else { "another" };
        Some(Tone::Notice.line(format!("{which} answer is {text}")))
    }

    fn actions(&self) -> &'static [Action] {
        &[Action::SHUFFLE]
    }

    fn act(&mut self, _: Action, rng: &mut Rng) -> Result<Vec<Line>, Refusal> {
        jumble::reshuffle(&mut self.shown, self.slate.words, rng).map(|()| Vec::new())
    }
}
