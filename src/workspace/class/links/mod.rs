//! Reads a list of names and links, as a form, a spreadsheet, a mail program or a person writes it.

mod heading;
mod html;
mod labels;
mod records;
mod timestamp;
mod unwrap;

use std::borrow::Cow;

use heading::TableHeading;
pub use html::text_of_html;
pub use labels::NameLabel;
use labels::{is_email, is_timestamp, looks_like_a_full_name, looks_like_a_name};
use records::ListLine;
use timestamp::Timestamp;

use super::{PupilDetail, PupilIdentity};
use crate::language::{Message, message};
use crate::workspace::sharing::link;

/// One pupil's line in a list of names and links.
pub struct ListEntry {
    pub line: usize,
    pub label: NameLabel,
    pub identity: PupilIdentity,
    /// The address may lead to something other than a game. It is `None` for a row of a table that
    /// was left blank.
    pub address: Option<String>,
    sent: Option<Timestamp>,
}

impl ListEntry {
    pub fn was_sent_before(&self, other: &Self) -> bool {
        let stamps = self.sent.zip(other.sent);
        stamps.is_some_and(|(one, other)| one.is_surely_before(other))
    }
}

/// The pupils' lines that were found in a list of names and links, and the lines that were skipped.
#[derive(Default)]
pub struct LinkList {
    pub entries: Vec<ListEntry>,
    /// The number of each line that is no entry, with the reason.
    pub skipped: Vec<(usize, Message)>,
}

/// Returns the text of a file that may be a list. A Chinese Excel saves CSV as GBK, and does not say
/// so. Other encodings can pass for that, so it is believed only if it gives a Chinese heading.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    const HEADINGS: [&str; 4] = ["姓名", "名字", "学号", "链接"];
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed
        && let (chinese, _, false) = encoding_rs::GBK.decode(bytes)
        && HEADINGS.iter().any(|heading| chinese.contains(heading))
    {
        return chinese;
    }
    text
}

pub fn read(text: &str) -> LinkList {
    let text = unwrap::spaced_links(&unwrap::joined_links(text));
    let mut records = records::of(&text);
    let layout = ListLayout::of(&records);
    if layout.has_names_below {
        records.chunks_exact_mut(2).for_each(<[ListLine]>::reverse);
    }
    let mut reader = ListReader {
        is_layout_in_doubt: layout.is_in_doubt,
        ..ListReader::default()
    };
    for record in &records {
        reader.take(record);
    }
    reader.skip_loose_lines();
    reader.list
}

/// Which name goes with a link, in a list that is nothing but names and links by turns.
#[derive(Default)]
struct ListLayout {
    has_names_below: bool,
    /// Whether one line is left over, and it may be the first or the last.
    is_in_doubt: bool,
}

impl ListLayout {
    fn of(records: &[ListLine]) -> Self {
        let is_name =
            |record: &ListLine| record.addresses.is_empty() && looks_like_a_name(&record.label());
        let goes_by_turns = records.windows(2).all(|pair| {
            (pair[0].is_bare_address() && is_name(&pair[1]))
                || (is_name(&pair[0]) && pair[1].is_bare_address())
        });
        if records.len() <= 2 || !goes_by_turns {
            return Self::default();
        }
        Self {
            has_names_below: records[0].is_bare_address(),
            is_in_doubt: records.len() % 2 == 1,
        }
    }
}

#[derive(Default)]
struct ListReader {
    list: LinkList,
    heading: TableHeading,
    is_layout_in_doubt: bool,
    /// The lines of words since the last link. One of them may be the name for the next.
    loose_lines: Vec<(usize, String)>,
}

impl ListReader {
    fn take(&mut self, record: &ListLine) {
        let games: Vec<_> = (record.addresses.iter())
            .filter(|address| link::is_link(&address.text))
            .collect();
        match (&games[..], record.addresses.first()) {
            ([], None) if !record.is_row() => self.loose_lines.push((record.line, record.label())),
            ([], None) if self.wants_a_heading() => self.take_as_heading(record),
            ([], address) => self.add(
                record,
                &record.label(),
                address.map(|address| &*address.text),
            ),
            ([only], _) => self.add(record, &record.label(), Some(&only.text)),
            (several, _) => {
                for address in several {
                    self.add(record, &address.words_before, Some(&address.text));
                }
            }
        }
    }

    /// A title may stand above the heading. Once there is a heading with names, rows are pupils'.
    fn wants_a_heading(&self) -> bool {
        self.list.entries.is_empty() && !self.heading.has_names()
    }

    fn take_as_heading(&mut self, record: &ListLine) {
        self.heading = TableHeading::of(&record.cells);
        let reason = message!("class-skipped-heading");
        self.list.skipped.push((record.line, reason));
    }

    /// `words` are those beside the address, if the record is a line of plain text.
    fn add(&mut self, record: &ListLine, words: &str, address: Option<&str>) {
        let words = labels::without_caption(words);
        let mut identity = self.heading.identity_in(&record.cells);
        if let Some(email) = record.cells.iter().find(|cell| is_email(cell)) {
            identity.set(PupilDetail::Email, email);
        }
        let label = if record.is_row() {
            self.label_of_row(record)
        } else if looks_like_a_name(words) {
            NameLabel::Name(words.to_owned())
        } else {
            self.take_label_above(&mut identity)
        };
        self.skip_loose_lines();
        let names_nobody = label == NameLabel::NoName && identity.email().is_none();
        if names_nobody && !address.is_some_and(link::is_link) {
            let reason = message!("class-skipped-line-without-link");
            return self.list.skipped.push((record.line, reason));
        }
        let mut stamps = record.cells.iter().filter(|cell| is_timestamp(cell));
        self.list.entries.push(ListEntry {
            line: record.line,
            label,
            identity,
            address: address.map(String::from),
            sent: stamps.find_map(|cell| Timestamp::of(cell)),
        });
    }

    fn label_of_row(&self, record: &ListLine) -> NameLabel {
        if let Some(name) = self.heading.name_in(&record.cells) {
            return NameLabel::Name(name);
        }
        let words = record.words_where(|words| !self.heading.is_a_detail(&record.cells, words));
        let has_heading = !self.heading.is_empty();
        match &words[..] {
            [] => NameLabel::NoName,
            // The heading is in a language that is not known, or this name was left blank.
            _ if has_heading && (words.len() > 1 || self.heading.has_names()) => {
                NameLabel::Guess(words.join(" "))
            }
            _ => NameLabel::Name(words.join(" ")),
        }
    }

    /// Takes the sender of a mail, or else the likeliest of the lines above.
    fn take_label_above(&mut self, identity: &mut PupilIdentity) -> NameLabel {
        let lines = &mut self.loose_lines;
        if let Some(position) = lines
            .iter()
            .rposition(|(_, words)| labels::sender_in(words).is_some())
            && let Some((name, email)) = labels::sender_in(&lines.remove(position).1)
        {
            identity.set(PupilDetail::Email, email);
            return NameLabel::Name(name.to_owned());
        }
        let names: Vec<usize> = (0..lines.len())
            .filter(|&position| looks_like_a_name(&lines[position].1))
            .collect();
        let full_name = names
            .iter()
            .rfind(|&&position| looks_like_a_full_name(&lines[position].1));
        match full_name.or(names.last()) {
            None => NameLabel::NoName,
            Some(&position) if names.len() > 1 || self.is_layout_in_doubt => {
                NameLabel::Guess(lines.remove(position).1)
            }
            Some(&position) => NameLabel::Nearby(lines.remove(position).1),
        }
    }

    fn skip_loose_lines(&mut self) {
        let skipped =
            (self.loose_lines.drain(..)).map(|(line, words)| (line, labels::without_link(&words)));
        self.list.skipped.extend(skipped);
    }
}
