//! The words of one length, joined wherever they differ by one letter.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::Familiarity;
use super::letters::letters;
use super::set::WordSet;

/// A word's number in a graph. Numbers follow the words' order.
pub type Node = usize;

/// The ladder graph for one word length.
#[derive(Debug)]
pub struct Graph {
    words: WordSet,
    length: usize,
    familiarity: Vec<Familiarity>,
    /// At `node * length + position`, the next word that differs from `node` only there. Such
    /// words form a ring, so the graph's size is linear however many of them there are.
    rings: Vec<u32>,
    edges: usize,
}

/// How many steps each word is from one target word.
#[derive(Debug)]
pub struct Distances {
    steps: Vec<u32>,
    /// The words that have a distance, nearest first.
    reached: Vec<Node>,
}

const UNREACHED: u32 = u32::MAX;

impl Graph {
    /// Joins `words`, which all have `length` letters and are as familiar as listed.
    pub fn new(words: WordSet, length: usize, familiarity: Vec<Familiarity>) -> Self {
        let mut rings = vec![0; words.len() * length];
        let mut edges = 0;
        let mut unread: Vec<&str> = words.iter().collect();
        for position in 0..length {
            // Sorting digests brings a ring together. A hash table of a million words is several
            // times slower, as each entry misses the cache.
            let mut patterns = Vec::with_capacity(words.len());
            for (node, word) in words.iter().enumerate() {
                let before = &word[..word.len() - unread[node].len()];
                let letter = letters(unread[node]).next().unwrap_or_default();
                unread[node] = &unread[node][letter.len()..];
                let digest = xxh3_64_with_seed(unread[node].as_bytes(), xxh3_64(before.as_bytes()));
                patterns.push((digest, node as u32));
                rings[node * length + position] = node as u32;
            }
            patterns.sort_unstable();
            let place = |node: u32| node as usize * length + position;
            for ring in patterns.chunk_by(|a, b| a.0 == b.0) {
                edges += ring.len() * (ring.len() - 1) / 2;
                for (_, node) in &ring[1..] {
                    rings.swap(place(*node), place(ring[0].1));
                }
            }
        }
        Self { words, length, familiarity, rings, edges }
    }

    /// How many words it holds.
    pub fn len(&self) -> usize {
        self.familiarity.len()
    }

    /// How many pairs of its words are one letter apart.
    pub fn links(&self) -> usize {
        self.edges
    }

    /// Roughly the work that finding `distances` took, in steps from one word to the next.
    pub fn search_cost(&self, distances: &Distances) -> usize {
        const CLEARED_IN_A_STEP: usize = 32;
        distances.reached.len() * self.length + self.rings.len() / CLEARED_IN_A_STEP
    }

    /// The number of `word`, if it is in the graph.
    pub fn node(&self, word: &str) -> Option<Node> {
        self.words.index_of(word)
    }

    /// The word with this number.
    pub fn word(&self, node: Node) -> &str {
        self.words.get(node)
    }

    /// How well known a word is.
    pub fn familiarity(&self, node: Node) -> Familiarity {
        self.familiarity[node]
    }

    /// The words one letter away, blocked ones excepted.
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        (0..self.length).flat_map(move |position| self.ring(node, position))
    }

    /// The other words that differ from `node` only at `position`, blocked ones excepted.
    fn ring(&self, node: Node, position: usize) -> impl Iterator<Item = Node> {
        let next = move |at: Node| {
            Some(self.rings[at * self.length + position] as Node).filter(|next| *next != node)
        };
        let others = std::iter::successors(next(node), move |at| next(*at));
        others.filter(|other| self.familiarity[*other] != Familiarity::Blocked)
    }

    /// Every word's shortest distance from `target` by routes whose words in between are at
    /// least as familiar as `through`.
    pub fn distances(&self, target: Node, through: Familiarity) -> Distances {
        self.distances_up_to(usize::MAX, target, through)
    }

    /// Like `distances`, but words more than `limit` steps away count as having no route.
    pub fn distances_up_to(&self, limit: usize, target: Node, through: Familiarity) -> Distances {
        let mut steps = vec![UNREACHED; self.len()];
        steps[target] = 0;
        let mut reached = vec![target];
        let mut expanded = 0;
        // One walk round a ring reaches all its words, so none of them need walk it again.
        let mut is_walked = vec![false; self.rings.len()];
        while let Some(&node) =
            reached.get(expanded).filter(|node| (steps[**node] as usize) < limit)
        {
            expanded += 1;
            if node != target && self.familiarity[node] > through {
                continue;
            }
            for position in 0..self.length {
                if is_walked[node * self.length + position] {
                    continue;
                }
                for next in self.ring(node, position) {
                    is_walked[next * self.length + position] = true;
                    if steps[next] == UNREACHED {
                        steps[next] = steps[node] + 1;
                        reached.push(next);
                    }
                }
            }
        }
        Distances { steps, reached }
    }

    /// The most familiar next word on a shortest route from `node` to the distances' target.
    pub fn step_towards(&self, node: Node, distances: &Distances) -> Option<Node> {
        let onward = self.neighbours(node).filter_map(|next| {
            let steps = distances.get(next)?;
            // A rare word can have a distance without lying on anyone's route, so prefer by
            // familiarity only among words nearer than this one.
            let is_nearer = distances.get(node).is_none_or(|here| steps < here);
            is_nearer.then_some((
                steps > 0 && self.familiarity[next] == Familiarity::Rare,
                steps,
                self.familiarity[next],
                next,
            ))
        });
        onward.min().map(|(.., next)| next)
    }
}

impl Distances {
    /// How far `node` is, if there is a route.
    pub fn get(&self, node: Node) -> Option<usize> {
        Some(self.steps[node]).filter(|steps| *steps != UNREACHED).map(|steps| steps as usize)
    }

    /// The words whose distance is in `range`, nearest first.
    pub fn at(&self, range: std::ops::RangeInclusive<usize>) -> &[Node] {
        let count_below = |steps: usize| {
            self.reached.partition_point(|node| (self.steps[*node] as usize) < steps)
        };
        &self.reached[count_below(*range.start())..count_below(range.end() + 1)]
    }
}
