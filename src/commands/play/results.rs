//! What is said after a game.

use crate::game::Course;
use crate::game::record::Tally;
use crate::game::score::drawn;
use crate::pack::OnFail;
use crate::phrase::count;
use crate::ui::table::{Table, cell, left, right};
use crate::view::{Line, Span, Tone};

/// How a finished game went, level by level.
pub fn summary(course: &Course, width: usize) -> Vec<Line> {
    let mut table = Table::new(&[left(""), right(""), left(""), left("")]);
    for stage in course.stages {
        let tallies: Vec<&Tally> = course.tallies_at(stage).collect();
        let score = tallies.last().map(|tally| tally.score.to_string());
        let stars = tallies.last().filter(|tally| tally.stars > 0).map(|tally| drawn(tally.stars));
        let stars = Tone::Notice.span(stars.unwrap_or_default());
        table.row([cell(&stage.name), cell(score.unwrap_or_default()), result(&tallies), stars]);
    }
    table.row([Tone::Strong.span("Total score"), Tone::Strong.span(course.score().to_string())]);
    [headlines(course), vec![Line::Gap], table.lines(width), vec![Line::Gap]].concat()
}

fn headlines(course: &Course) -> Vec<Line> {
    let (passed, levels) = (course.levels_passed(), course.stages.len());
    let goes_on = course.stages.iter().any(|stage| stage.limits.on_fail == OnFail::Continue);
    let share = goes_on
        .then(|| Tone::Strong.line(format!("{passed} of {} passed", count(levels, "level"))));
    let headline = match passed == levels {
        true => Some(Tone::Good.line("You won the game!")),
        false => (!goes_on).then(|| Tone::Bad.line("Game over.")),
    };
    headline.into_iter().chain(share).collect()
}

/// How the attempts at one level ended.
fn result(tallies: &[&Tally]) -> Span {
    match tallies {
        [] => Tone::Quiet.span("not reached"),
        [.., last] if !last.passed => Tone::Bad.span("failed"),
        [_] => Tone::Good.span("passed"),
        _ => Tone::Good.span(format!("passed at attempt {}", tallies.len())),
    }
}
