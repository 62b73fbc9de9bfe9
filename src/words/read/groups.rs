//! Lists that lie one below another in a table, told apart by a column such as `Week`.

use super::columns::Column;
use super::delimited::Row;
use super::headings;
use super::layout::MAX_CHOICES;
use crate::phrase::{count, either, shortened};
use crate::words::letters::single_spaced;
use crate::words::list::{ListError, Question};
use crate::words::{Pick, Selector};

/// How many characters of a cell go into a name.
const MAX_NAMED: usize = 30;

/// Follows which list each row of a table is in.
pub struct Groups<'a> {
    /// The columns that name a list, each with the last cell in it that was not empty.
    columns: Vec<(&'a Column, String)>,
    /// The name of the list that the last row was in: `Week 2`.
    current: String,
    /// The first lists, each with how many rows it has.
    met: Vec<(String, usize)>,
    /// What asks for every list: the column of words.
    whole: Selector,
    /// The one list to read, if not all.
    wanted: Option<&'a Selector>,
    /// Whether the last row is to be read.
    is_in_wanted: bool,
    /// Whether any row was.
    is_found: bool,
}

impl<'a> Groups<'a> {
    /// For a table with `all` these columns and its words in the column `word`, if another one
    /// names lists.
    pub fn of(all: &'a [Column], word: usize, wanted: Option<&'a Selector>) -> Option<Self> {
        let naming = all.iter().filter(|it| it.index != word && headings::is_group(&it.name));
        let columns: Vec<_> = naming.map(|column| (column, String::new())).collect();
        (!columns.is_empty()).then_some(Self {
            columns,
            current: String::new(),
            met: Vec::new(),
            whole: all.get(word)?.selector(all),
            wanted,
            is_in_wanted: wanted.is_none(),
            is_found: false,
        })
    }

    /// Takes the next row, and says whether to read it. An empty cell continues the one above.
    pub fn admit(&mut self, row: &Row) -> bool {
        let mut has_changed = false;
        for (column, last) in &mut self.columns {
            let cell = row.cell(column.index).trim();
            if !cell.is_empty() && cell != last {
                cell.clone_into(last);
                has_changed = true;
            }
        }
        if has_changed {
            self.current = self.name();
            let is_current = |name: &Selector| headings::are_same(&name.to_string(), &self.current);
            self.is_in_wanted = self.wanted.is_none_or(is_current);
            self.is_found |= self.is_in_wanted;
        }
        let has_room = self.met.len() < MAX_CHOICES && !self.current.is_empty();
        match self.met.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(&self.current)) {
            Some((_, rows)) => *rows += 1,
            None if has_room => self.met.push((self.current.clone(), 1)),
            None => {}
        }
        self.is_in_wanted
    }

    /// Once every row is in, the choice of lists that is left open, if one is.
    pub fn finish(self) -> Result<Option<Question>, ListError> {
        match self.wanted {
            None => Ok(self.question()),
            Some(_) if self.is_found => Ok(None),
            Some(wanted) => Err(self.lack(wanted)),
        }
    }

    /// The choice between the lists, unless there is only one or each row is its own.
    fn question(self) -> Option<Question> {
        if self.met.len() < 2 || self.met.iter().all(|(_, rows)| *rows == 1) {
            return None;
        }
        let pick = |column| Pick { column: Some(column), ..Pick::default() };
        let choice = |(name, rows): &(String, usize)| {
            (format!("{name}: {}", count(*rows, "row")), pick(Selector::Name(name.clone())))
        };
        let mut choices: Vec<_> = self.met.iter().map(choice).collect();
        choices.push(("All of them".into(), pick(self.whole)));
        Some(Question { cause: "it holds several lists", choices })
    }

    /// The error for a `wanted` list that no row was in.
    fn lack(&self, wanted: &Selector) -> ListError {
        let lists = self.met.iter().map(|(name, _)| Selector::Name(name.clone()).quoted());
        let known = either(&lists.chain([self.whole.quoted()]).collect::<Vec<_>>());
        ListError::NoSuch { what: "column or list", wanted: wanted.quoted(), known }
    }

    /// Each heading and its cell, in characters that can be typed between quotation marks.
    fn name(&self) -> String {
        let mut parts = Vec::new();
        for (column, cell) in self.columns.iter().filter(|(_, cell)| !cell.is_empty()) {
            let has_heading = cell.split(' ').next().is_some_and(|first| column.is_named(first));
            parts.extend((!has_heading).then(|| column.name.clone()));
            parts.push(shortened(cell, MAX_NAMED));
        }
        single_spaced(&parts.join(" ").replace(|c: char| !c.is_alphanumeric() && c != '.', " "))
    }
}
