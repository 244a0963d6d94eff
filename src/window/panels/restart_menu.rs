//! Asks before a match is given up, since the key for that lies among the players' own.

use std::time::Duration;

use egui::{Button, Ui, vec2};

use super::{Panel, State};
use crate::clock::Moment;
use crate::language::tr;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::widgets::{focus_if_none, menu_title};

/// Players who have not yet seen the menu are still steering and firing, and must choose nothing by it.
const TIME_TO_NOTICE: Duration = Duration::from_secs(1);

/// The menu that asks whether to go on with a match or to start it again.
#[derive(Default)]
pub struct RestartMenu {
    opened: Option<Moment>,
}

impl Panel for RestartMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing.y = 10.0;
        menu_title(ui, &tr!("restart-menu-title"));
        let size = vec2(ui.available_width(), 44.0);
        let go_on = ui.add_sized(size, Button::new(tr!("restart-menu-go-on")));
        focus_if_none(&go_on);
        let time_left = (*self.opened.get_or_insert(state.now) + TIME_TO_NOTICE).since(state.now);
        if !time_left.is_zero() {
            ui.ctx().request_repaint_after(time_left);
            ui.disable();
        }
        let start_again = ui.add_sized(size, Button::new(tr!("restart-menu-start-again")));
        if go_on.clicked() {
            vec![Intent::FocusOnGame, Action::Toggle.into()]
        } else if start_again.clicked() {
            vec![Intent::GiveUpMatch]
        } else {
            Vec::new()
        }
    }
}
