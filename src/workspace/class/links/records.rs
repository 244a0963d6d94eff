//! Splits a list into its lines, and a table's lines into their cells.

use super::labels::{is_email, is_timestamp, trimmed};
use crate::workspace::sharing::link;

/// The likelier separators come first, since a comma can also stand within a name.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
const ADDRESS_STARTS: &[&str] = &["https://", "http://", "file://", "moonsnake.html"];

/// A line that is not blank, or a row of a table.
pub struct ListLine {
    pub line: usize,
    /// A line of plain text is one cell.
    pub cells: Vec<String>,
    pub addresses: Vec<Address>,
    /// What the cells hold besides addresses, before the first address and after it.
    words: [Vec<String>; 2],
}

/// A web address in a list, with the words in front of it.
pub struct Address {
    pub text: String,
    /// The words since the address before this one.
    pub words_before: String,
}

/// Returns where an address starts in a word that may have a name stuck to it.
pub fn address_start(word: &str) -> Option<usize> {
    let starts = ADDRESS_STARTS.iter().filter_map(|start| word.find(start));
    match starts.min() {
        // An address that was typed with no scheme has its host before the page's name.
        Some(start) if word[..start].ends_with('/') => Some(0),
        Some(start) => Some(start),
        None => link::is_link(word).then_some(0),
    }
}

impl ListLine {
    fn new(line: usize, cells: Vec<String>) -> Self {
        let mut record = Self {
            line,
            cells: Vec::new(),
            addresses: Vec::new(),
            words: Default::default(),
        };
        for cell in &cells {
            record.read_cell(cell, cells.len() > 1);
        }
        Self { cells, ..record }
    }

    fn read_cell(&mut self, cell: &str, is_in_a_row: bool) {
        let mut words: Vec<&str> = Vec::new();
        let addresses_before = self.addresses.len();
        for (position, word) in cell.split_whitespace().enumerate() {
            let Some(start) = address_start(word) else {
                words.push(word);
                continue;
            };
            words.push(&word[..start]);
            let words_before = trimmed(&std::mem::take(&mut words).join(" ")).to_owned();
            if !is_in_a_row {
                self.add_words(&words_before);
            }
            // A cell holds one link, even if a mail program has broken it.
            let text = match is_in_a_row {
                true => {
                    word[start..].to_owned()
                        + &cell
                            .split_whitespace()
                            .skip(position + 1)
                            .collect::<Vec<_>>()
                            .join(" ")
                }
                false => word[start..].to_owned(),
            };
            self.addresses.push(Address { text, words_before });
            if is_in_a_row {
                return;
            }
        }
        if !is_in_a_row || self.addresses.len() == addresses_before {
            self.add_words(trimmed(&words.join(" ")));
        }
    }

    fn add_words(&mut self, words: &str) {
        if !words.is_empty() {
            self.words[usize::from(!self.addresses.is_empty())].push(words.to_owned());
        }
    }

    pub fn is_row(&self) -> bool {
        self.cells.len() > 1
    }

    /// Returns the words before its first address, or else those after, cell by cell. In a table,
    /// dates, numbers and mail addresses are left out.
    pub fn words_where(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&str> {
        let is_text = |words: &str| !self.is_row() || !(is_timestamp(words) || is_email(words));
        let mut sides = self.words.iter().map(|side| {
            let words = side.iter().map(String::as_str);
            words
                .filter(|words| is_text(words) && is_wanted(words))
                .collect::<Vec<_>>()
        });
        sides.find(|words| !words.is_empty()).unwrap_or_default()
    }

    pub fn label(&self) -> String {
        self.words_where(|_| true).join(" ")
    }

    pub fn is_bare_address(&self) -> bool {
        self.addresses.len() == 1 && self.words.iter().all(Vec::is_empty)
    }
}

pub fn of(text: &str) -> Vec<ListLine> {
    let rows: Vec<(usize, Vec<String>)> = match separator_of(text) {
        Some(separator) => rows_of(text, separator).collect(),
        None => (1..)
            .zip(text.lines().map(|line| vec![line.to_owned()]))
            .collect(),
    };
    let filled = rows
        .into_iter()
        .filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()));
    filled
        .map(|(line, cells)| ListLine::new(line, cells))
        .collect()
}

/// Returns the rows of a table, each with the number of its line.
fn rows_of(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    reader.into_records().flatten().map(|row| {
        // A row's position is where the one before it ended, which is before any blank lines.
        let (line, start) = row.position().map_or((1, 0), |position| {
            (position.line() as usize, position.byte() as usize)
        });
        let blank_lines = text.as_bytes()[start..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        (line + blank_lines, row.iter().map(String::from).collect())
    })
}

/// Returns the separator that leaves a link in a cell of its own in the most rows, or `None` for
/// plain text.
fn separator_of(text: &str) -> Option<u8> {
    const ROWS_LOOKED_AT: usize = 50;
    let has_link_cell = |(_, cells): &(usize, Vec<String>)| {
        let is_link_cell = |cell: &String| address_start(cell) == Some(0) && link::is_link(cell);
        cells.len() > 1 && cells.iter().any(is_link_cell)
    };
    let rows_with_link_cell = |&separator: &u8| {
        rows_of(text, separator)
            .take(ROWS_LOOKED_AT)
            .filter(has_link_cell)
            .count()
    };
    // Of those that do as well, `max_by_key` gives the last.
    let best = SEPARATORS.into_iter().rev().max_by_key(rows_with_link_cell);
    best.filter(|separator| rows_with_link_cell(separator) > 0)
}
