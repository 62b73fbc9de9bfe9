//! Playing a grid puzzle: its words are typed in any order, and each locks into its squares.

use serde::{Deserialize, Serialize};

use super::grid::Target;
use super::misses::{self, MissLimit, Misses};
use super::{feedback, typed};
use crate::level::{Bounded, Grasp, Lengths, Outcome, Refusal, Round, SettingsError, Sheet, Unfit};
use crate::phrase::count;
use crate::view::{Line, Tone};
use crate::words::{Entry, Judgement, Words, letters};

const POINTS_PER_WORD: u32 = 20;
/// The longest own word that is dealt by default, so that its grid fits a screen.
const LONGEST_ON_SCREEN: usize = 15;
/// How many hints one word can have: one that helps, and one that gives it.
const HINTS_PER_WORD: usize = 2;

type Count = Bounded<1, 40>;

/// The keys that every grid puzzle has.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GridSettings {
    /// How many words the grid holds, if the pool has that many.
    pub count: Count,
    /// How many of them pass; three in five if it is not set.
    need: Option<Count>,
    misses: MissLimit,
    #[serde(flatten)]
    pub lengths: Lengths,
}

impl GridSettings {
    pub fn new(count: usize, lengths: Lengths) -> Self {
        Self { count: Count::new(count), need: None, misses: misses::default_limit(count), lengths }
    }

    pub fn adapt(&mut self, words: &Words) {
        self.count = self.count.max(self.need.unwrap_or(self.count));
        self.misses = misses::default_limit(self.count.get());
        if words.is_own_list() {
            let (shortest, longest) = self.lengths.range().into_inner();
            // One end may be the file's own, and the other must not contradict it.
            self.lengths = Lengths::new(2.min(longest), LONGEST_ON_SCREEN.max(shortest));
        }
        self.lengths.make_room();
    }

    pub fn validate(&self) -> Result<(), SettingsError> {
        let need = self.need.unwrap_or(self.count);
        SettingsError::unless_ordered(("need", need.get()), ("count", self.count.get()))?;
        self.lengths.validate()
    }

    /// Refuses an entry of another length, or with too few letters to run in any direction.
    pub fn admit(&self, entry: &Entry) -> Result<(), Unfit> {
        if entry.length() < 2 {
            return Err(Unfit::new("too short for a grid"));
        }
        self.lengths.admit(&entry.tiles().collect::<String>())
    }
}

/// What one kind of grid puzzle does in its own way.
pub trait GridPuzzle {
    /// What is said of a wrong answer.
    const WRONG: &'static str;

    /// The grid and what goes with it. Once the attempt `has_ended`, it shows the missed words.
    fn board(&self, targets: &[Target], has_ended: bool) -> Vec<Line>;

    fn sheet(&self, targets: &[Target]) -> Sheet;

    /// How the board shows an open word, with `_` for each letter that it hides.
    fn pattern(&self, targets: &[Target], index: usize) -> String;

    /// What the latest hint about a word says.
    fn hint(&self, targets: &[Target], index: usize) -> String;

    /// What the player has shown of their spelling of a word.
    fn grasp(&self, target: &Target) -> Grasp;

    /// Why a real word that is no answer costs no miss, if it does not.
    fn excuse(&self, _word: &str) -> Option<&'static str> {
        None
    }
}

/// A grid puzzle being played.
pub struct GridRound<'a, P> {
    puzzle: P,
    words: &'a Words,
    targets: Vec<Target<'a>>,
    need: usize,
    misses: Misses,
}

impl<'a, P: GridPuzzle> GridRound<'a, P> {
    pub fn new(
        puzzle: P,
        targets: Vec<Target<'a>>,
        rules: &GridSettings,
        words: &'a Words,
    ) -> Self {
        let dealt = targets.len();
        let need =
            rules.need.map_or(super::quiz::three_in_five(dealt), |need| need.get().min(dealt));
        Self { puzzle, words, targets, need, misses: Misses::new(rules.misses) }
    }

    fn open(&self) -> impl Iterator<Item = (usize, &Target<'a>)> {
        self.targets.iter().enumerate().filter(|(_, target)| !target.is_found)
    }

    fn found(&self) -> usize {
        self.targets.len() - self.open().count()
    }

    /// The word that `answer` is or nearly is, and how nearly. A phrase may be typed as its
    /// squares have it, without its marks.
    fn matched(&self, answer: &str) -> Option<(usize, Judgement)> {
        let folded = letters::fold(answer);
        let judge = |target: &Target| match self.words.judge(answer, &target.entry) {
            Judgement::Wrong if target.entry.tiles().eq(letters::letters(&folded)) => {
                Judgement::Right
            }
            judgement => judgement,
        };
        let judged = self.targets.iter().map(judge).enumerate();
        let near = judged.filter(|(_, judgement)| *judgement != Judgement::Wrong);
        near.min_by_key(|(index, judgement)| {
            let target = &self.targets[*index];
            (*judgement != Judgement::Right, target.entry.key() != folded, target.is_found)
        })
    }

    /// Takes one answer, and gives the word that it found or else what to say of it.
    fn take(&mut self, answer: &str) -> Result<&'a str, Line> {
        let word = self.words.read(answer);
        let reason = match self.matched(answer) {
            Some((index, _)) if self.targets[index].is_found => {
                return Err(feedback::free(answer, "already found"));
            }
            Some((index, Judgement::Right)) => {
                self.targets[index].is_found = true;
                return Ok(self.targets[index].entry.spelling());
            }
            Some((_, Judgement::Capital)) => "check the capitals",
            Some(_) => "check the accents",
            None if !typed::is_words(answer) => return Err(feedback::free(answer, "not a word")),
            None => match self.puzzle.excuse(&word).filter(|_| self.words.accepts(&word)) {
                Some(excuse) => return Err(feedback::free(answer, excuse)),
                None => P::WRONG,
            },
        };
        if !self.misses.charge(&word) {
            return Err(feedback::free(answer, "already tried"));
        }
        self.note_misspelling(answer, &word);
        Err(feedback::wrong(answer, reason))
    }

    /// Keeps a wrong answer with the open word that it is most like, if it is much like one.
    fn note_misspelling(&mut self, answer: &str, word: &str) {
        let slips = |target: &Target| strsim::damerau_levenshtein(word, target.entry.key());
        let open = self.targets.iter_mut().filter(|target| !target.is_found);
        let near = open.filter(|target| slips(target) <= target.entry.length().div_ceil(3));
        if let Some(target) = near.min_by_key(|target| slips(target)) {
            target.misspelt.get_or_insert_with(|| answer.into());
        }
    }

    fn status(&self) -> Line {
        let (found, dealt) = (self.found(), self.targets.len());
        let progress = format!("{found} of {dealt} found; {} to pass. ", self.need);
        Line::text([Tone::Plain.span(progress), self.misses.status()])
    }
}

impl<P: GridPuzzle> Round for GridRound<'_, P> {
    fn board(&self) -> Vec<Line> {
        let mut lines = self.puzzle.board(&self.targets, false);
        lines.extend([Line::Gap, self.status()]);
        lines
    }

    fn final_board(&self) -> Vec<Line> {
        self.puzzle.board(&self.targets, true)
    }

    fn prompt(&self) -> String {
        "Your word".into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let answers = typed::answers(input, |text| self.matched(text).is_some())?;
        let (mut found, mut remarks) = (Vec::new(), Vec::new());
        for answer in answers {
            if self.is_over() {
                break;
            }
            match self.take(&answer) {
                Ok(word) => found.push((word, POINTS_PER_WORD)),
                Err(remark) => remarks.push(remark),
            }
        }
        Ok(feedback::right(found).into_iter().chain(remarks).collect())
    }

    fn is_over(&self) -> bool {
        self.open().next().is_none() || self.misses.are_spent()
    }

    fn may_finish(&self) -> bool {
        self.found() >= self.need && !self.is_over()
    }

    fn outcome(&self) -> Outcome {
        let points = |words: usize| POINTS_PER_WORD * words as u32;
        let outcome = if self.found() >= self.need {
            Outcome::pass(points(self.found()))
        } else {
            Outcome::fail(format!("at least {} must be found", count(self.need, "word")))
        };
        let recalls = self.targets.iter().map(|it| (it.entry.spelling(), self.puzzle.grasp(it)));
        let missed = self.open().map(|(_, target)| target.entry.key());
        outcome.out_of(points(self.targets.len())).recalling(recalls).explaining(missed)
    }

    fn best_move(&self) -> String {
        self.open().next().map(|(_, target)| target.entry.spelling().into()).unwrap_or_default()
    }

    fn identity(&self) -> String {
        let placed = |target: &Target| format!("{} {:?}", target.entry.key(), target.place);
        self.targets.iter().map(placed).collect::<Vec<_>>().join(", ")
    }

    fn answers(&self) -> Vec<String> {
        self.targets.iter().map(|target| target.entry.spelling().into()).collect()
    }

    fn might_answer(&self, word: &str) -> bool {
        let fits = |pattern: String| {
            let mut pairs = letters::letters(&pattern).zip(letters::letters(word));
            letters::length(&pattern) == letters::length(word)
                && pairs.all(|(shown, letter)| shown == "_" || shown == letter)
        };
        self.open().map(|(index, _)| self.puzzle.pattern(&self.targets, index)).any(fits)
    }

    fn sheet(&self) -> Option<Sheet> {
        let fresh = self.targets.iter().map(|target| Target::new(target.entry, target.place));
        Some(self.puzzle.sheet(&fresh.collect::<Vec<_>>()))
    }

    fn hint(&mut self, _given: usize) -> Option<Line> {
        let helpable = self.open().filter(|(_, target)| target.hints < HINTS_PER_WORD);
        let (index, _) = helpable.min_by_key(|(_, target)| target.hints)?;
        self.targets[index].hints += 1;
        Some(Tone::Notice.line(self.puzzle.hint(&self.targets, index)))
    }
}
