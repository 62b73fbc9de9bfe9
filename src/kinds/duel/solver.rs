//! Solving the `closing` rules exactly.
//!
//! Words fall into layers by their distance from the goal, and play never returns to a layer
//! that it left. A word is an *exit* if it has a move to a nearer word from which the side to
//! move loses. Nobody moves onto an exit by choice, so the rest of a layer is undirected vertex
//! geography, where the side to move loses exactly when some maximum matching misses the current
//! word (Fraenkel, Scheinerman and Ullman, 1993).

use std::cell::Cell;

use super::matching;
use crate::words::graph::Node;
use crate::words::{Familiarity, Route};

/// The solution of one duel, for players who know words up to some familiarity.
pub struct Solver {
    route: Route,
    /// The rarest words that may be played.
    vocabulary: Familiarity,
    /// For each word, whether the side to move loses there, on just entering its layer.
    loses: Vec<bool>,
    /// For each distance, the words of that layer that are no exits.
    layers: Vec<Layer>,
    /// Roughly how many steps from word to word it has taken since this was last asked.
    work: Cell<usize>,
}

#[derive(Default)]
struct Layer {
    /// In ascending order.
    words: Vec<Node>,
    /// For each word, its neighbours, as indices into `words`.
    neighbours: Vec<Vec<usize>>,
}

impl Solver {
    /// Solves every layer from the goal out to the route's start.
    pub fn new(route: &Route, vocabulary: Familiarity) -> Self {
        let loses = vec![false; route.graph.len()];
        let (layers, work) = (vec![Layer::default()], Cell::new(0));
        let mut solver = Self { route: route.clone(), vocabulary, loses, layers, work };
        solver.loses[route.goal] = true;
        for distance in 1..=route.steps() {
            let layer = solver.layer(distance);
            for (word, loses) in layer.words.iter().zip(solver.missable(&layer, &[])) {
                solver.loses[*word] = loses;
            }
            solver.layers.push(layer);
        }
        solver
    }

    /// Whether the side that moves first from `start`, a word in a solved layer, can force a win.
    pub fn first_mover_wins(&self, start: Node) -> bool {
        if self.is_known(start) {
            !self.loses[start]
        } else {
            !self.winning_moves(&[start]).is_empty()
        }
    }

    /// Every move that forces a win for the side to move after `trail`.
    pub fn winning_moves(&self, trail: &[Node]) -> Vec<Node> {
        let Some(&current) = trail.last() else { return Vec::new() };
        let distance = self.route.distances.get(current).unwrap_or_default();
        let Some(layer) = self.layers.get(distance) else { return Vec::new() };

        let used: Vec<usize> =
            trail.iter().filter_map(|word| layer.words.binary_search(word).ok()).collect();
        let missable = self.missable(layer, &used);
        let wins_sideways =
            |next: &Node| layer.words.binary_search(next).is_ok_and(|index| missable[index]);
        self.exits(current, distance)
            .chain(self.neighbours(current).filter(wins_sideways))
            .collect()
    }

    /// The work done since this was last asked.
    pub fn take_work(&self) -> usize {
        self.work.take()
    }

    fn neighbours(&self, word: Node) -> impl Iterator<Item = Node> {
        self.route.graph.neighbours(word).inspect(|_| self.work.update(|work| work + 1))
    }

    fn missable(&self, layer: &Layer, used: &[usize]) -> Vec<bool> {
        let size: usize = layer.neighbours.iter().map(|list| 1 + list.len()).sum();
        self.work.update(|work| work + size);
        matching::missable(&layer.neighbours, used)
    }

    fn is_known(&self, word: Node) -> bool {
        self.route.graph.familiarity(word) <= self.vocabulary
    }

    /// The moves from `word` to nearer words where the other side loses.
    fn exits(&self, word: Node, distance: usize) -> impl Iterator<Item = Node> {
        let is_nearer =
            move |next: Node| self.route.distances.get(next).is_some_and(|steps| steps < distance);
        self.neighbours(word).filter(move |next| self.loses[*next] && is_nearer(*next))
    }

    fn layer(&self, distance: usize) -> Layer {
        let all = self.route.distances.at(distance..=distance).iter().copied();
        let mut words: Vec<Node> = all
            .filter(|word| self.is_known(*word) && self.exits(*word, distance).next().is_none())
            .collect();
        words.sort_unstable();
        let mut indices = vec![None; self.route.graph.len()];
        self.work.update(|work| work + indices.len() / 4);
        for (index, word) in (0_u32..).zip(&words) {
            indices[*word] = Some(index);
        }
        // Gathering in one buffer gives each word's list a single allocation.
        let mut gathered = Vec::new();
        let within = |word: &Node| {
            gathered.clear();
            let level = self.neighbours(*word).filter_map(|next| indices[next]);
            level.for_each(|index| gathered.push(index as usize));
            gathered.clone()
        };
        Layer { neighbours: words.iter().map(within).collect(), words }
    }
}
