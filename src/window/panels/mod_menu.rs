//! A switch for each built-in mod, with its picture and its sentence.

use egui::{Rect, ScrollArea, Ui, Vec2};

use super::choice_card::{ChoiceCard, follow_arrows};
use super::{Panel, State};
use crate::game::Image;
use crate::language::{Message, tr};
use crate::source::builtin::{self, BuiltIn, BuiltInKind};
use crate::window::board::paint_image;
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::{bare, caption, dialog, fitting_size, focus_if_none};

/// The mods for speed, size and food. They come first, and the first screen has them too.
pub const SIMPLE_MODS: [&str; 5] = ["slow", "fast", "small", "large", "feast"];

/// The menu with a switch for each built-in mod.
pub struct ModMenu;

impl Panel for ModMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        dialog(ui, |ui| contents(ui, state))
    }
}

fn contents(ui: &mut Ui, state: &State) -> Vec<Intent> {
    ui.spacing_mut().item_spacing = Vec2::splat(4.0);
    let mut intents = Vec::from_iter(state.menu_heading(ui, &tr!("bar-mods")));
    let on = Vec::from_iter(state.workspace.files().mods().map(name_of));
    // The line is there from the start, so that the first switch does not move the rows.
    let summary = match &on[..] {
        [] => tr!("mod-menu-none"),
        names => tr!("mod-menu-on", mods = Message::list(names)),
    };
    let size = fitting_size(ui.painter(), &summary, 14.0, ui.available_width());
    let summary = caption(summary).size(size).line_height(Some(19.0));
    ui.add(egui::Label::new(summary).truncate());
    let list = bare(4, 4).fill(theme::colors().panel).corner_radius(12);
    list.show(ui, |ui| {
        ScrollArea::vertical().show(ui, |ui| intents.extend(switches(ui, state)))
    });
    intents
}

fn switches(ui: &mut Ui, state: &State) -> Option<Intent> {
    let simple = SIMPLE_MODS.into_iter().filter_map(builtin::named);
    let others =
        builtin::of_kind(BuiltInKind::Mod).filter(|script| !SIMPLE_MODS.contains(&script.name));
    let mut intent = None;
    let mut rows = Vec::new();
    for script in simple.chain(others) {
        let card = ChoiceCard {
            name: &name_of(script),
            sentence: &script.summary().to_string(),
            picture_side: 36.0,
            is_on: Some(state.workspace.files().has_mod(script.name)),
            ..ChoiceCard::default()
        };
        let (switch, picture) = card.show(ui, ui.available_width() - 4.0);
        paint_picture(ui, state, picture, script);
        focus_if_none(&switch);
        if switch.clicked() {
            intent = Some(Intent::SwitchMod(script));
            switch.request_focus();
        }
        rows.push(vec![switch]);
    }
    follow_arrows(ui, &rows);
    intent
}

/// A mod's name in the user's language. It is in lower case, so that the English is what `require` takes.
pub fn name_of(script: &BuiltIn) -> String {
    script.label().to_string().to_lowercase()
}

pub fn paint_picture(ui: &Ui, state: &State, room: Rect, script: &BuiltIn) {
    if ui.is_rect_visible(room) {
        let picture = Image::Emoji(script.picture().into());
        paint_image(ui.painter(), room, &picture, &state.frame.view);
    }
}
