//! For each mod, a way to see that it does its job, whatever else is in the game.

use moonsnake::game::bots::BotKind::Careful;
use moonsnake::game::{Cell, Direction, Event, Figure, Food, World};

use super::pairs::Mix;

pub type Probe = fn(&Mix) -> bool;

pub fn of(name: &str) -> Probe {
    match name {
        "arrow" => arrow,
        "blaster" => blaster,
        "bonus" => |mix| mix.ever("", |_, now| has_food(now, "prize")),
        "borderless" => borderless,
        "bricks" => |mix| lays(mix, "brick"),
        "bridge" => |mix| lays(mix, "bridge") && crosses_itself(mix, A_BRIDGE),
        "cheese" => |mix| mix.ever("", |_, now| has_a_hole(now)) && crosses_itself(mix, ""),
        "combo" => |mix| {
            mix.ever("", |_, now| {
                meal(now).is_some_and(|(_, points)| points == 2)
            })
        },
        "dimension" => dimension,
        "fast" => |mix| mix.start("").0.world().speed > 8.0,
        "feast" => |mix| mix.start("").0.world().foods.len() >= 5,
        "gate" => |mix| lays(mix, "gate") && goes_through_a_gate(mix),
        "ghosts" => ghosts,
        "hotdog" => |mix| lays(mix, "bun"),
        "keys" => |mix| earns_a_meal_by_moving(mix, "lock", ""),
        "large" => |mix| mix.width_of_board() > 14,
        "light" => light,
        "lives" => lives,
        "magnet" => magnet,
        "mines" => |mix| lays(mix, "blast"),
        "mirror" => mirror,
        "mouse" => mouse,
        "peaceful" => |mix| mix.start(A_KILL).wait(1).words().contains(&"spared".into()),
        "poison" => poison,
        "portal" => portal,
        "rainbow" => rainbow,
        "royale" => |mix| lays(mix, "lava"),
        "shield" => shield,
        "slow" => |mix| mix.start("").0.world().speed < 8.0,
        "small" => |mix| mix.width_of_board() < 14,
        "sokoban" => |mix| earns_a_meal_by_moving(mix, "goal", A_CRATE_BY_ITS_GOAL),
        "statue" => |mix| lays(mix, "stone"),
        "timer" => timer,
        "twin" => twin,
        "winged" => winged,
        _ => panic!("{name} has no probe"),
    }
}

fn mouse(mix: &Mix) -> bool {
    let mut game = mix.start("");
    let (x, y) = game.head();
    game.click(x, 1).head() == (x, y - 1)
}

fn head(world: &World) -> Cell {
    world.snakes[0].head()
}

fn tile_at(world: &World, cell: Cell) -> Option<&str> {
    Some(&world.grid.tiles().get(&cell)?.kind.name)
}

fn has_tile(world: &World, name: &str) -> bool {
    let mut tiles = world.grid.tiles().values();
    tiles.any(|tile| &*tile.kind.name == name)
}

fn has_food(world: &World, name: &str) -> bool {
    world.foods.iter().any(|food| &*food.kind.name == name)
}

/// The apple that the player has eaten in this step, with the points that it brought.
fn meal(world: &World) -> Option<(&Food, i64)> {
    world.events.iter().find_map(|event| match event {
        Event::Ate {
            snake,
            food,
            points,
        } if *snake == world.snakes[0].id && &*food.kind.name == "apple" => Some((food, *points)),
        _ => None,
    })
}

fn lays(mix: &Mix, tile: &str) -> bool {
    mix.ever("", |_, now| has_tile(now, tile))
}

fn arrow(mix: &Mix) -> bool {
    let mut game = mix.start("");
    let start = game.head();
    game.keys("DRUL");
    let is_back = game.head() == start && !game.0.world().is_over();
    is_back && game.keys("L").head() == (start.0, start.1 + 1)
}

fn blaster(mix: &Mix) -> bool {
    let mut game = mix.start(
        "function rules.on_start()
          if rules.creatures.alien then game:add_creature('alien', snake.x + 3, snake.y) end
        end",
    );
    game.tap("fire").score() >= 30
}

fn borderless(mix: &Mix) -> bool {
    mix.start("rules.snake.y = 1").keys("U").head().1 == 14
}

const A_BRIDGE: &str =
    "function rules.on_start() if rules.tiles.bridge then grid:set(8, 3, 'bridge') end end";

/// At 8, 3, which is one of the holes in cheese.
fn crosses_itself(mix: &Mix, scene: &str) -> bool {
    let mut game = mix.start(&format!(
        "rules.snake = {{ x = 9, y = 3, length = 6 }} {scene}"
    ));
    game.keys("DLU").head() == (8, 3) && game.fates()[0] == "alive"
}

fn has_a_hole(world: &World) -> bool {
    let mut colors = world
        .drawing
        .segment_colors
        .iter()
        .flat_map(|(_, segment_colors)| segment_colors);
    colors.any(|color| color.0[3] == 0)
}

/// A food is faint for a while, and is eaten only after that.
fn dimension(mix: &Mix) -> bool {
    let is_faint = |food: &Food| food.color().0[3] < 255;
    let mut faint_foods = Vec::new();
    mix.ever("", |before, now| {
        let faint = before.foods.iter().filter(|food| is_faint(food));
        faint_foods.extend(faint.map(|food| food.id));
        meal(now).is_some_and(|(food, _)| faint_foods.contains(&food.id) && !is_faint(food))
    })
}

fn goes_through_a_gate(mix: &Mix) -> bool {
    let scene =
        "rules.snake = { x = 6, y = 3 } function rules.on_start() grid:set(7, 3, 'gate') end";
    mix.start(scene).wait(1).score() >= 20
}

/// Over a few steps a ghost comes nearer to a snake that waits.
fn ghosts(mix: &Mix) -> bool {
    let mut game = mix.start("rules.snake.pace = 0");
    let distance = |world: &World| {
        let ghosts = world
            .creatures
            .iter()
            .filter(|each| &*each.kind.name == "ghost");
        ghosts
            .map(|ghost| world.grid.distance(ghost.cell(), head(world)))
            .min()
    };
    let at_first = distance(&game.0.world());
    distance(&game.wait(9).0.world()) < at_first
}

const A_CRATE_BY_ITS_GOAL: &str = "function rules.on_start()
  if not rules.tiles.crate then return end
  grid:set(snake.x + 1, snake.y, 'crate')
  grid:set(snake.x + 2, snake.y, 'goal')
end
function rules.steer() if game.step == 1 then return 'right' end end";

/// A food comes where this tile was, and is then eaten.
fn earns_a_meal_by_moving(mix: &Mix, tile: &str, scene: &str) -> bool {
    let mut earned = Vec::new();
    mix.ever(scene, |before, now| {
        let is_near_tile = |food: &&Food| {
            let tiles = before.grid.tiles().keys();
            let mut near = tiles.filter(|cell| cell.distance(food.cell) <= 2);
            near.any(|&cell| {
                tile_at(before, cell) == Some(tile) && tile_at(now, cell) != Some(tile)
            })
        };
        earned.extend(now.foods.iter().filter(is_near_tile).map(|food| food.id));
        meal(now).is_some_and(|(food, _)| earned.contains(&food.id))
    })
}

fn light(mix: &Mix) -> bool {
    let radius = |world: &World| {
        let mut marks = world.drawing.marks.iter();
        Some(marks.find(|mark| mark.figure == Figure::Darkness)?.size)
    };
    mix.ever("", |before, now| {
        meal(now).is_some() && radius(now) > radius(before)
    })
}

const A_KILL: &str = "local has_died = false
function rules.on_die(dead) has_died = has_died or dead == snake end
function rules.on_step()
  snake:kill()
  if not has_died then print('spared') end
end";

fn lives(mix: &Mix) -> bool {
    let mut game = mix.start(A_KILL);
    game.wait(1).words().contains(&"2 lives left".into()) && !game.0.world().is_over()
}

/// A food beside the snake's way comes to it.
fn magnet(mix: &Mix) -> bool {
    let mut game =
        mix.start("function rules.on_start() game:add_food('apple', snake.x + 2, snake.y - 3) end");
    let start = Cell::new(game.head().0 + 2, game.head().1 - 3);
    let id = game.0.world().food_at(start).map(|food| food.id);
    let world = game.wait(1).0.world();
    let food = world.foods.iter().find(|food| Some(food.id) == id);
    food.is_some_and(|food| food.cell.y > start.y)
}

/// It is across the board for most of a game with meals in it, and hardly ever anywhere else.
fn mirror(mix: &Mix) -> bool {
    let (mut in_place, mut astray, mut meals) = (0, 0, 0);
    let has_played = mix.ever("", |_, now| {
        let across = Cell::new(15 - head(now).x, 15 - head(now).y);
        match now.snakes.get(1).filter(|mirror| mirror.is_alive()) {
            Some(mirror) if mirror.head() == across => in_place += 1,
            Some(_) => astray += 1,
            None => {}
        }
        meals += u32::from(meal(now).is_some());
        now.step >= 40 && meals >= 2
    });
    has_played && in_place >= 30 && astray * 20 <= in_place
}

/// The key that says "straight on" is not obeyed.
fn poison(mix: &Mix) -> bool {
    let mut game = mix.start(
        "function rules.on_start()
          if rules.foods.poison then game:add_food('poison', snake.x + 2, snake.y) end
        end",
    );
    (0..7).any(|_| {
        !game.0.world().is_over()
            && game.keys("R").0.world().snakes[0].direction != Direction::Right
    })
}

/// The head jumps, and the food that is eaten is not the copy, which came second.
fn portal(mix: &Mix) -> bool {
    mix.ever(
        "function rules.on_food(food) food.label = tostring(food) end",
        |before, now| {
            meal(now).is_some_and(|(food, _)| {
                let is_real = food.label() == Some(&format!("apple {}", food.id).into());
                is_real && now.grid.distance(head(before), food.cell) > 1
            })
        },
    )
}

fn rainbow(mix: &Mix) -> bool {
    let mut game = mix.start("rules.snake.length = 6");
    let world = game.bot(Careful, 3, |_| false).0.world();
    let stripes = world.snakes[0].stripes().iter().map(|stripe| stripe.color);
    let mut colors: Vec<_> = match world.drawing.segment_colors.first() {
        Some((_, segment_colors)) => segment_colors.clone(),
        None => stripes.collect(),
    };
    colors.sort_by_key(|color| color.0);
    colors.dedup();
    colors.len() >= 4
}

/// The head waits beside a food.
fn shield(mix: &Mix) -> bool {
    mix.ever("", |before, now| {
        let ahead = head(now).toward(now.snakes[0].direction);
        let has_waited = head(before) == head(now) && now.snakes[0].is_alive();
        has_waited && before.grid.has_food(ahead)
    })
}

fn timer(mix: &Mix) -> bool {
    mix.ever("rules.speed = 0.1", |_, now| {
        now.verdict().is_some_and(|text| &**text == "Time is up!")
    })
}

fn twin(mix: &Mix) -> bool {
    mix.ever("", |before, now| {
        meal(now).is_some() && head(now) == before.snakes[0].tail()
    })
}

/// A food that is far from the head goes one cell aslant.
fn winged(mix: &Mix) -> bool {
    mix.ever("", |before, now| {
        now.foods.iter().any(|food| {
            let Some(index) = before.food_index(food.id) else {
                return false;
            };
            let from = before.foods[index].cell;
            let is_aslant = from.x.abs_diff(food.cell.x) == 1 && from.y.abs_diff(food.cell.y) == 1;
            is_aslant && from.distance(head(now)) > 6
        })
    })
}
