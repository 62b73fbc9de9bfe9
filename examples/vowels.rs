//! A kind of level from outside the crate: put the vowels back into a word.
//!
//! ```sh
//! cargo run --example vowels -- play vowels
//! cargo run --example vowels -- levels check examples/vowels.toml
//! ```

use serde::{Deserialize, Serialize};
use wordgame::{
    Bounded, Lengths, Level, Line, Outcome, Refusal, Registry, Rng, Round, SettingsError, Tone,
    Unfit, Words, letters,
};

fn main() -> std::process::ExitCode {
    wordgame::run(&Registry::standard().register::<Vowels>("vowels", "Missing vowels"))
}

/// Each field is a key in `levels.toml`.
#[derive(Serialize, Deserialize)]
struct Settings {
    guesses: Bounded<1, 9>,
    #[serde(flatten)]
    lengths: Lengths,
}

impl Default for Settings {
    fn default() -> Self {
        Self { guesses: Bounded::new(3), lengths: Lengths::new(6, 9) }
    }
}

struct Vowels {
    settings: Settings,
    words: Words,
}

/// `word` with a blank for each vowel.
fn blanked(word: &str) -> String {
    word.replace(['a', 'e', 'i', 'o', 'u'], "_")
}

impl Level for Vowels {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.lengths.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        settings.lengths.validate()?;
        Ok(Self { settings, words: words.clone() })
    }

    fn rules(&self) -> String {
        "Each blank is a vowel. What is the whole word?".into()
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let mut candidates = self.words.draw(self.settings.lengths.range(), rng);
        let word = candidates
            .find(|word| blanked(word) != *word)
            .ok_or(Unfit::new("no word has a vowel"))?;
        Ok(Box::new(Puzzle {
            words: &self.words,
            word,
            guesses_left: self.settings.guesses.get(),
            solved: false,
        }))
    }
}

struct Puzzle<'a> {
    words: &'a Words,
    word: &'a str,
    guesses_left: usize,
    solved: bool,
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        vec![Line::tiles("Word: ", letters::letters(&blanked(self.word)))]
    }

    fn prompt(&self) -> String {
        format!("Your guess ({} left)", self.guesses_left)
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let guess = letters::fold(input);
        if !letters::is_word(&guess) {
            return Err(Refusal::new("Type one word of letters."));
        }
        self.guesses_left -= 1;
        // Any real word that fits is right: the player cannot know which one was dealt.
        self.solved = blanked(&guess) == blanked(self.word) && self.words.accepts(&guess);
        Ok(vec![if self.solved { Tone::Good.line("Right!") } else { Tone::Bad.line("Not that.") }])
    }

    fn is_over(&self) -> bool {
        self.solved || self.guesses_left == 0
    }

    fn outcome(&self) -> Outcome {
        let outcome = if self.solved {
            Outcome::pass(100)
        } else {
            Outcome::fail(format!("the word was {}", self.word))
        };
        outcome.testing([(self.word, self.solved)])
    }

    fn best_move(&self) -> String {
        self.word.into()
    }

    fn hint(&mut self, given: usize) -> Option<Line> {
        let vowel = self.word.chars().filter(|letter| "aeiou".contains(*letter)).nth(given)?;
        Some(Tone::Notice.line(format!("blank {} is {vowel}", given + 1)))
    }
}
