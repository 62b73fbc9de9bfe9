//! Deciding which column of a table holds the words and which the clues, or what to ask.

use super::columns::Column;
use super::headings::Heading;
use crate::phrase::either;
use crate::words::list::{ListError, Question};
use crate::words::{Pick, Selector};

/// The most choices that are offered or listed.
pub const MAX_CHOICES: usize = 60;

/// Where a table keeps its entries.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// In every cell, with no clues.
    All,
    /// In one column, perhaps with clues in another.
    Columns { word: usize, clue: Option<usize> },
}

/// What sort of file a table came from, which says what its owner expects of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A `.csv`, a `.tsv` or a workbook: a word and its clue.
    Spreadsheet,
    /// Anki's export: a card's front and back.
    Cards,
    /// Any other text, which may be just words laid out in columns.
    Text,
}

/// What is known of a table.
pub struct Survey {
    /// Every column, empty ones too.
    pub columns: Vec<Column>,
    /// The columns that the file says to ignore.
    pub ignored: Vec<usize>,
    /// Whether it has a row of headings.
    pub is_headed: bool,
    /// Whether it has just one row below any headings and titles.
    pub is_one_row: bool,
    /// Where it came from.
    pub origin: Origin,
}

impl Survey {
    /// The layout that `pick` asks for, with what it leaves open worked out.
    pub fn layout(&self, pick: &Pick) -> Result<Layout, ListError> {
        let clue = match &pick.clue_column {
            Some(selector) if self.means(selector, "none") => Some(None),
            Some(selector) => Some(Some(self.find(selector)?)),
            None => None,
        };
        let word = match &pick.column {
            Some(selector) if self.means(selector, "all") => None,
            Some(selector) => Some(self.find(selector)?),
            None => self.word_column(clue.flatten())?,
        };
        match (word, clue.flatten()) {
            (None, None) => Ok(Layout::All),
            (None, Some(_)) => Err(ListError::CluesForAll),
            (Some(word), Some(clue)) if word == clue => Err(ListError::SameColumn),
            (Some(word), _) => {
                Ok(Layout::Columns { word, clue: clue.unwrap_or_else(|| self.clue_column(word)) })
            }
        }
    }

    /// Whether `selector` means a column, or every one.
    pub fn has_column(&self, selector: &Selector) -> bool {
        self.means(selector, "all") || self.find(selector).is_ok()
    }

    /// The heading of the column `index`, if it is no known one and so might be a word after all.
    pub fn doubtful_heading(&self, index: usize) -> Option<&str> {
        let column = self.columns.get(index).filter(|column| column.heading.is_none())?;
        Some(&*column.name).filter(|name| !name.is_empty())
    }

    /// Whether more than one column could be the words.
    pub fn has_several_lists(&self) -> bool {
        self.word_column(None).is_err()
    }

    /// The column of words, which is not the one `taken` for clues. Nothing means every cell.
    fn word_column(&self, taken: Option<usize>) -> Result<Option<usize>, Question> {
        let free: Vec<&Column> = self.filled().filter(|it| Some(it.index) != taken).collect();
        let candidates = if self.is_headed { by_headings(&free) } else { self.by_content(&free) };
        let may_be_all = !self.is_headed && taken.is_none() && candidates.len() > 2;
        let is_laid_out = || self.origin == Origin::Text && free.iter().all(|it| it.is_english());
        match candidates[..] {
            [] => Ok(Some(free.first().map_or(0, |column| column.index))),
            [only] => Ok(Some(only.index)),
            _ if may_be_all && (self.is_one_row || is_laid_out()) => Ok(None),
            _ => Err(self.question(&candidates, taken.is_none())),
        }
    }

    /// The columns of a table without headings that could be its words.
    fn by_content<'a>(&self, columns: &[&'a Column]) -> Vec<&'a Column> {
        let [first, second, ..] = *columns else { return columns.to_vec() };
        let are_all_words = Column::are_all_words(columns);
        let are_english = || first.is_english() && second.is_english();
        if !first.has_entries() && second.has_entries() {
            vec![second]
        } else if self.origin == Origin::Cards {
            vec![first]
        } else if are_all_words
            && (columns.len() > 2 || (self.origin == Origin::Text && are_english()))
        {
            columns.to_vec()
        } else if first.has_single_words() || !second.has_single_words() {
            vec![first]
        } else if first.has_definitions() && (first.is_english() || !second.is_english()) {
            vec![second]
        } else if first.is_english() == second.is_english() {
            vec![first, second]
        } else {
            vec![first]
        }
    }

    /// The column that gives clues to the words in the column `word`.
    fn clue_column(&self, word: usize) -> Option<usize> {
        let (before, after): (Vec<_>, Vec<_>) =
            self.filled().filter(|it| it.index != word).partition(|it| it.index < word);
        let others: Vec<&Column> = after.into_iter().chain(before).collect();
        let headed = |heading| others.iter().find(|it| it.heading == Some(heading));
        let is_grid = others.len() > 1 && Column::are_all_words(&self.filled().collect::<Vec<_>>());
        let clues = match self.columns.get(word)?.heading {
            _ if !self.is_headed => {
                others.first().filter(|_| !is_grid || self.origin == Origin::Cards)
            }
            Some(Heading::Clue) => headed(Heading::Words).or(headed(Heading::Term)),
            _ => headed(Heading::Clue)
                .or(headed(Heading::Language))
                .or(others.iter().find(|it| it.name.is_empty() && !it.has_single_words()))
                .or(others.iter().find(|it| it.heading.is_none() && !it.has_entries())),
        };
        clues.map(|column| column.index)
    }

    fn question(&self, candidates: &[&Column], may_be_all: bool) -> Question {
        let choice = |column: &&Column| {
            let pick = Pick { column: Some(column.selector(&self.columns)), ..Pick::default() };
            let clues = self.clue_column(column.index).and_then(|index| self.columns.get(index));
            let clues = clues.map(|clues| format!(" (clues from column {})", clues.index + 1));
            (column.description() + &clues.unwrap_or_default(), pick)
        };
        let mut choices: Vec<_> = candidates.iter().take(MAX_CHOICES).map(choice).collect();
        let all = Pick { column: Some(Selector::Name("all".into())), ..Pick::default() };
        choices.extend(may_be_all.then(|| ("Every cell, with no clues".into(), all)));
        let cause = "it has several columns of words, which may or may not be clues";
        Question { cause, choices }
    }

    /// Whether `selector` is this `keyword`, and not a heading that happens to be spelt so.
    fn means(&self, selector: &Selector, keyword: &str) -> bool {
        let text = selector.to_string();
        let is_heading = self.columns.iter().any(|column| column.name == text);
        text == keyword || (text.eq_ignore_ascii_case(keyword) && !is_heading)
    }

    fn find(&self, selector: &Selector) -> Result<usize, ListError> {
        let names = self.columns.iter().map(|column| &*column.name);
        selector.find_among(names, super::headings::are_same).ok_or_else(|| {
            let known =
                self.filled().take(MAX_CHOICES).map(|it| it.selector(&self.columns).quoted());
            let known = either(&known.collect::<Vec<_>>());
            ListError::NoSuch { what: "column", wanted: selector.quoted(), known }
        })
    }

    fn filled(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|it| it.has_text() && !self.ignored.contains(&it.index))
    }
}

/// The columns of a table with headings that could be its words.
fn by_headings<'a>(columns: &[&'a Column]) -> Vec<&'a Column> {
    let those = |test: &dyn Fn(&Column) -> bool| -> Vec<&'a Column> {
        columns.iter().copied().filter(|column| test(column)).collect()
    };
    let headed = |heading| those(&|column| column.heading == Some(heading));
    let mut named = headed(Heading::Words);
    if named.is_empty() {
        named = headed(Heading::Term).into_iter().take(1).collect();
    }
    if named.is_empty() {
        named = headed(Heading::Language);
        named.truncate(if named.len() == 2 { 1 } else { named.len() });
    }
    if named.is_empty() {
        return those(&|column| column.heading.is_none() && column.has_entries());
    }
    // Under one heading, the words may run on into further columns.
    if headed(Heading::Clue).is_empty() {
        named.extend(those(&|column| column.name.is_empty() && column.has_single_words()));
    }
    named
}
