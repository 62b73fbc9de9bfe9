//! How a level's words differ from the default ones, for telling score tables apart.

use super::library::NamedList;
use super::{Accents, Capitals, Dealt, Pool, Words};
use crate::fingerprint::Fingerprint;

/// One way in which a level's words differ from the default ones.
#[derive(Debug)]
pub struct Identity {
    /// For people: `words=week3.txt`.
    pub label: String,
    /// For comparing: it follows the content, not the name.
    pub fingerprint: Fingerprint,
}

impl Identity {
    fn of_setting(key: &str, value: &str) -> Self {
        let label = format!("{key}={value}");
        Self { fingerprint: Fingerprint::of([&label]), label }
    }

    fn of_list(key: &str, own: &NamedList) -> Self {
        let clues = if own.list.has_clues() { "clues" } else { "" };
        let content = own.list.fingerprint().to_string();
        let fingerprint = Fingerprint::of([key, clues, &content]);
        Self { label: format!("{key}={}", own.label), fingerprint }
    }
}

impl Words {
    /// How these words, and the way that they are judged, differ from the default ones.
    pub(crate) fn identity(&self) -> Vec<Identity> {
        let pool = match &self.shared.pool {
            Dealt::Pool(Pool::Medium) | Dealt::Dictionary(_) => None,
            Dealt::Pool(pool) | Dealt::Shared(pool, _) => {
                Some(Identity::of_setting("words", pool.name()))
            }
            Dealt::List(list) => Some(Identity::of_list("words", list)),
        };
        let dictionary = self.shared.dictionary.as_ref();
        let dictionary = dictionary.map(|list| Identity::of_list("dictionary", list));
        let capitals = (self.strictness.capitals == Capitals::Strict)
            .then(|| Identity::of_setting("capitals", "strict"));
        let accents = (self.strictness.accents == Accents::Lenient)
            .then(|| Identity::of_setting("accents", "lenient"));
        [pool, dictionary, capitals, accents].into_iter().flatten().collect()
    }
}
