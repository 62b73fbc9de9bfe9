//! Levels under the names that the game shows.

use crate::commands::Error;
use crate::pack::CAMPAIGN_ID;
use crate::phrase::suggestion;
use crate::registry::Registry;
use crate::scores::TopTable;
use crate::words::letters::fold;

/// The id and the title of each level on record, and of each kind that is not.
#[derive(Default)]
pub struct Titles(Vec<(String, String)>);

impl Titles {
    /// Levels that share a title are told apart by their ids.
    pub fn new(levels: &[(&str, &str)], registry: &Registry) -> Self {
        let distinct = |&(id, title): &(&str, &str)| {
            let is_shared = levels.iter().any(|other| other.0 != id && other.1 == title);
            let is_usual = title == usual(id, registry);
            (
                id.into(),
                if is_shared && !is_usual { format!("{title} [{id}]") } else { title.into() },
            )
        };
        let unplayed =
            registry.kinds().filter(|kind| levels.iter().all(|(id, _)| *id != kind.name));
        let unplayed = unplayed.map(|kind| (kind.name.into(), kind.title.into()));
        Self(levels.iter().map(distinct).chain(unplayed).collect())
    }

    /// The title of the level `id`.
    pub fn of<'a>(&'a self, id: &'a str) -> &'a str {
        self.0.iter().find(|level| level.0 == id).map_or(id, |level| &level.1)
    }

    /// The heading of a high-score table. Campaigns share an id, so each goes by its own title.
    pub fn of_table<'a>(&'a self, table: &'a TopTable) -> &'a str {
        if table.level == CAMPAIGN_ID { &table.title } else { self.of(&table.level) }
    }

    /// The id of the level that `typed` is the id or the title of.
    pub fn id(&self, typed: &str) -> Result<String, Error> {
        let by_id = self.0.iter().find(|(id, _)| id == typed);
        let found = by_id.or_else(|| self.0.iter().find(|(_, title)| fold(title) == fold(typed)));
        found.map(|(id, _)| id.clone()).ok_or_else(|| {
            let ids: Vec<&String> = self.0.iter().map(|(id, _)| id).collect();
            Error::Unknown { what: "level", name: typed.into(), advice: suggestion(typed, &ids) }
        })
    }
}

/// What a level is called where the scores do not say: its kind's title, or else its id.
pub fn usual(id: &str, registry: &Registry) -> String {
    match registry.kinds().find(|kind| kind.name == id) {
        Some(kind) => kind.title.into(),
        None => id.chars().take(1).flat_map(char::to_uppercase).chain(id.chars().skip(1)).collect(),
    }
}
