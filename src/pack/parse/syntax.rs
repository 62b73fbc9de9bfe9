//! Advice for a levels file that is not valid TOML.

use crate::pack::mistake::{Mistake, line_around};

/// How to start a level.
pub const ADD_A_LEVEL: &str =
    "start each level with a line [[level]], then a line such as kind = \"anagram\"";

/// The first syntax error on each line; later ones there usually follow from it.
pub fn mistakes(text: &str, errors: &[toml::de::Error]) -> Vec<Mistake> {
    let mut located: Vec<_> =
        errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message())).collect();
    located.sort_by_key(|(span, _)| span.start);
    let (mut mistakes, mut next_line) = (Vec::new(), 0);
    for (span, message) in located {
        let start = text.floor_char_boundary(span.start);
        if start < next_line {
            continue;
        }
        let (line_start, line) = line_around(text, start);
        next_line = line_start + line.len() + 1;
        let fix = match line {
            _ if line.contains(['“', '”', '‘', '’']) => {
                "use straight quotation marks, \"like this\", not curly ones"
            }
            _ if line.contains('\u{a0}') => {
                "retype the spaces on this line: one is a no-break space"
            }
            _ if line.contains('\\') => {
                "write paths with forward slashes, like \"lists/week3.txt\""
            }
            _ if line.trim_start().starts_with('[') => ADD_A_LEVEL,
            _ if message.contains("duplicate") => {
                "keep one of the two, or put a line [[level]] between them"
            }
            _ => {
                "write each setting as key = value, with quotation marks around text, like kind = \"anagram\""
            }
        };
        mistakes.push(Mistake::new(span, message, fix));
    }
    mistakes
}
