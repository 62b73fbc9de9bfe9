//! The one-screen summary: of one player, or comparing several.

use std::cmp::Reverse;

use crate::phrase::count;
use crate::scores::{DuelRecord, LevelTotals, Overview, PlayerTotals};
use crate::ui::table::{Table, cell, left, right};
use crate::view::{Line, Span, Tone};

/// How many players are compared unless `--limit` says otherwise.
const USUAL_PLAYERS: usize = 8;

/// How many games the sparkline in a comparison covers.
const SHORT_SPARKLINE: usize = 12;

/// The summary, or nothing if there is nothing to sum up.
pub fn screen(
    mut overview: Overview,
    duels: &[DuelRecord],
    limit: Option<usize>,
    width: usize,
) -> Vec<Line> {
    let mut lines = match &mut overview.players[..] {
        [] => return Vec::new(),
        [player] => {
            overview.levels.truncate(limit.unwrap_or(usize::MAX));
            headline(player)
        }
        players => comparison(players, limit.unwrap_or(USUAL_PLAYERS), width),
    };
    lines.push(Line::Gap);
    lines.extend(levels(&overview.levels, width));
    let mut footer = Vec::new();
    if let [PlayerTotals { recent, .. }] = &overview.players[..] {
        footer.extend(recent.iter().max().map(|highest| {
            let scale =
                Tone::Quiet.span(format!("  {}, up to {highest}", count(recent.len(), "game")));
            Line::labelled("Recent: ", [sparkline(recent, width.saturating_sub(8)), scale])
        }));
    }
    footer.extend(duels.chunk_by(|a, b| a.player == b.player).map(|records| {
        let whose = if overview.players.len() > 1 {
            format!("{}: ", records[0].player)
        } else {
            String::new()
        };
        let records = records.iter().map(|record| {
            format!("{} won, {} lost against {}", record.wins, record.losses, record.opponent)
        });
        Line::labelled(
            "Duels:  ",
            [Tone::Strong.span(whose), cell(records.collect::<Vec<_>>().join("; "))],
        )
    }));
    lines.extend((!footer.is_empty()).then_some(Line::Gap).into_iter().chain(footer));
    lines.extend([
        Line::Gap,
        Tone::Quiet.line("More: wordgame stats top, history, missed or duels"),
    ]);
    lines
}

fn headline(player: &PlayerTotals) -> Vec<Line> {
    let mut facts = vec![count(player.games, "game"), count(player.wins, "win")];
    facts.extend(player.best.map(|best| format!("best score {best}")));
    facts.push(format!("daily streak {}", player.streak));
    vec![Tone::Accent.line(&player.name), Tone::Strong.line(facts.join(" · "))]
}

fn comparison(players: &mut [PlayerTotals], limit: usize, width: usize) -> Vec<Line> {
    players.sort_by_key(|player| Reverse((player.wins, player.best)));
    let mut table = Table::new(&[
        left("Player"),
        right("Games"),
        right("Wins"),
        right("Best"),
        right("Streak"),
        left("Pass rate"),
        left("Recent"),
    ]);
    for player in players.iter().take(limit) {
        let (passed, attempts) = player
            .levels
            .iter()
            .fold((0, 0), |sum, level| (sum.0 + level.passed, sum.1 + level.attempts));
        table.row([
            Tone::Strong.span(&player.name),
            cell(player.games),
            cell(player.wins),
            best(player.best),
            cell(player.streak),
            pass_rate(passed, attempts, width),
            sparkline(&player.recent, SHORT_SPARKLINE),
        ]);
    }
    let mut lines = table.lines(width);
    if players.len() > limit {
        lines.push(Tone::Quiet.line(format!(
            "and {} more: add --limit {} or --player NAME",
            players.len() - limit,
            players.len()
        )));
    }
    lines
}

fn levels(levels: &[LevelTotals], width: usize) -> Vec<Line> {
    let mut table = Table::new(&[
        left("Level"),
        right("Attempts"),
        left("Pass rate"),
        right("Best"),
        right("Avg time"),
    ]);
    for level in levels {
        let seconds = level.average_time.as_secs();
        table.row([
            Tone::Strong.span(&level.level),
            cell(level.attempts),
            pass_rate(level.passed, level.attempts, width),
            best(level.best),
            cell(format!("{}:{:02}", seconds / 60, seconds % 60)),
        ]);
    }
    table.lines(width)
}

fn best(score: Option<u32>) -> Span {
    score.map_or(Tone::Quiet.span("-"), cell)
}

/// A percentage and a bar, which is shorter on a narrow screen.
fn pass_rate(passed: u32, attempts: u32, width: usize) -> Span {
    let share =
        |scale: usize| (f64::from(passed) * scale as f64 / f64::from(attempts)).round() as usize;
    let length = if width >= 76 { 10 } else { 5 };
    let (filled, empty) = (share(length), length.saturating_sub(share(length)));
    Tone::Good.span(format!("{:3}% {}{}", share(100), "█".repeat(filled), "░".repeat(empty)))
}

/// The last `limit` scores as bars, scaled to the highest of them.
fn sparkline(scores: &[u32], limit: usize) -> Span {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let scores = &scores[scores.len().saturating_sub(limit)..];
    let highest = scores.iter().copied().max().unwrap_or_default().max(1) as usize;
    Tone::Accent.span(
        scores
            .iter()
            .map(|score| BARS[*score as usize * (BARS.len() - 1) / highest])
            .collect::<String>(),
    )
}
