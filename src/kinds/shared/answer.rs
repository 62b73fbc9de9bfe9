//! Checking one typed word, and the reasons why it may not count.

use crate::phrase::spelt;
use crate::view::{Line, Tone};
use crate::words::{Judgement, Words, letters};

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
    #[error("no scramble has those letters")]
    NoScramble,
    #[error("no code says that")]
    NoCode,
    #[error("not what code {0} says")]
    WrongCode(usize),
    #[error("out of order, it is word {0}")]
    Misplaced(usize),
    #[error("not one of this grid's words")]
    NotInGrid,
    #[error("well spotted, but it is not one of those to find")]
    Unlisted,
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
        use Fault::{
            Marks, NotWords, OtherWord, Repeated, Respelt, Shown, Solved, Tried, Unlisted,
        };
        matches!(
            self,
            Marks
                | NotWords
                | OtherWord
                | Repeated
                | Respelt(_)
                | Shown
                | Solved
                | Tried
                | Unlisted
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
