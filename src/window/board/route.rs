//! The line along which a snake glides: its body, and the cells that its tail has just left.

use egui::Vec2;

use super::{place, way};
use crate::engine::{SnakeView, View};
use crate::game::{Cell, Segment};

/// How far through a step a head leaves one end of a portal for the other.
const PORTAL_POINT: f32 = 0.6;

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
}

/// The line along which one snake glides. A distance on it is in cells, back from the head's cell.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    pub snake: &'a SnakeView,
    pub view: &'a View,
    /// How far the whole route is from its cells, while the snake slides.
    pub offset: Vec2,
}

/// A straight part of a route.
pub struct Stretch {
    /// The end nearer the tail comes first.
    pub ends: [Vec2; 2],
    pub distances: [f32; 2],
    /// Whether it goes on in a straight line from the one before.
    pub goes_straight_on: bool,
    pub is_portal: bool,
}

impl Route<'_> {
    pub fn length(self) -> f32 {
        (self.snake.body.len() + self.snake.wake.len() - 1) as f32
    }

    fn segment(self, index: usize) -> Option<Segment> {
        let body = &self.snake.body;
        let in_wake = || self.snake.wake.get(index - body.len());
        body.get(index).or_else(in_wake).copied()
    }

    /// The way by which the cell at `index` was entered.
    fn link(self, index: usize) -> Option<Link> {
        let from = self.segment(index + 1)?.cell;
        Some(Link::new(from, self.segment(index)?, self.view))
    }

    /// The place at a distance. There are two where the route crosses an edge.
    pub fn points(self, distance: f32) -> impl Iterator<Item = Vec2> {
        let distance = distance.clamp(0.0, self.length());
        let index = distance as usize;
        let part = 1.0 - distance.fract();
        let link = if part < 1.0 { self.link(index) } else { None };
        let stretches = link
            .into_iter()
            .flat_map(move |link| link.stretches(part, part));
        let resting = match link {
            Some(_) => None,
            None => self.segment(index),
        };
        stretches
            .map(|[point, _]| point)
            .chain(resting.map(|segment| place(segment.cell)))
            .map(move |point| point + self.offset)
    }

    /// The straight parts from the distance `back` forwards to `front`.
    pub fn stretches(self, back: f32, front: f32) -> impl Iterator<Item = Stretch> {
        let indexes = (front as usize..back.ceil() as usize).rev();
        let links = indexes.filter_map(move |index| Some((index, self.link(index)?)));
        links.flat_map(move |(index, link)| {
            let link_start = (index + 1) as f32;
            let distances = [back.min(link_start), front.max(index as f32)];
            let [start, end] = distances.map(|distance| link_start - distance);
            let heading = |index| self.segment(index).map(|segment| segment.heading);
            let goes_straight_on = !link.is_portal && heading(index + 1) == heading(index);
            link.stretches(start, end).map(move |ends| Stretch {
                ends: ends.map(|end| end + self.offset),
                distances,
                goes_straight_on,
                is_portal: link.is_portal,
            })
        })
    }
}
