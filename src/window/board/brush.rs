//! Draws in cells.

use std::f32::consts::PI;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, TextureId, Vec2, vec2};

use super::artwork::Artwork;
use super::atlas::Atlas;
use super::{Layout, theme};
use crate::engine::View;
use crate::game::{Align, Color, Image};
use crate::source::phrases::Phrasebook;
use crate::source::picture::Pictures;
use crate::window::theme::BoardColors;
use crate::window::widgets::ScaledText;

/// A painter for the board, whose places and sizes are in cells. Squares and images, of which there
/// can be thousands, are gathered into as few meshes as can be.
pub struct Brush<'a> {
    painter: &'a Painter,
    pub layout: Layout,
    pub colors: BoardColors,
    atlas: Arc<Mutex<Atlas>>,
    pub phrases: &'a Phrasebook,
    pictures: &'a Pictures,
    mesh: Mesh,
}

impl<'a> Brush<'a> {
    pub fn new(painter: &'a Painter, layout: Layout, view: &'a View) -> Self {
        Self {
            painter,
            layout,
            colors: BoardColors::of(&view.settings),
            atlas: Atlas::of(painter.ctx()),
            phrases: &view.phrases,
            pictures: &view.pictures,
            mesh: Mesh::default(),
        }
    }

    pub fn flush(&mut self) {
        if !self.mesh.is_empty() {
            self.painter.add(std::mem::take(&mut self.mesh));
        }
    }

    pub fn add(&mut self, shape: egui::Shape) {
        self.flush();
        self.painter.add(shape);
    }

    fn mesh_with(&mut self, texture: TextureId) -> &mut Mesh {
        if self.mesh.texture_id != texture {
            self.flush();
            self.mesh.texture_id = texture;
        }
        &mut self.mesh
    }

    pub fn square(&mut self, place: Vec2, size: f32, color: Color32) {
        let side = size.max(self.layout.pixel / self.layout.cell);
        self.rect(place, Vec2::splat(side), color);
    }

    pub fn rect(&mut self, middle: Vec2, size: Vec2, color: Color32) {
        let rect = Rect::from_center_size(self.layout.at(middle), size * self.layout.cell);
        self.mesh_with(TextureId::default())
            .add_colored_rect(rect, color);
    }

    /// `color` is that of the thing that has the image. If it is see-through, so is the image.
    pub fn image(&mut self, image: &Image, place: Vec2, size: f32, color: Color) {
        let Some(artwork) = Artwork::of(image, color, self.pictures) else {
            return self.disc(place, 0.8 * size, self.colors.shown(color));
        };
        // An image that is growing or shrinking does not need a sprite of each size.
        let pixels = size.max(1.0) * self.layout.cell / self.layout.pixel;
        let sprite = self
            .atlas
            .lock()
            .sprite(self.painter.ctx(), artwork, pixels);
        let Some(sprite) = sprite else {
            return;
        };
        let Color([.., alpha]) = color;
        let tint = Color32::WHITE.gamma_multiply_u8(alpha);
        let size = sprite.proportions * size * self.layout.cell;
        let rect = Rect::from_center_size(self.layout.at(place), size);
        self.mesh_with(sprite.texture)
            .add_rect_with_uv(rect, sprite.uv, tint);
    }

    /// A line with round ends. It is one shape, so a see-through one is even all over.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, color: Color32) {
        const CORNERS_TO_AN_END: usize = 8;
        if from == to {
            return self.disc(from, width, color);
        }
        let end = |middle: Vec2, outwards: Vec2| {
            (0..=CORNERS_TO_AN_END).map(move |corner| {
                let turn = PI * (corner as f32 / CORNERS_TO_AN_END as f32 - 0.5);
                middle + Vec2::angled(outwards.angle() + turn) * width / 2.0
            })
        };
        self.polygon(end(to, to - from).chain(end(from, from - to)), color);
    }

    /// Text on a rounded plate that is as wide as it needs. A long text is a little smaller.
    pub fn label(&mut self, text: &str, place: Vec2, size: f32, plate_color: Color32) {
        const SMALLEST_READABLE: f32 = 0.1;
        if size < SMALLEST_READABLE {
            return;
        }
        let height = size * self.layout.cell;
        let shrinking = if text.chars().count() > 2 { 0.8 } else { 1.0 };
        let lettering = ScaledText::new(self.painter, text, height * shrinking);
        let wanted = vec2(lettering.width() + 0.35 * height, 1.25 * height * shrinking);
        let size = wanted.max(Vec2::splat(wanted.y));
        let mut plate = Rect::from_center_size(self.layout.at(place), size);
        // A long label at the side of the board moves in, so that all of it shows.
        if self.layout.shows(place, 0.0) {
            let room = self.layout.rect;
            let inwards =
                (room.left() - plate.left()).max(0.0) + (room.right() - plate.right()).min(0.0);
            plate = plate.translate(vec2(inwards, 0.0));
        }
        self.add(egui::Shape::rect_filled(plate, 0.4 * size.y, plate_color));
        let ink = theme::ink(plate_color).gamma_multiply_u8(plate_color.a());
        lettering.paint(self.painter, plate.center(), ink);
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
        // The line is a polygon, because egui would move a straight line onto whole pixels, and it
        // would judder.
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
        let layout = self.layout;
        let mesh = self.mesh_with(TextureId::default());
        let first = mesh.vertices.len() as u32;
        for ((end, width), color) in ends.into_iter().zip(widths).zip(colors) {
            let half = width * layout.cell / 2.0;
            let clear = Color32::TRANSPARENT;
            for (offset, color) in [
                (-half - soft, clear),
                (soft - half, color),
                (half - soft, color),
                (half + soft, clear),
            ] {
                mesh.colored_vertex(layout.at(end) + across * offset, color);
            }
        }
        for corner in first..first + 3 {
            mesh.add_triangle(corner, corner + 1, corner + 4);
            mesh.add_triangle(corner + 1, corner + 4, corner + 5);
        }
    }

    /// The corners go clockwise.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color32) {
        let corners: Vec<Pos2> = corners
            .into_iter()
            .map(|corner| self.layout.at(corner))
            .collect();
        self.add(egui::Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    pub fn ring(&mut self, place: Vec2, size: f32, width: f32, color: Color32) {
        let cell = self.layout.cell;
        self.add(egui::Shape::circle_stroke(
            self.layout.at(place),
            (size / 2.0 - width) * cell,
            Stroke::new(width * cell, color),
        ));
    }

    pub fn text(&mut self, text: &str, place: Vec2, size: f32, color: Color32) {
        self.flush();
        let lettering = ScaledText::new(self.painter, text, size * self.layout.cell);
        lettering.paint(self.painter, self.layout.at(place), color);
    }

    /// Lines that are straight at the left start at the left edge of their cell, as a rectangle does.
    pub fn paragraph(
        &mut self,
        text: &str,
        place: Vec2,
        size: f32,
        color: Color32,
        (align, width): (Align, Option<f32>),
    ) {
        self.flush();
        let (side, shift) = match align {
            Align::Left => (egui::Align::LEFT, -0.5),
            Align::Center => (egui::Align::Center, 0.0),
            Align::Right => (egui::Align::RIGHT, 0.5),
        };
        let cell = self.layout.cell;
        let width = width.map_or(f32::INFINITY, |cells| cells * cell);
        let lettering = ScaledText::wrapped(self.painter, text, size * cell, width, side);
        lettering.paint_from_first_line(
            self.painter,
            self.layout.at(place + vec2(shift, 0.0)),
            color,
        );
    }

    pub fn rounded(&mut self, place: Vec2, size: f32, rounding: f32, color: Color32) {
        let side = size * self.layout.cell;
        self.add(egui::Shape::rect_filled(
            Rect::from_center_size(self.layout.at(place), Vec2::splat(side)),
            side * rounding,
            color,
        ));
    }
}
