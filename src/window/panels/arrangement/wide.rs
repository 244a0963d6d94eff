//! The board in the middle, with columns beside it.

use egui::{CentralPanel, Ui};

use super::{Panels, bottom, classroom, column, fixed};
use crate::window::intent::Intent;
use crate::window::menu::Menu;
use crate::window::panels::board::STATUS_HEIGHT;
use crate::window::panels::daily::DailyCard;
use crate::window::panels::figures::StatisticsPanel;
use crate::window::panels::gauges::Gauges;
use crate::window::panels::hint::Hint;
use crate::window::panels::key_bar::KeyBar;
use crate::window::panels::last_game::LastGame;
use crate::window::panels::legend::Legend;
use crate::window::panels::mod_menu::ModMenu;
use crate::window::panels::news_card::NewsCard;
use crate::window::panels::problem_card::ProblemCard;
use crate::window::panels::replay_card::ReplayCard;
use crate::window::panels::start::{PlayButton, SimpleMods, Wordmark};
use crate::window::panels::story::StepStory;
use crate::window::panels::timeline::TimelinePanel;
use crate::window::panels::{Panel, State};
use crate::window::widgets::bare;

const PLAYER_SIDE_WIDTH: f32 = 290.0;
const MODS_WIDTH: f32 = 330.0;

pub fn show(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    bottom("keys", bare(14, 8)).show(ui, |ui| intents.extend(KeyBar.show(ui, state)));
    let strip = bottom("rules keys", bare(14, 2));
    intents.extend(panels.rules_keys.show_in(strip, ui, state));
    if state.is_teaching {
        intents.extend(classroom::show(panels, ui, state));
        return intents;
    }
    intents.extend(player_side(ui, state));
    if state.frame.is_replay {
        let timeline = bottom("timeline", bare(14, 2)).exact_size(48.0);
        timeline.show(ui, |ui| intents.extend(TimelinePanel.show(ui, state)));
    }
    let middle = CentralPanel::default().frame(bare(12, 2));
    middle.show(ui, |ui| intents.extend(panels.board(ui, state)));
    intents
}

fn player_side(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    if state.problem_or_warning().is_some() {
        let strip = bottom("problem", bare(14, 2));
        strip.show(ui, |ui| intents.extend(ProblemCard.show(ui, state)));
    }
    // A margin on each side keeps the column next to the board, however wide the window is.
    let room = ui.available_rect_before_wrap();
    let view = &state.frame.view;
    let board_width = (room.height() - STATUS_HEIGHT) * view.width as f32 / view.height as f32;
    let spare = room.width() - board_width - PLAYER_SIDE_WIDTH - 40.0;
    let margin = (spare / 2.0).max(0.0);
    fixed(egui::Panel::left("margin"), bare(0, 0), margin).show(ui, |_| ());

    let panels: &mut [&mut dyn Panel] = &mut [
        &mut Wordmark { size: 30.0 },
        &mut LastGame,
        &mut StatisticsPanel,
        &mut DailyCard,
        &mut SimpleMods,
        &mut PlayButton,
        &mut ReplayCard,
        &mut Gauges,
        &mut NewsCard,
        &mut Legend,
        &mut StepStory,
        &mut Hint,
    ];
    intents.extend(side_column(ui, state, PLAYER_SIDE_WIDTH, margin, panels));
    intents
}

/// Shows the column beside the board. The mod menu takes its place, so that each switch can be seen
/// to work on the board.
fn side_column(
    ui: &mut Ui,
    state: &State,
    width: f32,
    margin: f32,
    panels: &mut [&mut dyn Panel],
) -> Vec<Intent> {
    let side = |width| fixed(egui::Panel::right("side"), bare(14, 8), width);
    let shown = if state.focus.menu() == Some(Menu::Mods) {
        side(MODS_WIDTH.max(width + margin)).show(ui, |ui| ModMenu.show(ui, state))
    } else {
        side(width + margin).show(ui, |ui| column(ui, state, width - 28.0, panels))
    };
    shown.inner
}
