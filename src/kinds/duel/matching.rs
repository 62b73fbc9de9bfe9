//! Which vertices a maximum matching can leave out: the set D of the Gallai–Edmonds
//! decomposition, found with Edmonds' blossom algorithm.
//!
//! Graph libraries return a maximum matching but not D, which comes from the searches that
//! fail, so the algorithm is written out here.

/// For each vertex of an undirected graph, whether some maximum matching leaves it uncovered.
/// The `removed` vertices are taken out first, and are not missable.
pub fn missable(neighbours: &[Vec<usize>], removed: &[usize]) -> Vec<bool> {
    let size = neighbours.len();
    let mut forest = Forest {
        neighbours,
        mate: vec![None; size],
        side: vec![None; size],
        parent: vec![0; size],
        base: (0..size).collect(),
        visited_by: vec![0; size],
        walks: 0,
        labelled: Vec::new(),
        outer: Vec::new(),
    };
    // No search enters an inner vertex that is already labelled.
    for &vertex in removed {
        forest.side[vertex] = Some(Side::Inner);
    }
    for root in 0..size {
        if forest.mate[root].is_none() && forest.side[root].is_none() {
            forest.search(root);
        }
    }
    forest.side.iter().map(|side| *side == Some(Side::Outer)).collect()
}

/// Whether an alternating path from a root reaches a vertex in an even or an odd number of edges.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Outer,
    Inner,
}

/// A matching and its alternating trees. A tree whose search fails keeps its labels: no later
/// augmenting path can enter it, and its outer vertices are the missable ones.
struct Forest<'a> {
    neighbours: &'a [Vec<usize>],
    mate: Vec<Option<usize>>,
    side: Vec<Option<Side>>,
    /// The vertex across the unmatched edge that leads towards the root.
    parent: Vec<usize>,
    /// Union-find links to the base of each blossom.
    base: Vec<usize>,
    /// The last walk towards the root that passed each vertex.
    visited_by: Vec<usize>,
    walks: usize,
    /// The vertices labelled by the current search.
    labelled: Vec<usize>,
    /// Those of them that are outer, in the order to scan them.
    outer: Vec<usize>,
}

impl Forest<'_> {
    /// Grows a tree from an unmatched `root` until it finds an augmenting path or is complete.
    fn search(&mut self, root: usize) {
        self.labelled.clear();
        self.outer.clear();
        self.label(root, Side::Outer);
        let mut scanned = 0;
        while let Some(&from) = self.outer.get(scanned) {
            scanned += 1;
            let neighbours = &self.neighbours[from];
            if let Some(&free) =
                neighbours.iter().find(|to| self.side[**to].is_none() && self.mate[**to].is_none())
            {
                self.parent[free] = from;
                return self.augment(free);
            }
            for &to in neighbours {
                match (self.side[to], self.mate[to]) {
                    (None, Some(mate)) => {
                        self.parent[to] = from;
                        self.label(to, Side::Inner);
                        self.label(mate, Side::Outer);
                    }
                    (Some(Side::Outer), _) if self.find(from) != self.find(to) => {
                        let base = self.common_ancestor(from, to);
                        self.shrink(from, to, base);
                        self.shrink(to, from, base);
                    }
                    _ => {}
                }
            }
        }
    }

    fn label(&mut self, vertex: usize, side: Side) {
        self.side[vertex] = Some(side);
        self.labelled.push(vertex);
        self.outer.extend((side == Side::Outer).then_some(vertex));
    }

    /// Flips the path from `end` to the root, and takes the tree down.
    fn augment(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some(vertex) = next {
            let parent = self.parent[vertex];
            self.mate[vertex] = Some(parent);
            next = self.mate[parent].replace(vertex);
        }
        for &vertex in &self.labelled {
            self.side[vertex] = None;
            self.base[vertex] = vertex;
        }
    }

    /// The base of the blossom that holds `vertex`.
    fn find(&mut self, mut vertex: usize) -> usize {
        while self.base[vertex] != vertex {
            self.base[vertex] = self.base[self.base[vertex]];
            vertex = self.base[vertex];
        }
        vertex
    }

    /// Where the paths from two outer vertices of one tree to its root meet.
    fn common_ancestor(&mut self, a: usize, b: usize) -> usize {
        self.walks += 1;
        let mut walkers = [Some(a), Some(b)];
        loop {
            if let Some(vertex) = walkers[0] {
                let base = self.find(vertex);
                if std::mem::replace(&mut self.visited_by[base], self.walks) == self.walks {
                    return base;
                }
                walkers[0] = self.mate[base].map(|mate| self.parent[mate]);
            }
            walkers.swap(0, 1);
        }
    }

    /// Folds the path from `vertex` up to `base` into one blossom, entered from `across`.
    fn shrink(&mut self, mut vertex: usize, mut across: usize, base: usize) {
        while self.find(vertex) != base {
            let Some(mate) = self.mate[vertex] else { return };
            self.parent[vertex] = across;
            if self.side[mate] == Some(Side::Inner) {
                self.label(mate, Side::Outer);
            }
            for member in [vertex, mate] {
                if self.base[member] == member {
                    self.base[member] = base;
                }
            }
            (vertex, across) = (self.parent[mate], mate);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::missable;

    /// The size of the largest matching among the vertices in the bit set `left`.
    fn largest(neighbours: &[Vec<usize>], left: u32) -> usize {
        if left == 0 {
            return 0;
        }
        let (first, rest) = (left.trailing_zeros() as usize, left & (left - 1));
        let partners = neighbours[first].iter().filter(|other| rest >> **other & 1 == 1);
        let matched = partners.map(|other| 1 + largest(neighbours, rest & !(1 << other)));
        matched.fold(largest(neighbours, rest), usize::max)
    }

    #[test]
    fn a_vertex_is_missable_exactly_when_removing_it_keeps_the_matching_as_large() {
        let mut rng = crate::rng::fixed();
        for _ in 0..2_000 {
            let (size, density) = (rng.random_range(1..=13), rng.random_range(0.1..0.4));
            let mut neighbours = vec![Vec::new(); size];
            for (a, b) in (0..size).flat_map(|a| (0..a).map(move |b| (a, b))) {
                if rng.random_bool(density) {
                    neighbours[a].push(b);
                    neighbours[b].push(a);
                }
            }
            let all = (1 << size) - 1;
            let best = largest(&neighbours, all);
            let expected: Vec<bool> = (0..size)
                .map(|vertex| largest(&neighbours, all & !(1 << vertex)) == best)
                .collect();
            assert_eq!(missable(&neighbours, &[]), expected, "{neighbours:?}");
        }
    }
}
