//! A duel's ladder so far, and which moves its rules allow.

use serde::{Deserialize, Serialize};

use crate::level::Refusal;
use crate::phrase::count;
use crate::words::graph::Node;
use crate::words::{Familiarity, Route};

/// Which moves a duel allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Any valid move.
    Free,
    /// No word twice, and no move farther from the goal.
    Closing,
}

/// Why the rules forbid a real word.
#[derive(Debug, thiserror::Error)]
enum Foul {
    #[error("That word is out of play in a duel.")]
    Blocked,
    #[error("\"{0}\" is already on the ladder, and no word may be used twice.")]
    Used(String),
    #[error("\"{word}\" is farther from the goal; play a word within {}.", count(.limit, "step"))]
    Farther { word: String, limit: usize },
}

/// The state of a duel.
#[derive(Clone)]
pub struct Position {
    pub route: Route,
    pub rules: Rules,
    /// The words so far, from the start.
    pub trail: Vec<Node>,
}

impl Position {
    pub fn new(route: Route, rules: Rules) -> Self {
        Self { trail: vec![route.start], route, rules }
    }

    pub fn current(&self) -> Node {
        self.trail.last().copied().unwrap_or(self.route.start)
    }

    /// How many moves have been made.
    pub fn steps(&self) -> usize {
        self.trail.len() - 1
    }

    pub fn is_first_side_to_move(&self) -> bool {
        self.steps().is_multiple_of(2)
    }

    pub fn is_over(&self) -> bool {
        self.current() == self.route.goal
    }

    /// How far `word` is from the goal; a word with no route is farther than any other.
    pub fn distance(&self, word: Node) -> usize {
        self.route.distances.get(word).unwrap_or(usize::MAX)
    }

    /// How well known `word` is. The goal is on screen, so everyone knows it.
    pub fn familiarity(&self, word: Node) -> Familiarity {
        if word == self.route.goal { Familiarity::Easy } else { self.route.graph.familiarity(word) }
    }

    /// Every move that the rules allow.
    pub fn moves(&self) -> Vec<Node> {
        self.route
            .graph
            .neighbours(self.current())
            .filter(|next| self.foul(*next).is_none())
            .collect()
    }

    /// Moves to `next`, a neighbour of the current word, if the rules allow it.
    pub fn advance(&mut self, next: Node) -> Result<(), Refusal> {
        if let Some(foul) = self.foul(next) {
            return Err(Refusal::new(foul.to_string()));
        }
        self.trail.push(next);
        Ok(())
    }

    fn foul(&self, next: Node) -> Option<Foul> {
        let (word, limit) =
            (|| self.route.graph.word(next).to_owned(), self.distance(self.current()));
        match self.rules {
            _ if self.familiarity(next) == Familiarity::Blocked => Some(Foul::Blocked),
            Rules::Closing if self.distance(next) > limit => {
                Some(Foul::Farther { word: word(), limit })
            }
            Rules::Closing if self.trail.contains(&next) => Some(Foul::Used(word())),
            Rules::Closing | Rules::Free => None,
        }
    }
}
