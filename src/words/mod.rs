//! Dictionaries, word lists and every search over them.

mod abroad;
mod draw;
mod english;
mod entry;
pub mod graph;
mod identity;
mod judge;
pub mod language;
pub mod letters;
mod library;
mod list;
mod meanings;
mod pick;
mod read;
mod route;
mod rows;
mod search;
mod set;
mod snapshot;
pub mod source;
#[cfg(test)]
pub mod tests;

use std::cell::OnceCell;
use std::rc::Rc;

pub use self::draw::in_hash_order;
pub use self::english::Pool;
use self::english::{BLOCKED, DICTIONARY, EVERYDAY};
pub use self::entry::{Entry, Piece};
use self::graph::Graph;
pub use self::judge::{Accents, Capitals, Judgement, Strictness};
use self::letters::MAX_LETTERS;
use self::library::NamedList;
pub use self::list::WordList;
pub(crate) use self::list::{ListError, notation::undecorated};
pub use self::pick::{Pick, Selector};
pub(crate) use self::read::{Delimited, Workbook, is_workbook};
pub use self::route::{Route, RouteError};
use self::set::WordSet;
pub use self::snapshot::Snapshot;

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
/// Methods take words in folded form (see [`read`](Self::read)). Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Words {
    shared: Rc<Shared>,
    strictness: Strictness,
}

#[derive(Debug)]
struct Shared {
    /// What replaces the English dictionary, if anything does.
    dictionary: Option<Rc<NamedList>>,
    pool: Dealt,
    /// The ladder graph of each word length, built on first use.
    graphs: [OnceCell<Rc<Graph>>; MAX_LETTERS + 1],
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

impl Words {
    /// The English dictionary and the `medium` pool.
    pub fn english() -> Self {
        Self::pooled(None, None)
    }

    fn new(pool: Dealt, dictionary: Option<Rc<NamedList>>) -> Self {
        let graphs = std::array::from_fn(|_| OnceCell::new());
        let shared = Rc::new(Shared { dictionary, pool, graphs });
        Self { shared, strictness: Strictness::default() }
    }

    /// Deals from a built-in pool, unless an own dictionary lacks most of it, as one in another
    /// language does; then, or with no pool named, it deals from that whole dictionary.
    fn pooled(pool: Option<Pool>, dictionary: Option<Rc<NamedList>>) -> Self {
        let Some(own) = &dictionary else {
            return Self::new(Dealt::Pool(pool.unwrap_or(Pool::Medium)), None);
        };
        let shared = pool.and_then(|pool| {
            let shared: WordSet =
                pool.words().iter().filter(|word| own.list.common().contains(word)).collect();
            (shared.len() * 2 > pool.words().len()).then_some(Dealt::Shared(pool, shared))
        });
        Self::new(shared.unwrap_or_else(|| Dealt::Dictionary(own.clone())), dictionary)
    }

    fn listed(list: Rc<NamedList>, dictionary: Option<Rc<NamedList>>) -> Self {
        Self::new(Dealt::List(list), dictionary)
    }

    /// The same words, with answers judged by these rules.
    pub fn with_strictness(&self, strictness: Strictness) -> Self {
        Self { shared: self.shared.clone(), strictness }
    }

    /// Whether the pool is someone's own list, which default word lengths should not narrow.
    pub fn is_own_list(&self) -> bool {
        self.own_list().is_some()
    }

    /// Whether both the pool and the dictionary are built in.
    pub fn is_built_in(&self) -> bool {
        matches!(self.shared.pool, Dealt::Pool(_))
    }

    /// Whether the pool and the dictionary are English. An own list that is not has no other
    /// dictionary than itself, unless it is given one.
    pub fn is_english(&self) -> bool {
        self.lists().all(WordList::is_english)
    }

    /// Whether nothing tells real words from others: the list is not English, and is all there is.
    pub fn lacks_dictionary(&self) -> bool {
        self.shared.dictionary.is_none() && !self.is_english()
    }

    /// How well known `word` is, or nothing if it is not in the dictionary.
    pub fn familiarity(&self, word: &str) -> Option<Familiarity> {
        if self.is_own(word) {
            Some(Familiarity::Everyday)
        } else if !self.dictionary().contains(word) {
            None
        } else if self.is_blocked(word) {
            Some(Familiarity::Blocked)
        } else if !self.everyday().contains(word) {
            Some(Familiarity::Rare)
        } else if self.has_built_in_dictionary() && Pool::Easy.words().contains(word) {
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
        let is_offensive = |own: &Rc<NamedList>| own.list.is_offensive(word);
        let is_listed = BLOCKED.contains(word) || self.shared.dictionary.iter().any(is_offensive);
        is_listed && !self.is_own(word)
    }

    /// Whether any run of letters in `text` is a blocked word.
    pub fn hides_blocked(&self, text: &str) -> bool {
        let runs =
            (0..text.len()).flat_map(|start| (start + 3..=text.len()).map(move |end| start..end));
        runs.filter_map(|run| text.get(run)).any(|run| self.is_blocked(run))
    }

    /// The entry for a folded word: as an own list or dictionary has it, or else a bare one.
    pub fn entry<'a>(&'a self, word: &'a str) -> Entry<'a> {
        self.lists().find_map(|list| list.entry(word)).unwrap_or(Entry::bare(word))
    }

    /// How a folded word is written. Show this, never the folded form.
    pub fn spelling<'a>(&'a self, word: &'a str) -> &'a str {
        self.entry(word).spelling
    }

    /// The clue that an own list gives for `word`.
    pub fn clue(&self, word: &str) -> Option<&str> {
        let entry = self.lists().find_map(|list| list.entry(word))?;
        Some(entry.clue()).filter(|clue| !clue.is_empty())
    }

    /// Every entry that puzzles may be made from. An own list's come in the order of its file.
    pub fn entries(&self) -> Box<dyn Iterator<Item = Entry<'_>> + '_> {
        match self.own_list() {
            Some(list) => Box::new(list.entries()),
            None => Box::new(self.pool().map(|word| self.entry(word))),
        }
    }

    /// Whether puzzles may be made from `word`.
    pub fn in_pool(&self, word: &str) -> bool {
        self.is_own(word) || (self.pool_set().contains(word) && !self.is_blocked(word))
    }

    /// Every word of letters only that puzzles may be made from, shortest first.
    pub fn pool(&self) -> impl Iterator<Item = &str> {
        self.pool_set().iter().filter(|word| !self.is_blocked(word))
    }

    /// The ladder graph of the words with `length` letters, which is at most `MAX_LETTERS`.
    pub(crate) fn graph(&self, length: usize) -> Rc<Graph> {
        self.shared.graphs[length].get_or_init(|| Rc::new(self.build_graph(length))).clone()
    }

    fn build_graph(&self, length: usize) -> Graph {
        let own = self.own_words().into_iter().flat_map(|own| own.with_lengths(length..=length));
        let words: WordSet = self.dictionary().with_lengths(length..=length).chain(own).collect();
        if !self.has_built_in_dictionary() {
            let class = |word| self.familiarity(word).unwrap_or(Familiarity::Rare);
            let familiarity = words.iter().map(class).collect();
            return Graph::new(words, length, familiarity);
        }
        // Going through the short lists is far quicker than looking up each word in them all.
        let mut familiarity = vec![Familiarity::Rare; words.len()];
        let classes = [
            (Some(&*EVERYDAY), Familiarity::Everyday),
            (Some(Pool::Easy.words()), Familiarity::Easy),
            (Some(&*BLOCKED), Familiarity::Blocked),
            (self.own_words(), Familiarity::Everyday),
        ];
        for (set, class) in classes {
            let members = set.into_iter().flat_map(|set| set.with_lengths(length..=length));
            for node in members.filter_map(|word| words.index_of(word)) {
                familiarity[node] = class;
            }
        }
        Graph::new(words, length, familiarity)
    }

    fn has_built_in_dictionary(&self) -> bool {
        self.shared.dictionary.is_none() && self.is_english()
    }

    fn dictionary(&self) -> &WordSet {
        match (&self.shared.dictionary, self.foreign_words()) {
            (Some(own), _) => &own.list.words,
            (None, foreign) => foreign.unwrap_or_else(|| &DICTIONARY),
        }
    }

    fn everyday(&self) -> &WordSet {
        match (&self.shared.dictionary, self.foreign_words()) {
            (Some(own), _) => own.list.common(),
            (None, foreign) => foreign.unwrap_or_else(|| &EVERYDAY),
        }
    }

    fn pool_set(&self) -> &WordSet {
        match &self.shared.pool {
            Dealt::Pool(pool) => pool.words(),
            Dealt::Shared(_, words) => words,
            Dealt::Dictionary(own) => own.list.common(),
            Dealt::List(own) => &own.list.words,
        }
    }

    /// The own list and then the own dictionary, as far as there are any.
    fn lists(&self) -> impl Iterator<Item = &WordList> {
        self.own_list().into_iter().chain(self.shared.dictionary.as_ref().map(|own| &own.list))
    }

    fn own_list(&self) -> Option<&WordList> {
        match &self.shared.pool {
            Dealt::List(own) => Some(&own.list),
            _ => None,
        }
    }

    fn own_words(&self) -> Option<&WordSet> {
        self.own_list().map(|list| &list.words)
    }

    fn foreign_words(&self) -> Option<&WordSet> {
        self.own_list().filter(|list| !list.is_english()).map(|list| &list.words)
    }

    fn is_own(&self, word: &str) -> bool {
        self.own_list().is_some_and(|own| own.contains(word))
    }
}
