//! Changes to the code that are made with the pointer, and that save themselves.

use std::ops::Range;

use super::save;
use crate::assist::recipes;
use crate::engine::protocol::Command;
use crate::problem::Problem;
use crate::window::model::Model;

/// The game plays it from now on. A save keeps it.
pub fn tweak(model: &mut Model, place: Range<usize>, value: String) {
    if let Some(version) = model.workspace.tweak(place, value) {
        model.engine.send(Command::Tweak(version));
    }
}

pub fn drop_tweak(model: &mut Model) {
    model.workspace.editors_mut().drop_tweak();
    model.engine.send(Command::DropTweak);
}

pub fn add(model: &mut Model, code: &str) {
    let text = model.workspace.editors().open().text();
    let (place, addition) = recipes::insertion(code, text);
    let last_line = text[..place.start].matches('\n').count() + addition.lines().count();
    change_and_save(model, place, addition);
    model.scroll_to(last_line);
}

pub fn cure(model: &mut Model, problem: &Problem) {
    let editors = model.workspace.editors_mut();
    if let Some(cure) = &problem.cure
        && let Some(editor) = editors.named(&problem.file)
        && let Some(place) = editor.place_of(cure)
    {
        editors.switch_to(editor.id());
        change_and_save(model, place, cure.new.clone());
    }
}

fn change_and_save(model: &mut Model, place: Range<usize>, new: String) {
    drop_tweak(model);
    if model.workspace.tweak(place, new).is_some() {
        save(model);
    }
}
