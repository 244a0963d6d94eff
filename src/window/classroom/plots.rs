//! The old rules beside the new: speed against score, and how bots fare.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Shape, Ui, pos2, remap, vec2};

use crate::engine::sim::Spread;
use crate::engine::study::{Findings, Study};
use crate::text::short_number;
use crate::window::App;
use crate::window::theme::{self, caption};

const BINS: usize = 16;

#[derive(Default)]
pub struct Plots {
    study: Option<Study>,
    pub is_waiting: bool,
    /// The old rules' if there are any, then the new rules'.
    findings: Vec<Findings>,
}

impl Plots {
    fn colored(&self) -> impl DoubleEndedIterator<Item = (&Findings, Color32)> {
        let colors = [theme::OLD, theme::NEW];
        self.findings
            .iter()
            .zip(colors.into_iter().skip(colors.len() - self.findings.len()))
    }
}

fn label(painter: &Painter, place: Pos2, anchor: Align2, text: impl ToString, color: Color32) {
    painter.text(place, anchor, text, FontId::proportional(13.0), color);
}

/// A card with a title, and the room inside it.
fn plot(ui: &mut Ui, title: String, height: f32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, 10, theme::PANEL);
    ui.put(
        Rect::from_min_size(rect.min, vec2(rect.width(), 26.0)),
        egui::Label::new(caption(title)),
    );
    ui.advance_cursor_after_rect(rect);
    Rect::from_min_max(rect.min + vec2(10.0, 28.0), rect.max - vec2(10.0, 22.0))
}

impl App {
    pub(super) fn plots(&mut self, ui: &mut Ui) {
        let (frame, plots) = (&self.frame, &mut self.classroom.plots);
        let versions: Vec<_> = frame.before.iter().chain([&frame.good]).cloned().collect();
        let score = frame.view.score();
        let is_current = |study: &Study| {
            let same = |(one, other): (&Arc<_>, &Arc<_>)| Arc::ptr_eq(one, other) || one == other;
            study.versions.len() == versions.len() && study.versions.iter().zip(&versions).all(same)
        };
        // Room for twenty of the best meals, and more when the game gets there.
        let best_meal = frame
            .view
            .settings
            .foods
            .values()
            .map(|kind| kind.points)
            .fold(1, i64::max);
        let top_score = round_up(score.max(20 * best_meal) as f64) as i64;
        if !plots
            .study
            .as_ref()
            .is_some_and(|study| is_current(study) && top_score <= study.top_score)
        {
            plots.study = Some(Study::start(versions, top_score));
            plots.is_waiting = true;
        }
        if let Some(findings) = plots.study.as_ref().and_then(Study::findings) {
            (plots.findings, plots.is_waiting) = (findings, false);
        }
        speed_plot(ui, plots, score, frame.view.speed);
        score_plot(ui, plots);
    }
}

/// To 1, 2 or 5 with noughts after it.
fn round_up(number: f64) -> f64 {
    let unit = 10f64.powf(number.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|it| it * unit)
        .into_iter()
        .find(|&it| it >= number)
        .unwrap_or(10.0 * unit)
}

fn speed_plot(ui: &mut Ui, plots: &Plots, score: i64, speed: f64) {
    let room = plot(ui, "Speed against score".into(), 150.0);
    let room = room
        .with_min_x(room.left() + 24.0)
        .with_min_y(room.top() + 4.0);
    let points = || {
        plots
            .findings
            .iter()
            .flat_map(|it| &it.curve)
            .copied()
            .chain([(score, speed)])
    };
    let top_score = points().map(|(score, _)| score).fold(1, i64::max);
    let top_speed = (points().map(|(_, speed)| speed).fold(1.0, f64::max) / 10.0).ceil() * 10.0;
    let at = |&(score, speed): &(i64, f64)| {
        room.lerp_inside(vec2(
            score.max(0) as f32 / top_score as f32,
            1.0 - (speed / top_speed) as f32,
        ))
    };
    let painter = ui.painter();
    for (halves, anchor) in [
        (0, Align2::CENTER_TOP),
        (1, Align2::CENTER_TOP),
        (2, Align2::RIGHT_TOP),
    ] {
        let (score, speed) = (top_score * halves / 2, top_speed * halves as f64 / 2.0);
        let Pos2 { x, y } = at(&(score, speed));
        painter.vline(x, room.y_range(), (1.0, theme::RAISED));
        painter.hline(room.x_range(), y, (1.0, theme::RAISED));
        label(
            painter,
            pos2(room.left() - 7.0, y),
            Align2::RIGHT_CENTER,
            short_number(speed),
            theme::FAINT,
        );
        label(
            painter,
            pos2(x, room.bottom() + 3.0),
            anchor,
            score,
            theme::FAINT,
        );
    }
    let has_changed =
        plots.findings.first().map(|it| &it.curve) != plots.findings.last().map(|it| &it.curve);
    for (found, color) in plots
        .colored()
        .filter(|(_, color)| has_changed || *color == theme::NEW)
    {
        painter.add(Shape::line(
            found.curve.iter().map(at).collect(),
            (3.0, color),
        ));
    }
    painter.circle(at(&(score, speed)), 5.0, theme::TEXT, (2.0, theme::PANEL));
}

fn score_plot(ui: &mut Ui, plots: &Plots) {
    let games = plots
        .findings
        .iter()
        .map(|it| it.scores.len())
        .max()
        .unwrap_or(0);
    let room = plot(
        ui,
        format!("Scores in {games} bot games"),
        60.0 + 48.0 * plots.findings.len().max(1) as f32,
    );
    let scores = || plots.findings.iter().flat_map(|it| &it.scores).copied();
    let (lowest, highest) = (scores().fold(0, i64::min), scores().fold(1, i64::max));
    let painter = ui.painter();
    label(
        painter,
        room.left_bottom() + vec2(0.0, 2.0),
        Align2::LEFT_TOP,
        lowest,
        theme::FAINT,
    );
    label(
        painter,
        room.right_bottom() + vec2(0.0, 2.0),
        Align2::RIGHT_TOP,
        highest,
        theme::FAINT,
    );
    let height = room.height() / plots.findings.len().max(1) as f32;
    for (row, (found, color)) in plots.colored().enumerate() {
        let mut bins = [0.0; BINS];
        for &score in &found.scores {
            bins[(remap(
                score as f64,
                lowest as f64..=highest as f64,
                0.0..=BINS as f64,
            ) as usize)
                .min(BINS - 1)] += 1.0;
        }
        let (tallest, width) = (
            bins.into_iter().fold(1.0, f32::max),
            room.width() / BINS as f32,
        );
        let floor = room.top() + height * (row + 1) as f32;
        for (bin, count) in bins.into_iter().enumerate() {
            let left = room.left() + width * bin as f32;
            painter.rect_filled(
                Rect::from_x_y_ranges(
                    left..=left + width - 1.0,
                    floor - (height - 20.0) * count / tallest..=floor,
                ),
                1,
                color,
            );
        }
        let mean = Spread::of(found.scores.iter().map(|&it| it as f64)).mean;
        let name = if color == theme::OLD {
            "Old"
        } else if plots.findings.len() > 1 {
            "New"
        } else {
            "Now"
        };
        label(
            painter,
            pos2(room.left(), floor - height + 1.0),
            Align2::LEFT_TOP,
            if found.has_failed {
                format!("{name}: a step fails")
            } else {
                format!("{name}: {mean:.0} on average")
            },
            color,
        );
    }
}
