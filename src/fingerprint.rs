//! Stable digests that tell whether two sets of settings or words are the same.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

/// A digest that is stored with scores, so its recipe must not change between versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    /// The digest of `parts`, in order.
    pub fn of<T: AsRef<str>>(parts: impl IntoIterator<Item = T>) -> Self {
        let mut hasher = Xxh3::new();
        for part in parts {
            hasher.update(part.as_ref().as_bytes());
            hasher.update(&[0]);
        }
        Self(hasher.digest())
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
