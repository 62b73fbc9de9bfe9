//! The things that puzzles are made of. Each front end draws them in its own way.

/// The place for one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Not yet found; it has this many letters.
    Blank(usize),
    /// Partly given away, with `_` for each hidden letter.
    Hinted(String),
    /// Found by the player.
    Filled(String),
    /// Revealed afterwards.
    Missed(String),
}

/// One of several numbered questions, with the place for its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// Counted from 1.
    pub number: usize,
    /// What there is to go on.
    pub given: Given,
    /// Where the answer goes.
    pub answer: Slot,
    /// A clue to the answer; may be empty.
    pub clue: String,
}

/// What a [`Question`] shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    /// Letters to rearrange, one a tile. Marks and spaces stand among them as they are.
    Letters(Vec<String>),
    /// A word in code.
    Code(String),
    /// Code numbers, one a letter, each with its letter once that is known.
    Numbers(Vec<(usize, Option<String>)>),
    /// The word itself, to look at, cover and write.
    Word(String),
    /// Only the clue.
    Clue,
}

/// What is known of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing yet.
    Open,
    /// It is in its right place, or part of a word that has been found.
    InPlace,
    /// It is in the word, at another place.
    Elsewhere,
    /// It is not in the word.
    Absent,
    /// The game gave it away.
    Revealed,
}

/// A letter with what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    /// The letter; empty for a square that is yet to be filled.
    pub letter: String,
    /// What is known of it.
    pub mark: Mark,
}

impl Mark {
    /// `letter` with this mark.
    pub fn on(self, letter: impl Into<String>) -> Marked {
        Marked { letter: letter.into(), mark: self }
    }
}

/// Squares in rows of one length. An unused square is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub Vec<Vec<Option<Square>>>);

/// A used square of a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    /// What it holds.
    pub face: Marked,
    /// The number of the clue that starts here.
    pub number: Option<usize>,
}

/// Progress towards a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meter {
    /// How far the player has come.
    pub value: u32,
    /// The value at which the bar is full.
    pub full: u32,
    /// The same in words.
    pub caption: String,
}

impl Slot {
    /// What it shows, with `_` for each hidden letter.
    pub fn text(&self) -> String {
        match self {
            Self::Blank(letters) => "_".repeat(*letters),
            Self::Hinted(text) | Self::Filled(text) | Self::Missed(text) => text.clone(),
        }
    }

    /// The same, with a missed word in brackets so that it cannot be taken for a found one.
    pub fn told(&self) -> String {
        match self {
            Self::Missed(word) => format!("({word})"),
            other => other.text(),
        }
    }
}

impl Given {
    /// What it shows, as text.
    pub fn text(&self) -> String {
        match self {
            Self::Letters(letters) => letters.concat(),
            Self::Code(text) | Self::Word(text) => text.clone(),
            Self::Numbers(numbers) => {
                let numbers: Vec<String> = numbers.iter().map(|(n, _)| n.to_string()).collect();
                numbers.join(" ")
            }
            Self::Clue => String::new(),
        }
    }
}

impl Question {
    /// The place for the answer, with the letters that its code numbers are known to stand for.
    pub fn slot(&self) -> Slot {
        match (&self.given, &self.answer) {
            (Given::Numbers(numbers), Slot::Blank(_)) if numbers.iter().any(|n| n.1.is_some()) => {
                let letters = numbers.iter().map(|(_, letter)| letter.as_deref().unwrap_or("_"));
                Slot::Hinted(letters.collect())
            }
            (_, answer) => answer.clone(),
        }
    }

    /// The question on one line of text.
    pub(super) fn text(&self) -> String {
        let answer = match (&self.given, &self.answer) {
            (Given::Letters(_) | Given::Code(_), Slot::Blank(_)) => String::new(),
            _ => self.slot().told(),
        };
        let parts = [self.given.text(), answer, self.clue.clone()];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        format!("{}. {}", self.number, parts.join("  "))
    }
}

impl Marked {
    /// Whether it is yet to be filled.
    pub fn is_blank(&self) -> bool {
        self.letter.is_empty()
    }

    /// The letter and its mark, in words.
    pub(super) fn text(&self) -> String {
        let mark = match self.mark {
            Mark::Open | Mark::Revealed => "",
            Mark::InPlace => " in place",
            Mark::Elsewhere => " elsewhere",
            Mark::Absent => " absent",
        };
        format!("{}{mark}", self.letter)
    }
}

impl Grid {
    /// Whether clues start in it, as in a crossword.
    pub fn is_numbered(&self) -> bool {
        self.0.iter().flatten().flatten().any(|square| square.number.is_some())
    }

    /// Each row as text, with `.` for an unused square and `_` for one yet to be filled.
    pub fn rows(&self) -> Vec<String> {
        fn text(square: &Option<Square>) -> &str {
            match square {
                None => ".",
                Some(square) if square.face.is_blank() => "_",
                Some(square) => &square.face.letter,
            }
        }
        self.0.iter().map(|row| row.iter().map(text).collect()).collect()
    }
}
