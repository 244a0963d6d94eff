//! Points at the code as it is drawn.

use egui::epaint::TextShape;
use egui::text::CCursor;
use egui::{Event, Modifiers, PointerButton, Pos2, Rect, Shape, vec2};
use moonsnake::window::InputEvent;

use super::driver::Window;

/// How far the pointer goes for each step of a number.
pub const NOTCH: f32 = 10.0;

impl Window {
    pub fn teaching(rules: &str) -> Self {
        let mut window = Self::playing(rules);
        window.keys("T");
        window
    }

    fn code_shape(&self) -> (&TextShape, Rect) {
        let code = self.code();
        let found = self
            .shapes()
            .iter()
            .find_map(|clipped| match &clipped.shape {
                Shape::Text(text) if text.galley.text() == code => Some((text, clipped.clip_rect)),
                _ => None,
            });
        found.expect("the code is on the screen")
    }

    pub fn code(&self) -> String {
        self.widget("Lua code").value().unwrap_or_default()
    }

    /// The middle of the character that `rest` starts with.
    #[track_caller]
    pub fn in_code(&self, rest: &str) -> Pos2 {
        let byte = self.code().find(rest).expect(rest);
        let index = self.code()[..byte].chars().count();
        let (shape, _) = self.code_shape();
        let cursor = CCursor {
            index: index.into(),
            prefer_next_row: true,
        };
        let place = shape.galley.layout_from_cursor(cursor);
        let row = &shape.galley.rows[place.row];
        let glyph = &row.glyphs[place.column.0];
        let middle = vec2(glyph.pos.x + glyph.advance_width / 2.0, row.size.y / 2.0);
        shape.pos + row.pos.to_vec2() + middle
    }

    pub fn has_in_sight(&self, rest: &str) -> bool {
        self.code_shape().1.contains(self.in_code(rest))
    }

    pub fn point_at(&mut self, place: Pos2) {
        self.app()
            .push(InputEvent::Pointer(Event::PointerMoved(place)));
        self.settle();
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.app().push(InputEvent::Pointer(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }));
    }

    pub fn click_at(&mut self, place: Pos2, times: usize) {
        self.point_at(place);
        for _ in 0..times {
            self.button(place, true);
            self.button(place, false);
        }
        self.settle();
    }

    /// Presses on a number and moves a notch at a time. Returns where the pointer is left.
    pub fn pull(&mut self, number: &str, notches: i32) -> Pos2 {
        let mut place = self.in_code(number);
        self.point_at(place);
        self.button(place, true);
        for _ in 0..notches.abs() {
            place.x += NOTCH * notches.signum() as f32;
            self.point_at(place);
        }
        place
    }

    pub fn let_go(&mut self, place: Pos2) {
        self.button(place, false);
        self.settle();
    }

    pub fn drag(&mut self, number: &str, notches: i32) {
        let place = self.pull(number, notches);
        self.let_go(place);
    }

    pub fn click_knob(&mut self, value: &str) {
        let wanted = format!("Choose for {value}");
        let knob = self
            .texts()
            .into_iter()
            .find(|name| name.starts_with(&wanted));
        self.click(&knob.expect(value));
    }
}
