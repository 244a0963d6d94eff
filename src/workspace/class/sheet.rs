//! A class's marks, a row for each piece of work.

use std::sync::Arc;

use super::Piece;
use crate::engine::marking::{Homework, Marks, Verdict};
use crate::limits;
use crate::problem::Problem;
use crate::source::SourceFile;
use crate::text::one_line;

#[derive(Clone)]
pub struct Row {
    pub name: String,
    pub marks: Marks,
    /// Whatever is wrong with the work, on one line.
    pub problem: Option<String>,
}

impl Row {
    /// Fails if the goals do not load.
    pub fn mark(piece: &Piece, goals: &Arc<SourceFile>) -> Result<Self, Problem> {
        let marks = match piece.rules.clone() {
            Ok(rules) => {
                let goals = goals.clone();
                Homework { goals, rules }.mark()?
            }
            Err(_) => Marks::blank(goals)?,
        };
        Ok(Self::new(piece, marks))
    }

    pub fn new(piece: &Piece, marks: Marks) -> Self {
        let placed =
            |problem: &Problem| format!("{}:{}: {}", problem.file, problem.line, problem.sentence);
        let mut sentences = Vec::new();
        sentences.extend(piece.rules.clone().err());
        sentences.extend(marks.problem().map(placed));
        sentences.extend(piece.slip.clone());
        Self {
            name: piece.name.clone(),
            problem: (!sentences.is_empty()).then(|| one_line(&sentences.join(" "), limits::TEXT)),
            marks,
        }
    }
}

/// With a byte-order mark, without which Excel takes it for the machine's own encoding.
pub fn csv(rows: &[Row]) -> Vec<u8> {
    const IN_MEMORY: &str = "memory can be written";
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let goals = rows.first().map_or(&[][..], |row| &row.marks.0);
    let mut heading = vec!["name".to_owned()];
    heading.extend(goals.iter().map(|goal| as_text(&goal.title)));
    heading.extend(["met".to_owned(), "problem".to_owned()]);
    writer.write_record(heading).expect(IN_MEMORY);
    for row in rows {
        let mut cells = vec![as_text(&row.name)];
        cells.extend(row.marks.0.iter().map(|mark| match mark.verdict {
            Verdict::Met => "1".to_owned(),
            Verdict::NotMet(_) | Verdict::Problem(_) => "0".to_owned(),
            Verdict::Mistake(_) => "?".to_owned(),
        }));
        cells.push(row.marks.count_met().to_string());
        cells.push(as_text(row.problem.as_deref().unwrap_or_default()));
        writer.write_record(cells).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

/// A spreadsheet runs a cell that starts like a sum. In many countries, a `;` starts a cell too.
fn as_text(text: &str) -> String {
    const STARTS_A_FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let defused = |part: &str| {
        if part.trim_start().starts_with(STARTS_A_FORMULA) {
            return format!("'{part}");
        }
        part.to_owned()
    };
    let text = one_line(text, limits::TEXT);
    text.split(';').map(defused).collect::<Vec<_>>().join(";")
}
