//! What is said after an attempt and after a game.

use jiff::civil::Date;

use crate::game::policy::Mode;
use crate::game::{Attempt, Game, Standing};
use crate::level::Verdict;
use crate::phrase::count;
use crate::scores::{HighScore, Highs, PlayerName};
use crate::ui::table::{Table, cell, left, right};
use crate::view::{Line, Tone};

/// The reveal, the winner, the pass or failure, and the score of an attempt that `game` has settled.
pub fn verdict(
    mode: &Mode,
    game: &Game,
    attempt: &Attempt,
    player: &PlayerName,
    highs: Highs,
) -> Vec<Line> {
    let outcome = attempt.round.outcome();
    let score = attempt.score(&outcome);
    let winner = outcome.contest.as_ref().map(|contest| {
        let name = if outcome.passed() { player.as_str() } else { &contest.rival };
        Tone::Strong.line(format!("{name} wins {}.", contest.ending))
    });
    let points = (score > 0).then(|| {
        let note = match highs.level {
            Some(high) => Tone::Notice.span(format!(" {}", announce(high, "level"))),
            None if highs.is_replay => Tone::Quiet.span(" A replay sets no high score."),
            None => cell(""),
        };
        Line::text([Tone::Strong.span(format!("+{}.", count(score, "point"))), note])
    });
    let mut lines = outcome.lines;
    if mode.is_climb() {
        lines.push(Line::Gap);
        lines.extend(winner);
        lines.push(match outcome.verdict {
            Verdict::Passed { .. } => Tone::Good.line(format!(
                "Congratulations! You completed level {} successfully",
                game.position(attempt.stage)
            )),
            Verdict::Failed { reason } => Tone::Bad.line(format!("Fail! {reason}")),
        });
        lines.extend(points);
    } else {
        lines.extend(points.into_iter().chain(winner));
    }
    lines
}

fn announce(high: HighScore, what: &str) -> String {
    match high {
        HighScore::Overall => format!("New high score for this {what}!"),
        HighScore::Personal => format!("New personal high score for this {what}!"),
    }
}

/// How a finished game went, level by level.
pub fn summary(game: &Game, highs: Highs, width: usize) -> Vec<Line> {
    let mut table = Table::new(&[left(""), right(""), left("")]);
    for stage in game.stages {
        let marks: Vec<_> = game.marks_at(stage).collect();
        let result = match marks.last() {
            None => Tone::Quiet.span("not reached"),
            Some(mark) if !mark.passed => Tone::Bad.span("failed"),
            Some(_) if marks.len() > 1 => {
                Tone::Good.span(format!("passed at attempt {}", marks.len()))
            }
            Some(_) => Tone::Good.span("passed"),
        };
        table.row([
            cell(&stage.name),
            cell(marks.last().map_or(String::new(), |mark| mark.score.to_string())),
            result,
        ]);
    }
    table.row([Tone::Strong.span("Total score"), Tone::Strong.span(game.score().to_string())]);
    let headline = if game.standing == Standing::Won {
        Tone::Good.line("You won the game!")
    } else {
        Tone::Bad.line("Game over.")
    };
    let mut lines = vec![headline, Line::Gap];
    lines.extend(table.lines(width));
    lines.push(Line::Gap);
    lines.extend(highs.campaign.map(|high| Tone::Notice.line(announce(high, "campaign"))));
    lines.push(Tone::Quiet.line(format!("For the same puzzles, add --seed {}", game.seed)));
    lines
}

/// A daily's result, with no spoilers, to paste to friends.
pub fn to_share(is_own: bool, game: &Game, highs: Highs, date: Date, streak: u32) -> Vec<Line> {
    let marks = game.stages.iter().map(|stage| {
        let marks: String =
            game.marks_at(stage).map(|mark| if mark.passed { '✓' } else { '✗' }).collect();
        if marks.is_empty() { "·".into() } else { marks }
    });
    let passed = game.marks.iter().filter(|mark| mark.passed).count();
    let own = if is_own { " (own levels or words)" } else { "" };
    let replay = if highs.has_replay { " (replay)" } else { "" };
    vec![
        Line::Gap,
        Tone::Quiet.line("Paste this to a friend:"),
        Tone::Plain.line(format!("wordgame daily {date}{own}{replay}")),
        Tone::Plain.line(format!(
            "{}  {passed}/{}",
            marks.collect::<Vec<_>>().join(" "),
            game.stages.len()
        )),
        Tone::Plain.line(format!("{}, streak {streak}", count(game.score(), "point"))),
    ]
}
