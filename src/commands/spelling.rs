//! The game for an own list, when the list is too long to play whole.

use super::{Context, Error};
use crate::clock::now;
use crate::game::shortlist::{Progress, is_long, shortlist};
use crate::pack::Recipe;
use crate::player::PlayerName;
use crate::rng::Seed;
use crate::scores::{Scores, ScoresError};

/// `recipe` on a part of its list, if it is the spelling game on a long one.
pub fn shortened(
    context: &Context,
    recipe: &Recipe,
    seed: Seed,
    progress: impl FnOnce() -> Progress,
) -> Result<Option<Recipe>, Error> {
    if !recipe.is_spelling_game() {
        return Ok(None);
    }
    let words = context.words(&recipe.sources)?;
    let shortlist = is_long(&words).then(|| shortlist(&words, &progress(), seed));
    Ok(shortlist.map(|list| Recipe { shortlist: Some(list), ..recipe.clone() }))
}

/// What `player` has done with words so far.
pub fn progress(scores: &Scores, player: &PlayerName) -> Result<Progress, ScoresError> {
    let due = scores.to_learn(player)?.into_iter().filter(|word| word.is_due(now()));
    Ok(Progress { due: due.map(|word| word.key).collect(), asked: scores.asked_keys(player)? })
}
