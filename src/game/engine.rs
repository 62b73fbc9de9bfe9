//! The middle of the game: events in, a view and records out.

use std::time::Duration;

use jiff::Timestamp;

use super::attempt::{Attempt, Reply};
use super::course::Course;
use super::deal::Dealer;
use super::journal::Journal;
use super::policy::Mode;
use super::record::{
    Change, Deal, GameId, Highs, Move, Opening, Place, Record, Saved, Settled, Standing, Tally,
};
use super::score;
use crate::fingerprint::Fingerprint;
use crate::level::{Outcome, Unfit};
use crate::pack::{Stage, Variant};
use crate::player::PlayerName;
use crate::rng::Seed;
use crate::view::{Line, Tone};

const REDEALT: &str = "This version cannot continue your saved puzzle, so it has dealt again. \
    Your attempt and your score are kept.";

/// What is being played, and by whom.
pub struct Game<'a> {
    /// What reports call the whole of it.
    pub title: String,
    pub stages: &'a [Stage],
    pub mode: Mode,
    pub seed: Seed,
    pub player: PlayerName,
    /// Whether the computer can say words aloud.
    pub has_voice: bool,
}

/// Something that happens to a game.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time has passed. It is every game's first event.
    Tick,
    /// The player typed a line at a puzzle.
    Line(String),
    /// The player has read a verdict.
    Next,
    /// The latest records were stored, with this effect on the high scores.
    Stored(Highs),
}

/// When an event happened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// By the calendar, which can be set back.
    pub at: Timestamp,
    /// By a stopwatch, which cannot.
    pub uptime: Duration,
}

/// One game in play.
pub struct Engine<'a> {
    pub game: Game<'a>,
    pub course: Course<'a>,
    /// The attempt in play, or else the one that ended last.
    pub attempt: Attempt<'a>,
    /// What the latest finished attempt did to the high scores.
    pub highs: Highs,
    pub(super) phase: Phase,
    /// The answer to the latest line.
    pub(super) feedback: Vec<Line>,
    pub(super) wants_board: bool,
    stopwatch: Stopwatch,
    /// The attempt's deal, until a move or a clock makes it worth saving.
    unsaved_deal: Option<Deal>,
    journal: Journal,
}

/// Which screen a game is at.
pub(super) enum Phase {
    Puzzle,
    Verdict(Box<Settled>, Box<Outcome>),
    Over,
}

/// The time that an attempt has taken.
#[derive(Clone, Copy)]
struct Stopwatch {
    /// What it had taken when this process took it up.
    earlier: Duration,
    /// The uptime at which that was.
    started: Duration,
}

impl<'a> Engine<'a> {
    /// A new game. `setup` is what its save will be rebuilt from.
    pub fn new(game: Game<'a>, setup: String, now: Moment) -> Result<Self, Unfit> {
        let course = Course { stages: game.stages, tallies: Vec::new() };
        let Standing::Playing(place) = course.next_level() else {
            return Err(Unfit::new("the game has no levels"));
        };
        let campaign = || Variant { name: game.title.clone(), ..Variant::campaign(game.stages) };
        let journal = Journal::begin(Opening {
            player: game.player.clone(),
            mode: game.mode.clone(),
            seed: game.seed,
            campaign: game.mode.is_campaign().then(campaign),
            slot: game.mode.slot(),
            // A game that is never resumed keeps nothing of its sides or words.
            setup: game.mode.slot().map(|_| setup).unwrap_or_default(),
            place: place.clone(),
        });
        let dealt = dealer(&game, &course, &place)?.next()?;
        Ok(Self::at(game, course, journal, dealt, now))
    }

    /// A saved game, where it was left. With `upgraded`, that becomes its setup.
    pub fn resume(
        game: Game<'a>,
        saved: Saved,
        upgraded: Option<String>,
        now: Moment,
    ) -> Result<Self, Unfit> {
        let Saved { game: id, revision, tallies, place, deal, moves, .. } = saved;
        let course = Course { stages: game.stages, tallies };
        let mut journal = Journal::resume(id, revision);
        upgraded.into_iter().for_each(|setup| journal.note(Change::Upgraded(setup)));
        let dealer = dealer(&game, &course, &place)?;
        let Some(attempt) = deal.as_ref().and_then(|deal| dealer.saved(deal, &moves)) else {
            let dealt = dealer.unseen(deal.as_ref().map(|deal| &*deal.puzzle))?;
            let mut engine = Self::at(game, course, journal, dealt, now);
            engine.feedback.extend(deal.map(|_| Tone::Notice.line(REDEALT)));
            return Ok(engine);
        };
        // A time limit keeps running while the player is away, or leaving would be thinking time.
        let since_deal =
            deal.and_then(|deal| now.at.duration_since(deal.clock_at?).try_into().ok());
        let earlier = attempt.elapsed.max(since_deal.unwrap_or_default());
        let mut engine = Self::at(game, course, journal, (attempt, 0), now);
        (engine.stopwatch.earlier, engine.unsaved_deal) = (earlier, None);
        Ok(engine)
    }

    fn at(
        game: Game<'a>,
        course: Course<'a>,
        journal: Journal,
        (attempt, redeals): (Attempt<'a>, u32),
        now: Moment,
    ) -> Self {
        Self {
            unsaved_deal: Some(deal_of(&attempt, redeals, now)),
            stopwatch: Stopwatch { earlier: Duration::ZERO, started: now.uptime },
            game,
            course,
            attempt,
            highs: Highs::default(),
            phase: Phase::Puzzle,
            feedback: Vec::new(),
            wants_board: false,
            journal,
        }
    }

    /// Takes an event, and gives what to store before the next view is shown.
    pub fn handle(&mut self, event: Event, now: Moment) -> Result<Vec<Record>, Unfit> {
        match (event, &self.phase) {
            (Event::Tick, Phase::Puzzle) => {
                if let Some(reply) = self.attempt.tick(self.elapsed(now)) {
                    self.take(reply);
                }
            }
            (Event::Line(line), Phase::Puzzle) => {
                let reply = self.attempt.play(&line, self.elapsed(now));
                self.take(reply);
            }
            (Event::Stored(highs), Phase::Verdict(..)) => self.highs = highs,
            (Event::Next, Phase::Verdict(settled, _)) => {
                self.go_on(settled.standing.clone(), now)?
            }
            _ => {}
        }
        if let Some(deal) = self.unsaved_deal.take_if(|deal| deal.clock_at.is_some()) {
            self.journal.note(Change::Dealt(deal));
        }
        Ok(self.journal.release(now.at))
    }

    /// Puts lines before the first puzzle's feedback.
    pub fn greet(&mut self, lines: Vec<Line>) {
        self.feedback.splice(0..0, lines);
    }

    /// What tells this game from others.
    pub fn id(&self) -> &GameId {
        &self.journal.game
    }

    /// Whether the game is on record, as one that has only been looked at is not.
    pub fn is_kept(&self) -> bool {
        self.journal.is_kept()
    }

    /// Whether there is an attempt still to finish.
    pub fn is_unfinished(&self) -> bool {
        match &self.phase {
            Phase::Puzzle => true,
            Phase::Verdict(settled, _) => matches!(settled.standing, Standing::Playing(_)),
            Phase::Over => false,
        }
    }

    /// The time since the attempt was dealt.
    pub(super) fn elapsed(&self, now: Moment) -> Duration {
        self.stopwatch.earlier + now.uptime.saturating_sub(self.stopwatch.started)
    }

    fn take(&mut self, reply: Reply) {
        self.wants_board = reply == Reply::Board;
        match reply {
            Reply::Unchanged(_) | Reply::Board => {}
            Reply::Rearranged(_) => self.note_move(false),
            Reply::Played(_) => self.note_move(true),
            Reply::Ended(_) => self.settle(),
        }
        self.feedback = reply.into_lines();
    }

    fn note_move(&mut self, is_real: bool) {
        if let Some(deal) = self.unsaved_deal.take() {
            self.journal.note(Change::Dealt(deal));
        }
        self.journal.note(Change::Moved(Move {
            typed: self.attempt.typed.last().cloned().unwrap_or_default(),
            elapsed: self.attempt.elapsed,
            is_real,
            words: self.attempt.answered_words(),
        }));
    }

    /// Works out the attempt's result, once, for both the score file and the screen.
    fn settle(&mut self) {
        let attempt = &mut self.attempt;
        let outcome = attempt.round.outcome();
        let score = attempt.score(&outcome);
        let tally = Tally {
            level: attempt.stage.id().into(),
            passed: outcome.passed(),
            score,
            stars: score::stars(&outcome, score),
            puzzle: attempt.puzzle.clone(),
        };
        let standing = self.course.advance(attempt.stage, attempt.number, tally.clone());
        let variant = attempt.stage.variant.clone();
        let settled = Box::new(Settled {
            mode: self.game.mode.clone(),
            variant: if self.game.mode.has_tables() { variant } else { variant.unranked() },
            number: attempt.number,
            tally,
            hints: attempt.hints_taken as u32,
            elapsed: attempt.elapsed,
            opponent: outcome.contest.as_ref().map(|contest| contest.opponent.clone()),
            identity: Fingerprint::of([&attempt.identity]),
            typed: attempt.typed.clone(),
            words: attempt.unreported_words(&outcome),
            total: self.course.score(),
            standing,
        });
        self.journal.note(Change::Settled(settled.clone()));
        self.phase = Phase::Verdict(settled, outcome.into());
        (self.highs, self.unsaved_deal) = (Highs::default(), None);
    }

    fn go_on(&mut self, standing: Standing, now: Moment) -> Result<(), Unfit> {
        self.feedback.clear();
        let Standing::Playing(place) = &standing else {
            self.phase = Phase::Over;
            return Ok(());
        };
        let dealer = dealer(&self.game, &self.course, place)?;
        let (attempt, redeals) = match place.attempt {
            _ if self.journal.is_resumed => dealer.unseen(None)?,
            1 => dealer.next()?,
            _ => (self.attempt.retry(self.game.seed)?, 0),
        };
        self.unsaved_deal = Some(deal_of(&attempt, redeals, now));
        self.stopwatch = Stopwatch { earlier: Duration::ZERO, started: now.uptime };
        (self.attempt, self.phase) = (attempt, Phase::Puzzle);
        Ok(())
    }
}

fn dealer<'a, 'b>(
    game: &'b Game<'a>,
    course: &'b Course<'a>,
    Place { level, attempt }: &Place,
) -> Result<Dealer<'a, 'b>, Unfit> {
    let missing = || Unfit::new(format!("its levels no longer have `{level}`"));
    Ok(Dealer { game, course, stage: course.stage(level).ok_or_else(missing)?, number: *attempt })
}

fn deal_of(attempt: &Attempt, redeals: u32, now: Moment) -> Deal {
    let clock_at = attempt.stage.limits.seconds.map(|_| now.at);
    Deal { puzzle: attempt.puzzle.clone(), redeals, clock_at }
}
