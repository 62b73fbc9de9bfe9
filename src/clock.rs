//! The time of day.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The player's time zone, looked up once however many rows there are.
pub static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);

/// The time. Tests fix it with `WORDGAME_NOW`.
pub fn now() -> Timestamp {
    let fixed = std::env::var("WORDGAME_NOW").ok().and_then(|time| time.parse().ok());
    fixed.unwrap_or_else(Timestamp::now)
}
