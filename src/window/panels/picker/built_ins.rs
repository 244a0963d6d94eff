//! The tabs of modes and of lessons.

use egui::{Response, RichText, Ui};

use super::cards::{self, Cards, Subject};
use crate::source::builtin::{self, BuiltIn, Kind};
use crate::window::intent::Intent;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::{columns_that_fit, focus_if_none, keep_in_sight, row_button};

const LEAST_LESSON_WIDTH: f32 = 320.0;

type Choice = (&'static BuiltIn, Response);

pub fn modes(ui: &mut Ui, state: &State, cards: &mut Cards) -> Vec<Intent> {
    let choices = grid(ui, Kind::Mode, cards::LEAST_WIDTH, |ui, script, width| {
        let subject = Subject::BuiltIn(script.name);
        let title = cards.title(&subject).unwrap_or_default();
        let best = cards.best_score(state, &subject);
        cards.show(ui, width, &subject, &title, &best)
    });
    let hovered = choices.iter().find(|(_, response)| response.hovered());
    let focused = choices.iter().find(|(_, response)| response.has_focus());
    if let Some((script, _)) = hovered.or(focused) {
        ui.label(RichText::new(script.summary()).color(theme::FAINT));
    }
    chosen(state, &choices)
}

pub fn lessons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let choices = grid(ui, Kind::Lesson, LEAST_LESSON_WIDTH, |ui, script, width| {
        let row = row_button(ui, width, script.name, script.summary());
        keep_in_sight(&row);
        row
    });
    chosen(state, &choices)
}

fn grid(
    ui: &mut Ui,
    kind: Kind,
    least_width: f32,
    mut show_one: impl FnMut(&mut Ui, &'static BuiltIn, f32) -> Response,
) -> Vec<Choice> {
    let mut scripts: Vec<&BuiltIn> = builtin::of_kind(kind).collect();
    if kind == Kind::Lesson {
        // By name alone, lesson10 would come before lesson2.
        scripts.sort_by_key(|script| script.name.len());
    }
    let (columns, width) = columns_that_fit(ui, least_width);
    let mut choices = Vec::new();
    for row in scripts.chunks(columns) {
        ui.horizontal(|ui| {
            for &script in row {
                choices.push((script, show_one(ui, script, width)));
            }
        });
    }
    choices
}

/// The keys start from what is playing.
fn chosen(state: &State, choices: &[Choice]) -> Vec<Intent> {
    let playing = state.frame.files.built_in().map(|script| script.name);
    let is_playing = |(script, _): &&Choice| Some(script.name) == playing;
    if let Some((_, response)) = choices.iter().find(is_playing).or(choices.first()) {
        focus_if_none(response);
    }
    let clicked = choices.iter().filter(|(_, response)| response.clicked());
    clicked.map(|(script, _)| Intent::Play(script)).collect()
}
