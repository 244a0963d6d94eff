//! What holds for any rules, any keys and any saves.

use std::collections::HashSet;

use moonsnake::engine::{Autopilot, Game};
use moonsnake::game::Direction;
use moonsnake::game::bots::BotKind;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::helpers::{Play, version};

pub fn assert_sound(game: &Play, may_overlap: bool) {
    let world = game.0.world();
    let (grid, mut taken) = (&world.grid, HashSet::new());
    let check = |holds: bool, what: &str| {
        assert!(
            holds,
            "{what} at step {}:\n{world}\n{}",
            world.step,
            game.0.script().version().main.text
        )
    };
    let bodies = || {
        world
            .snakes
            .iter()
            .filter(|snake| snake.on_board)
            .flat_map(|snake| snake.cells())
    };
    check(
        world
            .snakes
            .iter()
            .flat_map(|snake| snake.cells())
            .all(|cell| grid.contains(cell)),
        "a snake is off the board",
    );
    check(
        bodies().filter(|&cell| !taken.insert(cell)).count() == 0 || may_overlap,
        "snakes overlap",
    );
    check(
        taken
            .iter()
            .map(|&cell| grid.segments_on(cell) as usize)
            .sum::<usize>()
            == bodies().count(),
        "the grid has lost count",
    );
    for food in &world.foods {
        check(
            grid.has_food(food.cell) && !grid.is_solid(food.cell) && taken.insert(food.cell),
            "a food is not on a cell of its own",
        );
    }
    check(
        grid.tiles().keys().all(|&cell| grid.contains(cell)),
        "a tile is off the board",
    );
}

/// Each `N` becomes a number from 1 to 9.
const LINES: &[&str] = &[
    "rules.grid.width = N",
    "rules.grid.height = N",
    "rules.walls = 'wrap'",
    "rules.walls = 'bounce'",
    "rules.walls = { north = 'stop', east = 'wrap', west = 'bounce' }",
    "rules.snake.length = N",
    "rules.snake.direction = 'up'",
    "rules.tail_is_solid = true",
    "rules.food_count = N * N",
    "rules.foods.plum = { grow = N - 5, lifetime = N, weight = N }",
    "rules.rivals.aN = { bot = 'greedy', length = N }",
    "rules.rivals.b = { bot = 'careful', direction = 'left' }",
    "rules.grid.map = '..#....\\n.......\\n...##..\\n.......'",
    "function rules.place_food() return N, N end",
    "function rules.on_eat(snake) snake:grow(N - 5) end",
    "function rules.on_eat() game:add_food() rules.grid.width = math.random(3, 12) end",
    "function rules.on_step() for _, food in pairs(game.foods) do food:move(grid:random_free()) end end",
    "function rules.on_step() if game.step % N == 0 then grid:set(N, N, 'wall') end end",
    "function rules.on_step() if math.random(N * 5) == 1 then snake:reverse() end end",
    "function rules.on_die(snake) snake:respawn() end",
    "function rules.on_die(snake) snake:respawn(N, N, 'down') end",
    "function rules.next_cell(_, x, y) if x == N then return y, x end end",
    "function rules.crash(_, hit) if hit.cause == 'self' then return 'stop' end end",
    "local left = N * 9 function rules.on_step() left = left - 1 assert(left > 0 or snake.x == 1) end",
    "require 'portal'",
    "require 'mirror'",
    "require 'statue'",
    "require 'sokoban'",
    "require 'twin'",
];

fn random_rules(random: &mut Random) -> String {
    let lines: Vec<&str> = (0..random.random_range(0..8))
        .map(|_| *LINES.choose(random).unwrap())
        .collect();
    let text = format!(
        "rules.grid = {{ width = 10, height = 8 }}\n{}",
        lines.join("\n")
    );
    text.chars()
        .map(|it| {
            if it == 'N' {
                random.random_range('1'..='9')
            } else {
                it
            }
        })
        .collect()
}

fn state(game: &Play) -> String {
    let world = game.0.world();
    format!(
        "{world}\nstep {}, scores {:?}",
        world.step,
        world
            .snakes
            .iter()
            .map(|it| (it.score, it.growth))
            .collect::<Vec<_>>()
    )
}

#[test]
fn any_rules_keys_and_saves() {
    let mut steps = 0;
    for seed in 0..600 {
        let random = &mut Random::seed_from_u64(seed);
        let mut source = random_rules(random);
        let mut game = Play(Game::start(&version(&source), seed).unwrap());
        let mut bot = Autopilot::new(BotKind::Greedy, seed);
        for _ in 0..80 {
            assert_sound(&game, false);
            let before = state(&game);
            match random.random_range(0..20) {
                _ if game.0.world().is_over() => break,
                0 => {
                    source = random_rules(random);
                    game.save(&source);
                    continue;
                }
                1 => assert!(
                    game.0
                        .save(&version(&format!(
                            "{}\nfunction rules.on_load() error() end",
                            random_rules(random)
                        )))
                        .is_err()
                ),
                // An `on_load` is entitled to change the board.
                2 if !game
                    .0
                    .script()
                    .version()
                    .files()
                    .any(|file| file.text.contains("on_load")) =>
                {
                    _ = game.save(&source)
                }
                roll => {
                    let key = if roll < 6 {
                        [Direction::ALL.choose(random).copied(), None]
                    } else {
                        bot.turns(&game.0.world())
                    };
                    if game.0.step(key).is_ok() {
                        steps += 1;
                        continue;
                    }
                    game.0.repair().unwrap();
                }
            }
            assert_eq!(
                state(&game),
                before,
                "seed {seed}: the board changed\n{source}"
            );
        }
        let journal = game.0.journal();
        let rebuilt = Play(Game::rebuild(journal, journal.steps(), |_| ()).unwrap());
        assert_eq!(
            (state(&rebuilt), rebuilt.0.journal()),
            (state(&game), journal),
            "seed {seed}"
        );
    }
    assert!(steps > 10_000, "{steps}");
}
