//! Choosing moves: the computer's at each strength, and the advice behind a hint.

use std::cell::OnceCell;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::position::{Position, Rules};
use super::solver::Solver;
use crate::rng::Rng;
use crate::words::graph::Node;
use crate::words::{Familiarity, Route};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Plays any everyday word.
    Easy,
    /// Plays familiar words and avoids giving you the goal.
    Normal,
    /// Wins every position that can be won.
    Perfect,
}

impl Opponent {
    /// Every strength, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Perfect];

    /// What settings and records call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Perfect => "perfect",
        }
    }
}

/// A move for the player, and whether it forces a win.
pub struct Advice {
    pub word: Node,
    pub wins: bool,
}

/// The knowledge about one goal, worked out when first needed.
pub struct Strategy {
    route: Route,
    /// The game as played with the whole dictionary.
    whole: OnceCell<Solver>,
    /// The game as played when both sides keep to everyday words.
    everyday: OnceCell<Solver>,
}

impl Strategy {
    pub fn new(route: &Route) -> Self {
        Self { route: route.clone(), whole: OnceCell::new(), everyday: OnceCell::new() }
    }

    /// Whether this knowledge also covers `route`.
    pub fn covers(&self, route: &Route) -> bool {
        std::rc::Rc::ptr_eq(&self.route.distances, &route.distances)
            && route.steps() <= self.route.steps()
    }

    /// Whether the side that moves first from `start` can force a win under `closing`, both with
    /// the whole dictionary and with everyday words alone.
    pub fn first_mover_wins(&self, start: Node) -> bool {
        self.everyday().first_mover_wins(start) && self.whole().first_mover_wins(start)
    }

    /// The work that solving has taken since this was last asked.
    pub fn take_work(&self) -> usize {
        [&self.whole, &self.everyday]
            .into_iter()
            .filter_map(OnceCell::get)
            .map(Solver::take_work)
            .sum()
    }

    /// The computer's move.
    pub fn reply(&self, position: &Position, opponent: Opponent, rng: &mut Rng) -> Option<Node> {
        let moves = position.moves();
        let is_rare = |word: Node| !position.familiarity(word).is_everyday();
        let is_goal = |word: Node| word == position.route.goal;
        match opponent {
            Opponent::Easy => any_best(&moves, rng, |word| (!is_goal(word), is_rare(word))),
            Opponent::Normal => any_best(&moves, rng, |word| {
                (
                    !is_goal(word),
                    is_rare(word),
                    position.distance(word) == 1,
                    position.familiarity(word),
                )
            }),
            Opponent::Perfect => {
                let winning = self.winning_moves(position, Self::whole);
                moves
                    .into_iter()
                    .min_by_key(|word| (!winning.contains(word), preference(position, *word)))
            }
        }
    }

    /// The best move against `opponent`: a winning one while there is one, and an everyday word
    /// wherever that will do.
    pub fn advice(&self, position: &Position, opponent: Opponent) -> Option<Advice> {
        let (whole, everyday) = (
            self.winning_moves(position, Self::whole),
            self.winning_moves(position, Self::everyday),
        );
        let wins = |word: &Node| {
            whole.contains(word) || opponent != Opponent::Perfect && everyday.contains(word)
        };
        let rank = |word: &Node| {
            let is_rare = !position.familiarity(*word).is_everyday();
            (
                !wins(word),
                is_rare,
                !everyday.contains(word),
                !whole.contains(word),
                preference(position, *word),
            )
        };
        position.moves().into_iter().min_by_key(rank).map(|word| Advice { word, wins: wins(&word) })
    }

    fn winning_moves(&self, position: &Position, solver: fn(&Self) -> &Solver) -> Vec<Node> {
        match position.rules {
            Rules::Closing => solver(self).winning_moves(&position.trail),
            // The other side can always step back, so only the goal itself wins by force.
            Rules::Free => vec![position.route.goal],
        }
    }

    fn whole(&self) -> &Solver {
        self.whole.get_or_init(|| Solver::new(&self.route, Familiarity::Rare))
    }

    fn everyday(&self) -> &Solver {
        self.everyday.get_or_init(|| Solver::new(&self.route, Familiarity::Everyday))
    }
}

/// Orders equal moves: never hand over the goal, then closer, then more familiar.
fn preference(position: &Position, word: Node) -> impl Ord + use<> {
    (position.distance(word) == 1, position.distance(word), position.familiarity(word), word)
}

/// A random one of the moves that rank lowest.
fn any_best<K: Ord>(moves: &[Node], rng: &mut Rng, rank: impl Fn(Node) -> K) -> Option<Node> {
    let best = moves.iter().map(|word| rank(*word)).min()?;
    let equals: Vec<Node> = moves.iter().copied().filter(|word| rank(*word) == best).collect();
    equals.choose(rng).copied()
}
