//! The game so far as a line to scrub along, and what the two futures come to.

use egui::accesskit::{self, ActionData};
use egui::{
    Align2, Color32, FontId, Key, Label, Painter, Rect, Response, RichText, Sense, Ui, WidgetInfo,
    pos2, vec2,
};

use super::{Panel, State, asking, words};
use crate::engine::protocol::Frame;
use crate::engine::why::{Course, Question, Subject};
use crate::engine::{Milestone, WhatIfPath};
use crate::language::{message, tr};
use crate::window::intent::{Intent, WhyIntent};
use crate::window::keys::Action;
use crate::window::theme;
use crate::window::widgets::{fitting_size, steps_asked, write_within};

/// Meals closer than this, in points, would run together.
const MEAL_SPACING: f32 = 3.0;
/// An outcome in smaller type than this may wrap, and its two lines must fit in the room of one.
const SMALL_TEXT: f32 = 11.0;

/// The panel with a slider through the game so far, and the results of a what-if.
pub struct TimelinePanel;

impl Panel for TimelinePanel {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            intents.extend(state.key_button(ui, Action::StepBack, &tr!("timeline-back")));
            intents.extend(state.key_button(ui, Action::StepForward, &tr!("timeline-forward")));
            intents.extend(slider(ui, state.frame));
        });
        if let Some(what_if) = &state.frame.what_if {
            ui.spacing_mut().item_spacing.y = 0.0;
            intents.extend(outcome(ui, Course::OldRules, &what_if.old));
            intents.extend(outcome(ui, Course::NewRules, &what_if.new));
        }
        intents
    }
}

fn slider(ui: &mut Ui, frame: &Frame) -> Option<Intent> {
    let sense = Sense::click_and_drag();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), sense);
    let track = Track {
        room: rect.shrink2(vec2(12.0, 0.0)),
        y: rect.top() + 16.0,
        last_step: frame.last_step,
    };
    track.paint(ui.painter(), frame);
    identify_slider(&response, frame);
    if let Some(step) = step_without_pointer(&response, frame) {
        return Some(Intent::Act(Action::Jump(step)));
    }

    let wanted = track.step_at(response.interact_pointer_pos()?.x);
    let has_moved = ui.input(|input| input.pointer.any_pressed() || input.pointer.delta().x != 0.0);
    let is_new = (has_moved && wanted != frame.view.step) || response.drag_started();
    is_new.then_some(Intent::Act(Action::Jump(wanted)))
}

fn identify_slider(slider: &Response, frame: &Frame) {
    slider.widget_info(|| WidgetInfo::slider(true, frame.view.step as f64, tr!("timeline-name")));
    slider.ctx.accesskit_node_builder(slider.id, |node| {
        node.set_value(position(frame));
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(frame.last_step as f64);
        node.set_numeric_value_step(1.0);
        node.add_action(accesskit::Action::SetValue);
    });
}

/// The step that the keys or a screen reader have moved the slider to, if they have moved it.
fn step_without_pointer(slider: &Response, frame: &Frame) -> Option<u64> {
    let steps = steps_asked(
        slider,
        &[Key::ArrowLeft, Key::ArrowDown],
        &[Key::ArrowRight, Key::ArrowUp],
    );
    let is_pressed = |key| slider.has_focus() && slider.ctx.input(|input| input.key_pressed(key));
    let wanted = if is_pressed(Key::Home) {
        0
    } else if is_pressed(Key::End) {
        frame.last_step
    } else {
        value_set(slider).unwrap_or(frame.view.step.saturating_add_signed(steps))
    };
    Some(wanted.min(frame.last_step)).filter(|&step| step != frame.view.step)
}

/// The value that a screen reader has given the slider in this frame.
fn value_set(slider: &Response) -> Option<u64> {
    slider.ctx.input(|input| {
        let requests = input.accesskit_action_requests(slider.id, accesskit::Action::SetValue);
        match requests.last()?.data {
            Some(ActionData::NumericValue(value)) => Some(value.round() as u64),
            _ => None,
        }
    })
}

fn position(frame: &Frame) -> String {
    tr!(
        "timeline-position",
        step = frame.view.step,
        last = frame.last_step
    )
}

struct Track {
    room: Rect,
    y: f32,
    last_step: u64,
}

impl Track {
    fn x_of(&self, step: u64) -> f32 {
        let share = step as f32 / self.last_step.max(1) as f32;
        egui::lerp(self.room.x_range(), share)
    }

    fn step_at(&self, x: f32) -> u64 {
        let steps = 0.0..=self.last_step as f32;
        egui::remap_clamp(x, self.room.x_range(), steps).round() as u64
    }

    fn paint(&self, painter: &Painter, frame: &Frame) {
        let step = frame.view.step;
        self.paint_bar(painter, self.room.right(), theme::colors().raised);
        self.paint_bar(painter, self.x_of(step), theme::colors().faint);
        self.paint_milestones(painter, &frame.milestones);
        painter.circle_filled(pos2(self.x_of(step), self.y), 7.0, theme::colors().text);
        let below = self
            .room
            .with_min_y(self.room.bottom() - 15.0)
            .expand2(vec2(10.0, 0.0));
        write_within(
            painter,
            below,
            &position(frame),
            14.0,
            theme::colors().faint,
        );
    }

    fn paint_bar(&self, painter: &Painter, right: f32, color: Color32) {
        let bar = Rect::from_x_y_ranges(self.room.left()..=right, self.y - 3.0..=self.y + 3.0);
        painter.rect_filled(bar, 3, color);
    }

    fn paint_milestones(&self, painter: &Painter, milestones: &[(u64, Milestone)]) {
        let mut last_meal = f32::MIN;
        for &(step, milestone) in milestones {
            let x = self.x_of(step);
            let above = pos2(x, self.y - 10.0);
            match milestone {
                Milestone::Meal if x - last_meal < MEAL_SPACING => {}
                Milestone::Meal => {
                    last_meal = x;
                    painter.circle_filled(above, 3.0, theme::colors().gold);
                }
                Milestone::Save => {
                    painter.vline(
                        x,
                        self.y - 3.0..=self.y + 11.0,
                        (3.0, theme::colors().green),
                    );
                }
                Milestone::Death => {
                    let font = FontId::proportional(24.0);
                    painter.text(above, Align2::CENTER_CENTER, "×", font, theme::colors().red);
                }
            }
        }
    }
}

fn outcome(ui: &mut Ui, course: Course, future: &WhatIfPath) -> Option<Intent> {
    let (rules, question, color) = match course {
        Course::NewRules => (
            message!("timeline-new-rules"),
            tr!("timeline-why-new"),
            theme::colors().new,
        ),
        Course::OldRules | Course::OnScreen => (
            message!("timeline-old-rules"),
            tr!("timeline-why-old"),
            theme::colors().old,
        ),
    };
    let view = &future.last;
    let snake = &view.snakes[0];
    let (step, score) = (view.step, snake.score);
    let text = match words::death(view) {
        Some(death) => tr!("timeline-outcome-death", rules, death, step, score),
        None if view.ending.is_some() => tr!("timeline-outcome-end", rules, step, score),
        None => tr!("timeline-outcome-alive", rules, step, score),
    };
    let size = fitting_size(ui.painter(), &text, 19.0, ui.available_width());
    let mut text = RichText::new(text).size(size).color(color);
    if size < SMALL_TEXT {
        text = text.line_height(Some(size + 1.0));
    }
    let label = ui.add(Label::new(text).wrap());
    let has_ended = snake.cause_of_death.is_some() || view.is_over();
    let subject = if has_ended {
        Subject::Ending
    } else {
        Subject::Score
    };
    asking::is_asked(ui, label.rect, &question)
        .then(|| WhyIntent::Ask(Question::About(subject), course).into())
}
