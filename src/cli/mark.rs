//! `moonsnake mark`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::{Done, Stop, columns, output};
use crate::engine::marking::{Marks, Verdict};
use crate::engine::parallel::map_in_parallel;
use crate::engine::protocol::{Opening, Options};
use crate::problem::Problem;
use crate::source::builtin::{self, Kind};
use crate::source::{GOALS_NAME, NoRules, SourceFile, Version, locate};
use crate::terminal;
use crate::text::{nearest, one_line};
use crate::window::{self, Arrival, Launch};
use crate::workspace::DiskStore;
use crate::workspace::class::{self, Piece, Row};

const LONGEST_NAME: usize = 60;

#[derive(clap::Args)]
pub struct Mark {
    /// A goals file, a folder that holds goals.lua, or the name of a lesson
    goals: PathBuf,
    /// Rules files, games' folders, replays, zips, saved pages, files that hold links, or folders of those
    #[arg(required = true)]
    work: Vec<PathBuf>,
    /// Print CSV for a spreadsheet, in place of the table
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a line of JSON for each piece of work, in place of the table
    #[arg(long)]
    json: bool,
    /// Open the window on a wall of the games, in place of the table
    #[arg(long, conflicts_with_all = ["csv", "json"])]
    window: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    name: &'a str,
    met: Vec<bool>,
    problem: Option<&'a str>,
}

impl Mark {
    pub fn execute(self) -> Done {
        let goals = find_goals(&self.goals)?;
        Marks::blank(&goals)?;
        let pieces = self.pieces(&goals)?;
        if self.window {
            return open_wall(goals, pieces);
        }
        let rows = map_in_parallel(&pieces, |piece| Row::mark(piece, &goals));
        let rows: Vec<Row> = rows.into_iter().collect::<Result<_, _>>()?;
        tell_mistakes(&rows)?;
        if self.csv {
            return Ok(std::io::stdout().write_all(&class::csv(&rows))?);
        }
        if !self.json {
            return output::print(&table(&rows));
        }
        for row in &rows {
            output::print_json(&JsonLine {
                name: &row.name,
                met: row.marks.0.iter().map(|mark| mark.is_met()).collect(),
                problem: row.problem.as_deref(),
            })?;
        }
        Ok(())
    }

    fn pieces(&self, goals: &SourceFile) -> Result<Vec<Piece>, Stop> {
        if let [only] = &self.work[..]
            && !only.exists()
            && let Err(no_rules @ NoRules::Unknown { .. }) = locate(Some(only))
        {
            return Err(no_rules.into());
        }
        let mut pieces = class::gather(&DiskStore::usual(), &super::whole_paths(&self.work));
        let goals_path = goals.path().and_then(|path| path.canonicalize().ok());
        pieces.retain(|piece| goals_path.is_none() || piece.path.canonicalize().ok() != goals_path);
        if pieces.is_empty() {
            return Err(Stop::Because(
                "There is no work to mark, only the goals.".into(),
            ));
        }
        Ok(pieces)
    }
}

fn open_wall(goals: Arc<SourceFile>, pieces: Vec<Piece>) -> Done {
    let launch = Launch {
        opening: Opening::Play {
            version: Version::around(builtin::classic().file.clone()),
            options: Options::default(),
        },
        arrival: Some(Arrival::Class { goals, pieces }),
        is_teaching: true,
        record: None,
    };
    let without_one = "`moonsnake mark` without `--window` prints a table";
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
            return Ok(Arc::new(SourceFile::read(name, &path)));
        }
    }
    let word = typed.to_string_lossy();
    if let Some(goals) = builtin::named(&word).and_then(|lesson| lesson.goals.clone()) {
        return Ok(goals);
    }
    let lessons = builtin::of_kind(Kind::Lesson).map(|lesson| lesson.name);
    let advice = match nearest(&word, lessons) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => "The goals come first: a file, its folder, or a lesson's name.".into(),
    };
    Err(format!(
        "There are no goals called `{}`. {advice}",
        path.display()
    ))
}

/// A check that fails for every pupil leaves no table worth having. One that fails only on some
/// odd answer must not hold up the rest of the class.
fn tell_mistakes(rows: &[Row]) -> Done {
    let mut told: Vec<&Problem> = Vec::new();
    for mistake in rows.iter().flat_map(|row| row.marks.mistakes()) {
        if !told.contains(&mistake) {
            terminal::problem(mistake);
            terminal::note("  This mistake is in the goals, and not in a pupil's work.");
            told.push(mistake);
        }
    }
    let never_works = |position: usize| {
        let marks = rows.iter().filter(|row| row.problem.is_none());
        let verdicts = marks.filter_map(|row| Some(&row.marks.0.get(position)?.verdict));
        let verdicts: Vec<_> = verdicts.collect();
        let is_mistake = |verdict: &&Verdict| matches!(verdict, Verdict::Mistake(_));
        !verdicts.is_empty() && verdicts.iter().all(is_mistake)
    };
    if (0..rows[0].marks.0.len()).any(never_works) {
        return Err(Stop::Told);
    }
    Ok(())
}

fn table(rows: &[Row]) -> String {
    let goals = &rows[0].marks.0;
    let mut text = String::new();
    let mut heading = vec![String::new()];
    for (goal, number) in goals.iter().zip(1..) {
        text += &format!("{number:>2}  {}\n", one_line(&goal.title, 200));
        heading.push(number.to_string());
    }
    heading.push("met".into());
    let mut cells = vec![heading];
    cells.extend(rows.iter().map(cells_of));
    let mut lines = columns::lay_out(&cells).into_iter();
    text += &format!("\n{}", lines.next().unwrap_or_default());
    for (line, row) in lines.zip(rows) {
        text += &format!("\n{line}");
        if let Some(problem) = &row.problem {
            text += &format!("\n    {problem}");
        }
    }
    text
}

fn cells_of(row: &Row) -> Vec<String> {
    let mut cells = vec![one_line(&row.name, LONGEST_NAME)];
    cells.extend(row.marks.0.iter().map(|mark| match mark.verdict {
        Verdict::Met => "yes".to_owned(),
        Verdict::NotMet(_) | Verdict::Problem(_) => "-".to_owned(),
        Verdict::Mistake(_) => "?".to_owned(),
    }));
    cells.push(format!(
        "{} of {}",
        row.marks.count_met(),
        row.marks.0.len()
    ));
    cells
}
