//! The text of a flash card's field or a clue, without its markup.

use std::borrow::Cow;

/// The most bytes of a field that are read. Neither an entry nor a clue is nearly so long.
const MAX_BYTES: usize = 4000;
/// Tags that part the text on either side.
const BLOCK_TAGS: [&str; 14] =
    ["br", "div", "p", "li", "ul", "ol", "hr", "tr", "td", "th", "table", "h1", "h2", "h3"];
/// Tags that may stand inside a word. Anything else in angle brackets is taken to be text.
const INLINE_TAGS: [&str; 17] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "img", "sub", "sup", "mark", "small",
    "code", "ruby", "tbody",
];

/// `field` without HTML tags and entities, Markdown's bold, or Anki's sounds and cloze brackets.
pub fn text(field: &str) -> Cow<'_, str> {
    let field = &field[..field.floor_char_boundary(MAX_BYTES)];
    if !field.contains(['<', '&', '[', '{', '*']) {
        return field.into();
    }
    let text = replace_between(&field.replace("**", ""), "<", ">", tag);
    let text = replace_between(&text, "[sound:", "]", |_| Some(""));
    let text = replace_between(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1));
    html_escape::decode_html_entities(&text).into_owned().into()
}

/// What a tag with this content leaves behind, if it is one.
fn tag(content: &str) -> Option<&str> {
    let name = content.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    if BLOCK_TAGS.contains(&&*name) {
        Some(" ")
    } else {
        INLINE_TAGS.contains(&&*name).then_some("")
    }
}

/// Replaces each stretch from `open` to `close` with what `replacement` makes of its inside.
fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    replacement: impl Fn(&str) -> Option<&str>,
) -> String {
    let mut pieces = text.split(open);
    let mut replaced = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known =
            piece.split_once(close).and_then(|(inside, after)| Some([replacement(inside)?, after]));
        replaced.extend(known.unwrap_or([open, piece]));
    }
    replaced
}
