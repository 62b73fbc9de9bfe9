//! Anagram: make other words from all the letters of one.

use serde::{Deserialize, Serialize};

use super::shared::answer::{self, Fault};
use super::shared::jumble;
use crate::level::{
    Action, Bounded, Lengths, Level, Outcome, Refusal, Round, SettingsError, Unfit,
};
use crate::phrase::spelt;
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::{Familiarity, Words, letters};

const POINTS_PER_WORD: u32 = 50;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many valid words pass.
    need: Bounded<1, 10>,
    #[serde(flatten)]
    lengths: Lengths,
}

impl Default for Settings {
    fn default() -> Self {
        Self { need: Bounded::new(2), lengths: Lengths::new(4, 7) }
    }
}

pub struct Anagram {
    need: usize,
    lengths: Lengths,
    words: Words,
}

impl Anagram {
    /// The everyday anagrams of `word`, familiar ones first, if there are enough of them.
    fn answers(&self, word: &str) -> Option<Vec<&str>> {
        let mut answers = self.words.everyday_anagrams(word);
        let is_easy = |word: &str| self.words.familiarity(word) == Some(Familiarity::Easy);
        let is_familiar = |answer: &str| {
            self.words.in_pool(answer)
                || is_easy(answer)
                || answer.strip_suffix('s').is_some_and(is_easy)
        };
        answers.sort_by_key(|answer| !is_familiar(answer));
        // The built-in pools can spare the words whose answers are all like "averts" and "vaster".
        let has_way_in =
            !self.words.is_built_in() || answers.first().is_some_and(|answer| is_familiar(answer));
        (answers.len() >= self.need && has_way_in).then_some(answers)
    }

    /// `two other words`, with `noun` in the singular.
    fn needed(&self, noun: &str) -> String {
        format!("{} {noun}{}", spelt(self.need), if self.need == 1 { "" } else { "s" })
    }
}

impl Level for Anagram {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.lengths.adapt(words);
    }

    fn new(Settings { need, lengths }: Settings, words: &Words) -> Result<Self, SettingsError> {
        lengths.validate()?;
        Ok(Self { need: need.get(), lengths, words: words.clone() })
    }

    fn rules(&self) -> String {
        format!("Make at least {} from exactly these letters.", self.needed("other word"))
    }

    fn typing(&self) -> &'static str {
        "Put all your words on one line."
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let mut candidates = self.words.draw(self.lengths.range(), rng);
        let (word, answers) = (candidates.find_map(|word| Some((word, self.answers(word)?))))
            .ok_or_else(|| {
                Unfit::new(format!(
                    "no {} has {}",
                    self.lengths.noun(),
                    self.needed("everyday anagram")
                ))
            })?;
        Ok(Box::new(Puzzle { level: self, word, shown: word.into(), answers, valid: None }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        let too_few = || Unfit::new(format!("fewer than {}", self.needed("everyday anagram")));
        Some(self.lengths.admit(word).and_then(|()| {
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
    answers: Vec<&'a str>,
    /// The valid words typed, once the player has answered.
    valid: Option<Vec<String>>,
}

impl Puzzle<'_> {
    fn judge(&self, word: &str, earlier: &[String]) -> Result<(), Fault> {
        answer::rearranged_from(word, self.word)?;
        Fault::Shown.when(word == self.word)?;
        Fault::Unknown.when(!self.level.words.accepts(word))?;
        Fault::Repeated.when(earlier.iter().any(|other| other == word))
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        let mut board = vec![Line::tiles("Letters: ", letters::letters(&self.shown))];
        board.extend(
            (self.shown != self.word)
                .then(|| Line::labelled("From: ", [Tone::Plain.span(self.word)])),
        );
        board
    }

    fn prompt(&self) -> String {
        if self.level.need == 1 {
            "Your words".into()
        } else {
            format!("{} or more words", self.level.need)
        }
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let (mut valid, mut verdicts) = (Vec::new(), Vec::new());
        for word in
            answer::intended_words(input, |word| answer::rearranged_from(word, self.word).is_ok())?
        {
            let result = self.judge(&word, &valid);
            verdicts.push(answer::verdict(&word, &result));
            valid.extend(result.is_ok().then_some(word));
        }
        self.valid = Some(valid);
        Ok(verdicts)
    }

    fn is_over(&self) -> bool {
        self.valid.is_some()
    }

    fn outcome(&self) -> Outcome {
        let valid = self.valid.as_deref().unwrap_or_default();
        let missed =
            self.answers.iter().copied().filter(|answer| !valid.iter().any(|word| word == answer));
        let found = valid.iter().map(|word| (&**word, true));
        if valid.len() >= self.level.need {
            Outcome::pass(POINTS_PER_WORD * valid.len() as u32)
                .testing(found)
                .revealing(answer::listed("Also there: ", missed))
        } else {
            Outcome::fail(format!("at least {} must be valid", self.level.needed("input word")))
                .testing(found.chain(missed.clone().map(|word| (word, false))))
                .revealing(answer::listed("Missed: ", missed))
        }
    }

    fn best_move(&self) -> String {
        self.answers.join(" ")
    }

    fn identity(&self) -> String {
        letters::sorted(self.word)
    }

    fn answers(&self) -> Vec<String> {
        self.answers.iter().map(|answer| answer.to_string()).collect()
    }

    fn hint(&mut self, given: usize) -> Option<Line> {
        let (index, shown) =
            answer::unveiled(&self.answers[..self.level.need], given, &self.level.words)?;
        Some(
            Tone::Notice
                .line(format!("{} answer is {shown}", if index == 0 { "one" } else { "another" })),
        )
    }

    fn actions(&self) -> &'static [Action] {
        &[Action::SHUFFLE]
    }

    fn act(&mut self, _: Action, rng: &mut Rng) -> Result<Vec<Line>, Refusal> {
        jumble::reshuffle(&mut self.shown, &self.level.words, rng).map(|()| Vec::new())
    }
}
