//! A worksheet as one HTML file that needs nothing else: the sheets, and then their keys.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use unicode_bidi::Direction;

use super::Page;
use super::markup::{self, Reading};
use crate::view::printable;

const STYLE: &str = include_str!("worksheet.css");

/// The file's text. `sample` is any of the list's words, to tell which way they are read.
pub fn document(title: &str, pages: &[Page], sample: &str) -> String {
    let reading = match unicode_bidi::get_base_direction(sample) {
        Direction::Rtl => Reading::RightToLeft,
        Direction::Ltr | Direction::Mixed => Reading::LeftToRight,
    };
    let title = printable(title);
    let numbered = || (1..).zip(pages);
    let keys: Vec<_> = numbered().filter(|(_, page)| page.needs_key()).collect();
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                @for (number, page) in numbered() { (sheet(&title, number, page, reading)) "\n" }
                @if !keys.is_empty() {
                    section.keys {
                        h1 { "Answers: " bdi { (title) } }
                        @for (number, page) in keys { (key(number, page, reading)) "\n" }
                    }
                }
            }
        }
    };
    document.into_string() + "\n"
}

fn sheet(title: &str, number: usize, page: &Page, reading: Reading) -> Markup {
    html! {
        section.sheet {
            header {
                p.title { bdi { (title) } }
                p.number { "Sheet " (number) @if !page.detail.is_empty() { " · " (page.detail) } }
                h2 { (page.name) }
                p.name { "Name" span.rule {} "Date" span.rule.short {} }
            }
            p.task { (page.task) }
            (markup::lines(&page.sheet.puzzle, reading))
        }
    }
}

fn key(number: usize, page: &Page, reading: Reading) -> Markup {
    html! {
        article.key {
            h2 { "Sheet " (number) ": " (page.caption()) }
            (markup::key_lines(&page.sheet.key, reading))
        }
    }
}
