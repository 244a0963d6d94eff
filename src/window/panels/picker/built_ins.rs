//! The tabs of modes and of lessons.

use egui::{Rect, Response, RichText, Ui, vec2};

use super::cards::{self, PreviewCards, PreviewSubject};
use crate::language::tr;
use crate::source::builtin::{self, BuiltIn, BuiltInKind};
use crate::window::intent::{Intent, WallIntent};
use crate::window::panels::choice_card::{ChoiceCard, follow_arrows};
use crate::window::panels::{State, ticks, words};
use crate::window::widgets::{
    columns_that_fit, focus_if_none, identify_heading, keep_in_sight, row_button, text_width,
};

const MIN_LESSON_WIDTH: f32 = 320.0;

/// The modes that most players want, in that order. Any other mode comes after them.
const FAVOURITES: &[&str] = &[
    "classic", "quest", "levels", "swarm", "daily", "giant", "gravity", "mazes", "duel", "trails",
];
const PLAIN_MODES: &[&str] = &["tiny", "beans", "tiers", "ranks", "apple"];

type Choice = (&'static BuiltIn, Response);

pub fn modes(ui: &mut Ui, state: &State, cards: &mut PreviewCards) -> Vec<Intent> {
    let mut modes = Vec::from_iter(builtin::of_kind(BuiltInKind::Mode));
    modes.retain(|script| !PLAIN_MODES.contains(&script.name));
    let place_of = |script: &BuiltIn| FAVOURITES.iter().position(|name| *name == script.name);
    modes.sort_by_key(|script| place_of(script).unwrap_or(usize::MAX));
    let plain = Vec::from_iter(PLAIN_MODES.iter().filter_map(|name| builtin::named(name)));

    let mut show_one = |ui: &mut Ui, script: &'static BuiltIn, width| {
        let subject = PreviewSubject::BuiltIn(script.name);
        let words = ChoiceCard {
            name: &script.label().to_string(),
            sentence: &script.summary().to_string(),
            note: &cards.best_score(state, &subject),
            ..ChoiceCard::default()
        };
        cards.show(ui, width, &subject, words)
    };
    let mut rows = grid(ui, &modes, cards::MIN_WIDTH, &mut show_one);
    let heading = tr!("picker-plain-modes");
    let label = ui.label(RichText::new(&heading).size(20.0));
    identify_heading(&label, &heading, 2);
    rows.extend(grid(ui, &plain, cards::MIN_WIDTH, &mut show_one));
    Vec::from_iter(chosen(ui, state.workspace.files().built_in(), &rows).map(Intent::Play))
}

pub fn lessons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let rows = grid(
        ui,
        &Vec::from_iter(builtin::of_kind(BuiltInKind::Lesson)),
        MIN_LESSON_WIDTH,
        |ui, script, width| {
            let marks = state.lesson_progress.of(script);
            let progress = match marks {
                Some(marks) if marks.count_met() == marks.0.len() => tr!("picker-lesson-done"),
                Some(marks) => tr!("picker-lesson-progress", tally = words::tally(marks)),
                None => tr!("picker-lesson-not-started"),
            };
            let row = row_button(ui, width, &script.title().to_string(), &progress);
            if let Some(marks) = marks {
                let left = (text_width(ui.painter(), &progress, 14.0) + 20.0).max(110.0);
                let corner = row.rect.left_bottom() + vec2(left, -22.0);
                let room = Rect::from_min_size(corner, vec2(width - left - 10.0, 16.0));
                ticks::paint_row(ui.painter(), room, marks);
            }
            keep_in_sight(&row);
            row
        },
    );
    let mut intents =
        Vec::from_iter(chosen(ui, state.tasks.lesson(), &rows).map(Intent::OpenLesson));
    let wall = ChoiceCard {
        name: &tr!("picker-mark-class"),
        sentence: &tr!("picker-mark-class-about"),
        ..ChoiceCard::default()
    };
    let (wall, _) = wall.show(ui, ui.available_width() - 2.0);
    if wall.clicked() {
        intents.push(WallIntent::Show.into());
    }
    intents
}

fn grid(
    ui: &mut Ui,
    scripts: &[&'static BuiltIn],
    least_width: f32,
    mut show_one: impl FnMut(&mut Ui, &'static BuiltIn, f32) -> Response,
) -> Vec<Vec<Choice>> {
    let (columns, width) = columns_that_fit(ui, least_width);
    let show_row = |row: &[&'static BuiltIn]| {
        let cards = |ui: &mut Ui| {
            Vec::from_iter(
                row.iter()
                    .map(|&script| (script, show_one(ui, script, width))),
            )
        };
        ui.horizontal_top(cards).inner
    };
    scripts.chunks(columns).map(show_row).collect()
}

/// Returns the script that was clicked. The keyboard focus starts on the one that is playing.
fn chosen(ui: &Ui, playing: Option<&BuiltIn>, rows: &[Vec<Choice>]) -> Option<&'static BuiltIn> {
    let choices = || rows.iter().flatten();
    let playing = playing.map(|script| script.name);
    let is_playing = |(script, _): &&Choice| Some(script.name) == playing;
    if let Some((_, response)) = choices().find(is_playing).or(choices().next()) {
        focus_if_none(response);
    }
    let cards_of = |row: &Vec<Choice>| row.iter().map(|(_, card)| card.clone()).collect();
    follow_arrows(ui, &Vec::from_iter(rows.iter().map(cards_of)));
    let clicked = choices().find(|(_, response)| response.clicked());
    clicked.map(|&(script, _)| script)
}
