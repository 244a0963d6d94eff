//! A press on a number, which becomes a drag once it moves sideways.

use egui::{Pos2, Rect, Ui, pos2};

use super::ruler::{NOTCH, Ruler};
use crate::assist::Dial;
use crate::language::tr;
use crate::window::panels::State;

/// In points.
const SLACK: f32 = 5.0;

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

    pub fn show_ruler(&self, ui: &Ui, state: &State, number: Rect, original: &str, value: &str) {
        let names_keys = state.screen(ui.ctx()).names_keys();
        let ruler = Ruler {
            dial: &self.dial,
            notches: self.notches,
            original,
            value,
            key_tip: names_keys.then(|| tr!("value-escape-cancels")),
        };
        ruler.show(ui, pos2(self.pressed_at.x, number.top()));
    }
}
