//! Creatures: where each is between its cells, and how it looks.

use std::f32::consts::TAU;

use egui::{Color32, Vec2, vec2};

use super::brush::Brush;
use super::face::PUPIL;
use super::{Scene, place, way};
use crate::engine::{CreatureView, View};
use crate::game::{CreatureKind, Gait, Heading, Mover};

/// The steps that one waddle takes.
const WADDLE_STEPS: u64 = 5;

struct Shown<'a> {
    creature: &'a CreatureView,
    place: Vec2,
    size: f32,
}

pub fn paint_all(brush: &mut Brush, scene: &Scene) {
    let present = scene.view.creatures.iter().map(|creature| Shown {
        creature,
        place: place_of(creature, scene),
        size: size_of(creature, scene),
    });
    let mut creatures: Vec<Shown> = leaving(scene).chain(present).collect();
    for shown in &mut creatures {
        shown.size *= shown.creature.kind.size as f32;
    }
    creatures.retain(|shown| brush.layout.shows(shown.place, shown.size.max(1.0)));
    // Images that follow one another make one mesh.
    creatures.sort_by_key(|shown| shown.creature.kind.image.is_some());
    for shown in creatures {
        let creature = shown.creature;
        let place = shown.place + waddle(creature, scene);
        paint(brush, &creature.kind, creature.direction, place, shown.size);
    }
}

/// The creatures that this step has taken away, which shrink to nothing. A shot flies on as it
/// shrinks.
fn leaving<'a>(scene: &Scene<'a>) -> impl Iterator<Item = Shown<'a>> {
    let &Scene { view, progress, .. } = scene;
    let before = if progress < 1.0 { scene.before } else { None };
    let earlier = before.into_iter().flat_map(|before| &before.creatures);
    let gone = earlier.filter(move |creature| view.creature(creature.id).is_none());
    gone.map(move |creature| {
        let mut place = back_along_track(creature, creature.glide.lag(), view);
        if is_shot(&creature.kind) {
            place += way(creature.direction) * creature.kind.pace.min(1.0) as f32 * progress;
        }
        Shown {
            creature,
            place,
            size: 1.0 - progress * progress,
        }
    })
}

pub fn place_of(creature: &CreatureView, scene: &Scene) -> Vec2 {
    let view = scene.view;
    let end = scene.lag_at_end(creature.glide);
    let Some(before) = scene.before else {
        return back_along_track(creature, end, view);
    };
    let was = before.creature(creature.id);
    let glide_before = was.map(|was| was.glide).unwrap_or_default();
    let start = scene.lag_at_start(creature.glide, glide_before);
    let on_track = back_along_track(creature, egui::lerp(start..=end, scene.progress), view);
    let Some(was) = was else {
        return on_track;
    };
    // What a script has added to its own moves is a glide if it is short, and else a jump.
    let push =
        back_along_track(creature, start, view) - back_along_track(was, was.glide.lag(), view);
    if push.length() <= 2.0 {
        on_track - push * (1.0 - scene.progress)
    } else {
        on_track
    }
}

/// Where the creature was this many moves ago.
fn back_along_track(creature: &CreatureView, moves: f32, view: &View) -> Vec2 {
    let mut place = place(creature.cell);
    for (ago, &direction) in creature.track.iter().enumerate() {
        if moves <= ago as f32 {
            break;
        }
        place -= way(direction) * (moves - ago as f32).min(1.0);
    }
    let wrapped = |value: f32, cells: i32| (value - 0.5).rem_euclid(cells as f32) + 0.5;
    vec2(wrapped(place.x, view.width), wrapped(place.y, view.height))
}

fn size_of(creature: &CreatureView, scene: &Scene) -> f32 {
    match scene.before {
        Some(before) if before.creature(creature.id).is_none() => scene.pop(),
        _ => 1.0,
    }
}

/// How far a creature bobs. This goes by the game's clock, so that a paused game is still.
fn waddle(creature: &CreatureView, scene: &Scene) -> Vec2 {
    if is_shot(&creature.kind) || creature.kind.mover == Mover::BuiltIn(Gait::Still) {
        return Vec2::ZERO;
    }
    let steps = ((scene.view.step + creature.id) % WADDLE_STEPS) as f32 + scene.progress;
    vec2(0.0, 0.05 * (TAU * steps / WADDLE_STEPS as f32).sin())
}

fn is_shot(kind: &CreatureKind) -> bool {
    kind.mover == Mover::BuiltIn(Gait::Straight)
}

pub fn paint(brush: &mut Brush, kind: &CreatureKind, heading: Heading, place: Vec2, size: f32) {
    if let Some(image) = &kind.image {
        return brush.image(image, place, 1.05 * size, kind.color);
    }
    let color = brush.colors.shown(kind.color);
    if !brush.layout.is_detailed() {
        return brush.figure(kind.shape, place, size, color);
    }
    let ahead = way(heading).normalized();
    if is_shot(kind) && kind.pace > 1.0 {
        let streak = [place - ahead * 1.2 * size, place];
        let colors = [Color32::TRANSPARENT, color.gamma_multiply(0.6)];
        brush.taper(streak, [0.1 * size, 0.45 * size], colors);
        return brush.figure(kind.shape, place, 0.7 * size, color);
    }
    brush.figure(kind.shape, place, 1.1 * size, color);
    let white = Color32::WHITE.gamma_multiply_u8(color.a());
    let dark = PUPIL.gamma_multiply_u8(color.a());
    for side in [-1.0, 1.0] {
        let eye = place + (vec2(0.16 * side, -0.04) + ahead * 0.06) * size;
        brush.disc(eye, 0.3 * size, white);
        brush.disc(eye + ahead * 0.06 * size, 0.16 * size, dark);
        if kind.deadly {
            let brow = [vec2(0.14 * side, -0.2), vec2(-0.13 * side, -0.08)];
            let [outer, inner] = brow.map(|end| eye + end * size);
            brush.line(outer, inner, 0.08 * size, dark);
        }
    }
}
