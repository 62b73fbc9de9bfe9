//! Fitting a frame onto a screen, so that the puzzle and its prompt are always seen together.

use console::measure_text_width;

use super::render::{Canvas, Spacing};
use crate::view::{Frame, Line, Tone};

/// The widest that a screen is drawn, because longer rows are hard to read.
pub const MAX_WIDTH: usize = 100;

/// The rows above the prompt, in the most generous layout that fits `height` rows with it.
pub fn layout(frame: &Frame, canvas: Canvas, height: usize) -> Vec<String> {
    let styles = [
        (Spacing::Roomy, true),
        (Spacing::Snug, true),
        (Spacing::Snug, false),
        (Spacing::Tight, false),
    ];
    let mut fitting =
        styles.into_iter().map(|(spacing, is_parted)| whole(frame, canvas, spacing, is_parted));
    // When nothing fits, the feedback goes on top, where it is what scrolls away.
    fitting.find(|rows| rows.len() < height).unwrap_or_else(|| {
        let rows = |lines: &[Line]| canvas.rows(lines, Spacing::Tight);
        let puzzle = [rows(&frame.board), rows(&frame.hints)].concat();
        let (header, feedback) = (header(frame, canvas), rows(&frame.feedback));
        if frame.prompt.is_empty() || header.len() + puzzle.len() + feedback.len() < height {
            [header, puzzle, feedback].concat()
        } else {
            [feedback, header, puzzle].concat()
        }
    })
}

/// Every section in its place, with blank rows between them if `is_parted`.
fn whole(frame: &Frame, canvas: Canvas, spacing: Spacing, is_parted: bool) -> Vec<String> {
    let text = |tone: Tone, text: &str| Vec::from_iter((!text.is_empty()).then(|| tone.line(text)));
    let task = text(Tone::Plain, &frame.task);
    // Help repeats the task, which need not be on screen twice.
    let feedback = frame.feedback.strip_prefix(&task[..]).unwrap_or(&frame.feedback);
    let board = frame.board.strip_suffix(&[Line::Gap]).unwrap_or(&frame.board).to_vec();
    let sections = [
        task,
        board,
        [&frame.hints[..], feedback].concat(),
        text(Tone::Quiet, &frame.command_bar()),
    ];
    let mut rows = header(frame, canvas);
    if spacing != Spacing::Tight {
        rows.push(canvas.paint(&Tone::Quiet.span("─".repeat(canvas.width))));
    }
    for (index, section) in sections.iter().filter(|section| !section.is_empty()).enumerate() {
        rows.extend((index > 0 && is_parted).then(String::new));
        rows.extend(canvas.rows(section, spacing));
    }
    rows
}

/// The title with the progress at its right, or below it on a narrow screen.
fn header(frame: &Frame, canvas: Canvas) -> Vec<String> {
    let status = frame.status.text();
    let (title, progress) = (Tone::Accent.span(&frame.title), Tone::Quiet.span(&status));
    match canvas.width.checked_sub(measure_text_width(&frame.title) + measure_text_width(&status)) {
        Some(gap) if gap >= 2 => {
            vec![format!("{}{:gap$}{}", canvas.paint(&title), "", canvas.paint(&progress))]
        }
        _ => canvas.rows(&[Line::text([title]), Line::text([progress])], Spacing::Tight),
    }
}
