//! Foods: their shapes or images, their labels, and how they come and go.

use std::f32::consts::TAU;

use egui::{Color32, Vec2, vec2};

use super::brush::Brush;
use super::layout::SMALLEST_DETAIL;
use super::{Scene, place, theme};
use crate::game::{Event, Food, FoodKind, Settings, Shape};
use crate::text::one_line;

const MAX_PIPS: usize = 8;
const MAX_LABEL: usize = 24;
/// How many cells beyond its own a food with a long label can reach.
const REACH: f32 = 4.0;

struct Shown<'a> {
    food: &'a Food,
    place: Vec2,
    size: f32,
}

pub fn paint_all(brush: &mut Brush, scene: &Scene) {
    let mut foods = shown(brush, scene);
    foods.retain(|shown| brush.layout.shows(shown.place, REACH.max(shown.size)));
    // Images that follow one another make one mesh.
    foods.sort_by_key(|shown| shown.food.image().is_some());
    for &Shown { food, place, size } in &foods {
        let color = brush.colors.shown(food.color());
        match food.image() {
            Some(image) => brush.image(image, place, size, food.color()),
            None if food.label().is_some() => brush.figure(food.kind.shape, place, size, color),
            None => paint_shape(brush, &food.kind, &scene.view.settings, place, size, color),
        }
    }
    if brush.layout.is_detailed() {
        foods.iter().for_each(|shown| paint_label(brush, shown));
    }
}

fn shown<'a>(brush: &Brush, scene: &Scene<'a>) -> Vec<Shown<'a>> {
    let mut foods = Vec::new();
    if scene.before.is_some() && scene.progress < 1.0 {
        for event in &scene.view.events {
            if let Event::Ate { food, .. } = event {
                foods.push(Shown {
                    food,
                    place: place(food.cell),
                    size: food.size() as f32 * (1.0 - scene.progress.powi(3)),
                });
            }
        }
    }
    // On a huge board a few foods are drawn larger than life, so that they can be found.
    let mut magnification = 1.0;
    if !brush.layout.is_detailed() && scene.view.foods.len() <= 20 {
        magnification = 1.5 * SMALLEST_DETAIL / brush.layout.cell;
    }
    foods.extend(scene.view.foods.iter().map(|food| Shown {
        food,
        place: place_of(food, scene),
        size: magnification * size_of(food, scene),
    }));
    foods
}

/// A food glides to a cell nearby, and jumps to any other.
pub fn place_of(food: &Food, scene: &Scene) -> Vec2 {
    if let Some(before) = scene.before
        && let Some(was) = before.food(food.id)
        && was.cell.distance(food.cell) <= 2
    {
        egui::lerp(place(was.cell)..=place(food.cell), scene.progress)
    } else {
        place(food.cell)
    }
}

/// A food pops up a little too large, and dwindles as its time runs out.
fn size_of(food: &Food, scene: &Scene) -> f32 {
    let mut size = food.size() as f32;
    if scene
        .before
        .is_some_and(|view| view.food(food.id).is_none())
    {
        size *= scene.pop();
    }
    if let Some(lifetime) = food.kind.lifetime {
        let steps_left = (food.born + lifetime) as f32 - scene.view.step as f32;
        size *= (0.5 + steps_left / 12.0).clamp(0.5, 1.0);
    }
    size
}

/// Draws a food's label on a plate, which shows on any shape or ground. On an image it goes below
/// the middle, to leave that in sight.
fn paint_label(brush: &mut Brush, shown: &Shown) {
    let Some(label) = shown.food.label().filter(|label| !label.is_empty()) else {
        return;
    };
    let label = one_line(&brush.phrases.translate(label).to_string(), MAX_LABEL);
    let color = brush.colors.shown(shown.food.color());
    let opacity = f32::from(color.a()) / 255.0;
    if shown.food.image().is_some() {
        let place = shown.place + vec2(0.0, 0.36 * shown.size);
        let plate = brush
            .colors
            .palette()
            .backdrop
            .gamma_multiply(0.85 * opacity);
        brush.label(&label, place, 0.52 * shown.size, plate);
    } else {
        brush.label(&label, shown.place, 0.72 * shown.size, color);
    }
}

/// Kinds that share a shape get pips, so that colour is never the only difference.
pub fn paint_shape(
    brush: &mut Brush,
    kind: &FoodKind,
    settings: &Settings,
    place: Vec2,
    size: f32,
    color: Color32,
) {
    brush.figure(kind.shape, place, size, color);
    if !brush.layout.is_detailed() {
        return;
    }
    if matches!(kind.shape, Shape::Circle | Shape::Heart) {
        let shine = Color32::WHITE.gamma_multiply(0.4);
        let spot = place + vec2(-0.18, -0.12) * size;
        brush.disc(spot, 0.17 * size, shine.gamma_multiply_u8(color.a()));
    }
    let pips = pips(kind, settings);
    let radius = if pips == 1 { 0.0 } else { 0.2 * size };
    let ink = theme::ink(color).gamma_multiply_u8(color.a());
    for pip in 0..pips {
        let offset = Vec2::angled((pip as f32 / pips as f32 + 0.125) * TAU) * radius;
        brush.disc(place + offset, 0.16 * size, ink);
    }
}

/// How many pips a kind gets: its position among the kinds of its shape, or 0 if it is the only
/// one.
fn pips(kind: &FoodKind, settings: &Settings) -> usize {
    let kinds = settings.foods.values();
    let alike = kinds.filter(|other| other.shape == kind.shape && other.image.is_none());
    if alike.clone().nth(1).is_none() {
        return 0;
    }
    let earlier = alike.filter(|other| (other.rank, &other.name) < (kind.rank, &kind.name));
    1 + earlier.take(MAX_PIPS - 1).count()
}
