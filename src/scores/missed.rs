//! The words that players have missed and not got right since.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::{Cause, Filter, Scores, ScoresError, all, time};
use crate::level::{Grasp, Recall};
use crate::pack::Stage;

/// A word that someone has yet to get right.
pub struct MissedWord {
    pub player: String,
    pub word: String,
    /// Its clue in an own list; may be empty.
    pub clue: String,
    pub times: u32,
    /// The ids of the levels where it was missed, with commas between.
    pub levels: String,
    /// When it was last missed.
    pub at: Timestamp,
}

impl Scores {
    /// The missed words that `filter` covers: by player, the most missed first.
    pub fn missed(&self, filter: &Filter) -> Result<Vec<MissedWord>, ScoresError> {
        let sql = "SELECT word, max(clue), sum(times), group_concat(level), max(at) FROM missed
            WHERE player_id = ?1 AND level = coalesce(?2, level) GROUP BY word
            HAVING NOT min(learnt) AND max(at) >= ?3 ORDER BY 3 DESC, 5 DESC, 1";
        self.read(|db| {
            let mut words = Vec::new();
            for player in filter.players() {
                words.extend(all(
                    db,
                    sql,
                    params![player.id, filter.level, filter.since_millis()],
                    |row| {
                        let (word, clue, times, levels) =
                            (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
                        Ok(MissedWord {
                            player: player.name.to_string(),
                            word,
                            clue,
                            times,
                            levels,
                            at: time(row, 4)?,
                        })
                    },
                )?);
            }
            Ok(words)
        })
    }
}

/// Notes which of the `words` that an attempt tested were missed, and which are now learnt.
pub(super) fn update(
    db: &Connection,
    player_id: i64,
    stage: &Stage,
    words: &[Recall],
    at: Timestamp,
) -> Result<(), Cause> {
    for Recall { word, grasp } in words {
        if *grasp == Grasp::Known {
            db.prepare_cached("UPDATE missed SET learnt = 1 WHERE player_id = ? AND word = ?")?
                .execute(params![player_id, word])?;
        } else {
            let sql = "INSERT INTO missed VALUES (?1, ?2, ?3, ?4, 1, 0, ?5)
                ON CONFLICT DO UPDATE SET times = times + 1, learnt = 0, at = ?5, clue = iif(?4 = '', clue, ?4)";
            let clue = stage.words.clue(word).unwrap_or_default();
            db.prepare_cached(sql)?.execute(params![
                player_id,
                word,
                stage.id(),
                clue,
                at.as_millisecond()
            ])?;
        }
    }
    Ok(())
}
