//! What a game is a game of: enough to build its levels now, and again when it is resumed.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::commands::Error;
use crate::commands::context::today;
use crate::kinds::duel::{self, Duel, Opponent, Rules, Sides};
use crate::level::Bounded;
use crate::pack::{Limits, Lineup, PRACTICE_ID, Pack, Recipe, Stage};
use crate::registry::{Built, Keys, Registry, keys_of};
use crate::scores::{Mode, PlayerName};

/// How many words a round of practice has.
pub const PRACTICE_WORDS: usize = 5;
/// The kinds that practice tries in turn; the code takes words that no scramble can hide.
const PRACTICE_KINDS: [&str; 2] = ["scramble", "encoder"];

/// It is stored with saved games, so its serialised form is part of the score file's format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub recipe: Recipe,
    pub activity: Activity,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    Campaign,
    /// One level, by id or kind.
    Level(String),
    Daily(Date),
    /// One round on the recipe's own words.
    Practice,
    Duel(DuelPlan),
}

/// A duel outside the campaign.
#[derive(Clone, Serialize, Deserialize)]
pub struct DuelPlan {
    pub against: Against,
    pub rules: Rules,
    pub start: Option<String>,
    pub goal: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    Computer(Opponent),
    /// Leaving cancels such a duel, so it is never stored.
    #[serde(skip)]
    Person(PlayerName),
}

impl Plan {
    /// The plan as stored, unless the game cannot be resumed.
    pub fn to_stored(&self) -> Option<String> {
        serde_json::to_string(&Self {
            recipe: self.recipe.anchored(),
            activity: self.activity.clone(),
        })
        .ok()
    }

    /// Whether it is a climb through levels, with attempts, congratulations and a summary.
    pub fn is_climb(&self) -> bool {
        !matches!(self.activity, Activity::Practice | Activity::Duel(_))
    }

    /// How the scores file it.
    pub fn mode(&self) -> Mode {
        match &self.activity {
            Activity::Campaign => Mode::Campaign,
            Activity::Level(id) => Mode::Level(id.clone()),
            Activity::Daily(date) => Mode::Daily {
                date: *date,
                is_today: *date == today(),
                is_own: !self.recipe.is_built_in(),
            },
            Activity::Practice => Mode::Practice,
            Activity::Duel(DuelPlan { against: Against::Person(rival), .. }) => {
                Mode::Friendly(Some(rival.clone()))
            }
            Activity::Duel(DuelPlan { start: None, goal: None, .. }) => Mode::Duel,
            Activity::Duel(_) => Mode::Friendly(None),
        }
    }

    /// What it needs of its recipe: only a climb has any use for the file's levels.
    pub fn load(&self, registry: &Registry) -> Result<Pack, Error> {
        let load = if self.is_climb() { Pack::load } else { Pack::load_words };
        Ok(load(&self.recipe, registry)?)
    }

    /// Its levels, given the `pack` that it loads.
    pub fn lineup(
        &self,
        pack: Pack,
        registry: &Registry,
        player: &PlayerName,
    ) -> Result<Lineup, Error> {
        let one_try = Limits { attempts: Bounded::new(1), ..Limits::default() };
        let stage = match &self.activity {
            Activity::Campaign | Activity::Daily(_) => return Ok(pack.lineup(None, registry)?),
            Activity::Level(id) => return Ok(pack.lineup(Some(id), registry)?),
            Activity::Practice => practice_stage(&pack, registry, one_try)?,
            Activity::Duel(duel) => duel.stage(&pack, player, one_try)?,
        };
        stage.prove()?;
        Ok(Lineup { stages: vec![stage], notes: pack.notes })
    }
}

fn practice_stage(pack: &Pack, registry: &Registry, limits: Limits) -> Result<Stage, Error> {
    let all_right = keys_of(&json!({ "need": PRACTICE_WORDS, "count": PRACTICE_WORDS }));
    let mut unfit = crate::level::Unfit::new("no kind of level for practice is registered");
    for kind in PRACTICE_KINDS.iter().filter_map(|name| registry.kind(name)) {
        let stage = Stage::new(
            PRACTICE_ID,
            "Practice",
            kind.name,
            limits,
            pack.words.clone(),
            (kind.build)(&all_right, &pack.words)?,
        );
        match stage.prove() {
            Ok(()) => return Ok(stage.with_one_variant()),
            Err(reason) => unfit = reason,
        }
    }
    Err(unfit.into())
}

impl DuelPlan {
    fn stage(&self, pack: &Pack, player: &PlayerName, mut limits: Limits) -> Result<Stage, Error> {
        let mut keys: Keys =
            keys_of(&json!({ "rules": self.rules, "start": self.start, "goal": self.goal }));
        let sides = match &self.against {
            Against::Computer(opponent) => {
                keys.insert("opponent".into(), opponent.name().into());
                Sides::Computer(*opponent)
            }
            Against::Person(rival) => {
                // Two people would have to share the hints.
                limits.hints = Bounded::new(0);
                Sides::People([player.to_string(), rival.to_string()])
            }
        };
        let built = Built::with(&keys, &pack.words, |settings, words| {
            Duel::friendly(settings, words, sides).map_err(Error::from)
        })?;
        let stage =
            Stage::new(duel::KIND, duel::TITLE, duel::KIND, limits, pack.words.clone(), built);
        Ok(if self.start.is_some() || self.goal.is_some() {
            stage.with_one_variant()
        } else {
            stage
        })
    }
}
