//! Follows the player over a board that is not all in sight, and maps where they are.

use egui::{Color32, Context, Id, Painter, Rect, StrokeKind, Vec2, vec2};

use super::brush::Brush;
use super::snake::Body;
use super::{Layout, Scene, place, theme};
use crate::engine::View;

/// The seconds in which the camera makes up most of its distance.
const EASING_TIME: f32 = 0.16;
/// How far the camera may fall behind, and the size of the map, as shares of what is in sight.
const MAX_BEHIND: f32 = 0.12;
const MAP_SHARE: f32 = 0.2;
/// More tiles or foods than this would only be a smear on the map.
const MAX_TILES_MAPPED: usize = 5000;
const MAX_FOODS_MAPPED: usize = 30;

/// The layout, moved to where the camera now is.
pub fn follow(context: &Context, layout: Layout, scene: &Scene) -> Layout {
    if layout.shows_all() {
        return layout;
    }
    let snakes = &scene.view.snakes;
    let mut players = snakes.iter().filter(|snake| snake.seat.is_some());
    let living = players.find(|snake| snake.cause_of_death.is_none());
    let head = Body::of(living.unwrap_or(&snakes[0]), scene).head();

    let id = Id::unique("camera");
    let was_at = context.data(|data| data.get_temp(id)).unwrap_or(head);
    let seconds = context.input(|input| input.stable_dt);
    let cells_in_sight = layout.rect.size().min_elem() / layout.cell;
    let behind = still_behind(was_at - head, seconds, cells_in_sight);
    context.data_mut(|data| data.insert_temp(id, head + behind));
    if behind.length() * layout.cell > layout.pixel / 2.0 {
        context.request_repaint();
    }
    layout.looking_at(head + behind)
}

/// How far behind the head the camera still is. It cuts to a head that has jumped, as through an
/// edge.
fn still_behind(behind: Vec2, seconds: f32, cells_in_sight: f32) -> Vec2 {
    if behind.length() > cells_in_sight / 2.0 {
        return Vec2::ZERO;
    }
    let most = Vec2::splat(MAX_BEHIND * cells_in_sight);
    (behind * (-seconds / EASING_TIME).exp()).clamp(-most, most)
}

/// Draws a small map of the whole board. It goes in the bottom right corner, unless the player is
/// there.
pub fn paint_map(painter: &Painter, layout: Layout, view: &View) {
    if layout.shows_all() {
        return;
    }
    let scale = MAP_SHARE * layout.rect.size().max_elem() / layout.board.size().max_elem();
    let size = layout.board.size() * scale;
    let room = layout.rect.shrink(8.0);
    let mut rect = Rect::from_min_size(room.max - size, size);
    let head = layout.at(place(view.snakes[0].head()));
    if rect.expand(3.0 * layout.cell).contains(head) {
        rect = rect.translate(vec2(size.x - room.width(), 0.0));
    }
    painter.rect_filled(
        rect.expand(3.0),
        5,
        theme::DARK.backdrop.gamma_multiply(0.8),
    );

    let map = Layout::filling(rect, view.width, painter.pixels_per_point());
    // A script's darkness hides things on purpose.
    if !super::marks::has_darkness(view) {
        paint_specks(painter, map, view);
    }
    let corner = rect.min + (layout.rect.min - layout.board.min) * scale;
    let in_sight = Rect::from_min_size(corner, layout.rect.size() * scale);
    painter.rect_stroke(in_sight, 2, (1.0, theme::DARK.faint), StrokeKind::Inside);
    let players = view.snakes.iter().filter(|snake| snake.seat.is_some());
    for player in players.filter(|snake| snake.on_board) {
        painter.circle_filled(map.at(place(player.head())), 2.5, Color32::WHITE);
    }
}

fn paint_specks(painter: &Painter, map: Layout, view: &View) {
    let mut brush = Brush::new(painter, map, view);
    let speck = (1.5 / map.cell).max(1.0);
    if view.tiles.len() <= MAX_TILES_MAPPED {
        for (&cell, tile) in view.tiles.iter() {
            brush.square(place(cell), 1.0, theme::color(tile.kind.color));
        }
    }
    if view.foods.len() <= MAX_FOODS_MAPPED {
        for food in &view.foods {
            brush.square(place(food.cell), 2.0 * speck, theme::color(food.color()));
        }
    }
    for snake in view.snakes.iter().filter(|snake| snake.on_board) {
        for segment in &snake.body {
            brush.square(place(segment.cell), speck, theme::color(snake.look.color));
        }
    }
    brush.flush();
}
