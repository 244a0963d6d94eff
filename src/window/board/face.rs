//! A snake's face: eyes that watch the food, and a mouth that opens for it.

use egui::{Color32, Vec2, vec2};

use super::brush::Brush;
use super::{Motion, Scene, place, way};
use crate::engine::SnakeView;
use crate::game::Shape;

pub const PUPIL: Color32 = Color32::from_rgb(0x10, 0x18, 0x28);
const THROAT: Color32 = Color32::from_rgb(0x5c, 0x12, 0x22);
const TONGUE: Color32 = Color32::from_rgb(0xf4, 0x72, 0x86);
/// A head that is see-through can still be found by its eyes.
const FAINTEST_EYES: u8 = 140;
/// The mouth begins to open this many cells from a food, and is wide open one cell later.
const GAPE_DISTANCE: f32 = 2.8;

/// The face on one snake's head, wherever that has glided to.
pub struct Face<'a> {
    pub snake: &'a SnakeView,
    pub place: Vec2,
    pub size: f32,
    pub color: Color32,
}

impl Face<'_> {
    /// The face turns as soon as a key is pressed, before the step that takes the turn.
    pub fn paint(&self, brush: &mut Brush, scene: &Scene) {
        let next_turn = self.snake.seat.and_then(|seat| scene.next_turns[seat]);
        let ahead = way(next_turn.unwrap_or(self.snake.direction));
        let food = self.nearest_food(scene);
        let gaze = match (next_turn, food) {
            (None, Some(food)) => (food - self.place + ahead).normalized(),
            _ => ahead,
        };
        let gape = self.gape(scene);
        if gape > 0.0 {
            self.paint_mouth(brush, ahead, gape);
        }
        // The eyes make way for the mouth.
        let forwards = 0.12 - 0.3 * gape;
        for side in [ahead.rot90(), -ahead.rot90()] {
            let eye = self.place + (ahead * forwards + side * 0.22) * self.size;
            self.paint_eye(brush, eye, gaze);
        }
    }

    fn nearest_food(&self, scene: &Scene) -> Option<Vec2> {
        let foods = scene.view.foods.iter();
        let nearest = foods.min_by_key(|food| food.cell.distance(self.snake.head()))?;
        Some(place(nearest.cell))
    }

    /// How far the mouth is open, from 0 to 1.
    pub fn gape(&self, scene: &Scene) -> f32 {
        if scene.motion == Motion::Less || self.snake.cause_of_death.is_some() {
            return 0.0;
        }
        let for_next_food = self.nearest_food(scene).map_or(0.0, |food| {
            let to_food = food - self.place;
            // The mouth closes again as the head passes a food by.
            let in_front = (1.0 + to_food.dot(way(self.snake.direction))).clamp(0.0, 1.0);
            in_front * (GAPE_DISTANCE - to_food.length()).clamp(0.0, 1.0)
        });
        let is_biting = self.snake.meals_inside.contains(&0);
        let for_this_bite = if is_biting {
            1.0 - scene.progress.powi(4)
        } else {
            0.0
        };
        for_next_food.max(for_this_bite)
    }

    fn paint_mouth(&self, brush: &mut Brush, ahead: Vec2, gape: f32) {
        let size = self.size * gape;
        let at = |forwards: f32, sideways: f32| {
            self.place
                + (ahead * (0.1 + forwards * gape) + ahead.rot90() * sideways * gape) * self.size
        };
        let tilt = ahead.angle();
        let opacity = self.color.a();
        brush.oval(at(0.14, 0.0), vec2(0.36, 0.54) * size, tilt, self.color);
        brush.oval(
            at(0.19, 0.0),
            vec2(0.24, 0.42) * size,
            tilt,
            THROAT.gamma_multiply_u8(opacity),
        );
        brush.oval(
            at(0.29, 0.0),
            vec2(0.12, 0.16) * size,
            tilt,
            TONGUE.gamma_multiply_u8(opacity),
        );
        for side in [-0.25, 0.25] {
            let tooth = Color32::WHITE.gamma_multiply_u8(opacity);
            brush.oval(at(0.1, side), vec2(0.1, 0.05) * size, tilt, tooth);
        }
    }

    fn paint_eye(&self, brush: &mut Brush, eye: Vec2, gaze: Vec2) {
        let opacity = self.color.a().max(FAINTEST_EYES);
        brush.disc(
            eye,
            0.37 * self.size,
            Color32::WHITE.gamma_multiply_u8(opacity),
        );
        match self.snake.cause_of_death {
            Some(_) => brush.figure(Shape::Cross, eye, 0.34, PUPIL),
            None => {
                let pupil = PUPIL.gamma_multiply_u8(opacity);
                brush.disc(eye + gaze * 0.07, 0.2 * self.size, pupil);
            }
        }
    }
}
