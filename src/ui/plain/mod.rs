//! Plain mode: lines in on stdin and lines out on stdout, for pipes and screen readers.

mod changes;
mod spoken;

use std::io::{self, BufRead, Read};

use super::escape::{self, Flash};
use super::live::{self, News};
use super::voice::{self, Voice};
use super::{Left, Prompter, complain, keyboard, signals, write_rows};
use crate::phrase::count;
use crate::view::input::{MAX_LINE, is_quit};
use crate::view::{Frame, Line, TileSize, Tone, flattened, whole_seconds};
use crate::words::letters;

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
    voice: Voice,
}

impl Plain {
    pub fn open(is_attended: bool) -> Self {
        if is_attended {
            signals::exit_tidily(escape::end_flash);
        } else {
            signals::exit_on_interrupt();
        }
        Self { is_attended, is_closed: false, shown: None, voice: Voice::default() }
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

    fn rows(&self, lines: &[Line]) -> Vec<String> {
        lines.iter().map(if self.is_attended { spoken::text } else { Line::to_plain }).collect()
    }

    /// Shows a frame with its word on the terminal's spare screen, until a line is typed. None of
    /// it stays, so none of it counts as shown.
    fn flash(&mut self, frame: &Frame) -> Result<String, Left> {
        let lines = news(self.shown.as_ref(), frame);
        let height = console::Term::stderr().size().0.into();
        let _flash = Flash::show(&self.rows(&lines), height);
        self.read_line()
    }
}

impl Drop for Plain {
    fn drop(&mut self) {
        drop(std::mem::take(&mut self.voice));
        if !self.is_attended && voice::has_failed() {
            complain("The voice did not work. Use --cue look to show the words instead.");
        }
    }
}

/// What to say of `frame` to someone who has been told `before`, ending with the prompt.
fn news(before: Option<&Frame>, frame: &Frame) -> Vec<Line> {
    let text = |text: &str| Tone::Plain.line(text);
    let status = frame.status.text();
    let mut lines = whole(&frame.feedback);
    if before.is_none() {
        lines.push(Line::Gap);
        let heading = [&frame.title, &status, &frame.task];
        lines.extend(heading.into_iter().filter(|part| !part.is_empty()).map(|part| text(part)));
        lines.push(text(&format!("Commands: {}", frame.command_bar())));
    }
    match before.filter(|_| !frame.wants_board) {
        Some(before) => {
            lines.extend(changes::in_play(&before.board, &frame.board));
            lines.extend(changes::added(&before.hints, &frame.hints));
        }
        None => lines.extend([whole(&frame.board), whole(&frame.hints)].concat()),
    }
    if before.is_some_and(|before| before.status != frame.status) {
        lines.push(text(&status));
    }
    lines.extend(frame.flash.as_deref().map(look));
    let left = frame.clock.map(|left| format!(" ({} left)", count(whole_seconds(left), "second")));
    lines.push(text(&format!("{}{}:", frame.prompt, left.unwrap_or_default())));
    lines
}

fn whole(lines: &[Line]) -> Vec<Line> {
    flattened(lines).into_iter().cloned().collect()
}

/// A word to look at, as tiles so that a screen reader spells it out.
fn look(word: &str) -> Line {
    let letters = letters::letters(word).map(|letter| Tone::Plain.span(letter)).collect();
    Line::Tiles { label: "Look: ".into(), letters, size: TileSize::Large, note: String::new() }
}

/// A clock that spoke every second would drown everything else, so only alerts are said.
fn announce(news: News) {
    if let News::Alert(alert) = news {
        complain(&format!("\n{alert}"));
    }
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
        let rows = self.rows(lines);
        self.is_closed |= write_rows(&mut io::stdout(), &rows).is_err();
    }

    fn page(&mut self, lines: &[Line]) {
        self.say(lines);
    }

    fn turn(&mut self, frame: &Frame) -> Result<String, Left> {
        let is_attended = self.is_attended;
        if is_attended {
            live::stand_in_for_voice(self, frame)?;
        }
        let show = if is_attended { announce } else { drop };
        let _ticker = live::start(frame, &mut self.voice, show);
        if frame.flash.is_some() && is_attended && escape::are_obeyed() {
            return self.flash(frame);
        }
        let before = self.shown.replace(frame.clone());
        self.say(&news(before.as_ref(), frame));
        self.read_line()
    }

    fn verdict(&mut self, frame: &Frame) {
        let before = self.shown.take().unwrap_or_default();
        let board = changes::added(&before.board, &frame.board);
        self.say(&[board, whole(&frame.feedback), whole(&frame.extras)].concat());
        if self.is_attended {
            keyboard::await_lull();
        }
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
