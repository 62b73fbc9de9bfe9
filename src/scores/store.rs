//! Storing the records of a game, step by step.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::games::{NewGame, variant_id};
use super::players::enrol;
use super::settle::settle;
use super::{Cause, Scores, ScoresError, asked, migrate};
use crate::game::record::{Change, Deal, GameId, Highs, Move, Opening, Record};

/// Records that are stored together or not at all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    /// The sitting that made them. It tells a step that was stored already from one that another
    /// terminal took.
    pub writer: i64,
    pub records: Vec<Record>,
}

impl Batch {
    /// The game that they are of.
    pub fn game(&self) -> Option<&GameId> {
        self.records.first().map(|record| &record.game)
    }
}

/// The game's save is no longer as this sitting left it.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("this game was continued in another terminal, or its player was deleted")]
pub struct Overtaken;

/// Where a game's save stands.
struct Save {
    game_id: i64,
    revision: u32,
    writer: Option<i64>,
}

impl Scores {
    /// Commits `batch`, passing over any of its records that were stored before.
    pub(super) fn store(&self, batch: &Batch) -> Result<Result<Highs, Overtaken>, ScoresError> {
        let stored = self.write(|db| {
            // A newer version may have upgraded the file since it was opened.
            migrate::format_of(db)?;
            let mut highs = Highs::default();
            for record in &batch.records {
                highs = store(db, record, batch.writer)?.unwrap_or(highs);
            }
            Ok(highs)
        });
        match stored {
            Err(ScoresError { cause: Cause::Overtaken, .. }) => Ok(Err(Overtaken)),
            stored => stored.map(Ok),
        }
    }
}

/// Stores one record. For a finished attempt, it gives what that did to the high scores.
fn store(db: &Connection, record: &Record, writer: i64) -> Result<Option<Highs>, Cause> {
    const STEP: &str =
        "UPDATE saves SET revision = revision + 1, writer = ?, at = ? WHERE game_id = ?";
    let Record { game, revision, at, change } = record;
    if let Change::Begun(opening) = change {
        begin(db, game, opening, *at)?;
    }
    let save = find_save(db, game)?.ok_or(Cause::Overtaken)?;
    if *revision < save.revision && save.writer == Some(writer) {
        return Ok(None);
    }
    if *revision != save.revision {
        return Err(Cause::Overtaken);
    }
    let game_id = save.game_id;
    db.prepare_cached(STEP)?.execute([writer, at.as_millisecond(), game_id])?;
    if change.is_play() {
        take_slot(db, game_id, *at)?;
    }
    match change {
        Change::Begun(_) => {}
        Change::Upgraded(setup) => {
            db.execute("UPDATE saves SET plan = ? WHERE game_id = ?", params![setup, game_id])?;
        }
        Change::Dealt(deal) => set_deal(db, game_id, deal)?,
        Change::Moved(step) => add_move(db, game_id, step, *at)?,
        Change::Settled(settled) => return settle(db, game, game_id, settled, *at).map(Some),
    }
    Ok(None)
}

fn find_save(db: &Connection, game: &GameId) -> Result<Option<Save>, Cause> {
    const FIND: &str = "SELECT game_id, revision, writer
        FROM games JOIN saves ON game_id = games.id WHERE uid = ?";
    let save = db.prepare_cached(FIND)?.query_row([&game.0], |row| {
        Ok(Save { game_id: row.get(0)?, revision: row.get(1)?, writer: row.get(2)? })
    });
    Ok(save.optional()?)
}

/// Adds a game with its save, unless it is there. The save takes its slot only if that is empty.
fn begin(db: &Connection, game: &GameId, opening: &Opening, at: Timestamp) -> Result<(), Cause> {
    const SAVE: &str = "INSERT INTO saves
            (game_id, player_id, slot, plan, level, attempt, at, revision, replaced)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 0,
            EXISTS (SELECT 1 FROM saves WHERE player_id = ?2 AND slot = ?3 AND NOT replaced))";
    if db.prepare("SELECT 1 FROM games WHERE uid = ?")?.exists([&game.0])? {
        return Ok(());
    }
    let Opening { player, mode, seed, campaign, slot, setup, place } = opening;
    let player_id = enrol(db, player, at)?;
    let campaign_id = campaign.as_ref().map(|campaign| variant_id(db, campaign)).transpose()?;
    let game_id = NewGame { game, player_id, campaign_id, mode, seed: *seed, at }.insert(db)?;
    let slot = slot.as_ref().map(|slot| &slot.0);
    // A game that cannot be resumed needs no setup, which may name a second player.
    let setup = if slot.is_some() { setup } else { "" };
    let at = at.as_millisecond();
    db.execute(SAVE, params![game_id, player_id, slot, setup, place.level, place.attempt, at])?;
    Ok(())
}

/// Makes a game the one played last, in place of any other in its slot.
fn take_slot(db: &Connection, game_id: i64, at: Timestamp) -> Result<(), Cause> {
    const VACATE: &str = "UPDATE saves SET replaced = 1 WHERE NOT replaced AND game_id <> ?1
        AND (player_id, slot) = (SELECT player_id, slot FROM saves WHERE game_id = ?1)";
    const TAKE: &str = "UPDATE saves
        SET replaced = 0, played = (SELECT max(played) + 1 FROM saves) WHERE game_id = ?";
    const MARK: &str = "UPDATE players SET played_at = ?
        WHERE id = (SELECT player_id FROM saves WHERE game_id = ?)";
    db.prepare_cached(VACATE)?.execute([game_id])?;
    db.prepare_cached(TAKE)?.execute([game_id])?;
    db.prepare_cached(MARK)?.execute([at.as_millisecond(), game_id])?;
    Ok(())
}

/// Puts a save on a puzzle. One that it was on before is spoiled for high scores.
fn set_deal(db: &Connection, game_id: i64, deal: &Deal) -> Result<(), Cause> {
    const DEAL: &str = "UPDATE saves
        SET spoiled = coalesce(nullif(puzzle, ?1), spoiled), puzzle = ?1, redeals = ?2, clock_at = ?3
        WHERE game_id = ?4";
    let clock_at = deal.clock_at.map(Timestamp::as_millisecond);
    db.execute(DEAL, params![deal.puzzle, deal.redeals, clock_at, game_id])?;
    db.execute("DELETE FROM moves WHERE game_id = ?", [game_id])?;
    Ok(())
}

/// Keeps a line for resuming, if the game can be resumed, and the words that it answered.
fn add_move(db: &Connection, game_id: i64, step: &Move, at: Timestamp) -> Result<(), Cause> {
    const MOVE: &str = "INSERT INTO moves
        SELECT game_id, (SELECT coalesce(max(number), 0) + 1 FROM moves WHERE game_id = ?1), ?2, ?3
        FROM saves WHERE game_id = ?1 AND slot IS NOT NULL";
    let millis = step.elapsed.as_millis() as i64;
    db.prepare_cached(MOVE)?.execute(params![game_id, step.typed, millis])?;
    asked::add(db, game_id, &step.words, at)
}
