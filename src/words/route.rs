//! Checking the two ends of a ladder and finding the way between them.

use std::rc::Rc;

use super::graph::{Distances, Graph, Node};
use super::{Entry, Familiarity, Words, letters};
use crate::phrase::{count, shortened};

/// Why no ladder joins two words.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouteError {
    /// One of them is not in the dictionary.
    #[error("\"{0}\" is not in the dictionary")]
    Unknown(String),
    /// One of them is blocked.
    #[error("that word is out of play")]
    Blocked,
    /// They differ in length.
    #[error(
        "\"{start}\" has {} and \"{goal}\" has {}; they must be the same length",
        count(letters::length(start), "letter"),
        letters::length(goal)
    )]
    Lengths {
        /// The first word.
        start: String,
        /// The last word.
        goal: String,
    },
    /// They are one word, which leaves nothing to play.
    #[error("the goal is the same as the start")]
    Same,
    /// One of them is not one letter away from any word.
    #[error("no word is one letter away from \"{0}\", so there is no route")]
    Isolated(String),
    /// No chain of words leads from one to the other.
    #[error("there is no route from \"{0}\" to \"{1}\"")]
    NoRoute(String, String),
    /// Every chain needs a rare word.
    #[error("there is no route from \"{0}\" to \"{1}\" through everyday words")]
    OnlyRare(String, String),
}

/// Two words with a way between them.
#[derive(Clone, Debug)]
pub struct Route {
    /// The words that it is made from.
    pub words: Words,
    /// The graph that holds them.
    pub graph: Rc<Graph>,
    /// The first word.
    pub start: Node,
    /// The last word.
    pub goal: Node,
    /// Distances to the goal, through the words that the route may use.
    pub distances: Rc<Distances>,
}

impl Route {
    /// The length of the shortest way.
    pub fn steps(&self) -> usize {
        self.distances.get(self.start).unwrap_or_default()
    }

    /// The entry at a node of the graph.
    pub fn entry(&self, node: Node) -> Entry<'_> {
        self.words.entry(self.graph.word(node))
    }

    /// How the word at a node is written.
    pub fn spelling(&self, node: Node) -> &str {
        self.entry(node).spelling()
    }

    /// A shortest way, with both ends.
    pub fn nodes(&self) -> Vec<Node> {
        let next = |node: &Node| self.graph.step_towards(*node, &self.distances);
        std::iter::successors(Some(self.start), next).collect()
    }

    /// The same way, as written.
    pub fn spellings(&self) -> Vec<String> {
        self.nodes().into_iter().map(|node| self.spelling(node).into()).collect()
    }
}

impl Words {
    /// The graph and node of a typed word that may begin or end a ladder.
    pub(crate) fn ladder_end(&self, typed: &str) -> Result<(Rc<Graph>, Node), RouteError> {
        let word = self.read(typed);
        let unknown = || RouteError::Unknown(shortened(&word, letters::MAX_LETTERS));
        if self.familiarity(&word).ok_or_else(unknown)? == Familiarity::Blocked {
            return Err(RouteError::Blocked);
        }
        let graph = self.graph(letters::length(&word));
        let node = graph.node(&word).ok_or_else(unknown)?;
        Ok((graph, node))
    }

    /// The route between two typed words: through everyday words if there is one, and else
    /// through words as unfamiliar as `at_worst`.
    pub(crate) fn route(
        &self,
        start: &str,
        goal: &str,
        at_worst: Familiarity,
    ) -> Result<Route, RouteError> {
        let (graph, start) = self.ladder_end(start)?;
        let (goal_graph, goal) = self.ladder_end(goal)?;
        let name = |word| self.spelling(word).to_owned();
        let names = (name(graph.word(start)), name(goal_graph.word(goal)));
        if !Rc::ptr_eq(&graph, &goal_graph) {
            return Err(RouteError::Lengths { start: names.0, goal: names.1 });
        }
        if start == goal {
            return Err(RouteError::Same);
        }
        for through in [Familiarity::Everyday, Familiarity::Rare] {
            let distances = Rc::new(graph.distances(goal, through));
            match distances.get(start) {
                Some(_) if through <= at_worst => {
                    return Ok(Route { words: self.clone(), graph, start, goal, distances });
                }
                Some(_) => return Err(RouteError::OnlyRare(names.0, names.1)),
                None => {}
            }
        }
        Err(RouteError::NoRoute(names.0, names.1))
    }

    /// A shortest ladder from `start` to `goal`, with both ends. It keeps to everyday words
    /// where it can, and never holds a blocked word.
    ///
    /// ```
    /// let ladder = wordgame::Words::english().ladder("wall", "boil").unwrap();
    /// assert_eq!(ladder, ["wall", "ball", "bail", "boil"]);
    /// ```
    pub fn ladder(&self, start: &str, goal: &str) -> Result<Vec<String>, RouteError> {
        match self.route(start, goal, Familiarity::Rare) {
            Ok(route) => Ok(route.spellings()),
            Err(RouteError::Same) => Ok(vec![self.spelling(&self.read(start)).into()]),
            Err(error) => Err(error),
        }
    }
}
