//! The tabs of modes and of lessons.

use egui::{Rect, Response, RichText, Ui, vec2};

use super::cards::{self, PreviewCards, PreviewSubject};
use crate::source::builtin::{self, BuiltIn, BuiltInKind};
use crate::window::intent::{Intent, WallIntent};
use crate::window::panels::{State, ticks, words};
use crate::window::theme;
use crate::window::widgets::{columns_that_fit, focus_if_none, keep_in_sight, row_button};

const MIN_LESSON_WIDTH: f32 = 320.0;

type Choice = (&'static BuiltIn, Response);

pub fn modes(ui: &mut Ui, state: &State, cards: &mut PreviewCards) -> Vec<Intent> {
    let choices = grid(
        ui,
        BuiltInKind::Mode,
        cards::MIN_WIDTH,
        |ui, script, width| {
            let subject = PreviewSubject::BuiltIn(script.name);
            let title = cards.title(&subject).unwrap_or(script.name.into());
            let best = cards.best_score(state, &subject);
            cards.show(ui, width, &subject, &title, &best)
        },
    );
    let hovered = choices.iter().find(|(_, response)| response.hovered());
    let focused = choices.iter().find(|(_, response)| response.has_focus());
    if let Some((script, _)) = hovered.or(focused) {
        ui.label(RichText::new(script.summary()).color(theme::colors().faint));
    }
    Vec::from_iter(chosen(state.workspace.files().built_in(), &choices).map(Intent::Play))
}

pub fn lessons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let choices = grid(
        ui,
        BuiltInKind::Lesson,
        MIN_LESSON_WIDTH,
        |ui, script, width| {
            let marks = state.lesson_progress.of(script);
            let progress = match marks {
                Some(marks) if marks.count_met() == marks.0.len() => "Done".into(),
                Some(marks) => format!("{} done", words::tally(marks)),
                None => "Not started".into(),
            };
            let row = row_button(ui, width, script.title(), &progress);
            if let Some(marks) = marks {
                let corner = row.rect.left_bottom() + vec2(110.0, -22.0);
                let room = Rect::from_min_size(corner, vec2(width - 120.0, 16.0));
                ticks::paint_row(ui.painter(), room, marks);
            }
            keep_in_sight(&row);
            row
        },
    );
    let mut intents =
        Vec::from_iter(chosen(state.tasks.lesson(), &choices).map(Intent::OpenLesson));
    let note = "For teachers: everyone's work side by side, with its ticks";
    let wall = row_button(ui, ui.available_width() - 2.0, "Mark a class", note);
    keep_in_sight(&wall);
    if wall.clicked() {
        intents.push(WallIntent::Show.into());
    }
    intents
}

fn grid(
    ui: &mut Ui,
    kind: BuiltInKind,
    least_width: f32,
    mut show_one: impl FnMut(&mut Ui, &'static BuiltIn, f32) -> Response,
) -> Vec<Choice> {
    let scripts: Vec<&BuiltIn> = builtin::of_kind(kind).collect();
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

/// Returns the script that was clicked. The keyboard focus starts on the one that is playing.
fn chosen(playing: Option<&BuiltIn>, choices: &[Choice]) -> Option<&'static BuiltIn> {
    let playing = playing.map(|script| script.name);
    let is_playing = |(script, _): &&Choice| Some(script.name) == playing;
    if let Some((_, response)) = choices.iter().find(is_playing).or(choices.first()) {
        focus_if_none(response);
    }
    let clicked = choices.iter().find(|(_, response)| response.clicked());
    clicked.map(|&(script, _)| script)
}
