//! How a bot scores under each version of the rules, as a row of bars.

use std::ops::RangeInclusive;

use egui::{Align2, Painter, Rect, Role, Ui, remap, vec2};

use super::{Series, label, plot_card};
use crate::engine::Spread;
use crate::window::theme;
use crate::window::widgets::identify_area;

/// The bars of fewer games than this would show luck, and not the rules.
const FEWEST_GAMES: usize = 20;
const BARS: usize = 16;
const NAME_HEIGHT: f32 = 20.0;

pub fn plot(ui: &mut Ui, all: &[Series]) {
    let counts = all.iter().map(|series| series.plot_data.scores.len());
    let title = match counts.min() {
        Some(count) if count >= FEWEST_GAMES => format!("Scores in {count} bot games"),
        _ => "Scores in bot games".into(),
    };
    let rows = all.len().max(1) as f32;
    let room = plot_card(ui, &title, 60.0 + 48.0 * rows);

    let scores = all.iter().flat_map(|series| &series.plot_data.scores);
    let lowest = scores.clone().copied().fold(0, i64::min);
    let highest = scores.copied().fold(1, i64::max);
    let painter = ui.painter();
    let below = room.translate(vec2(0.0, 2.0));
    label(
        painter,
        below.left_bottom(),
        Align2::LEFT_TOP,
        lowest,
        theme::colors().faint,
    );
    label(
        painter,
        below.right_bottom(),
        Align2::RIGHT_TOP,
        highest,
        theme::colors().faint,
    );

    let mut row = Rect::from_min_size(room.min, vec2(room.width(), room.height() / rows));
    for series in all {
        if series.plot_data.scores.len() >= FEWEST_GAMES {
            paint_bars(painter, row, series, lowest as f64..=highest as f64);
        } else if !series.plot_data.has_failed {
            let words = "Too few games to tell";
            label(
                painter,
                row.left_bottom(),
                Align2::LEFT_BOTTOM,
                words,
                theme::colors().faint,
            );
            identify_area(
                ui,
                row,
                Role::Label,
                &format!("{}: {words}", series.rules.name()),
            );
        }
        identify_area(ui, row, Role::Label, &summary(series));
        let corner = row.left_top() + vec2(0.0, 1.0);
        let color = series.rules.color();
        label(painter, corner, Align2::LEFT_TOP, summary(series), color);
        row = row.translate(vec2(0.0, row.height()));
    }
}

fn paint_bars(painter: &Painter, row: Rect, series: &Series, range: RangeInclusive<f64>) {
    let mut counts = [0.0; BARS];
    for &score in &series.plot_data.scores {
        let bar = remap(score as f64, range.clone(), 0.0..=BARS as f64) as usize;
        counts[bar.min(BARS - 1)] += 1.0;
    }
    let tallest = counts.into_iter().fold(1.0, f32::max);
    let width = row.width() / BARS as f32;
    for (index, count) in counts.into_iter().enumerate() {
        let left = row.left() + width * index as f32;
        let top = row.bottom() - (row.height() - NAME_HEIGHT) * count / tallest;
        let bar = Rect::from_x_y_ranges(left..=left + width - 1.0, top..=row.bottom());
        painter.rect_filled(bar, 1, series.rules.color());
    }
}

fn summary(series: &Series) -> String {
    let name = series.rules.name();
    if series.plot_data.has_failed {
        return format!("{name}: a step fails");
    }
    match series.plot_data.scores.len() {
        1 => return format!("{name}: only 1 game"),
        count if count < FEWEST_GAMES => return format!("{name}: only {count} games"),
        _ => {}
    }
    let scores = series.plot_data.scores.iter().map(|&score| score as f64);
    format!("{name}: {:.0} on average", Spread::of(scores).mean)
}
