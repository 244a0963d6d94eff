//! Speed against score, with a dot for this game.

use egui::{Align2, Painter, Pos2, Rect, Role, Shape, Ui, pos2, vec2};

use super::{Rules, Series, label, plot_card};
use crate::engine::View;
use crate::language::{Message, message, tr};
use crate::text::short_number;
use crate::window::theme;
use crate::window::widgets::identify_area;

struct Axes {
    room: Rect,
    top_score: i64,
    top_speed: f64,
}

pub fn plot(ui: &mut Ui, all: &[Series], view: &View) {
    let mut room = plot_card(ui, &tr!("plot-speed-title"), 150.0);
    room.min += vec2(24.0, 4.0);
    let mut axes = Axes {
        room,
        top_score: view.score().max(1),
        top_speed: view.speed.max(1.0),
    };
    for &(score, speed) in all.iter().flat_map(|series| &series.plot_data.curve) {
        axes.top_score = axes.top_score.max(score);
        axes.top_speed = axes.top_speed.max(speed);
    }
    axes.top_speed = (axes.top_speed / 10.0).ceil() * 10.0;

    let painter = ui.painter();
    axes.paint(painter);
    let newest_curve = all.last().map(|series| &series.plot_data.curve);
    for series in all {
        let curve = &series.plot_data.curve;
        let is_hidden_by_new = series.rules == Rules::Old && Some(curve) == newest_curve;
        if !is_hidden_by_new {
            let points = curve.iter().map(|&(score, speed)| axes.at(score, speed));
            painter.add(Shape::line(points.collect(), (3.0, series.rules.color())));
        }
    }
    let lines = Vec::from_iter(all.iter().filter_map(in_words));
    if !lines.is_empty() {
        identify_area(
            ui,
            room,
            Role::Label,
            &Message::joined(lines, "\n").to_string(),
        );
    }
    let this_game = axes.at(view.score(), view.speed);
    painter.circle(
        this_game,
        5.0,
        theme::colors().text,
        (2.0, theme::colors().panel),
    );
}

/// Where a line starts and ends, for a screen reader.
fn in_words(series: &Series) -> Option<Message> {
    let curve = &series.plot_data.curve;
    let &(from, first) = curve.first()?;
    let &(to, last) = curve.last()?;
    Some(message!(
        "plot-speed-line",
        rules = series.rules.name(),
        from,
        first = short_number(first),
        to,
        last = short_number(last)
    ))
}

impl Axes {
    fn at(&self, score: i64, speed: f64) -> Pos2 {
        let across = score.max(0) as f32 / self.top_score as f32;
        let up = (speed / self.top_speed) as f32;
        self.room.lerp_inside(vec2(across, 1.0 - up))
    }

    fn paint(&self, painter: &Painter) {
        let room = self.room;
        for halves in 0..=2 {
            let score = self.top_score * halves / 2;
            let speed = self.top_speed * halves as f64 / 2.0;
            let Pos2 { x, y } = self.at(score, speed);
            painter.vline(x, room.y_range(), (1.0, theme::colors().raised));
            painter.hline(room.x_range(), y, (1.0, theme::colors().raised));

            let beside = pos2(room.left() - 7.0, y);
            let speed = short_number(speed);
            label(
                painter,
                beside,
                Align2::RIGHT_CENTER,
                speed,
                theme::colors().faint,
            );
            let below = pos2(x, room.bottom() + 3.0);
            let anchor = match halves {
                2 => Align2::RIGHT_TOP,
                _ => Align2::CENTER_TOP,
            };
            label(painter, below, anchor, score, theme::colors().faint);
        }
    }
}
