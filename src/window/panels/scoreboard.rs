//! The names, colours and scores of the bots in a match.

use std::cmp::Reverse;

use egui::{Align, Label, Layout, RichText, Sense, Ui, Vec2};

use crate::engine::{SnakeView, View};
use crate::text::{listed, one_line};
use crate::window::theme::{self, BoardColors};
use crate::window::widgets::caption;

const MAX_ROWS: usize = 8;
const MAX_NAME_LENGTH: usize = 40;

/// Each bot's name and snake, with the highest score first.
fn ranked(view: &View) -> Vec<(String, &SnakeView)> {
    let named = view.snakes.iter().filter_map(|snake| {
        let name = snake.bot_name.as_ref()?;
        Some((one_line(name, MAX_NAME_LENGTH), snake))
    });
    let mut bots: Vec<_> = named.collect();
    bots.sort_by_key(|(_, snake)| Reverse(snake.score));
    bots
}

/// Who has won. `None` for a game that is no match between bots.
pub fn result(view: &View) -> Option<String> {
    if !view.settings.is_bot_match() {
        return None;
    }
    let bots = ranked(view);
    let best = bots.first()?.1.score;
    let winners = bots.into_iter().filter(|(_, snake)| snake.score == best);
    let names: Vec<String> = winners.map(|(name, _)| name).collect();
    Some(match &names[..] {
        [winner] => format!("{winner} wins!"),
        _ if names.len() > MAX_ROWS => format!("A draw between {} bots", names.len()),
        _ => format!("A draw: {}", listed(names, "and")),
    })
}

/// A row for each bot.
pub fn table(ui: &mut Ui, view: &View) {
    let bots = ranked(view);
    for (name, snake) in bots.iter().take(MAX_ROWS) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(snake.score.to_string()).size(22.0));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    swatch(ui, view, snake);
                    ui.add(Label::new(faint_if_out(name, snake).size(20.0)).truncate());
                });
            });
        });
    }
    if bots.len() > MAX_ROWS {
        ui.label(caption(format!("and {} more", bots.len() - MAX_ROWS)));
    }
}

/// The leaders side by side, where there is room for only one line.
pub fn line(ui: &mut Ui, view: &View) {
    const SHOWN: usize = 4;
    let mut bots = ranked(view);
    bots.truncate(SHOWN);
    ui.columns(bots.len(), |columns| {
        for (ui, (name, snake)) in columns.iter_mut().zip(&bots) {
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
