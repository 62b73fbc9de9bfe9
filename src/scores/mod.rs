//! The score database. All SQL is in this module and in `migrations/`.

mod asked;
mod dailies;
mod filter;
mod games;
mod history;
mod keeper;
mod migrate;
mod open;
mod overview;
mod players;
mod practice;
mod resume;
mod settle;
mod store;
mod top;

use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, Row, Transaction, TransactionBehavior};

pub use self::dailies::{DailyResult, FinishedDaily};
pub use self::filter::Filter;
pub use self::history::PastAttempt;
pub use self::keeper::{Keeper, Saving, Unsaved};
pub use self::overview::{DuelRecord, LevelTotals, Overview, PlayerTotals};
pub use self::players::Player;
pub use self::practice::{ToLearn, ToLearn as MissedWord};
pub use self::store::Overtaken;
pub use self::top::TopTable;
pub use crate::player::{NameError, PlayerName};

use crate::rng::Seed;

/// An open score database.
pub struct Scores {
    connection: Connection,
    path: PathBuf,
}

/// A score file that cannot be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the score file {}: {cause}", path.display())]
pub struct ScoresError {
    pub path: PathBuf,
    pub cause: Cause,
}

/// What is wrong with a score file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("it is damaged, or not a database")]
    Damaged,
    #[error("it is another program's database")]
    Foreign,
    #[error("it is read-only, or in a read-only folder")]
    ReadOnly,
    #[error("it is from a newer version of wordgame (format {0}); upgrade wordgame to use it")]
    Newer(usize),
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("the disk is full")]
    Full,
    #[error("another program keeps it locked")]
    Locked,
    /// The game's save is no longer as this process left it.
    #[error("this game was continued in another terminal, or its player was deleted")]
    Overtaken,
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Sqlite(error),
        }
    }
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
        run().map_err(|cause| ScoresError { path: self.path.clone(), cause })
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
