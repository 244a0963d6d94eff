//! The shapes that look like fruit. Each has an outline of its own, so colour is never all that
//! tells them apart.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Vec2, vec2};

use super::brush::Brush;

const STALK: Color32 = Color32::from_rgb(0xa1, 0x7a, 0x52);
const LEAF: Color32 = Color32::from_rgb(0x65, 0xc4, 0x66);

/// Mixes a colour with white or black, and keeps its opacity.
fn tinted(color: Color32, with: Color32, share: f32) -> Color32 {
    color.lerp_to_gamma(with.gamma_multiply_u8(color.a()), share)
}

impl Brush<'_> {
    pub(super) fn apple(&mut self, place: Vec2, size: f32, color: Color32) {
        let at = |x: f32, y: f32| place + vec2(x, y) * size;
        self.stalk_and_leaf(at(0.0, -0.2), size, color);
        for side in [-1.0, 1.0] {
            let lobe = at(0.12 * side, 0.1);
            let radii = vec2(0.31, 0.37) * size;
            self.oval(
                lobe,
                radii,
                0.25 * side,
                tinted(color, Color32::BLACK, 0.22),
            );
        }
        for side in [-1.0, 1.0] {
            let lobe = at(0.12 * side - 0.015, 0.06);
            self.oval(lobe, vec2(0.285, 0.33) * size, 0.25 * side, color);
        }
        self.shine(at(-0.22, -0.05), size, color);
    }

    pub(super) fn slice_of_orange(&mut self, place: Vec2, size: f32, color: Color32) {
        const TILT: f32 = -0.45;
        const SEGMENTS: usize = 4;
        const CORNERS: usize = 12;
        let middle = place + vec2(-0.06, -0.14) * size;
        let mut fan = |middle: Vec2, radius: f32, from: f32, to: f32, color: Color32| {
            let rim = (0..=CORNERS).map(|corner| {
                let angle = TILT + egui::lerp(from..=to, corner as f32 / CORNERS as f32);
                middle + Vec2::angled(angle) * radius * size
            });
            self.polygon(rim.chain([middle]), color);
        };
        fan(
            middle,
            0.53,
            0.01,
            PI - 0.01,
            tinted(color, Color32::BLACK, 0.1),
        );
        fan(
            middle,
            0.45,
            0.01,
            PI - 0.01,
            tinted(color, Color32::WHITE, 0.75),
        );
        for segment in 0..SEGMENTS {
            let [from, to] = [segment, segment + 1].map(|edge| PI * edge as f32 / SEGMENTS as f32);
            let outwards = Vec2::angled(TILT + (from + to) / 2.0) * 0.06 * size;
            fan(middle + outwards, 0.35, from, to, color);
        }
    }

    pub(super) fn plum(&mut self, place: Vec2, size: f32, color: Color32) {
        const TILT: f32 = 0.5;
        let at = |x: f32, y: f32| place + vec2(x, y) * size;
        let stalk = STALK.gamma_multiply_u8(color.a());
        self.stroke(at(0.12, -0.25), at(0.3, -0.46), 0.07 * size, stalk);
        let shade = tinted(color, Color32::BLACK, 0.32);
        self.oval(at(0.0, 0.07), vec2(0.31, 0.43) * size, TILT, shade);
        self.oval(at(-0.06, 0.03), vec2(0.23, 0.4) * size, TILT, color);
        self.shine(at(-0.11, -0.08), size, color);
    }

    fn stalk_and_leaf(&mut self, foot: Vec2, size: f32, fruit: Color32) {
        let at = |x: f32, y: f32| foot + vec2(x, y) * size;
        let opacity = fruit.a();
        self.stroke(
            foot,
            at(-0.04, -0.25),
            0.07 * size,
            STALK.gamma_multiply_u8(opacity),
        );
        let radii = vec2(0.17, 0.08) * size;
        self.oval(
            at(0.16, -0.19),
            radii,
            -0.5,
            LEAF.gamma_multiply_u8(opacity),
        );
    }

    fn shine(&mut self, place: Vec2, size: f32, fruit: Color32) {
        let radii = vec2(0.055, 0.11) * size;
        self.oval(place, radii, 0.5, tinted(fruit, Color32::WHITE, 0.6));
    }

    /// `tilt` is in radians, clockwise.
    pub(super) fn oval(&mut self, middle: Vec2, radii: Vec2, tilt: f32, color: Color32) {
        const CORNERS: usize = 20;
        let turn = egui::emath::Rot2::from_angle(tilt);
        let corner = |index| turn * (Vec2::angled(TAU * index as f32 / CORNERS as f32) * radii);
        self.polygon((0..CORNERS).map(|index| middle + corner(index)), color);
    }
}
