//! One spelling test being taken.

use super::{Asking, Spell, correction};
use crate::kinds::shared::{answer, typed, written};
use crate::level::{Cue, Grasp, Outcome, Refusal, Round, Sheet};
use crate::phrase::count;
use crate::view::{Given, Line, Meter, Question, Slot, Tone};
use crate::words::letters::{self, MAX_LETTERS};
use crate::words::{Entry, Judgement};

const POINTS_PER_WORD: u32 = 10;
/// Two words that share this many letters in a row give each other away.
const TELLING_RUN: usize = 4;

pub struct Test<'a> {
    level: &'a Spell,
    /// The words, in the order that they are asked.
    entries: Vec<Entry<'a>>,
    need: usize,
    /// How each first answer went.
    grasps: Vec<Grasp>,
    /// The correction of the latest answer, until its word has been copied.
    to_copy: Option<[Line; 2]>,
    /// Whether a hint has been given for the word being asked.
    is_hinted: bool,
}

impl<'a> Test<'a> {
    pub fn new(level: &'a Spell, entries: Vec<Entry<'a>>, need: usize) -> Self {
        Self { level, entries, need, grasps: Vec::new(), to_copy: None, is_hinted: false }
    }

    /// How many words are over and done with.
    fn finished(&self) -> usize {
        self.grasps.len() - usize::from(self.to_copy.is_some())
    }

    /// The word being asked or copied.
    fn current(&self) -> Option<Entry<'a>> {
        self.entries.get(self.finished()).copied()
    }

    /// The word that awaits its first answer.
    fn asked(&self) -> Option<Entry<'a>> {
        self.current().filter(|_| self.to_copy.is_none())
    }

    fn right(&self) -> usize {
        self.grasps.iter().filter(|grasp| **grasp == Grasp::Known).count()
    }

    /// A word from a pool may be spelt the British way or the American; an own word may not.
    fn judge(&self, typed: &str, entry: Entry) -> Judgement {
        let words = &self.level.words;
        if !words.is_own_list() && words.same_word(&letters::fold(typed), entry.key()) {
            return Judgement::Right;
        }
        words.judge(typed, &entry)
    }

    /// The answer on a line. What cannot be a try at spelling is refused, and so costs nothing.
    fn read(&self, line: &str, entry: Entry) -> Result<String, Refusal> {
        let line = letters::single_spaced(line);
        if self.judge(&line, entry) != Judgement::Wrong {
            return Ok(line);
        }
        let answer = line.trim_end_matches(['.', '!', '?']);
        if !typed::is_words(answer) || letters::length(answer) > 2 * MAX_LETTERS {
            return Err(Refusal::new("Type just the word, in letters."));
        }
        // This refuses letters typed with spaces between them.
        typed::answers(answer, |word| letters::length(word) > 1 && !word.contains(' '))?;
        Ok(answer.into())
    }

    /// A tick for the word just finished. It names that word unless it would give the next away.
    fn tick(&self, entry: Entry, remark: &str) -> Vec<Line> {
        let is_telling = self.current().is_some_and(|next| are_alike(entry.key(), next.key()));
        let word = if is_telling { "That word" } else { entry.spelling() };
        let spans = vec![Tone::Strong.span(word), Tone::Good.span(remark)];
        vec![Line::Text { label: Tone::Good.span("✓ "), spans }]
    }

    fn meter(&self, value: usize, caption: String) -> Line {
        Line::Meter(Meter { value: value as u32, full: self.entries.len() as u32, caption })
    }
}

impl Round for Test<'_> {
    fn board(&self) -> Vec<Line> {
        let Some(entry) = self.current() else { return self.final_board() };
        let place = format!("Word {} of {}", self.finished() + 1, self.entries.len());
        let mut board = vec![self.meter(self.finished(), place)];
        let clue = self.level.clue(entry);
        if !clue.is_empty() {
            board.extend([Line::Gap, Line::labelled("Clue: ", [Tone::Accent.span(clue)])]);
        }
        if let Some(correction) = &self.to_copy {
            board.push(Line::Gap);
            board.extend(correction.clone());
        }
        board
    }

    fn final_board(&self) -> Vec<Line> {
        vec![self.meter(self.right(), format!("{} of {} right", self.right(), self.entries.len()))]
    }

    fn prompt(&self) -> String {
        if self.to_copy.is_some() { "Copy the right spelling" } else { "Spell it" }.into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let entry = self.current().ok_or_else(|| Refusal::new("The test is over."))?;
        let typed = self.read(input, entry)?;
        let judgement = self.judge(&typed, entry);
        if self.to_copy.is_some() {
            if judgement != Judgement::Right {
                let spelling = entry.spelling();
                return Err(Refusal::new(format!("Not yet. Copy it letter by letter: {spelling}")));
            }
            self.to_copy = None;
            return Ok(self.tick(entry, " is copied."));
        }
        let was_hinted = std::mem::take(&mut self.is_hinted);
        if judgement != Judgement::Right {
            self.to_copy = Some(correction::lines(&typed, entry.spelling(), judgement));
            self.grasps.push(Grasp::Wrong(typed));
            return Ok(Vec::new());
        }
        self.grasps.push(if was_hinted { Grasp::Helped } else { Grasp::Known });
        Ok(self.tick(entry, if was_hinted { " is right, with help." } else { " is right." }))
    }

    fn is_over(&self) -> bool {
        self.current().is_none()
    }

    fn outcome(&self) -> Outcome {
        let outcome = if self.right() >= self.need {
            Outcome::pass(POINTS_PER_WORD * self.right() as u32)
        } else {
            Outcome::fail(format!("it takes {} right to pass, so keep practising", self.need))
        };
        let answered = || self.entries.iter().zip(&self.grasps);
        let to_learn = || answered().filter(|(_, grasp)| **grasp != Grasp::Known);
        let unasked = self.entries.len() - self.grasps.len();
        let unasked = (unasked > 0).then(|| format!("{} not answered.", count(unasked, "word")));
        let outcome = outcome
            .out_of(POINTS_PER_WORD * self.entries.len() as u32)
            .revealing(answer::listed(
                "Words to learn: ",
                to_learn().map(|(entry, _)| entry.spelling()),
            ))
            .revealing(unasked.map(|text| Tone::Quiet.line(text)))
            .recalling(answered().map(|(entry, grasp)| (entry.spelling(), grasp.clone())))
            .explaining(to_learn().map(|(entry, _)| entry.key()));
        Outcome { is_test: true, ..outcome }
    }

    fn best_move(&self) -> String {
        self.current().map(|entry| entry.spelling().into()).unwrap_or_default()
    }

    fn identity(&self) -> String {
        self.entries.iter().map(Entry::key).collect::<Vec<_>>().join(", ")
    }

    fn answers(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.spelling().into()).collect()
    }

    fn might_answer(&self, _: &str) -> bool {
        !self.is_over()
    }

    fn cue(&self) -> Option<Cue> {
        let entry = self.asked()?;
        let (word, clue) = (entry.spelling(), self.level.clue(entry));
        let speech = match self.level.settings.cue {
            Asking::Clue if !clue.is_empty() => return None,
            Asking::Clue | Asking::Look => None,
            Asking::Speech if clue.is_empty() => Some(word.into()),
            Asking::Speech => {
                let sentence = filled_in(entry.whole_clue().unwrap_or(clue), word);
                Some(format!("{word}\n{sentence}\n{word}"))
            }
        };
        Some(Cue { word: word.into(), speech })
    }

    fn sheet(&self) -> Option<Sheet> {
        let question = |(number, entry): (usize, &Entry)| {
            let (given, answer) =
                (Given::Word(entry.spelling().into()), Slot::Blank(entry.length()));
            Line::Question(Question { number, given, answer, clue: String::new() })
        };
        Some(Sheet { puzzle: (1..).zip(&self.entries).map(question).collect(), key: Vec::new() })
    }

    fn hint(&mut self, _: usize) -> Option<Line> {
        let entry = self.asked().filter(|_| !self.is_hinted)?;
        let opening = written::openings(entry, &self.level.words).next()?;
        self.is_hinted = true;
        Some(Tone::Notice.line(opening))
    }
}

/// Whether seeing one folded word would help with spelling the other.
fn are_alike(one: &str, other: &str) -> bool {
    let letters: Vec<&str> = letters::letters(one).collect();
    let has_run = letters.windows(TELLING_RUN).any(|run| other.contains(&run.concat()));
    has_run || one.contains(other) || other.contains(one)
}

/// A clue with `word` in each of its blanks.
fn filled_in(clue: &str, word: &str) -> String {
    let mut clue = clue.to_owned();
    while clue.contains("__") {
        clue = clue.replace("__", "_");
    }
    clue.replace('_', word)
}
