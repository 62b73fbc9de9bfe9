//! What to show, by meaning. The front ends choose colours, wrapping and tile shapes.

mod frame;
pub(crate) mod input;
mod parts;

pub(crate) use self::frame::{Command, Frame, Status, whole_seconds};
pub use self::parts::{Given, Grid, Mark, Marked, Meter, Question, Slot, Square};

/// The meaning of a piece of text, which a terminal shows as a colour or weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// The thing to look at.
    Strong,
    /// Background detail.
    Quiet,
    /// A right answer or a win.
    Good,
    /// A wrong answer or a loss.
    Bad,
    /// A hint, a change or a warning.
    Notice,
    /// A heading, or the letters of a puzzle.
    Accent,
}

impl Tone {
    /// `text` in this tone.
    pub fn span(self, text: impl Into<String>) -> Span {
        Span { text: text.into(), tone: self }
    }

    /// A whole line in this tone.
    pub fn line(self, text: impl Into<String>) -> Line {
        Line::text([self.span(text)])
    }
}

/// A run of text in one tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// What it says.
    pub text: String,
    /// What it means.
    pub tone: Tone,
}

/// How a row of letter tiles would like to be drawn, room permitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSize {
    /// One row high.
    Small,
    /// Boxed.
    Large,
    /// Boxed, with each letter's position, from 0.
    Numbered,
}

/// One line of a board or a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// Text that may wrap after a space or a comma, under the end of its label.
    Text {
        /// What stands at the left, with its trailing space; may be empty.
        label: Span,
        /// The text.
        spans: Vec<Span>,
    },
    /// Letters as tiles.
    Tiles {
        /// What stands at the left, with its trailing space.
        label: String,
        /// One span a letter.
        letters: Vec<Span>,
        /// The preferred shape.
        size: TileSize,
        /// What follows the letters; may be empty.
        note: String,
    },
    /// The places for answers that may come in any order.
    Slots {
        /// What stands at the left, with its trailing space.
        label: String,
        /// One slot an answer.
        slots: Vec<Slot>,
    },
    /// A numbered question and its answer.
    Question(Question),
    /// A guess, with each letter marked.
    Guess {
        /// The letters; empty ones for a guess that is yet to be made.
        letters: Vec<Marked>,
        /// What follows them; may be empty.
        note: String,
    },
    /// What is known of each letter of the alphabet.
    Alphabet(Vec<Marked>),
    /// A word search or a crossword.
    Grid(Grid),
    /// Words in code, run together with commas. A row may end between two of them.
    Code {
        /// What stands at the left, with its trailing space.
        label: String,
        /// One span a word.
        words: Vec<Span>,
    },
    /// A word ladder, one span a letter.
    Rungs {
        /// The words so far, oldest first.
        climbed: Vec<Vec<Span>>,
        /// How many empty rungs follow them.
        to_go: usize,
        /// The word at the end, until it is reached.
        goal: Option<Vec<Span>>,
    },
    /// A bar that fills.
    Meter(Meter),
    /// Two blocks: side by side where there is room, and else the first above the second.
    Beside(Vec<Line>, Vec<Line>),
    /// Breathing space, left out when the screen is short.
    Gap,
}

impl Line {
    /// Text with no label.
    pub fn text(spans: impl IntoIterator<Item = Span>) -> Self {
        Self::labelled("", spans)
    }

    /// Text after a quiet label.
    pub fn labelled(label: impl Into<String>, spans: impl IntoIterator<Item = Span>) -> Self {
        Self::Text { label: Tone::Quiet.span(label), spans: spans.into_iter().collect() }
    }

    /// Large tiles for the letters of a puzzle.
    pub fn tiles<'a>(label: &str, letters: impl IntoIterator<Item = &'a str>) -> Self {
        Self::Tiles {
            label: label.into(),
            letters: letters.into_iter().map(|letter| Tone::Accent.span(letter)).collect(),
            size: TileSize::Large,
            note: String::new(),
        }
    }

    /// The line without colour or shapes, as plain mode shows it.
    pub fn to_plain(&self) -> String {
        let joined = |spans: &[Span]| spans.iter().map(|span| &*span.text).collect::<String>();
        let text = match self {
            Self::Text { label, spans } => format!("{}{}", label.text, joined(spans)),
            Self::Tiles { label, letters, note, .. } => {
                format!("{label}{}  {note}", joined(letters))
            }
            Self::Slots { label, slots } => {
                format!("{label}{}", slots.iter().map(Slot::told).collect::<Vec<_>>().join(" "))
            }
            Self::Question(question) => question.text(),
            Self::Guess { letters, note } => format!("{}  {note}", marks(letters)),
            Self::Alphabet(letters) => alphabet(letters),
            Self::Code { label, words } => {
                let words: Vec<&str> = words.iter().map(|word| &*word.text).collect();
                format!("{label}{}", words.join(","))
            }
            Self::Rungs { climbed, .. } => {
                let words: Vec<String> = climbed.iter().map(|word| joined(word)).collect();
                format!("Ladder: {}", words.join(" "))
            }
            Self::Meter(meter) => meter.caption.clone(),
            Self::Grid(grid) => {
                return grid.rows().iter().map(|row| printable(row)).collect::<Vec<_>>().join("\n");
            }
            Self::Beside(first, second) => return plain_text(&[&first[..], second].concat()),
            Self::Gap => String::new(),
        };
        printable(text.trim_end())
    }
}

fn marks(letters: &[Marked]) -> String {
    let made = letters.iter().filter(|marked| !marked.is_blank());
    made.map(Marked::text).collect::<Vec<_>>().join(", ")
}

/// `In place: a. Absent: b c. Untried: d e.`
fn alphabet(letters: &[Marked]) -> String {
    let groups = [
        (Mark::InPlace, "In place"),
        (Mark::Elsewhere, "Elsewhere"),
        (Mark::Revealed, "Given"),
        (Mark::Absent, "Absent"),
        (Mark::Open, "Untried"),
    ];
    let mut text = String::new();
    for (mark, name) in groups {
        let group = letters.iter().filter(|marked| marked.mark == mark);
        let group: Vec<&str> = group.map(|marked| &*marked.letter).collect();
        if !group.is_empty() {
            text += &format!("{name}: {}. ", group.join(" "));
        }
    }
    text
}

/// Lines as plain text, without their gaps.
pub(crate) fn plain_text(lines: &[Line]) -> String {
    flattened(lines).into_iter().map(Line::to_plain).collect::<Vec<_>>().join("\n")
}

/// Lines in reading order, without those that only hold a place.
pub(crate) fn flattened(lines: &[Line]) -> Vec<&Line> {
    let parts = lines.iter().flat_map(|line| match line {
        Line::Beside(first, second) => [flattened(first), flattened(second)].concat(),
        Line::Guess { letters, .. } if letters.iter().all(Marked::is_blank) => Vec::new(),
        Line::Gap => Vec::new(),
        line => vec![line],
    });
    parts.collect()
}

/// Whether a terminal would obey `c` rather than show it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with everything that a terminal would obey replaced by something visible.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' => ' ',
        c if is_control(c) => '\u{fffd}',
        c => c,
    };
    text.chars().map(shown).collect()
}
