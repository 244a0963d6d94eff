//! How the window looks and sounds, and the keys.

use egui::{Button, Grid, Label, ScrollArea, Ui, Vec2, vec2};

use super::{Panel, State};
use crate::language::{Language, tr};
use crate::window::focus::Focus;
use crate::window::intent::Intent;
use crate::window::keys::{Action, BINDINGS, Binding};
use crate::window::widgets::{
    caption, checkbox, describe, focus_if_none, keep_in_sight, name_in_row, switch, toggle,
};
use crate::workspace::{CODE_SIZES, Preferences, Theme};

const BUTTON: Vec2 = vec2(106.0, 32.0);
const COLUMN_WIDTH: f32 = 225.0;

/// The menu for how the window looks and sounds, and for the keys.
pub struct OptionsMenu;

impl Panel for OptionsMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing = vec2(24.0, 12.0);
        let mut intents = Vec::from_iter(state.menu_heading(ui, &tr!("options-title")));
        let tallest = state.screen(ui.ctx()).size.y - 110.0;
        let scroll = ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(tallest)
            .min_scrolled_height(tallest);
        scroll.show(ui, |ui| intents.extend(choices(ui, state)));
        intents
    }
}

fn choices(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    let mut preferences = state.preferences().clone();
    intents.extend(switches(ui, state, &mut preferences));
    intents.extend(languages(ui));
    intents.extend(text_size(ui, state));
    code_size(ui, &mut preferences);
    if !state.screen(ui.ctx()).is_upright() {
        intents.extend(panels(ui, state));
    }
    if state.screen(ui.ctx()).names_keys() {
        intents.extend(keys(ui, state, &mut preferences));
    }
    if preferences != *state.preferences() {
        intents.push(Intent::SetPreferences(preferences));
    }
    intents
}

fn switches(ui: &mut Ui, state: &State, preferences: &mut Preferences) -> Option<Intent> {
    let mut is_full_screen = state.is_full_screen;
    let mut is_light = preferences.theme == Theme::Light;
    let names_keys = state.screen(ui.ctx()).names_keys();
    ui.horizontal_wrapped(|ui| {
        focus_if_none(&checkbox(ui, &mut preferences.sound, tr!("options-sound")));
        checkbox(ui, &mut preferences.less_motion, tr!("options-less-motion"));
        let full_screen = if names_keys && !state.key_for(Action::FullScreen).is_empty() {
            tr!("options-full-screen-with-key")
        } else {
            tr!("options-full-screen")
        };
        checkbox(ui, &mut is_full_screen, full_screen);
        checkbox(ui, &mut is_light, tr!("options-light-theme"));
        let waits = checkbox(
            ui,
            &mut preferences.waits_for_keys,
            tr!("options-wait-for-keys"),
        );
        let meaning = tr!("options-wait-for-keys-meaning");
        describe(&waits, &meaning);
        waits.on_hover_text(meaning);
    });
    preferences.theme = if is_light { Theme::Light } else { Theme::Dark };
    (is_full_screen != state.is_full_screen).then_some(Action::FullScreen.into())
}

/// Each language is listed by its own name, so that its readers can find it from any other.
fn languages(ui: &mut Ui) -> Option<Intent> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("options-language"));
        for &language in Language::all() {
            let button = ui.add(toggle(language.name(), language == Language::current()));
            keep_in_sight(&button);
            if button.clicked() {
                chosen = Some(Intent::SetLanguage(language));
            }
        }
    });
    chosen
}

fn text_size(ui: &mut Ui, state: &State) -> Option<Intent> {
    let label = tr!("options-text-size", percent = state.preferences().text_size);
    let names_keys = state.screen(ui.ctx()).names_keys();
    let note = if names_keys {
        tr!("options-text-size-keys")
    } else {
        String::new()
    };
    let steps = size_buttons(ui, &label, &note)?;
    Some(Action::Zoom(steps).into())
}

fn code_size(ui: &mut Ui, preferences: &mut Preferences) {
    let label = tr!("options-code-size", size = preferences.code_size);
    if let Some(steps) = size_buttons(ui, &label, "") {
        let size = preferences.code_size.saturating_add_signed(2 * steps);
        preferences.code_size = size.clamp(*CODE_SIZES.start(), *CODE_SIZES.end());
    }
}

/// Returns the steps to grow by.
fn size_buttons(ui: &mut Ui, label: &str, note: &str) -> Option<i8> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (word, steps) in [(tr!("options-smaller"), -1), (tr!("options-bigger"), 1)] {
            let button = ui.button(&word);
            name_in_row(&button, &word, label);
            keep_in_sight(&button);
            if button.clicked() {
                chosen = Some(steps);
            }
        }
        ui.add(Label::new(label).extend());
        ui.label(caption(note));
    });
    chosen
}

fn panels(ui: &mut Ui, state: &State) -> Option<Intent> {
    let mut hidden = state.hidden;
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("options-hide"));
        checkbox(ui, &mut hidden.code, tr!("options-hide-code"));
        checkbox(ui, &mut hidden.details, tr!("options-hide-details"));
        checkbox(ui, &mut hidden.timeline, tr!("options-hide-timeline"));
    });
    (hidden != state.hidden).then_some(Intent::Hide(hidden))
}

fn keys(ui: &mut Ui, state: &State, preferences: &mut Preferences) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.label(caption(tr!("options-keys")));
    let columns = ((ui.available_width() / COLUMN_WIDTH) as usize).max(1);
    Grid::new("keys").spacing([12.0, 8.0]).show(ui, |ui| {
        for (index, binding) in BINDINGS.iter().enumerate() {
            intents.extend(key_choice(ui, state, binding));
            if (index + 1) % columns == 0 {
                ui.end_row();
            }
        }
        ui.label("");
        if ui
            .add_sized(BUTTON, Button::new(tr!("options-reset-keys")))
            .clicked()
        {
            preferences.keys.clear();
        }
    });
    intents
}

fn key_choice(ui: &mut Ui, state: &State, binding: &Binding) -> Option<Intent> {
    let is_waiting = state.focus == Focus::Rebinding(binding.action);
    let key = if is_waiting {
        tr!("options-press-a-key")
    } else {
        binding.key(state.preferences()).cap()
    };
    let label = binding.label.to_string();
    ui.label(&label);
    let button = ui.add_sized(BUTTON, switch(&key, is_waiting));
    name_in_row(&button, &key, &label);
    keep_in_sight(&button);
    button.clicked().then_some(Intent::Rebind(binding.action))
}
