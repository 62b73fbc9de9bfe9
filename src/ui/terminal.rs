//! The terminal prompter: one screen for each turn, with dialoguer reading the keys.

use std::{fmt, io, panic};

use console::{Term, truncate_str};
use dialoguer::theme::Theme;
use dialoguer::{Input, Select};

use super::render::{Canvas, Spacing};
use super::signals::Watch;
use super::{Left, Prompter, screen, write_rows};
use crate::view::input::is_quit;
use crate::view::{Frame, Line, Tone, printable};

/// The fewest rows and columns that screens are drawn in; plain mode serves anything smaller.
const SMALLEST: (u16, u16) = (10, 24);
/// Moves the cursor to the top left and erases from there.
const WIPE: &str = "\x1b[H\x1b[J";

pub struct Terminal {
    term: Term,
    watch: Watch,
    /// Whether what was on screen before the game has been scrolled out of harm's way.
    has_screen: bool,
}

impl Terminal {
    /// The prompter for stderr's terminal, unless that is too small.
    pub fn open() -> Option<Self> {
        let term = Term::stderr();
        let (rows, columns) = term.size();
        (rows >= SMALLEST.0 && columns >= SMALLEST.1).then(|| Self {
            term,
            watch: Watch::start(),
            has_screen: false,
        })
    }

    fn canvas(&self) -> Canvas {
        // One column is left free, since terminals disagree on what follows a full row.
        let width = usize::from(self.term.size().1).saturating_sub(1).clamp(1, screen::MAX_WIDTH);
        Canvas { width, colour: console::colors_enabled_stderr() }
    }

    fn height(&self) -> usize {
        self.term.size().0.into()
    }

    fn draw(&mut self, mut rows: Vec<String>) {
        let scroll = if self.has_screen { 0 } else { self.height() - 1 };
        self.has_screen = true;
        if let Some(first) = rows.first_mut() {
            first.insert_str(0, &("\n".repeat(scroll) + WIPE));
        }
        self.write(&rows);
    }

    fn write(&self, rows: &[String]) {
        // A terminal that has gone away fails the next prompt, which ends the game.
        let _ = write_rows(&mut io::stderr(), rows);
    }

    /// Runs a dialoguer prompt, turning each way that it can go wrong into the player leaving.
    fn prompt<T>(
        &self,
        interact: impl FnOnce(&dyn Theme) -> dialoguer::Result<T>,
    ) -> Result<T, Left> {
        self.watch.check()?;
        // dialoguer panics if the window shrinks to a row or two while it waits.
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let answer = panic::catch_unwind(panic::AssertUnwindSafe(|| interact(&self.canvas())));
        panic::set_hook(hook);
        if let Ok(Ok(answer)) = answer {
            return Ok(answer);
        }
        self.write(&[String::new()]);
        self.watch.check()?;
        Err(Left::CALMLY)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.term.show_cursor();
    }
}

impl Prompter for Terminal {
    fn is_attended(&self) -> bool {
        true
    }

    fn is_rich(&self) -> bool {
        true
    }

    fn width(&self) -> usize {
        self.canvas().width
    }

    fn say(&mut self, lines: &[Line]) {
        self.write(&self.canvas().rows(lines, Spacing::Roomy));
    }

    fn page(&mut self, lines: &[Line]) {
        self.draw(self.canvas().rows(lines, Spacing::Roomy));
    }

    fn turn(&mut self, frame: &Frame) -> Result<String, Left> {
        self.draw(screen::layout(frame, self.canvas(), self.height()));
        self.ask(&super::timed_prompt(frame), None)
    }

    fn verdict(&mut self, frame: &Frame) {
        self.draw(screen::layout(frame, self.canvas(), self.height() - 1));
    }

    fn ask(&mut self, question: &str, default: Option<&str>) -> Result<String, Left> {
        self.prompt(|theme| {
            let mut input = Input::<String>::with_theme(theme)
                .with_prompt(question)
                .allow_empty(true)
                .report(false);
            if let Some(default) = default {
                input = input.default(default.into());
            }
            input.interact_text_on(&self.term)
        })
    }

    fn choose(&mut self, question: &str, choices: &[String]) -> Result<Option<usize>, Left> {
        // dialoguer measures a label in bytes, and erases too much if it thinks that one wraps.
        let room = self.width().saturating_sub(2);
        let labels =
            choices.iter().map(|choice| printable(&choice[..choice.floor_char_boundary(room)]));
        self.prompt(|theme| {
            Select::with_theme(theme)
                .with_prompt(question)
                .items(labels)
                .default(0)
                .report(false)
                .interact_on_opt(&self.term)
        })
    }

    fn pause(&mut self, purpose: &str) -> Result<(), Left> {
        self.write(&[String::new()]);
        let answer = self.ask(&format!("Press Enter {purpose}"), None)?;
        if is_quit(&answer) { Err(Left::CALMLY) } else { Ok(()) }
    }
}

impl Theme for Canvas {
    fn format_input_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        default: Option<&str>,
    ) -> fmt::Result {
        let default = default.map(|default| format!(" [{default}]")).unwrap_or_default();
        let text = self.paint(&Tone::Strong.span(prompt)) + &self.paint(&Tone::Quiet.span(default));
        write!(
            f,
            "{} {} ",
            truncate_str(&text, self.width.saturating_sub(3), "…"),
            self.paint(&Tone::Accent.span("›"))
        )
    }

    fn format_select_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        let text =
            self.paint(&Tone::Strong.span(prompt)) + &self.paint(&Tone::Quiet.span("  ↑↓ Enter"));
        f.write_str(&truncate_str(&text, self.width, "…"))
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        let item = if active {
            Tone::Accent.span(format!("› {text}"))
        } else {
            Tone::Plain.span(format!("  {text}"))
        };
        f.write_str(&self.paint(&item))
    }
}
