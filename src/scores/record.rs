//! Recording a finished attempt, and deciding whether it is a high score.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::types::{Assign, ToSql};
use rusqlite::{Connection, OptionalExtension, params};

use super::players::enrol;
use super::saves::{Ticket, advance};
use super::top::Ranking;
use super::{Cause, PlayerName, Scores, ScoresError, asked};
use crate::game::record::Asked;
pub use crate::game::record::HighScore;
use crate::game::{Attempt, Game, Standing};
use crate::pack::Variant;
use crate::rng::Seed;

/// The sort of game being played.
#[derive(Clone, Debug)]
pub enum Mode {
    Campaign,
    /// The level with this id, alone.
    Level(String),
    /// The campaign of a date, which counts towards a streak if it is begun that day. An
    /// `own` one has other levels or words than everyone's.
    Daily {
        date: Date,
        is_today: bool,
        is_own: bool,
    },
    Practice,
    /// A duel with the computer on dealt words.
    Duel,
    /// A duel on chosen words; between two people, it has the second one's name.
    Friendly(Option<PlayerName>),
}

impl Mode {
    fn name(&self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Level(_) => "level",
            Self::Daily { .. } => "daily",
            Self::Practice => "practice",
            Self::Duel => "duel",
            Self::Friendly(_) => "friendly",
        }
    }

    /// A player keeps one unfinished game in each slot.
    pub(super) fn slot(&self) -> String {
        match self {
            Self::Level(id) => format!("level {id}"),
            Self::Daily { date, is_own: false, .. } => format!("daily {date}"),
            Self::Daily { date, .. } => format!("own daily {date}"),
            _ => self.name().into(),
        }
    }

    /// Whether the game's total has a high-score table.
    pub fn is_campaign(&self) -> bool {
        matches!(self, Self::Campaign | Self::Daily { .. })
    }

    fn sets_high_scores(&self) -> bool {
        !matches!(self, Self::Practice | Self::Friendly(_))
    }
}

/// How far a game has got.
#[derive(Clone, Copy)]
pub(super) enum Status {
    /// No attempt has ended, so it does not yet count as a game.
    New,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn of(game: &Game) -> Self {
        match game.standing {
            Standing::Won => Self::Won,
            Standing::Lost => Self::Lost,
            Standing::Playing { .. } if game.marks.is_empty() => Self::New,
            Standing::Playing { .. } => Self::Playing,
        }
    }
}

impl ToSql for Status {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        let name = match self {
            Self::New => "new",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        };
        name.to_sql(assign)
    }
}

/// What an attempt did to the high scores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Highs {
    pub level: Option<HighScore>,
    /// Set only when the attempt ended a campaign.
    pub campaign: Option<HighScore>,
    /// Whether the player had met this seed's puzzle before, so that it could set none.
    pub is_replay: bool,
    /// Once the game is over, whether that was so of any attempt in it.
    pub has_replay: bool,
}

/// One side's part in an attempt.
struct Side {
    game_id: i64,
    player_id: i64,
    passed: bool,
    score: u32,
    ranked: bool,
    /// The other side, if that is a player.
    opponent_id: Option<i64>,
}

impl Scores {
    /// Commits a finished attempt together with where it leaves `game`, which has settled it.
    pub fn record(
        &self,
        ticket: &mut Ticket,
        mode: &Mode,
        game: &Game,
        attempt: &Attempt,
        at: Timestamp,
    ) -> Result<Highs, ScoresError> {
        self.write(|db| {
            let (game_id, outcome) = (ticket.game_id, attempt.round.outcome());
            let player_id = ticket.claim(db, at)?;
            let variant = variant_id(db, &attempt.stage.variant, mode.sets_high_scores().then_some(at))?;
            let is_replay = mode.sets_high_scores() && is_replay(db, player_id, game_id, variant, game.seed, attempt)?;
            let (passed, score, ranked) = (outcome.passed(), attempt.score(&outcome), mode.sets_high_scores() && !is_replay);
            let level = if ranked { Ranking::LEVELS.beaten(db, variant, player_id, score)? } else { None };

            let rival_id = match mode {
                Mode::Friendly(Some(rival)) => Some(enrol(db, rival, at)?),
                _ => None,
            };
            let mut sides = vec![Side { game_id, player_id, passed, score, ranked, opponent_id: rival_id }];
            if let Some(rival_id) = rival_id {
                let game_id = insert_game(db, rival_id, None, mode, game.seed, at)?;
                let status = if passed { Status::Lost } else { Status::Won };
                db.execute("UPDATE games SET status = ? WHERE id = ?", params![status, game_id])?;
                sides.push(Side { game_id, player_id: rival_id, passed: !passed, score: 0, ranked, opponent_id: Some(player_id) });
            }
            for side in sides {
                db.execute(
                    "INSERT INTO attempts (game_id, player_id, variant_id, number, passed, score, ranked, hints, millis, at,
                        opponent, opponent_id, puzzle, typed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    params![
                        side.game_id,
                        side.player_id,
                        variant,
                        attempt.number,
                        side.passed,
                        side.score,
                        side.ranked,
                        attempt.hints_taken as i64,
                        attempt.elapsed.as_millis() as i64,
                        at.as_millisecond(),
                        outcome.contest.as_ref().map(|contest| &contest.opponent),
                        side.opponent_id,
                        attempt.puzzle,
                        attempt.typed.join("\n")
                    ],
                )?;
            }
            let words: Vec<Asked> = outcome.words.iter().map(|recall| Asked {
                word: recall.word.clone(),
                key: recall.word.clone(),
                clue: attempt.stage.words.clue(&recall.word).unwrap_or_default().into(),
                grasp: recall.grasp.clone(),
                is_test: false,
            }).collect();
            asked::add(db, game_id, &words, at)?;
            advance(db, game_id, game)?;
            let is_over = game.due().is_none();
            let has_replay = is_over && db.prepare("SELECT 1 FROM attempts WHERE game_id = ? AND NOT ranked")?.exists([game_id])?;
            let campaign = if is_over && !has_replay { rank_campaign(db, game_id, player_id, game.score(), at)? } else { None };
            Ok(Highs { level, campaign, is_replay, has_replay })
        })
    }
}

/// Whether the player has already finished, made a move on or started the clock of this
/// seed's puzzle.
fn is_replay(
    db: &Connection,
    player_id: i64,
    game_id: i64,
    variant_id: i64,
    seed: Seed,
    attempt: &Attempt,
) -> Result<bool, Cause> {
    let sql = "SELECT 1 FROM games INDEXED BY games_by_seed WHERE player_id = ?1 AND seed = ?2 AND (
        EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id AND (variant_id = ?4 OR puzzle = ?6) AND (game_id <> ?3 OR number >= ?5))
        OR EXISTS (SELECT 1 FROM saves WHERE game_id = games.id AND (game_id <> ?3 AND puzzle = ?6 OR spoiled = ?6)))";
    let params = params![
        player_id,
        seed.0.cast_signed(),
        game_id,
        variant_id,
        attempt.number,
        attempt.puzzle
    ];
    Ok(db.prepare(sql)?.exists(params)?)
}

/// Enters a finished game's total in its campaign's table, if it has one.
fn rank_campaign(
    db: &Connection,
    game_id: i64,
    player_id: i64,
    score: u32,
    at: Timestamp,
) -> Result<Option<HighScore>, Cause> {
    let sql = "SELECT variant_id FROM games WHERE id = ? AND variant_id IS NOT NULL";
    let Some(variant_id) = db.query_row(sql, [game_id], |row| row.get(0)).optional()? else {
        return Ok(None);
    };
    let high = Ranking::CAMPAIGNS.beaten(db, variant_id, player_id, score)?;
    db.execute("UPDATE games SET ranked = 1 WHERE id = ?", [game_id])?;
    db.execute(
        "UPDATE variants SET played_at = ? WHERE id = ?",
        [at.as_millisecond(), variant_id],
    )?;
    Ok(high)
}

/// Adds a game that has just begun.
pub(super) fn insert_game(
    db: &Connection,
    player_id: i64,
    variant_id: Option<i64>,
    mode: &Mode,
    seed: Seed,
    at: Timestamp,
) -> Result<i64, Cause> {
    let daily = if let Mode::Daily { date, .. } = mode { Some(*date) } else { None };
    let sql = "INSERT INTO games (player_id, variant_id, mode, seed, daily, on_the_day, status, score, ranked, at, uid)
        VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, ?, hex(randomblob(16)))";
    Ok(db.prepare(sql)?.insert(params![
        player_id,
        variant_id,
        mode.name(),
        seed.0.cast_signed(),
        daily.map(|date| date.to_string()),
        matches!(mode, Mode::Daily { is_today: true, .. }),
        Status::New,
        at.as_millisecond()
    ])?)
}

/// The id of a variant, which is added if new, and marked if it was `played_at` some time.
pub(super) fn variant_id(
    db: &Connection,
    variant: &Variant,
    played_at: Option<Timestamp>,
) -> Result<i64, Cause> {
    let sql = "INSERT INTO variants (level, fingerprint, settings, played_at) VALUES (?1, ?2, ?3, coalesce(?4, 0))
        ON CONFLICT DO UPDATE SET settings = ?3, played_at = coalesce(?4, played_at) RETURNING id";
    let params = params![
        variant.level,
        variant.fingerprint.to_string(),
        variant.settings,
        played_at.map(Timestamp::as_millisecond)
    ];
    Ok(db.query_row(sql, params, |row| row.get(0))?)
}

impl std::ops::Deref for super::Player {
    type Target = PlayerName;

    fn deref(&self) -> &PlayerName {
        &self.name
    }
}
