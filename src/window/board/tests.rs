//! Where things are shown between steps.

use std::sync::Arc;

use egui::{Pos2, Rect, Vec2, vec2};

use super::face::Face;
use super::{Body, Layout, Motion, RECOIL, Scene, creature};
use crate::engine::Game;
use crate::game::Input;
use crate::source::{SourceFile, Version};

const MOMENTS_A_STEP: usize = 4;

fn start(rules: &str) -> Game {
    let rules = format!("rules.grid = {{ width = 90, height = 90 }} rules.food_count = 0 {rules}");
    Game::start(
        &Arc::new(Version::of(SourceFile::new("rules.lua", &rules))),
        1,
    )
    .unwrap()
}

/// The places of one thing through some steps, from the start of each to its end.
fn film(rules: &str, steps: usize, place_in: impl Fn(&Scene) -> Vec2) -> Vec<Vec<Vec2>> {
    let mut game = start(rules);
    let mut film = Vec::new();
    for _ in 0..steps {
        let before = game.view();
        game.step(Input::default()).unwrap();
        let view = game.view();
        let place_at = |moment: usize| {
            place_in(&Scene {
                before: Some(&before),
                progress: moment as f32 / MOMENTS_A_STEP as f32,
                ..Scene::still(&view)
            })
        };
        film.push((0..=MOMENTS_A_STEP).map(place_at).collect());
    }
    film
}

fn head(scene: &Scene) -> Vec2 {
    Body::of(&scene.view.snakes[0], scene).head()
}

/// A slow thing takes a few steps to get going.
fn assert_is_even(film: &[Vec<Vec2>], pace: f32) {
    for steps in film.windows(2) {
        assert!(
            (steps[0][MOMENTS_A_STEP] - steps[1][0]).length() < 1e-3,
            "{pace}: {film:?}"
        );
    }
    for moments in film[5..].iter().flat_map(|step| step.windows(2)) {
        let speed = (moments[1] - moments[0]).length() * MOMENTS_A_STEP as f32;
        assert!((speed - pace).abs() < 1e-3, "{pace}: {film:?}");
    }
}

#[test]
fn snakes_and_creatures_glide_evenly_at_any_pace() {
    for pace in [0.25, 0.5, 0.75, 1.0, 1.5, 3.0, 7.0] {
        let rules = format!("rules.snake = {{ x = 2, y = 2, length = 1, pace = {pace} }}");
        assert_is_even(&film(&rules, 12, head), pace);

        let rules = format!(
            "rules.creatures.shot = {{ move = 'straight', pace = {pace} }}
            function rules.on_start() game:add_creature('shot', 1, 1, 'down') end"
        );
        let shot = |scene: &Scene| creature::place_of(&scene.view.creatures[0], scene);
        assert_is_even(&film(&rules, 12, shot), pace);
    }
}

#[test]
fn a_snake_makes_its_move_and_then_falls() {
    let rules = "rules.snake = { x = 5, y = 5 }
        function rules.on_step()
          local lower = {}
          for position, cell in ipairs(snake.cells) do
            lower[position] = { x = cell.x, y = cell.y + 4 }
          end
          snake.cells = lower
        end";
    let places = [(5.0, 5.0), (5.5, 5.0), (6.0, 5.0), (6.0, 6.0), (6.0, 9.0)];
    assert_eq!(film(rules, 1, head)[0], places.map(Vec2::from));
}

#[test]
fn the_camera_has_the_head_in_the_middle_but_stops_at_the_edges() {
    let room = Rect::from_min_size(Pos2::ZERO, vec2(508.0, 508.0));
    let layout_at = |x: i32, y: i32| {
        let game = start(&format!(
            "rules.grid.view = 25 rules.snake = {{ x = {x}, y = {y} }}"
        ));
        Layout::fit(&game.view(), room, 1.0)
    };
    let in_sight = |layout: Layout| layout.corner_cells().map(|cell| (cell.x, cell.y));
    assert_eq!(layout_at(40, 50).at(vec2(40.0, 50.0)), room.center());
    assert_eq!(in_sight(layout_at(40, 50)), [(28, 38), (52, 62)]);
    assert_eq!(in_sight(layout_at(3, 90)), [(1, 66), (25, 90)]);
}

/// A scene after these steps, with a food on the cell 8, 5 and the head starting three short of it.
fn near_food<T>(steps: usize, motion: Motion, look: impl Fn(&Scene) -> T) -> T {
    let mut game = start(
        "rules.grid.width = 11 rules.snake = { x = 5, y = 5, length = 5 }
        function rules.on_start() game:add_food('apple', 8, 5) end",
    );
    let mut before = game.view();
    for _ in 0..steps {
        before = game.view();
        game.step(Input::default()).unwrap();
    }
    look(&Scene {
        before: Some(&before),
        motion,
        ..Scene::still(&game.view())
    })
}

#[test]
fn a_snake_gapes_swallows_and_recoils_unless_there_is_to_be_less_motion() {
    let gape = |scene: &Scene| {
        let snake = &scene.view.snakes[0];
        let face = Face {
            snake,
            place: head(scene),
            size: 1.0,
            color: egui::Color32::RED,
        };
        face.gape(scene)
    };
    let width = |scene: &Scene| Body::of(&scene.view.snakes[0], scene).width_at(2.0);
    let full = Motion::Full(RECOIL / 2);
    assert_eq!(
        [0, 2, 4].map(|steps| near_food(steps, full, gape)),
        [0.0, 1.0, 0.0]
    );
    assert_eq!(near_food(2, Motion::Less, gape), 0.0);
    assert!(near_food(5, full, width) > near_food(5, Motion::Less, width) + 0.1);

    assert!(near_food(7, full, head).x < 10.5);
    assert_eq!(near_food(7, Motion::Full(RECOIL), head).x, 11.0);
    assert_eq!(near_food(7, Motion::Less, head).x, 11.0);
}
