//! The score database. All SQL is in this module and in `migrations/`.

mod asked;
mod beside;
mod dailies;
mod duels;
mod erase;
mod error;
mod filter;
mod games;
mod history;
mod import;
mod keeper;
mod migrate;
mod open;
mod overview;
mod players;
mod practice;
mod resume;
mod safeguard;
mod scratch;
mod settle;
mod store;
mod tests_taken;
mod top;
mod waiting;

use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, Row, Transaction, TransactionBehavior};

pub use self::dailies::{DailyResult, FinishedDaily};
pub use self::duels::DuelRecord;
pub use self::error::{Cause, ScoresError};
pub use self::filter::Filter;
pub use self::history::PastAttempt;
pub use self::import::{Added, Source};
pub use self::keeper::{Keeper, Saving, Unsaved};
pub use self::overview::{LevelTotals, Overview, PlayerTotals};
pub use self::players::Player;
pub use self::practice::ToLearn;
use self::scratch::Scratch;
pub use self::tests_taken::TestTaken;
pub use self::top::TopTable;

use crate::rng::Seed;

/// An open score database.
pub struct Scores {
    connection: Connection,
    path: PathBuf,
    /// Why the records that are waiting beside the file could not be stored, if any are.
    pub unstored: Option<Cause>,
    /// The private copy that `connection` is to, if it is not to the file itself.
    _scratch: Option<Scratch>,
}

impl Scores {
    /// Runs `query` on one consistent view of the file.
    fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, ScoresError> {
        self.transact(TransactionBehavior::Deferred, query)
    }

    /// Makes `change` whole or not at all. The write lock is taken first, which queues
    /// concurrent games instead of deadlocking them.
    fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, ScoresError> {
        self.transact(TransactionBehavior::Immediate, change)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, ScoresError> {
        let run = || {
            let transaction = Transaction::new_unchecked(&self.connection, behavior)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        let result: Result<T, Cause> = run();
        if matches!(result, Err(Cause::Damaged)) {
            safeguard::forget_check(&self.path);
        }
        result.map_err(|cause| cause.of(&self.path))
    }
}

/// Every row of a query.
fn all<T>(
    connection: &Connection,
    sql: &str,
    params: impl rusqlite::Params,
    row: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>, Cause> {
    Ok(connection.prepare_cached(sql)?.query_map(params, row)?.collect::<Result<_, _>>()?)
}

/// The time in a column of milliseconds.
fn time(row: &Row, column: usize) -> rusqlite::Result<Timestamp> {
    let millis = row.get(column)?;
    Timestamp::from_millisecond(millis)
        .map_err(|_| rusqlite::Error::IntegralValueOutOfRange(column, millis))
}

/// The length of time in a column of milliseconds.
fn duration(row: &Row, column: usize) -> rusqlite::Result<Duration> {
    Ok(Duration::from_millis(row.get::<_, i64>(column)?.unsigned_abs()))
}

/// The seed in a column, where it is stored signed.
fn seed(row: &Row, column: usize) -> rusqlite::Result<Seed> {
    Ok(Seed(row.get::<_, i64>(column)?.cast_unsigned()))
}
