//! `moonsnake mark` judges the work of a class by some goals.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::{CommandError, CommandResult, columns, output};
use crate::engine::marking::{GoalMarks, GoalVerdict};
use crate::engine::parallel::map_in_parallel;
use crate::engine::protocol::{Opening, PlayOptions};
use crate::language::{message, tr};
use crate::problem::Problem;
use crate::source::builtin::{self, BuiltInKind};
use crate::source::{Disk, FileReader, GOALS_NAME, LocateError, SourceFile, Version, locate};
use crate::text::{nearest, one_line};
use crate::window::{self, Incoming, Launch};
use crate::workspace::class::{self, ClassSubmissions, CsvStyle, MarkRow, Skipped, Submission};
use crate::workspace::{DiskStore, Store, WriteError};
use crate::{limits, terminal};

const MAX_NAME: usize = 60;

/// The arguments of `moonsnake mark`.
#[derive(clap::Args)]
pub struct MarkArgs {
    #[arg(help = tr!("usage-mark-goals"))]
    goals: PathBuf,
    #[arg(required = true, help = tr!("usage-mark-work"))]
    work: Vec<PathBuf>,
    #[arg(long, conflicts_with = "json", help = tr!("usage-mark-csv"))]
    csv: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "window"], help = tr!("usage-mark-output"))]
    output: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["json", "window"], help = tr!("usage-mark-semicolons"))]
    semicolons: bool,
    #[arg(long, help = tr!("usage-mark-json"))]
    json: bool,
    #[arg(long, conflicts_with_all = ["csv", "json"], help = tr!("usage-mark-window"))]
    window: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    name: &'a str,
    met: Vec<bool>,
    problem: Option<String>,
    author: Option<&'a str>,
    from: String,
}

impl MarkArgs {
    pub fn execute(self) -> CommandResult {
        let goals = find_goals(&self.goals)?;
        GoalMarks::blank(&goals)?;
        if let Some(path) = &self.output {
            check_output(path)?;
        }
        let submissions = self.submissions(&goals)?;
        if self.window {
            return open_wall(goals, submissions);
        }
        let rows = map_in_parallel(&submissions.submissions, |submission| {
            MarkRow::mark(submission, &goals)
        });
        let rows: Vec<MarkRow> = rows.into_iter().collect::<Result<_, _>>()?;
        report_mistakes(&rows)?;
        self.write_marks(&rows, &submissions.submissions)?;
        report_skipped(&submissions.skipped);
        Ok(())
    }

    fn write_marks(&self, rows: &[MarkRow], submissions: &[Submission]) -> CommandResult {
        let style = if self.semicolons {
            CsvStyle::Semicolons
        } else {
            CsvStyle::Commas
        };
        if let Some(path) = &self.output {
            let written = DiskStore::usual().replace(path, &class::csv(rows, style));
            written.map_err(|error| WriteError::new(path, error).to_string())?;
            return output::print(&tr!("mark-written-to", path = path.display().to_string()));
        }
        if self.csv || self.semicolons {
            return Ok(std::io::stdout().write_all(&class::csv(rows, style))?);
        }
        if !self.json {
            return output::print(&table(rows, submissions));
        }
        rows.iter().try_for_each(|row| {
            output::print_json(&JsonLine {
                name: &row.name,
                met: row.marks.0.iter().map(|mark| mark.is_met()).collect(),
                problem: row.problem.as_ref().map(ToString::to_string),
                author: row.author.as_deref(),
                from: row.from.message().to_string(),
            })
        })
    }

    fn submissions(&self, goals: &SourceFile) -> Result<ClassSubmissions, CommandError> {
        if let [only] = &self.work[..]
            && !only.exists()
            && let Err(no_rules @ LocateError::Unknown { .. }) = locate(Some(only))
        {
            return Err(no_rules.into());
        }
        let mut submissions =
            class::gather(&DiskStore::usual(), &super::absolute_paths(&self.work));
        submissions
            .goals
            .retain(|found| found.fingerprints().file != goals.fingerprints().file);
        if submissions.submissions.is_empty() {
            report_skipped(&submissions.skipped);
            return Err(tr!("mark-no-work").into());
        }
        Ok(submissions)
    }
}

/// Refuses to overwrite any file but an earlier sheet of marks, since it might be the list of
/// links.
fn check_output(path: &Path) -> CommandResult {
    const ENOUGH_FOR_A_HEADING: usize = 1024 * 1024;
    let start = DiskStore::usual()
        .read(path, ENOUGH_FOR_A_HEADING)
        .unwrap_or_default();
    if start.is_empty() || class::is_marks_file(&start) {
        return Ok(());
    }
    Err(tr!("mark-output-taken", path = path.display().to_string()).into())
}

pub(super) fn report_skipped(skipped: &[Skipped]) {
    for Skipped { from, reason } in skipped {
        let line = tr!("mark-skipped", from = from.message(), reason);
        terminal::note(&one_line(&line, limits::TEXT));
    }
}

fn open_wall(goals: Arc<SourceFile>, submissions: ClassSubmissions) -> CommandResult {
    let launch = Launch {
        opening: Opening::Play {
            version: Version::around(builtin::classic().file.clone()),
            options: PlayOptions::default(),
        },
        arrival: Some(Incoming::Class { goals, submissions }),
        is_teaching: true,
        record: None,
    };
    let without_one = message!("mark-without-window");
    window::open(launch).map_err(|no_window| no_window.sentence(without_one).into())
}

fn find_goals(typed: &Path) -> Result<Arc<SourceFile>, String> {
    let path = if typed.is_dir() {
        typed.join(GOALS_NAME)
    } else {
        typed.to_owned()
    };
    for path in [path.clone(), path.with_added_extension("txt")] {
        if path.is_file() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // The wall follows the file, also after a restart in another folder.
            let whole_path = std::path::absolute(&path).unwrap_or(path.clone());
            return Ok(Disk.read_source(&name, &whole_path));
        }
    }
    let word = typed.to_string_lossy();
    if let Some(goals) = builtin::named(&word).and_then(|lesson| lesson.goals.clone()) {
        return Ok(goals);
    }
    let lessons = builtin::of_kind(BuiltInKind::Lesson).map(|lesson| lesson.name);
    let path = path.display().to_string();
    Err(match nearest(&word, lessons) {
        Some(guess) => tr!("mark-no-goals-but-near", path, guess),
        None => tr!("mark-no-goals", path),
    })
}

/// Prints the mistakes in the goals. The command fails only if a check fails for every pupil, since
/// one odd answer must not hold up the rest of the class.
fn report_mistakes(rows: &[MarkRow]) -> CommandResult {
    let mut told: Vec<&Problem> = Vec::new();
    for mistake in rows.iter().flat_map(|row| row.marks.mistakes()) {
        if !told.contains(&mistake) {
            terminal::problem(mistake);
            terminal::note(&format!("  {}", tr!("mark-mistake-in-goals")));
            told.push(mistake);
        }
    }
    let never_works = |position: usize| {
        let marks = rows.iter().filter(|row| row.problem.is_none());
        let verdicts = marks.filter_map(|row| Some(&row.marks.0.get(position)?.verdict));
        let verdicts: Vec<_> = verdicts.collect();
        let is_mistake = |verdict: &&GoalVerdict| matches!(verdict, GoalVerdict::CheckFailed(_));
        !verdicts.is_empty() && verdicts.iter().all(is_mistake)
    };
    if (0..rows[0].marks.0.len()).any(never_works) {
        return Err(CommandError::AlreadyReported);
    }
    Ok(())
}

fn table(rows: &[MarkRow], submissions: &[Submission]) -> String {
    let goals = &rows[0].marks.0;
    let mut text = String::new();
    let mut heading = vec![String::new()];
    for (goal, number) in goals.iter().zip(1..) {
        text += &format!("{number:>2}  {}\n", one_line(&goal.title.to_string(), 200));
        heading.push(number.to_string());
    }
    heading.push(tr!("sheet-met"));
    let mut cells = vec![heading];
    cells.extend(rows.iter().map(cells_of));
    cells.push(totals(rows));
    let mut lines = columns::lay_out(&cells);
    let totals = lines.pop().unwrap_or_default();
    let mut lines = lines.into_iter();
    text += &format!("\n{}", lines.next().unwrap_or_default());
    for ((line, row), submission) in lines.zip(rows).zip(submissions) {
        text += &format!("\n{line}");
        if let Some(author) = submission.differing_author() {
            let sentence = tr!("class-author", author = one_line(author, MAX_NAME));
            text += &format!("\n    {sentence}");
        }
        if let Some(problem) = &row.problem {
            text += &format!("\n    {problem}");
        }
    }
    if rows.len() > 1 {
        text += &format!("\n\n{totals}");
    }
    text
}

fn totals(rows: &[MarkRow]) -> Vec<String> {
    let count_of = |task: usize| {
        rows.iter()
            .filter(|row| row.marks.0[task].is_met())
            .count()
            .to_string()
    };
    let counts = (0..rows[0].marks.0.len()).map(count_of);
    std::iter::once(tr!("mark-class-size", count = rows.len()))
        .chain(counts)
        .collect()
}

fn cells_of(row: &MarkRow) -> Vec<String> {
    let mut cells = vec![one_line(&row.name, MAX_NAME)];
    cells.extend(row.marks.0.iter().map(|mark| match mark.verdict {
        GoalVerdict::Met => tr!("mark-task-met"),
        GoalVerdict::NotMet(_) | GoalVerdict::Problem(_) => "-".to_owned(),
        GoalVerdict::CheckFailed(_) => "?".to_owned(),
    }));
    let (met, total) = (row.marks.count_met(), row.marks.0.len());
    cells.push(tr!("mark-tasks-met", met, total));
    cells
}
