//! `wordgame levels check`: proving each level playable, and saying which words fit it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Context, Error};
use crate::conformance::{self, Flaw};
use crate::level::Unfit;
use crate::pack::{LevelsFile, Stage};
use crate::phrase::count;
use crate::rng::Seed;
use crate::ui;
use crate::view::{Line, Tone};

/// How many deals of each level are played.
const SEEDS: u64 = 20;
/// How long a level's words are counted before the count is given as a lower bound.
const COUNTING_TIME: Duration = Duration::from_secs(1);
/// How many words are named under one heading.
const WORDS_NAMED: usize = 50;

pub fn run(context: &Context, file: Option<PathBuf>) -> Result<(), Error> {
    let recipe = match file {
        Some(file) => context.recipe_of(LevelsFile::named(&file)?),
        None => context.recipe()?,
    };
    let pack = context.load(&recipe)?;
    let heading = Tone::Accent.line(format!("No mistakes in the levels ({}).", recipe.levels.name));
    let notes = context.list_notes().into_iter().map(|note| Tone::Notice.line(note));
    context.print(&Vec::from_iter([heading].into_iter().chain(notes)))?;

    let mut faulty = pack.left_out.iter().filter(|level| level.has_own_words).count();
    let mut findings = BTreeMap::new();
    let playable = pack.stages.iter().map(|stage| (stage, None));
    for (stage, unfit) in
        playable.chain(pack.left_out.iter().map(|level| (&level.stage, Some(&level.reason))))
    {
        let finding =
            findings.entry(stage.variant.fingerprint).or_insert_with(|| examine(stage, unfit));
        faulty += usize::from(finding.tone == Tone::Bad);
        let heading = Line::text([
            Tone::Strong.span(format!("{}: ", stage.id())),
            finding.tone.span(&finding.verdict),
        ]);
        context.print(&[&[heading], &finding.details[..]].concat())?;
    }
    match (pack.stages.len(), faulty) {
        (0, _) => Err(Error::Unplayable(pack.left_out.len())),
        (playable, 0) => context
            .print(&[Tone::Good.line(format!("{} ready to play.", count(playable, "level")))]),
        _ => Err(Error::Unplayable(faulty)),
    }
}

/// What checking one level found.
struct Finding {
    tone: Tone,
    verdict: String,
    details: Vec<Line>,
}

fn examine(stage: &Stage, unfit: Option<&Unfit>) -> Finding {
    let _checking = ui::progress(&format!("Checking {}", stage.name));
    let survey = Survey::of(stage);
    let mut details = if stage.words.is_own_list() { survey.lines() } else { Vec::new() };
    let (tone, verdict) = match unfit.map_or_else(|| Ok(play_through(stage)), Err) {
        Err(reason) => (Tone::Notice, format!("left out: {reason}")),
        Ok(Err((seed, flaw))) => (Tone::Bad, format!("faulty with seed {seed}: {flaw}")),
        Ok(Ok(proofs)) => {
            if proofs.iter().any(|proof| !proof.fits_screen) {
                details.push(Line::labelled(
                    "  warning: ",
                    [Tone::Notice.span("some puzzles are taller than an 80 × 24 screen")],
                ));
            }
            let seen =
                proofs.iter().map(|proof| &proof.identity).collect::<BTreeSet<_>>().len() as u128;
            (
                Tone::Good,
                format!(
                    "playable, {}",
                    match stage.level.puzzles(survey.puzzles) {
                        1_000_000_000.. => "over a billion puzzles".into(),
                        counted if survey.is_complete && counted > 0 => count(counted, "puzzle"),
                        counted => format!("at least {}", count(counted.max(seen), "puzzle")),
                    }
                ),
            )
        }
    };
    Finding { tone, verdict, details }
}

fn play_through(stage: &Stage) -> Result<Vec<conformance::Proof>, (Seed, Flaw)> {
    (1..=SEEDS)
        .map(Seed)
        .map(|seed| conformance::check(stage, seed).map_err(|flaw| (seed, flaw)))
        .collect()
}

/// How a level's pool fits it.
struct Survey<'a> {
    /// The words that fit, under no reason, and the others under theirs.
    groups: BTreeMap<Option<Unfit>, Vec<&'a str>>,
    puzzles: usize,
    is_complete: bool,
}

impl<'a> Survey<'a> {
    fn of(stage: &'a Stage) -> Self {
        let mut survey = Self { groups: BTreeMap::new(), puzzles: 0, is_complete: true };
        let started = Instant::now();
        for (word, fit) in stage.words.pool().map_while(|word| Some((word, stage.level.fit(word)?)))
        {
            survey.puzzles += fit.as_ref().unwrap_or(&0);
            survey.groups.entry(fit.err()).or_default().push(word);
            if started.elapsed() > COUNTING_TIME {
                survey.is_complete = false;
                break;
            }
        }
        survey
    }

    fn lines(&self) -> Vec<Line> {
        let line = |(reason, words): (&Option<Unfit>, &Vec<&str>)| {
            let mut text = words[..words.len().min(WORDS_NAMED)].join(", ");
            if words.len() > WORDS_NAMED {
                text += &format!(" and {} more", words.len() - WORDS_NAMED);
            }
            match reason {
                None => Line::labelled("  fits: ", [Tone::Plain.span(text)]),
                Some(reason) => Line::labelled(
                    "  not: ",
                    [Tone::Plain.span(text), Tone::Quiet.span(format!(" ({reason})"))],
                ),
            }
        };
        let cut_short = (!self.is_complete).then(|| {
            Line::labelled("  ", [Tone::Quiet.span("(the rest of the list was not examined)")])
        });
        self.groups.iter().map(line).chain(cut_short).collect()
    }
}
