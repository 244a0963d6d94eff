//! The window's icon: a crescent moon.

use egui::vec2;
use macroquad::miniquad::conf::Icon;

use crate::window::theme;

pub fn icon() -> Icon {
    Icon {
        small: pixels(),
        medium: pixels(),
        big: pixels(),
    }
}

fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.chunks_mut(4).enumerate() {
        let column = (index % side) as f32;
        let row = (index / side) as f32;
        let point = vec2(column + 0.5, row + 0.5) / side as f32;
        let is_on_moon = (point - vec2(0.5, 0.5)).length() < 0.47;
        let is_in_shadow = (point - vec2(0.7, 0.38)).length() <= 0.36;
        if is_on_moon && !is_in_shadow {
            pixel.copy_from_slice(&theme::DARK.green.to_array());
        }
    }
    bytes
}
