//! The old rules beside the new: speed against score, and how bots fare.

mod scores;
mod speed;

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Ui, vec2};

use super::{Panel, State};
use crate::engine::SharedVersion;
use crate::engine::jobs::{PlotData, Task};
use crate::engine::protocol::Frame;
use crate::language::{Message, message};
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::{identify, write_within};

/// The speed plot has room for this many of the best meals, and more when the game gets there.
const MEALS_PLOTTED: i64 = 20;

/// The panel that plots speeds and bots' scores under the old rules and the new.
#[derive(Default)]
pub struct Plots {
    /// What the engine was last asked to compare, oldest first, and up to which score.
    versions: Vec<SharedVersion>,
    top_score: i64,
    is_waiting: bool,
    series: Vec<Series>,
}

/// Which rules a line or a row of bars is of.
#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Old,
    New,
    /// There has been no change yet.
    Only,
}

struct Series {
    rules: Rules,
    plot_data: PlotData,
}

impl Rules {
    fn name(self) -> Message {
        match self {
            Self::Old => message!("plot-old"),
            Self::New => message!("plot-new"),
            Self::Only => message!("plot-now"),
        }
    }

    fn color(self) -> Color32 {
        match self {
            Self::Old => theme::colors().old,
            Self::New | Self::Only => theme::colors().new,
        }
    }
}

impl Plots {
    pub fn set_findings(&mut self, plot_data: Vec<PlotData>) {
        let order: &[Rules] = match plot_data.len() {
            1 => &[Rules::Only],
            _ => &[Rules::Old, Rules::New],
        };
        self.is_waiting = false;
        let pairs = order.iter().zip(plot_data);
        self.series = pairs
            .map(|(&rules, plot_data)| Series { rules, plot_data })
            .collect();
    }

    /// `None` if the comparison that was last asked for still holds.
    fn new_comparison(&mut self, frame: &Frame) -> Option<Task> {
        let versions: Vec<SharedVersion> =
            frame.before.iter().chain([&frame.good]).cloned().collect();
        let foods = frame.view.settings.foods.values();
        let best_meal = foods.map(|kind| kind.points).fold(1, i64::max);
        let needed = frame.view.score().max(MEALS_PLOTTED * best_meal);
        let top_score = round_up(needed as f64) as i64;
        if versions == self.versions && top_score <= self.top_score {
            return None;
        }
        let task = Task::Compare {
            versions: versions
                .iter()
                .map(|shared| shared.version.clone())
                .collect(),
            top_score,
        };
        self.versions = versions;
        self.top_score = top_score;
        self.is_waiting = true;
        Some(task)
    }
}

impl Panel for Plots {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        speed::plot(ui, &self.series, &state.frame.view);
        scores::plot(ui, &self.series);
        // A new job takes the place of the last, so during a drag none would ever finish.
        if self.is_waiting && state.workspace.editors().is_tweaking() {
            return Vec::new();
        }
        let task = self.new_comparison(state.frame);
        Vec::from_iter(task.map(Intent::StartJob))
    }
}

/// Rounds up to 1, 2 or 5 with noughts after it.
fn round_up(number: f64) -> f64 {
    let unit = 10f64.powf(number.log10().floor());
    let mut round_numbers = [unit, 2.0 * unit, 5.0 * unit].into_iter();
    let next = round_numbers.find(|&round| round >= number);
    next.unwrap_or(10.0 * unit)
}

fn label(painter: &Painter, place: Pos2, anchor: Align2, text: impl ToString, color: Color32) {
    painter.text(place, anchor, text, FontId::proportional(14.0), color);
}

/// Draws a card with a title, and returns the room inside it.
fn plot_card(ui: &mut Ui, title: &str, height: f32) -> Rect {
    let size = vec2(ui.available_width(), height);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    identify(&response, Role::Figure, title);
    ui.painter().rect_filled(rect, 10, theme::colors().panel);
    let heading = Rect::from_min_size(rect.min, vec2(rect.width(), 26.0));
    let heading = heading.shrink2(vec2(6.0, 0.0));
    write_within(ui.painter(), heading, title, 14.0, theme::colors().faint);
    Rect::from_min_max(rect.min + vec2(10.0, 28.0), rect.max - vec2(10.0, 22.0))
}
