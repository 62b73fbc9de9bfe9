//! Storing a path in JSON whether or not it is UTF-8. Use it with `#[serde(with = …)]`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Text(String),
    Raw(OsString),
}

/// Writes a string if the path is one, and else the system's own units.
pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    let stored =
        path.to_str().map_or_else(|| Stored::Raw(path.into()), |text| Stored::Text(text.into()));
    stored.serialize(serializer)
}

/// Reads either form.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    Ok(match Stored::deserialize(deserializer)? {
        Stored::Text(text) => text.into(),
        Stored::Raw(raw) => raw.into(),
    })
}
