//! The time, and the date where the player is.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The player's time zone, looked up once however many rows there are.
pub static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);

/// The time. Tests fix it with `WORDGAME_NOW`.
pub fn now() -> Timestamp {
    let fixed = std::env::var("WORDGAME_NOW").ok().and_then(|time| time.parse().ok());
    fixed.unwrap_or_else(Timestamp::now)
}

/// The date of a moment where the player is.
pub fn local_day(at: Timestamp) -> Date {
    ZONE.to_datetime(at).date()
}

/// The date where the player is. Finding the time zone is slow enough to keep out of a launch.
pub fn today() -> Date {
    local_day(now())
}
