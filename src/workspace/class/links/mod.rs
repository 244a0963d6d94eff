//! Reads a list of names and links, as a form, a spreadsheet, a mail program or a person writes it.

mod html;
mod labels;
mod records;
mod unwrap;

pub use html::text_of_html;
use labels::{Heading, is_email, looks_like_a_name};
use records::Record;

use crate::workspace::sharing::link;

const NO_LINK: &str = "There is no link to a game on this line.";

/// One pupil's line.
pub struct Entry {
    pub line: usize,
    /// The words that go with the link.
    pub label: String,
    /// Whether those are a person's name, and not such words as "Here it is".
    pub is_a_name: bool,
    /// It tells namesakes apart. It is empty if the line has none.
    pub email: String,
    /// It may lead to something other than a game. `None` for a row of a table that was left blank.
    pub address: Option<String>,
}

#[derive(Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// The number of each line that is no entry, with the reason.
    pub skipped: Vec<(usize, String)>,
}

pub fn read(text: &str) -> List {
    let mut records = records::of(&unwrap::joined_links(text));
    if has_names_below_links(&records) {
        records.chunks_mut(2).for_each(<[Record]>::reverse);
    }
    let mut reader = Reader::default();
    for record in &records {
        reader.take(record);
    }
    reader.skip_loose_lines();
    reader.list
}

/// A link, a name, a link, a name, and nothing else.
fn has_names_below_links(records: &[Record]) -> bool {
    let is_link_then_name = |pair: &[Record]| match pair {
        [first, second] => {
            first.is_bare_address()
                && second.addresses.is_empty()
                && looks_like_a_name(&second.label())
        }
        _ => false,
    };
    records.len() > 2 && records.chunks(2).all(is_link_then_name)
}

#[derive(Default)]
struct Reader {
    list: List,
    heading: Option<Heading>,
    /// The lines of words since the last link. One of them may be the name for the next.
    loose_lines: Vec<(usize, String)>,
}

impl Reader {
    fn take(&mut self, record: &Record) {
        let is_row = record.cells.len() > 1;
        let games: Vec<_> = record
            .addresses
            .iter()
            .filter(|address| link::is_link(&address.text))
            .collect();
        match (&games[..], record.addresses.first()) {
            ([], None) if !is_row => self.loose_lines.push((record.line, record.label())),
            ([], None) if self.list.entries.is_empty() && self.takes_as_heading(record) => {}
            ([], address) => self.add(
                record,
                record.label(),
                address.map(|address| &*address.text),
            ),
            ([only], _) => self.add(record, record.label(), Some(&only.text)),
            (several, _) => {
                for address in several {
                    let label = if is_row {
                        record.label()
                    } else {
                        address.words_before.clone()
                    };
                    self.add(record, label, Some(&address.text));
                }
            }
        }
    }

    /// A title may stand above the heading. Once there is a heading with names, rows are pupils'.
    fn takes_as_heading(&mut self, record: &Record) -> bool {
        if self.heading.is_some() {
            return false;
        }
        self.heading = Heading::of(&record.cells);
        self.list.skipped.push((
            record.line,
            "It has no link, and is taken as the heading.".into(),
        ));
        true
    }

    fn add(&mut self, record: &Record, mut label: String, address: Option<&str>) {
        let in_name_columns = self
            .heading
            .as_ref()
            .map(|heading| heading.name_in(&record.cells));
        let in_name_columns =
            in_name_columns.filter(|name| !name.is_empty() && record.cells.len() > 1);
        let email = record
            .cells
            .iter()
            .find(|cell| is_email(cell))
            .cloned()
            .unwrap_or_default();
        let is_in_a_row = record.cells.len() > 1 && !label.is_empty();
        if !is_in_a_row
            && !looks_like_a_name(&label)
            && let Some(name) = self.take_name_above()
        {
            label = name;
        }
        if label.is_empty() {
            label.clone_from(&email);
        }
        let is_a_name = in_name_columns.is_some()
            || is_in_a_row
            || looks_like_a_name(&label)
            || is_email(&label);
        self.skip_loose_lines();
        if !is_a_name && !address.is_some_and(link::is_link) {
            return self.list.skipped.push((record.line, NO_LINK.into()));
        }
        self.list.entries.push(Entry {
            line: record.line,
            label: in_name_columns.unwrap_or(label),
            is_a_name,
            email,
            address: address.map(String::from),
        });
    }

    fn take_name_above(&mut self) -> Option<String> {
        let nearest = self
            .loose_lines
            .iter()
            .rposition(|(_, words)| looks_like_a_name(words))?;
        Some(self.loose_lines.remove(nearest).1)
    }

    fn skip_loose_lines(&mut self) {
        let skipped = self
            .loose_lines
            .drain(..)
            .map(|(line, words)| (line, labels::without_link(&words)));
        self.list.skipped.extend(skipped);
    }
}
