//! Makes up a class's work, and marks it both from a disk and as a drop on the page.

use std::collections::BTreeMap;
use std::sync::Arc;

use moonsnake::source::SourceFile;
use moonsnake::workspace::DiskStore;
use moonsnake::workspace::class::{self, ClassSubmissions, MarkRow};
use moonsnake::workspace::sharing::{Bundle, NamedFile, link};

use crate::helpers::{Folder, zip_of};

pub const GOALS: &str =
    r#"goal { "The speed is 9", check = function() return rules.speed == 9 end }"#;
pub const RIGHT: &[u8] = b"rules.speed = 9\n";
pub const WRONG: &[u8] = b"rules.speed = 5\n";
pub const BOTH: &str = "Ada Jones: no, Ada Smith: yes";

pub fn game(rules: &[u8], author: Option<&str>) -> Bundle {
    let files = BTreeMap::from([("rules.lua".to_owned(), rules.to_vec())]);
    let mut game = Bundle::new("my-lesson1", files).unwrap();
    game.author = author.map(String::from);
    game
}

pub fn link_to(game: &Bundle) -> String {
    link::write("https://school.example/moonsnake.html", game).unwrap()
}

/// With `YES` and `NO` as links to a right answer and a wrong one.
pub fn with_links(text: &str) -> String {
    let text = text.replace("YES", "\u{1}").replace("NO", "\u{2}");
    let text = text.replace('\u{1}', &link_to(&game(RIGHT, None)));
    text.replace('\u{2}', &link_to(&game(WRONG, None)))
}

pub fn handed_in(rules: &[u8], author: &str) -> Vec<u8> {
    game(rules, Some(author)).to_download(author).bytes
}

pub struct Marked {
    pub rows: Vec<MarkRow>,
    pub skipped: Vec<String>,
}

impl Marked {
    pub fn of(submissions: ClassSubmissions) -> Self {
        let goals = Arc::new(SourceFile::new("goals.lua", GOALS));
        let rows = submissions
            .submissions
            .iter()
            .map(|work| MarkRow::mark(work, &goals).unwrap());
        Self {
            rows: rows.collect(),
            skipped: submissions
                .skipped
                .into_iter()
                .map(|skipped| skipped.from.message().to_string())
                .collect(),
        }
    }

    pub fn table(&self) -> String {
        let mark = |row: &MarkRow| {
            if row.marks.count_met() == 1 {
                "yes"
            } else {
                "no"
            }
        };
        let rows = self
            .rows
            .iter()
            .map(|row| format!("{}: {}", row.name, mark(row)));
        rows.collect::<Vec<_>>().join(", ")
    }

    pub fn problem_of(&self, name: &str) -> String {
        let row = self.rows.iter().find(|row| row.name == name).unwrap();
        row.problem.clone().unwrap_or_default().to_string()
    }
}

/// The teacher names, or drops, all that is at the top of these paths.
#[track_caller]
pub fn marked(files: &[(&str, &[u8])]) -> Marked {
    let folder = Folder::with(&[]);
    let mut tops = Vec::new();
    for (name, bytes) in files {
        folder.write(name, bytes);
        tops.push(folder.path(name.split('/').next().unwrap()));
    }
    let on_disk = Marked::of(class::gather(&DiskStore::at(&folder.path("data")), &tops));
    let named = |&(name, bytes): &(&str, &[u8])| NamedFile {
        name: name.into(),
        bytes: bytes.into(),
    };
    let dropped = Marked::of(class::gather_dropped(files.iter().map(named).collect()));
    let as_csv =
        |marked: &Marked| String::from_utf8(class::csv(&marked.rows, class::CsvStyle::Commas));
    assert_eq!(as_csv(&on_disk), as_csv(&dropped));
    assert_eq!(on_disk.skipped, dropped.skipped);
    on_disk
}

#[track_caller]
pub fn listed(text: &str) -> Marked {
    let text = with_links(text);
    let in_file = marked(&[("links.txt", text.as_bytes())]);
    assert_eq!(
        Marked::of(class::gather_pasted(&text)).table(),
        in_file.table()
    );
    in_file
}

#[track_caller]
pub fn zipped(files: &[(&str, &[u8])]) -> Marked {
    let in_zip = marked(&[("class.zip", &zip_of(files))]);
    let names: Vec<String> = files
        .iter()
        .map(|(name, _)| format!("class/{name}"))
        .collect();
    let unzipped: Vec<_> = names
        .iter()
        .zip(files)
        .map(|(name, (_, bytes))| (&**name, *bytes))
        .collect();
    assert_eq!(marked(&unzipped).table(), in_zip.table());
    in_zip
}
