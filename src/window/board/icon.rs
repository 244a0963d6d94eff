//! A kind of thing, or an image, drawn apart from any game: for a legend, a palette or a map.

use egui::{Painter, Rect, Response, Sense, Ui, Vec2};

use super::brush::Brush;
use super::{Layout, creature, food, paint_tile, place, theme};
use crate::engine::View;
use crate::game::{
    Cell, Color, CreatureKind, FoodKind, Heading, Image, Settings, ThingKind, TileKind,
};

const ONLY_CELL: Cell = Cell::new(1, 1);

/// The kind of food, tile or creature that an icon shows.
#[derive(Clone, Copy)]
pub enum IconKind<'a> {
    Food(&'a FoodKind),
    Tile(&'a TileKind),
    Creature(&'a CreatureKind),
}

impl<'a> IconKind<'a> {
    pub fn named(sort: ThingKind, name: &str, settings: &'a Settings) -> Option<Self> {
        Some(match sort {
            ThingKind::Food => Self::Food(settings.foods.get(name)?),
            ThingKind::Tile => Self::Tile(settings.tiles.get(name)?),
            ThingKind::Creature => Self::Creature(settings.creatures.get(name)?),
        })
    }

    /// How many cells wide such a thing is on the board.
    fn size(self) -> f32 {
        match self {
            Self::Food(kind) => kind.size as f32,
            Self::Tile(_) => 1.0,
            Self::Creature(kind) => kind.size as f32,
        }
    }
}

pub fn icon(ui: &mut Ui, kind: IconKind, view: &View, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_icon(ui.painter(), rect, kind, view);
    response
}

/// Draws a kind on a patch of its board.
pub fn paint_icon(painter: &Painter, rect: Rect, kind: IconKind, view: &View) {
    let painter = &painter.with_clip_rect(rect);
    painter.rect_filled(rect, 5, theme::BoardColors::of(&view.settings).ground);
    let layout = Layout::filling(rect.shrink(2.0), 1, painter.pixels_per_point());
    let mut brush = Brush::new(painter, layout, view);
    paint_kind(
        &mut brush,
        kind,
        ONLY_CELL,
        kind.size().clamp(0.6, 1.0),
        view,
    );
    brush.flush();
}

pub fn paint_image(painter: &Painter, rect: Rect, image: &Image, view: &View) {
    let layout = Layout::filling(rect, 1, painter.pixels_per_point());
    let mut brush = Brush::new(painter, layout, view);
    brush.image(image, place(ONLY_CELL), 1.0, Color::hex(0xffffff));
    brush.flush();
}

/// Draws a thing of each kind on its cell.
pub fn paint_kinds<'a>(
    painter: &Painter,
    layout: Layout,
    kinds: impl Iterator<Item = (Cell, IconKind<'a>)>,
    view: &View,
) {
    let painter = &painter.with_clip_rect(layout.rect);
    let mut brush = Brush::new(painter, layout, view);
    for (cell, kind) in kinds {
        paint_kind(&mut brush, kind, cell, kind.size(), view);
    }
    brush.flush();
}

fn paint_kind(brush: &mut Brush, kind: IconKind, cell: Cell, size: f32, view: &View) {
    let place = place(cell);
    match kind {
        IconKind::Food(kind) => match &kind.image {
            Some(image) => brush.image(image, place, size, kind.color),
            None => {
                let color = brush.colors.shown(kind.color);
                food::paint_shape(brush, kind, &view.settings, place, size, color);
            }
        },
        IconKind::Tile(kind) => paint_tile(brush, kind, place),
        IconKind::Creature(kind) => {
            creature::paint(brush, kind, Heading::Right, place, 0.95 * size)
        }
    }
}
