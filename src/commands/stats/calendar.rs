//! The last few weeks of a player's dailies, side by side.

use jiff::civil::Date;
use jiff::{Span as Days, ToSpan};

use crate::player::PlayerName;
use crate::scores::{DailyResult, Scores, ScoresError};
use crate::view::{Line, Span, Tone};

const MOST_WEEKS: usize = 4;
const WEEKDAYS: &str = "M T W T F S S   ";
/// The room for the labels at the left.
const MARGIN: usize = 9;

/// As many weeks up to `today` as fit `width`; nothing if no daily was begun in them.
pub fn lines(
    scores: &Scores,
    player: &PlayerName,
    today: Date,
    width: usize,
) -> Result<Vec<Line>, ScoresError> {
    let weeks = (width.saturating_sub(MARGIN) / WEEKDAYS.len()).clamp(1, MOST_WEEKS);
    let days_before = 7 * (weeks as i32 - 1) + i32::from(today.weekday().to_monday_zero_offset());
    let first = today.saturating_sub(Days::new().days(days_before));
    let results = scores.daily_results(player, first)?;
    if results.is_empty() {
        return Ok(Vec::new());
    }
    let (mut mondays, mut marks) = (String::new(), Vec::new());
    for (index, day) in first.series(1.day()).take_while(|day| *day <= today).enumerate() {
        if index % 7 == 0 {
            mondays += &format!("{:1$}", day.strftime("%-d %b").to_string(), WEEKDAYS.len());
        }
        marks.push(mark(results.get(&day)));
        marks.push(Tone::Plain.span(if index % 7 == 6 { "   " } else { " " }));
    }
    let row = |label: &str, spans: Vec<Span>| Line::labelled(format!("{label:MARGIN$}"), spans);
    Ok(vec![
        row("Dailies", vec![Tone::Quiet.span(mondays)]),
        row("", vec![Tone::Quiet.span(WEEKDAYS.repeat(weeks))]),
        row("Stars", marks),
    ])
}

/// A day's stars, in one column.
fn mark(result: Option<&DailyResult>) -> Span {
    match result {
        None => Tone::Quiet.span("·"),
        Some(DailyResult { is_finished: false, .. }) => Tone::Notice.span("…"),
        // A pass earns a star, except in format 1.
        Some(DailyResult { stars: 0, has_pass: true, .. }) => Tone::Good.span("✓"),
        Some(DailyResult { stars: stars @ ..10, .. }) => Tone::Good.span(stars.to_string()),
        Some(_) => Tone::Good.span("★"),
    }
}
