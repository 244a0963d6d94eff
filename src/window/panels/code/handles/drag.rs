//! A press on a number, and the ruler that shows once it moves sideways.

use egui::{Align2, FontId, Id, LayerId, Order, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::assist::Dial;
use crate::window::panels::State;
use crate::window::theme;

/// These are in points.
const NOTCH: f32 = 10.0;
const SLACK: f32 = 5.0;
const RULER_WIDTH: f32 = 250.0;
const RULER_HEIGHT: f32 = 56.0;

/// Which way the pointer has moved since it was pressed on a number.
#[derive(Clone, Copy, PartialEq)]
pub enum DragMotion {
    None,
    Sideways,
    UpOrDown,
}

/// A drag on a number in the code, from the press until it is let go.
pub struct NumberDrag {
    dial: Dial,
    pub pressed_at: Pos2,
    pub motion: DragMotion,
    /// Where the pointer must be for the number as it was.
    zero: f32,
    notches: i32,
}

impl NumberDrag {
    pub fn begin(dial: Dial, pressed_at: Pos2) -> Self {
        Self {
            dial,
            pressed_at,
            motion: DragMotion::None,
            zero: pressed_at.x,
            notches: 0,
        }
    }

    /// A touch that the system has called off ends far outside the screen.
    pub fn is_lost(&self, ui: &Ui) -> bool {
        let point = ui.input(|input| input.pointer.interact_pos());
        point.is_some_and(|point| point == crate::window::touch::NOWHERE)
    }

    pub fn follow(&mut self, ui: &Ui) {
        if self.is_lost(ui) {
            return;
        }
        let Some(point) = ui.input(|input| input.pointer.interact_pos()) else {
            return;
        };
        let moved = point - self.pressed_at;
        if self.motion == DragMotion::None && moved.length() > SLACK {
            let is_steep = moved.y.abs() > 1.5 * moved.x.abs();
            self.motion = if is_steep {
                DragMotion::UpOrDown
            } else {
                DragMotion::Sideways
            };
        }
        if self.motion != DragMotion::Sideways {
            return;
        }
        let wanted = ((point.x - self.zero) / NOTCH).round() as i32;
        self.notches = self.dial.within_range(wanted);
        // Past the end of the range, the way back starts at once.
        self.zero += (wanted - self.notches) as f32 * NOTCH;
    }

    /// The number's new text, or `None` while it is as it was.
    pub fn value(&self) -> Option<String> {
        (self.notches != 0).then(|| self.dial.turned(self.notches))
    }

    /// The ruler goes above the number, where no finger hides it.
    pub fn show_ruler(&self, ui: &Ui, state: &State, number: Rect, original: &str, value: &str) {
        let screen = ui.ctx().content_rect();
        let size = vec2(RULER_WIDTH, RULER_HEIGHT);
        let middle = pos2(self.pressed_at.x, number.top() - 6.0 - RULER_HEIGHT / 2.0);
        let card = Rect::from_center_size(screen.shrink2(size / 2.0).clamp(middle), size);
        let painter = ui
            .ctx()
            .layer_painter(LayerId::new(Order::Tooltip, Id::unique("ruler")));
        painter.rect(
            card,
            10,
            theme::colors().raised,
            (1.5, theme::colors().gold),
            StrokeKind::Inside,
        );

        let reach = (RULER_WIDTH / 2.0 / NOTCH) as i32 - 1;
        let lowest = self.dial.within_range(self.notches - reach);
        let highest = self.dial.within_range(self.notches + reach);
        for notch in lowest..=highest {
            let offset = notch - self.notches;
            let (height, width, color) = match notch {
                _ if offset == 0 => (14.0, 3.0, theme::colors().gold),
                0 => (14.0, 2.0, theme::colors().old),
                _ if notch % 5 == 0 => (10.0, 1.5, theme::colors().text),
                _ => (6.0, 1.0, theme::colors().faint),
            };
            let foot = card.center_bottom() + vec2(offset as f32 * NOTCH, -6.0);
            painter.line_segment([foot, foot - vec2(0.0, height)], Stroke::new(width, color));
        }

        let words = card.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, -9.0));
        let small = FontId::proportional(13.0);
        let font = FontId::monospace(24.0);
        painter.text(
            words.center(),
            Align2::CENTER_CENTER,
            value.trim(),
            font,
            theme::colors().gold,
        );
        let was = format!("was {original}");
        painter.text(
            words.left_center(),
            Align2::LEFT_CENTER,
            was,
            small.clone(),
            theme::colors().old,
        );
        if state.screen(ui.ctx()).names_keys() {
            painter.text(
                words.right_center(),
                Align2::RIGHT_CENTER,
                "Esc cancels",
                small,
                theme::colors().faint,
            );
        }
    }
}
