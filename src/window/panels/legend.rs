//! The foods, and what each is worth.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::{Panel, State};
use crate::engine::View;
use crate::game::FoodKind;
use crate::text::one_line;
use crate::window::board::{Kind, icon};
use crate::window::intent::Intent;
use crate::window::theme;

const MOST_FOODS: usize = 40;
const MOST_IN_CLASSROOM: usize = 10;
const MOST_WITH_NAMES: usize = 6;

pub struct Legend;

impl Panel for Legend {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let settings = &state.frame.view.settings;
        let mut kinds: Vec<&FoodKind> = settings.foods.values().map(|kind| &**kind).collect();
        kinds.sort_by_key(|kind| kind.rank);
        if !settings.show_score {
            kinds.clear();
        }
        kinds.truncate(if state.is_teaching {
            MOST_IN_CLASSROOM
        } else {
            MOST_FOODS
        });

        if state.is_teaching || kinds.len() > MOST_WITH_NAMES {
            ui.horizontal_wrapped(|ui| points_only(ui, &kinds, &state.frame.view));
        } else {
            for kind in kinds {
                ui.horizontal(|ui| with_name(ui, kind, &state.frame.view));
            }
        }
        Vec::new()
    }
}

fn points_only(ui: &mut Ui, kinds: &[&FoodKind], view: &View) {
    ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
    for kind in kinds {
        let points = kind.points.to_string();
        // A food and its points stay on one row.
        let width = 24.0 + 8.5 * points.len() as f32;
        if ui.available_size_before_wrap().x < width {
            ui.end_row();
        }
        icon(ui, Kind::Food(kind), view, 20.0);
        ui.add(Label::new(RichText::new(points).size(14.0)).extend());
    }
}

fn with_name(ui: &mut Ui, kind: &FoodKind, view: &View) {
    icon(ui, Kind::Food(kind), view, 28.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(kind.points.to_string());
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let name = RichText::new(one_line(&kind.name, 40)).color(theme::FAINT);
            ui.add(Label::new(name).truncate());
        });
    });
}
