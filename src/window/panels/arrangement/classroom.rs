//! The classroom view on a wide screen: the code, the board and the details. Where three columns
//! would squeeze the board, the details go under it.

use egui::{CentralPanel, FontId, Margin, ScrollArea, Ui};

use super::divider::{self, Divider, DividerAction, Edge};
use super::{Panels, UnderCode, bottom, column, fixed, has_problem_beside_code};
use crate::window::hidden::HiddenPanels;
use crate::window::intent::Intent;
use crate::window::menu::Menu;
use crate::window::panels::board::STATUS_HEIGHT;
use crate::window::panels::figures::{StatisticsLine, StatisticsPanel};
use crate::window::panels::gauges::Gauges;
use crate::window::panels::last_game::LastGame;
use crate::window::panels::legend::Legend;
use crate::window::panels::mod_menu::ModMenu;
use crate::window::panels::news_card::NewsCard;
use crate::window::panels::problem_card::ProblemCard;
use crate::window::panels::replay_card::ReplayCard;
use crate::window::panels::story::StepStory;
use crate::window::panels::tasks::TaskList;
use crate::window::panels::timeline::TimelinePanel;
use crate::window::panels::variables::Variables;
use crate::window::panels::{Panel, State};
use crate::window::theme;
use crate::window::widgets::{bare, scroll_with_focus};

/// The longest line of any built-in, with its colour swatch.
const CODE_COLUMNS: usize = 59;
/// The width of the line numbers, the frames and the scroll bar.
const CODE_TRIMMINGS: f32 = 60.0;
const NARROWEST_CODE: f32 = 280.0;
const SIDE_WIDTH: f32 = 216.0;
const SIDE_WIDTH_WITH_TASKS: f32 = 250.0;
const NARROWEST_SIDE: f32 = 190.0;
const MODS_WIDTH: f32 = 330.0;
/// No panel takes the board's room below this, or on a small screen below this share of its width.
const GOOD_BOARD: f32 = 392.0;
const BOARD_SHARE: f32 = 0.39;
const SHORTEST_DETAILS: f32 = 40.0;
const DETAILS_SHARE: f32 = 0.24;
const TIMELINE_HEIGHT: f32 = 46.0;
const WHAT_IF_HEIGHT: f32 = 50.0;
const MIN_STORY_HEIGHT: f32 = 84.0;
const MAX_STORY_HEIGHT: f32 = 170.0;

/// The sizes that the user has dragged the panels to, as shares of the screen.
#[derive(Default)]
pub struct PanelSizes {
    code: Option<f32>,
    side: Option<f32>,
    below: Option<f32>,
}

pub fn show(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    if has_problem_beside_code(ui, state) {
        return code_and_problem(panels, ui, state);
    }
    let mut intents = Vec::new();
    let mut hidden = state.hidden;
    let usual_side = match state.tasks.goals() {
        Some(_) => SIDE_WIDTH_WITH_TASKS,
        None => SIDE_WIDTH,
    };
    if state.focus.menu() == Some(Menu::Mods) {
        // The mod menu takes the place of the details, so that each switch can be seen to work.
        let side = fixed(egui::Panel::right("side"), bare(14, 8), MODS_WIDTH);
        side.show(ui, |ui| intents.extend(ModMenu.show(ui, state)));
        if spare_width(ui) >= usual_code_width(ui, state) {
            intents.extend(code(panels, ui, state, UnderCode::News, &mut hidden));
        }
    } else if spare_width(ui) - code_width(panels, ui, state) - divider::THICKNESS >= usual_side {
        intents.extend(code(panels, ui, state, UnderCode::News, &mut hidden));
        intents.extend(details_beside(panels, ui, state, usual_side, &mut hidden));
        intents.extend(timeline_and_story(ui, state));
    } else {
        let under_code = what_is_under_code(ui, state);
        intents.extend(code(panels, ui, state, under_code, &mut hidden));
        let has_futures = state.frame.what_if.is_some();
        let height = TIMELINE_HEIGHT + if has_futures { WHAT_IF_HEIGHT } else { 0.0 };
        intents.extend(details_below(panels, ui, state, height, &mut hidden));
        intents.extend(timeline(ui, state, height));
    }
    let middle = CentralPanel::default().frame(bare(2, 0));
    middle.show(ui, |ui| intents.extend(panels.board(ui, state)));
    if hidden != state.hidden {
        intents.push(Intent::Hide(hidden));
    }
    intents
}

fn code_and_problem(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let side = fixed(egui::Panel::right("side"), bare(6, 4), good_board(ui));
    let card = |ui: &mut Ui| column(ui, state, ui.available_width(), &mut [&mut ProblemCard]);
    let mut intents = side.show(ui, card).inner;
    intents.extend(panels.code_in_the_middle(ui, state));
    intents
}

/// What goes under the code when the details are under the board. A phone on its side needs all its
/// height for the code.
fn what_is_under_code(ui: &Ui, state: &State) -> UnderCode {
    let is_lying_phone = state.screen(ui.ctx()).is_lying_phone();
    if state.tasks.goals().is_some() && !state.hidden.code && !is_lying_phone {
        UnderCode::Tasks
    } else {
        UnderCode::News
    }
}

fn good_board(ui: &Ui) -> f32 {
    GOOD_BOARD.min(BOARD_SHARE * ui.content_rect().width())
}

/// The most that one more panel can have beside a good board.
fn spare_width(ui: &Ui) -> f32 {
    ui.available_rect_before_wrap().width() - good_board(ui) - divider::THICKNESS
}

fn usual_code_width(ui: &Ui, state: &State) -> f32 {
    let font = FontId::monospace(state.preferences().code_size.into());
    let zeroes = "0".repeat(CODE_COLUMNS);
    let line = ui.fonts_mut(|fonts| fonts.layout_no_wrap(zeroes, font, theme::colors().text));
    line.size().x + CODE_TRIMMINGS
}

fn code_width(panels: &Panels, ui: &Ui, state: &State) -> f32 {
    let wanted = match panels.dragged.code {
        _ if state.hidden.code => 0.0,
        Some(share) => (share * ui.content_rect().width()).max(NARROWEST_CODE),
        None => usual_code_width(ui, state),
    };
    wanted.min(spare_width(ui))
}

fn code(
    panels: &mut Panels,
    ui: &mut Ui,
    state: &State,
    under_code: UnderCode,
    hidden: &mut HiddenPanels,
) -> Vec<Intent> {
    let mut intents = Vec::new();
    let screen_width = ui.content_rect().width();
    if !hidden.code {
        let frame = bare(0, 8).inner_margin(Margin {
            left: 6,
            right: 0,
            top: 8,
            bottom: 2,
        });
        let side = fixed(
            egui::Panel::left("code"),
            frame,
            code_width(panels, ui, state),
        );
        side.show(ui, |ui| {
            intents = panels.code_with_cards(ui, state, under_code)
        });
    } else if state.problem_or_warning().is_some() {
        let strip = bottom("problem", bare(14, 2));
        strip.show(ui, |ui| intents = ProblemCard.show(ui, state));
    }
    let divider = Divider {
        edge: Edge::Left,
        is_hidden: hidden.code,
    };
    match divider.show(ui) {
        Some(DividerAction::DraggedTo(place)) => {
            hidden.code = place.x < NARROWEST_CODE / 2.0;
            panels.dragged.code = (!hidden.code).then_some(place.x / screen_width);
        }
        Some(DividerAction::Clicked) => hidden.code = !hidden.code,
        None => {}
    }
    intents
}

fn details_beside(
    panels: &mut Panels,
    ui: &mut Ui,
    state: &State,
    usual_width: f32,
    hidden: &mut HiddenPanels,
) -> Vec<Intent> {
    let mut intents = Vec::new();
    let screen_width = ui.content_rect().width();
    if !hidden.details {
        let wanted = match panels.dragged.side {
            Some(share) => (share * screen_width).max(NARROWEST_SIDE),
            None => usual_width,
        };
        let side = fixed(
            egui::Panel::right("side"),
            bare(6, 8),
            wanted.min(spare_width(ui)),
        );
        side.show(ui, |ui| {
            let cards: &mut [&mut dyn Panel] = &mut [
                &mut TaskList,
                &mut LastGame,
                &mut StatisticsPanel,
                &mut ReplayCard,
                &mut Gauges,
                &mut Variables,
                &mut Legend,
                &mut panels.plots,
            ];
            intents = column(ui, state, ui.available_width(), cards);
        });
    }
    let divider = Divider {
        edge: Edge::Right,
        is_hidden: hidden.details,
    };
    match divider.show(ui) {
        Some(DividerAction::DraggedTo(place)) => {
            let width = screen_width - place.x;
            hidden.details = width < NARROWEST_SIDE / 2.0;
            panels.dragged.side = (!hidden.details).then_some(width / screen_width);
        }
        Some(DividerAction::Clicked) => hidden.details = !hidden.details,
        None => {}
    }
    intents
}

/// Shows the details under the board. They give way to the timeline when it grows, so that the
/// board stays still.
fn details_below(
    panels: &mut Panels,
    ui: &mut Ui,
    state: &State,
    timeline_height: f32,
    hidden: &mut HiddenPanels,
) -> Vec<Intent> {
    let mut intents = Vec::new();
    let room = ui.available_rect_before_wrap();
    if !hidden.details {
        let timeline_height = if hidden.timeline {
            0.0
        } else {
            timeline_height
        };
        let shared = room.height() - STATUS_HEIGHT - timeline_height - divider::THICKNESS;
        let growth = (timeline_height - TIMELINE_HEIGHT).max(0.0);
        let wanted = match panels.dragged.below {
            Some(share) => share * room.height() - growth,
            None => (shared - room.width()).max(DETAILS_SHARE * room.height() - growth),
        };
        let height = wanted.min(shared - good_board(ui)).max(SHORTEST_DETAILS);
        let strip = bottom("details", bare(6, 2)).exact_size(height);
        strip.show(ui, |ui| {
            let scroll = ScrollArea::vertical()
                .auto_shrink(false)
                .min_scrolled_height(0.0);
            scroll_with_focus(ui, scroll, |ui| {
                intents = cards_in_two_columns(panels, ui, state)
            });
        });
    }
    let divider = Divider {
        edge: Edge::Bottom,
        is_hidden: hidden.details,
    };
    match divider.show(ui) {
        Some(DividerAction::DraggedTo(place)) => {
            let height = room.bottom() - place.y;
            hidden.details = height < SHORTEST_DETAILS;
            panels.dragged.below = (!hidden.details).then_some(height / room.height());
        }
        Some(DividerAction::Clicked) => hidden.details = !hidden.details,
        None => {}
    }
    intents
}

fn cards_in_two_columns(panels: &mut Panels, ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    let mut stack = |ui: &mut Ui, cards: &mut [&mut dyn Panel]| {
        // A column would justify its text.
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            for card in cards {
                intents.extend(card.show(ui, state));
            }
        });
    };
    let has_tasks_under_code = what_is_under_code(ui, state) == UnderCode::Tasks;
    if !has_tasks_under_code {
        stack(ui, &mut [&mut TaskList]);
    }
    stack(ui, &mut [&mut StatisticsLine, &mut ReplayCard]);
    ui.columns_const(|[left, right]| {
        let lacks_news =
            has_tasks_under_code || (state.hidden.code && state.tasks.goals().is_some());
        if lacks_news && !state.messages.has_sentence() {
            stack(right, &mut [&mut NewsCard]);
        }
        stack(
            left,
            &mut [&mut LastGame, &mut Gauges, &mut Variables, &mut Legend],
        );
        stack(right, &mut [&mut StepStory, &mut panels.plots]);
    });
    intents
}

/// The story has the room that a square board leaves. It gives way to the two futures of a what-if,
/// so that the board stays still when those come and go.
fn timeline_and_story(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let room = ui.available_rect_before_wrap();
    let spare = room.height() - room.width() - STATUS_HEIGHT - TIMELINE_HEIGHT;
    let has_futures = state.frame.what_if.is_some() && !state.hidden.timeline;
    let futures = if has_futures { WHAT_IF_HEIGHT } else { 0.0 };
    let mut intents = Vec::new();
    let mut timeline_height = TIMELINE_HEIGHT + WHAT_IF_HEIGHT;
    if !state.hidden.details {
        let height = spare.clamp(MIN_STORY_HEIGHT, MAX_STORY_HEIGHT) - futures;
        let strip = bottom("story", bare(8, 2)).exact_size(height);
        strip.show(ui, |ui| {
            intents = column(ui, state, ui.available_width(), &mut [&mut StepStory])
        });
        timeline_height = TIMELINE_HEIGHT + futures;
    }
    intents.extend(timeline(ui, state, timeline_height));
    intents
}

fn timeline(ui: &mut Ui, state: &State, height: f32) -> Vec<Intent> {
    if state.hidden.timeline {
        return Vec::new();
    }
    let strip = bottom("timeline", bare(6, 2)).exact_size(height);
    strip.show(ui, |ui| TimelinePanel.show(ui, state)).inner
}
