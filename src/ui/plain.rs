//! Plain mode: lines in on stdin and lines out on stdout, for pipes and screen readers.

use std::io::{self, BufRead, Read};

use super::{Left, Prompter, signals, write_rows};
use crate::phrase::count;
use crate::view::input::{MAX_LINE, is_quit};
use crate::view::{Frame, Line, Span, Tone};

/// Enough bytes to tell that a line is over the limit.
const BYTES_KEPT: u64 = 4 * (MAX_LINE as u64 + 1);
/// A line that is still going after this many bytes never ends.
const BYTES_SKIPPED: u64 = 64 << 20;

pub struct Plain {
    is_attended: bool,
    /// Whether nobody is reading any more, or nothing more can be read.
    is_closed: bool,
    /// The current attempt's last frame, so that only changes are printed.
    shown: Option<Frame>,
}

impl Plain {
    pub fn open(is_attended: bool) -> Self {
        signals::exit_on_interrupt();
        Self { is_attended, is_closed: false, shown: None }
    }

    fn read_line(&mut self) -> Result<String, Left> {
        let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
        if self.is_closed
            || !(&mut stdin)
                .take(BYTES_KEPT)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
        {
            return Err(Left::CALMLY);
        }
        if line.len() as u64 == BYTES_KEPT && !line.ends_with(b"\n") {
            self.is_closed = !stdin
                .take(BYTES_SKIPPED)
                .skip_until(b'\n')
                .is_ok_and(|skipped| (skipped as u64) < BYTES_SKIPPED);
        }
        Ok(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).into())
    }

    /// A line as text. For a person, tiles are spelt out too, since a screen reader would try
    /// to pronounce them, and blanks are counted, since it would read out every underscore.
    fn row(&self, line: &Line) -> String {
        match line {
            Line::Tiles { label, letters, size, note } if self.is_attended => {
                let spelt: Vec<&str> = letters.iter().map(|letter| &*letter.text).collect();
                let note = format!("({})  {note}", spelt.join(" "));
                Line::Tiles { label: label.clone(), letters: letters.clone(), size: *size, note }
                    .to_plain()
            }
            Line::Text { label, spans } if self.is_attended && spans.iter().any(is_blank) => {
                let (blanks, mut spans): (Vec<Span>, Vec<Span>) =
                    spans.iter().cloned().partition(is_blank);
                spans.push(Tone::Plain.span(format!("({})", count(blanks.len(), "blank"))));
                Line::Text { label: label.clone(), spans }.to_plain()
            }
            _ => line.to_plain(),
        }
    }
}

/// Whether a span stands for a whole hidden word.
fn is_blank(span: &Span) -> bool {
    span.tone == Tone::Quiet
        && span
            .text
            .trim_end()
            .strip_prefix("__")
            .is_some_and(|rest| rest.bytes().all(|b| b == b'_'))
}

fn without_gaps<'a>(lines: impl IntoIterator<Item = &'a Line>) -> impl Iterator<Item = Line> {
    lines.into_iter().filter(|line| **line != Line::Gap).cloned()
}

impl Prompter for Plain {
    fn is_attended(&self) -> bool {
        self.is_attended
    }

    fn is_rich(&self) -> bool {
        false
    }

    fn width(&self) -> usize {
        80
    }

    fn say(&mut self, lines: &[Line]) {
        let rows: Vec<String> = lines.iter().map(|line| self.row(line)).collect();
        self.is_closed |= write_rows(&mut io::stdout(), &rows).is_err();
    }

    fn page(&mut self, lines: &[Line]) {
        self.say(lines);
    }

    fn turn(&mut self, frame: &Frame) -> Result<String, Left> {
        let text = |text: &str| Tone::Plain.line(text);
        let mut lines: Vec<Line> = without_gaps(&frame.feedback).collect();
        let status = frame.status.text();
        let before = self.shown.replace(frame.clone());
        if before.is_none() {
            let heading =
                [&frame.title, &status, &frame.task].into_iter().filter(|part| !part.is_empty());
            lines.extend([Line::Gap].into_iter().chain(heading.map(|part| text(part))));
            lines.push(Line::labelled("Commands: ", [Tone::Plain.span(frame.command_bar())]));
        }
        if before.as_ref().is_none_or(|before| frame.wants_board || before.board != frame.board) {
            lines.extend(without_gaps(&frame.board));
        }
        let old_hints = before.as_ref().map_or(&[][..], |before| &before.hints);
        lines.extend(without_gaps(frame.hints.iter().filter(|hint| !old_hints.contains(hint))));
        lines.extend(
            before.is_some_and(|before| before.status != frame.status).then(|| text(&status)),
        );
        lines.push(text(&format!("{}:", super::timed_prompt(frame))));
        self.say(&lines);
        self.read_line()
    }

    fn verdict(&mut self, frame: &Frame) {
        let before = self.shown.take().unwrap_or_default();
        let plain = |lines: &[Line]| lines.iter().map(Line::to_plain).collect::<Vec<_>>();
        let old_rows = plain(&before.board);
        let changed = frame.board.iter().filter(|line| !old_rows.contains(&line.to_plain()));
        self.say(
            &without_gaps(changed.chain(&frame.feedback).chain(&frame.extras)).collect::<Vec<_>>(),
        );
    }

    fn ask(&mut self, question: &str, default: Option<&str>) -> Result<String, Left> {
        self.say(&[Tone::Plain.line(format!("{question}:"))]);
        let answer = self.read_line()?;
        Ok(default.filter(|_| answer.trim().is_empty()).map_or(answer, String::from))
    }

    fn choose(&mut self, question: &str, choices: &[String]) -> Result<Option<usize>, Left> {
        let numbered =
            choices.iter().enumerate().map(|(index, choice)| format!("{}. {choice}", index + 1));
        self.say(
            &[question.to_owned()]
                .into_iter()
                .chain(numbered)
                .map(|row| Tone::Plain.line(row))
                .collect::<Vec<_>>(),
        );
        loop {
            let answer = self.ask(&format!("Type a number from 1 to {}", choices.len()), None)?;
            match answer.trim().parse::<usize>() {
                Ok(number) if (1..=choices.len()).contains(&number) => return Ok(Some(number - 1)),
                _ if is_quit(&answer) => return Err(Left::CALMLY),
                _ => {}
            }
        }
    }

    fn pause(&mut self, _: &str) -> Result<(), Left> {
        Ok(())
    }
}
