//! Scramble: put the letters of several words back in order.

use serde::{Deserialize, Serialize};

use super::shared::answer::{self, Fault};
use super::shared::budget::Budget;
use super::shared::quiz::{self, Quiz};
use super::shared::slate::Slate;
use super::shared::tries::{Answerable, EntryRule, Tries};
use super::shared::wanted::{Showing, Wanted};
use super::shared::{jumble, unfit};
use crate::level::{Action, Lengths, Level, Outcome, Refusal, Round, SettingsError, Sheet, Unfit};
use crate::phrase::{shortened, spelt};
use crate::rng::{self, Rng};
use crate::view::{Given, Line, TileSize, Tone};
use crate::words::{Words, letters};

/// How many of an own list's entries are checked for the note before play.
const WORDS_CHECKED: usize = 500;
/// The most words that fit on the screen with a meaning beside each.
const MOST_MEANINGS: usize = 12;
/// How many words a deal passes over before it gives up, if none needs shuffling to tell.
const SEARCH_BUDGET: usize = 500_000;
/// How many of those a word counts as when every shuffle of it fails.
const COST_OF_SHUFFLES: usize = SEARCH_BUDGET / jumble::MOST_FAILURES;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    quiz: quiz::Settings,
    method: Method,
    answers: Answers,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Method {
    /// Any order that is no real word.
    Shuffle,
    /// Neighbouring letters swapped.
    Pairs,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Answers {
    /// Any dictionary word with the same letters.
    Any,
    /// Only the word that was scrambled.
    Original,
}

impl Default for Settings {
    fn default() -> Self {
        let quiz = quiz::Settings::new(Lengths::new(4, 7));
        Self { quiz, method: Method::Shuffle, answers: Answers::Any }
    }
}

pub struct Scramble {
    quiz: Quiz,
    method: Method,
    answers: Answers,
    words: Words,
}

impl Scramble {
    fn scrambled(&self, word: &str, rng: &mut Rng) -> Option<String> {
        match self.method {
            _ if !jumble::can_move(word) => None,
            Method::Pairs => jumble::pairs_swapped(word, &self.words),
            // The fixed generator decides which words are usable, so no seed loses one by luck.
            Method::Shuffle => jumble::shuffled(word, &self.words, &mut rng::fixed())
                .map(|proven| jumble::shuffled(word, &self.words, rng).unwrap_or(proven)),
        }
    }

    fn can_hide(&self, word: &str) -> bool {
        self.scrambled(word, &mut rng::fixed()).is_some()
    }
}

impl Level for Scramble {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.quiz.adapt(words, quiz::three_in_five);
        if words.is_own_list() {
            settings.answers = Answers::Original;
        }
    }

    fn new(
        Settings { quiz, method, answers }: Settings,
        words: &Words,
    ) -> Result<Self, SettingsError> {
        Ok(Self {
            quiz: quiz.validated(quiz::three_in_five)?,
            method,
            answers,
            words: words.clone(),
        })
    }

    fn rules(&self) -> String {
        "Unscramble the words.".into()
    }

    fn typing(&self) -> &'static str {
        match self.quiz.entry {
            EntryRule::Word => "Type any one of them and press Enter.",
            EntryRule::Line => "Put all your answers on one line, in any order.",
        }
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let budget = Budget::new(SEARCH_BUDGET);
        let candidates = self.words.draw_entries(self.quiz.lengths.range(), rng);
        let hidden = candidates.take_while(|_| !budget.is_spent()).filter_map(|entry| {
            let shown = self.scrambled(entry.key(), rng);
            if shown.is_none() {
                budget.spend(if jumble::can_move(entry.key()) { COST_OF_SHUFFLES } else { 1 });
            }
            Some((entry, shown?))
        });
        let (entries, shown): (Vec<_>, Vec<_>) = hidden.take(self.quiz.count.get()).unzip();
        if entries.is_empty() {
            let reason = format!("no {} can be scrambled", self.quiz.lengths.noun());
            let searched = || unfit::searched(reason, &self.words, &budget);
            return Err(self.note().map_or_else(searched, Unfit::new));
        }
        let (slate, tries) = self.quiz.begin(&self.words, entries);
        Ok(Box::new(Puzzle { answers: self.answers, shown, slate, tries }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        let unusable = || Unfit::new("unusable, as no scramble hides it");
        let admitted = self.quiz.admit(self.words.entry(word));
        Some(admitted.and_then(|()| self.can_hide(word).then_some(1).ok_or_else(unusable)))
    }

    fn puzzles(&self, usable: usize) -> u128 {
        quiz::selections(usable, self.quiz.count)
    }

    fn note(&self) -> Option<String> {
        let checked = if self.words.is_own_list() { WORDS_CHECKED } else { 0 };
        let admitted = self.words.entries().take(checked).filter(|e| self.quiz.admit(*e).is_ok());
        let unusable = admitted.filter(|entry| !self.can_hide(entry.key()));
        let unusable: Vec<&str> = unusable.map(|entry| entry.spelling()).collect();
        let list = shortened(&unusable.join(", "), 60);
        (!unusable.is_empty()).then(|| format!("no scramble hides these unusable words: {list}"))
    }
}

struct Puzzle<'a> {
    answers: Answers,
    /// For each of the slate's words, its letters in the order on screen.
    shown: Vec<String>,
    slate: Slate<'a>,
    tries: Tries,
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
