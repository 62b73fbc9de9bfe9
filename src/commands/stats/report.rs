//! A request for a report, with the scores that it is about.

use jiff::Timestamp;

use super::titles::{self, Titles};
use crate::cli::{StatsArgs, StatsFormat};
use crate::clock::ZONE;
use crate::commands::export::{self, Row};
use crate::commands::{Context, Error, players};
use crate::player::PlayerName;
use crate::scores::{Filter, Scores, ScoresError};

pub struct Report<'a> {
    pub context: &'a Context<'a>,
    pub args: &'a StatsArgs,
    pub titles: Titles,
    /// Nothing, if nobody has played.
    pub source: Option<(Scores, Filter)>,
}

impl<'a> Report<'a> {
    /// It fails if the player or the level is unknown.
    pub fn new(
        context: &'a Context<'a>,
        args: &'a StatsArgs,
        player: Option<&PlayerName>,
        scores: Option<Scores>,
    ) -> Result<Self, Error> {
        let empty = Self { context, args, titles: Titles::default(), source: None };
        let Some(scores) = scores else { return Ok(empty) };
        let mut filter = scores.everything(|id| titles::usual(id, context.registry))?;
        if filter.known.players.is_empty() {
            return Ok(empty);
        }
        let titles = Titles::new(&filter.known.levels(), context.registry);
        let player = player.map(|name| players::find(&filter.known.players, name));
        filter.player = player.transpose()?.cloned();
        filter.level = args.level.as_ref().map(|level| titles.id(level)).transpose()?;
        filter.since = args.since.map(|date| {
            let midnight = date.to_zoned_datetime(ZONE.clone());
            midnight.map_or(Timestamp::MAX, |midnight| midnight.timestamp())
        });
        Ok(Self { titles, source: Some((scores, filter)), ..empty })
    }

    /// What `query` finds; nothing if nobody has played.
    pub fn fetch<T>(
        &self,
        query: impl FnOnce(&Scores, &Filter) -> Result<Vec<T>, ScoresError>,
    ) -> Result<Vec<T>, Error> {
        let found = self.source.as_ref().map(|(scores, filter)| query(scores, filter));
        Ok(found.transpose()?.unwrap_or_default())
    }

    /// Writes `rows`, up to the limit, in the format asked for.
    pub fn export<const N: usize>(
        &self,
        rows: impl IntoIterator<Item = impl Row<N>>,
    ) -> Result<(), Error> {
        self.stream(rows.into_iter().map(Ok))
    }

    /// The same, for rows that are fetched as they are written.
    pub fn stream<const N: usize>(
        &self,
        rows: impl Iterator<Item = Result<impl Row<N>, Error>>,
    ) -> Result<(), Error> {
        let rows = rows.take(self.args.limit.unwrap_or(usize::MAX));
        match self.args.format {
            StatsFormat::Csv => export::csv(rows),
            StatsFormat::Excel => export::excel(rows),
            StatsFormat::Json | StatsFormat::Text => export::json(rows),
        }
    }
}
