//! Checking one typed word, and the reasons why it may not count.

use crate::level::Refusal;
use crate::phrase::{shortened, spelt};
use crate::view::{Line, Tone};
use crate::words::letters::{self, MAX_LETTERS};
use crate::words::{Judgement, Words};

/// Why a typed word does not count.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("no \"{0}\" among the letters")]
    NoLetter(String),
    #[error("only {} \"{letter}\"", spelt(*have))]
    TooFew { letter: String, have: usize },
    #[error("does not use all the letters")]
    LettersLeft,
    #[error("not in the dictionary")]
    Unknown,
    #[error("check the accents")]
    Accents,
    #[error("check the capital letters")]
    Capital,
    #[error("nearly: type its spaces and marks too")]
    Marks,
    #[error("that is not a word, so type it again")]
    NotWords,
    #[error("already given")]
    Repeated,
    #[error("you have tried that already")]
    Tried,
    #[error("just another spelling of {0}")]
    Respelt(String),
    #[error("that is the word shown")]
    Shown,
    #[error("too short, words need {0} letters or more")]
    Short(usize),
    #[error("not the word that was scrambled")]
    NotOriginal,
    #[error("a real word, but not the one that was scrambled")]
    OtherWord,
    #[error("its scramble is already solved")]
    Solved,
    #[error("no code says that")]
    NoCode,
    #[error("not what code {0} says")]
    WrongCode(usize),
    #[error("out of order, it is word {0}")]
    Misplaced(usize),
    #[error("one word too many")]
    Extra,
    /// A fault measured against one of several puzzles.
    #[error("for number {0}, {1}")]
    Against(usize, Box<Self>),
}

impl Fault {
    /// Gives this fault if `is_so`.
    pub fn when(self, is_so: bool) -> Result<(), Self> {
        if is_so { Err(self) } else { Ok(()) }
    }

    /// Whether it is a slip that costs no miss.
    pub fn is_free(&self) -> bool {
        use Fault::{Marks, NotWords, OtherWord, Repeated, Respelt, Shown, Solved, Tried};
        matches!(
            self,
            Marks | NotWords | OtherWord | Repeated | Respelt(_) | Shown | Solved | Tried
        )
    }

    /// The fault of an answer that is right but for its accents or capitals.
    pub fn of_judgement(judgement: Judgement) -> Option<Self> {
        match judgement {
            Judgement::Accents => Some(Self::Accents),
            Judgement::Capital => Some(Self::Capital),
            Judgement::Right | Judgement::Wrong => None,
        }
    }
}

/// Checks that `rack` has all the letters of `word`.
pub fn spelt_from(word: &str, rack: &str) -> Result<(), Fault> {
    let Some(letter) = letters::shortfall(word, rack).next() else { return Ok(()) };
    Err(match letters::letters(rack).filter(|have| *have == letter).count() {
        0 => Fault::NoLetter(letter.into()),
        have => Fault::TooFew { letter: letter.into(), have },
    })
}

/// Checks that `word` has exactly the letters of `rack`.
pub fn rearranged_from(word: &str, rack: &str) -> Result<(), Fault> {
    spelt_from(word, rack)?;
    Fault::LettersLeft.when(word.len() < rack.len())
}

/// How many letters each of two folded words has that the other lacks.
pub fn letters_apart(one: &str, other: &str) -> usize {
    letters::shortfall(one, other).count() + letters::shortfall(other, one).count()
}

/// The folded dictionary word that `typed` stands for, if it `fits` the puzzle.
pub fn real_word(
    words: &Words,
    typed: &str,
    fits: impl Fn(&str) -> Result<(), Fault>,
) -> Result<String, Fault> {
    let read = words.read(typed);
    let word = match fits(&read).and_then(|()| Fault::Unknown.when(!words.accepts(&read))) {
        Ok(()) => read,
        Err(fault) => {
            let mut alike = words.alike_but_for_accents(&read).into_iter();
            alike.find(|word| fits(word).is_ok()).ok_or(fault)?
        }
    };
    let judgement = words.judge(typed, &words.entry(&word));
    Fault::of_judgement(judgement).map_or(Ok(word), Err)
}

/// A labelled list of words, unless there are none.
pub fn listed<'a>(label: &str, words: impl IntoIterator<Item = &'a str>) -> Option<Line> {
    let words: Vec<&str> = words.into_iter().collect();
    (!words.is_empty()).then(|| Line::labelled(label, [Tone::Strong.span(words.join(", "))]))
}

/// The folded words on a line, without the punctuation around them.
fn typed_words(input: &str) -> Result<Vec<String>, Refusal> {
    let input = letters::fold(input);
    let tokens = input.split(|c: char| c.is_whitespace() || ",;，、".contains(c));
    let bare = tokens.map(|token| token.trim_matches(|c| ".!?\"'“”‘’()".contains(c)));
    let is_numbering = |token: &str| token.chars().all(|c| c.is_ascii_digit());
    let words: Vec<String> = bare.filter(|token| !is_numbering(token)).map(String::from).collect();
    if !words.iter().any(|word| letters::is_word(word)) {
        return Err(Refusal::new("Type words of letters, with spaces or commas between them."));
    }
    Ok(words)
}

/// Like `typed_words`, but a command without its slash, or a word spelt out with spaces, is
/// refused as a slip unless it `could_be_answer`.
pub fn intended_words(
    input: &str,
    could_be_answer: impl Fn(&str) -> bool,
) -> Result<Vec<String>, Refusal> {
    let words = typed_words(input)?;
    match &words[..] {
        [word]
            if ["hint", "help", "quit", "shuffle", "done"].contains(&&**word)
                && !could_be_answer(word) =>
        {
            Err(Refusal::new(format!("\"{word}\" is no answer here.")))
        }
        [_, _, ..]
            if words.iter().all(|word| letters::length(word) == 1 && !could_be_answer(word)) =>
        {
            Err(Refusal::new("Type each word with no spaces between its letters."))
        }
        _ => Ok(words),
    }
}

/// The line that marks one typed word.
pub fn verdict(word: &str, result: &Result<(), Fault>) -> Line {
    match result {
        Ok(()) => marked(word, Tone::Good, "✓ ", "valid"),
        Err(fault) => {
            marked(&shortened(word, MAX_LETTERS), Tone::Bad, "✗ ", &format!("not valid ({fault})"))
        }
    }
}

/// One line that marks several valid words, unless there are none.
pub fn valid_together(words: &[&str], verdict: &str) -> Option<Line> {
    (!words.is_empty()).then(|| marked(&words.join(", "), Tone::Good, "✓ ", verdict))
}

fn marked(word: &str, tone: Tone, mark: &str, text: &str) -> Line {
    let spans = vec![Tone::Strong.span(word), tone.span(format!(": {text}"))];
    Line::Text { label: tone.span(mark), spans }
}

/// The first half of `word`, then a blank for each other letter: `stu____`. It shows more
/// rather than stop on a blocked word.
pub fn first_half(word: &str, words: &Words) -> String {
    let length = letters::length(word);
    let start = |shown: usize| letters::letters(word).take(shown).collect::<String>();
    let shown = (length.div_ceil(2)..length)
        .find(|shown| !words.is_blocked(&start(*shown)))
        .unwrap_or(length);
    start(shown) + &"_".repeat(length - shown)
}

/// The hint that follows `given` others about `answers`: half of each, then the whole of each.
/// It comes with the index of the answer that it is about.
pub fn unveiled(answers: &[&str], given: usize, words: &Words) -> Option<(usize, String)> {
    match given.checked_sub(answers.len()) {
        None => Some((given, first_half(answers[given], words))),
        Some(index) => answers.get(index).map(|answer| (index, answer.to_string())),
    }
}
