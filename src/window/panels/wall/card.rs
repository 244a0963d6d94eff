//! One pupil's card: their game playing, their name, and their ticks or their problem.

use egui::text::LayoutJob;
use egui::{Color32, FontId, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::clock::Moment;
use crate::engine::jobs::{Film, Standing};
use crate::text::one_line;
use crate::window::board::{Layout, Scene};
use crate::window::panels::{State, ticks};
use crate::window::theme;
use crate::window::wall::Card;
use crate::window::widgets::{choice, keep_in_sight, prose};

pub const WORDS_HEIGHT: f32 = 42.0;
/// In steps a second. A very slow game would seem stuck, and a very fast one would only flicker.
const SLOWEST: f64 = 3.0;
const FASTEST: f64 = 20.0;
/// In steps: the last view stays a moment before the film starts again.
const REST: usize = 6;

/// `rank` is its place in the league, from 0. Says whether it was clicked.
pub fn show(ui: &mut Ui, state: &State, card: &Card, width: f32, rank: Option<usize>) -> bool {
    let response = choice(ui, vec2(width, width + WORDS_HEIGHT));
    keep_in_sight(&response);
    let rect = response.rect;
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let colors = theme::colors();
    let picture = Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(3.0);
    if let Some(film) = &card.film {
        paint_film(ui, state, film, picture);
    }
    if let Some(problem) = problem_of(card) {
        paint_problem(
            ui,
            &problem,
            picture,
            card.film.as_ref().is_some_and(|film| !film.0.is_empty()),
        );
        ui.painter()
            .rect_stroke(rect, 10, (1.5, colors.red), StrokeKind::Outside);
    }

    let words = rect.shrink2(vec2(7.0, 0.0)).with_min_y(picture.bottom());
    let (name_room, marks_room) = words.split_top_bottom_at_y(words.top() + 22.0);
    write(ui, &card.piece.name, name_room, 17.0, colors.text);
    if let (Some(rank), Some(score)) = (rank, card.mean_score()) {
        write(
            ui,
            &format!("#{}, with {score:.0}", rank + 1),
            marks_room,
            15.0,
            colors.gold,
        );
    } else if let Some(row) = &card.row {
        ticks::paint_row(ui.painter(), marks_room.shrink2(vec2(0.0, 3.0)), &row.marks);
    }
    response.on_hover_ui(|ui| details(ui, card)).clicked()
}

fn problem_of(card: &Card) -> Option<String> {
    match &card.standing {
        Some(Standing::Failed(problem)) => Some(format!(
            "Out of the league. {}:{}: {}",
            problem.file, problem.line, problem.sentence
        )),
        Some(Standing::TooSlow) => Some("Out of the league: its games take too long.".into()),
        Some(Standing::MeanScore(_)) | None => card.row.as_ref()?.problem.clone(),
    }
}

fn paint_film(ui: &Ui, state: &State, Film(views): &Film, room: Rect) {
    let Some(first) = views.first() else {
        return;
    };
    let mut scene = Scene::still(&views[views.len() / 2]);
    if !state.preferences().less_motion && views.len() > 1 {
        let seconds = state.now.since(Moment::START).as_secs_f64();
        let steps = seconds * first.speed.clamp(SLOWEST, FASTEST);
        let step = steps as usize % (views.len() + REST);
        scene = Scene::still(&views[step.min(views.len() - 1)]);
        if (1..views.len()).contains(&step) {
            scene.before = Some(&views[step - 1]);
            scene.progress = steps.fract() as f32;
        }
        ui.ctx().request_repaint();
    }
    scene.paint(
        ui.painter(),
        Layout::fit(scene.view, room, ui.pixels_per_point()),
    );
}

/// Over a game that plays all the same, it takes only the lower part.
fn paint_problem(ui: &Ui, problem: &str, picture: Rect, has_game: bool) {
    const SIZE: f32 = 14.0;
    const ROW_HEIGHT: f32 = 20.0;
    let height = if has_game {
        0.45 * picture.height()
    } else {
        picture.height() - 8.0
    };
    let mut job = prose(problem, SIZE);
    job.wrap.max_width = picture.width() - 8.0;
    job.wrap.max_rows = ((height / ROW_HEIGHT) as usize).max(1);
    let galley = ui.painter().layout_job(job);
    let mut plate = picture;
    if has_game {
        plate.min.y = picture.bottom() - galley.size().y - 8.0;
    }
    ui.painter().rect_filled(plate, 6, theme::colors().panel);
    ui.painter()
        .galley(plate.min + Vec2::splat(4.0), galley, theme::colors().text);
}

/// One line, cut to fit.
fn write(ui: &Ui, text: &str, room: Rect, size: f32, color: Color32) {
    let mut job =
        LayoutJob::simple_singleline(one_line(text, 100), FontId::proportional(size), color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(room.width());
    ui.painter()
        .galley(room.min, ui.painter().layout_job(job), color);
}

fn details(ui: &mut Ui, card: &Card) {
    ui.set_max_width(420.0);
    ui.label(one_line(&card.piece.name, 200));
    if let Some(problem) = problem_of(card) {
        ui.label(prose(&problem, 15.0));
    }
    for mark in card.row.iter().flat_map(|row| &row.marks.0) {
        ui.horizontal(|ui| {
            let (sign, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
            ticks::paint(ui.painter(), sign.center(), 16.0, &mark.verdict);
            ui.label(prose(&one_line(&mark.title, 80), 15.0));
        });
    }
}
