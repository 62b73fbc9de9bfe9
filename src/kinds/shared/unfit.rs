//! Saying why a search of the dictionary found no puzzle.

use super::budget::Budget;
use crate::level::Unfit;
use crate::words::Words;

/// `reason`, with whatever limited the search.
pub fn searched(reason: String, words: &Words, budget: &Budget) -> Unfit {
    let limit = if budget.is_spent() {
        ", among as many words as there was time to try"
    } else if words.is_own_list() && !words.is_english() {
        " (a list in another language gets no English words)"
    } else {
        ""
    };
    Unfit::new(reason + limit)
}
