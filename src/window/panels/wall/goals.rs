//! The first step of marking: which goals to mark by.

use std::sync::Arc;

use egui::{ScrollArea, Ui};

use super::needs_focus;
use crate::language::tr;
use crate::source::SourceFile;
use crate::source::builtin::{self, BuiltInKind};
use crate::text::one_line;
use crate::window::intent::{Intent, OpenIntent, WallIntent};
use crate::window::panels::State;
use crate::window::wall::ClassWall;
use crate::window::widgets::{caption, keep_in_sight, switch};

/// Goals that came with the work, each with its button's label.
pub fn offered(wall: &ClassWall) -> Vec<(String, Intent)> {
    const MAX_OFFERS: usize = 3;
    let offer = |goals: &Arc<SourceFile>| {
        let label = tr!("wall-goals-dropped", name = one_line(&goals.name, 30));
        (label, WallIntent::SetGoals(Some(goals.clone())).into())
    };
    wall.offered_goals()
        .iter()
        .take(MAX_OFFERS)
        .map(offer)
        .collect()
}

pub fn choose(ui: &mut Ui, state: &State) -> Option<Intent> {
    let mut offers = offered(&state.wall);
    if state
        .tasks
        .goals()
        .is_some_and(|goals| !goals.is_built_in())
    {
        let goals = state.tasks.goals().cloned();
        offers.push((
            tr!("wall-goals-of-open-game"),
            WallIntent::SetGoals(goals).into(),
        ));
    }
    for lesson in builtin::of_kind(BuiltInKind::Lesson) {
        offers.push((
            lesson.title().to_string(),
            WallIntent::SetGoals(lesson.goals.clone()).into(),
        ));
    }
    offers.push((tr!("wall-goals-own"), OpenIntent::PickFiles.into()));

    ui.label(tr!("wall-goals-question"));
    if !state.wall.cards().is_empty() {
        let count = state.wall.cards().len();
        ui.label(caption(tr!("wall-goals-waiting", count)));
    }
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            let size = egui::vec2(ui.available_width().min(300.0), 48.0);
            for (label, intent) in offers {
                let button = ui.add(switch(label, false).min_size(size));
                if needs_focus(ui, state) {
                    button.request_focus();
                }
                keep_in_sight(&button);
                if button.clicked() {
                    chosen = Some(intent);
                }
            }
        });
    });
    chosen
}
