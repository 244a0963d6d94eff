//! Changes to the code that are made without typing, and that save themselves.

use std::ops::Range;

use super::save;
use crate::assist::recipes;
use crate::problem::Problem;
use crate::window::model::Model;

/// Has the game play with this value from now on. A save keeps it.
pub fn tweak(model: &mut Model, place: Range<usize>, value: String, new_rule: Option<String>) {
    if let Some(revision) = model.workspace.tweak(place, value, new_rule) {
        model.send_files(revision);
    }
}

pub fn drop_tweak(model: &mut Model) {
    if model.workspace.editors().is_tweaking() {
        let revision = model.workspace.restore();
        model.send_files(revision);
    }
}

pub fn add(model: &mut Model, code: &str) {
    let text = model.workspace.editors().open().text();
    let (place, addition) = recipes::insertion(code, text);
    let last_line = text[..place.start].matches('\n').count() + addition.lines().count();
    change_and_save(model, place, addition);
    model.scroll_to(last_line);
}

pub fn quick_fix(model: &mut Model, problem: &Problem) {
    let editors = model.workspace.editors_mut();
    if let Some(quick_fix) = &problem.quick_fix
        && let Some(editor) = editors.named(&problem.file)
        && let Some(place) = editor.place_of(quick_fix)
    {
        editors.switch_to(editor.id());
        change_and_save(model, place, quick_fix.new.clone());
    }
}

fn change_and_save(model: &mut Model, place: Range<usize>, new: String) {
    drop_tweak(model);
    if model.workspace.tweak(place, new, None).is_some() {
        save(model);
    }
}
