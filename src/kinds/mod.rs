//! The built-in kinds, one file each, and what several of them share.

mod anagram;
mod cipher;
mod crossword;
pub mod duel;
mod encoder;
mod guess;
mod hunt;
mod ladder;
mod monty_hall;
mod scramble;
mod search;
mod shared;
pub mod spell;

use crate::registry::Registry;

impl Registry {
    /// The built-in kinds.
    pub fn standard() -> Self {
        Self::default()
            .register::<anagram::Anagram>("anagram", "Anagram")
            .register::<scramble::Scramble>("scramble", "Scramble")
            .register::<encoder::Encoder>("encoder", "Number code")
            .register::<hunt::Hunt>("hunt", "Word hunt")
            .register::<search::Search>("search", "Word search")
            .register::<crossword::Crossword>("crossword", "Crossword")
            .register::<spell::Spell>("spell", "Spelling test")
            .register::<ladder::Ladder>("ladder", "Word ladder")
            .register::<duel::Duel>("duel", duel::TITLE)
            .register::<guess::Guess>("guess", "Guess the word")
            .register::<cipher::Cipher>("cipher", "Secret code")
            .register_unlisted::<duel::Friendly>("friendly-duel")
            .register::<monty_hall::MontyHall>("monty-hall", "Monty Hall")
    }
}
