//! What a game that is new each day says of itself: its date, its mods and the run of days.

use chrono::{Datelike, NaiveDate};
use egui::{Label, RichText, Sense, Ui, Vec2};

use super::mod_menu::paint_picture;
use super::{Panel, State, figures};
use crate::engine::Day;
use crate::language::{Message, message, tr};
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::{caption, card};

/// The card with a daily game's date, today's best, the run of days, and what its mods do.
pub struct DailyCard;

impl Panel for DailyCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(date) = state.frame.view.day.and_then(Day::date) else {
            return Vec::new();
        };
        let size = if state.screen(ui.ctx()).is_small() {
            12.5
        } else {
            14.0
        };
        card().inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = Vec2::new(6.0, 2.0);
            ui.label(RichText::new(in_words(date)).color(theme::colors().gold));
            if !state.frame.is_replay {
                ui.label(RichText::new(standing(state, Day::of(date)).to_string()).size(15.0));
            }
            for script in state.frame.good.mods() {
                ui.horizontal_top(|ui| {
                    let (room, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
                    paint_picture(ui, state, room, script);
                    let is_own = state
                        .frame
                        .good
                        .added
                        .iter()
                        .any(|added| added == script.name);
                    let mut summary = script.summary();
                    if is_own {
                        summary = message!("daily-own-mod", summary);
                    }
                    ui.add(Label::new(caption(summary).size(size)).wrap());
                });
            }
        });
        Vec::new()
    }
}

fn in_words(date: NaiveDate) -> String {
    tr!(
        "daily-date",
        day = date.day(),
        month = date.month(),
        year = date.year()
    )
}

fn standing(state: &State, today: Day) -> Message {
    let best = match figures::best_score(state) {
        Some(score) => message!("daily-best", score),
        None => message!("daily-no-score"),
    };
    match state.workspace.scores().run_of_days(today) {
        0 => best,
        days => best.then(message!("daily-run", days)),
    }
}
