//! Playing a grid puzzle: its words are typed in any order, and each locks into its squares.

use serde::{Deserialize, Serialize};

use super::answer::Fault;
use super::grid::Target;
use super::misses::{self, MissLimit};
use super::place::Place;
use super::quiz;
use super::slate::{Slate, Unveiled};
use super::tries::{Answerable, EntryRule, Tries};
use super::wanted::Wanted;
use crate::level::{Bounded, Grasp, Lengths, Outcome, Refusal, Round, SettingsError, Sheet, Unfit};
use crate::view::{Line, Tone};
use crate::words::{Entry, Words, letters};

/// The longest own word that is dealt by default, so that its grid fits a screen.
const LONGEST_ON_SCREEN: usize = 15;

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
    /// Whether words are spelt from their clues, rather than copied from the grid.
    const HAS_CLUES: bool;

    /// The grid and what goes with it. Once the attempt `has_ended`, it shows the missed words.
    fn board(&self, targets: &[Target], has_ended: bool) -> Vec<Line>;

    fn sheet(&self, targets: &[Target]) -> Sheet;

    /// How the board shows an open word, with `_` for each letter that it hides.
    fn pattern(&self, targets: &[Target], index: usize) -> String;

    /// A hint that says where the word at `place` is, given its `opening` letters.
    fn hint(&self, targets: &[Target], place: Place, opening: &str) -> String;

    /// Whether the grid's letters happen to spell a folded word.
    fn spells(&self, _word: &str) -> bool {
        false
    }
}

/// A grid puzzle being played.
pub struct GridRound<'a, P> {
    puzzle: P,
    slate: Slate<'a>,
    /// Where each of the slate's words lies.
    places: Vec<Place>,
    tries: Tries,
}

impl<'a, P: GridPuzzle> GridRound<'a, P> {
    pub fn new(
        puzzle: P,
        placed: Vec<(Entry<'a>, Place)>,
        settings: &GridSettings,
        words: &'a Words,
    ) -> Self {
        let dealt = placed.len();
        let need = settings.need.map_or(quiz::three_in_five(dealt), |need| need.get().min(dealt));
        let (entries, places): (Vec<_>, _) = placed.into_iter().unzip();
        let tries = Tries::new(EntryRule::Word, settings.misses);
        Self { puzzle, slate: Slate::new(words, entries, need), places, tries }
    }

    fn targets(&self) -> Vec<Target<'a>> {
        let target = |(wanted, place): (&Wanted<'a>, &Place)| {
            let hidden = wanted.hinted.as_ref().map(|opening| opening.matches('_').count());
            let given = hidden.map_or(0, |hidden| wanted.entry.length() - hidden);
            Target { entry: wanted.entry, place: *place, is_found: !wanted.is_open(), given }
        };
        self.slate.wanted.iter().zip(&self.places).map(target).collect()
    }

    fn grasp(&self, wanted: &Wanted) -> Grasp {
        if !P::HAS_CLUES {
            Grasp::Seen
        } else if wanted.is_open() {
            self.tries.grasp_of_missed(wanted)
        } else {
            wanted.grasp_if_found()
        }
    }
}

impl<'a, P: GridPuzzle> Answerable<'a> for GridRound<'a, P> {
    const POINTS: u32 = quiz::POINTS_PER_WORD;

    fn parts(&mut self) -> (&mut Slate<'a>, &mut Tries) {
        (&mut self.slate, &mut self.tries)
    }

    fn take(&mut self, typed: &str, _: usize) -> Result<String, Fault> {
        if let Some(index) = self.slate.match_entry(typed)? {
            return Ok(self.slate.solve(index));
        }
        let word = self.slate.words.read(typed);
        Fault::Unlisted.when(self.slate.words.accepts(&word) && self.puzzle.spells(&word))?;
        Err(Fault::NotInGrid)
    }
}

impl<P: GridPuzzle> Round for GridRound<'_, P> {
    fn board(&self) -> Vec<Line> {
        let mut lines = self.puzzle.board(&self.targets(), false);
        lines.extend([Line::Gap, self.tries.status(&self.slate)]);
        lines
    }

    fn final_board(&self) -> Vec<Line> {
        self.puzzle.board(&self.targets(), true)
    }

    fn prompt(&self) -> String {
        "Your word".into()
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
        let grasps = self.slate.wanted.iter().map(|it| (it.entry.spelling(), self.grasp(it)));
        let mut outcome = self.tries.outcome(&self.slate, Self::POINTS, String::new());
        if P::HAS_CLUES {
            // The board has said what they mean.
            outcome.glossary.clear();
        }
        outcome.recalling(grasps)
    }

    fn best_move(&self) -> String {
        self.slate.best_move()
    }

    fn identity(&self) -> String {
        let placed = |target: &Target| format!("{} {:?}", target.entry.key(), target.place);
        self.targets().iter().map(placed).collect::<Vec<_>>().join(", ")
    }

    fn answers(&self) -> Vec<String> {
        self.slate.answers()
    }

    fn might_answer(&self, word: &str) -> bool {
        let fits = |pattern: String| {
            let mut pairs = letters::letters(&pattern).zip(letters::letters(word));
            letters::length(&pattern) == letters::length(word)
                && pairs.all(|(shown, letter)| shown == "_" || shown == letter)
        };
        let targets = self.targets();
        self.slate.open().map(|(index, _)| self.puzzle.pattern(&targets, index)).any(fits)
    }

    fn sheet(&self) -> Option<Sheet> {
        let as_dealt = |target| Target { is_found: false, given: 0, ..target };
        Some(self.puzzle.sheet(&self.targets().into_iter().map(as_dealt).collect::<Vec<_>>()))
    }

    fn hint(&mut self, _given: usize) -> Option<Line> {
        let order = quiz::hint_order(&self.slate);
        let Unveiled { index, text } = self.slate.unveil(&order, |_| None)?;
        Some(Tone::Notice.line(self.puzzle.hint(&self.targets(), self.places[index], &text)))
    }
}
