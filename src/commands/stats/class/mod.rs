//! `wordgame stats class`: children by words, from each child's latest test of a list.

mod matching;
mod register;
mod text;

use serde_json::Value;

pub use self::register::RegisterError;
use super::report::Report;
use crate::cli::StatsFormat;
use crate::commands::Error;
use crate::commands::export::Row;
use crate::level::Grasp;
use crate::player::PlayerName;
use crate::scores::TestTaken;
use crate::ui;
use crate::words::{Entry, Words};

/// The longest list that a report is made for.
const MAX_WORDS: usize = 2000;

/// What a class made of a list.
struct Class<'a> {
    words: Vec<Entry<'a>>,
    children: Vec<Child>,
    /// Where the names given and those in the scores differ.
    notes: Vec<String>,
    scope: Scope,
}

/// Which tests of the list were looked for.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Everyone,
    /// Those of a class, or of one player.
    Named,
    /// Those at one level, or since a date.
    Filtered,
}

impl Scope {
    fn of(report: &Report) -> Self {
        let Report { args, context, .. } = report;
        if args.level.is_some() || args.since.is_some() {
            Self::Filtered
        } else if args.class.is_some() || context.options.player.is_some() {
            Self::Named
        } else {
            Self::Everyone
        }
    }
}

struct Child {
    name: PlayerName,
    test: Option<TestTaken>,
}

impl Child {
    /// What they did with `word` in their test, if they were asked it.
    fn answer(&self, word: &Entry) -> Option<&Grasp> {
        let answer = self.test.as_ref()?.answers.get(word.key());
        answer.filter(|grasp| **grasp != Grasp::Seen)
    }
}

pub fn run(report: &Report, list: &Words) -> Result<(), Error> {
    let words: Vec<Entry> = list.entries().take(MAX_WORDS + 1).collect();
    if words.len() > MAX_WORDS {
        return Err(Error::usage(&format!(
            "`stats class` takes a list of up to {MAX_WORDS} words"
        )));
    }
    let keys: Vec<&str> = words.iter().map(Entry::key).collect();
    let tests = report.fetch(|scores, filter| scores.latest_tests(filter, &keys))?;
    let children = tests.into_iter().map(|(name, test)| Child { name, test }).collect();
    let mut class = Class { words, children, notes: Vec::new(), scope: Scope::of(report) };
    if let Some(given) = &report.args.class {
        let names = register::read(given).map_err(|error| Error::Register(given.clone(), error))?;
        class.keep_to(&names);
    }
    if report.args.format == StatsFormat::Text {
        return report.context.print(&text::lines(
            &class,
            report.args.limit,
            report.context.width(),
        ));
    }
    ui::complain(&class.notes.join("\n"));
    let words = &class.words;
    let answers = |child| words.iter().map(move |word| Answer { child, word });
    report.export(class.children.iter().flat_map(answers))
}

/// One child and one word.
struct Answer<'a> {
    child: &'a Child,
    word: &'a Entry<'a>,
}

impl Row<4> for Answer<'_> {
    const COLUMNS: [&'static str; 4] = ["player", "word", "result", "typed"];

    fn values(self) -> [Value; 4] {
        let (result, typed) = match self.child.answer(self.word) {
            None => ("not asked", ""),
            Some(Grasp::Known) => ("right", self.word.spelling()),
            Some(Grasp::Wrong(typed)) => ("wrong", typed.as_str()),
            Some(_) => ("wrong", ""),
        };
        [self.child.name.as_str(), self.word.spelling(), result, typed].map(Value::from)
    }
}
