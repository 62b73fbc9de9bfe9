//! Unfinished games: starting one, saving each move, and finding one to resume.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::players::enrol;
use super::record::{Mode, Status, insert_game, variant_id};
use super::{Cause, PlayerName, Scores, ScoresError, all, time};
use crate::game::{Attempt, Game, Mark};
use crate::pack::Variant;
use crate::rng::Seed;

/// The right to write one game's next step. It lapses if another process writes that step first.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    pub(super) game_id: i64,
    revision: i64,
    /// Whether the game is yet to have the first move that makes it replace an unfinished one.
    pub would_replace: bool,
}

/// An unfinished game.
pub struct Saved {
    pub ticket: Ticket,
    pub seed: Seed,
    /// How to rebuild its levels, as the caller wrote it.
    pub plan: String,
    /// The fingerprint that its levels had.
    pub fingerprint: String,
    pub marks: Vec<Mark>,
    /// The id of the level reached.
    pub level: String,
    pub attempt: u32,
    /// The puzzle that the moves were made on, if there are any.
    pub puzzle: Option<String>,
    /// The current attempt's lines, each with the time from the deal.
    pub moves: Vec<(String, Duration)>,
    /// When the attempt's time limit began to run, if it has.
    pub clock_at: Option<Timestamp>,
}

impl Scores {
    /// Records that `game` has begun. With a `plan` it can be resumed, in place of the player's
    /// earlier unfinished game of the same sort; if that has moves, only once this has one too.
    pub fn start(
        &self,
        player: &PlayerName,
        mode: &Mode,
        plan: Option<&str>,
        game: &Game,
        at: Timestamp,
    ) -> Result<Ticket, ScoresError> {
        self.write(|db| {
            let player_id = enrol(db, player, at)?;
            let campaign = Variant::campaign(game.stages);
            let campaign_id = mode.is_campaign().then(|| variant_id(db, &campaign, None)).transpose()?;
            let game_id = insert_game(db, player_id, campaign_id, mode, game.seed, at)?;
            let slot = plan.map(|_| mode.slot());
            let sql = "SELECT 1 FROM saves WHERE player_id = ? AND slot = ? AND NOT replaced AND revision > 0";
            let would_replace = db.prepare(sql)?.exists(params![player_id, slot])?;
            db.execute(
                "INSERT INTO saves (game_id, player_id, slot, replaced, plan, fingerprint, level, attempt, revision, at)
                 VALUES (?, ?, ?, 1, ?, ?, ?, 1, 0, ?)",
                params![
                    game_id,
                    player_id,
                    slot,
                    plan.unwrap_or_default(),
                    campaign.fingerprint.to_string(),
                    game.due().map(|(stage, _)| stage.id()),
                    at.as_millisecond()
                ],
            )?;
            if !would_replace {
                take_slot(db, game_id)?;
            }
            Ok(Ticket { game_id, revision: 0, would_replace })
        })
    }

    /// Notes when `attempt`'s time limit began to run, unless it already has.
    pub fn start_clock(
        &self,
        ticket: Ticket,
        attempt: &Attempt,
        at: Timestamp,
    ) -> Result<(), ScoresError> {
        let sql = "UPDATE saves SET clock_at = ?, puzzle = ? WHERE game_id = ? AND revision = ? AND clock_at IS NULL";
        let params = params![at.as_millisecond(), attempt.puzzle, ticket.game_id, ticket.revision];
        self.write(|db| Ok(db.execute(sql, params).map(drop)?))
    }

    /// Keeps a game resumable as its player leaves, even if they have played another meanwhile.
    pub fn keep(&self, ticket: Ticket) -> Result<(), ScoresError> {
        if ticket.would_replace { Ok(()) } else { self.write(|db| take_slot(db, ticket.game_id)) }
    }

    /// Saves the latest line of an attempt that goes on.
    pub fn save_move(
        &self,
        ticket: &mut Ticket,
        attempt: &Attempt,
        at: Timestamp,
    ) -> Result<(), ScoresError> {
        self.write(|db| {
            ticket.claim(db, at)?;
            db.execute(
                "UPDATE saves SET puzzle = ? WHERE game_id = ?",
                params![attempt.puzzle, ticket.game_id],
            )?;
            db.execute(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                params![
                    ticket.game_id,
                    attempt.typed.len() as i64,
                    attempt.typed.last(),
                    attempt.elapsed.as_millis() as i64
                ],
            )?;
            Ok(())
        })
    }

    /// Moves a saved game onto changed levels. Its total can then be compared with no other,
    /// and a puzzle that it had begun can set no high score if it is dealt again.
    pub fn restart(
        &self,
        ticket: &mut Ticket,
        plan: Option<&str>,
        game: &Game,
        at: Timestamp,
    ) -> Result<(), ScoresError> {
        self.write(|db| {
            ticket.claim(db, at)?;
            db.execute("UPDATE games SET variant_id = NULL WHERE id = ?", [ticket.game_id])?;
            db.execute(
                "UPDATE saves SET spoiled = coalesce(puzzle, spoiled), fingerprint = ?, plan = coalesce(?, plan) WHERE game_id = ?",
                params![
                    Variant::campaign(game.stages).fingerprint.to_string(),
                    plan,
                    ticket.game_id
                ],
            )?;
            advance(db, ticket.game_id, game)
        })
    }

    /// The unfinished games of `player`, the last played first.
    pub fn all_saved(&self, player: &PlayerName) -> Result<Vec<Saved>, ScoresError> {
        self.saved(player, None, u32::MAX)
    }

    /// The unfinished game that `player` played last; with a `mode`, only one of that sort.
    pub fn last_saved(
        &self,
        player: &PlayerName,
        mode: Option<&Mode>,
    ) -> Result<Option<Saved>, ScoresError> {
        Ok(self.saved(player, mode, 1)?.pop())
    }

    fn saved(
        &self,
        player: &PlayerName,
        mode: Option<&Mode>,
        limit: u32,
    ) -> Result<Vec<Saved>, ScoresError> {
        self.read(|db| {
            let sql = "SELECT game_id, revision, seed, plan, fingerprint, level, attempt, puzzle, clock_at
                FROM saves JOIN games ON games.id = game_id
                WHERE saves.player_id = (SELECT id FROM players WHERE key = ?1) AND NOT replaced AND slot = coalesce(?2, slot)
                ORDER BY saves.at DESC, game_id DESC LIMIT ?3";
            let mut games = all(db, sql, params![player.key(), mode.map(Mode::slot), limit], |row| {
                Ok(Saved {
                    ticket: Ticket { game_id: row.get(0)?, revision: row.get(1)?, would_replace: false },
                    seed: Seed(row.get::<_, i64>(2)?.cast_unsigned()),
                    plan: row.get(3)?,
                    fingerprint: row.get(4)?,
                    level: row.get(5)?,
                    attempt: row.get::<_, u8>(6)?.max(1).into(),
                    puzzle: row.get(7)?,
                    clock_at: row.get::<_, Option<i64>>(8)?.map(|_| time(row, 8)).transpose()?,
                    marks: Vec::new(),
                    moves: Vec::new(),
                })
            })?;
            for saved in &mut games {
                saved.read_progress(db)?;
            }
            Ok(games)
        })
    }
}

impl Saved {
    /// Fills in the marks and the moves.
    fn read_progress(&mut self, db: &Connection) -> Result<(), Cause> {
        let game_id = [self.ticket.game_id];
        let sql = "SELECT level, passed, score FROM attempts JOIN variants ON variants.id = variant_id WHERE game_id = ? ORDER BY attempts.id";
        self.marks = all(db, sql, game_id, |row| {
            Ok(Mark { level: row.get(0)?, passed: row.get(1)?, score: row.get(2)? })
        })?;
        let sql = "SELECT typed, millis FROM moves WHERE game_id = ? ORDER BY number";
        self.moves = all(db, sql, game_id, |row| {
            Ok((row.get(0)?, Duration::from_millis(row.get::<_, i64>(1)?.unsigned_abs())))
        })?;
        Ok(())
    }
}

impl Ticket {
    /// Takes the game's next step, and gives the id of its player.
    pub(super) fn claim(&mut self, db: &Connection, at: Timestamp) -> Result<i64, Cause> {
        let sql = "UPDATE saves SET revision = revision + 1, at = ? WHERE game_id = ? AND revision = ? RETURNING player_id";
        let player_id = db
            .query_row(sql, [at.as_millisecond(), self.game_id, self.revision], |row| row.get(0))
            .optional()?;
        let player_id = player_id.ok_or(Cause::Overtaken)?;
        take_slot(db, self.game_id)?;
        (self.revision, self.would_replace) = (self.revision + 1, false);
        Ok(player_id)
    }
}

/// Makes a game the one that its player resumes, of those of its sort.
fn take_slot(db: &Connection, game_id: i64) -> Result<(), Cause> {
    let sql =
        "UPDATE saves SET replaced = 0 WHERE game_id = ? AND replaced RETURNING player_id, slot";
    let taken = db.query_row(sql, [game_id], |row| {
        Ok((row.get::<_, i64>(0)?, row.get::<_, Option<String>>(1)?))
    });
    if let Some((player_id, slot)) = taken.optional()? {
        let sql = "UPDATE saves SET replaced = 1 WHERE player_id = ? AND slot = ? AND NOT replaced AND game_id <> ?";
        db.execute(sql, params![player_id, slot, game_id])?;
    }
    Ok(())
}

/// Brings a game's row and its save up to the attempt that is due, or ends them.
pub(super) fn advance(db: &Connection, game_id: i64, game: &Game) -> Result<(), Cause> {
    db.execute(
        "UPDATE games SET status = ?, score = ? WHERE id = ?",
        params![Status::of(game), game.score(), game_id],
    )?;
    db.execute("DELETE FROM moves WHERE game_id = ?", [game_id])?;
    match game.due() {
        Some((stage, attempt)) => db.execute(
            "UPDATE saves SET level = ?, attempt = ?, puzzle = NULL, clock_at = NULL WHERE game_id = ?",
            params![stage.id(), attempt, game_id],
        )?,
        None => db.execute("DELETE FROM saves WHERE game_id = ?", [game_id])?,
    };
    Ok(())
}
