//! The names, colours and scores of the snakes in a game that has several.

use egui::{Align, Label, Layout, RichText, Sense, Ui, Vec2};

use super::{Panel, State, verdict};
use crate::engine::{SnakeView, View};
use crate::window::intent::Intent;
use crate::window::standings::{self, Contender};
use crate::window::theme::{self, BoardColors};
use crate::window::widgets::caption;

const MAX_ROWS: usize = 8;

/// The panel with a row for each snake that competes, the leader first.
pub struct Scoreboard;

impl Panel for Scoreboard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        let ranked = standings::ranked(view);
        let size = if standings::is_match(view) {
            20.0
        } else {
            16.0
        };
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            ui.spacing_mut().item_spacing = Vec2::new(6.0, 1.0);
            for contender in ranked.iter().take(MAX_ROWS) {
                ui.horizontal(|ui| row(ui, state, contender, size));
            }
            if ranked.len() > MAX_ROWS {
                ui.label(caption(format!("and {} more", ranked.len() - MAX_ROWS)));
            }
        });
        Vec::new()
    }
}

/// The scoreboard beside a phone's board, unless the verdict there has it.
pub struct RivalsTable;

impl Panel for RivalsTable {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        if verdict::is_due(state) && standings::is_match(&state.frame.view) {
            return Vec::new();
        }
        Scoreboard.show(ui, state)
    }
}

/// The leaders in one line, for a lone player whose own score has the top of a narrow screen.
pub struct RivalsLine;

impl Panel for RivalsLine {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        if !standings::is_match(view) && !standings::contenders(view).is_empty() {
            line(ui, view);
        }
        Vec::new()
    }
}

fn row(ui: &mut Ui, state: &State, Contender { name, snake }: &Contender, size: f32) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(RichText::new(snake.score.to_string()).size(size + 2.0));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            swatch(ui, &state.frame.view, snake);
            ui.add(Label::new(faint_if_out(name, snake).size(size)).truncate());
            if let Some(keys) = keys_of(ui, state, snake) {
                ui.add(Label::new(caption(keys)).truncate());
            }
        });
    });
}

/// Where several people share a keyboard, each needs to know their keys.
fn keys_of(ui: &Ui, state: &State, snake: &SnakeView) -> Option<String> {
    let is_wanted = standings::has_several_seats(&state.frame.view)
        && state.screen(ui.ctx()).names_keys()
        && !state.frame.is_replay;
    let seat = snake.seat.filter(|_| is_wanted)?;
    Some(state.keymap.steering_caps(seat).join(" or "))
}

/// The leaders side by side, where there is room for only one line.
pub fn line(ui: &mut Ui, view: &View) {
    const MIN_WIDTH: f32 = 100.0;
    const PEOPLE: usize = crate::game::SEATS;
    let mut ranked = standings::ranked(view);
    // Every person has a place, however narrow.
    let fitting = (ui.available_width() / MIN_WIDTH) as usize;
    ranked.truncate(if standings::has_several_seats(view) {
        PEOPLE
    } else {
        fitting.max(2)
    });
    ui.columns(ranked.len().max(1), |columns| {
        for (ui, Contender { name, snake }) in columns.iter_mut().zip(&ranked) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                swatch(ui, view, snake);
                let text = faint_if_out(&format!("{} {name}", snake.score), snake);
                ui.add(Label::new(text.size(15.0)).truncate());
            });
        }
    });
}

fn swatch(ui: &mut Ui, view: &View, snake: &SnakeView) {
    const SIZE: f32 = 14.0;
    let (room, _) = ui.allocate_exact_size(Vec2::splat(SIZE), Sense::hover());
    let color = BoardColors::of(&view.settings).shown(snake.segment_colors[0]);
    ui.painter().circle_filled(room.center(), SIZE / 2.0, color);
}

fn faint_if_out(text: &str, snake: &SnakeView) -> RichText {
    match snake.cause_of_death {
        Some(_) => RichText::new(text).color(theme::colors().faint),
        None => RichText::new(text),
    }
}
