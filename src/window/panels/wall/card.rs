//! One pupil's card: their game playing, their name, and their ticks or their problem.

use egui::text::LayoutJob;
use egui::{Color32, FontId, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, vec2};

use super::details;
use crate::clock::Moment;
use crate::engine::jobs::Film;
use crate::engine::marking::{GoalMark, GoalVerdict};
use crate::language::tr;
use crate::text::one_line;
use crate::window::board::{Layout, Scene};
use crate::window::intent::{Intent, WallIntent};
use crate::window::panels::{State, ticks};
use crate::window::theme;
use crate::window::visit::VisitTarget;
use crate::window::wall::Card;
use crate::window::widgets::{self, choice, keep_in_sight, prose};
use crate::workspace::class::LeagueResult;

pub const WORDS_HEIGHT: f32 = 42.0;
/// The width of the corner that opens a card's details.
const MORE_WIDTH: f32 = 26.0;
/// The limits on a film's speed, in steps a second. A very slow game would seem stuck, and a very
/// fast one would only flicker.
const SLOWEST: f64 = 3.0;
const FASTEST: f64 = 20.0;
/// How many steps the last view stays for, before the film starts again.
const REST: usize = 6;

/// What has become of a card in one frame.
pub struct ShownCard {
    pub intent: Option<Intent>,
    /// The card or the button for its details, if either has the focus.
    pub focused: Option<Id>,
}

/// Fills the `ui` with the card at this position on the wall.
pub fn show(
    ui: &mut Ui,
    state: &State,
    position: usize,
    result: Option<LeagueResult>,
    takes_focus: bool,
) -> ShownCard {
    let card = &state.wall.cards()[position];
    let response = choice(ui, ui.max_rect().size(), card.name(), "", None);
    // This is not worked out unless something reads it.
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(description(card, result))
    });
    let rect = response.rect;
    let corner = Rect::from_min_max(rect.max - vec2(MORE_WIDTH, WORDS_HEIGHT), rect.max);
    let more = ui.interact(corner, response.id.with("more"), Sense::click());
    widgets::identify(
        &more,
        Role::Button,
        &tr!("wall-card-more", name = card.name()),
    );
    if takes_focus {
        response.request_focus();
        ui.ctx().request_repaint();
    }
    keep_in_sight(&response);
    keep_in_sight(&more.clone().with_new_rect(rect));
    if ui.is_rect_visible(rect) {
        paint(ui, state, card, result, rect);
        paint_more(ui, &more);
    }
    let response = response.on_hover_ui(|ui| {
        ui.set_max_width(420.0);
        ui.label(one_line(card.name(), 200));
        details::facts(ui, card);
    });
    let intent = if more.clicked() || (response.clicked() && card.work_to_open().is_none()) {
        Some(WallIntent::ShowCard(card.name().to_owned()))
    } else {
        response
            .clicked()
            .then_some(WallIntent::Visit(VisitTarget::Pupil(position)))
    };
    let focused = [response, more].into_iter().find(Response::has_focus);
    ShownCard {
        intent: intent.map(Intent::from),
        focused: focused.map(|widget| widget.id),
    }
}

fn paint(ui: &Ui, state: &State, card: &Card, result: Option<LeagueResult>, rect: Rect) {
    let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.width())).shrink(3.0);
    if let Some(film) = &card.film {
        paint_film(ui, state, film, picture);
    }
    if let Some(problem) = card.problem() {
        let has_game = card.film.as_ref().is_some_and(|film| !film.0.is_empty());
        paint_problem(ui, &problem.to_string(), picture, has_game);
        ui.painter()
            .rect_stroke(rect, 10, (1.5, theme::colors().red), StrokeKind::Inside);
    }
    if let Some(author) = card.submission.differing_author() {
        paint_author(ui, author, picture);
    }
    let words = rect
        .with_min_y(picture.bottom())
        .with_min_x(rect.left() + 7.0)
        .with_max_x(rect.right() - MORE_WIDTH);
    paint_words(ui, card, words, result);
}

fn paint_more(ui: &Ui, more: &Response) {
    let is_lit = more.hovered() || more.has_focus();
    let ink = if is_lit {
        theme::colors().gold
    } else {
        theme::colors().faint
    };
    widgets::write(ui.painter(), more.rect.center(), "…", 22.0, ink);
}

/// All that the card shows besides its name, in words. Each tick is given with its task.
fn description(card: &Card, result: Option<LeagueResult>) -> String {
    let mut lines = Vec::new();
    if let Some(author) = card.submission.differing_author() {
        lines.push(tr!("wall-card-author", author));
    }
    if let Some(LeagueResult { place, mean_score }) = result {
        let score = format!("{mean_score:.1}");
        lines.push(tr!("wall-card-spoken-standing", place, score));
    }
    let marks = card.row.as_ref().map(|row| &row.marks);
    if let Some(marks) = marks {
        let (met, total) = (marks.count_met(), marks.0.len());
        lines.push(tr!("wall-card-tasks-met", met, total));
    }
    let sentences = card.problem().into_iter().chain(card.league_note());
    lines.extend(sentences.map(|sentence| sentence.to_string()));
    lines.extend(marks.iter().flat_map(|marks| &marks.0).map(tick_in_words));
    lines.join("\n").replace('`', "")
}

fn tick_in_words(mark: &GoalMark) -> String {
    let task = mark.title.clone().on_one_line(200);
    match mark.verdict {
        GoalVerdict::Met => tr!("wall-card-task-met", task),
        GoalVerdict::NotMet(_) | GoalVerdict::Problem(_) => tr!("wall-card-task-not-met", task),
        GoalVerdict::CheckFailed(_) => tr!("wall-card-task-not-judged", task),
    }
}

fn standing(card: &Card, LeagueResult { place, mean_score }: LeagueResult) -> String {
    let score = format!("{mean_score:.1}");
    let note_sign = card.league_note().map_or("", |_| " *");
    tr!("wall-card-standing", place, score) + note_sign
}

fn paint_words(ui: &Ui, card: &Card, room: Rect, result: Option<LeagueResult>) {
    let (name_room, marks_room) = room.split_top_bottom_at_y(room.top() + 22.0);
    write(ui, card.name(), name_room, 17.0, theme::colors().text);
    if let Some(result) = result {
        let text = standing(card, result);
        write(ui, &text, marks_room, 15.0, theme::colors().gold);
    } else if let Some(row) = &card.row {
        ticks::paint_row(ui.painter(), marks_room.shrink2(vec2(0.0, 3.0)), &row.marks);
    }
}

fn paint_author(ui: &Ui, author: &str, picture: Rect) {
    let plate = picture.with_max_y(picture.top() + 21.0);
    ui.painter().rect_filled(plate, 6, theme::colors().panel);
    write(
        ui,
        &tr!("wall-card-author", author),
        plate.shrink2(vec2(4.0, 1.0)),
        14.0,
        theme::colors().gold,
    );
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

/// Draws a card's problem. Over a game that plays all the same, it takes only the lower part.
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

/// Draws one line of text, cut to fit.
fn write(ui: &Ui, text: &str, room: Rect, size: f32, color: Color32) {
    let mut job =
        LayoutJob::simple_singleline(one_line(text, 100), FontId::proportional(size), color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(room.width());
    ui.painter()
        .galley(room.min, ui.painter().layout_job(job), color);
}
