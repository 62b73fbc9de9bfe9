//! Anagram: make other words from all the letters of one.

use serde::{Deserialize, Serialize};

use super::shared::answer::{self, Fault};
use super::shared::budget::Budget;
use super::shared::misses::{self, MissLimit};
use super::shared::slate::{self, Slate, Unveiled};
use super::shared::tries::{Answerable, EntryRule, Tries};
use super::shared::wanted::Showing;
use super::shared::{jumble, unfit};
use crate::level::{
    Action, Bounded, Grasp, Lengths, Level, Outcome, Refusal, Round, SettingsError, Sheet, Unfit,
};
use crate::phrase::spelt;
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::{Familiarity, Words, in_hash_order, letters};

const POINTS_PER_WORD: u32 = 50;
/// The most answers that have slots. Any others are bonuses.
const MOST_SLOTS: usize = 20;
/// How many words a deal looks up at random, and then again among the likely ones.
const WORDS_TRIED: usize = 20_000;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many words pass.
    need: Bounded<1, 10>,
    /// How many wrong answers end an attempt.
    misses: MissLimit,
    entry: EntryRule,
    #[serde(flatten)]
    lengths: Lengths,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            need: Bounded::new(2),
            misses: misses::default_limit(1),
            entry: EntryRule::Word,
            lengths: Lengths::new(4, 7),
        }
    }
}

pub struct Anagram {
    settings: Settings,
    words: Words,
}

impl Anagram {
    /// The everyday anagrams of `word`, familiar ones first, if there are enough of them.
    fn answers(&self, word: &str) -> Option<Vec<&str>> {
        let need = self.settings.need.get();
        let mut answers =
            Some(self.words.everyday_anagrams(word)).filter(|all| all.len() >= need)?;
        let is_easy = |word: &str| self.words.familiarity(word) == Some(Familiarity::Easy);
        let is_familiar = |answer: &str| {
            self.words.in_pool(answer)
                || is_easy(answer)
                || answer.strip_suffix('s').is_some_and(is_easy)
        };
        answers.sort_by_cached_key(|answer| !is_familiar(answer));
        answers.truncate(MOST_SLOTS);
        if self.settings.entry == EntryRule::Word {
            answers.retain(|answer| !self.words.same_word(answer, word));
            answers = slate::one_spelling_each(answers, &self.words);
        }
        // The built-in pools can spare the words whose answers are all like "averts" and "vaster".
        let has_way_in =
            !self.words.is_built_in() || answers.first().is_some_and(|answer| is_familiar(answer));
        (answers.len() >= need && has_way_in).then_some(answers)
    }

    /// The first of `candidates` that makes a puzzle, with its answers.
    fn first_fit<'a>(
        &'a self,
        candidates: impl Iterator<Item = &'a str>,
        budget: &Budget,
    ) -> Option<(&'a str, Vec<&'a str>)> {
        candidates.take_while(|_| !budget.is_spent()).find_map(|word| {
            budget.spend(1);
            Some((word, self.answers(word)?))
        })
    }

    /// `two other words`, with `noun` in the singular.
    fn needed(&self, noun: &str) -> String {
        let need = self.settings.need.get();
        format!("{} {noun}{}", spelt(need), if need == 1 { "" } else { "s" })
    }
}

impl Level for Anagram {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.lengths.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        settings.lengths.validate()?;
        Ok(Self { settings, words: words.clone() })
    }

    fn rules(&self) -> String {
        format!("Make at least {} from exactly these letters.", self.needed("other word"))
    }

    fn typing(&self) -> &'static str {
        match self.settings.entry {
            EntryRule::Word => "Type one at a time.",
            EntryRule::Line => "Put all your words on one line.",
        }
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let Settings { need, misses, entry, lengths } = self.settings;
        let mut budget = Budget::new(WORDS_TRIED);
        let mut found = self.first_fit(self.words.draw(lengths.range(), rng), &budget);
        if found.is_none() && budget.is_spent() {
            let likely = self.words.likely_anagrams(lengths.range(), need.get());
            budget = Budget::new(WORDS_TRIED);
            found = self.first_fit(in_hash_order(likely, |word| word, rng), &budget);
        }
        let Some((word, answers)) = found else {
            let reason = format!("no {} has {}", lengths.noun(), self.needed("everyday anagram"));
            return Err(unfit::searched(reason, &self.words, &budget));
        };
        let entries = answers.into_iter().map(|answer| self.words.entry(answer));
        let slate = Slate::new(&self.words, entries, need.get());
        let tries = Tries::new(entry, misses);
        Ok(Box::new(Puzzle { level: self, word, shown: word.into(), slate, tries }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        let too_few = || Unfit::new(format!("fewer than {}", self.needed("everyday anagram")));
        Some(self.settings.lengths.admit(word).and_then(|()| {
            // Anagrams of each other are one puzzle, counted at the first of them in the pool.
            let answers = self.answers(word).ok_or_else(too_few)?;
            Ok(usize::from(!answers.iter().any(|other| *other < word && self.words.in_pool(other))))
        }))
    }
}

struct Puzzle<'a> {
    level: &'a Anagram,
    word: &'a str,
    /// The word's letters in the order on screen.
    shown: String,
    slate: Slate<'a>,
    tries: Tries,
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
