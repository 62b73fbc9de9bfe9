//! Which part of the history a report covers.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::Row;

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
    /// What the game called it; format 1 did not say.
    pub title: String,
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
    /// A filter that lets everything through. `title_of` names the levels that have no title.
    pub fn everything(&self, title_of: impl Fn(&str) -> String) -> Result<Filter, ScoresError> {
        const VARIANTS: &str =
            "SELECT id, level, title, fingerprint, settings, played_at FROM variants";
        let variant = |row: &Row| {
            let (id, level, title, fingerprint, settings, played_at) = row.try_into()?;
            let mut variant = StoredVariant { level, title, fingerprint, settings, played_at };
            if variant.title.is_empty() {
                variant.title = title_of(&variant.level);
            }
            Ok((id, variant))
        };
        self.read(|db| {
            let variants = all(db, VARIANTS, [], variant)?.into_iter().collect();
            let known = Known { players: players(db)?, variants };
            Ok(Filter { known, player: None, level: None, since: None })
        })
    }
}

impl Known {
    /// The id and latest title of each level on record, in the order first played.
    pub fn levels(&self) -> Vec<(&str, &str)> {
        let mut latest = Vec::<&StoredVariant>::new();
        for variant in self.variants.values() {
            match latest.iter_mut().find(|known| known.level == variant.level) {
                Some(known) if known.played_at <= variant.played_at => *known = variant,
                Some(_) => {}
                None => latest.push(variant),
            }
        }
        latest.into_iter().map(|variant| (&*variant.level, &*variant.title)).collect()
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
        let is_covered = |level: &String| self.level.as_ref().is_none_or(|only| only == level);
        self.known.variants.get(&id).filter(|variant| is_covered(&variant.level))
    }

    /// An SQL condition on `variant_id` that never steers the choice of index.
    pub(super) fn variant_condition(&self) -> String {
        if self.level.is_none() {
            return "true".into();
        }
        let ids = self.known.variants.keys().filter(|id| self.variant(**id).is_some());
        let ids: Vec<String> = ids.map(i64::to_string).collect();
        format!("+attempts.variant_id IN ({})", ids.join(","))
    }
}
