//! One scramble being played.

use super::Answers;
use crate::kinds::shared::answer::{self, Fault};
use crate::kinds::shared::slate::Slate;
use crate::kinds::shared::tries::{Answerable, Tries};
use crate::kinds::shared::wanted::{Showing, Wanted};
use crate::kinds::shared::{jumble, quiz};
use crate::level::{Action, Outcome, Refusal, Round, Sheet};
use crate::phrase::spelt;
use crate::rng::Rng;
use crate::view::{Given, Line, TileSize, Tone};
use crate::words::letters;

/// The most words that fit on the screen with a meaning beside each.
const MOST_MEANINGS: usize = 12;

pub struct Puzzle<'a> {
    pub(super) answers: Answers,
    /// For each of the slate's words, its letters in the order on screen.
    pub(super) shown: Vec<String>,
    pub(super) slate: Slate<'a>,
    pub(super) tries: Tries,
}

impl<'a> Puzzle<'a> {
    /// Whether the board has room for meanings, which tell a child which of their words is meant.
    fn shows_meanings(&self) -> bool {
        self.slate.words.is_own_list() && self.shown.len() <= MOST_MEANINGS
    }

    fn questions(&self, showing: Showing, with_meanings: bool) -> Vec<Line> {
        quiz::questions(&self.slate, showing, |index, wanted| {
            let tiles = letters::letters(&self.shown[index]).map(String::from).collect();
            let clue = Some(wanted.entry.clue()).filter(|clue| !clue.is_empty());
            let meaning = wanted.written_meaning(self.slate.words).filter(|_| with_meanings);
            (Given::Letters(tiles), clue.or(meaning))
        })
    }

    fn classic_board(&self) -> Vec<Line> {
        let width = self.shown.len().to_string().len();
        let mut board = Vec::new();
        for (number, (wanted, shown)) in (1..).zip(self.slate.wanted.iter().zip(&self.shown)) {
            let tone = if wanted.is_open() { Tone::Accent } else { Tone::Good };
            let row = Line::Tiles {
                label: format!("{number:width$}. "),
                letters: letters::letters(shown).map(|letter| tone.span(letter)).collect(),
                size: TileSize::Small,
                note: wanted.entry.clue().into(),
            };
            board.extend([row, Line::Gap]);
        }
        board.extend((!self.tries.is_spent()).then(|| quiz::classic_target(&self.slate)));
        board
    }

    /// The scramble that a folded word is most likely meant for.
    fn nearest(&self, word: &str) -> Option<(usize, &Wanted<'a>)> {
        let wanted = self.slate.wanted.iter().enumerate();
        wanted.min_by_key(|(_, wanted)| {
            (answer::letters_apart(word, wanted.key()), !wanted.is_open())
        })
    }
}

impl<'a> Answerable<'a> for Puzzle<'a> {
    const POINTS: u32 = quiz::POINTS_PER_WORD;

    fn parts(&mut self) -> (&mut Slate<'a>, &mut Tries) {
        (&mut self.slate, &mut self.tries)
    }

    fn take(&mut self, typed: &str, _: usize) -> Result<String, Fault> {
        if let Some(index) = self.slate.match_entry(typed)? {
            return Ok(self.slate.solve(index));
        }
        let (words, is_classic) = (self.slate.words, self.tries.is_classic());
        let word = words.read(typed);
        let (index, wanted) = self.nearest(&word).ok_or(Fault::Extra)?;
        let is_far = answer::letters_apart(&word, wanted.key()) > wanted.entry.length() / 2 + 1;
        Fault::NoScramble.when(is_far && !is_classic)?;
        answer::rearranged_from(&word, wanted.key())
            .map_err(|fault| Fault::Against(index + 1, fault.into()))?;
        if !words.accepts(&word) {
            let is_copied = !is_classic && self.shown.contains(&word);
            return Err(if is_copied { Fault::Shown } else { Fault::Unknown });
        }
        let unwanted = if is_classic { Fault::NotOriginal } else { Fault::OtherWord };
        unwanted.when(self.answers == Answers::Original && word != wanted.key())?;
        Fault::Solved.when(!wanted.is_open())?;
        Ok(self.slate.place(word, Some(index)))
    }
}

impl<'a> Round for Puzzle<'a> {
    fn board(&self) -> Vec<Line> {
        if self.tries.is_classic() {
            return self.classic_board();
        }
        let questions = self.questions(Showing::Play, self.shows_meanings());
        [questions, vec![Line::Gap, self.tries.status(&self.slate)]].concat()
    }

    fn final_board(&self) -> Vec<Line> {
        if self.tries.is_classic() {
            return self.classic_board();
        }
        self.questions(Showing::End, self.shows_meanings())
    }

    fn prompt(&self) -> String {
        if self.tries.is_classic() { "Your words" } else { "Your word" }.into()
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
        let Slate { words, wanted, need, .. } = &self.slate;
        // Solving "quiet" as "quite" scores, but does not show that "quiet" has been learnt.
        let grasps = wanted.iter().map(|wanted| match &wanted.found {
            Some(word) => (words.spelling(word), wanted.grasp_if_found()),
            None => (wanted.entry.spelling(), self.tries.grasp_of_missed(wanted)),
        });
        let bypassed = wanted.iter().filter(|w| !w.is_open() && !self.slate.has(w.key()));
        let plural = if *need == 1 { "" } else { "s" };
        let reason = format!("at least {} word{plural} must be right", spelt(*need));
        (self.tries.outcome(&self.slate, Self::POINTS, reason))
            .recalling(grasps)
            .revealing(answer::listed("Missed: ", self.slate.missing()))
            .revealing(answer::listed("Scrambled from: ", bypassed.map(|w| w.entry.spelling())))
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
        let has_letters_of = |wanted: &Wanted| answer::letters_apart(word, wanted.key()) == 0;
        !self.slate.has(word) && self.slate.open().any(|(_, wanted)| has_letters_of(wanted))
    }

    fn sheet(&self) -> Option<Sheet> {
        let questions = |showing| self.questions(showing, self.slate.words.is_own_list());
        Some(Sheet { puzzle: questions(Showing::Play), key: questions(Showing::Key) })
    }

    fn hint(&mut self, _: usize) -> Option<Line> {
        let (words, order) = (self.slate.words, quiz::hint_order(&self.slate));
        let gives_meaning = !self.tries.is_classic() && !self.shows_meanings();
        let meaning = |wanted: &Wanted<'a>| {
            wanted
                .written_meaning(words)
                .filter(|_| gives_meaning && wanted.entry.clue().is_empty())
        };
        self.slate.unveil(&order, meaning).map(quiz::hint_line)
    }

    fn actions(&self) -> &'static [Action] {
        &[Action::SHUFFLE]
    }

    fn act(&mut self, _: Action, rng: &mut Rng) -> Result<Vec<Line>, Refusal> {
        let mut has_changed = false;
        for (index, _) in self.slate.open() {
            has_changed |= jumble::reshuffle(&mut self.shown[index], self.slate.words, rng).is_ok();
        }
        has_changed.then(Vec::new).ok_or_else(jumble::no_other_order)
    }
}
