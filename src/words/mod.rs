//! Dictionaries, word lists and every search over them.

pub mod abroad;
mod english;
pub mod graph;
pub mod letters;
mod list;
mod meanings;
mod route;
mod rows;
mod set;
pub mod source;
#[cfg(test)]
pub mod tests;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use rand::RngExt;

pub use self::english::Pool;
use self::english::{BLOCKED, DICTIONARY, EVERYDAY};
use self::graph::Graph;
use self::letters::MAX_LETTERS;
pub use self::route::{Route, RouteError};
use self::set::WordSet;
use self::source::NamedList;
use crate::fingerprint::Fingerprint;
use crate::rng::Rng;

/// The most words that one deal considers, so that no list is too large to give up on.
const MAX_DRAWS: usize = 20_000;

/// How well known a dictionary word is, best known first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Familiarity {
    /// An everyday word that is in the `easy` pool.
    Easy,
    /// A word that the game may require, hint or reveal.
    Everyday,
    /// A word that counts when the player finds it.
    Rare,
    /// A word that counts when the player finds it, but that the game never shows.
    Blocked,
}

impl Familiarity {
    /// Whether the game may require, hint or reveal such a word.
    pub fn is_everyday(self) -> bool {
        self <= Self::Everyday
    }
}

/// A level's words: the pool that it deals from and the dictionary that it judges by.
///
/// Methods take words in folded form (see [`fold`](crate::letters::fold)). Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Words(Rc<Inner>);

#[derive(Debug)]
struct Inner {
    /// What replaces the English dictionary, if anything does.
    dictionary: Option<Rc<NamedList>>,
    pool: Dealt,
    /// The ladder graph of each word length, built on first use.
    graphs: [OnceCell<Rc<Graph>>; MAX_LETTERS + 1],
    identity: OnceCell<Vec<Identity>>,
}

/// What puzzles are made from.
#[derive(Debug)]
enum Dealt {
    Pool(Pool),
    /// The words of a pool that an own dictionary also holds.
    Shared(Pool, WordSet),
    /// All of an own dictionary.
    Dictionary(Rc<NamedList>),
    /// An own list, whose words are always accepted and never blocked.
    List(Rc<NamedList>),
}

/// One way in which a level's words differ from the default ones.
#[derive(Debug)]
pub(crate) struct Identity {
    /// For people: `words=week3.txt`.
    pub label: String,
    /// For comparing: it follows the content, not the name.
    pub fingerprint: Fingerprint,
}

impl Words {
    /// The English dictionary and the `medium` pool.
    pub fn english() -> Self {
        Self::pooled(None, None)
    }

    fn new(pool: Dealt, dictionary: Option<Rc<NamedList>>) -> Self {
        let graphs = std::array::from_fn(|_| OnceCell::new());
        Self(Rc::new(Inner { dictionary, pool, graphs, identity: OnceCell::new() }))
    }

    /// Deals from a built-in pool, unless an own dictionary lacks most of it, as one in another
    /// language does; then, or with no pool named, it deals from that whole dictionary.
    fn pooled(pool: Option<Pool>, dictionary: Option<Rc<NamedList>>) -> Self {
        let Some(own) = &dictionary else {
            return Self::new(Dealt::Pool(pool.unwrap_or(Pool::Medium)), None);
        };
        let shared = pool.and_then(|pool| {
            let shared: WordSet =
                pool.words().iter().filter(|word| own.list.words.contains(word)).collect();
            (shared.len() * 2 > pool.words().len()).then_some(Dealt::Shared(pool, shared))
        });
        Self::new(shared.unwrap_or_else(|| Dealt::Dictionary(own.clone())), dictionary)
    }

    fn listed(list: Rc<NamedList>, dictionary: Option<Rc<NamedList>>) -> Self {
        Self::new(Dealt::List(list), dictionary)
    }

    /// Whether the pool is someone's own list, which default word lengths should not narrow.
    pub fn is_own_list(&self) -> bool {
        self.own_words().is_some()
    }

    /// Whether both the pool and the dictionary are built in.
    pub fn is_built_in(&self) -> bool {
        matches!(self.0.pool, Dealt::Pool(_))
    }

    /// How well known `word` is, or nothing if it is not in the dictionary.
    pub fn familiarity(&self, word: &str) -> Option<Familiarity> {
        if self.is_own(word) {
            Some(Familiarity::Everyday)
        } else if !self.dictionary().contains(word) {
            None
        } else if BLOCKED.contains(word) {
            Some(Familiarity::Blocked)
        } else if !self.everyday().contains(word) {
            Some(Familiarity::Rare)
        } else if self.0.dictionary.is_none() && Pool::Easy.words().contains(word) {
            Some(Familiarity::Easy)
        } else {
            Some(Familiarity::Everyday)
        }
    }

    /// Whether `word` counts as an answer.
    pub fn accepts(&self, word: &str) -> bool {
        self.is_own(word) || self.dictionary().contains(word)
    }

    /// Whether the game must never show `word`.
    pub fn is_blocked(&self, word: &str) -> bool {
        BLOCKED.contains(word) && !self.is_own(word)
    }

    /// Whether any run of letters in `text` is a blocked word.
    pub fn hides_blocked(&self, text: &str) -> bool {
        let runs =
            (0..text.len()).flat_map(|start| (start + 3..=text.len()).map(move |end| start..end));
        runs.filter_map(|run| text.get(run)).any(|run| self.is_blocked(run))
    }

    /// The clue that an own list gives for `word`.
    pub fn clue(&self, word: &str) -> Option<&str> {
        match &self.0.pool {
            Dealt::Dictionary(own) | Dealt::List(own) => {
                own.list.clues.get(word).map(String::as_str)
            }
            Dealt::Pool(_) | Dealt::Shared(..) => None,
        }
    }

    /// Whether puzzles may be made from `word`.
    pub fn in_pool(&self, word: &str) -> bool {
        self.pool_set().contains(word) && !self.is_blocked(word)
    }

    /// Every word that puzzles may be made from, shortest first.
    pub fn pool(&self) -> impl Iterator<Item = &str> {
        self.pool_set().iter().filter(|word| !self.is_blocked(word))
    }

    /// The pool's words with these lengths, in random order, each once. It stops after 20,000.
    pub fn draw<'a>(
        &'a self,
        lengths: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let pool = self.pool_set();
        let indices = pool.indices(lengths);
        let end = indices.end;
        let mut rng: Rng = rand::SeedableRng::from_rng(rng);
        // A shuffle of the indices that stores only the places it has disturbed.
        let mut moved = HashMap::new();
        let shuffled = indices.take(MAX_DRAWS).map(move |place| {
            let pick = rng.random_range(place..end);
            let displaced = moved.remove(&place).unwrap_or(place);
            if pick == place { displaced } else { moved.insert(pick, displaced).unwrap_or(pick) }
        });
        shuffled.map(|index| pool.get(index)).filter(|word| !self.is_blocked(word))
    }

    /// The dictionary words with these lengths that the letters of `rack` can spell, using each
    /// at most as often as it occurs. Shortest first; blocked words are left out.
    ///
    /// ```
    /// let words = wordgame::Words::english();
    /// let found = words.within("smooths", 3..=6);
    /// assert!(found.contains(&"toss") && !found.contains(&"moms"));
    /// ```
    pub fn within(&self, rack: &str, lengths: RangeInclusive<usize>) -> Vec<&str> {
        in_order(self.search(self.dictionary(), rack, lengths))
    }

    /// Like [`within`](Self::within), but only everyday words, and nothing if there are more
    /// than `limit`.
    pub fn everyday_within(
        &self,
        rack: &str,
        lengths: RangeInclusive<usize>,
        limit: usize,
    ) -> Option<Vec<&str>> {
        let found =
            in_order(self.search(self.everyday(), rack, lengths).take(limit.saturating_add(1)));
        (found.len() <= limit).then_some(found)
    }

    /// The other dictionary words with exactly the letters of `word`, blocked ones left out.
    pub fn anagrams(&self, word: &str) -> Vec<&str> {
        self.anagrams_in(self.dictionary(), word)
    }

    /// The other everyday words with exactly the letters of `word`.
    pub fn everyday_anagrams(&self, word: &str) -> Vec<&str> {
        self.anagrams_in(self.everyday(), word)
    }

    /// The ladder graph of the words with `length` letters, which is at most `MAX_LETTERS`.
    pub(crate) fn graph(&self, length: usize) -> Rc<Graph> {
        let build = || {
            let own =
                || self.own_words().into_iter().flat_map(|own| own.with_lengths(length..=length));
            let words: WordSet =
                self.dictionary().with_lengths(length..=length).chain(own()).collect();
            let is_english = self.0.dictionary.is_none();
            let usual = if is_english { Familiarity::Rare } else { Familiarity::Everyday };
            let mut familiarity = vec![usual; words.len()];
            let exceptions = [
                (is_english.then_some(&*EVERYDAY), Familiarity::Everyday),
                (is_english.then(|| Pool::Easy.words()), Familiarity::Easy),
                (Some(&*BLOCKED), Familiarity::Blocked),
                (self.own_words(), Familiarity::Everyday),
            ];
            for (set, class) in exceptions {
                let members = set.into_iter().flat_map(|set| set.with_lengths(length..=length));
                members
                    .filter_map(|word| words.index_of(word))
                    .for_each(|node| familiarity[node] = class);
            }
            Rc::new(Graph::new(words, length, familiarity))
        };
        self.0.graphs[length].get_or_init(build).clone()
    }

    /// How these words differ from the default ones.
    pub(crate) fn identity(&self) -> &[Identity] {
        let own = |key: &str, own: &NamedList| {
            let clues = if own.list.clues.is_empty() { "" } else { "clues" };
            Identity {
                label: format!("{key}={}", own.label),
                fingerprint: Fingerprint::of([
                    key,
                    clues,
                    &own.list.words.fingerprint().to_string(),
                ]),
            }
        };
        self.0.identity.get_or_init(|| {
            let pool = match &self.0.pool {
                Dealt::Pool(Pool::Medium) | Dealt::Dictionary(_) => None,
                Dealt::Pool(pool) | Dealt::Shared(pool, _) => {
                    let label = format!("words={}", pool.name());
                    Some(Identity { fingerprint: Fingerprint::of([&label]), label })
                }
                Dealt::List(list) => Some(own("words", list)),
            };
            pool.into_iter()
                .chain(self.0.dictionary.as_deref().map(|list| own("dictionary", list)))
                .collect()
        })
    }

    fn anagrams_in<'a>(&'a self, set: &'a WordSet, word: &str) -> Vec<&'a str> {
        let length = letters::length(word);
        in_order(self.search(set, word, length..=length).filter(|other| *other != word))
    }

    /// What `rack` spells in `set` and in the own list, each word once.
    fn search<'a>(
        &'a self,
        set: &'a WordSet,
        rack: &str,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = &'a str> {
        let own = self.own_words().map(|own| own.within(rack, lengths.clone()));
        let others =
            set.within(rack, lengths).filter(|word| !BLOCKED.contains(word) && !self.is_own(word));
        own.into_iter().flatten().chain(others)
    }

    fn dictionary(&self) -> &WordSet {
        self.0.dictionary.as_ref().map_or_else(|| &*DICTIONARY, |own| &own.list.words)
    }

    fn everyday(&self) -> &WordSet {
        self.0.dictionary.as_ref().map_or_else(|| &*EVERYDAY, |own| &own.list.words)
    }

    fn pool_set(&self) -> &WordSet {
        match &self.0.pool {
            Dealt::Pool(pool) => pool.words(),
            Dealt::Shared(_, words) => words,
            Dealt::Dictionary(own) | Dealt::List(own) => &own.list.words,
        }
    }

    fn own_words(&self) -> Option<&WordSet> {
        match &self.0.pool {
            Dealt::List(own) => Some(&own.list.words),
            _ => None,
        }
    }

    fn is_own(&self, word: &str) -> bool {
        self.own_words().is_some_and(|own| own.contains(word))
    }
}

fn in_order<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words: Vec<&str> = words.collect();
    words.sort_by_key(|word| (letters::length(word), *word));
    words
}
