//! What holds for any rules, any keys and any saves.

use std::collections::HashSet;

use moonsnake::api::rules::Hook;
use moonsnake::engine::{Autopilot, Game};
use moonsnake::game::Direction;
use moonsnake::game::bots::BotKind;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::helpers::{Play, play_seeded, version};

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
    let mut segments = vec![0; grid.area()];
    for cell in bodies() {
        segments[grid.index(cell)] += 1;
    }
    check(
        grid.cells()
            .all(|cell| grid.segments_on(cell) == segments[grid.index(cell)]),
        "the grid has lost count",
    );
    check(
        grid.cells().filter(|&cell| grid.has_food(cell)).count() == world.foods.len(),
        "the grid has lost count of the food",
    );
    check(
        grid.has_no_free_cell() != grid.cells().any(|cell| grid.is_free(cell)),
        "the grid has lost count of its room",
    );
    check(
        world.is_over() || world.snakes.iter().all(|snake| snake.respawn.is_none()),
        "a snake has yet to start again",
    );
    for food in &world.foods {
        let has_own_cell = taken.insert(food.cell) || food.is_passed_over();
        check(
            grid.has_food(food.cell) && !grid.is_solid(food.cell) && has_own_cell,
            "a food is not on a cell of its own",
        );
    }
    for creature in world.creatures.iter() {
        check(
            grid.contains(creature.cell()),
            "a creature is off the board",
        );
        check(
            world
                .creatures
                .on(creature.cell())
                .any(|found| found.id == creature.id),
            "a creature cannot be found on its cell",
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
    "rules.snake.pace = N / 4",
    "rules.creatures.giant = { move = 'wander', size = N / 2, deadly = true, count = 1 }",
    "rules.creatures.bee = { symbol = 'B' } rules.grid.map = '..B....\\n.......\\n...#B..\\n.......'",
    "function rules.on_eat(snake) game:after(N, function() snake:grow(N - 5) end) end",
    "function rules.on_eat(snake) game:ask('?', { N }, function() snake:reverse() game:tell('!') end) end",
    "rules.rivals.quick = { bot = 'greedy', pace = N / 3 }",
    "rules.creatures.ghost = { move = 'chase', pace = N / 6, deadly = true, count = N // 3 }",
    "rules.creatures.shot = { move = 'straight', pace = N, lifetime = N, count = N }",
    "function rules.on_meet(creature, other) if other.is == 'food' then other:remove() else creature:remove() end end",
    "function rules.eats() return math.random(9) > N end",
    "function rules.on_food(food) food:move(N, N) end",
    "function rules.on_key(snake) pcall(function() snake.cells = { { x = N, y = 2 } } end) end",
    "require 'hotdog'",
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
        .map(|letter| {
            if letter == 'N' {
                random.random_range('1'..='9')
            } else {
                letter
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
            .map(|snake| (snake.score, snake.growth))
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
                        [Direction::ALL.choose(random).copied(), None, None, None]
                    } else {
                        bot.turns(&game.0.world())
                    };
                    if game.0.step(key).is_ok() {
                        steps += 1;
                        continue;
                    }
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

/// Each is run on `each`, a snake, and on `food` and `creature`.
const ACTIONS: &[&str] = &[
    "each:reverse()",
    "each:kill()",
    "each:respawn()",
    "game:ask('?', { 'a' }, function() each:respawn() end)",
    "game:after(2, function() each:grow(-1) end)",
    "if creature then creature.size, creature.direction = math.random(5), 'up-left' end",
    "each:respawn(math.random(9), math.random(9), 'up')",
    "each:grow(math.random(-4, 4))",
    "grid:set(math.random(9), math.random(9), math.random(3) == 1 and 'wall' or nil)",
    "if food then grid:set(food.x, food.y, 'wall') end",
    "if food then food:move(grid:neighbor(each.x, each.y, each.direction)) end",
    "if food then food:remove() end",
    "game:add_food(nil, grid:neighbor(each.x, each.y, each.direction))",
    "each.pace = math.random(0, 6) / 2",
    "pcall(function() each.cells = { { x = math.random(9), y = math.random(9) } } end)",
    "local body = each.cells for _, cell in ipairs(body) do cell.y = cell.y + 1 end pcall(function() each.cells = body end)",
    "local body = each.cells body[#body + 1] = table.remove(body, 1) pcall(function() each.cells = body end)",
    "game:add_creature('ghost', each.x, each.y)",
    "if #game.creatures < 9 then game:add_creature('shot', math.random(9), math.random(9), 'left') end",
    "if creature then creature:move(each.x, each.y) end",
    "if creature then creature:remove() end",
    "if food then food.label, food.points = 'A', math.random(-2, 2) end",
    "rules.creatures.ghost.count = math.random(0, 3)",
    "rules.grid.map = ('....#....\\n'):rep(2) .. ('.........\\n'):rep(7)",
    "rules.grid.width = math.random(6, 12)",
    "rules.rivals.c = math.random(2) == 1 and { bot = 'greedy' } or nil",
];

/// No snake here wraps or jumps, so each cell of a body lies next to the one before.
fn assert_whole(game: &Play) {
    let world = game.0.world();
    for snake in world.snakes.iter().filter(|snake| snake.on_board) {
        let mut links = snake.cells().zip(snake.cells().skip(1));
        let source = &game.0.script().version().main.text;
        assert!(
            links.all(|(one, next)| one.distance(next) == 1),
            "a body is torn:\n{world}\n{source}"
        );
    }
}

#[test]
fn every_primitive_leaves_a_sound_board_from_every_hook() {
    let hooks = Hook::ALL.iter().map(|hook| hook.word()).chain([
        "foods.apple.on_eat",
        "snake.bot",
        "creatures.shot.move",
    ]);
    let cases = hooks.flat_map(|hook| ACTIONS.iter().map(move |action| (hook, action)));
    for (seed, (hook, action)) in (1..).zip(cases) {
        let source = format!(
            "rules.grid = {{ width = 9, height = 9 }} rules.food_count = 6
            rules.rivals = {{ a = {{ bot = 'greedy' }}, b = {{ direction = 'left' }} }}
            rules.creatures.ghost = {{ move = 'chase', pace = 0.3, deadly = true, count = 1 }}
            rules.creatures.shot = {{ move = 'straight', lifetime = 9, count = 1 }}
            function rules.eats() return math.random(3) > 1 end
            function rules.on_die(snake) snake:respawn() end
            function rules.{hook}()
              local each, food = game.snakes[math.random(#game.snakes)], game.foods[1]
              local creature = game.creatures[1]
              if not is_busy and math.random(3) == 1 then is_busy = true {action} is_busy = false end
            end"
        );
        let mut game = play_seeded(&source, seed);
        for _ in 0..60 {
            assert_sound(&game, false);
            assert_whole(&game);
            if game.0.world().is_over() {
                break;
            }
            let turn = (seed + game.0.world().step) as usize % 8;
            game.keys(&"U.L..D.R"[turn..=turn]);
        }
    }
}

#[test]
fn a_kill_while_drawing_costs_one_life() {
    let source =
        "require 'lives' function rules.on_draw() if game.step == 2 then snake:kill() end end";
    let mut game = play_seeded(source, 1);
    assert_eq!(game.wait(4).words(), ["2 lives left"]);
    assert_eq!(game.fates(), ["alive"]);
}
