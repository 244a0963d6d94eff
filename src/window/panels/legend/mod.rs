//! The foods, creatures and tiles that can appear, and what each is worth or does.

mod cast;

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Id, Label, RichText, Ui, vec2};

use self::cast::LegendEntries;
use super::{Panel, State};
use crate::engine::View;
use crate::language::tr;
use crate::window::board::{IconKind, icon};
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::{Ends, read_as, text_width};

const MAX_KINDS: usize = 40;
const MAX_IN_CLASSROOM: usize = 10;
const MAX_WITH_NAMES: usize = 7;

/// The panel that lists the foods, creatures and tiles that can appear, and what each does.
pub struct Legend;

impl Panel for Legend {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        let cast: Arc<Mutex<LegendEntries>> =
            ui.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
        let mut kinds = cast.lock().kinds(&state.frame.good, view);
        if !view.settings.show_score {
            // Foods that have no points to tell of need telling apart only if there are several.
            let is_food = |kind: &IconKind| matches!(kind, IconKind::Food(_));
            if kinds.len() == 1 && is_food(&kinds[0]) {
                kinds.clear();
            }
        }
        kinds.truncate(if state.is_teaching {
            MAX_IN_CLASSROOM
        } else {
            MAX_KINDS
        });

        if state.is_teaching || state.screen(ui.ctx()).is_small() || kinds.len() > MAX_WITH_NAMES {
            ui.horizontal_wrapped(|ui| in_short(ui, &kinds, view));
        } else {
            for kind in kinds {
                with_name(ui, kind, view);
            }
        }
        Vec::new()
    }
}

fn name_of(kind: IconKind, view: &View) -> String {
    let name = match kind {
        IconKind::Food(food) => &food.name,
        IconKind::Tile(tile) => &tile.name,
        IconKind::Creature(creature) => &creature.name,
    };
    view.phrases.name(name).to_string()
}

/// A tile is called solid and not deadly, because the rules may spare a snake that hits it.
fn note_on(kind: IconKind, view: &View) -> RichText {
    match kind {
        IconKind::Food(food) if view.settings.show_score => RichText::new(food.points.to_string()),
        IconKind::Creature(creature) if creature.deadly => {
            RichText::new(tr!("legend-deadly")).color(theme::colors().red)
        }
        IconKind::Tile(tile) if tile.solid => {
            RichText::new(tr!("legend-solid")).color(theme::colors().red)
        }
        _ => RichText::new(""),
    }
}

fn is_dangerous(kind: IconKind) -> bool {
    match kind {
        IconKind::Food(_) => false,
        IconKind::Tile(tile) => tile.solid,
        IconKind::Creature(creature) => creature.deadly,
    }
}

fn in_short(ui: &mut Ui, kinds: &[IconKind], view: &View) {
    ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
    for &kind in kinds {
        let note = match kind {
            IconKind::Food(_) => note_on(kind, view),
            _ if is_dangerous(kind) => {
                RichText::new(name_of(kind, view)).color(theme::colors().red)
            }
            _ => RichText::new(name_of(kind, view)).color(theme::colors().faint),
        };
        let note = note.size(14.0);
        // An icon and its note stay on one row.
        let width = 24.0 + text_width(ui.painter(), note.text(), 14.0);
        if ui.available_size_before_wrap().x < width {
            ui.end_row();
        }
        icon(ui, kind, view, 20.0).on_hover_text(name_of(kind, view));
        // A food's name is only in its picture, and danger is only in the colour.
        let label = ui.add(Label::new(note).truncate());
        read_as(&label, &in_words(kind, view));
    }
}

fn in_words(kind: IconKind, view: &View) -> String {
    match note_on(kind, view).text() {
        "" => name_of(kind, view),
        note => tr!("legend-entry", name = name_of(kind, view), note),
    }
}

fn with_name(ui: &mut Ui, kind: IconKind, view: &View) {
    let note = note_on(kind, view);
    let ends = Ends {
        min_left_width: 60.0,
        right_width: text_width(ui.painter(), note.text(), 17.0),
    };
    let icon_and_name = |ui: &mut Ui| {
        icon(ui, kind, view, 28.0);
        let name = RichText::new(name_of(kind, view)).color(theme::colors().faint);
        ui.add(Label::new(name).truncate());
    };
    ends.show(ui, icon_and_name, |ui| {
        if !note.is_empty() {
            ui.label(note);
        }
    });
}
