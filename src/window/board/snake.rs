//! A snake: one body that glides, through edges and portals too, and a face.

use egui::{Color32, Vec2};

use super::brush::Brush;
use super::face::Face;
use super::route::Route;
use super::{Motion, RECOIL, Scene, place, theme, way};
use crate::engine::SnakeView;
use crate::game::{Cause, Color, SnakeShape};

const HEAD_WIDTH: f32 = 0.9;
const HEAD_IMAGE_WIDTH: f32 = 1.3;
const NECK_WIDTH: f32 = 0.76;
const TAIL_WIDTH: f32 = 0.46;
/// The distance from the middle of a stripe to the middle of its round end, which makes a stripe
/// one cell long.
const STRIPE_REACH: f32 = 0.5 - NECK_WIDTH / 2.0;
/// A body that is put more than this many cells away jumps there, and does not slide.
const MAX_SLIDE: f32 = 20.0;
/// How much wider a meal makes the body, just behind the head. A smooth body has a ball there too,
/// which is wider by as much again.
const BULGE: f32 = 0.16;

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
    /// The distance along the route of each meal that makes a bulge.
    meals: &'a [u32],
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
            meals: match scene.motion {
                Motion::Full(_) => &snake.meals_inside,
                Motion::Less => &[],
            },
        };
        let before = scene.before.and_then(|view| view.snake(snake.id));
        if let Some(before) = before {
            body.glide_from(before, scene);
            if has_crashed(snake, before) {
                body.recoil(scene.motion);
            }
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

    /// The head lunges at what it has hit, is thrown back along the body, and settles on its cell.
    fn recoil(&mut self, motion: Motion) {
        const LUNGE_SHARE: f32 = 0.2;
        self.bump = 0.0;
        let Motion::Full(since_step) = motion else {
            return;
        };
        let share = since_step.div_duration_f32(RECOIL);
        let arc = |share: f32| (share * std::f32::consts::PI).sin();
        if share < LUNGE_SHARE {
            self.bump = 0.3 * arc(share / LUNGE_SHARE);
        } else if share < 1.0 {
            self.head_at += 0.7 * arc(((share - LUNGE_SHARE) / (1.0 - LUNGE_SHARE)).sqrt());
        }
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
        let face = Face {
            snake: self.snake,
            place: point,
            size: self.head_size,
            color: self.head_color(),
        };
        face.paint(brush, scene);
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
            SnakeShape::Square => brush.square(point, smooth_width.max(0.9), color),
            SnakeShape::Circle => brush.disc(point, smooth_width.max(0.96), color),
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
        let meals = self.meals.iter().map(|&meal| meal as f32);
        for distance in meals.filter(|meal| (front..=back).contains(meal)) {
            let width = self.width_at(distance) + self.bulge_at(distance);
            for point in self.route.points(distance) {
                brush.joint(point, width, shade_at(distance));
            }
        }
    }

    /// How far along the body a distance is, from 0 to 1. It is measured from the gliding head, so
    /// that width and shade do not jump at each step.
    fn towards_tail(&self, distance: f32) -> f32 {
        let length = self.snake.body.len().max(6) as f32;
        ((distance - self.head_at) / length).clamp(0.0, 1.0)
    }

    /// A bulge stays on the cell of its meal, and dwindles as the body passes over it.
    fn bulge_at(&self, distance: f32) -> f32 {
        let nearness = self
            .meals
            .iter()
            .map(|&meal| 1.0 - (meal as f32 - distance).abs());
        BULGE * nearness.fold(0.0, f32::max) * (1.0 - self.towards_tail(distance).powi(2))
    }

    pub fn width_at(&self, distance: f32) -> f32 {
        let tapering = self.towards_tail(distance).powi(3);
        egui::lerp(NECK_WIDTH..=TAIL_WIDTH, tapering) + self.bulge_at(distance)
    }
}

fn has_crashed(snake: &SnakeView, before: &SnakeView) -> bool {
    let is_by_a_blow = !matches!(
        snake.cause_of_death,
        None | Some(Cause::Script(_) | Cause::NoRoom)
    );
    is_by_a_blow && before.cause_of_death.is_none()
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
