//! Recognising formats that hold words but are not word lists.

use super::SAMPLE;

/// A format that is refused by name, with what to do instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Format {
    #[error(
        "it is a Hunspell dictionary, which holds stems and codes, not words; \
         expand it with `unmunch FILE.dic FILE.aff > words.txt`"
    )]
    Hunspell,
    #[error("it is JSON; save its words as CSV, or as text with one on each line")]
    Json,
    #[error("it is XML or HTML; save its words as CSV, or as text with one on each line")]
    Xml,
    #[error("it is rich text (RTF); save it as plain text")]
    RichText,
    #[error("it is a PDF; copy its words into a text file, one on each line")]
    Pdf,
}

/// The format of `text`, if it is one of those.
pub fn format_of(text: &str) -> Option<Format> {
    let text = text.trim();
    let inside = text.get(1..).unwrap_or_default().trim_start();
    let opens_xml =
        ["?xml", "!DOCTYPE", "!doctype", "html"].iter().any(|it| inside.starts_with(it));
    let first_line = text.lines().next().unwrap_or_default();
    if text.starts_with("{\\rtf") {
        Some(Format::RichText)
    } else if text.starts_with(['{', '['])
        && inside.starts_with(['"', '{', '['])
        && !inside.starts_with("{c")
    {
        Some(Format::Json)
    } else if text.starts_with('<')
        && (opens_xml || (text.ends_with('>') && !first_line.contains('\t')))
    {
        Some(Format::Xml)
    } else {
        is_hunspell(text).then_some(Format::Hunspell)
    }
}

/// Whether `text` is a count, and then words of which some have flags.
fn is_hunspell(text: &str) -> bool {
    let mut lines = text.lines();
    let has_count = lines.next().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    has_count && lines.take(100 * SAMPLE).any(|line| line.contains('/'))
}
