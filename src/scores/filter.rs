//! Which part of the history a report covers.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::players::{Player, players};
use super::{Scores, ScoresError, all};

/// Every player and variant on record, so that reports need no joins to name them.
pub struct Known {
    /// By name.
    pub players: Vec<Player>,
    pub(super) variants: BTreeMap<i64, StoredVariant>,
}

/// A level or campaign with particular settings and words.
pub(super) struct StoredVariant {
    pub level: String,
    pub fingerprint: String,
    pub settings: String,
    pub played_at: i64,
}

/// The limits on a report.
pub struct Filter {
    pub known: Known,
    /// Only this player.
    pub player: Option<Player>,
    /// Only the level with this id.
    pub level: Option<String>,
    /// Only what happened from then on.
    pub since: Option<Timestamp>,
}

impl Scores {
    /// A filter that lets everything through.
    pub fn everything(&self) -> Result<Filter, ScoresError> {
        self.read(|db| {
            let variants = all(
                db,
                "SELECT id, level, fingerprint, settings, played_at FROM variants",
                [],
                |row| {
                    let (level, fingerprint, settings, played_at) =
                        (row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?);
                    Ok((row.get(0)?, StoredVariant { level, fingerprint, settings, played_at }))
                },
            )?;
            let known = Known { players: players(db)?, variants: variants.into_iter().collect() };
            Ok(Filter { known, player: None, level: None, since: None })
        })
    }
}

impl Known {
    /// The ids of the levels on record, in the order first played.
    pub fn levels(&self) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        self.variants
            .values()
            .map(|variant| &*variant.level)
            .filter(|level| seen.insert(*level))
            .collect()
    }
}

impl Filter {
    /// The players that it covers.
    pub(super) fn players(&self) -> &[Player] {
        self.player.as_ref().map_or(&self.known.players, std::slice::from_ref)
    }

    /// The earliest time that it covers, in milliseconds.
    pub(super) fn since_millis(&self) -> i64 {
        self.since.map_or(i64::MIN, Timestamp::as_millisecond)
    }

    /// The variant with this id, if the filter covers it.
    pub(super) fn variant(&self, id: i64) -> Option<&StoredVariant> {
        self.known
            .variants
            .get(&id)
            .filter(|variant| self.level.as_ref().is_none_or(|level| *level == variant.level))
    }

    /// An SQL condition on `variant_id` that never steers the choice of index.
    pub(super) fn variant_condition(&self) -> String {
        if self.level.is_none() {
            return "true".into();
        }
        let ids = self.known.variants.keys().filter(|id| self.variant(**id).is_some());
        format!(
            "+attempts.variant_id IN ({})",
            ids.map(i64::to_string).collect::<Vec<_>>().join(",")
        )
    }
}
