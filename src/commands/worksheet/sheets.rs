//! Sharing a list out over as few sheets of one level as will hold all its words.

use crate::commands::{Context, Error};
use crate::pack::{Recipe, Stage};
use crate::rng::Seed;
use crate::ui::paper::Page;
use crate::words::Entry;
use crate::words::source::OwnSource;

/// The most words on a sheet; `data/levels/worksheet.toml` deals as many.
const WORDS_PER_SHEET: usize = 20;

/// Makes the sheets of one list.
pub struct Printer<'a> {
    pub context: &'a Context<'a>,
    pub recipe: &'a Recipe,
    pub entries: &'a [Entry<'a>],
    /// What was left out and why, each said once.
    pub notes: Vec<String>,
}

/// Sheets, and the words that are on none of them.
#[derive(Default)]
struct Spread<'a> {
    pages: Vec<Page>,
    left_over: Vec<Entry<'a>>,
}

impl<'a> Printer<'a> {
    /// The sheets of one copy of a level. `label` says which copy.
    pub fn pages(
        &mut self,
        stage: &Stage,
        seed: Seed,
        label: Option<String>,
    ) -> Result<Vec<Page>, Error> {
        let usable = self.usable(stage);
        let Spread { mut pages, left_over } = self.best_spread(stage, &usable, seed)?;
        for entry in left_over {
            self.note(stage, &entry, "no place was found for it");
        }
        let parts = pages.len();
        for (number, page) in (1..).zip(&mut pages) {
            let part = (parts > 1).then(|| format!("part {number} of {parts}"));
            page.detail = label.iter().cloned().chain(part).collect::<Vec<_>>().join(", ");
        }
        Ok(pages)
    }

    fn usable(&mut self, stage: &Stage) -> Vec<Entry<'a>> {
        let mut usable = Vec::new();
        for entry in self.entries {
            match stage.level.fit(entry.key()) {
                Some(Err(reason)) => self.note(stage, entry, reason),
                _ => usable.push(*entry),
            }
        }
        usable
    }

    fn note(&mut self, stage: &Stage, entry: &Entry, reason: impl std::fmt::Display) {
        let note = format!("{} leaves out \"{}\": {reason}.", stage.name, entry.spelling());
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Some words cannot share a grid. One more sheet, with the words shared evenly, is better
    /// than one for those alone; if that fails too they get sheets of their own.
    fn best_spread(
        &self,
        stage: &Stage,
        entries: &[Entry<'a>],
        seed: Seed,
    ) -> Result<Spread<'a>, Error> {
        let fewest = entries.len().div_ceil(WORDS_PER_SHEET);
        let mut spread = self.spread(stage, entries, fewest, seed)?;
        if spread.left_over.is_empty() {
            return Ok(spread);
        }
        let wider = self.spread(stage, entries, fewest + 1, seed)?;
        if wider.left_over.is_empty() {
            return Ok(wider);
        }
        loop {
            let sheets = spread.left_over.len().div_ceil(WORDS_PER_SHEET);
            let more = self.spread(stage, &spread.left_over, sheets, seed)?;
            if more.pages.is_empty() {
                return Ok(spread);
            }
            spread.pages.extend(more.pages);
            spread.left_over = more.left_over;
        }
    }

    /// Deals `entries`, in the list's order, in this many nearly equal parts.
    fn spread(
        &self,
        stage: &Stage,
        entries: &[Entry<'a>],
        parts: usize,
        seed: Seed,
    ) -> Result<Spread<'a>, Error> {
        let mut spread = Spread::default();
        let boundary = |part: usize| (part * entries.len()).div_ceil(parts);
        let batches = (0..parts).map(|part| &entries[boundary(part)..boundary(part + 1)]);
        for batch in batches.filter(|batch| !batch.is_empty()) {
            let (page, answers) = self.deal(stage, batch, seed)?.unzip();
            let answers = answers.unwrap_or_default();
            let is_left = |entry: &&Entry| answers.iter().all(|word| word != entry.spelling());
            let left_over: Vec<&Entry> = batch.iter().filter(is_left).collect();
            spread.pages.extend(page.filter(|_| left_over.len() < batch.len()));
            spread.left_over.extend(left_over);
        }
        Ok(spread)
    }

    /// The level's sheet for just these words, and those of them that it holds.
    fn deal(
        &self,
        stage: &Stage,
        batch: &[Entry],
        seed: Seed,
    ) -> Result<Option<(Page, Vec<String>)>, Error> {
        let owned = |entry: &Entry| (entry.spelling().into(), entry.clue().into());
        let shortlist = Some(OwnSource::Inline(batch.iter().map(owned).collect()));
        let recipe = Recipe { only: Some(stage.id().into()), shortlist, ..self.recipe.clone() };
        let Some(stage) = self.context.load(&recipe)?.stages.pop() else { return Ok(None) };
        let (round, _) = stage.deal(seed, &[])?;
        let answers = round.answers();
        let page = |sheet| Page::new(&stage.name, stage.level.rules(), sheet, &answers);
        Ok(round.sheet().map(page).map(|page| (page, answers)))
    }
}
