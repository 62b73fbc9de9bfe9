//! Word lists saved from a spreadsheet: finding the separator, the header and the columns.

use crate::words::letters;
use crate::words::list::notation::undecorated;
use crate::words::list::{Collector, ListError, Place, Question, Reason, WordList};

/// How many rows are studied to find the layout.
const SAMPLE_ROWS: usize = 50;
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// Headings of the word column that no list is likely to start with as a word.
const SURE_HEADINGS: &[&str] = &["word", "words", "spellings", "spelling word", "spelling words"];
/// Headings of the word column that count only beside a clue heading.
const OTHER_HEADINGS: &[&str] =
    &["spelling", "term", "vocabulary", "answer", "answers", "name", "mot", "wort", "palabra"];
const CLUE_HEADINGS: &[&str] = &[
    "clue",
    "clues",
    "hint",
    "hints",
    "definition",
    "definitions",
    "meaning",
    "description",
    "sentence",
    "example",
    "définition",
    "indice",
    "hinweis",
    "bedeutung",
    "pista",
    "definición",
];

/// A row that is neither blank nor a comment.
struct Row {
    line: usize,
    cells: csv::StringRecord,
}

/// Where a table keeps its words and clues.
enum Layout {
    /// Named columns, in the rows below this line.
    Headed { line: usize, word: usize, clue: Option<usize> },
    /// After any numbering, a word and then its clue.
    Bare,
    /// After any numbering, a clue and then its word.
    Reversed,
    /// One row, all of words.
    OneRow,
    /// Several rows, all of words, of which some may or may not be clues.
    Grid,
}

/// Parses a `.csv` or `.tsv` file.
pub fn parse(text: &str) -> Result<WordList, ListError> {
    let readings = SEPARATORS.iter().rev().map(|&separator| {
        let sample: Vec<Row> = rows(text, separator).take(SAMPLE_ROWS).collect();
        let layout = Layout::of(&sample);
        let entries = sample.iter().flat_map(|row| layout.entries(row, separator));
        let words = entries.filter(|(entry, _)| letters::is_word(undecorated(entry))).count();
        let is_headed = matches!(layout, Layout::Headed { clue: Some(_), .. });
        ((is_headed, words, !matches!(layout, Layout::Reversed)), separator, layout)
    });
    let (_, separator, layout) =
        readings.max_by_key(|reading| reading.0).ok_or(ListError::Empty)?;

    if matches!(layout, Layout::Grid) {
        return Err(Question {
            cause: "its rows hold several words, which may or may not be clues",
            choices: Vec::new(),
        }
        .into());
    }
    let mut list = Collector::default();
    for row in rows(text, separator) {
        if swallowed_later_rows(&row, text, separator) {
            return Err(ListError::OpenQuote(row.line));
        }
        if matches!(layout, Layout::Headed { line, .. } if row.line < line)
            && row.has_word_at(0)
            && row.width() > 1
        {
            list.skip(
                Place::Line(row.line),
                row.content().next().unwrap_or_default(),
                Reason::AboveHeadings,
            )?;
        }
        for (entry, clue) in layout.entries(&row, separator) {
            list.add(Place::Line(row.line), entry, &clue)?;
        }
    }
    list.finish()
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // Text in memory, with any number of columns allowed, cannot fail to be read.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|cells| {
        // A record's position is where the blank lines before it start.
        let blank_lines = source(&cells, text)
            .bytes()
            .take_while(|byte| b"\r\n".contains(byte))
            .filter(|byte| *byte == b'\n')
            .count();
        Row { line: cells.position().map_or(1, |at| at.line() as usize) + blank_lines, cells }
    });
    rows.filter(|row| {
        let first = row.cells.iter().map(str::trim).find(|cell| !cell.is_empty());
        // A lone # heads a column of numbers.
        first.is_some_and(|cell| cell == "#" || !cell.starts_with('#'))
    })
}

/// The text from where a record starts to the end of the file.
fn source<'a>(cells: &csv::StringRecord, text: &'a str) -> &'a str {
    cells.position().and_then(|at| text.get(at.byte() as usize..)).unwrap_or_default()
}

/// Whether a cell runs over several lines without the closing quotation mark that a
/// spreadsheet would have written.
fn swallowed_later_rows(row: &Row, text: &str, separator: u8) -> bool {
    row.cells.iter().filter(|cell| cell.trim_end().contains('\n')).any(|cell| {
        let closed = format!("{}\"", cell.replace('"', "\"\""));
        let after = source(&row.cells, text).split_once(&closed).map(|(_, after)| after);
        !after.is_some_and(|after| {
            after.bytes().next().is_none_or(|b| [separator, b'\r', b'\n'].contains(&b))
        })
    })
}

impl Row {
    fn column(&self, headings: &[&str]) -> Option<usize> {
        self.cells.iter().position(|cell| {
            headings.contains(&&*letters::fold(undecorated(cell).trim_end_matches(':')))
        })
    }

    /// The cells from the first that is neither empty nor a list number.
    fn content(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().skip_while(|cell| undecorated(cell).is_empty())
    }

    fn has_word_at(&self, place: usize) -> bool {
        self.content().nth(place).map(undecorated).is_some_and(letters::is_word)
    }

    /// How many cells have something in them, numbering apart.
    fn width(&self) -> usize {
        self.content().filter(|cell| !cell.trim().is_empty()).count()
    }

    /// Whether it is three or more words and nothing else.
    fn is_run_of_words(&self) -> bool {
        self.width() > 2
            && self.content().map(undecorated).all(|cell| cell.is_empty() || letters::is_word(cell))
    }
}

impl Layout {
    fn of(sample: &[Row]) -> Self {
        let headed = |row: &Row, headings: &[&str]| {
            let (word, clue) = (row.column(headings)?, row.column(CLUE_HEADINGS));
            Some(Self::Headed { line: row.line, word, clue })
        };
        let with_clues = |row: &&Row| row.column(CLUE_HEADINGS).is_some();
        // Further down, "term,definition" is a word and its clue.
        let titles = sample.iter().take_while(|row| !row.has_word_at(0) || row.width() == 1);
        let at_top = sample
            .get(titles.count())
            .filter(with_clues)
            .and_then(|row| headed(row, OTHER_HEADINGS));
        if let Some(layout) = at_top
            .or_else(|| sample.iter().filter(with_clues).find_map(|row| headed(row, SURE_HEADINGS)))
        {
            return layout;
        }
        // Without a clue heading, "word" is a heading only above the first real word, and not
        // when a phrase in small letters beside it shows that it is a word with its clue.
        let is_clue = |cell: &str| {
            cell.split_whitespace().count() > 2 && cell.trim_start().starts_with(char::is_lowercase)
        };
        let is_heading =
            |row: &&Row| row.column(SURE_HEADINGS).is_some() && !row.cells.iter().any(is_clue);
        let top = sample.iter().take_while(|row| is_heading(row) || !row.has_word_at(0));
        if let Some(layout) =
            top.filter(is_heading).last().and_then(|row| headed(row, SURE_HEADINGS))
        {
            return layout;
        }
        let with_word_at =
            |place| sample.iter().filter(|row| row.has_word_at(place)).collect::<Vec<_>>();
        match &with_word_at(0)[..] {
            [row] if row.is_run_of_words() => Self::OneRow,
            rows @ [_, ..] if rows.iter().all(|row| row.is_run_of_words()) => Self::Grid,
            rows if with_word_at(1).len() > 2 * rows.len() => Self::Reversed,
            _ => Self::Bare,
        }
    }

    /// The entries in a row, each with its clue.
    fn entries<'a>(&self, row: &'a Row, separator: u8) -> Vec<(&'a str, String)> {
        let first = row.cells.len() - row.content().count();
        let (word, clue) = match *self {
            Self::OneRow | Self::Grid => {
                return row.content().map(|entry| (entry, String::new())).collect();
            }
            Self::Headed { line, word, clue } => {
                let repeats_header = clue.is_some()
                    && row.column(CLUE_HEADINGS) == clue
                    && row.column(SURE_HEADINGS) == Some(word);
                if row.line <= line || repeats_header {
                    return Vec::new();
                }
                (word, clue)
            }
            Self::Bare => (first, Some(first + 1)),
            Self::Reversed => (first + 1, Some(first)),
        };
        // A clue typed without quotation marks is split at its own commas. The space after each
        // tells its pieces from further columns.
        let cells = row.cells.iter().enumerate().skip(clue.unwrap_or(usize::MAX));
        let pieces = cells.take_while(|(index, cell)| {
            Some(*index) == clue || *index != word && cell.starts_with(' ')
        });
        let clue = pieces
            .map(|(_, cell)| cell)
            .collect::<Vec<_>>()
            .join(&char::from(separator).to_string());
        let clue = clue.trim_matches(|c: char| c.is_whitespace() || c == char::from(separator));
        let clue = clue.strip_prefix('"').and_then(|clue| clue.strip_suffix('"')).unwrap_or(clue);
        // A row that stops short of the word column is reported, not dropped.
        let entry = row.cells.get(word).or_else(|| row.content().next());
        entry.map(|entry| (entry, clue.to_owned())).into_iter().collect()
    }
}
