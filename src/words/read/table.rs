//! The one reader of tables, whether they come from text or from a workbook.

use super::columns::Column;
use super::delimited::{Delimited, Row};
use super::groups::Groups;
use super::layout::{Layout, Origin, Survey};
use super::titles::{Line, Titles};
use super::{SAMPLE, header};
use crate::words::list::notation::{is_numbered, undecorated};
use crate::words::list::{Collector, ListError, MAX_CLUED, Place, Reason, WordList, markup};
use crate::words::{Pick, Selector};

/// Reads the entries that `pick` asks for. `place` says what a row's number counts.
pub fn read(
    table: &Delimited,
    origin: Origin,
    place: fn(usize) -> Place,
    pick: &Pick,
) -> Result<WordList, ListError> {
    let origin = if table.is_cards { Origin::Cards } else { origin };
    let mut rows = table.rows();
    let mut body: Vec<Row> = rows.by_ref().take(SAMPLE).collect::<Result<_, _>>()?;
    let mut list = Collector::default();

    let mut header = None;
    if let Some(index) = header::find(&body).filter(|_| !table.is_cards) {
        for row in body.drain(..index) {
            list.skip(place(row.number), first_text(&row), Reason::AboveHeadings)?;
        }
        header = Some(body.remove(0));
    }
    let has_top = header.is_none() && !table.is_cards;
    let lines: Vec<Line> = body.iter().map(line).collect();
    let titles = if has_top { Titles::of(&lines) } else { Titles::below_headings(&lines) };
    let is_title = |row: &Row| row.is_alone() && titles.include(row.number, first_text(row));
    let top = body.iter().take_while(|row| is_title(row)).count();

    let survey = Survey {
        columns: Column::all(header.as_ref(), &body[top..]),
        ignored: table.ignored.clone(),
        is_headed: header.is_some(),
        is_one_row: body.len() == top + 1,
        origin,
    };
    let (layout, mut groups) = settle(&survey, pick)?;
    if matches!(layout, Layout::Columns { clue: Some(_), .. }) && table.is_longer_than(MAX_CLUED) {
        return Err(ListError::TooManyClues);
    }
    if let (Layout::Columns { word, .. }, None, Some(header)) = (layout, &pick.column, &header)
        && let Some(heading) = survey.doubtful_heading(word)
    {
        list.skip(place(header.number), heading, Reason::Title)?;
    }
    let reader = Reader {
        table,
        layout,
        titles: &titles,
        header: header.as_ref(),
        is_one_of_several: survey.has_several_lists(),
    };
    for row in body.into_iter().map(Ok).chain(rows) {
        let row = row?;
        if is_title(&row) {
            list.skip(place(row.number), first_text(&row), Reason::Title)?;
        } else if let Some(reason) = unnumbered(&row, &titles) {
            list.skip(place(row.number), first_text(&row), reason)?;
        } else if !reader.repeats_header(&row) && groups.as_mut().is_none_or(|it| it.admit(&row)) {
            reader.add(&row, place(row.number), &mut list)?;
        }
    }
    let parts = groups.map(Groups::finish).transpose()?.flatten();
    let mut list = list.finish()?;
    list.parts = parts;
    Ok(list)
}

/// The layout that `pick` asks for, and the lists to tell apart unless it names a column.
fn settle<'a>(
    survey: &'a Survey,
    pick: &'a Pick,
) -> Result<(Layout, Option<Groups<'a>>), ListError> {
    let wanted = pick.column.as_ref();
    if wanted.is_none_or(|name| matches!(name, Selector::Name(_)) && !survey.has_column(name))
        && let Ok(layout) = survey.layout(&Pick { column: None, ..pick.clone() })
        && let Layout::Columns { word, .. } = layout
        && let Some(groups) = Groups::of(&survey.columns, word, wanted)
    {
        return Ok((layout, Some(groups)));
    }
    Ok((survey.layout(pick)?, None))
}

/// Takes the entries from the rows of a table whose layout is settled.
struct Reader<'a> {
    table: &'a Delimited<'a>,
    layout: Layout,
    titles: &'a Titles,
    header: Option<&'a Row>,
    /// Whether other columns hold lists of their own, which may be longer.
    is_one_of_several: bool,
}

impl Reader<'_> {
    fn repeats_header(&self, row: &Row) -> bool {
        self.header.is_some_and(|header| !row.is_alone() && header.content().eq(row.content()))
    }

    fn add(&self, row: &Row, place: Place, list: &mut Collector) -> Result<(), ListError> {
        let mut add = |cell: &str, clue: &str| {
            if self.titles.include(row.number, cell) {
                list.skip(place, cell, Reason::Title)
            } else {
                list.add(place, &markup::text(cell), clue)
            }
        };
        let Layout::Columns { word, clue } = self.layout else {
            let cells = row.cells.iter().enumerate();
            let mut cells = cells.filter(|(index, _)| !self.table.ignored.contains(index));
            return cells.try_for_each(|(_, cell)| add(cell, ""));
        };
        let clue = clue.map(|clue| self.clue(row, clue, word)).unwrap_or_default();
        if !undecorated(&markup::text(row.cell(word))).is_empty() {
            return add(row.cell(word), &clue);
        }
        // Beside a longer list, this one has just ended. Otherwise the row has lost its word.
        let is_beside_others = clue.is_empty() && self.is_one_of_several;
        match row.content().find(|cell| cell.contains(char::is_alphabetic)) {
            Some(text) if !is_beside_others => list.skip(place, text, Reason::NoWord),
            _ => Ok(()),
        }
    }

    /// The clue that starts in `column`. One typed without quotation marks is split at its own
    /// commas, and the space after each tells its pieces from further columns.
    fn clue(&self, row: &Row, column: usize, word: usize) -> String {
        let separator = self.table.separator();
        let mut clue = row.cell(column).to_owned();
        let named = self.header.map_or(0, |header| header.cells.len());
        let spare = if separator == '\t' { 0 } else { row.cells.len().saturating_sub(named) };
        let later = row.cells.iter().enumerate().skip(column + 1).take(spare);
        for (_, piece) in later.take_while(|(index, cell)| *index != word && cell.starts_with(' '))
        {
            clue.push(separator);
            clue.push_str(piece);
        }
        let clue = clue.trim_matches(|c: char| c.is_whitespace() || c == separator);
        let unquoted = clue.strip_prefix('"').and_then(|clue| clue.strip_suffix('"'));
        unquoted.filter(|clue| !clue.contains('"')).unwrap_or(clue).into()
    }
}

/// Why a row is no entry, if it is a lone cell with no number among numbered rows.
fn unnumbered(row: &Row, titles: &Titles) -> Option<Reason> {
    let is_stray = titles.is_numbered && row.is_alone() && !line(row).is_numbered;
    is_stray.then(|| titles.unnumbered(row.content())).flatten()
}

fn first_text(row: &Row) -> &str {
    row.content().next().unwrap_or_default()
}

fn line(row: &Row) -> Line<'_> {
    let first = row.cells.iter().find(|cell| !cell.trim().is_empty());
    Line {
        number: row.number,
        text: first_text(row),
        is_numbered: first.is_some_and(is_numbered),
        is_alone: row.is_alone(),
    }
}
