//! The top of a screen: the title, how the game stands, and the clock.

use std::time::Duration;

use console::measure_text_width;

use crate::ui::render::{Canvas, Spacing};
use crate::view::{self, Frame, Line, Span, Status, Tone};

/// The clock changes colour for this long at the end.
const LAST_SECONDS: u128 = 10;

/// The title, with the status at its right or else below it. A clock ends the first row.
pub(super) fn header(frame: &Frame, canvas: Canvas) -> Vec<String> {
    let status = Tone::Quiet.span(Status { unsaved: None, ..frame.status }.text());
    let clock = frame.clock.map(|left| format!("  {}", canvas.paint(&clock(left))));
    let clock = clock.unwrap_or_default();
    let room = canvas.width.saturating_sub(measure_text_width(&clock));
    let title =
        Canvas { width: room, ..canvas }.clipped(&canvas.paint(&Tone::Accent.span(&frame.title)));
    let free = room.saturating_sub(measure_text_width(&title));
    let mut below = Vec::new();
    let middle = match free.checked_sub(measure_text_width(&status.text)) {
        Some(gap) if gap >= 2 || status.text.is_empty() => " ".repeat(gap) + &canvas.paint(&status),
        _ => {
            below.push(Line::text([status]));
            " ".repeat(free)
        }
    };
    below.extend(frame.status.unsaved.iter().map(|unsaved| Tone::Notice.line(unsaved)));
    let first = format!("{title}{middle}{clock}").trim_end().to_owned();
    [vec![first], canvas.rows(&below, Spacing::Tight)].concat()
}

/// `1:05 left`, always of one width, so that each second's covers the one before.
pub fn clock(left: Duration) -> Span {
    let seconds = view::whole_seconds(left);
    let tone = if seconds > LAST_SECONDS { Tone::Strong } else { Tone::Bad };
    tone.span(format!("{:2}:{:02} left", seconds / 60, seconds % 60))
}
