//! The shapes of foods, tiles, creatures and drawings.

use std::f32::consts::TAU;

use egui::{Color32, Vec2, vec2};

use super::brush::Brush;
use crate::game::Shape;

impl Brush<'_> {
    pub fn figure(&mut self, shape: Shape, place: Vec2, size: f32, color: Color32) {
        let at = |x: f32, y: f32| place + vec2(x, y) * size;
        let round =
            |turns: f32, radius: f32| place + Vec2::angled((turns - 0.25) * TAU) * radius * size;
        let is_speck = !self.layout.is_detailed() && size <= 2.0;
        match shape {
            _ if is_speck => self.square(place, size, color),
            Shape::Fill => self.square(place, size, color),
            Shape::Block => self.rounded(place, 0.92 * size, 0.1, color),
            Shape::Square => self.rounded(place, 0.68 * size, 0.18, color),
            Shape::Circle => self.disc(place, 0.8 * size, color),
            Shape::Ring => self.ring(place, 0.86 * size, 0.15 * size.min(1.0), color),
            Shape::Diamond => self.polygon(
                [at(0.0, -0.48), at(0.4, 0.0), at(0.0, 0.48), at(-0.4, 0.0)],
                color,
            ),
            Shape::Triangle => {
                self.polygon([at(0.0, -0.42), at(0.45, 0.36), at(-0.45, 0.36)], color)
            }
            Shape::Hexagon => {
                let corners = (0..6).map(|corner| round(corner as f32 / 6.0, 0.46));
                self.polygon(corners, color);
            }
            Shape::Star => {
                for tip in [0.0, 0.2, 0.4, 0.6, 0.8] {
                    self.polygon(
                        [
                            round(tip - 0.1, 0.25),
                            round(tip, 0.52),
                            round(tip + 0.1, 0.25),
                            round(tip + 0.5, 0.1),
                        ],
                        color,
                    );
                }
            }
            Shape::Heart => {
                self.disc(at(-0.2, -0.14), 0.5 * size, color);
                self.disc(at(0.2, -0.14), 0.5 * size, color);
                self.polygon(
                    [
                        at(0.0, -0.2),
                        at(0.385, 0.03),
                        at(0.0, 0.44),
                        at(-0.385, 0.03),
                    ],
                    color,
                );
            }
            Shape::Cross => {
                self.line(at(-0.3, -0.3), at(0.3, 0.3), 0.24 * size, color);
                self.line(at(0.3, -0.3), at(-0.3, 0.3), 0.24 * size, color);
            }
            Shape::Key => {
                self.ring(at(-0.24, 0.0), 0.5 * size, 0.13 * size, color);
                self.line(at(-0.06, 0.0), at(0.48, 0.0), 0.14 * size, color);
                for tooth in [0.2, 0.41] {
                    self.line(at(tooth, 0.0), at(tooth, 0.24), 0.13 * size, color);
                }
            }
            Shape::Apple => self.apple(place, size, color),
            Shape::Orange => self.slice_of_orange(place, size, color),
            Shape::Plum => self.plum(place, size, color),
        }
    }
}
