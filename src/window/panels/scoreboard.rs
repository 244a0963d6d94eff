//! The names, colours and scores of the snakes in a game that has several.

use egui::{Label, RichText, Sense, Ui, Vec2};

use super::{Panel, State, verdict};
use crate::engine::{SnakeView, View};
use crate::language::{Message, tr};
use crate::window::intent::Intent;
use crate::window::standings::{self, Contender};
use crate::window::theme::{self, BoardColors};
use crate::window::widgets::{Ends, caption, fitting_size, read_as, text_width};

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
            // A row is as tall as its score from the start, so that all of it lines up.
            ui.spacing_mut().interact_size.y = f32::floor(1.37 * (size + 2.0));
            ui.spacing_mut().item_spacing = Vec2::new(6.0, 1.0);
            for contender in ranked.iter().take(MAX_ROWS) {
                row(ui, state, contender, size);
            }
            if ranked.len() > MAX_ROWS {
                ui.label(caption(tr!(
                    "standings-more",
                    count = ranked.len() - MAX_ROWS
                )));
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
    let score = snake.score.to_string();
    let ends = Ends {
        min_left_width: 20.0,
        right_width: text_width(ui.painter(), &score, size + 2.0),
    };
    let name_and_keys = |ui: &mut Ui| {
        swatch(ui, &state.frame.view, snake);
        name_label(ui, &name.to_string(), size, snake);
        if let Some(keys) = keys_of(ui, state, snake) {
            let size = fitting_size(ui.painter(), &keys, 14.0, ui.available_width());
            ui.add(Label::new(caption(keys).size(size)).truncate());
        }
    };
    ends.show(ui, name_and_keys, |ui| {
        ui.label(RichText::new(score).size(size + 2.0))
    });
}

/// Where several people share a keyboard, each needs to know their keys.
fn keys_of(ui: &Ui, state: &State, snake: &SnakeView) -> Option<String> {
    let is_wanted = standings::has_several_seats(&state.frame.view)
        && state.screen(ui.ctx()).names_keys()
        && !state.frame.is_replay;
    let seat = snake.seat.filter(|_| is_wanted)?;
    Some(Message::one_of(state.keymap.steering_caps(seat)).to_string())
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
                name_label(ui, &format!("{} {name}", snake.score), 15.0, snake);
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

/// A snake that has died is faint.
fn name_label(ui: &mut Ui, text: &str, usual_size: f32, snake: &SnakeView) {
    let size = fitting_size(ui.painter(), text, usual_size, ui.available_width());
    let words = RichText::new(text).size(size.max(12.0));
    if snake.cause_of_death.is_none() {
        ui.add(Label::new(words).truncate());
        return;
    }
    let label = ui.add(Label::new(words.color(theme::colors().faint)).truncate());
    read_as(&label, &tr!("standings-out", snake = text));
}
