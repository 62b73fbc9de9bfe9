//! One level of a campaign, ready to deal.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::Limits;
use crate::fingerprint::Fingerprint;
use crate::level::{Level, Round, Unfit};
use crate::registry::{Built, changes};
use crate::rng::{self, Rng, Seed};
use crate::words::Words;

/// The level under which whole campaigns are scored.
pub const CAMPAIGN_ID: &str = "campaign";
/// The ids that only the built-in levels files may use.
pub const RESERVED_IDS: [&str; 2] = [CAMPAIGN_ID, "practice"];

/// Raised when the rules, the points or the built-in words change, to start new high-score tables.
const RULES_EDITION: &str = "2";

/// The classic game's three levels never change, so each keeps its first table: its digest today,
/// and the one that is stored.
const CLASSIC_TABLES: [(u64, u64); 3] = [
    (0xe33c_d80e_1c28_2f9c, 0x1a36_35f0_5491_6aab),
    (0x1ed8_4bcb_8cfa_7cee, 0x88c8_174e_24c4_1838),
    (0x4aef_cf8e_61f0_ddb2, 0xaed4_87f3_54cd_0790),
];

/// How many times a retry is dealt again in search of a puzzle that has not been seen.
const REDEALS: usize = 40;
/// The longest own list that gets all of those. One deal may have to search the whole of a list.
const SHORT_LIST: usize = 2000;

/// A level, or a campaign, with particular settings and words. Scores are compared only within
/// one variant.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variant {
    /// The level's id, or `CAMPAIGN_ID`.
    pub level: String,
    /// What the game calls it on screen.
    pub name: String,
    /// It follows what is played, and ignores comments, names, order and defaults written out.
    pub fingerprint: Fingerprint,
    /// How it differs from the defaults, for people; empty if it does not.
    pub settings: String,
}

/// A level in its place in a campaign.
pub struct Stage {
    /// What players see.
    pub name: String,
    pub kind: &'static str,
    pub limits: Limits,
    pub level: Box<dyn Level>,
    pub words: Words,
    pub variant: Variant,
}

impl Stage {
    pub fn new(
        id: &str,
        name: &str,
        kind: &'static str,
        limits: Limits,
        words: Words,
        built: Built,
    ) -> Self {
        let mut changed = built.changes;
        // Strictness is part of the words' identity.
        let strictness = limits.strictness;
        changed.extend(changes(&limits, &Limits { strictness, ..Limits::default() }));
        changed.sort();
        let contents =
            words.identity().into_iter().map(|identity| identity.fingerprint.to_string());
        let fingerprint = Fingerprint::of(
            [RULES_EDITION.into(), kind.into()].into_iter().chain(changed.clone()).chain(contents),
        );
        let kept = CLASSIC_TABLES.iter().find(|(today, _)| *today == fingerprint.0);
        let fingerprint = kept.map_or(fingerprint, |(_, stored)| Fingerprint(*stored));
        changed.extend(words.identity().into_iter().map(|identity| identity.label.clone()));
        let variant = Variant {
            level: id.into(),
            name: name.into(),
            fingerprint,
            settings: changed.join(", "),
        };
        Self { name: name.into(), kind, limits, level: built.level, words, variant }
    }

    /// Its name in scores and commands.
    pub fn id(&self) -> &str {
        &self.variant.level
    }

    /// The level's rules, and how to type an answer.
    pub fn task(&self) -> String {
        format!("{} {}", self.level.rules(), self.level.typing()).trim_end().into()
    }

    /// Checks that the words make at least one puzzle, after which `deal` cannot fail.
    pub fn prove(&self) -> Result<(), Unfit> {
        self.level.deal(&mut rng::fixed()).map(drop)
    }

    /// The puzzle for the attempt that follows those with the identities `seen`, and the generator
    /// for whatever follows in it. It differs from those if the level has another.
    pub fn deal(&self, seed: Seed, seen: &[String]) -> Result<(Box<dyn Round + '_>, Rng), Unfit> {
        let mut rng = seed.rng(self.id(), seen.len() as u32 + 1);
        Ok((self.draw_unseen(&mut rng, seen)?, rng))
    }

    /// How many deals it is worth spending in search of another puzzle.
    pub fn redeals(&self) -> usize {
        let words = if self.words.is_built_in() { 0 } else { self.words.pool_size() };
        (REDEALS * SHORT_LIST / words.max(SHORT_LIST)).max(1)
    }

    /// What tells each attempt's puzzle from others, from the first attempt on.
    pub fn identities(&self, seed: Seed) -> impl Iterator<Item = String> {
        let mut seen = Vec::new();
        std::iter::from_fn(move || {
            seen.push(self.deal(seed, &seen).ok()?.0.identity());
            seen.last().cloned()
        })
    }

    /// A puzzle that is none of those `seen`; failing that, not the latest; failing that, any.
    fn draw_unseen(&self, rng: &mut Rng, seen: &[String]) -> Result<Box<dyn Round + '_>, Unfit> {
        let mut round = self.draw(rng)?;
        if !seen.contains(&round.identity()) {
            return Ok(round);
        }
        let (latest, redeals) = (&seen[seen.len() - 1..], self.redeals());
        for avoided in repeat_n(seen, redeals).chain(repeat_n(latest, redeals - 1)) {
            if !avoided.contains(&round.identity()) {
                break;
            }
            round = self.draw(rng)?;
        }
        Ok(round)
    }

    /// A search of a huge list may give up unluckily; the deal that proved the level stands in.
    fn draw(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        self.level.deal(rng).or_else(|_| self.level.deal(&mut rng::fixed()))
    }
}

impl Variant {
    /// The one variant for all play at this level that sets no high score, whatever its settings
    /// and words, since they differ every time.
    pub fn unranked(self) -> Self {
        Self { fingerprint: Fingerprint::of(["unranked"]), settings: "chosen words".into(), ..self }
    }

    /// The variant of the campaign that these stages make, in any order.
    pub fn campaign(stages: &[Stage]) -> Self {
        let mut parts: Vec<String> = stages
            .iter()
            .map(|stage| format!("{} {}", stage.id(), stage.variant.fingerprint))
            .collect();
        parts.sort();
        let mut settings = vec![crate::phrase::count(stages.len(), "level")];
        for setting in stages.iter().flat_map(|stage| stage.variant.settings.split_terminator(", "))
        {
            if !settings.iter().any(|known| known == setting) {
                settings.push(setting.into());
            }
        }
        Self {
            level: CAMPAIGN_ID.into(),
            name: CAMPAIGN_ID.into(),
            fingerprint: Fingerprint::of(parts),
            settings: crate::phrase::shortened(&settings.join(", "), 200),
        }
    }
}
