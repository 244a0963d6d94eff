//! On the first screen: the offer to go on with the user's last game.

use egui::{Ui, vec2};

use super::{Panel, State};
use crate::engine::protocol::Phase;
use crate::language::tr;
use crate::text::one_line;
use crate::window::intent::{Intent, OpenIntent};
use crate::window::widgets::switch;

/// The button on the first screen that offers to go on with the user's last game.
pub struct LastGame;

impl Panel for LastGame {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        if let Some(game) = &state.dialogs.last_game
            && state.frame.phase == Phase::Waiting
            && !state.workspace.is_playing_in(&game.folder)
        {
            let label = tr!("button-go-on-with", name = one_line(&game.name(), 40));
            let size = vec2(ui.available_width(), 48.0);
            if ui.add_sized(size, switch(label, true).wrap()).clicked() {
                return vec![OpenIntent::Path(game.folder.clone()).into()];
            }
        }
        Vec::new()
    }
}
