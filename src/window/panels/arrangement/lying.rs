//! A phone on its side: the board has all the height, and the controls are in the corners, under the
//! thumbs.

use egui::{CentralPanel, Ui};

use super::{Panels, bottom, column, fixed};
use crate::window::intent::Intent;
use crate::window::menu::Menu;
use crate::window::panels::board::BoardWords;
use crate::window::panels::daily::DailyCard;
use crate::window::panels::figures::ScoreColumn;
use crate::window::panels::gauges::Gauges;
use crate::window::panels::key_bar::ThumbBar;
use crate::window::panels::last_game::LastGame;
use crate::window::panels::legend::Legend;
use crate::window::panels::mod_menu::ModMenu;
use crate::window::panels::news_card::NewsCard;
use crate::window::panels::problem_card::ProblemCard;
use crate::window::panels::scoreboard::RivalsTable;
use crate::window::panels::start::{SimpleMods, Wordmark};
use crate::window::panels::status::StatusLabel;
use crate::window::panels::story::StepStory;
use crate::window::panels::verdict::{self, GameOverWords};
use crate::window::panels::{Panel, State};
use crate::window::widgets::bare;

const MIN_SIDE_WIDTH: f32 = 140.0;
const MODS_SHARE: f32 = 0.52;

pub fn show(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    let room = ui.available_rect_before_wrap();
    if state.focus.menu() == Some(Menu::Mods) {
        let side = fixed(
            egui::Panel::right("side"),
            bare(6, 4),
            MODS_SHARE * room.width(),
        );
        side.show(ui, |ui| intents.extend(ModMenu.show(ui, state)));
    } else {
        let view = &state.frame.view;
        let board_width = room.height() * view.width as f32 / view.height as f32;
        let width = ((room.width() - board_width) / 2.0).max(MIN_SIDE_WIDTH);
        let left = fixed(egui::Panel::left("score"), bare(8, 6), width);
        left.show(ui, |ui| {
            intents.extend(score_and_rules_keys(panels, ui, state))
        });
        let right = fixed(egui::Panel::right("side"), bare(8, 6), width);
        right.show(ui, |ui| intents.extend(choices_and_buttons(ui, state)));
    }
    let middle = CentralPanel::default().frame(bare(0, 0));
    middle.show(ui, |ui| {
        intents.extend(panels.board_with(ui, state, BoardWords::Elsewhere))
    });
    intents
}

fn score_and_rules_keys(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let width = ui.available_width();
    let mut name = Wordmark {
        size: (0.14 * width).min(24.0).floor(),
    };
    if verdict::is_due(state) {
        return column(
            ui,
            state,
            width,
            &mut [&mut name, &mut GameOverWords, &mut NewsCard],
        );
    }
    let mut intents = panels
        .rules_keys
        .show_in(bottom("rules keys", bare(0, 0)), ui, state);
    let cards: &mut [&mut dyn Panel] = &mut [
        &mut name,
        &mut ScoreColumn,
        &mut StatusLabel,
        &mut Gauges,
        &mut NewsCard,
        &mut Legend,
        &mut StepStory,
    ];
    intents.extend(column(ui, state, width, cards));
    intents
}

fn choices_and_buttons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let buttons = bottom("keys", bare(0, 2));
    let mut intents = buttons
        .show(ui, |ui| ThumbBar { columns: 2 }.show(ui, state))
        .inner;
    let cards: &mut [&mut dyn Panel] = &mut [
        &mut ProblemCard,
        &mut LastGame,
        &mut DailyCard,
        &mut SimpleMods,
        &mut RivalsTable,
    ];
    intents.extend(column(ui, state, ui.available_width(), cards));
    intents
}
