//! Tests of stages, and the building of them from text for other modules' tests.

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

#[test]
fn the_longer_an_own_list_the_fewer_deals_are_spent_looking_for_another_puzzle() {
    let letter =
        |number: usize, place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
    let word = |number: usize| String::from_iter((0..4).map(|place| letter(number, place)));
    for (size, redeals) in [(2_000, 40), (8_000, 10), (90_000, 1)] {
        let words = Vec::from_iter((0..size).map(word));
        assert_eq!(
            stages(&format!("[[level]]\nkind = 'encoder'\nwords = {words:?}"))[0].redeals(),
            redeals
        );
    }
    assert_eq!(stages("[[level]]\nkind = 'encoder'")[0].redeals(), 40);
}
