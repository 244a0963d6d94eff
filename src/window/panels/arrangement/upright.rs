//! A phone held upright: everything in one column, with the buttons where the thumbs are.

use egui::{CentralPanel, Ui};

use super::{Panels, bottom, column, fixed};
use crate::window::intent::Intent;
use crate::window::menu::Menu;
use crate::window::panels::board::STATUS_HEIGHT;
use crate::window::panels::daily::DailyCard;
use crate::window::panels::figures::{ScoreLine, StatisticsPanel};
use crate::window::panels::gauges::Gauges;
use crate::window::panels::hint::Hint;
use crate::window::panels::key_bar::ThumbBar;
use crate::window::panels::last_game::LastGame;
use crate::window::panels::legend::Legend;
use crate::window::panels::mod_menu::ModMenu;
use crate::window::panels::news_card::NewsCard;
use crate::window::panels::problem_card::ProblemCard;
use crate::window::panels::replay_card::ReplayCard;
use crate::window::panels::scoreboard::RivalsLine;
use crate::window::panels::start::SimpleMods;
use crate::window::panels::story::StepStory;
use crate::window::panels::tasks::TaskList;
use crate::window::panels::timeline::TimelinePanel;
use crate::window::panels::variables::Variables;
use crate::window::panels::{Panel, State};
use crate::window::widgets::bare;

const MIN_ROOM_FOR_CARDS: f32 = 70.0;
const MIN_ROOM_FOR_A_LONG_CARD: f32 = 180.0;
/// Shares of the screen's height.
const MODS_SHARE: f32 = 0.55;
const PAINTED_CODE_SHARE: f32 = 0.24;
const PALETTE_SHARE: f32 = 0.5;
const CLASSROOM_BOARD_SHARE: f32 = 0.28;

pub fn show(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    if state.focus.menu() == Some(Menu::Mods) {
        return mods(panels, ui, state);
    }
    if panels.is_painting() {
        return painting(panels, ui, state);
    }
    let mut intents = Vec::new();
    bottom("keys", bare(8, 6)).show(ui, |ui| {
        intents.extend(ThumbBar { columns: 4 }.show(ui, state))
    });
    // The card and its line of code would have no room beside the game.
    if state.is_teaching && state.frame.problem.is_some() && state.screen(ui.ctx()).is_cramped() {
        intents.extend(panels.code_in_the_middle(ui, state));
        return intents;
    }
    let strip = bottom("rules keys", bare(8, 2));
    intents.extend(panels.rules_keys.show_in(strip, ui, state));
    if state.is_teaching || state.frame.is_replay {
        let height = if state.frame.what_if.is_some() {
            96.0
        } else {
            48.0
        };
        let timeline = bottom("timeline", bare(8, 2)).exact_size(height);
        timeline.show(ui, |ui| intents.extend(TimelinePanel.show(ui, state)));
    }
    if state.is_teaching {
        intents.extend(classroom(panels, ui, state));
    } else {
        intents.extend(playing(panels, ui, state));
    }
    intents
}

fn mods(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let height = MODS_SHARE * ui.content_rect().height();
    let menu = bottom("mods", bare(10, 6)).exact_size(height);
    let mut intents = menu.show(ui, |ui| ModMenu.show(ui, state)).inner;
    let middle = CentralPanel::default().frame(bare(8, 2));
    middle.show(ui, |ui| intents.extend(panels.board(ui, state)));
    intents
}

/// The board gets the room of the buttons, and the code keeps enough for its Undo.
fn painting(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let height = ui.content_rect().height();
    let code = egui::Panel::top("painted code")
        .frame(bare(0, 0))
        .show_separator_line(false);
    let code = code.exact_size(PAINTED_CODE_SHARE * height);
    let mut intents = code
        .show(ui, |ui| panels.code_in_the_middle(ui, state))
        .inner;
    intents.extend(panels.palette(ui, state, PALETTE_SHARE * height));
    let middle = CentralPanel::default().frame(bare(4, 0));
    middle.show(ui, |ui| intents.extend(panels.board(ui, state)));
    intents
}

fn playing(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    let top = egui::Panel::top("score")
        .frame(bare(12, 4))
        .show_separator_line(false);
    top.show(ui, |ui| intents.extend(ScoreLine.show(ui, state)));

    let room = ui.available_rect_before_wrap();
    let view = &state.frame.view;
    let board_height = STATUS_HEIGHT + room.width() * view.height as f32 / view.width as f32;
    let has_a_long_card = state.frame.problem.is_some() || view.day.is_some();
    let least_height = if has_a_long_card {
        MIN_ROOM_FOR_A_LONG_CARD
    } else {
        MIN_ROOM_FOR_CARDS
    };
    let height = (room.height() - board_height).max(least_height);
    bottom("cards", bare(10, 6))
        .exact_size(height)
        .show(ui, |ui| {
            let cards: &mut [&mut dyn Panel] = &mut [
                &mut ProblemCard,
                &mut DailyCard,
                &mut SimpleMods,
                &mut NewsCard,
                &mut LastGame,
                &mut ReplayCard,
                &mut Gauges,
                &mut RivalsLine,
                &mut Legend,
                &mut StepStory,
                &mut Hint,
            ];
            intents.extend(column(ui, state, ui.available_width(), cards));
        });
    let middle = CentralPanel::default().frame(bare(8, 2));
    middle.show(ui, |ui| intents.extend(panels.board(ui, state)));
    intents
}

/// The code is at the top, so that it stays in place when the keyboard covers the rest.
fn classroom(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    let size = ui.content_rect().size();
    let game = bottom("game", bare(0, 2)).exact_size(CLASSROOM_BOARD_SHARE * size.y);
    game.show(ui, |ui| {
        let side = fixed(egui::Panel::right("side"), bare(8, 4), 0.47 * size.x);
        side.show(ui, |ui| {
            let cards: &mut [&mut dyn Panel] = &mut [
                &mut TaskList,
                &mut StatisticsPanel,
                &mut ReplayCard,
                &mut Gauges,
                &mut panels.plots,
                &mut Variables,
                &mut StepStory,
            ];
            intents.extend(column(ui, state, ui.available_width(), cards));
        });
        let middle = CentralPanel::default().frame(bare(6, 0));
        middle.show(ui, |ui| intents.extend(panels.board(ui, state)));
    });
    intents.extend(panels.code_in_the_middle(ui, state));
    intents
}
