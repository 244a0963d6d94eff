//! Above a pupil's work: whose it is, and the ways to the next and back to the wall.

use egui::{Button, Label, RichText, Ui};

use super::{Panel, State};
use crate::language::tr;
use crate::text::one_line;
use crate::window::intent::{Intent, WallIntent};
use crate::window::theme;
use crate::window::visit::VisitTarget;
use crate::window::wall::league;
use crate::window::widgets::{caption, describe, switch};

/// The bar above a pupil's work that says whose it is, and leads to the next or back to the wall.
pub struct VisitBar;

impl Panel for VisitBar {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let is_upright = state.screen(ui.ctx()).is_upright();
        ui.horizontal_wrapped(|ui| {
            let back = if is_upright {
                tr!("bar-wall")
            } else {
                tr!("visit-bar-back")
            };
            if ui.add(switch(back, true)).clicked() {
                intents.push(WallIntent::Show.into());
            }
            let Some(VisitTarget::Pupil(place)) = state.visited else {
                ui.label(league::describe_final(state.wall.cards()));
                return;
            };
            intents.extend(neighbours(ui, state, place));
            let name = RichText::new(one_line(state.wall.cards()[place].name(), 60));
            ui.add(Label::new(name.size(20.0).color(theme::colors().gold)).truncate());
            if !is_upright {
                ui.label(caption(tr!("visit-bar-is-copy")));
            }
        });
        intents
    }
}

fn neighbours(ui: &mut Ui, state: &State, place: usize) -> Option<Intent> {
    let cards = state.wall.cards();
    let can_be_opened = |&other: &usize| cards[other].work_to_open().is_some();
    let previous = (0..place).rfind(can_be_opened);
    let next = (place + 1..cards.len()).find(can_be_opened);
    let mut chosen = None;
    let buttons = [
        (
            tr!("visit-bar-previous"),
            tr!("visit-bar-previous-about"),
            previous,
        ),
        (tr!("visit-bar-next"), tr!("visit-bar-next-about"), next),
    ];
    for (label, about, other) in buttons {
        let button = ui.add_enabled(other.is_some(), Button::new(label));
        describe(&button, &about);
        if button.clicked() {
            chosen = other;
        }
    }
    Some(WallIntent::Visit(VisitTarget::Pupil(chosen?)).into())
}
