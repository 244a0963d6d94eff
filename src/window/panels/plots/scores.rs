//! How a bot scores under each version of the rules, as a row of bars.

use std::ops::RangeInclusive;

use egui::{Align2, Color32, FontId, Painter, Rect, Role, Ui, remap, vec2};

use super::{Series, label, plot_card};
use crate::engine::Spread;
use crate::language::tr;
use crate::window::theme;
use crate::window::widgets::{fitting_size, identify_area};

/// The bars of fewer games than this would show luck, and not the rules.
const FEWEST_GAMES: usize = 20;
const BARS: usize = 16;
const NAME_HEIGHT: f32 = 20.0;

pub fn plot(ui: &mut Ui, all: &[Series]) {
    let counts = all.iter().map(|series| series.plot_data.scores.len());
    let title = match counts.min() {
        Some(count) if count >= FEWEST_GAMES => tr!("plot-scores-title-counted", count),
        _ => tr!("plot-scores-title"),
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
        let (name_room, bars_room) = row.split_top_bottom_at_y(row.top() + NAME_HEIGHT);
        finding(ui, name_room, &summary(series), series.rules.color());
        if series.plot_data.scores.len() >= FEWEST_GAMES {
            paint_bars(painter, row, series, lowest as f64..=highest as f64);
        } else if !series.plot_data.has_failed {
            finding(ui, bars_room, &tr!("plot-too-few"), theme::colors().faint);
        }
        row = row.translate(vec2(0.0, row.height()));
    }
}

/// Paints one line at the left of `room`, and gives it to a screen reader.
fn finding(ui: &Ui, room: Rect, words: &str, color: Color32) {
    let font = FontId::proportional(fitting_size(ui.painter(), words, 14.0, room.width()));
    ui.painter()
        .text(room.left_center(), Align2::LEFT_CENTER, words, font, color);
    identify_area(ui, room, Role::Label, words);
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
    let rules = series.rules.name();
    if series.plot_data.has_failed {
        return tr!("plot-step-fails", rules);
    }
    let count = series.plot_data.scores.len();
    if count < FEWEST_GAMES {
        return tr!("plot-few-games", rules, count);
    }
    let scores = series.plot_data.scores.iter().map(|&score| score as f64);
    tr!(
        "plot-average",
        rules,
        score = format!("{:.0}", Spread::of(scores).mean)
    )
}
