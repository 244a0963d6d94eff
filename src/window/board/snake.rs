//! A snake: one body that glides, through edges and portals too, and a face.

use egui::{Color32, Vec2};

use super::brush::Brush;
use super::route::Route;
use super::{Scene, place, theme, way};
use crate::engine::SnakeView;
use crate::game::{Color, Shape, SnakeShape};

const HEAD_WIDTH: f32 = 0.9;
const HEAD_IMAGE_WIDTH: f32 = 1.3;
const NECK_WIDTH: f32 = 0.76;
const TAIL_WIDTH: f32 = 0.46;
/// The distance from the middle of a stripe to the middle of its round end, which makes a stripe
/// one cell long.
const STRIPE_REACH: f32 = 0.5 - NECK_WIDTH / 2.0;
/// A body that is put more than this many cells away jumps there, and does not slide.
const MAX_SLIDE: f32 = 20.0;
/// A head that is see-through can still be found by its eyes.
const FAINTEST_EYES: u8 = 140;
pub const PUPIL: Color32 = Color32::from_rgb(0x10, 0x18, 0x28);

/// A snake as it is drawn at one moment, part of the way through its glide.
pub struct Body<'a> {
    colors: theme::BoardColors,
    pub snake: &'a SnakeView,
    route: Route<'a>,
    /// The distances of the head and the tail along the route.
    head_at: f32,
    tail_at: f32,
    /// The distance along the route of the first segment colour: at the head, or on the head's
    /// cell.
    color_at: f32,
    /// A head swells where it is new, and bumps into what stops it.
    head_size: f32,
    bump: f32,
}

impl<'a> Body<'a> {
    pub fn of(snake: &'a SnakeView, scene: &Scene<'a>) -> Self {
        let route = Route {
            snake,
            view: scene.view,
            offset: Vec2::ZERO,
        };
        let last = (snake.body.len() - 1) as f32;
        let mut body = Self {
            colors: theme::BoardColors::of(&scene.view.settings),
            snake,
            route,
            head_at: scene.lag_at_end(snake.head_glide),
            tail_at: last + scene.lag_at_end(snake.tail_glide),
            color_at: 0.0,
            head_size: 1.0,
            bump: 0.0,
        };
        let before = scene.before.and_then(|view| view.snake(snake.id));
        if let Some(before) = before {
            body.glide_from(before, scene);
        }
        body.tail_at = body.tail_at.min(route.length());
        body.head_at = body.head_at.min(body.tail_at);
        if !before.is_some_and(|before| is_coat_fixed_to_cells(snake, before)) {
            body.color_at = body.head_at;
        }
        body
    }

    fn glide_from(&mut self, before: &SnakeView, scene: &Scene) {
        let snake = self.snake;
        let has_moved = snake.travelled != before.travelled;
        let slide = place(snake.slid) - place(before.slid);
        let mut progress = scene.progress;
        if slide != Vec2::ZERO && slide.length() <= MAX_SLIDE {
            // After a move of its own, a sliding snake gathers speed like a thing that falls.
            let mut slid_share = progress;
            if has_moved {
                slid_share = (2.0 * progress - 1.0).max(0.0).powi(2);
                progress = (2.0 * progress).min(1.0);
            }
            self.route.offset = slide * (slid_share - 1.0);
        } else if before.moves_by_hooks != snake.moves_by_hooks
            && (!has_moved || snake.wake.is_empty())
        {
            self.head_size = 0.5 + 0.5 * progress;
            return;
        } else if !has_moved && snake.head_glide.is_held_up() {
            self.bump = progress * (1.0 - progress);
        }
        let last = (snake.body.len() - 1) as f32;
        let head_start = scene.lag_at_start(snake.head_glide, before.head_glide);
        let tail_start = last + scene.lag_at_start(snake.tail_glide, before.tail_glide);
        self.head_at = egui::lerp(head_start..=self.head_at, progress);
        self.tail_at = egui::lerp(tail_start..=self.tail_at, progress);
    }

    pub fn head(&self) -> Vec2 {
        let point = self.route.points(self.head_at).last();
        point.unwrap_or(place(self.snake.head()))
    }

    fn head_points(&self) -> impl Iterator<Item = Vec2> {
        let bump = way(self.snake.direction) * self.bump;
        self.route
            .points(self.head_at)
            .map(move |point| point + bump)
    }

    /// Where the middle of the segment at `index` is.
    fn distance_of(&self, index: usize) -> f32 {
        (self.color_at + index as f32).clamp(self.head_at, self.tail_at)
    }

    fn own_color(&self, index: usize) -> Color {
        let snake = self.snake;
        let special = match index {
            0 => snake.look.head_color,
            _ if index + 1 >= snake.body.len() => snake.look.tail_color,
            _ => None,
        };
        special.unwrap_or(snake.segment_colors[index % snake.segment_colors.len()])
    }

    fn color(&self, index: usize) -> Color32 {
        let color = self.colors.shown(self.own_color(index));
        match self.snake.cause_of_death {
            Some(_) => color.lerp_to_gamma(Color32::GRAY.gamma_multiply_u8(color.a()), 0.35),
            None => color,
        }
    }

    fn head_color(&self) -> Color32 {
        self.color(0)
    }

    pub fn paint(&self, brush: &mut Brush, scene: &Scene) {
        if !brush.layout.is_detailed() {
            return self.paint_specks(brush);
        }
        if self.snake.look.shape == SnakeShape::Smooth {
            self.paint_smooth(brush);
        } else {
            for index in (1..self.snake.body.len()).rev() {
                self.paint_segment(brush, index);
            }
        }
        for point in self.head_points() {
            if brush.layout.shows(point, 1.0) {
                self.paint_head(brush, point, scene);
            }
        }
    }

    fn paint_head(&self, brush: &mut Brush, point: Vec2, scene: &Scene) {
        if let Some(image) = &self.snake.look.head_image {
            let size = HEAD_IMAGE_WIDTH * self.head_size;
            return brush.image(image, point, size, self.own_color(0));
        }
        self.paint_bead(brush, point, HEAD_WIDTH * self.head_size, self.head_color());
        self.paint_face(brush, point, scene);
    }

    fn paint_segment(&self, brush: &mut Brush, index: usize) {
        let distance = self.distance_of(index);
        for point in self.route.points(distance) {
            if brush.layout.shows(point, 1.0) {
                self.paint_bead(brush, point, self.width_at(distance), self.color(index));
            }
        }
    }

    fn paint_bead(&self, brush: &mut Brush, point: Vec2, smooth_width: f32, color: Color32) {
        match self.snake.look.shape {
            SnakeShape::Square => brush.square(point, 0.9, color),
            SnakeShape::Circle => brush.disc(point, 0.96, color),
            SnakeShape::Smooth => brush.disc(point, smooth_width, color),
        }
    }

    fn paint_specks(&self, brush: &mut Brush) {
        let body = &self.snake.body;
        // Specks that fill their cells look the same gliding or not, but for the two ends.
        for point in self.route.points(self.tail_at) {
            brush.square(point, 1.0, self.color(body.len() - 1));
        }
        for index in (self.head_at.ceil() as usize..body.len()).rev() {
            let point = place(body[index].cell) + self.route.offset;
            brush.square(point, 1.0, self.color(index));
        }
        let ink = theme::ink(self.colors.ground);
        for point in self.head_points() {
            brush.square(point, 1.6, ink);
        }
    }

    /// Paints from the tail forwards, so that where a body crosses itself the newer part lies on
    /// top. Segments of one colour make one band. One that is see-through is a bead on its own,
    /// because the parts of a band overlap.
    fn paint_smooth(&self, brush: &mut Brush) {
        let last = self.snake.body.len() - 1;
        let mut band_start = None;
        for index in (1..=last).rev() {
            let color = self.color(index);
            if !color.is_opaque() {
                self.paint_segment(brush, index);
                continue;
            }
            let middle = self.color_at + index as f32;
            let back = *band_start.get_or_insert(if index == last {
                self.tail_at
            } else {
                middle + STRIPE_REACH
            });
            let next_color = self.color(index - 1);
            let front = match index {
                _ if !next_color.is_opaque() => middle - STRIPE_REACH,
                1 => self.head_at,
                _ if next_color != color => middle - 1.0 + STRIPE_REACH,
                _ => continue,
            };
            let back = back.clamp(self.head_at, self.tail_at);
            self.paint_band(brush, back, front.clamp(self.head_at, back), color);
            band_start = None;
        }
    }

    fn paint_band(&self, brush: &mut Brush, back: f32, front: f32, color: Color32) {
        let shade_at =
            |distance| color.lerp_to_gamma(Color32::BLACK, 0.3 * self.towards_tail(distance));
        for distance in [back, front] {
            for point in self.route.points(distance) {
                if brush.layout.shows(point, 1.0) {
                    brush.joint(point, self.width_at(distance), shade_at(distance));
                }
            }
        }
        for stretch in self.route.stretches(back, front) {
            let [from, to] = stretch.ends;
            if !brush.layout.shows(from, 2.0) {
                continue;
            }
            let widths = stretch.distances.map(|distance| self.width_at(distance));
            let shades = stretch.distances.map(shade_at);
            if !stretch.goes_straight_on {
                brush.joint(from, widths[0], shades[0]);
            }
            brush.taper(stretch.ends, widths, shades);
            if stretch.is_portal {
                brush.joint(to, widths[1], shades[1]);
            }
        }
    }

    /// How far along the body a distance is, from 0 to 1. It is measured from the gliding head, so
    /// that width and shade do not jump at each step.
    fn towards_tail(&self, distance: f32) -> f32 {
        let length = self.snake.body.len().max(6) as f32;
        ((distance - self.head_at) / length).clamp(0.0, 1.0)
    }

    fn width_at(&self, distance: f32) -> f32 {
        egui::lerp(NECK_WIDTH..=TAIL_WIDTH, self.towards_tail(distance).powi(3))
    }

    /// The face turns as soon as a key is pressed, before the step that takes the turn.
    fn paint_face(&self, brush: &mut Brush, head: Vec2, scene: &Scene) {
        let next_turn = self.snake.seat.and_then(|seat| scene.next_turns[seat]);
        let ahead = way(next_turn.unwrap_or(self.snake.direction));
        let foods = scene.view.foods.iter();
        let nearest = foods.min_by_key(|food| food.cell.distance(self.snake.head()));
        let gaze = match (next_turn, nearest) {
            (None, Some(food)) => (place(food.cell) - head + ahead).normalized(),
            _ => ahead,
        };
        let size = self.head_size;
        let opacity = self.head_color().a().max(FAINTEST_EYES);
        for side in [ahead.rot90(), -ahead.rot90()] {
            let eye = head + (ahead * 0.12 + side * 0.22) * size;
            brush.disc(eye, 0.37 * size, Color32::WHITE.gamma_multiply_u8(opacity));
            match self.snake.cause_of_death {
                Some(_) => brush.figure(Shape::Cross, eye, 0.34, PUPIL),
                None => brush.disc(
                    eye + gaze * 0.07,
                    0.2 * size,
                    PUPIL.gamma_multiply_u8(opacity),
                ),
            }
        }
    }
}

/// Stripes move with a snake. A pattern that `paint` works out from the cells stays where it is.
fn is_coat_fixed_to_cells(snake: &SnakeView, before: &SnakeView) -> bool {
    let moves = snake.head_glide.moves_since(before.head_glide);
    let alike_when_shifted = |shift: usize| {
        let pairs = snake
            .segment_colors
            .iter()
            .skip(shift)
            .zip(&before.segment_colors);
        pairs.filter(|(now, earlier)| now == earlier).count()
    };
    alike_when_shifted(moves) > alike_when_shifted(0)
}
