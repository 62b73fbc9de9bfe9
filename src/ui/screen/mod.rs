//! Fitting a frame onto a screen, so that the puzzle and its prompt are always seen together.

mod header;
#[cfg(test)]
mod tests;

pub use self::header::clock;
use self::header::header;
use super::render::{Canvas, Spacing, stacked};
use crate::view::{self, Frame, Line, Tone};

/// The widest that a screen is drawn, because longer rows are hard to read.
pub const MAX_WIDTH: usize = 100;
/// Rows kept free for feedback, so that an ordinary reply does not rearrange the board.
const FEEDBACK_ROWS: usize = 2;
/// Blank rows give way to this many extras, but the shape of the board never does.
const FIRST_EXTRAS: usize = 3;

/// One way to lay out a screen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// With blank rows between its sections.
    Parted(Spacing),
    Unparted(Spacing),
}

/// The layouts, from the most generous.
const STEPS: [Step; 6] = [
    Step::Parted(Spacing::Roomy),
    Step::Parted(Spacing::Snug),
    Step::Unparted(Spacing::Snug),
    Step::Unparted(Spacing::Tight),
    Step::Unparted(Spacing::Packed),
    Step::Unparted(Spacing::Solid),
];

/// The rows of each part of a screen.
struct Sections {
    is_parted: bool,
    header: Vec<String>,
    task: Vec<String>,
    board: Vec<String>,
    hints: Vec<String>,
    feedback: Vec<String>,
    extras: Vec<String>,
    flash: Vec<String>,
    commands: Vec<String>,
}

/// The rows above the prompt, in the most generous layout that fits `height` rows with it.
/// Feedback may be cut to fit, but a board never is: its top then scrolls away.
pub fn layout(frame: &Frame, canvas: Canvas, height: usize) -> Vec<String> {
    let room = height.saturating_sub(1);
    let is_verdict = frame.prompt.is_empty();
    for step in STEPS {
        let mut sections = Sections::new(frame, canvas, step);
        let reserved = if is_verdict { 0 } else { sections.rows_kept_free() };
        if sections.rows().len() + reserved > room {
            continue;
        }
        let added = sections.add_extras(&frame.extras, canvas, room);
        if added >= frame.extras.len().min(FIRST_EXTRAS) || !sections.is_parted {
            return sections.rows();
        }
    }
    let mut sections = Sections::new(frame, canvas, Step::Unparted(Spacing::Solid));
    if sections.rows().len() > room && !is_verdict {
        sections.squeeze(frame, canvas, room);
    }
    sections.rows()
}

impl Sections {
    fn new(frame: &Frame, canvas: Canvas, step: Step) -> Self {
        let (Step::Parted(spacing) | Step::Unparted(spacing)) = step;
        let rows = |lines: &[Line]| canvas.rows(lines, spacing);
        let text = |tone: Tone, text: &str| {
            if text.is_empty() { Vec::new() } else { rows(&[tone.line(text)]) }
        };
        let mut header = header(frame, canvas);
        if spacing < Spacing::Tight {
            header.push(canvas.paint(&Tone::Quiet.span("─".repeat(canvas.width))));
        }
        let (feedback, commands) = match help(frame) {
            Some(help) => (rows(help), Vec::new()),
            None => (feedback(frame, canvas, spacing), text(Tone::Quiet, &frame.command_bar())),
        };
        let flash = frame.flash.as_ref().map(|word| canvas.spotlight(word, spacing));
        Self {
            is_parted: matches!(step, Step::Parted(_)),
            header,
            task: text(Tone::Plain, &frame.task),
            board: rows(frame.board.strip_suffix(&[Line::Gap]).unwrap_or(&frame.board)),
            hints: rows(&frame.hints),
            feedback,
            extras: Vec::new(),
            flash: flash.unwrap_or_default(),
            commands,
        }
    }

    fn rows(&self) -> Vec<String> {
        let replies = [&self.hints[..], &self.feedback].concat();
        let body = [&self.task, &self.board, &replies, &self.extras, &self.flash, &self.commands];
        [self.header.clone(), stacked(body.map(Vec::clone), self.is_parted)].concat()
    }

    /// How many more rows an ordinary reply would take.
    fn rows_kept_free(&self) -> usize {
        let used = self.hints.len() + self.feedback.len();
        FEEDBACK_ROWS.saturating_sub(used) + usize::from(self.is_parted && used == 0)
    }

    /// Adds as many of `extras` as fit in `room`, and tells how many.
    fn add_extras(&mut self, extras: &[Line], canvas: Canvas, room: usize) -> usize {
        for (added, extra) in extras.iter().enumerate() {
            let before = self.extras.len();
            self.extras.extend(canvas.rows(std::slice::from_ref(extra), Spacing::Snug));
            if self.rows().len() > room {
                self.extras.truncate(before);
                return added;
            }
        }
        extras.len()
    }

    /// Gives up the command bar, and then the start of the feedback. Help was asked for, and so
    /// takes the board's place instead.
    fn squeeze(&mut self, frame: &Frame, canvas: Canvas, room: usize) {
        self.commands.clear();
        let excess = self.rows().len().saturating_sub(room);
        if help(frame).is_some() {
            self.board.clear();
        } else if excess > 0 && self.feedback.len() > FEEDBACK_ROWS {
            let cut = excess.min(self.feedback.len() - FEEDBACK_ROWS);
            self.feedback.splice(..=cut, [canvas.paint(&Tone::Quiet.span("…"))]);
        }
    }
}

/// The rest of the feedback, if it is help: that begins with the task, which is on screen already.
fn help(frame: &Frame) -> Option<&[Line]> {
    frame.feedback.strip_prefix(&[Tone::Plain.line(&frame.task)])
}

fn feedback(frame: &Frame, canvas: Canvas, spacing: Spacing) -> Vec<String> {
    if spacing >= Spacing::Packed && frame.feedback.len() > FEEDBACK_ROWS {
        return canvas.rows(&run_on(&frame.feedback), spacing);
    }
    canvas.rows(&frame.feedback, spacing)
}

/// Lines with their text run together as one paragraph.
fn run_on(lines: &[Line]) -> Vec<Line> {
    let mut joined: Vec<Line> = Vec::new();
    for line in view::flattened(lines) {
        let Line::Text { label, spans } = line else {
            joined.push(line.clone());
            continue;
        };
        let label =
            (!label.text.is_empty()).then(|| label.tone.span(format!("{} ", label.text.trim())));
        let words = label.into_iter().chain(spans.iter().cloned()).chain([Tone::Plain.span("  ")]);
        match joined.last_mut() {
            Some(Line::Text { spans, .. }) => spans.extend(words),
            _ => joined.push(Line::text(words)),
        }
    }
    joined
}
