//! What a player sees between games: the name, a way to play, and the speed, the board and the food.

use egui::text::LayoutJob;
use egui::{FontId, Rect, Sense, Ui, Vec2, vec2};

use super::mod_menu::{SIMPLE_MODS, paint_picture};
use super::{Panel, State};
use crate::engine::protocol::Phase;
use crate::game::{Image, Settings};
use crate::language::tr;
use crate::source::builtin::{self, BuiltIn};
use crate::window::board::paint_image;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::widgets::{centred_format, choice, columns_that_fit, main_button};
use crate::window::{theme, widgets};

/// The program's name, beside its moon.
pub struct Wordmark {
    pub size: f32,
}

/// The large button that starts a game that is waiting for its first key.
pub struct PlayButton;

/// A switch each for the mods that set the speed, the board's size and the amount of food.
pub struct SimpleMods;

/// Whether no step of a person's game is at stake, because it has yet to begin or is over.
fn is_between_games(state: &State) -> bool {
    let frame = state.frame;
    let is_at_rest = is_first_screen(state) || frame.phase == Phase::Over;
    is_at_rest && !frame.is_replay && !frame.plays_itself && state.visited.is_none()
}

pub fn is_first_screen(state: &State) -> bool {
    state.frame.last_step == 0 && state.frame.phase == Phase::Waiting
}

impl Panel for Wordmark {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let (room, _) = ui.allocate_exact_size(Vec2::splat(self.size), Sense::hover());
            paint_image(
                ui.painter(),
                room,
                &Image::Emoji("🌙".into()),
                &state.frame.view,
            );
            let mut name = LayoutJob::default();
            for (part, color) in [
                ("Moon", theme::colors().gold),
                ("snake", theme::colors().green),
            ] {
                name.append(
                    part,
                    0.0,
                    centred_format(FontId::proportional(self.size), color),
                );
            }
            ui.label(name);
        });
        Vec::new()
    }
}

impl Panel for PlayButton {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let frame = state.frame;
        // A game in turns has nothing to start, and a prompt comes first.
        if !is_first_screen(state) || frame.is_in_turns || frame.is_replay || frame.prompt.is_some()
        {
            return Vec::new();
        }
        let button = main_button(&tr!("button-play"), 24.0);
        let is_clicked = ui
            .add_sized(vec2(ui.available_width(), 52.0), button)
            .clicked();
        Vec::from_iter(is_clicked.then_some(Intent::Act(Action::Begin)))
    }
}

impl Panel for SimpleMods {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        const MIN_WIDTH: f32 = 44.0;
        let mut intents = Vec::new();
        // A daily game is the same for everyone, and its own card needs the room.
        if !is_between_games(state) || state.frame.view.day.is_some() {
            return intents;
        }
        let mut mods = Vec::from_iter(SIMPLE_MODS.into_iter().filter_map(builtin::named));
        mods.retain(|script| {
            state.workspace.files().has_mod(script.name)
                || would_matter(script, &state.frame.view.settings)
        });
        if mods.is_empty() {
            return intents;
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            // The opposites stay side by side.
            let columns = if columns_that_fit(ui, MIN_WIDTH).0 < mods.len() {
                2
            } else {
                mods.len()
            };
            let width = ((ui.available_width() + 4.0) / columns as f32 - 4.0).floor();
            for row in mods.chunks(columns) {
                ui.horizontal(|ui| {
                    intents.extend(
                        row.iter()
                            .filter_map(|script| tile(ui, state, script, width)),
                    )
                });
            }
        });
        intents
    }
}

fn would_matter(script: &BuiltIn, settings: &Settings) -> bool {
    match script.name {
        // More food or a new size would spoil a puzzle, and it has no speed.
        _ if settings.is_in_turns => false,
        "small" | "large" => settings.map.text.is_empty(),
        "feast" => settings.foods.values().any(|kind| kind.weight > 0.0),
        _ => true,
    }
}

fn tile(ui: &mut Ui, state: &State, script: &'static BuiltIn, width: f32) -> Option<Intent> {
    let name = script.label().to_string();
    let is_on = state.workspace.files().has_mod(script.name);
    // The usual ground is the backdrop's own colour, so a tile needs a card behind it.
    let response = choice(
        ui,
        vec2(width, 52.0),
        &name,
        &script.summary().to_string(),
        Some(is_on),
    );
    let rect = response.rect;
    if !is_on && !response.hovered() {
        ui.painter().rect_filled(rect, 10, theme::colors().panel);
    }
    let picture = Rect::from_center_size(rect.center() - vec2(0.0, 9.0), Vec2::splat(24.0));
    paint_picture(ui, state, picture, script);
    let room = rect.shrink(2.0).translate(vec2(0.0, 14.0));
    widgets::write_within(ui.painter(), room, &name, 14.0, theme::colors().text);
    let is_clicked = response.on_hover_text(&script.summary()).clicked();
    is_clicked.then_some(Intent::SwitchMod(script))
}
