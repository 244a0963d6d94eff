//! Brings the board into line with the rules: at the start, after a save, and after each step.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::{
    Cause, Cell, Edition, Event, GameWork, Grid, Hooks, Respawn, Snake, SnakeSpec, Tile, World,
    creature, food, map,
};
use crate::game::room;

pub fn follow_rules<H: Hooks>(world: &RefCell<World>, hooks: &H) -> Result<(), H::Error> {
    if is_out_of_shape(&world.borrow()) {
        reshape(&mut world.borrow_mut(), hooks)?;
    }
    map::follow_things(world, hooks)?;
    food::top_up(world, hooks)?;
    creature::top_up(&mut world.borrow_mut(), hooks)
}

/// Carries out what the last hooks of a step left pending, and runs no more of them.
pub fn tidy_up<H: Hooks>(world: &mut World, hooks: &H) -> Result<(), H::Error> {
    if has_pending_change(world) && world.edition != Edition::First {
        reshape(world, hooks)?;
    }
    Ok(())
}

fn has_pending_change(world: &World) -> bool {
    world.behind_settings || world.food_disturbed || has_respawn(world)
}

/// A new size or a new snake may have to wait for room, and is tried again at every step.
fn is_out_of_shape(world: &World) -> bool {
    has_pending_change(world)
        || has_wrong_size(world)
        || world.snakes.len() < world.settings.snakes.len()
}

fn has_wrong_size(world: &World) -> bool {
    world.grid.width() != world.settings.width || world.grid.height() != world.settings.height
}

fn has_respawn(world: &World) -> bool {
    !world.is_over() && world.snakes.iter().any(|snake| snake.respawn.is_some())
}

fn reshape<H: Hooks>(world: &mut World, hooks: &H) -> Result<(), H::Error> {
    let behind_settings = std::mem::take(&mut world.behind_settings);
    let respawning = has_respawn(world);
    if behind_settings {
        world.grid.follow_walls(&world.settings);
        update_snakes(world);
        update_foods(world);
    }
    if respawning {
        for snake in world
            .snakes
            .iter_mut()
            .filter(|snake| snake.respawn.is_some())
        {
            snake.lift(&mut world.grid);
        }
    }
    if has_wrong_size(world) {
        resize(world);
    }
    if behind_settings {
        update_tiles(world);
    }
    update_creatures(world);
    if respawning {
        for index in 0..world.snakes.len() {
            respawn(world, index);
            hooks.pay(GameWork::PlacingSnakes, world.grid.effort.take())?;
        }
    }
    if world.snakes.len() < world.settings.snakes.len() {
        for spec in &world.settings.clone().snakes {
            join(world, spec);
            hooks.pay(GameWork::PlacingSnakes, world.grid.effort.take())?;
        }
    }
    if std::mem::take(&mut world.food_disturbed) {
        food::rescue(world, hooks)?;
    }
    Ok(())
}

/// Snakes take their new looks, and rivals that are no longer declared leave.
fn update_snakes(world: &mut World) {
    let World {
        snakes,
        settings,
        grid,
        ..
    } = world;
    snakes.retain_mut(|snake| {
        let spec = settings
            .snakes
            .iter()
            .find(|spec| spec.name == snake.spec.name);
        match spec {
            Some(spec) => {
                // The newer word wins: a value changed in the rules replaces a script's.
                if spec.stripes != snake.spec.stripes {
                    snake.own_stripes = None;
                }
                if spec.pace != snake.spec.pace {
                    snake.own_pace = None;
                }
                snake.spec = spec.clone();
            }
            None => snake.lift(grid),
        }
        spec.is_some()
    });
}

fn update_foods(world: &mut World) {
    let settings = world.settings.clone();
    food::retain_foods(world, |food| {
        settings
            .foods
            .get(&food.kind.name)
            .is_some_and(|kind| food.extra || kind.weight > 0.0)
    });
    world.food_disturbed = true;
}

/// Those of a kind that has gone leave, and so do those that the board has shrunk away from.
fn update_creatures(world: &mut World) {
    world.grid.effort.add(world.creatures.len());
    let settings = world.settings.clone();
    let (width, height) = (world.grid.width(), world.grid.height());
    creature::retain_creatures(world, |creature| {
        let is_declared = settings.creatures.contains_key(&creature.kind.name);
        is_declared && creature.cell().x <= width && creature.cell().y <= height
    });
}

fn update_tiles(world: &mut World) {
    let settings = world.settings.clone();
    let is_reset =
        std::mem::take(&mut world.is_map_due_again) && settings.map.tiles == world.laid_map;
    let new_map = is_reset || settings.map.tiles != world.laid_map;
    // A crate that play has pushed is no longer the map's own, but a reset must take it back.
    let mut kinds_to_reset = BTreeSet::new();
    if is_reset {
        kinds_to_reset.extend(settings.map.tiles.iter().map(|(_, name)| name));
    }
    for (&cell, tile) in world.grid.tiles().clone().iter() {
        let is_from_old_map =
            (new_map && tile.from_map) || kinds_to_reset.contains(&tile.kind.name);
        let kind = if is_from_old_map {
            None
        } else {
            settings.tiles.get(&tile.kind.name)
        };
        if kind != Some(&tile.kind) {
            world.replace_tile(
                cell,
                kind.map(|kind| Tile {
                    kind: kind.clone(),
                    ..*tile
                }),
            );
        }
    }
    if new_map {
        world.laid_map = settings.map.tiles.clone();
        lay_map(world, |_| true);
    }
}

fn lay_map(world: &mut World, is_wanted: impl Fn(Cell) -> bool) {
    for (cell, name) in world.laid_map.clone().iter() {
        if let Some(kind) = world.settings.tiles.get(name)
            && world.grid.contains(*cell)
            && is_wanted(*cell)
        {
            let tile = Tile {
                kind: kind.clone(),
                born: world.step,
                from_map: true,
            };
            world.replace_tile(*cell, Some(tile));
        }
    }
}

/// Takes the size in the rules, or as much of it as the snakes allow for now.
fn resize(world: &mut World) {
    let now = (world.grid.width(), world.grid.height());
    let wanted = (world.settings.width, world.settings.height);
    for (width, height) in [wanted, (wanted.0, now.1), (now.0, wanted.1)] {
        if (width, height) != now && try_resize(world, width, height) {
            world.food_disturbed = true;
            return;
        }
    }
}

fn try_resize(world: &mut World, width: i32, height: i32) -> bool {
    let slides: Option<Vec<(i32, i32)>> = (world.snakes.iter())
        .map(|snake| slide_into(snake, width, height).or((!snake.on_board).then_some((0, 0))))
        .collect();
    let Some(slides) = slides else { return false };

    let mut grid = Grid::new(width, height);
    grid.follow_walls(&world.settings);
    for (&cell, tile) in world.grid.tiles().iter() {
        if grid.contains(cell) {
            grid.set_tile(cell, Some(tile.clone()));
        }
    }
    // Snakes that stay have the first claim to their cells.
    let mut blocking: Vec<_> = world
        .snakes
        .iter()
        .zip(&slides)
        .filter(|(snake, _)| snake.on_board)
        .collect();
    blocking.sort_by_key(|(_, slide)| **slide != (0, 0));
    for (snake, &(dx, dy)) in blocking {
        if (dx, dy) != (0, 0) && !snake.cells().all(|cell| grid.is_open(cell.shifted(dx, dy))) {
            return false;
        }
        snake
            .cells()
            .for_each(|cell| grid.enter(cell.shifted(dx, dy)));
    }

    for (snake, (dx, dy)) in world.snakes.iter_mut().zip(slides) {
        for segment in &mut snake.body {
            // Only the remains of a long-dead snake can still stick out.
            let Cell { x, y } = segment.cell.shifted(dx, dy);
            segment.cell = Cell::new(x.min(width), y.min(height));
        }
    }
    for food in &world.foods {
        if grid.contains(food.cell) {
            grid.set_food(food.cell, true);
        }
    }
    let old = std::mem::replace(&mut world.grid, grid);
    lay_map(world, |cell| !old.contains(cell));
    true
}

/// The shortest slide that puts the whole snake on a board of this size.
fn slide_into(snake: &Snake, width: i32, height: i32) -> Option<(i32, i32)> {
    let slide = |size: i32, coordinate: fn(Cell) -> i32| {
        let by = (size - snake.cells().map(coordinate).max()?).min(0);
        (snake.cells().map(coordinate).min()? + by >= 1).then_some(by)
    };
    slide(width, |cell| cell.x).zip(slide(height, |cell| cell.y))
}

fn respawn(world: &mut World, index: usize) {
    let Some(Respawn { cell, direction }) = world.snakes[index].respawn.take() else {
        return;
    };
    let spec = &world.snakes[index].spec;
    let direction = direction.unwrap_or(spec.direction);
    let wish = cell.unwrap_or_else(|| room::start_cell(world, spec, direction));
    let exact = cell.filter(|&cell| world.grid.is_open(cell));
    let head = exact.or_else(|| room::room_near(world, wish, direction));
    let snake = &mut world.snakes[index];
    match head {
        Some(head) => {
            snake.lay(head, direction, &mut world.grid);
            world.events.push(Event::Respawned { snake: snake.id });
        }
        None if snake.is_alive() => {
            snake.cause_of_death = Some(Cause::NoRoom);
            world.events.push(Event::Died {
                snake: snake.id,
                cause: Cause::NoRoom,
            });
        }
        None => {}
    }
    world.food_disturbed = true;
}

/// Puts a snake that the rules declare on the board, if it is not there yet and it fits.
fn join(world: &mut World, spec: &SnakeSpec) {
    if world
        .snakes
        .iter()
        .any(|snake| snake.spec.name == spec.name)
    {
        return;
    }
    let wish = room::start_cell(world, spec, spec.direction);
    let is_first = world.snakes.is_empty();
    let is_placed = world.step == 0 && (spec.x.is_some() || spec.y.is_some());
    let is_exact = is_placed || (is_first && world.grid.tiles().is_empty());
    let mut head = if is_exact && world.grid.is_open(wish) {
        Some(wish)
    } else {
        room::room_near(world, wish, spec.direction)
    };
    if is_first && head.is_none() {
        // A game needs its snake, even on a map that is all wall.
        let corner = Cell::new(1, 1);
        world.replace_tile(corner, None);
        head = Some(corner);
    }
    if let Some(head) = head {
        let mut snake = Snake::new(world.new_id(), spec.clone());
        snake.lay(head, spec.direction, &mut world.grid);
        world.snakes.push(snake);
        world.food_disturbed = true;
    }
}
