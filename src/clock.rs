//! The time of day.

use jiff::Timestamp;

/// The time. Tests fix it with `WORDGAME_NOW`.
pub fn now() -> Timestamp {
    let fixed = std::env::var("WORDGAME_NOW").ok().and_then(|time| time.parse().ok());
    fixed.unwrap_or_else(Timestamp::now)
}
