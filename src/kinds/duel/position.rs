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
enum Foul {
    Blocked,
    Used,
    Farther,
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

    /// The everyday moves after which the other side cannot play the goal.
    pub fn safe_moves(&self) -> Vec<Node> {
        let is_safe =
            |word: &Node| self.familiarity(*word).is_everyday() && self.distance(*word) != 1;
        self.moves().into_iter().filter(is_safe).collect()
    }

    /// The position as it was after `steps` moves.
    pub fn after(&self, steps: usize) -> Self {
        Self { route: self.route.clone(), rules: self.rules, trail: self.trail[..=steps].into() }
    }

    /// Moves to `next`, a neighbour of the current word, if the rules allow it.
    pub fn advance(&mut self, next: Node) -> Result<(), Refusal> {
        let word = self.route.spelling(next);
        let reason = match self.foul(next) {
            Some(Foul::Blocked) => "That word is out of play in a duel.".into(),
            Some(Foul::Used) => {
                format!("\"{word}\" is already on the ladder, and no word may be used twice.")
            }
            Some(Foul::Farther) => self.why_farther(next),
            None => {
                self.trail.push(next);
                return Ok(());
            }
        };
        Err(Refusal::new(reason))
    }

    fn foul(&self, next: Node) -> Option<Foul> {
        match self.rules {
            _ if self.familiarity(next) == Familiarity::Blocked => Some(Foul::Blocked),
            Rules::Closing if self.distance(next) > self.distance(self.current()) => {
                Some(Foul::Farther)
            }
            Rules::Closing if self.trail.contains(&next) => Some(Foul::Used),
            Rules::Closing | Rules::Free => None,
        }
    }

    /// A word may look near, or be so through rare words, so this says how it was measured.
    fn why_farther(&self, next: Node) -> String {
        let (word, limit) =
            (self.route.spelling(next), count(self.distance(self.current()), "step"));
        // The route's own distances stop at the start's.
        let distances = self.route.graph.distances(self.route.goal, Familiarity::Everyday);
        let shortest = match distances.get(next) {
            Some(steps) => format!("its shortest takes {steps}"),
            None => "it has none".into(),
        };
        let refusal = format!("\"{word}\" is farther from the goal; play a word within {limit}.");
        format!("{refusal} Only routes through everyday words count, and {shortest}.")
    }
}
