//! The first step of marking: which goals to mark by.

use egui::{ScrollArea, Ui};

use crate::source::builtin::{self, Kind};
use crate::window::intent::{Intent, OpenIntent, WallIntent};
use crate::window::panels::State;
use crate::window::widgets::{caption, focus_if_none, keep_in_sight, switch};

pub fn choose(ui: &mut Ui, state: &State) -> Option<Intent> {
    let mut offers: Vec<(&str, Intent)> = Vec::new();
    if state.tasks.goals().is_some() && state.tasks.lesson().is_none() {
        let goals = state.tasks.goals().cloned();
        offers.push((
            "The goals of the open game",
            WallIntent::SetGoals(goals).into(),
        ));
    }
    for lesson in builtin::of_kind(Kind::Lesson) {
        offers.push((
            lesson.title(),
            WallIntent::SetGoals(lesson.goals.clone()).into(),
        ));
    }
    offers.push(("My own goals.lua…", OpenIntent::PickFiles.into()));

    ui.label("Which tasks was the class given?");
    if !state.wall.cards().is_empty() {
        let count = state.wall.cards().len();
        ui.label(caption(format!(
            "Pieces of work waiting to be marked: {count}"
        )));
    }
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            let size = egui::vec2(ui.available_width().min(300.0), 48.0);
            for (label, intent) in offers {
                let button = ui.add(switch(label, false).min_size(size));
                focus_if_none(&button);
                keep_in_sight(&button);
                if button.clicked() {
                    chosen = Some(intent);
                }
            }
        });
    });
    chosen
}
