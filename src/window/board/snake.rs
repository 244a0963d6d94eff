//! A snake: one body that glides, through edges and portals too, and a face.

use egui::{Color32, Vec2, vec2};

use super::figures::Brush;
use super::{Scene, place, theme};
use crate::engine::{SnakeView, View};
use crate::game::{Cell, Direction, Segment, SnakeShape};

const HEAD_WIDTH: f32 = 0.9;
const NECK_WIDTH: f32 = 0.76;
const TAIL_WIDTH: f32 = 0.46;
/// How far through a step a head leaves one end of a portal for the other.
const PORTAL_POINT: f32 = 0.6;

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
        let leaving = [start, end].map(|it| self.from + self.way * it);
        let earliest = if self.is_portal {
            start.max(PORTAL_POINT)
        } else {
            start
        };
        let arriving = [earliest, end].map(|it| self.to - self.way * (1.0 - it));
        let is_split = self.from + self.way != self.to;
        let has_left = is_split && (!self.is_portal || start < PORTAL_POINT);
        has_left
            .then_some(leaving)
            .into_iter()
            .chain((earliest <= end).then_some(arriving))
    }

    fn points(self, progress: f32) -> impl Iterator<Item = Vec2> {
        self.stretches(progress, progress).map(|[point, _]| point)
    }
}

pub struct Body<'a> {
    pub snake: &'a SnakeView,
    view: &'a View,
    /// Of the head, the middle and the tail.
    colors: [Color32; 3],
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
        let before = scene.before.and_then(|view| view.snake(snake.id));
        let glided = before.filter(|it| it.jolts == snake.jolts && it.head() != snake.head());
        let is_jolted = before.is_some_and(|it| it.jolts != snake.jolts);
        let is_stopped = before.is_some() && glided.is_none() && !is_jolted;
        Self {
            snake,
            view: scene.view,
            colors: [snake.look.head_color, None, snake.look.tail_color].map(|own| {
                let color = theme::color(own.unwrap_or(snake.look.color));
                color.lerp_to_gamma(
                    Color32::GRAY,
                    if snake.cause_of_death.is_some() {
                        0.35
                    } else {
                        0.0
                    },
                )
            }),
            vacated: glided
                .and_then(|it| it.body.get(snake.body.len() - 1))
                .map(|it| it.cell),
            progress: if glided.is_some() {
                scene.progress
            } else {
                1.0
            },
            head_size: if is_jolted {
                0.5 + 0.5 * scene.progress
            } else {
                1.0
            },
            bump: if is_stopped {
                scene.progress * (1.0 - scene.progress)
            } else {
                0.0
            },
        }
    }

    /// The way by which the segment at `index` came.
    fn link(&self, index: usize) -> Option<Link> {
        let from = self
            .snake
            .body
            .get(index + 1)
            .map(|it| it.cell)
            .or(self.vacated)?;
        Some(Link::new(from, self.snake.body[index], self.view))
    }

    /// Where a segment is now: in two places while it crosses an edge.
    fn points(&self, index: usize) -> impl Iterator<Item = Vec2> {
        let link = self.link(index).filter(|_| self.progress < 1.0);
        let resting = link.is_none().then(|| place(self.snake.body[index].cell));
        link.into_iter()
            .flat_map(|link| link.points(self.progress))
            .chain(resting)
    }

    pub fn head(&self) -> Vec2 {
        self.points(0).last().unwrap_or(place(self.snake.head()))
    }

    fn color(&self, index: usize) -> Color32 {
        self.colors[if index == 0 {
            0
        } else if index + 1 < self.snake.body.len() {
            1
        } else {
            2
        }]
    }

    pub fn paint(&self, brush: &mut Brush, scene: &Scene) {
        let length = self.snake.body.len();
        let shape = self.snake.look.shape;
        let is_detailed = brush.layout.is_detailed();
        if shape == SnakeShape::Smooth && is_detailed {
            self.paint_smooth(brush);
        }
        for index in (1..length)
            .rev()
            .filter(|_| shape != SnakeShape::Smooth || !is_detailed)
        {
            let color = self.color(index);
            match shape {
                // Specks that fill their cells look the same gliding or not, but for the last.
                _ if !is_detailed && (2..length - 1).contains(&index) => {
                    brush.square(place(self.snake.body[index].cell), 1.0, color)
                }
                _ if !is_detailed => self
                    .points(index)
                    .chain([place(self.snake.body[index].cell)])
                    .for_each(|it| brush.square(it, 1.0, color)),
                SnakeShape::Circle => self
                    .points(index)
                    .for_each(|point| brush.disc(point, 0.96, color)),
                _ => self
                    .points(index)
                    .for_each(|point| brush.square(point, 0.9, color)),
            }
        }
        for point in self
            .points(0)
            .map(|it| it + way(self.snake.direction) * self.bump)
        {
            match shape {
                _ if !is_detailed => brush.square(
                    point,
                    1.6,
                    theme::ink(theme::color(self.view.settings.color)),
                ),
                SnakeShape::Square => brush.square(point, 0.9, self.color(0)),
                SnakeShape::Circle => brush.disc(point, 0.96, self.color(0)),
                SnakeShape::Smooth => brush.disc(point, HEAD_WIDTH * self.head_size, self.color(0)),
            }
            if is_detailed {
                self.paint_face(brush, point, scene);
            }
        }
    }

    /// From the tail forwards, so that where a body crosses itself the newer part lies on top.
    fn paint_smooth(&self, brush: &mut Brush) {
        let length = self.snake.body.len();
        for index in (0..length).rev() {
            let Some(link) = self.link(index) else {
                continue;
            };
            let start = if index + 1 == length {
                self.progress
            } else {
                0.0
            };
            let end = if index == 0 { self.progress } else { 1.0 };
            // Measured from the gliding head, so that width and shade do not jump at each step.
            let along = |part: f32| {
                ((index as f32 + self.progress - part) / length.max(6) as f32).clamp(0.0, 1.0)
            };
            let width = |part: f32| egui::lerp(NECK_WIDTH..=TAIL_WIDTH, along(part).powi(3));
            let base = self.color((index + 1).min(length - 1));
            let shade = |part: f32| {
                base.lerp_to_gamma(Color32::from_black_alpha(base.a()), 0.3 * along(part))
            };
            let continues = |behind: &Segment| behind.heading == self.snake.body[index].heading;
            let is_straight =
                index + 2 < length && !link.is_portal && continues(&self.snake.body[index + 1]);
            for [from, to] in link.stretches(start, end) {
                if !is_straight {
                    brush.joint(from, width(start), shade(start));
                }
                brush.taper(
                    [from, to],
                    [width(start), width(end)],
                    [shade(start), shade(end)],
                );
                if link.is_portal {
                    brush.joint(to, width(end), shade(end));
                }
            }
        }
    }

    /// The face turns as soon as a key is pressed, before the step that obeys it.
    fn paint_face(&self, brush: &mut Brush, head: Vec2, scene: &Scene) {
        let wish = self.snake.seat.and_then(|seat| scene.next_turns[seat]);
        let ahead = way(wish.unwrap_or(self.snake.direction));
        let nearest = self
            .view
            .foods
            .iter()
            .min_by_key(|food| food.cell.distance(self.snake.head()));
        let gaze = nearest
            .filter(|_| wish.is_none())
            .map_or(ahead, |food| (place(food.cell) - head + ahead).normalized());
        let (size, dark) = (self.head_size, Color32::from_rgb(0x10, 0x18, 0x28));
        for side in [ahead.rot90(), -ahead.rot90()] {
            let eye = head + (ahead * 0.12 + side * 0.22) * size;
            brush.disc(eye, 0.37 * size, Color32::WHITE);
            match self.snake.cause_of_death {
                Some(_) => brush.figure(crate::game::Shape::Cross, eye, 0.34, dark),
                None => brush.disc(eye + gaze * 0.07, 0.2 * size, dark),
            }
        }
    }
}
