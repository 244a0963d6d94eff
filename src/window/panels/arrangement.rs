//! Where each panel goes, in the player's view and in the classroom view.

use egui::{
    CentralPanel, Context, FontId, Frame, Id, Modal, Rect, ScrollArea, SidePanel, TopBottomPanel,
};

use super::board::{Board, STATUS_HEIGHT};
use super::code::Code;
use super::figures::Figures;
use super::file_bar::FileBar;
use super::gauges::Gauges;
use super::hint::Hint;
use super::key_bar::KeyBar;
use super::legend::Legend;
use super::mod_menu::ModMenu;
use super::mode_picker::ModePicker;
use super::news_card::NewsCard;
use super::options::Options;
use super::plots::Plots;
use super::printed::Printed;
use super::problem_card::ProblemCard;
use super::replay_card::ReplayCard;
use super::share_menu::ShareMenu;
use super::storage_warning::StorageWarning;
use super::timeline::Timeline;
use super::variables::Variables;
use super::{Panel, State};
use crate::engine::jobs::Answer;
use crate::window::focus::Menu;
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::{bare, card};

/// Characters that the code panel shows without wrapping, if there is room, with the line number.
const CODE_COLUMNS: usize = 60;
const PLAYER_SIDE_WIDTH: f32 = 280.0;
const CLASSROOM_SIDE_WIDTH: f32 = 216.0;
const NARROWEST_BOARD: f32 = 300.0;

/// The panels that remember something from one frame to the next. The others are made on the spot.
#[derive(Default)]
pub struct Panels {
    code: Code,
    plots: Plots,
    mode_picker: ModePicker,
    board_room: Option<Rect>,
}

impl Panels {
    pub fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Comparison(findings) => self.plots.set_findings(findings),
            Answer::Preview { index, preview } => self.mode_picker.set_preview(index, preview),
        }
    }

    /// Where a swipe steers.
    pub fn board_room(&self) -> Option<Rect> {
        self.board_room
    }

    pub fn show(&mut self, context: &Context, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        bottom("keys", bare(14, 8)).show(context, |ui| intents.extend(KeyBar.show(ui, state)));
        if state.is_storage_failing {
            let strip = bottom("storage", bare(14, 2));
            strip.show(context, |ui| intents.extend(StorageWarning.show(ui, state)));
        }
        if state.is_teaching {
            intents.extend(self.code_column(context, state));
            intents.extend(self.classroom_side(context, state));
        } else {
            intents.extend(player_side(context, state));
        }
        if state.is_teaching || state.frame.is_replay {
            // A fixed height keeps the board still when the futures come and go.
            let height = if state.frame.is_replay { 46.0 } else { 100.0 };
            let timeline = bottom("timeline", bare(14, 2)).exact_height(height);
            timeline.show(context, |ui| intents.extend(Timeline.show(ui, state)));
        }
        self.board_room = Some(context.available_rect());
        let middle = CentralPanel::default().frame(bare(12, 2));
        middle.show(context, |ui| intents.extend(Board.show(ui, state)));

        if state.focus.menu() == Some(Menu::Modes) {
            intents.extend(modal(context, state, "modes", &mut self.mode_picker));
        } else {
            self.mode_picker.forget_best_scores();
        }
        if state.focus.menu() == Some(Menu::Share) {
            intents.extend(modal(context, state, "share", &mut ShareMenu));
        }
        if state.focus.menu() == Some(Menu::Options) {
            intents.extend(modal(context, state, "options", &mut Options));
        }
        intents
    }

    fn code_column(&mut self, context: &Context, state: &State) -> Vec<Intent> {
        let font = FontId::monospace(state.preferences().code_size.into());
        let zeroes = "0".repeat(CODE_COLUMNS);
        let line = context.fonts(|fonts| fonts.layout_no_wrap(zeroes, font, theme::TEXT));
        let room = context.screen_rect().width() - CLASSROOM_SIDE_WIDTH - NARROWEST_BOARD;
        let width = room.min(line.size().x + 54.0);

        let mut intents = Vec::new();
        fixed(SidePanel::left("code"), bare(10, 8), width).show(context, |ui| {
            let cards = bottom("news", bare(0, 4));
            if state.problem_or_warning().is_some() {
                cards.show_inside(ui, |ui| intents.extend(ProblemCard.show(ui, state)));
            } else if state.messages.news().is_some() {
                cards.show_inside(ui, |ui| intents.extend(NewsCard.show(ui, state)));
            }
            intents.extend(FileBar.show(ui, state));
            intents.extend(self.code.show(ui, state));
        });
        intents
    }

    fn classroom_side(&mut self, context: &Context, state: &State) -> Vec<Intent> {
        let panels: &mut [&mut dyn Panel] = &mut [
            &mut Figures,
            &mut ReplayCard,
            &mut Legend,
            &mut self.plots,
            &mut Gauges,
            &mut Variables,
            &mut Printed,
        ];
        side_column(context, state, CLASSROOM_SIDE_WIDTH, 0.0, panels)
    }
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
    mut width: f32,
    margin: f32,
    panels: &mut [&mut dyn Panel],
) -> Vec<Intent> {
    let shows_mods = state.focus.menu() == Some(Menu::Mods);
    if shows_mods {
        width = PLAYER_SIDE_WIDTH;
    }
    let mut intents = Vec::new();
    fixed(SidePanel::right("side"), bare(14, 8), width + margin).show(context, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        let scroll = ScrollArea::vertical().max_width(width - 28.0);
        scroll.auto_shrink(false).show(ui, |ui| {
            if shows_mods {
                intents = ModMenu.show(ui, state);
                return;
            }
            for panel in panels {
                intents.extend(panel.show(ui, state));
            }
        });
    });
    intents
}

fn modal(context: &Context, state: &State, name: &str, panel: &mut dyn Panel) -> Vec<Intent> {
    let shown = Modal::new(Id::new(name))
        .frame(card().inner_margin(18))
        .backdrop_color(theme::NIGHT.gamma_multiply(0.85))
        .show(context, |ui| panel.show(ui, state));
    let mut intents = shown.inner;
    if shown.backdrop_response.clicked() {
        intents.push(Intent::FocusOnGame);
    }
    intents
}

fn bottom(name: &'static str, frame: Frame) -> TopBottomPanel {
    TopBottomPanel::bottom(name)
        .frame(frame)
        .show_separator_line(false)
}

fn fixed(side: SidePanel, frame: Frame, width: f32) -> SidePanel {
    side.frame(frame)
        .resizable(false)
        .show_separator_line(false)
        .exact_width(width)
}
