//! A class's marks, a row for each piece of work.

use std::sync::Arc;

use super::{Provenance, Submission};
use crate::engine::marking::{GoalMarks, GoalVerdict, MarkingRequest};
use crate::language::{Language, Message, message, tr};
use crate::limits;
use crate::problem::Problem;
use crate::source::SourceFile;
use crate::text::one_line;

/// Without this mark, Excel takes the file for one in the machine's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One pupil's row in the sheet of marks.
#[derive(Clone)]
pub struct MarkRow {
    pub name: String,
    pub author: Option<String>,
    pub from: Provenance,
    pub marks: GoalMarks,
    /// Whatever is wrong with the work, on one line.
    pub problem: Option<Message>,
    pub league: Option<LeagueResult>,
}

/// The place and the mean score that a bot has earned in a league.
#[derive(Clone, Copy)]
pub struct LeagueResult {
    /// Places count from 1. Equal scores share a place.
    pub place: usize,
    pub mean_score: f64,
}

/// Which character separates the cells of a CSV file. Excel splits at semicolons in countries that
/// write `1,5` for one and a half.
#[derive(Clone, Copy, PartialEq)]
pub enum CsvStyle {
    Commas,
    Semicolons,
}

impl MarkRow {
    /// Marks one submission. It fails if the goals do not load.
    pub fn mark(submission: &Submission, goals: &Arc<SourceFile>) -> Result<Self, Problem> {
        let marks = match submission.rules().cloned() {
            Some(rules) => {
                let goals = goals.clone();
                MarkingRequest { goals, rules }.mark()?
            }
            None => GoalMarks::blank(goals)?,
        };
        Ok(Self::new(submission, marks))
    }

    pub fn new(submission: &Submission, marks: GoalMarks) -> Self {
        let mut sentences = Vec::new();
        sentences.extend(submission.work.as_ref().err().cloned());
        sentences.extend(marks.problem().map(Problem::on_one_line));
        sentences.extend(submission.note.clone());
        Self {
            name: submission.name.clone(),
            author: submission.author.clone(),
            from: submission.from.clone(),
            problem: (!sentences.is_empty())
                .then(|| Message::sentences(sentences).on_one_line(limits::TEXT)),
            marks,
            league: None,
        }
    }
}

/// Writes the marks as CSV, in the user's language. It has columns for the league only if some row
/// has been in one.
pub fn csv(rows: &[MarkRow], style: CsvStyle) -> Vec<u8> {
    const IN_MEMORY: &str = "memory can be written";
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if style == CsvStyle::Commas {
            b','
        } else {
            b';'
        })
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let has_league = rows.iter().any(|row| row.league.is_some());
    let goals = rows.first().map_or(&[][..], |row| &row.marks.0);
    let mut heading = vec![tr!("sheet-name")];
    heading.extend(goals.iter().map(|goal| as_text(&goal.title.to_string())));
    heading.extend([
        tr!("sheet-met"),
        tr!("sheet-problem"),
        tr!("sheet-author"),
        tr!("sheet-from"),
    ]);
    if has_league {
        heading.extend([tr!("sheet-place"), tr!("sheet-score")]);
    }
    writer.write_record(heading).expect(IN_MEMORY);
    for row in rows {
        let mut cells = cells_of(row);
        if has_league {
            cells.extend(league_cells(row.league, style));
        }
        writer.write_record(cells).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

/// Whether these are the first bytes of a file that [`csv`] made, in any language.
pub fn is_marks_file(start: &[u8]) -> bool {
    let text = String::from_utf8_lossy(start);
    let heading = text.lines().next().unwrap_or_default().replace(';', ",");
    Language::all().iter().any(|&language| {
        let [name, met, problem] = [
            message!("sheet-name"),
            message!("sheet-met"),
            message!("sheet-problem"),
        ]
        .map(|word| word.in_language(language));
        heading.starts_with(&format!("{BYTE_ORDER_MARK}{name},"))
            && heading.contains(&format!(",{met},{problem}"))
    })
}

fn cells_of(row: &MarkRow) -> Vec<String> {
    let mut cells = vec![as_text(&row.name)];
    cells.extend(row.marks.0.iter().map(|mark| match mark.verdict {
        GoalVerdict::Met => "1".to_owned(),
        GoalVerdict::NotMet(_) | GoalVerdict::Problem(_) => "0".to_owned(),
        GoalVerdict::CheckFailed(_) => "?".to_owned(),
    }));
    cells.push(row.marks.count_met().to_string());
    cells.push(as_text(
        &row.problem.clone().unwrap_or_default().to_string(),
    ));
    cells.push(as_text(row.author.as_deref().unwrap_or_default()));
    cells.push(as_text(&row.from.message().to_string()));
    cells
}

fn league_cells(result: Option<LeagueResult>, style: CsvStyle) -> [String; 2] {
    let Some(LeagueResult { place, mean_score }) = result else {
        return Default::default();
    };
    let score = format!("{mean_score:.1}");
    match style {
        CsvStyle::Commas => [place.to_string(), score],
        CsvStyle::Semicolons => [place.to_string(), score.replace('.', ",")],
    }
}

/// Keeps a cell from being run as a formula, as a spreadsheet runs one that starts like a sum. In
/// many countries, a `;` starts a cell too.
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
