//! A row of the characters that Lua needs, for keyboards that cannot type them or hide them away.

use egui::scroll_area::ScrollBarVisibility;
use egui::{Button, RichText, ScrollArea, Ui, Vec2};

use crate::language::{MessageId, message_id};
use crate::window::panels::State;
use crate::window::widgets::{caption, keep_in_sight};

/// A row of buttons that type the characters which Lua needs and some keyboards lack or hide.
pub struct CharacterRow {
    words: Option<MessageId>,
    characters: &'static str,
    button_side: f32,
}

const FOR_DEAD_KEYS: CharacterRow = CharacterRow {
    words: Some(message_id!("code-accent-keys")),
    characters: "\"'~^",
    button_side: 28.0,
};

/// The most needed come first, because a phone must scroll to the rest.
const FOR_TOUCH: CharacterRow = CharacterRow {
    words: None,
    characters: "=\"(){}.,:_-+*/<>~[]#%^'",
    button_side: 40.0,
};

impl CharacterRow {
    pub fn needed(state: &State) -> Option<Self> {
        if state.workspace.editors().old_version().is_some() {
            None
        } else if state.capabilities.is_touch_screen {
            Some(FOR_TOUCH)
        } else if state.has_met_dead_key {
            Some(FOR_DEAD_KEYS)
        } else {
            None
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Option<char> {
        ScrollArea::horizontal()
            .id_salt("characters")
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
            .show(ui, |ui| ui.horizontal(|ui| self.buttons(ui)).inner)
            .inner
    }

    fn buttons(&self, ui: &mut Ui) -> Option<char> {
        ui.set_min_height(self.button_side);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding = Vec2::ZERO;
        if let Some(words) = self.words {
            ui.label(caption(words));
        }
        let mut chosen = None;
        for character in self.characters.chars() {
            let button = Button::new(RichText::new(character).monospace().size(18.0));
            let response = ui.add_sized(Vec2::splat(self.button_side), button);
            keep_in_sight(&response);
            if response.clicked() {
                chosen = Some(character);
            }
        }
        chosen
    }
}
