//! Puts a class's work on the wall, and has it marked. Nothing here writes to anyone's folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{download, visiting};
use crate::engine::protocol::{Command, Task};
use crate::source::{GOALS_NAME, SourceFile};
use crate::window::focus::Focus;
use crate::window::intent::WallIntent;
use crate::window::menu::Menu;
use crate::window::model::Model;
use crate::window::seam::Arrival;
use crate::workspace::class::{self, Piece, Row};
use crate::workspace::games;
use crate::workspace::sharing::NamedFile;

const NO_WORK: &str =
    "There is no work in that. Drop pupils' files or folders, or paste their links.";

pub fn obey(model: &mut Model, intent: WallIntent) {
    match intent {
        WallIntent::Show => show_wall(model),
        WallIntent::SetGoals(goals) => {
            model.wall.set_goals(goals);
            start_jobs(model);
        }
        WallIntent::Clear => {
            model.wall.clear();
            start_jobs(model);
        }
        WallIntent::DownloadMarks => download_marks(model),
        WallIntent::HoldLeague => model.engine.start_job(model.wall.league_job()),
        WallIntent::Visit(visited) => visiting::visit(model, visited),
    }
}

pub fn show_wall(model: &mut Model) {
    visiting::end_visit(model);
    model.engine.send(Command::Pause);
    model.messages.clear_news();
    model.move_focus(Focus::Menu(Menu::Wall));
}

fn start_jobs(model: &mut Model) {
    model.lesson_progress.stop_waiting();
    model.engine.start_job(model.wall.marking_job());
    model.engine.start_job(model.wall.filming_job());
    // Any league is of other work, or under other rules.
    model.engine.start_job(Task::League(Vec::new()));
}

/// Goals count only if there are none yet, or if they come alone: a pupil's must not replace them.
pub fn take_in(model: &mut Model, arrival: Arrival) {
    show_wall(model);
    let is_from_command = matches!(arrival, Arrival::Class { .. });
    let (goals, pieces) = match arrival {
        Arrival::Class { goals, pieces } => (Some(goals), pieces),
        Arrival::Files(files) => in_files(files),
        Arrival::Paths(paths) => at_paths(model, paths),
        Arrival::Link(text) => (None, class::gather_links(&text)),
    };
    if goals.is_none() && pieces.is_empty() {
        return model.complain(NO_WORK);
    }
    if goals.is_some() && (is_from_command || pieces.is_empty() || model.wall.goals().is_none()) {
        model.wall.set_goals(goals);
    }
    model.wall.add(pieces);
    start_jobs(model);
}

type GoalsAndWork = (Option<Arc<SourceFile>>, Vec<Piece>);

fn in_files(mut files: Vec<NamedFile>) -> GoalsAndWork {
    // Those in a dropped class's folder count, but not those in a pupil's folder within it.
    let is_near_top = |file: &NamedFile| file.name.matches('/').count() <= 1;
    let as_source =
        |file: &NamedFile| SourceFile::decode(games::file_name(Path::new(&file.name)), &file.bytes);
    let goals = files
        .extract_if(.., |file| is_near_top(file) && are_goals(&as_source(file)))
        .next();
    (
        goals.map(|file| Arc::new(as_source(&file))),
        class::gather_dropped(files),
    )
}

fn at_paths(model: &Model, paths: Vec<PathBuf>) -> GoalsAndWork {
    let store = model.own_store();
    let mut goals = None;
    let mut work = Vec::new();
    for path in paths {
        let file = store.read_source(&games::file_name(&path), &path);
        if are_goals(&file) {
            goals = Some(file);
            continue;
        }
        let within = path.join(GOALS_NAME);
        if goals.is_none() && store.exists(&within) {
            goals = Some(store.read_source(GOALS_NAME, &within));
        }
        work.push(path);
    }
    (goals, class::gather(store, &work))
}

/// A teacher may have called the file anything.
fn are_goals(file: &SourceFile) -> bool {
    let starts_a_goal = |line: &str| {
        let rest = line.strip_prefix("goal").unwrap_or_default();
        rest.trim_start().starts_with(['{', '('])
    };
    file.name.to_lowercase().starts_with(GOALS_NAME) || file.text.lines().any(starts_a_goal)
}

fn download_marks(model: &mut Model) {
    let rows: Vec<Row> = model.wall.rows().cloned().collect();
    let name = match model
        .wall
        .goals()
        .and_then(|goals| crate::source::lesson::named_by(goals))
    {
        Some(lesson) => format!("{}-marks.csv", lesson.name),
        None => "marks.csv".into(),
    };
    let bytes = class::csv(&rows);
    download(model, NamedFile { name, bytes });
}
