//! The board in the middle, with columns beside it.

use egui::{CentralPanel, Context, FontId, SidePanel};

use super::{Panels, bottom, column, fixed};
use crate::window::focus::Menu;
use crate::window::intent::Intent;
use crate::window::panels::board::STATUS_HEIGHT;
use crate::window::panels::figures::Figures;
use crate::window::panels::gauges::Gauges;
use crate::window::panels::hint::Hint;
use crate::window::panels::key_bar::KeyBar;
use crate::window::panels::last_game::LastGame;
use crate::window::panels::legend::Legend;
use crate::window::panels::mod_menu::ModMenu;
use crate::window::panels::news_card::NewsCard;
use crate::window::panels::printed::Printed;
use crate::window::panels::problem_card::ProblemCard;
use crate::window::panels::replay_card::ReplayCard;
use crate::window::panels::timeline::Timeline;
use crate::window::panels::variables::Variables;
use crate::window::panels::{Panel, State};
use crate::window::theme;
use crate::window::widgets::bare;

/// Characters that the code panel shows without wrapping, if there is room, with the line number.
const CODE_COLUMNS: usize = 62;
const PLAYER_SIDE_WIDTH: f32 = 280.0;
const CLASSROOM_SIDE_WIDTH: f32 = 216.0;
const MODS_WIDTH: f32 = 330.0;
const NARROWEST_BOARD: f32 = 300.0;

pub fn show(panels: &mut Panels, context: &Context, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    bottom("keys", bare(14, 8)).show(context, |ui| intents.extend(KeyBar.show(ui, state)));
    let strip = bottom("rules keys", bare(14, 2));
    intents.extend(panels.rules_keys.show_in(strip, context, state));
    if state.is_teaching {
        intents.extend(code_column(panels, context, state));
        intents.extend(classroom_side(panels, context, state));
    } else {
        intents.extend(player_side(context, state));
    }
    if state.is_teaching || state.frame.is_replay {
        // A fixed height keeps the board still when the futures come and go.
        let height = if state.frame.is_replay { 48.0 } else { 100.0 };
        let timeline = bottom("timeline", bare(14, 2)).exact_height(height);
        timeline.show(context, |ui| intents.extend(Timeline.show(ui, state)));
    }
    let middle = CentralPanel::default().frame(bare(12, 2));
    middle.show(context, |ui| intents.extend(panels.board(ui, state)));
    intents
}

fn code_column(panels: &mut Panels, context: &Context, state: &State) -> Vec<Intent> {
    let font = FontId::monospace(state.preferences().code_size.into());
    let zeroes = "0".repeat(CODE_COLUMNS);
    let line = context.fonts(|fonts| fonts.layout_no_wrap(zeroes, font, theme::TEXT));
    let room = context.screen_rect().width() - CLASSROOM_SIDE_WIDTH - NARROWEST_BOARD;
    let width = room.min(line.size().x + 54.0);
    let side = fixed(SidePanel::left("code"), bare(10, 8), width);
    side.show(context, |ui| panels.code_with_cards(ui, state))
        .inner
}

fn classroom_side(panels: &mut Panels, context: &Context, state: &State) -> Vec<Intent> {
    let panels: &mut [&mut dyn Panel] = &mut [
        &mut LastGame,
        &mut Figures,
        &mut ReplayCard,
        &mut Legend,
        &mut panels.plots,
        &mut Gauges,
        &mut Variables,
        &mut Printed,
    ];
    side_column(context, state, CLASSROOM_SIDE_WIDTH, 0.0, panels)
}

fn player_side(context: &Context, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    if state.problem_or_warning().is_some() {
        let strip = bottom("problem", bare(14, 2));
        strip.show(context, |ui| intents.extend(ProblemCard.show(ui, state)));
    }
    // A margin on each side keeps the column next to the board, however wide the window is.
    let room = context.available_rect();
    let view = &state.frame.view;
    let board_width = (room.height() - STATUS_HEIGHT) * view.width as f32 / view.height as f32;
    let spare = room.width() - board_width - PLAYER_SIDE_WIDTH - 40.0;
    let margin = (spare / 2.0).max(0.0);
    fixed(SidePanel::left("margin"), bare(0, 0), margin).show(context, |_| ());

    let panels: &mut [&mut dyn Panel] = &mut [
        &mut LastGame,
        &mut Figures,
        &mut ReplayCard,
        &mut Legend,
        &mut Gauges,
        &mut NewsCard,
        &mut Printed,
        &mut Hint,
    ];
    intents.extend(side_column(
        context,
        state,
        PLAYER_SIDE_WIDTH,
        margin,
        panels,
    ));
    intents
}

/// The mod menu takes its place, so that each switch can be seen to work on the board.
fn side_column(
    context: &Context,
    state: &State,
    width: f32,
    margin: f32,
    panels: &mut [&mut dyn Panel],
) -> Vec<Intent> {
    let side = |width| fixed(SidePanel::right("side"), bare(14, 8), width);
    let shown = if state.focus.menu() == Some(Menu::Mods) {
        side(MODS_WIDTH.max(width + margin)).show(context, |ui| ModMenu.show(ui, state))
    } else {
        side(width + margin).show(context, |ui| column(ui, state, width - 28.0, panels))
    };
    shown.inner
}
