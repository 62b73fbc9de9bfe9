//! Playing one game: the loop between the prompter, the game and the score file.

use std::time::{Duration, Instant};

use super::host::Host;
use super::results;
use crate::commands::Error;
use crate::commands::context::{now, today};
use crate::game::policy::Mode;
use crate::game::{Attempt, Game, Reply};
use crate::pack::{Pack, Recipe, Variant};
use crate::rng::Seed;
use crate::save::Setup;
use crate::scores::{Highs, Saved, Scores, ScoresError, Ticket};
use crate::ui::Left;
use crate::view::{Frame, Line, Tone};

const CHANGED: &str = "The levels or words have changed since this game was saved, so the level you reached starts again. Your score is kept.";

const REPLACING: &str = "Your first move replaces your unfinished game; /quit now to keep it.";

/// A game in play.
struct Session<'s, 'a> {
    host: &'s mut Host<'a>,
    setup: &'s Setup,
    game: Game<'s>,
    /// Nothing, if the game is not being saved.
    ticket: Option<Ticket>,
    /// What to show with the first puzzle.
    opening: Vec<Line>,
    /// What the latest attempt did to the high scores.
    highs: Highs,
}

/// An attempt, and the time that it had already taken when this process took it up.
type Underway<'s> = (Attempt<'s>, Duration);

impl Host<'_> {
    /// Plays a new game to its end, or until the player leaves.
    pub fn start(
        &mut self,
        recipe: &Recipe,
        pack: &Pack,
        mode: Mode,
        seed: Option<Seed>,
    ) -> Result<(), Error> {
        let lists = Some(self.context.library.borrow().snapshot());
        let (setup, seed) =
            (&Setup { recipe: recipe.clone(), mode, lists }, seed.unwrap_or_else(Seed::random));
        let notes = [self.context.list_notes(), pack.notes()].concat();
        if !notes.is_empty() {
            self.notify(&notes.iter().map(|note| Tone::Notice.line(note)).collect::<Vec<_>>())?;
        }
        let (game, player) = (Game::new(&pack.stages, seed), self.player.clone());
        let ticket = self.save(|scores| {
            scores.start(&player, &old_mode(&setup.mode), stored(setup).as_deref(), &game, now())
        })?;
        Session::new(self, setup, game, ticket, "Playing").play(None)
    }

    /// Continues a saved game on the levels that `setup` gives now.
    pub fn carry_on(&mut self, setup: &Setup, pack: &Pack, saved: Saved) -> Result<(), Error> {
        let at = |attempt| {
            Game::resume(
                &pack.stages,
                saved.seed,
                saved.marks.clone(),
                Some((&saved.level, attempt)),
            )
        };
        let (mut game, mut ticket) = (at(saved.attempt), saved.ticket);
        let is_unchanged =
            Variant::campaign(&pack.stages).fingerprint.to_string() == saved.fingerprint;
        let underway = if is_unchanged {
            game.deal()?.and_then(|attempt| replay(attempt, &saved))
        } else {
            None
        };
        if underway.is_none() {
            self.notify(&[Tone::Notice.line(CHANGED)])?;
            game = at(1);
        }
        let ticket = self.save(|scores| {
            if underway.is_none() {
                scores.restart(&mut ticket, stored(setup).as_deref(), &game, now())?;
            }
            Ok(ticket)
        })?;
        Session::new(self, setup, game, ticket, "Resumed").play(underway)
    }
}

/// Brings a fresh deal up to its saved moves, unless it is not the puzzle that they were for.
fn replay<'s>(mut attempt: Attempt<'s>, saved: &Saved) -> Option<Underway<'s>> {
    let is_same = saved.puzzle.as_ref().is_none_or(|puzzle| *puzzle == attempt.puzzle);
    if !is_same
        || !saved.moves.iter().all(|(line, elapsed)| {
            matches!(attempt.play(line, *elapsed), Reply::Played(_) | Reply::Rearranged(_))
        })
    {
        return None;
    }
    // A time limit keeps running while the player is away, or leaving would be thinking time.
    let since_deal =
        saved.clock_at.and_then(|dealt| Duration::try_from(now().duration_since(dealt)).ok());
    let elapsed = attempt.elapsed.max(since_deal.unwrap_or_default());
    Some((attempt, elapsed))
}

impl<'s, 'a> Session<'s, 'a> {
    fn new(
        host: &'s mut Host<'a>,
        setup: &'s Setup,
        game: Game<'s>,
        ticket: Option<Ticket>,
        verb: &str,
    ) -> Self {
        let mut facts = vec![format!("{verb} as {}", host.player)];
        if let Mode::Daily { date, .. } = setup.mode {
            facts.push(format!("daily {date}"));
        }
        facts.push(format!("seed {}", game.seed));
        facts
            .extend(setup.mode.is_climb().then(|| format!("levels: {}", setup.recipe.levels.name)));
        let mut opening = vec![Tone::Quiet.line(facts.join(" · "))];
        opening.extend(
            ticket.is_some_and(|ticket| ticket.would_replace).then(|| Tone::Notice.line(REPLACING)),
        );
        Self { host, setup, game, ticket, opening, highs: Highs::default() }
    }

    fn play(mut self, underway: Option<Underway<'s>>) -> Result<(), Error> {
        let result = self.attempts(underway);
        match result {
            Ok(()) if self.setup.mode.is_climb() => self.summarise(),
            Err(Error::Left(_)) if self.game.due().is_some() => {
                self.save(|scores, ticket| scores.keep(*ticket))?;
                self.host.ui.say(&[self.farewell()])
            }
            _ => {}
        }
        result
    }

    fn attempts(&mut self, mut underway: Option<Underway<'s>>) -> Result<(), Error> {
        loop {
            let (mut attempt, elapsed) = match underway.take() {
                Some(underway) => underway,
                None => match self.game.deal()? {
                    Some(attempt) => (attempt, Duration::ZERO),
                    None => return Ok(()),
                },
            };
            let feedback = self.turns(&mut attempt, elapsed)?;
            self.conclude(&attempt, feedback)?;
        }
    }

    /// Takes lines until the attempt ends, and gives the answer to the last one.
    fn turns(&mut self, attempt: &mut Attempt, earlier: Duration) -> Result<Vec<Line>, Error> {
        let limit = attempt.stage.limits.time();
        if limit.is_some() {
            self.save(|scores, ticket| scores.start_clock(*ticket, attempt, now()))?;
        }
        let started = Instant::now();
        let mut feedback = std::mem::take(&mut self.opening);
        loop {
            let input = match limit {
                Some(limit) if earlier > limit => String::new(),
                _ => self.host.ui.turn(&self.frame(
                    attempt,
                    feedback,
                    earlier + started.elapsed(),
                ))?,
            };
            if crate::view::input::is_quit(&input) {
                return Err(Left::CALMLY.into());
            }
            feedback = match attempt.play(&input, earlier + started.elapsed()) {
                Reply::Unchanged(lines) => lines,
                Reply::Played(lines) | Reply::Rearranged(lines) => {
                    self.save(|scores, ticket| scores.save_move(ticket, attempt, now()))?;
                    lines
                }
                Reply::Ended(lines) => return Ok(lines),
                Reply::Board => Vec::new(),
            };
        }
    }

    /// Commits a finished attempt, and only then shows how it went.
    fn conclude(&mut self, attempt: &Attempt, mut feedback: Vec<Line>) -> Result<(), Error> {
        self.game.settle(attempt);
        if let Some(ticket) = &mut self.ticket {
            let record = |scores: &Scores| {
                scores.record(ticket, &old_mode(&self.setup.mode), &self.game, attempt, now())
            };
            self.highs = self.host.save(record)?.unwrap_or_default();
        }
        feedback.extend(results::verdict(
            &self.setup.mode,
            &self.game,
            attempt,
            &self.host.player,
            self.highs,
        ));
        let Frame { title, status, board, feedback, .. } =
            self.frame(attempt, feedback, attempt.elapsed);
        self.host.ui.verdict(&Frame { title, status, board, feedback, ..Frame::default() });
        Ok(match self.game.due() {
            Some((_, 1)) => self.host.ui.pause("for the next level"),
            Some(_) => self.host.ui.pause("to try a new puzzle"),
            None if self.setup.mode.is_climb() => self.host.ui.pause("for your results"),
            None => Ok(()),
        }?)
    }

    fn frame(&self, attempt: &Attempt, feedback: Vec<Line>, elapsed: Duration) -> Frame {
        let mut frame = self.game.frame(attempt, feedback, elapsed);
        if !self.setup.mode.is_climb() {
            frame.title = attempt.stage.name.clone();
            frame.status.score = None;
        }
        if !self.host.is_saving() {
            frame.status.unsaved = Some("not saving".into());
        }
        frame
    }

    fn save(
        &mut self,
        change: impl FnOnce(&Scores, &mut Ticket) -> Result<(), ScoresError>,
    ) -> Result<(), Error> {
        let Some(ticket) = &mut self.ticket else { return Ok(()) };
        self.host.save(|scores| change(scores, ticket)).map(drop)
    }

    fn summarise(&mut self) {
        let host = &*self.host;
        let streak = || {
            host.peek(|scores| {
                host.on_record(scores)?.map_or(Ok(0), |player| scores.streak(&player, today()))
            })
        };
        let mut lines = results::summary(&self.game, self.highs, host.ui.width());
        if let Mode::Daily { date, own, .. } = self.setup.mode {
            lines.extend(results::to_share(
                own.is_some(),
                &self.game,
                self.highs,
                date,
                streak().unwrap_or_default(),
            ));
        }
        lines.splice(0..0, (!host.ui.is_rich()).then_some(Line::Gap));
        self.host.ui.page(&lines);
    }

    fn farewell(&self) -> Line {
        let is_timed = self.game.due().is_some_and(|(stage, _)| stage.limits.seconds.is_some());
        let saved = match stored(self.setup) {
            None => return Tone::Plain.line("Game cancelled."),
            Some(_) if !self.host.is_saving() => {
                return Tone::Plain.line("This game was not saved.");
            }
            Some(_) if self.ticket.is_some_and(|ticket| ticket.would_replace) => {
                "Your earlier game is still saved."
            }
            Some(_) if is_timed => "Game saved, but a clock that has started runs on.",
            Some(_) => "Game saved.",
        };
        Tone::Plain.line(format!(
            "{saved} Continue with: {}",
            self.host.context.command_line("play --resume")
        ))
    }
}

/// The setup as stored, unless the game cannot be resumed.
fn stored(setup: &Setup) -> Option<String> {
    setup.mode.slot().and_then(|_| serde_json::to_string(setup).ok())
}

/// How the score file takes a mode.
pub fn old_mode(mode: &Mode) -> crate::scores::Mode {
    use crate::scores::Mode as Filed;
    match mode.clone() {
        Mode::Campaign => Filed::Campaign,
        Mode::Level(id) => Filed::Level(id),
        Mode::Daily { date, is_today, own } => {
            Filed::Daily { date, is_today, is_own: own.is_some() }
        }
        Mode::Practice => Filed::Practice,
        Mode::Duel => Filed::Duel,
        Mode::Friendly(rival) => Filed::Friendly(rival),
    }
}
