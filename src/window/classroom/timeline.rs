//! The game so far as a line to scrub along, and what the two futures come to.

use egui::{
    Align2, Color32, Context, FontId, Label, Rect, RichText, Sense, TopBottomPanel, Ui, pos2, vec2,
};

use crate::engine::session::Command;
use crate::engine::{Future, Milestone};
use crate::window::keys::Action;
use crate::window::{App, theme};

impl App {
    pub(in crate::window) fn timeline_panel(&mut self, context: &Context) {
        let panel = TopBottomPanel::bottom("timeline")
            .frame(theme::bare(14, 2))
            .show_separator_line(false);
        // A fixed height keeps the board still when the futures come and go.
        panel
            .exact_height(if self.frame.is_replay { 46.0 } else { 100.0 })
            .show(context, |ui| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    self.key_button(ui, Action::StepBack, "Back", false);
                    self.key_button(ui, Action::StepForward, "On", false);
                    self.timeline(ui);
                });
                let Some(what_if) = &self.frame.what_if else {
                    return;
                };
                ui.spacing_mut().item_spacing.y = 0.0;
                for (name, future, color) in [
                    ("Old", &what_if.old, theme::OLD),
                    ("New", &what_if.new, theme::NEW),
                ] {
                    let text = format!("{name} rules: {}", outcome(future));
                    let size = (2.0 * ui.available_width() / text.len() as f32)
                        .clamp(12.0, 19.0)
                        .floor();
                    ui.add(Label::new(RichText::new(text).size(size).color(color)).truncate());
                }
            });
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let (step, last_step) = (self.frame.view.step, self.frame.last_step);
        let sense = Sense::click_and_drag().difference(Sense::FOCUSABLE);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), sense);
        let (track, painter) = (rect.shrink2(vec2(12.0, 0.0)), ui.painter());
        let y = rect.top() + 16.0;
        let x = |step: u64| egui::lerp(track.x_range(), step as f32 / last_step.max(1) as f32);
        let bar = |right: f32, color: Color32| {
            painter.rect_filled(
                Rect::from_x_y_ranges(track.left()..=right, y - 3.0..=y + 3.0),
                3,
                color,
            )
        };
        bar(track.right(), theme::RAISED);
        bar(x(step), theme::FAINT);

        let mut last_meal = f32::MIN;
        for &(step, milestone) in self.frame.milestones.iter() {
            let top = pos2(x(step), y - 10.0);
            match milestone {
                // Meals closer than this would run together.
                Milestone::Meal if top.x - last_meal < 3.0 => {}
                Milestone::Meal => {
                    last_meal = top.x;
                    painter.circle_filled(top, 3.0, theme::GOLD);
                }
                Milestone::Save => {
                    _ = painter.vline(top.x, y - 3.0..=y + 11.0, (3.0, theme::GREEN))
                }
                Milestone::Death => {
                    _ = painter.text(
                        top,
                        Align2::CENTER_CENTER,
                        "×",
                        FontId::proportional(24.0),
                        theme::RED,
                    )
                }
            }
        }
        painter.circle_filled(pos2(x(step), y), 7.0, theme::TEXT);
        let place = format!("step {step} of {last_step}");
        painter.text(
            track.center_bottom() + vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
            place,
            FontId::proportional(14.0),
            theme::FAINT,
        );

        if let Some(pointer) = response.interact_pointer_pos() {
            let wanted = egui::remap_clamp(pointer.x, track.x_range(), 0.0..=last_step as f32)
                .round() as u64;
            if wanted != step || response.drag_started() {
                self.send(Command::Scrub(wanted));
            }
        }
    }
}

fn outcome(future: &Future) -> String {
    let (view, snake) = (&future.last, &future.last.snakes[0]);
    let fate = snake.fate().unwrap_or_else(|| {
        if view.ending.is_some() {
            "ends"
        } else {
            "alive"
        }
        .into()
    });
    format!("{fate} at step {}, score {}", view.step, snake.score)
}
