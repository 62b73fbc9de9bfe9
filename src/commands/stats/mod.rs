//! `wordgame stats`: fetch, then print as text, JSON or CSV.

mod calendar;
mod class;
mod lists;
mod overview;
mod report;
mod rows;
mod titles;

use std::collections::HashSet;
use std::io::Write;

use clap::ValueEnum;

pub use self::class::RegisterError;
use self::overview::Summary;
use self::report::Report;
use super::context::stdout;
use super::{Context, Error, score_file, unused};
use crate::cli::{StatsArgs, StatsFormat, StatsView};
use crate::clock::today;
use crate::player::PlayerName;
use crate::scores::{Filter, PastAttempt, Scores, ScoresError, ToLearn};
use crate::ui;
use crate::view::{Line, Tone};
use crate::words::Words;

/// How many attempts the text history shows unless it is told.
const USUAL_HISTORY: usize = 7;
/// The most players whose duel records fit on the summary.
const MOST_DUELLISTS: usize = 3;

pub fn run(context: &Context, args: &StatsArgs) -> Result<(), Error> {
    check_options(context, args)?;
    let list = context.options.words.as_ref().map(|_| context.words(&context.sources()));
    let list = list.transpose()?;
    ui::complain(&context.list_notes().join("\n"));
    let scores = score_file::to_read(context)?;
    let report = Report::new(context, args, context.options.player.as_ref(), scores)?;
    let is_text = args.format == StatsFormat::Text;
    let (limit, width) = (args.limit, context.width());
    match args.view {
        None if is_text => report.print(report.summary(width)?),
        None => report.export(report.fetch(totals)?),
        Some(StatsView::Top) if is_text => {
            report.print(lists::top(&report.fetch(Scores::top)?, &report.titles, limit, width))
        }
        Some(StatsView::Top) => report.export(rows::top(report.fetch(Scores::top)?)),
        Some(StatsView::History) if is_text => report.print_history(),
        Some(StatsView::History) => report.stream(report.history(usize::MAX)),
        Some(StatsView::Missed) if is_text => {
            let practice = context.command_line("play --missed");
            report.print(lists::missed(&report.missed(list.as_ref())?, limit, &practice))
        }
        Some(StatsView::Missed) => report.export(report.missed(list.as_ref())?),
        Some(StatsView::Duels) if is_text => {
            report.print(lists::duels(&report.fetch(Scores::duels)?, limit, width))
        }
        Some(StatsView::Duels) => report.export(report.fetch(Scores::duels)?),
        Some(StatsView::Class) => match list.filter(Words::is_own_list) {
            Some(list) => class::run(&report, &list),
            None => {
                Err(Error::usage("`stats class` needs the list that was set: add --words FILE"))
            }
        },
    }
}

fn totals(scores: &Scores, filter: &Filter) -> Result<Vec<rows::Totals>, ScoresError> {
    scores.overview(filter, today()).map(rows::totals)
}

/// The summary for one player, as the menu shows it. It does not wait for a locked file.
pub fn summary(context: &Context, player: &PlayerName, width: usize) -> Result<Vec<Line>, Error> {
    let scores = Scores::open(&context.scores_path()?, score_file::MOMENT)?;
    let args = StatsArgs::default();
    let lines = match Report::new(context, &args, Some(player), scores) {
        Err(Error::Unknown { .. }) => Vec::new(),
        report => report?.summary(width)?,
    };
    let nothing = || vec![Tone::Plain.line(format!("{player} has no scores yet."))];
    Ok(if lines.is_empty() { nothing() } else { lines })
}

/// Refuses whatever the view would ignore.
fn check_options(context: &Context, args: &StatsArgs) -> Result<(), Error> {
    let view = args.view.and_then(|view| view.to_possible_value());
    let command = view.map_or("stats".into(), |view| format!("stats {}", view.get_name()));
    let has_list = context.options.words.is_some();
    let mut used = vec!["--player"];
    match args.view {
        // Clap misses this conflict when --player comes before the command.
        Some(StatsView::Class) if args.class.is_some() && context.options.player.is_some() => {
            return Err(Error::usage("`stats class` takes --class or --player, but not both"));
        }
        Some(StatsView::Class) => used.extend(unused::LIST),
        _ if args.class.is_some() => {
            return Err(Error::usage(&format!("`{command}` has no use for --class")));
        }
        Some(StatsView::Missed) if has_list => used.extend(unused::LIST),
        _ if has_list => {
            let advice = "for a list's results, use `stats class` or `stats missed`";
            return Err(Error::usage(&format!("`{command}` has no use for --words; {advice}")));
        }
        _ => {}
    }
    unused::refuse(&context.options, &command, &used)
}

impl Report<'_> {
    /// Prints `lines`, or why there are none.
    fn print(&self, lines: Vec<Line>) -> Result<(), Error> {
        self.context.print(&if lines.is_empty() { vec![self.nothing()] } else { lines })
    }

    fn summary(&self, width: usize) -> Result<Vec<Line>, Error> {
        self.fetch(|scores, filter| {
            let totals = scores.overview(filter, today())?;
            let has_room = totals.players.len() <= MOST_DUELLISTS;
            let duels = if has_room { scores.duels(filter)? } else { Vec::new() };
            let calendar = match &totals.players[..] {
                [player] => calendar::lines(scores, &player.name, today(), width)?,
                _ => Vec::new(),
            };
            let summary = Summary { totals, duels, calendar, titles: &self.titles };
            Ok(summary.lines(self.args.limit, width))
        })
    }

    /// The words to learn; with a `list`, only those on it.
    fn missed(&self, list: Option<&Words>) -> Result<Vec<ToLearn>, Error> {
        let mut words = self.fetch(Scores::missed)?;
        if let Some(list) = list {
            let keys: HashSet<&str> = list.entries().map(|entry| entry.key()).collect();
            words.retain(|word| keys.contains(word.key.as_str()));
        }
        Ok(words)
    }

    fn history(&self, usual_limit: usize) -> impl Iterator<Item = Result<PastAttempt, Error>> {
        let limit = self.args.limit.unwrap_or(usual_limit);
        let attempts =
            self.source.iter().flat_map(move |(scores, filter)| scores.history(filter, limit));
        attempts.map(|attempt| Ok(attempt?))
    }

    /// Prints the history as it is fetched, since it may be too long to hold.
    fn print_history(&self) -> Result<(), Error> {
        let (canvas, width) = (ui::stdout_canvas(self.context.options.plain), self.context.width());
        let (mut out, mut shown) = (stdout(), 0);
        for attempt in self.history(USUAL_HISTORY) {
            ui::write_lines(&mut out, &lists::attempt(&attempt?, &self.titles, width), canvas)?;
            shown += 1;
        }
        let more = format!("These are the latest {shown}. For more, add --limit 100.");
        let last = match shown {
            0 => Some(self.nothing()),
            USUAL_HISTORY if self.args.limit.is_none() => Some(Tone::Quiet.line(more)),
            _ => None,
        };
        ui::write_lines(&mut out, last.as_slice(), canvas)?;
        Ok(out.flush()?)
    }

    fn nothing(&self) -> Line {
        let has_scores = self.source.is_some();
        let is_filtered = self.args.level.is_some() || self.args.since.is_some();
        Tone::Plain.line(match self.args.view {
            _ if has_scores && is_filtered => "Nothing on record matches those filters.",
            Some(StatsView::Missed) if has_scores => "No missed words.",
            Some(StatsView::Duels) => "No duels yet. Start one with `wordgame duel --vs normal`.",
            _ => "No scores yet. Start a game with `wordgame play`.",
        })
    }
}
