//! The old rules beside the new: speed against score, and how bots fare.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Shape, Ui, pos2, remap, vec2};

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
        self.findings.iter().zip(colors.into_iter().skip(colors.len() - self.findings.len()))
    }
}

fn label(painter: &Painter, place: Pos2, anchor: Align2, text: impl ToString, color: Color32) {
    painter.text(place, anchor, text, FontId::proportional(13.0), color);
}

/// A card with a title, and the room inside it.
fn plot(ui: &mut Ui, title: String, height: f32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, 10, theme::PANEL);
    ui.put(Rect::from_min_size(rect.min, vec2(rect.width(), 26.0)), egui::Label::new(caption(title)));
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
        let reach =
            plots.findings.last().and_then(|it| it.curve.last()).map_or(i64::MAX, |(score, _)| *score);
        if !plots.study.as_ref().is_some_and(|study| is_current(study) && score <= reach.max(study.top_score))
        {
            plots.study = Some(Study::start(versions, score.saturating_mul(2)));
            plots.is_waiting = true;
        }
        if let Some(findings) = plots.study.as_ref().and_then(Study::findings) {
            (plots.findings, plots.is_waiting) = (findings, false);
        }
        speed_plot(ui, plots, score, frame.view.speed);
        score_plot(ui, plots);
    }
}

fn speed_plot(ui: &mut Ui, plots: &Plots, score: i64, speed: f64) {
    let room = plot(ui, "Speed against score".into(), 140.0);
    let room = room.with_min_x(room.left() + 22.0);
    let points = || plots.findings.iter().flat_map(|it| &it.curve).copied().chain([(score, speed)]);
    let top_score = points().map(|(score, _)| score).fold(1, i64::max);
    let top_speed = (points().map(|(_, speed)| speed).fold(1.0, f64::max) / 5.0).ceil() * 5.0;
    let at = |&(score, speed): &(i64, f64)| {
        room.lerp_inside(vec2(score.max(0) as f32 / top_score as f32, 1.0 - (speed / top_speed) as f32))
    };
    let painter = ui.painter();
    painter.add(Shape::line(
        vec![room.left_top(), room.left_bottom(), room.right_bottom()],
        (1.0, theme::RAISED),
    ));
    label(
        painter,
        room.left_top() - vec2(7.0, 0.0),
        Align2::RIGHT_CENTER,
        short_number(top_speed),
        theme::FAINT,
    );
    label(painter, room.left_bottom() - vec2(4.0, 0.0), Align2::RIGHT_TOP, 0, theme::FAINT);
    label(painter, room.right_bottom() + vec2(0.0, 2.0), Align2::RIGHT_TOP, top_score, theme::FAINT);
    for (found, color) in plots.colored() {
        // The old curve is the wider, so that it shows even where the two agree.
        painter.add(Shape::line(
            found.curve.iter().map(at).collect(),
            (if color == theme::OLD { 5.0 } else { 2.5 }, color),
        ));
    }
    painter.circle(at(&(score, speed)), 5.0, theme::TEXT, (2.0, theme::PANEL));
}

fn score_plot(ui: &mut Ui, plots: &Plots) {
    let games = plots.findings.first().map_or(0, |it| it.scores.len());
    let room =
        plot(ui, format!("Scores in {games} bot games"), 60.0 + 48.0 * plots.findings.len().max(1) as f32);
    let scores = || plots.findings.iter().flat_map(|it| &it.scores).copied();
    let (lowest, highest) = (scores().fold(0, i64::min), scores().fold(1, i64::max));
    let painter = ui.painter();
    label(painter, room.left_bottom() + vec2(0.0, 2.0), Align2::LEFT_TOP, lowest, theme::FAINT);
    label(painter, room.right_bottom() + vec2(0.0, 2.0), Align2::RIGHT_TOP, highest, theme::FAINT);
    let height = room.height() / plots.findings.len().max(1) as f32;
    for (row, (found, color)) in plots.colored().enumerate().filter(|_| games > 0) {
        let mut bins = [0.0; BINS];
        for &score in &found.scores {
            bins[(remap(score as f64, lowest as f64..=highest as f64, 0.0..=BINS as f64) as usize)
                .min(BINS - 1)] += 1.0;
        }
        let (tallest, width) = (bins.into_iter().fold(1.0, f32::max), room.width() / BINS as f32);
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
        let mean = found.scores.iter().map(|&it| it as f64).sum::<f64>() / games as f64;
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
            format!("{name}: {mean:.0} on average"),
            color,
        );
    }
}
