//! `wordgame stats`: fetch, then print as text, JSON or CSV.

mod lists;
mod overview;
mod rows;

use std::io::Write;

use jiff::tz::TimeZone;

use super::context::{stdout, today};
use super::export::{self, Row};
use super::{Context, Error, players};
use crate::cli::{StatsArgs, StatsFormat, StatsView};
use crate::phrase::suggestion;
use crate::scores::{Filter, PlayerName, Scores};
use crate::ui;
use crate::view::{Line, Tone};

/// How many attempts the text history shows unless it is told.
const USUAL_HISTORY: usize = 7;
/// The most players whose duel records fit on the summary.
const MOST_DUELLISTS: usize = 3;

pub fn run(context: &Context, args: &StatsArgs) -> Result<(), Error> {
    let report = Report::open(context, context.options.player.as_ref(), args)?;
    match (args.format, args.view) {
        (StatsFormat::Text, Some(StatsView::History)) => report.print_history(context),
        (StatsFormat::Text, _) => context.print(&report.text(context, context.width())?),
        (_, None) => report.export(
            report.fetch(|scores, filter| Ok(rows::totals(scores.overview(filter, today())?)))?,
        ),
        (_, Some(StatsView::Top)) => {
            report.export(report.fetch(|scores, filter| Ok(rows::top(scores.top(filter)?)))?)
        }
        (_, Some(StatsView::Missed)) => {
            report.export(report.fetch(|scores, filter| Ok(scores.missed(filter)?))?)
        }
        (_, Some(StatsView::Duels)) => {
            report.export(report.fetch(|scores, filter| Ok(scores.duels(filter)?))?)
        }
        (_, Some(StatsView::History)) => report.stream(report.history(usize::MAX)),
    }
}

/// The summary for one player, as the menu shows it.
pub fn summary(context: &Context, player: &PlayerName, width: usize) -> Result<Vec<Line>, Error> {
    match Report::open(context, Some(player), &StatsArgs::default()) {
        Ok(report) => report.text(context, width),
        Err(Error::Unknown { .. }) => {
            Ok(vec![Tone::Plain.line(format!("{player} has no scores yet."))])
        }
        Err(error) => Err(error),
    }
}

/// A request, with the scores that it is about.
struct Report<'a> {
    args: &'a StatsArgs,
    /// Nothing, if nobody has played.
    source: Option<(Scores, Filter)>,
}

impl<'a> Report<'a> {
    fn open(
        context: &Context,
        player: Option<&PlayerName>,
        args: &'a StatsArgs,
    ) -> Result<Self, Error> {
        let Some(scores) = context.scores()? else { return Ok(Self { args, source: None }) };
        let mut filter = scores.everything()?;
        if filter.known.players.is_empty() {
            return Ok(Self { args, source: None });
        }
        filter.player =
            player.map(|name| players::find(&filter.known.players, name)).transpose()?.cloned();
        let since = args.since.map(|date| date.to_zoned_datetime(TimeZone::system()));
        filter.since = since
            .map(|midnight| midnight.map_or(jiff::Timestamp::MAX, |midnight| midnight.timestamp()));
        // A kind that nobody has played yet is no mistake, only an empty report.
        let levels = filter.known.levels();
        let is_unknown = |level: &&String| {
            !levels.contains(&level.as_str()) && context.registry.kind(level).is_none()
        };
        if let Some(level) = args.level.as_ref().filter(is_unknown) {
            let unplayed =
                context.registry.names().into_iter().filter(|kind| !levels.contains(kind));
            let advice =
                suggestion(level, &levels.iter().copied().chain(unplayed).collect::<Vec<_>>());
            return Err(Error::Unknown { what: "level", name: level.clone(), advice });
        }
        filter.level = args.level.clone();
        Ok(Self { args, source: Some((scores, filter)) })
    }

    fn fetch<T>(
        &self,
        query: impl FnOnce(&Scores, &Filter) -> Result<Vec<T>, Error>,
    ) -> Result<Vec<T>, Error> {
        self.source.as_ref().map_or(Ok(Vec::new()), |(scores, filter)| query(scores, filter))
    }

    fn history(
        &self,
        usual_limit: usize,
    ) -> impl Iterator<Item = Result<crate::scores::PastAttempt, Error>> {
        let limit = self.args.limit.unwrap_or(usual_limit);
        self.source
            .iter()
            .flat_map(move |(scores, filter)| scores.history(filter, limit))
            .map(|attempt| Ok(attempt?))
    }

    fn export<const N: usize>(&self, rows: Vec<impl Row<N>>) -> Result<(), Error> {
        self.stream(rows.into_iter().take(self.args.limit.unwrap_or(usize::MAX)).map(Ok))
    }

    fn stream<const N: usize>(
        &self,
        rows: impl Iterator<Item = Result<impl Row<N>, Error>>,
    ) -> Result<(), Error> {
        match self.args.format {
            StatsFormat::Csv => export::csv(rows),
            StatsFormat::Excel => export::excel(rows),
            StatsFormat::Json | StatsFormat::Text => export::json(rows),
        }
    }

    /// Every view but the history, which may be too long to hold.
    fn text(&self, context: &Context, width: usize) -> Result<Vec<Line>, Error> {
        let limit = self.args.limit;
        let lines = self.fetch(|scores, filter| {
            Ok(match self.args.view {
                Some(StatsView::Top) => lists::top(&scores.top(filter)?, limit, width),
                Some(StatsView::Missed) => lists::missed(
                    &scores.missed(filter)?,
                    limit,
                    &context.command_line("play --missed"),
                ),
                Some(StatsView::Duels) => lists::duels(&scores.duels(filter)?, limit, width),
                None | Some(StatsView::History) => {
                    let totals = scores.overview(filter, today())?;
                    let duels = if totals.players.len() <= MOST_DUELLISTS {
                        scores.duels(filter)?
                    } else {
                        Vec::new()
                    };
                    overview::screen(totals, &duels, limit, width)
                }
            })
        })?;
        Ok(if lines.is_empty() { vec![self.nothing()] } else { lines })
    }

    fn print_history(&self, context: &Context) -> Result<(), Error> {
        let (canvas, width) = (ui::stdout_canvas(context.options.plain), context.width());
        let (mut out, mut shown) = (stdout(), 0);
        for attempt in self.history(USUAL_HISTORY) {
            ui::write_lines(&mut out, &lists::attempt(&attempt?, width), canvas)?;
            shown += 1;
        }
        let more =
            Tone::Quiet.line(format!("These are the latest {shown}. For more, add --limit 100."));
        let last = match shown {
            0 => Some(self.nothing()),
            USUAL_HISTORY if self.args.limit.is_none() => Some(more),
            _ => None,
        };
        ui::write_lines(&mut out, last.as_slice(), canvas)?;
        Ok(out.flush()?)
    }

    fn nothing(&self) -> Line {
        Tone::Plain.line(match self.args.view {
            _ if self.source.is_some()
                && (self.args.level.is_some() || self.args.since.is_some()) =>
            {
                "Nothing on record matches those filters."
            }
            Some(StatsView::Missed) if self.source.is_some() => "No missed words.",
            Some(StatsView::Duels) => "No duels yet. Start one with `wordgame duel --vs normal`.",
            _ => "No scores yet. Start a game with `wordgame play`.",
        })
    }
}
