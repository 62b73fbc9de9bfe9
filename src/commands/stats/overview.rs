//! The one-screen summary: of one player, or comparing several.

use std::cmp::Reverse;

use super::titles::Titles;
use crate::phrase::count;
use crate::scores::{DuelRecord, LevelTotals, Overview, PlayerTotals};
use crate::ui::table::{Table, cell, left, right};
use crate::view::{Line, Span, Tone};

/// How many players are compared unless `--limit` says otherwise.
const USUAL_PLAYERS: usize = 8;

/// How many games the sparkline in a comparison covers.
const SHORT_SPARKLINE: usize = 12;

/// What the summary shows.
pub struct Summary<'a> {
    pub totals: Overview,
    pub duels: Vec<DuelRecord>,
    /// The dailies of a lone player.
    pub calendar: Vec<Line>,
    pub titles: &'a Titles,
}

impl Summary<'_> {
    /// The screen, or nothing if there is nothing to sum up.
    pub fn lines(mut self, limit: Option<usize>, width: usize) -> Vec<Line> {
        let Overview { players, levels } = &mut self.totals;
        let (heading, recent) = match &mut players[..] {
            [] => return Vec::new(),
            [player] => {
                levels.truncate(limit.unwrap_or(usize::MAX));
                (headline(player), recent(&player.recent, width))
            }
            players => (comparison(players, limit.unwrap_or(USUAL_PLAYERS), width), None),
        };
        let duels = self.duels.chunk_by(|a, b| a.player == b.player);
        let duels = duels.map(|records| duel_line(records, players.len() > 1));
        let parts = [
            heading,
            level_table(levels, self.titles, width),
            self.calendar,
            recent.into_iter().chain(duels).collect(),
            vec![Tone::Quiet.line("More: wordgame stats top, history, missed, duels or class")],
        ];
        let parts: Vec<Vec<Line>> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(&Line::Gap)
    }
}

fn headline(player: &PlayerTotals) -> Vec<Line> {
    let mut facts = vec![count(player.games, "game"), count(player.wins, "win")];
    facts.extend(player.best.map(|best| format!("best score {best}")));
    facts.push(count(player.levels.iter().map(|level| level.stars).sum::<u32>(), "star"));
    facts.push(format!("daily streak {}", player.streak));
    facts.extend((player.best_streak > 0).then(|| format!("best streak {}", player.best_streak)));
    vec![Tone::Accent.line(player.name.as_str()), Tone::Strong.line(facts.join(" · "))]
}

fn recent(scores: &[u32], width: usize) -> Option<Line> {
    let highest = scores.iter().max()?;
    let scale = Tone::Quiet.span(format!("  {}, up to {highest}", count(scores.len(), "game")));
    Some(Line::labelled("Recent: ", [sparkline(scores, width.saturating_sub(8)), scale]))
}

/// One player's `records`, with their name if it `is_needed`.
fn duel_line(records: &[DuelRecord], is_needed: bool) -> Line {
    let whose = if is_needed { format!("{}: ", records[0].player) } else { String::new() };
    let told = |record: &DuelRecord| {
        format!("{} won, {} lost against {}", record.wins, record.losses, record.opponent)
    };
    let records: Vec<String> = records.iter().map(told).collect();
    Line::labelled("Duels:  ", [Tone::Strong.span(whose), cell(records.join("; "))])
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
            Tone::Strong.span(player.name.as_str()),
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

fn level_table(levels: &[LevelTotals], titles: &Titles, width: usize) -> Vec<Line> {
    let mut table = Table::new(&[
        left("Level"),
        right("Attempts"),
        left("Pass rate"),
        right("Best"),
        right("Stars"),
        right("Avg time"),
    ]);
    for level in levels {
        let seconds = level.average_time.as_secs();
        table.row([
            Tone::Strong.span(titles.of(&level.level)),
            cell(level.attempts),
            pass_rate(level.passed, level.attempts, width),
            best(level.best),
            cell(level.stars),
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
