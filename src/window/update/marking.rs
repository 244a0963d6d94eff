//! Puts a class's work on the wall, keeps it, and has it marked. Nothing here writes to a pupil's folder.

use std::sync::Arc;

use super::{download, visiting};
use crate::engine::protocol::Command;
use crate::language::{Message, message, tr};
use crate::source::{SourceFile, SourceFileError, lesson};
use crate::text::one_line;
use crate::window::dialog::NamePrompt;
use crate::window::focus::Focus;
use crate::window::intent::WallIntent;
use crate::window::menu::Menu;
use crate::window::messages::Tone;
use crate::window::model::Model;
use crate::window::shell_api::Incoming;
use crate::window::wall::{AddSummary, ClassWall};
use crate::workspace::class::{self, ClassSubmissions, CsvStyle};
use crate::workspace::sharing::NamedFile;

const MAX_NAMES_TOLD: usize = 5;

pub fn update(model: &mut Model, intent: WallIntent) {
    match intent {
        WallIntent::Show => show_wall(model),
        WallIntent::SetGoals(goals) => change(model, |wall| wall.set_goals(goals)),
        WallIntent::Clear => change(model, ClassWall::clear),
        WallIntent::Undo => change(model, ClassWall::undo),
        WallIntent::KeepBoth => change(model, ClassWall::keep_both),
        WallIntent::ShowCard(name) => {
            model.messages.clear_news();
            model.dialogs.naming = Some(NamePrompt::Card(name));
            model.move_focus(Focus::NamingCard);
        }
        WallIntent::Rename { old, new } => rename(model, &old, &new),
        WallIntent::Remove(name) => {
            show_wall(model);
            change(model, |wall| wall.remove(&name));
        }
        WallIntent::Film(in_sight) => {
            let today = model.own_store().local_day();
            let task = model.wall_jobs.filming(&model.wall, &in_sight, today);
            model.engine.start_job(task);
        }
        WallIntent::DownloadMarks(style) => download_marks(model, style),
        WallIntent::HoldLeague => change(model, ClassWall::start_league),
        WallIntent::Visit(visited) => visiting::visit(model, visited),
    }
}

pub fn show_wall(model: &mut Model) {
    visiting::end_visit(model);
    model.engine.send(Command::Pause);
    model.messages.clear_news();
    model.move_focus(Focus::Menu(Menu::Wall));
    follow_files(model);
}

/// Takes in what another window has done to the wall, and any edit of its goals.
pub fn follow_files(model: &mut Model) {
    let store = model.workspace.store();
    match model
        .wall_file
        .as_mut()
        .map_or(Ok(None), |file| file.read_if_changed(store))
    {
        Ok(Some(saved)) => {
            model.wall.restore(saved);
            start_jobs(model);
        }
        Ok(None) => {}
        Err(sentence) => model.complain(sentence),
    }
    if let Some(edited) = edited_goals(model) {
        model.wall.set_goals(Some(edited));
        keep_and_mark(model);
        model.tell(message!("wall-goals-changed"), Tone::Plain);
    }
}

/// Goals whose file has gone stay as they were.
fn edited_goals(model: &Model) -> Option<Arc<SourceFile>> {
    let goals = model.wall.goals()?;
    let now = model
        .workspace
        .store()
        .read_source(&goals.name, goals.path()?);
    let is_there = !matches!(
        now.fault,
        Some(SourceFileError::Missing | SourceFileError::Unreadable(_))
    );
    (is_there && now != *goals).then_some(now)
}

/// The change is made to the wall as it is kept now, so that two windows lose nothing of each other's.
fn change<T>(model: &mut Model, make: impl FnOnce(&mut ClassWall) -> T) -> T {
    model.messages.clear_news();
    follow_files(model);
    let result = make(&mut model.wall);
    keep_and_mark(model);
    result
}

fn keep_and_mark(model: &mut Model) {
    if let Some(file) = &mut model.wall_file
        && let Err(failure) = file.write(model.workspace.store(), &model.wall.saved())
    {
        let reason = failure.reason();
        model.complain(message!("wall-file-not-written", reason));
    }
    start_jobs(model);
}

fn start_jobs(model: &mut Model) {
    model.lesson_progress.stop_waiting();
    model
        .engine
        .start_job(model.wall_jobs.marking(&mut model.wall));
    let today = model.own_store().local_day();
    model
        .engine
        .start_job(model.wall_jobs.filming(&model.wall, &[], today));
    model.engine.start_job(model.wall_jobs.league(&model.wall));
}

fn rename(model: &mut Model, old: &str, new: &str) {
    let new = class::tidy_name(new);
    if new.is_empty() {
        return model.complain(message!("wall-card-name-empty"));
    }
    if new != old && !change(model, |wall| wall.rename(old, &new)) {
        return model.complain(message!("wall-card-name-taken", name = new));
    }
    model.move_focus(Focus::Menu(Menu::Wall));
}

pub fn take_in(model: &mut Model, arrival: Incoming) {
    show_wall(model);
    let (submissions, is_one_file) = match arrival {
        Incoming::Class { goals, submissions } => return open_class(model, goals, submissions),
        Incoming::Files(files) => {
            let is_one_file = matches!(&files[..], [only] if !only.name.contains('/'));
            (class::gather_dropped(files), is_one_file)
        }
        Incoming::Paths(paths) => {
            let store = model.workspace.store();
            let is_one_file = matches!(&paths[..], [only] if store.list(only).is_empty());
            (class::gather(store, &paths), is_one_file)
        }
        Incoming::Link(text) => (class::gather_pasted(&text), false),
    };
    match &submissions.goals[..] {
        // Any other goals may be a pupil's, so the teacher is asked.
        [goals]
            if is_one_file
                && submissions.submissions.is_empty()
                && model.wall.goals().is_none() =>
        {
            change(model, |wall| wall.set_goals(Some(goals.clone())));
        }
        [] if submissions.submissions.is_empty() && submissions.skipped.is_empty() => {
            model.complain(message!("wall-added-nothing"))
        }
        _ => add(model, submissions),
    }
}

/// Shows a class that a command has gathered. The command can give this wall again, so it does not
/// take the place of the one that is kept.
fn open_class(model: &mut Model, goals: Arc<SourceFile>, submissions: ClassSubmissions) {
    model.wall_file = None;
    model.messages.clear_news();
    model.wall = ClassWall::of_class(goals, submissions);
    start_jobs(model);
}

fn add(model: &mut Model, submissions: ClassSubmissions) {
    let added = change(model, |wall| wall.add(submissions));
    if !model.messages.has_sentence() {
        let tone = if added.replaced.is_empty() && added.skipped == 0 {
            Tone::Plain
        } else {
            Tone::Important
        };
        model.tell(in_words(&added), tone);
    }
}

fn in_words(added: &AddSummary) -> Message {
    let mut sentences = Vec::new();
    if added.new > 0 {
        sentences.push(message!("wall-added-new", count = added.new));
    }
    if !added.replaced.is_empty() {
        sentences.push(replaced_in_words(&added.replaced));
    }
    if added.unchanged > 0 {
        sentences.push(message!("wall-added-unchanged", count = added.unchanged));
    }
    if added.skipped > 0 {
        sentences.push(message!("wall-added-skipped", count = added.skipped));
    }
    Message::sentences(sentences)
}

fn replaced_in_words(names: &[String]) -> Message {
    let told = names
        .iter()
        .take(MAX_NAMES_TOLD)
        .map(|name| one_line(name, 40));
    match names.len().saturating_sub(MAX_NAMES_TOLD) {
        0 => message!("wall-added-replaced", names = Message::all_of(told)),
        count => message!(
            "wall-added-replaced-many",
            names = Message::list(told),
            count
        ),
    }
}

fn download_marks(model: &mut Model, style: CsvStyle) {
    follow_files(model);
    if model.wall.is_marking() {
        return;
    }
    let stem = match model.wall.goals().and_then(|goals| lesson::named_by(goals)) {
        Some(lesson) => tr!("sheet-file-name-for-lesson", lesson = lesson.name),
        None => tr!("sheet-file-name"),
    };
    let name = format!("{stem}.csv");
    let bytes = class::csv(&model.wall.sheet(), style);
    download(model, NamedFile { name, bytes });
}
