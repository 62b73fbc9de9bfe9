//! Mistakes in a levels file, reported as a compiler would.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::LevelsFile;
use crate::phrase::{count, shortened};

/// The most mistakes that one report spells out.
const MOST_SHOWN: usize = 1000;

/// A place in the file's text.
pub type Span = Range<usize>;

/// The line that holds the character at `place`, and where it starts.
pub fn line_around(text: &str, place: usize) -> (usize, &str) {
    let start = text[..place].rfind('\n').map_or(0, |at| at + 1);
    (start, text[start..].lines().next().unwrap_or_default())
}

/// One thing wrong with a levels file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub span: Span,
    pub problem: String,
    pub fix: String,
}

impl Mistake {
    pub fn new(span: Span, problem: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { span, problem: problem.into(), fix: fix.into() }
    }
}

/// Every mistake in a file, each with its line, column, source line and fix.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Report(String);

impl Report {
    pub(super) fn new(levels: &LevelsFile, mut mistakes: Vec<Mistake>) -> Self {
        let LevelsFile { name: file, text, .. } = levels;
        mistakes.sort_by_key(|mistake| mistake.span.start);
        mistakes.dedup();
        let mut report = format!("{} in {file}", count(mistakes.len(), "mistake"));
        let (mut line, mut counted) = (1, 0);
        for Mistake { span, problem, fix } in mistakes.iter().take(MOST_SHOWN) {
            let start = text.floor_char_boundary(span.start);
            let (line_start, source) = line_around(text, start);
            line += text[counted..line_start].matches('\n').count();
            counted = line_start;
            let end = source.ceil_char_boundary(span.end.max(start) - line_start);
            let mark = AnnotationKind::Primary.span(start - line_start..end);
            let group = (Level::ERROR.primary_title(shortened(problem, 400)))
                .element(Snippet::source(source).path(file).line_start(line).annotation(mark))
                .element(Level::HELP.message(fix));
            report += &format!("\n\n{}", Renderer::plain().render(&[group]));
            // A line of pathological length is costly to draw, and once is enough.
            if source.len() > 10_000 {
                break;
            }
        }
        Self(report)
    }
}
