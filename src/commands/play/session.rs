//! Playing one game: the loop between the prompter, the engine and the score file.

use super::host::Host;
use super::results;
use crate::commands::context::moment;
use crate::commands::{Error, spelling};
use crate::fingerprint::Fingerprint;
use crate::game::fresh::{REMEMBERED, fresh_seed};
use crate::game::policy::Mode;
use crate::game::record::Saved;
use crate::game::shortlist::Progress;
use crate::game::{Engine, Event, Game, View};
use crate::pack::{Pack, Recipe, Stage};
use crate::player::PlayerName;
use crate::rng::Seed;
use crate::save::{SaveError, Setup};
use crate::scores::{Scores, ScoresError};
use crate::ui::{self, Left};
use crate::view::input::is_quit;
use crate::view::{Line, Tone};

const REPLACING: &str = "Your first move replaces your unfinished game; /quit now to keep it.";

/// What a new game needs to know of earlier ones. It is read at one go, since each opening of the
/// score file is a tenth of a launch.
#[derive(Default)]
struct Past {
    /// Whether there is an unfinished game that it would replace.
    has_save: bool,
    /// The puzzles lately met at each stage.
    recent: Vec<Vec<Fingerprint>>,
}

impl Past {
    fn read(
        scores: &Scores,
        player: &PlayerName,
        mode: &Mode,
        pack: &Pack,
    ) -> Result<Self, ScoresError> {
        let saved = mode.slot().map(|slot| scores.saved_in(player, &slot)).transpose()?;
        let recent = |stage: &Stage| scores.recent_puzzles(player, stage.id(), REMEMBERED);
        Ok(Self {
            has_save: saved.flatten().is_some(),
            recent: pack.stages.iter().map(recent).collect::<Result<_, _>>()?,
        })
    }
}

impl Host<'_> {
    /// Plays a new game of `pack`, which `recipe` gave, to its end or until the player leaves.
    pub fn start(
        &mut self,
        recipe: &Recipe,
        pack: &Pack,
        mode: Mode,
        seed: Option<Seed>,
    ) -> Result<(), Error> {
        // The spelling game skips what a list cannot feed as a matter of course.
        let notes: Vec<Line> = pack.notes().iter().map(|note| Tone::Notice.line(note)).collect();
        if !notes.is_empty() && !recipe.is_spelling_game() {
            self.notify(&notes)?;
        }
        let past =
            self.peek(|scores| Past::read(scores, &self.player, &mode, pack)).unwrap_or_default();
        let seed = seed.unwrap_or_else(|| fresh_seed(&pack.stages, past.recent, Seed::random));
        // A class that shares a daily must all get the same words.
        let progress = || match mode {
            Mode::Daily { .. } => Progress::default(),
            _ => self.peek(|scores| spelling::progress(scores, &self.player)).unwrap_or_default(),
        };
        let shortened = spelling::shortened(self.context, recipe, seed, progress)?;
        let short_pack = shortened.as_ref().map(|recipe| self.context.load(recipe)).transpose()?;
        let (recipe, pack) =
            (shortened.as_ref().unwrap_or(recipe), short_pack.as_ref().unwrap_or(pack));
        let setup = Setup {
            recipe: recipe.clone(),
            mode,
            lists: Some(self.context.library.borrow().snapshot()),
        };
        let game = self.game(pack, &setup, seed);
        let mut engine = Engine::new(game, serde_json::to_string(&setup)?, moment())?;
        let mut greeting = vec![self.introduction("Playing", &setup, seed)];
        greeting.extend(self.context.list_notes().iter().map(|note| Tone::Notice.line(note)));
        greeting.extend(past.has_save.then(|| Tone::Notice.line(REPLACING)));
        engine.greet(greeting);
        self.play(engine)
    }

    /// Continues a saved game on the levels and words that it carries.
    pub fn carry_on(&mut self, saved: Saved, mut setup: Setup) -> Result<(), Error> {
        let mut library = setup.library();
        let pack = Pack::load(&setup.recipe, self.context.registry, &mut library)
            .map_err(SaveError::from)?;
        let is_format_1 = setup.lists.replace(library.snapshot()).is_none();
        let upgraded = is_format_1.then(|| serde_json::to_string(&setup)).transpose()?;
        let (game, greeting) = (
            self.game(&pack, &setup, saved.seed),
            self.introduction("Resumed", &setup, saved.seed),
        );
        let mut engine =
            Engine::resume(game, saved, upgraded, moment()).map_err(SaveError::from)?;
        engine.greet(vec![greeting]);
        self.play(engine)
    }

    /// The unfinished game that one of this sort would replace.
    pub fn saved_in(&self, mode: &Mode) -> Option<Saved> {
        let slot = mode.slot()?;
        self.peek(|scores| scores.saved_in(&self.player, &slot)).flatten()
    }

    fn game<'p>(&self, pack: &'p Pack, setup: &Setup, seed: Seed) -> Game<'p> {
        let (mode, player) = (setup.mode.clone(), self.player.clone());
        Game {
            title: setup.recipe.levels.title(),
            stages: &pack.stages,
            mode,
            seed,
            player,
            has_voice: ui::has_voice(),
        }
    }

    fn introduction(&self, verb: &str, Setup { recipe, mode, .. }: &Setup, seed: Seed) -> Line {
        let mut facts = vec![format!("{verb} as {}", self.player)];
        if let Mode::Daily { date, .. } = mode {
            facts.push(format!("daily {date}"));
        }
        facts.push(format!("seed {seed}"));
        facts.extend(mode.is_climb().then(|| format!("levels: {}", recipe.levels.name)));
        Tone::Quiet.line(facts.join(" · "))
    }

    fn play(&mut self, mut engine: Engine) -> Result<(), Error> {
        let result = self.take_turns(&mut engine);
        if matches!(result, Err(Error::Left(_))) && engine.is_unfinished() {
            self.parting = Some(Tone::Plain.line(self.farewell(&engine)));
        }
        result
    }

    /// Each step is stored before it is answered.
    fn take_turns(&mut self, engine: &mut Engine) -> Result<(), Error> {
        let mut event = Event::Tick;
        loop {
            let records = engine.handle(event, moment())?;
            engine.handle(Event::Stored(self.store(records)?), moment())?;
            event = match engine.view(moment()) {
                View::Puzzle(mut frame) => {
                    frame.status.unsaved = self.unsaved();
                    let line = self.ui.turn(&frame)?;
                    if is_quit(&line) {
                        return Err(Left::CALMLY.into());
                    }
                    Event::Line(line)
                }
                View::Verdict(mut frame, next) => {
                    frame.status.unsaved = self.unsaved();
                    self.ui.verdict(&frame);
                    let Some(next) = next else { return Ok(()) };
                    self.ui.pause(next)?;
                    Event::Next
                }
                View::Over => {
                    self.summarise(engine);
                    return Ok(());
                }
            };
        }
    }

    fn summarise(&mut self, engine: &Engine) {
        let Engine { game, course, highs, .. } = engine;
        let mut lines = Vec::from_iter((!self.ui.is_rich()).then_some(Line::Gap));
        lines.extend(results::summary(course, self.ui.width()));
        let is_daily = matches!(game.mode, Mode::Daily { own: None, .. });
        let table = if is_daily { "day of the week" } else { "campaign" };
        lines.extend(highs.campaign.map(|high| Tone::Notice.line(high.announce(table))));
        match game.mode {
            Mode::Daily { .. } => lines.extend(self.to_share(&game.mode, course, highs.has_replay)),
            _ => lines
                .push(Tone::Quiet.line(format!("For the same puzzles, add --seed {}", game.seed))),
        }
        self.ui.page(&lines);
    }

    fn farewell(&self, engine: &Engine) -> String {
        let mode = &engine.game.mode;
        let saved = match self.saved_in(mode) {
            _ if mode.slot().is_none() => return "Game cancelled.".into(),
            _ if self.unsaved().is_some() && engine.is_kept() => {
                return "This game is not saved yet.".into();
            }
            None if !engine.is_kept() => {
                return "Nothing was played, so there is nothing to save.".into();
            }
            Some(saved) if saved.game != *engine.id() => "Your earlier game is still saved.",
            _ if engine.attempt.stage.limits.seconds.is_some() => {
                "Game saved, but a clock that has started runs on."
            }
            _ => "Game saved.",
        };
        format!("{saved} Continue with: {}", self.context.command_line("play --resume"))
    }
}
