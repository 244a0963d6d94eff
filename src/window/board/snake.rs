//! A snake: one body that glides, through edges and portals too, and a face.

use egui::{Color32, Vec2, vec2};

use super::figures::Brush;
use super::{Scene, place, theme};
use crate::engine::{SnakeView, View};
use crate::game::{Cell, Color, Direction, Segment, Shape, SnakeShape};

const HEAD_WIDTH: f32 = 0.9;
const NECK_WIDTH: f32 = 0.76;
const TAIL_WIDTH: f32 = 0.46;
/// How far through a step a head leaves one end of a portal for the other.
const PORTAL_POINT: f32 = 0.6;
const PUPIL: Color32 = Color32::from_rgb(0x10, 0x18, 0x28);

pub fn way(direction: Direction) -> Vec2 {
    let (dx, dy) = direction.offset();
    vec2(dx as f32, dy as f32)
}

/// The way from one cell of a body to the next. Across an edge or a portal it has two halves.
#[derive(Clone, Copy)]
pub struct Link {
    from: Vec2,
    to: Vec2,
    way: Vec2,
    is_portal: bool,
}

impl Link {
    pub fn new(from: Cell, to: Segment, view: &View) -> Self {
        let behind = to.cell.toward(to.heading.opposite());
        let is_on_board =
            (1..=view.width).contains(&behind.x) && (1..=view.height).contains(&behind.y);
        Self {
            from: place(from),
            to: place(to.cell),
            way: way(to.heading),
            is_portal: behind != from && is_on_board,
        }
    }

    /// The stretches that show between two fractions of the way.
    pub fn stretches(self, start: f32, end: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let is_split = self.from + self.way != self.to;
        let mut leaving = None;
        if is_split && (!self.is_portal || start < PORTAL_POINT) {
            leaving = Some([start, end].map(|part| self.from + self.way * part));
        }
        let earliest = if self.is_portal {
            start.max(PORTAL_POINT)
        } else {
            start
        };
        let mut arriving = None;
        if earliest <= end {
            arriving = Some([earliest, end].map(|part| self.to - self.way * (1.0 - part)));
        }
        leaving.into_iter().chain(arriving)
    }

    fn points(self, progress: f32) -> impl Iterator<Item = Vec2> {
        self.stretches(progress, progress).map(|[point, _]| point)
    }
}

pub struct Body<'a> {
    pub snake: &'a SnakeView,
    view: &'a View,
    head_color: Color32,
    middle_color: Color32,
    tail_color: Color32,
    /// The cell that the tail is leaving.
    vacated: Option<Cell>,
    /// 1 for a snake that has not moved.
    progress: f32,
    /// A head swells where it is new, and bumps into what stops it.
    head_size: f32,
    bump: f32,
}

impl<'a> Body<'a> {
    pub fn of(snake: &'a SnakeView, scene: &Scene<'a>) -> Self {
        let greyness = if snake.cause_of_death.is_some() {
            0.35
        } else {
            0.0
        };
        let color = |own: Option<Color>| {
            let color = theme::color(own.unwrap_or(snake.look.color));
            color.lerp_to_gamma(Color32::GRAY, greyness)
        };
        let mut body = Self {
            snake,
            view: scene.view,
            head_color: color(snake.look.head_color),
            middle_color: color(None),
            tail_color: color(snake.look.tail_color),
            vacated: None,
            progress: 1.0,
            head_size: 1.0,
            bump: 0.0,
        };
        let Some(before) = scene.before.and_then(|view| view.snake(snake.id)) else {
            return body;
        };
        let has_jumped = before.jolts != snake.jolts;
        if has_jumped {
            body.head_size = 0.5 + 0.5 * scene.progress;
        } else if before.head() == snake.head() {
            body.bump = scene.progress * (1.0 - scene.progress);
        } else {
            let old_tail = before.body.get(snake.body.len() - 1);
            body.vacated = old_tail.map(|segment| segment.cell);
            body.progress = scene.progress;
        }
        body
    }

    /// The way by which the segment at `index` came.
    fn link(&self, index: usize) -> Option<Link> {
        let from = match self.snake.body.get(index + 1) {
            Some(behind) => behind.cell,
            None => self.vacated?,
        };
        Some(Link::new(from, self.snake.body[index], self.view))
    }

    fn resting_place(&self, index: usize) -> Vec2 {
        place(self.snake.body[index].cell)
    }

    /// Where a segment is now: in two places while it crosses an edge.
    fn points(&self, index: usize) -> impl Iterator<Item = Vec2> {
        let link = if self.progress < 1.0 {
            self.link(index)
        } else {
            None
        };
        let gliding = link.into_iter().flat_map(|link| link.points(self.progress));
        let resting = link.is_none().then(|| self.resting_place(index));
        gliding.chain(resting)
    }

    pub fn head(&self) -> Vec2 {
        self.points(0).last().unwrap_or(self.resting_place(0))
    }

    fn head_points(&self) -> impl Iterator<Item = Vec2> {
        let bump = way(self.snake.direction) * self.bump;
        self.points(0).map(move |point| point + bump)
    }

    fn color(&self, index: usize) -> Color32 {
        if index == 0 {
            self.head_color
        } else if index + 1 < self.snake.body.len() {
            self.middle_color
        } else {
            self.tail_color
        }
    }

    pub fn paint(&self, brush: &mut Brush, scene: &Scene) {
        if !brush.layout.is_detailed() {
            return self.paint_specks(brush);
        }
        if self.snake.look.shape == SnakeShape::Smooth {
            self.paint_smooth(brush);
        } else {
            for index in (1..self.snake.body.len()).rev() {
                for point in self.points(index) {
                    self.paint_bead(brush, point, self.color(index));
                }
            }
        }
        for point in self.head_points() {
            self.paint_bead(brush, point, self.head_color);
            self.paint_face(brush, point, scene);
        }
    }

    /// One segment. A smooth snake's only one is its head.
    fn paint_bead(&self, brush: &mut Brush, point: Vec2, color: Color32) {
        match self.snake.look.shape {
            SnakeShape::Square => brush.square(point, 0.9, color),
            SnakeShape::Circle => brush.disc(point, 0.96, color),
            SnakeShape::Smooth => brush.disc(point, HEAD_WIDTH * self.head_size, color),
        }
    }

    fn paint_specks(&self, brush: &mut Brush) {
        let length = self.snake.body.len();
        for index in (1..length).rev() {
            let color = self.color(index);
            // Specks that fill their cells look the same gliding or not, but for the two ends.
            if index == 1 || index == length - 1 {
                for point in self.points(index) {
                    brush.square(point, 1.0, color);
                }
            }
            brush.square(self.resting_place(index), 1.0, color);
        }
        let ink = theme::ink(theme::color(self.view.settings.color));
        for point in self.head_points() {
            brush.square(point, 1.6, ink);
        }
    }

    /// From the tail forwards, so that where a body crosses itself the newer part lies on top.
    fn paint_smooth(&self, brush: &mut Brush) {
        for index in (0..self.snake.body.len()).rev() {
            if let Some(link) = self.link(index) {
                self.paint_link(brush, index, link);
            }
        }
    }

    fn paint_link(&self, brush: &mut Brush, index: usize, link: Link) {
        let body = &self.snake.body;
        let length = body.len();
        let start = if index + 1 == length {
            self.progress
        } else {
            0.0
        };
        let end = if index == 0 { self.progress } else { 1.0 };
        // Measured from the gliding head, so that width and shade do not jump at each step.
        let towards_tail = [start, end].map(|part| {
            let cells_behind_head = index as f32 + self.progress - part;
            (cells_behind_head / length.max(6) as f32).clamp(0.0, 1.0)
        });
        let color = self.color((index + 1).min(length - 1));
        let black = Color32::from_black_alpha(color.a());
        let widths = towards_tail.map(|share| egui::lerp(NECK_WIDTH..=TAIL_WIDTH, share.powi(3)));
        let shades = towards_tail.map(|share| color.lerp_to_gamma(black, 0.3 * share));
        let is_straight =
            index + 2 < length && !link.is_portal && body[index + 1].heading == body[index].heading;

        for [from, to] in link.stretches(start, end) {
            if !is_straight {
                brush.joint(from, widths[0], shades[0]);
            }
            brush.taper([from, to], widths, shades);
            if link.is_portal {
                brush.joint(to, widths[1], shades[1]);
            }
        }
    }

    /// The face turns as soon as a key is pressed, before the step that obeys it.
    fn paint_face(&self, brush: &mut Brush, head: Vec2, scene: &Scene) {
        let next_turn = self.snake.seat.and_then(|seat| scene.next_turns[seat]);
        let ahead = way(next_turn.unwrap_or(self.snake.direction));
        let foods = self.view.foods.iter();
        let nearest = foods.min_by_key(|food| food.cell.distance(self.snake.head()));
        let gaze = match (next_turn, nearest) {
            (None, Some(food)) => (place(food.cell) - head + ahead).normalized(),
            _ => ahead,
        };
        let size = self.head_size;
        for side in [ahead.rot90(), -ahead.rot90()] {
            let eye = head + (ahead * 0.12 + side * 0.22) * size;
            brush.disc(eye, 0.37 * size, Color32::WHITE);
            match self.snake.cause_of_death {
                Some(_) => brush.figure(Shape::Cross, eye, 0.34, PUPIL),
                None => brush.disc(eye + gaze * 0.07, 0.2 * size, PUPIL),
            }
        }
    }
}
