//! A kind of thing on a patch of its board, for a legend.

use egui::{Response, Sense, Ui, Vec2, vec2};

use super::brush::Brush;
use super::{Layout, creature, food, paint_tile, theme};
use crate::engine::View;
use crate::game::{CreatureKind, FoodKind, Heading, TileKind};

/// The kind of food, tile or creature that an icon in the legend shows.
#[derive(Clone, Copy)]
pub enum IconKind<'a> {
    Food(&'a FoodKind),
    Tile(&'a TileKind),
    Creature(&'a CreatureKind),
}

pub fn icon(ui: &mut Ui, kind: IconKind, view: &View, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let painter = &ui.painter().with_clip_rect(rect);
    painter.rect_filled(rect, 5, theme::BoardColors::of(&view.settings).ground);
    let layout = Layout::filling(rect.shrink(2.0), 1, ui.pixels_per_point());
    let mut brush = Brush::new(painter, layout, view);
    let place = vec2(1.0, 1.0);
    match kind {
        IconKind::Food(kind) => match &kind.image {
            Some(image) => brush.image(image, place, 1.0, kind.color),
            None => {
                let color = theme::BoardColors::of(&view.settings).shown(kind.color);
                food::paint_shape(&mut brush, kind, &view.settings, place, 1.0, color);
            }
        },
        IconKind::Tile(kind) => paint_tile(&mut brush, kind, place),
        IconKind::Creature(kind) => creature::paint(&mut brush, kind, Heading::Right, place, 0.95),
    }
    brush.flush();
    response
}
