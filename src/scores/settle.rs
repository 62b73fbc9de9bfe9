//! Storing a finished attempt, with what it does to its game and to the high scores.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::games::{NewGame, mark_played, variant_id};
use super::players::enrol;
use super::top::Ranking;
use super::{Cause, asked};
use crate::game::policy::Mode;
use crate::game::record::{GameId, HighScore, Highs, Settled, Standing};
use crate::rng::Seed;

/// The game that an attempt is in.
struct Game {
    id: i64,
    player_id: i64,
    campaign_id: Option<i64>,
    seed: Seed,
}

/// What differs between the two sides of an attempt.
struct Side {
    game_id: i64,
    player_id: i64,
    passed: bool,
    score: u32,
    stars: u8,
    ranked: bool,
    /// The other side, if that is a player.
    opponent_id: Option<i64>,
}

/// Stores an attempt of the game `uid`, whose row is `game_id`.
pub fn settle(
    db: &Connection,
    uid: &GameId,
    game_id: i64,
    settled: &Settled,
    at: Timestamp,
) -> Result<Highs, Cause> {
    let Settled { mode, tally, .. } = settled;
    let game = Game::read(db, game_id)?;
    let variant_id = variant_id(db, &settled.variant)?;
    let mut highs = Highs::default();
    if mode.has_tables() {
        mark_played(db, variant_id, at)?;
        highs.is_replay = game.has_met(db, variant_id, settled)?;
    }
    let ranked = mode.ranks(highs.is_replay);
    if ranked {
        highs.level = Ranking::LEVELS.beaten(db, variant_id, game.player_id, tally.score)?;
    }

    asked::add(db, game_id, &settled.words, at)?;
    let rival = game.add_rival(db, uid, settled, at)?;
    let side = Side {
        game_id,
        player_id: game.player_id,
        passed: tally.passed,
        score: tally.score,
        stars: tally.stars,
        ranked,
        opponent_id: rival.as_ref().map(|rival| rival.player_id),
    };
    for side in [side].into_iter().chain(rival) {
        side.insert(db, variant_id, settled, at)?;
    }
    advance(db, game_id, &settled.standing, settled.total)?;

    if mode.has_tables() && !matches!(settled.standing, Standing::Playing(_)) {
        highs.has_replay = has_replay(db, game_id)?;
        if !highs.has_replay {
            highs.campaign = game.rank(db, settled.total, at)?;
        }
    }
    Ok(highs)
}

/// Whether any of a game's attempts could set no high score.
pub fn has_replay(db: &Connection, game_id: i64) -> Result<bool, Cause> {
    Ok(db.prepare("SELECT 1 FROM attempts WHERE game_id = ? AND NOT ranked")?.exists([game_id])?)
}

impl Game {
    fn read(db: &Connection, id: i64) -> Result<Self, Cause> {
        const READ: &str = "SELECT player_id, variant_id, seed FROM games WHERE id = ?";
        let (player_id, campaign_id, seed): (i64, Option<i64>, i64) =
            db.query_row(READ, [id], |row| row.try_into())?;
        Ok(Self { id, player_id, campaign_id, seed: Seed(seed.cast_unsigned()) })
    }

    /// Whether the player has already finished, moved on or started the clock of this seed's
    /// puzzle.
    fn has_met(&self, db: &Connection, variant_id: i64, settled: &Settled) -> Result<bool, Cause> {
        const MET: &str = "SELECT 1 FROM games WHERE player_id = ?1 AND seed = ?2 AND (
            EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id
                AND (variant_id = ?4 OR puzzle = ?6) AND (game_id <> ?3 OR number >= ?5))
            OR EXISTS (SELECT 1 FROM saves WHERE game_id = games.id
                AND (game_id <> ?3 AND puzzle = ?6 OR spoiled = ?6)))";
        let (seed, puzzle) = (self.seed.0.cast_signed(), &settled.tally.puzzle);
        let attempt = params![self.player_id, seed, self.id, variant_id, settled.number, puzzle];
        Ok(db.prepare(MET)?.exists(attempt)?)
    }

    /// Gives the second person in a duel a finished game of their own, and their side of it.
    fn add_rival(
        &self,
        db: &Connection,
        uid: &GameId,
        settled: &Settled,
        at: Timestamp,
    ) -> Result<Option<Side>, Cause> {
        let mode @ Mode::Friendly(Some(rival)) = &settled.mode else { return Ok(None) };
        let player_id = enrol(db, rival, at)?;
        let game = &GameId(format!("{}-rival", uid.0));
        let game = NewGame { game, player_id, campaign_id: None, mode, seed: self.seed, at };
        let game_id = game.insert(db)?;
        let passed = !settled.tally.passed;
        advance(db, game_id, if passed { &Standing::Won } else { &Standing::Lost }, 0)?;
        let opponent_id = Some(self.player_id);
        Ok(Some(Side {
            game_id,
            player_id,
            passed,
            score: 0,
            stars: 0,
            ranked: false,
            opponent_id,
        }))
    }

    /// Enters the finished game's total in its campaign's table, if it has one.
    fn rank(&self, db: &Connection, total: u32, at: Timestamp) -> Result<Option<HighScore>, Cause> {
        let Some(campaign_id) = self.campaign_id else { return Ok(None) };
        let high = Ranking::CAMPAIGNS.beaten(db, campaign_id, self.player_id, total)?;
        db.execute("UPDATE games SET ranked = 1 WHERE id = ?", [self.id])?;
        mark_played(db, campaign_id, at)?;
        Ok(high)
    }
}

impl Side {
    fn insert(
        &self,
        db: &Connection,
        variant_id: i64,
        settled: &Settled,
        at: Timestamp,
    ) -> Result<(), Cause> {
        const INSERT: &str = "INSERT INTO attempts (
                game_id, player_id, passed, score, stars, ranked, opponent_id,
                variant_id, number, hints, millis, at, opponent, puzzle, identity, typed)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        db.prepare_cached(INSERT)?.execute(params![
            self.game_id,
            self.player_id,
            self.passed,
            self.score,
            self.stars,
            self.ranked,
            self.opponent_id,
            variant_id,
            settled.number,
            settled.hints,
            settled.elapsed.as_millis() as i64,
            at.as_millisecond(),
            settled.opponent,
            settled.tally.puzzle,
            settled.identity.0.cast_signed(),
            settled.typed.join("\n"),
        ])?;
        Ok(())
    }
}

/// Brings a game and its save up to the attempt that is due, or ends them.
fn advance(db: &Connection, game_id: i64, standing: &Standing, total: u32) -> Result<(), Cause> {
    const GAME: &str = "UPDATE games SET status = ?, score = ? WHERE id = ?";
    const SAVE: &str = "UPDATE saves
        SET level = ?, attempt = ?, puzzle = NULL, redeals = 0, clock_at = NULL WHERE game_id = ?";
    let status = match standing {
        Standing::Playing(_) => "playing",
        Standing::Won => "won",
        Standing::Lost => "lost",
    };
    db.execute(GAME, params![status, total, game_id])?;
    db.execute("DELETE FROM moves WHERE game_id = ?", [game_id])?;
    match standing {
        Standing::Playing(due) => db.execute(SAVE, params![due.level, due.attempt, game_id])?,
        _ => db.execute("DELETE FROM saves WHERE game_id = ?", [game_id])?,
    };
    Ok(())
}
