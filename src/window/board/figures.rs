//! The shapes of foods, tiles and drawings.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::{Layout, theme};
use crate::game::{FoodKind, Settings, Shape};
use crate::window::widgets;

const STALK: Color32 = Color32::from_rgb(0xa1, 0x7a, 0x52);
const LEAF: Color32 = Color32::from_rgb(0x65, 0xc4, 0x66);
const MOST_PIPS: usize = 8;

/// Draws in cells. Plain squares, of which there can be thousands, are gathered into one mesh.
pub struct Brush<'a> {
    painter: &'a Painter,
    pub layout: Layout,
    squares: Mesh,
}

impl<'a> Brush<'a> {
    pub fn new(painter: &'a Painter, layout: Layout) -> Self {
        Self {
            painter,
            layout,
            squares: Mesh::default(),
        }
    }

    pub fn flush(&mut self) {
        if !self.squares.is_empty() {
            self.painter.add(std::mem::take(&mut self.squares));
        }
    }

    fn add(&mut self, shape: egui::Shape) {
        self.flush();
        self.painter.add(shape);
    }

    pub fn square(&mut self, place: Vec2, size: f32, color: Color32) {
        let side = (size * self.layout.cell).max(self.layout.pixel);
        self.squares.add_colored_rect(
            Rect::from_center_size(self.layout.at(place), Vec2::splat(side)),
            color,
        );
    }

    pub fn disc(&mut self, place: Vec2, size: f32, color: Color32) {
        self.add(egui::Shape::circle_filled(
            self.layout.at(place),
            size * self.layout.cell / 2.0,
            color,
        ));
    }

    /// The round end of a line. It is a hair smaller, because its soft edge would show as a bead.
    pub fn joint(&mut self, place: Vec2, width: f32, color: Color32) {
        self.disc(
            place,
            width - 0.5 * self.layout.pixel / self.layout.cell,
            color,
        );
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color32) {
        // As a polygon, because egui would move a straight line onto whole pixels, and it would judder.
        let across = (to - from).normalized().rot90() * width / 2.0;
        if from != to {
            self.polygon(
                [from + across, to + across, to - across, from - across],
                color,
            );
        }
    }

    /// A line whose width and colour change from one end to the other, with soft sides only, so
    /// that no seam shows where two meet.
    pub fn taper(&mut self, ends: [Vec2; 2], widths: [f32; 2], colors: [Color32; 2]) {
        let across = (ends[1] - ends[0]).normalized().rot90();
        let soft = self.layout.pixel / 2.0;
        let first = self.squares.vertices.len() as u32;
        for ((end, width), color) in ends.into_iter().zip(widths).zip(colors) {
            let half = width * self.layout.cell / 2.0;
            let clear = Color32::TRANSPARENT;
            for (offset, color) in [
                (-half - soft, clear),
                (soft - half, color),
                (half - soft, color),
                (half + soft, clear),
            ] {
                self.squares
                    .colored_vertex(self.layout.at(end) + across * offset, color);
            }
        }
        for corner in first..first + 3 {
            self.squares.add_triangle(corner, corner + 1, corner + 4);
            self.squares
                .add_triangle(corner + 1, corner + 4, corner + 5);
        }
    }

    /// The corners go clockwise.
    fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color32) {
        let corners: Vec<Pos2> = corners
            .into_iter()
            .map(|corner| self.layout.at(corner))
            .collect();
        self.add(egui::Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    fn ring(&mut self, place: Vec2, size: f32, width: f32, color: Color32) {
        let cell = self.layout.cell;
        self.add(egui::Shape::circle_stroke(
            self.layout.at(place),
            (size / 2.0 - width) * cell,
            Stroke::new(width * cell, color),
        ));
    }

    pub fn text(&mut self, text: &str, place: Vec2, size: f32, color: Color32) {
        self.flush();
        widgets::write(
            self.painter,
            self.layout.at(place),
            text,
            size * self.layout.cell,
            color,
        );
    }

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
            Shape::Apple => {
                let fade = f32::from(color.a()) / 255.0;
                self.line(
                    at(0.0, -0.2),
                    at(-0.04, -0.46),
                    0.07 * size,
                    STALK.gamma_multiply(fade),
                );
                self.disc(at(-0.11, 0.07), 0.66 * size, color);
                self.disc(at(0.11, 0.07), 0.66 * size, color);
                let leaf = [
                    at(0.02, -0.3),
                    at(0.11, -0.47),
                    at(0.32, -0.49),
                    at(0.22, -0.32),
                ];
                self.polygon(leaf, LEAF.gamma_multiply(fade));
            }
        }
    }

    fn rounded(&mut self, place: Vec2, size: f32, rounding: f32, color: Color32) {
        let side = size * self.layout.cell;
        self.add(egui::Shape::rect_filled(
            Rect::from_center_size(self.layout.at(place), Vec2::splat(side)),
            side * rounding,
            color,
        ));
    }

    /// Kinds that share a shape get pips, so that colour is never the only difference.
    pub fn food(&mut self, kind: &FoodKind, settings: &Settings, place: Vec2, size: f32) {
        let color = theme::color(kind.color);
        self.figure(kind.shape, place, size, color);
        if !self.layout.is_detailed() {
            return;
        }
        if matches!(kind.shape, Shape::Apple | Shape::Circle | Shape::Heart) {
            self.disc(
                place + vec2(-0.18, -0.12) * size,
                0.17 * size,
                Color32::WHITE.gamma_multiply(0.4),
            );
        }
        let pips = pips(kind, settings);
        let radius = if pips == 1 { 0.0 } else { 0.2 * size };
        for pip in 0..pips {
            let offset = Vec2::angled((pip as f32 / pips as f32 + 0.125) * TAU) * radius;
            self.disc(place + offset, 0.16 * size, theme::ink(color));
        }
    }
}

/// Its position among the kinds of its shape, or none if it is the only one.
fn pips(kind: &FoodKind, settings: &Settings) -> usize {
    let kinds = settings.foods.values();
    let alike = kinds.filter(|other| other.shape == kind.shape);
    if alike.clone().nth(1).is_none() {
        return 0;
    }
    let earlier = alike.filter(|other| (other.rank, &other.name) < (kind.rank, &kind.name));
    1 + earlier.take(MOST_PIPS - 1).count()
}

/// A food on a patch of its board, for a legend.
pub fn food_icon(ui: &mut Ui, kind: &FoodKind, settings: &Settings, side: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    ui.painter()
        .rect_filled(rect, 5, theme::color(settings.color));
    let layout = Layout {
        rect: rect.shrink(2.0),
        cell: side - 4.0,
        pixel: 1.0 / ui.pixels_per_point(),
    };
    let mut brush = Brush::new(ui.painter(), layout);
    brush.food(kind, settings, vec2(1.0, 1.0), 1.0);
    brush.flush();
}
