//! High scores, history, missed words and duel records as text.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::titles::Titles;
use crate::clock::{ZONE, local_day, now};
use crate::game::score;
use crate::phrase::{count, shortened};
use crate::scores::{DuelRecord, PastAttempt, ToLearn, TopTable};
use crate::ui::table::{Table, cell, left, right};
use crate::view::{Line, Tone};

/// How many rows each high-score table shows unless `--limit` says otherwise.
const USUAL_TOP: usize = 5;
/// How many of each player's missed words show unless `--limit` says otherwise.
const USUAL_MISSED: usize = 30;

/// Every table, with at most `limit` rows in each.
pub fn top(tables: &[TopTable], titles: &Titles, limit: Option<usize>, width: usize) -> Vec<Line> {
    let shown = |table: &TopTable| table.scores.len().min(limit.unwrap_or(USUAL_TOP));
    let mut rows = Table::new(&[right(""), left(""), right(""), left("")]);
    for table in tables {
        for (index, best) in table.scores[..shown(table)].iter().enumerate() {
            let date = Tone::Quiet.span(local_day(best.at).to_string());
            rows.row([
                Tone::Quiet.span(format!("{:3}.", index + 1)),
                cell(&best.player),
                Tone::Strong.span(best.score.to_string()),
                date,
            ]);
        }
    }
    // The tables share their columns, so that the whole page lines up.
    let mut rows = rows.lines(width).into_iter();
    let mut lines = Vec::new();
    for table in tables {
        let mut about =
            Vec::from_iter((!table.settings.is_empty()).then(|| table.settings.clone()));
        about.extend((!table.is_current).then(|| "earlier table".into()));
        about.extend(
            (shown(table) < table.scores.len())
                .then(|| format!("top {} of {}", shown(table), table.scores.len())),
        );
        let about =
            if about.is_empty() { String::new() } else { format!(" ({})", about.join("; ")) };
        lines
            .push(Line::text([Tone::Accent.span(titles.of_table(table)), Tone::Quiet.span(about)]));
        lines.extend(rows.by_ref().take(shown(table)));
    }
    lines
}

/// One attempt: what happened, the puzzle, and what was typed.
pub fn attempt(attempt: &PastAttempt, titles: &Titles, width: usize) -> Vec<Line> {
    let outcome = match attempt.passed {
        true => Tone::Good.span(format!("passed, {}", count(attempt.score, "point"))),
        false => Tone::Bad.span("failed"),
    };
    let excerpt = |label: &str, text: &str, separator: &str| {
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        let text = lines.collect::<Vec<_>>().join(separator);
        Line::labelled(label, [cell(shortened(&text, width.max(40) - label.len()))])
    };
    let heading = Line::text([
        Tone::Quiet.span(ZONE.to_datetime(attempt.at).strftime("%Y-%m-%d %H:%M  ").to_string()),
        Tone::Strong.span(&attempt.player),
        cell(format!("  {} #{}  ", titles.of(&attempt.level), attempt.number)),
        outcome,
        Tone::Notice.span(if attempt.stars > 0 {
            format!("  {}", score::drawn(attempt.stars))
        } else {
            String::new()
        }),
    ]);
    vec![
        heading,
        excerpt("  puzzle: ", &attempt.puzzle, "  "),
        excerpt("  typed:  ", &attempt.typed, " / "),
    ]
}

/// Each player's words to learn, at most `limit` of them, and the command for `practice`.
pub fn missed(words: &[ToLearn], limit: Option<usize>, practice: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for words in words.chunk_by(|a, b| a.player.as_str() == b.player.as_str()) {
        lines.push(Line::text([
            Tone::Accent.span(words[0].player.as_str()),
            Tone::Quiet.span(format!(" ({} to learn)", count(words.len(), "word"))),
        ]));
        let shown = &words[..words.len().min(limit.unwrap_or(USUAL_MISSED))];
        lines.extend(by_day_due(shown));
        if shown.len() < words.len() {
            lines.push(Tone::Quiet.line(format!("  and {} more", words.len() - shown.len())));
        }
    }
    if words.iter().any(|word| word.is_due(now())) {
        lines.extend([Line::Gap, Tone::Quiet.line(format!("Practise them: {practice}"))]);
    }
    lines
}

/// A line for the words that are due, and one for each later day.
fn by_day_due(words: &[ToLearn]) -> impl Iterator<Item = Line> {
    let now = now();
    let mut days = BTreeMap::<Option<Date>, Vec<String>>::new();
    for word in words {
        let times = if word.times > 1 { format!(" ×{}", word.times) } else { String::new() };
        let day = (!word.is_due(now)).then_some(word.due);
        days.entry(day).or_default().push(format!("{}{times}", word.word));
    }
    days.into_iter().map(|(day, entries)| {
        let label = day.map_or("  ".into(), |day| format!("  due {day}: "));
        Line::labelled(label, [cell(entries.join(", "))])
    })
}

/// Wins and losses by opponent.
pub fn duels(records: &[DuelRecord], limit: Option<usize>, width: usize) -> Vec<Line> {
    let mut table = Table::new(&[left("Player"), left("Opponent"), right("Won"), right("Lost")]);
    for record in records.iter().take(limit.unwrap_or(usize::MAX)) {
        table.row([
            Tone::Strong.span(&record.player),
            cell(&record.opponent),
            cell(record.wins),
            cell(record.losses),
        ]);
    }
    if records.is_empty() { Vec::new() } else { table.lines(width) }
}
