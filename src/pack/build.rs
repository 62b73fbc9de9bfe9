//! Turning a file's drafts into stages: loading their words, and proving that they deal.

use super::draft::{Common, Draft};
use super::mistake::{Mistake, Report, Span};
use super::parse;
use super::{BuiltIn, LeftOut, Limits, Pack, PackError, Recipe, Sources, Stage};
use crate::level::SettingsError;
use crate::phrase::suggestion;
use crate::registry::{Registry, overlay};
use crate::words::Words;
use crate::words::source::{Library, LoadError};

/// Builds the recipe's levels.
pub fn pack(
    recipe: &Recipe,
    registry: &Registry,
    library: &mut Library,
) -> Result<Pack, PackError> {
    let parsed = parse::file(&recipe.levels, registry);
    let mut builder = Builder {
        recipe,
        overrides: recipe.overriding_sources(),
        top: &parsed.common,
        library,
        mistakes: parsed.mistakes,
        pack: Pack::default(),
    };
    builder.words(&parsed.common)?;
    for draft in &parsed.drafts {
        builder.add(draft)?;
    }
    if let Some(name) = recipe.only.as_deref().filter(|_| builder.wants_plain_kind()) {
        let kind = registry.kind(name).ok_or_else(|| unknown(name, &parsed.drafts, registry))?;
        builder.pack = Pack::default();
        builder.add(&Draft::plain(kind, parsed.common.limits))?;
    }
    if !builder.mistakes.is_empty() {
        return Err(Report::new(&recipe.levels, builder.mistakes).into());
    }
    Ok(builder.pack)
}

fn unknown(name: &str, drafts: &[Draft], registry: &Registry) -> PackError {
    let ids = drafts.iter().map(|draft| &*draft.id).filter(|id| registry.kind(id).is_none());
    let known: Vec<&str> = ids.chain(registry.names()).collect();
    PackError::UnknownLevel { name: name.into(), advice: suggestion(name, &known) }
}

struct Builder<'a, 'l> {
    recipe: &'a Recipe,
    overrides: Sources,
    /// What the top of the file sets.
    top: &'a Common,
    library: &'a mut Library<'l>,
    mistakes: Vec<Mistake>,
    pack: Pack,
}

impl Builder<'_, '_> {
    /// Whether the one level asked for should be a kind with its defaults: the file lacks it, or
    /// it is one that the spelling game skips, such as a crossword for a list without clues.
    fn wants_plain_kind(&self) -> bool {
        let is_spelling = self.recipe.levels.built_in == Some(BuiltIn::Spelling);
        let is_settled = !self.pack.left_out.is_empty() && !is_spelling;
        self.mistakes.is_empty() && self.pack.stages.is_empty() && !is_settled
    }

    /// Adds a level to the pack if it is wanted, or else its faults to the file's mistakes.
    fn add(&mut self, draft: &Draft) -> Result<(), PackError> {
        let Some(words) = self.words(&draft.common)? else { return Ok(()) };
        let stage = match self.stage(draft, words) {
            Ok(stage) => stage,
            Err(error) if self.is_editable(draft) => {
                self.mistakes.extend(draft.mistake(error));
                return Ok(());
            }
            Err(error) => return Err(error.into()),
        };
        if draft.is_partial || self.recipe.only.as_ref().is_some_and(|only| *only != draft.id) {
            return Ok(());
        }
        let is_overridden = self.is_overridden();
        let proof = if self.is_proven_by_tests() { Ok(()) } else { stage.prove() };
        match proof {
            Ok(()) => self.pack.stages.push(stage),
            Err(reason)
                if stage.words.is_built_in() && !is_overridden && self.is_editable(draft) =>
            {
                let problem = format!("no word fits the settings of `{}`: {reason}", draft.id);
                let settings = &stage.variant.settings;
                let fix = format!("loosen its settings ({settings}), or give it other `words`");
                self.mistakes.extend(draft.mistake(SettingsError::new(&[], problem, fix)));
            }
            Err(reason) => {
                let has_own_words = draft.common.sources.words.is_some() && !is_overridden;
                self.pack.left_out.push(LeftOut { stage, reason, has_own_words });
            }
        }
        Ok(())
    }

    fn is_overridden(&self) -> bool {
        self.overrides.words.is_some() || self.overrides.dictionary.is_some()
    }

    /// Whether it is a whole built-in game on the words that it was made for. Proving every
    /// level of one would take a launch past its target.
    fn is_proven_by_tests(&self) -> bool {
        let Recipe { levels, only, keys, .. } = self.recipe;
        let needs_no_list = levels.built_in.is_some_and(|levels| levels != BuiltIn::Spelling);
        needs_no_list && only.is_none() && keys.is_empty() && !self.is_overridden()
    }

    /// Whether the level is written somewhere that its faults can be pointed out and mended.
    fn is_editable(&self, draft: &Draft) -> bool {
        self.recipe.levels.built_in.is_none() && draft.place.is_some()
    }

    fn stage(&self, draft: &Draft, words: Words) -> Result<Stage, SettingsError> {
        let limits: Limits = overlay(&draft.common.limits, &self.recipe.keys)?;
        let words = words.with_strictness(limits.strictness);
        let mut keys = draft.keys.clone();
        for (key, value) in &self.recipe.keys {
            if (draft.kind.defaults)().contains_key(key) {
                keys.insert(key.clone(), value.clone());
            }
        }
        let built = (draft.kind.build)(&keys, &words)?;
        Ok(Stage::new(&draft.id, &draft.name, draft.kind.name, limits, words, built))
    }

    /// The words for these keys, unless a list that the file names cannot be read.
    fn words(&mut self, common: &Common) -> Result<Option<Words>, LoadError> {
        let mut sources = self.overrides.overriding(&common.sources.within(&self.top.sources));
        let Sources { words, dictionary, .. } = &self.overrides;
        let dictionary_at = common.dictionary_at.clone().or(self.top.dictionary_at.clone());
        let dictionary_at = dictionary_at.filter(|_| dictionary.is_none());
        let words_at = common.words_at.clone().or(self.top.words_at.clone());
        let words_at = words_at.filter(|_| words.is_none() && dictionary.is_none());

        let loaded = self.library.dictionary(sources.words(), sources.dictionary(), &sources.pick);
        let has_dictionary = self.located(loaded, dictionary_at)?.is_some();
        // Without it the words are still read, so that their mistakes are reported too.
        sources.dictionary.take_if(|_| !has_dictionary);
        let loaded = sources.load(self.library);
        Ok(self.located(loaded, words_at)?.filter(|_| has_dictionary))
    }

    /// Makes a failure one of the file's mistakes, if the file names the list at some `place`.
    fn located<T>(
        &mut self,
        loaded: Result<T, LoadError>,
        place: Option<Span>,
    ) -> Result<Option<T>, LoadError> {
        const FIX: &str =
            "mend the list or name another; a file's path starts from the levels file's folder";
        match (loaded, place) {
            (Err(error), Some(place)) => {
                self.mistakes.push(Mistake::new(place, error.to_string(), FIX));
                Ok(None)
            }
            (loaded, _) => loaded.map(Some),
        }
    }
}
