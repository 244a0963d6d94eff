//! One step of the game, stage by stage.

use std::cell::RefCell;

use super::bots::{Bot, BotKind};
use super::crash::{self, Death, Hit};
use super::{
    Cause, Cell, Chore, Direction, Edition, Event, Hooks, Pilot, Wall, World, follow_rules, food,
};

/// How many people can play at one keyboard.
pub const SEATS: usize = 2;

/// The key that each player pressed for a step.
pub type Turns = [Option<Direction>; SEATS];

pub fn step<H: Hooks>(world: &RefCell<World>, hooks: &H, turns: Turns) -> Result<(), H::Error> {
    let snakes = begin(&mut world.borrow_mut());
    let mut deaths = Vec::new();

    for snake in 0..snakes {
        take_turn(world, hooks, snake, turns)?;
    }
    for snake in 0..snakes {
        aim(world, hooks, snake, &mut deaths)?;
    }
    crash::judge(world, hooks, &mut deaths)?;
    advance(&mut world.borrow_mut());
    crash::bury(world, hooks, &deaths)?;
    for snake in 0..snakes {
        eat(world, hooks, snake)?;
    }
    age(&mut world.borrow_mut());
    food::top_up(world, hooks)?;
    hooks.on_step()?;
    follow_rules(world, hooks)
}

/// Moves the clock on and clears away the dead. Returns how many snakes there are.
fn begin(world: &mut World) -> usize {
    world.step += 1;
    world.time += 1.0 / world.speed;
    for snake in &mut world.snakes {
        if !snake.is_alive() {
            snake.lift(&mut world.grid);
        }
    }
    world.snakes.len()
}

fn take_turn<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    index: usize,
    turns: Turns,
) -> Result<(), H::Error> {
    let (key, pilot) = {
        let snake = &world.borrow().snakes[index];
        if !snake.is_alive() {
            return Ok(());
        }
        (
            snake.spec.seat.and_then(|seat| turns[seat]),
            snake.spec.pilot,
        )
    };
    let key = match (key, pilot) {
        (None, Some(Pilot::Script)) => hooks.pilot(index)?,
        (None, Some(Pilot::BuiltIn(kind))) => {
            Some(ask_bot(&mut world.borrow_mut(), hooks, index, kind)?)
        }
        (key, _) => key,
    };
    let wish = {
        let snake = &world.borrow().snakes[index];
        key.filter(|&key| snake.can_turn(key))
            .unwrap_or(snake.direction)
    };
    let direction = hooks.steer(index, wish)?;
    world.borrow_mut().snakes[index].turn(direction);
    Ok(())
}

fn ask_bot<H: Hooks>(
    world: &mut World,
    hooks: &H,
    index: usize,
    kind: BotKind,
) -> Result<Direction, H::Error> {
    let snake = &mut world.snakes[index];
    let seed = world.seed.wrapping_add(snake.id);
    let mut bot = match snake.bot.take() {
        Some(bot) if bot.kind == kind => bot,
        _ => Box::new(Bot::new(kind, seed)),
    };
    let key = bot.choose(world, index);
    world.snakes[index].bot = Some(bot);
    hooks.pay(Chore::SteeringBots, world.grid.effort.take())?;
    Ok(key)
}

/// Works out where a head is going. A snake that is left with no target stays where it is.
fn aim<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    index: usize,
    deaths: &mut Vec<Death>,
) -> Result<(), H::Error> {
    let (direction, mut next, jolts) = {
        let snake = &world.borrow().snakes[index];
        if !snake.is_alive() {
            return Ok(());
        }
        (
            snake.direction,
            snake.head().toward(snake.direction),
            snake.jolts,
        )
    };
    if !world.borrow().grid.contains(next) {
        let wall = world.borrow().settings.wall(direction);
        match hooks.wall(index, direction.side(), wall)? {
            Wall::Wrap => next = world.borrow().grid.wrapped(next),
            Wall::Solid => return hit_wall(hooks, index, next, deaths),
            Wall::Stop => return Ok(()),
            Wall::Bounce => {
                world.borrow_mut().reverse(index);
                return Ok(());
            }
        }
    }
    let next = hooks.next_cell(index, next)?;
    if has_been_reversed(&world.borrow(), index, jolts) {
        return Ok(());
    }
    if !world.borrow().grid.contains(next) {
        return hit_wall(hooks, index, next, deaths);
    }
    let snake = &mut world.borrow_mut().snakes[index];
    snake.target = (snake.is_alive() && next != snake.head()).then_some(next);
    Ok(())
}

/// By a hook, since its next cell was worked out.
fn has_been_reversed(world: &World, index: usize, jolts_before: u32) -> bool {
    world.snakes[index].jolts != jolts_before && world.edition != Edition::First
}

fn hit_wall<H: Hooks>(
    hooks: &H,
    snake: usize,
    cell: Cell,
    deaths: &mut Vec<Death>,
) -> Result<(), H::Error> {
    let hit = Hit::new(Cause::Edge, cell);
    if hooks.crash(snake, &hit)? == super::Outcome::Die {
        deaths.push(Death {
            snake,
            cause: hit.cause,
        });
    }
    Ok(())
}

fn advance(world: &mut World) {
    for index in 0..world.snakes.len() {
        let snake = &mut world.snakes[index];
        snake.arrival = snake.target.take();
        if let Some(target) = snake.arrival {
            world.grow(index, world.growth_at(target));
            world.snakes[index].advance(target, &mut world.grid);
        }
    }
}

fn eat<H: Hooks>(world: &RefCell<World>, hooks: &H, index: usize) -> Result<(), H::Error> {
    let (food, score_before) = {
        let mut world = world.borrow_mut();
        let arrival = world.snakes[index].arrival;
        let Some(found) = arrival.and_then(|cell| world.food_index_at(cell)) else {
            return Ok(());
        };
        let food = world.remove_food(found);
        world.grow(index, food.kind.grow.min(0));
        let snake = &mut world.snakes[index];
        let score_before = snake.score;
        snake.eaten += 1;
        snake.set_score(score_before + food.kind.points);
        (food, score_before)
    };
    hooks.on_eat(index, &food)?;
    let mut world = world.borrow_mut();
    let snake = world.snakes[index].id;
    let points = world.snakes[index].score - score_before;
    world.events.push(Event::Ate {
        snake,
        food,
        points,
    });
    Ok(())
}

/// Takes away food and tiles whose time is up.
fn age(world: &mut World) {
    let step = world.step;
    let is_due =
        |born: u64, lifetime: Option<u64>| lifetime.is_some_and(|steps| step - born >= steps);
    world.retain_foods(|food| !is_due(food.born, food.kind.lifetime));
    if world.grid.tiles().is_empty()
        || world
            .settings
            .tiles
            .values()
            .all(|kind| kind.lifetime.is_none())
    {
        return;
    }
    let tiles = world.grid.tiles().iter();
    let due = tiles.filter(|(_, tile)| is_due(tile.born, tile.kind.lifetime));
    for cell in due.map(|(&cell, _)| cell).collect::<Vec<_>>() {
        world.grid.set_tile(cell, None);
    }
}

impl World {
    /// How much the food on `cell` makes a snake that arrives there grow.
    pub(super) fn growth_at(&self, cell: Cell) -> i64 {
        self.food_index_at(cell)
            .map_or(0, |index| self.foods[index].kind.grow.max(0))
    }
}
