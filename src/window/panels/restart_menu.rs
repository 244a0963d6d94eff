//! Asks before a match is given up, since the key for that lies among the players' own.

use egui::{Button, Ui, vec2};

use super::{Panel, State};
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::widgets::focus_if_none;

/// The menu that asks whether to go on with a match or to start it again.
pub struct RestartMenu;

impl Panel for RestartMenu {
    fn show(&mut self, ui: &mut Ui, _: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.heading("Give up this match?");
        let size = vec2(ui.available_width(), 44.0);
        let go_on = ui.add_sized(size, Button::new("Go on with the match"));
        focus_if_none(&go_on);
        let start_again = ui.add_sized(size, Button::new("Start again"));
        if go_on.clicked() {
            vec![Intent::FocusOnGame, Action::Toggle.into()]
        } else if start_again.clicked() {
            vec![Intent::GiveUpMatch]
        } else {
            Vec::new()
        }
    }
}
