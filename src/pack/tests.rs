//! Building levels from text, for the tests of this module and of those above it.

use super::{BuiltIn, LevelsFile, Pack, PackError, Recipe, Sources, Stage};
use crate::registry::Registry;
use crate::words::source::Library;

/// The playable levels of a file with this `text`.
pub fn load(text: &str, registry: &Registry) -> Result<Vec<Stage>, PackError> {
    let levels = LevelsFile { text: text.into(), built_in: None, ..BuiltIn::Standard.into() };
    let recipe = Recipe::new(levels, Sources::default());
    Ok(Pack::load(&recipe, registry, &mut Library::default())?.playable()?.stages)
}

/// The same for a sound file of built-in kinds.
pub fn stages(text: &str) -> Vec<Stage> {
    load(text, &Registry::standard()).unwrap()
}
