//! What kind of screen the panels are laid out for.

use egui::{Context, Vec2};

/// The least height of anything that a finger must hit.
const FINGER: f32 = 44.0;
const MOUSE: f32 = 18.0;
const PHONE_WIDTH: f32 = 560.0;

/// The screen's size and whether it takes touches, which decide how the panels are laid out.
#[derive(Clone, Copy)]
pub struct Screen {
    /// The size in points.
    pub size: Vec2,
    is_touch_screen: bool,
}

impl Screen {
    pub fn of(context: &Context, is_touch_screen: bool) -> Self {
        let size = context.content_rect().size();
        Self {
            size,
            is_touch_screen,
        }
    }

    /// Whether the screen is too narrow for columns, as is a phone or a small tablet held upright.
    pub fn is_upright(self) -> bool {
        // Large text on a projector leaves few points too, but not that shape.
        let is_lying = self.is_short() || self.size.x > 1.2 * self.size.y;
        let widest = if is_lying { PHONE_WIDTH } else { 840.0 };
        self.size.x < widest
    }

    /// Whether the screen is as low as a phone on its side, or one with its keyboard up.
    pub fn is_short(self) -> bool {
        self.size.y < 520.0
    }

    /// Whether the screen is a phone's, whichever way it is held.
    pub fn is_small(self) -> bool {
        self.is_short() || self.size.x < PHONE_WIDTH
    }

    /// Whether the screen is short, or is a small phone's held upright.
    pub fn is_cramped(self) -> bool {
        self.is_short() || (self.is_upright() && self.size.y < 700.0)
    }

    pub fn is_lying_phone(self) -> bool {
        self.is_short() && self.is_for_fingers()
    }

    pub fn is_for_fingers(self) -> bool {
        self.is_touch_screen || self.is_upright()
    }

    /// Whether buttons should name their keys. A laptop may have a touch screen too, but a small
    /// touch screen has no keys to name.
    pub fn names_keys(self) -> bool {
        !self.is_for_fingers() || self.size.x >= 1200.0
    }

    pub fn least_button_height(self) -> f32 {
        if self.is_for_fingers() { FINGER } else { MOUSE }
    }
}
