//! Small pieces of English for messages.

/// `1 word`, `2 words`.
pub fn count<N: std::fmt::Display>(number: N, noun: &str) -> String {
    let number = number.to_string();
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// A number as a word up to twenty, and as digits beyond.
pub fn spelt(number: usize) -> String {
    const NAMES: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    NAMES.split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
}

/// `a`, `a or b`, `a, b or c`.
pub fn either<T: AsRef<str>>(choices: &[T]) -> String {
    let choices: Vec<&str> = choices.iter().map(AsRef::as_ref).collect();
    match choices.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => choices.concat(),
    }
}

/// At most `limit` characters of `text`, ending in an ellipsis if it was cut.
pub fn shortened(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}

/// What to tell someone who typed the unknown name `typed`: the nearest known name, if one is
/// near, and else some of the known ones.
pub fn suggestion<T: AsRef<str>>(typed: &str, known: &[T]) -> String {
    const MOST_LISTED: usize = 16;
    let typed = shortened(typed, 64).to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let by_edits = strsim::normalized_damerau_levenshtein(&typed, &name);
        let is_part = typed.len() >= 3 && (name.contains(&typed) || typed.contains(&name));
        if is_part { by_edits.max(0.6) } else { by_edits }
    };
    let rated = known.iter().rev().map(|name| (likeness(name.as_ref()), name.as_ref()));
    match rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness >= 0.5 => format!("did you mean `{name}`?"),
        Some(_) => format!("try {}", either(&known[..known.len().min(MOST_LISTED)])),
        None => "there are none yet".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_name_is_suggested_and_a_far_one_gets_the_list() {
        let known = ["anagram", "hunt", "ladder"];
        assert_eq!(suggestion("Anagarm", &known), "did you mean `anagram`?");
        assert_eq!(suggestion("word-hunt", &known), "did you mean `hunt`?");
        assert_eq!(suggestion("zzz", &known), "try anagram, hunt or ladder");
    }
}
