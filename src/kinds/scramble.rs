//! Scramble: put the letters of several words back in order.

use serde::{Deserialize, Serialize};

use super::shared::answer::{self, Fault};
use super::shared::jumble;
use super::shared::quiz::{self, Count};
use crate::level::{Action, Lengths, Level, Outcome, Refusal, Round, SettingsError, Unfit};
use crate::phrase::{shortened, spelt};
use crate::rng::{self, Rng};
use crate::view::{Line, TileSize, Tone};
use crate::words::{Words, letters};

/// How many of an own list's words, shortest first, are checked for the note before play.
const WORDS_CHECKED: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many words are shown.
    count: Count,
    /// How many right answers pass.
    need: Count,
    method: Method,
    answers: Answers,
    #[serde(flatten)]
    lengths: Lengths,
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
        Self {
            count: Count::new(5),
            need: Count::new(3),
            method: Method::Shuffle,
            answers: Answers::Any,
            lengths: Lengths::new(4, 7),
        }
    }
}

pub struct Scramble {
    settings: Settings,
    words: Words,
}

impl Scramble {
    fn scrambled(&self, word: &str, rng: &mut Rng) -> Result<String, Unfit> {
        let scrambled = match self.settings.method {
            Method::Pairs => jumble::pairs_swapped(word, &self.words),
            // The fixed generator decides which words are usable, so no seed loses one by luck.
            Method::Shuffle => jumble::shuffled(word, &self.words, &mut rng::fixed())
                .map(|proven| jumble::shuffled(word, &self.words, rng).unwrap_or(proven)),
        };
        scrambled.ok_or_else(|| Unfit::new("unusable, as no scramble hides it"))
    }
}

impl Level for Scramble {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.need = settings.need.min(settings.count);
        settings.lengths.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        quiz::validate(settings.need, settings.count, settings.lengths)?;
        Ok(Self { settings, words: words.clone() })
    }

    fn rules(&self) -> String {
        "Unscramble the words.".into()
    }

    fn typing(&self) -> &'static str {
        "Put all your answers on one line, in any order."
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let Settings { count, need, lengths, .. } = self.settings;
        let candidates = self.words.draw(lengths.range(), rng);
        let item = |word| Some(Item { word, shown: self.scrambled(word, rng).ok()?, answer: None });
        let items: Vec<Item> = candidates.filter_map(item).take(count.get()).collect();
        if items.is_empty() {
            return Err(Unfit::new(
                self.note().unwrap_or(format!("no {} can be scrambled", lengths.noun())),
            ));
        }
        Ok(Box::new(Puzzle {
            level: self,
            need: quiz::needed(need, items.len()),
            items,
            answered: false,
        }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        Some(
            self.settings
                .lengths
                .admit(word)
                .and_then(|()| self.scrambled(word, &mut rng::fixed()))
                .map(|_| 1),
        )
    }

    fn puzzles(&self, usable: usize) -> u128 {
        quiz::selections(usable, self.settings.count)
    }

    fn note(&self) -> Option<String> {
        let own = self.words.pool().take(if self.words.is_own_list() { WORDS_CHECKED } else { 0 });
        let admitted = own.filter(|word| self.settings.lengths.admit(word).is_ok());
        let unusable: Vec<&str> =
            admitted.filter(|word| self.scrambled(word, &mut rng::fixed()).is_err()).collect();
        (!unusable.is_empty()).then(|| {
            format!(
                "no scramble hides these unusable words: {}",
                shortened(&unusable.join(", "), 60)
            )
        })
    }
}

struct Puzzle<'a> {
    level: &'a Scramble,
    items: Vec<Item<'a>>,
    need: usize,
    answered: bool,
}

struct Item<'a> {
    word: &'a str,
    shown: String,
    /// The typed word that solved it.
    answer: Option<String>,
}

impl Puzzle<'_> {
    /// Gives `word` to the scramble that it solves.
    fn claim(&mut self, word: &str) -> Result<(), Fault> {
        Fault::Repeated.when(self.items.iter().any(|item| item.answer.as_deref() == Some(word)))?;
        let letters_apart = |item: &Item| {
            letters::shortfall(word, item.word).count()
                + letters::shortfall(item.word, word).count()
        };
        let nearest = (1..).zip(&mut self.items).min_by_key(|(_, item)| {
            (letters_apart(item), item.answer.is_some(), item.word != word)
        });
        let (number, item) = nearest.ok_or(Fault::Extra)?;
        answer::rearranged_from(word, item.word)
            .map_err(|fault| Fault::Against(number, fault.into()))?;
        Fault::Unknown.when(!self.level.words.accepts(word))?;
        Fault::NotOriginal
            .when(self.level.settings.answers == Answers::Original && word != item.word)?;
        Fault::Solved.when(item.answer.is_some())?;
        item.answer = Some(word.into());
        Ok(())
    }

    fn originals(&self) -> impl Iterator<Item = &str> {
        self.items.iter().map(|item| item.word)
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        let width = self.items.len().to_string().len();
        let rows = self.items.iter().enumerate().flat_map(|(index, item)| {
            let tone = if item.answer.is_some() { Tone::Good } else { Tone::Accent };
            let row = Line::Tiles {
                label: format!("{:width$}. ", index + 1),
                letters: letters::letters(&item.shown).map(|letter| tone.span(letter)).collect(),
                size: TileSize::Small,
                note: self.level.words.clue(item.word).unwrap_or_default().into(),
            };
            [row, Line::Gap]
        });
        let target = format!("Get {} of {} right to pass.", self.need, self.items.len());
        rows.chain((!self.answered).then(|| Tone::Plain.line(target))).collect()
    }

    fn prompt(&self) -> String {
        "Your words".into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let could_solve = |word: &str| {
            self.originals().any(|original| answer::rearranged_from(word, original).is_ok())
        };
        let typed = answer::intended_words(input, could_solve)?;
        self.answered = true;
        Ok(typed.iter().map(|word| answer::verdict(word, &self.claim(word))).collect())
    }

    fn is_over(&self) -> bool {
        self.answered
    }

    fn outcome(&self) -> Outcome {
        // Solving "quiet" as "quite" scores, but does not show that "quiet" has been learnt.
        let words: Vec<_> = (self.items.iter())
            .map(|item| item.answer.as_deref().map_or((item.word, false), |answer| (answer, true)))
            .collect();
        let bypassed =
            self.originals().filter(|word| words.iter().all(|(tested, _)| tested != word));
        let missed = words.iter().filter(|(_, right)| !right).map(|(word, _)| *word);
        let plural = if self.need == 1 { "" } else { "s" };
        let reason = format!("at least {} word{plural} must be right", spelt(self.need));
        quiz::outcome(&words, self.need, reason)
            .revealing(answer::listed("Missed: ", missed))
            .revealing(answer::listed("Scrambled from: ", bypassed))
    }

    fn best_move(&self) -> String {
        self.answers().join(" ")
    }

    fn identity(&self) -> String {
        quiz::identity(self.originals())
    }

    fn answers(&self) -> Vec<String> {
        self.originals().map(String::from).collect()
    }

    fn hint(&mut self, given: usize) -> Option<Line> {
        // The longest words are the likeliest to be the ones holding the player up.
        let mut longest: Vec<(usize, &str)> = self.originals().enumerate().collect();
        longest.sort_by_key(|(_, word)| std::cmp::Reverse(letters::length(word)));
        let (numbers, words): (Vec<usize>, Vec<&str>) = longest.into_iter().unzip();
        let (index, shown) = answer::unveiled(&words, given, &self.level.words)?;
        Some(Tone::Notice.line(format!("number {} is {shown}", numbers[index] + 1)))
    }

    fn actions(&self) -> &'static [Action] {
        &[Action::SHUFFLE]
    }

    fn act(&mut self, _: Action, rng: &mut Rng) -> Result<Vec<Line>, Refusal> {
        let results = self
            .items
            .iter_mut()
            .map(|item| jumble::reshuffle(&mut item.shown, &self.level.words, rng));
        results.reduce(Result::or).transpose().map(|_| Vec::new())
    }
}
