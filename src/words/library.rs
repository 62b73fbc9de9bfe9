//! Loading word sources, each file once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::list::{ListError, WordList};
use super::read::Document;
use super::snapshot::{Kept, Request, Snapshot};
use super::source::{DictionarySource, OwnSource, WordSource};
use super::{Pick, Words};
use crate::phrase::suggestion;

/// A list that could not be loaded.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot use {title}: {cause}{advice}")]
pub struct LoadError {
    title: String,
    cause: Rc<ListError>,
    /// What else may have been meant, as a clause; may be empty.
    advice: String,
}

/// An own list and its name in score tables.
#[derive(Debug)]
pub struct NamedList {
    /// The file's name, or a description.
    pub label: String,
    /// What it holds.
    pub list: WordList,
    /// How to read it again from any folder, with no question left open. A pipe has no such way.
    again: Option<Request>,
}

type Loaded = Result<Rc<NamedList>, LoadError>;
type Chooser<'a> = Box<dyn FnMut(&str, &[String]) -> Option<usize> + 'a>;

/// Loads word sources, reading each file once however many levels use it.
#[derive(Default)]
pub struct Library<'a> {
    chooser: Option<Chooser<'a>>,
    /// What a saved game kept, which stands in for the files.
    kept: BTreeMap<Request, Kept>,
    documents: HashMap<PathBuf, Rc<Document>>,
    lists: HashMap<(OwnSource, Pick), Loaded>,
    combined: HashMap<(WordSource, DictionarySource, Pick), Words>,
    /// One short line for each list read so far that had entries skipped.
    pub notes: Vec<String>,
}

impl<'a> Library<'a> {
    /// A library that, when a file can be read in several ways, gives `chooser` a question and
    /// its choices. Without an answer the file is refused, with the flags that would settle it.
    pub fn asking(chooser: impl FnMut(&str, &[String]) -> Option<usize> + 'a) -> Self {
        Self { chooser: Some(Box::new(chooser)), ..Self::default() }
    }

    /// A library that answers as the one did that gave `snapshot`.
    pub fn restored(snapshot: Snapshot) -> Self {
        Self { kept: snapshot.0.into_iter().collect(), ..Self::default() }
    }

    /// The word files read so far. A list given as an array is its own record, and is left out.
    pub fn snapshot(&self) -> Snapshot {
        let mut kept = self.kept.clone();
        for ((source, pick), loaded) in &self.lists {
            if let (OwnSource::File(path), Ok(own)) = (source, loaded) {
                let request = Request { path: path.clone(), pick: pick.clone() };
                kept.entry(request).or_insert_with(|| Kept::of(&own.list, own.again.as_ref()));
            }
        }
        Snapshot(kept.into_iter().collect())
    }

    /// The words for a level with these settings. `pick` is about the words if they are a file,
    /// and else about the dictionary.
    pub fn words(
        &mut self,
        source: &WordSource,
        dictionary: &DictionarySource,
        pick: &Pick,
    ) -> Result<Words, LoadError> {
        let key = (source.clone(), dictionary.clone(), pick.clone());
        if let Some(words) = self.combined.get(&key) {
            return Ok(words.clone());
        }
        let dictionary = self.dictionary(source, dictionary, pick)?;
        let words = match source {
            WordSource::Pool(pool) => Words::pooled(Some(*pool), dictionary),
            WordSource::Dictionary => Words::pooled(None, dictionary),
            WordSource::Own(own) => Words::listed(self.own_words(own, pick)?, dictionary),
        };
        self.combined.insert(key, words.clone());
        Ok(words)
    }

    /// The own dictionary that [`words`](Self::words) would use, or nothing for the English one.
    pub fn dictionary(
        &mut self,
        words: &WordSource,
        dictionary: &DictionarySource,
        pick: &Pick,
    ) -> Result<Option<Rc<NamedList>>, LoadError> {
        let DictionarySource::Own(own) = dictionary else { return Ok(None) };
        let pick = match words {
            WordSource::Own(other @ OwnSource::File(_)) if other != own => &Pick::default(),
            _ => pick,
        };
        self.list(own, pick, &["english", "classic"]).map(Some)
    }

    /// An own list of words.
    pub fn own_words(&mut self, source: &OwnSource, pick: &Pick) -> Loaded {
        self.list(source, pick, &["easy", "medium", "hard", "classic"])
    }

    fn list(&mut self, source: &OwnSource, pick: &Pick, built_in: &[&str]) -> Loaded {
        let key = (source.clone(), pick.clone());
        if let Some(loaded) = self.lists.get(&key) {
            return loaded.clone();
        }
        let loaded = match self.load(source, pick) {
            Ok((list, again)) => {
                let note = note(source, &list).filter(|note| !self.notes.contains(note));
                self.notes.extend(note);
                Ok(Rc::new(NamedList { label: source.label(), list, again }))
            }
            Err(cause) => {
                let advice = advice(source, built_in).unwrap_or_default();
                Err(LoadError { title: source.title(), cause: cause.into(), advice })
            }
        };
        self.lists.insert(key, loaded.clone());
        loaded
    }

    fn load(
        &mut self,
        source: &OwnSource,
        pick: &Pick,
    ) -> Result<(WordList, Option<Request>), ListError> {
        let OwnSource::File(path) = source else {
            return Ok((WordList::from_entries(source.entries())?, None));
        };
        let request = Request { path: path.clone(), pick: pick.clone() };
        match self.kept.get(&request).cloned() {
            None => self.read(request),
            Some(Kept::Copy { entries, language }) => {
                Ok((WordList::restored(&entries, language)?, None))
            }
            Some(Kept::File { request, digest }) if request.path.is_file() => {
                let changed = ListError::Changed(request.path.clone());
                let read = self.read(request).ok();
                read.filter(|(list, _)| list.digest() == digest).ok_or(changed)
            }
            Some(Kept::File { request, .. }) => Err(ListError::Gone(request.path)),
        }
    }

    /// Reads a file, asking whatever it leaves open.
    fn read(&mut self, request: Request) -> Result<(WordList, Option<Request>), ListError> {
        let Request { path, mut pick } = request;
        let real_path = path.canonicalize().unwrap_or(path.clone());
        let document = match self.documents.get(&real_path) {
            Some(document) => document.clone(),
            None => Rc::new(Document::open(&path)?),
        };
        self.documents.insert(real_path.clone(), document.clone());
        let list = loop {
            let (question, chooser) = match (document.list(&pick), &mut self.chooser) {
                (Err(ListError::Ambiguous(question)), Some(chooser)) => (question, chooser),
                (Ok(WordList { parts: Some(question), .. }), Some(chooser)) => {
                    (Box::new(question), chooser)
                }
                (read, _) => break read?,
            };
            let answer = chooser(&question.asked_of(&path), &question.labels());
            pick = question.answered(answer)?.or(&pick);
        };
        Ok((list, real_path.is_file().then_some(Request { path: real_path, pick })))
    }
}

/// One line on the entries that a list had to skip, if any. A title is no entry.
fn note(source: &OwnSource, list: &WordList) -> Option<String> {
    let total = list.skipped.unusable();
    let first = list.skipped.first().filter(|_| total > 0)?;
    let entries = format!("{total} {}", if total == 1 { "entry" } else { "entries" });
    let OwnSource::File(path) = source else {
        return Some(format!("Skipped {entries} of the list, starting with {first}."));
    };
    let name = path.to_string_lossy();
    let argument = shlex::try_quote(&name).unwrap_or_default();
    Some(format!("Skipped {entries} of {}; `wordgame words {argument}` says why.", source.label()))
}

/// What else may have been meant by the name of a file that is not there.
fn advice(source: &OwnSource, built_in: &[&str]) -> Option<String> {
    let OwnSource::File(path) = source else { return None };
    if path.exists() {
        None
    } else if has_escape(path) {
        let explanation = "between double quotation marks, a backslash changes the letter after it";
        Some(format!("; {explanation}, so write the path with / or in 'single' ones"))
    } else {
        path.extension().is_none().then(|| format!("; {}", suggestion(&source.label(), built_in)))
    }
}

/// Whether a path has what TOML makes of `\t`, `\n` and the like.
fn has_escape(path: &Path) -> bool {
    path.to_string_lossy().contains(char::is_control)
}
