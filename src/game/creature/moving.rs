//! Moves the creatures one at a time, and tells the rules whom each meets.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::ways::{self, DistanceMap};
use super::{Creature, Gait, MetThing, Mover};
use crate::game::creature;
use crate::game::{Cause, Cell, Event, GameWork, GoalStaging, Heading, Hooks, Id, World, kill};

/// Moving one creature takes about as long as this many Lua instructions.
const MOVE_COST: usize = 30;
/// Looking at one creature takes about as long as this many Lua instructions, even if it stays.
const LOOK_COST: usize = 4;

/// Which creatures move in one stage of a step: the new ones or the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CreatureBatch {
    /// Those that a key has just made. They go before the snakes, so a shot gets clear of the head.
    New,
    Old,
}

pub fn move_all<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    batch: CreatureBatch,
) -> Result<(), H::Error> {
    if world.borrow().creatures.is_empty() || world.borrow().staging == GoalStaging::CreaturesStill
    {
        return Ok(());
    }
    let herd = world.borrow().creatures.len();
    hooks.pay(GameWork::MovingCreatures, LOOK_COST * herd)?;
    let due = take_moves(&mut world.borrow_mut(), batch);
    let mut distances = DistanceMap::default();
    for (id, moves) in due {
        for _ in 0..moves {
            if let Some(direction) = choose(world, hooks, id, &mut distances)? {
                let has_moved = advance(&mut world.borrow_mut(), id, direction);
                if has_moved && let Some(creature) = find(world, id) {
                    meet_all(world, hooks, &creature)?;
                }
            }
            let work = MOVE_COST + world.borrow().grid.effort.take();
            hooks.pay(GameWork::MovingCreatures, work)?;
        }
    }
    Ok(())
}

fn take_moves(world: &mut World, batch: CreatureBatch) -> Vec<(Id, usize)> {
    let mut due = Vec::new();
    for creature in world.creatures.iter_mut() {
        let is_new = creature.born == world.step;
        if is_new == (batch == CreatureBatch::New) {
            creature.glide.begin_step(creature.kind.pace);
            due.push((
                creature.id,
                creature.move_counter.take_moves(creature.kind.pace),
            ));
        }
    }
    due
}

/// The way that a creature goes. `None` if it stays, or has left the board.
fn choose<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    id: Id,
    distances: &mut DistanceMap,
) -> Result<Option<Heading>, H::Error> {
    let Some(creature) = find(world, id) else {
        return Ok(None);
    };
    let Mover::BuiltIn(gait) = creature.kind.mover else {
        return hooks.move_creature(&creature);
    };
    let mut world = world.borrow_mut();
    let mut random = world.creature_random.clone();
    let direction = ways::choose(gait, &creature, &world, distances, &mut random);
    world.creature_random = random;
    Ok(direction)
}

/// Moves a creature, and says whether it could. One with the `straight` gait is
/// removed at an edge or a solid tile.
fn advance(world: &mut World, id: Id, direction: Heading) -> bool {
    let Some(creature) = world.creatures.get_mut(id) else {
        return false;
    };
    creature.direction = direction;
    let next = world.grid.next_toward(creature.cell, direction);
    let next = next.filter(|&cell| !world.grid.is_solid(cell));
    if next.is_some() {
        creature.track.rotate_right(1);
        creature.track[0] = direction;
        creature.glide.note_move();
    }
    match next {
        Some(cell) => world.creatures.move_to(id, cell),
        None if creature.kind.mover == Mover::BuiltIn(Gait::Straight) => {
            creature::remove_creature(world, id);
        }
        None => {}
    }
    next.is_some()
}

fn find(world: &RefCell<World>, id: Id) -> Option<Creature> {
    world.borrow().creatures.get(id).cloned()
}

/// The creature, if it still covers `cell`. Each meeting runs hooks, which may move or remove it.
fn find_on(world: &RefCell<World>, id: Id, cell: Cell) -> Option<Creature> {
    find(world, id).filter(|creature| creature.covers(cell))
}

fn ids_on(world: &RefCell<World>, cell: Cell) -> Vec<Id> {
    let world = world.borrow();
    let ids: Vec<Id> = (world.creatures.on(cell))
        .map(|creature| creature.id)
        .collect();
    world
        .grid
        .effort
        .add(4 * ids.len() + world.creatures.count_large());
    ids
}

/// What `look` finds on the cells that a creature covers. Each comes once, with the first of its cells.
fn found_under<T: Ord + Copy>(
    creature: &Creature,
    look: impl Fn(Cell) -> Vec<T>,
) -> Vec<(T, Cell)> {
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    for cell in creature.covered_cells() {
        let new = look(cell).into_iter().filter(|&thing| seen.insert(thing));
        found.extend(new.map(|thing| (thing, cell)));
    }
    found
}

/// Has a creature that has just moved meet all that it now covers.
fn meet_all<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    arrived: &Creature,
) -> Result<(), H::Error> {
    let id = arrived.id;
    let more_cells = arrived.covered_cells().count() - 1;
    world.borrow().grid.effort.add(LOOK_COST * more_cells);
    for (snake, first_cell) in found_under(arrived, |cell| world.borrow().snakes_on(cell)) {
        // Only a head can be killed, so it counts before the rest of the body.
        let head = world.borrow().snakes[snake].head();
        let is_on_head = arrived.reach() > 0 && arrived.covers(head);
        meet_snake(
            world,
            hooks,
            id,
            snake,
            if is_on_head { head } else { first_cell },
        )?;
    }
    for cell in arrived.covered_cells() {
        let food = world.borrow().food_at(cell).cloned();
        if let Some(food) = food
            && let Some(creature) = find_on(world, id, cell)
        {
            hooks.on_meet(&creature, &MetThing::Food(food))?;
        }
    }
    let others = found_under(arrived, |cell| ids_on(world, cell));
    for (other, cell) in others.into_iter().filter(|&(other, _)| other != id) {
        // Each is told, so that a rule need not care which of the two ran into the other.
        for (one, other) in [(id, other), (other, id)] {
            if let Some(one) = find_on(world, one, cell)
                && let Some(other) = find_on(world, other, cell)
            {
                hooks.on_meet(&one, &MetThing::Creature(other))?;
            }
        }
    }
    Ok(())
}

/// Has a head that has just moved meet the creatures on its new cell.
pub fn meet_head<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    snake: usize,
) -> Result<(), H::Error> {
    if world.borrow().creatures.is_empty() {
        return Ok(());
    }
    let Some(cell) = world.borrow().snakes[snake].arrival else {
        return Ok(());
    };
    for id in ids_on(world, cell) {
        meet_snake(world, hooks, id, snake, cell)?;
    }
    Ok(())
}

/// The rules are told first, so that they can take a deadly creature away before it kills.
fn meet_snake<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    id: Id,
    snake: usize,
    cell: Cell,
) -> Result<(), H::Error> {
    if world.borrow().staging.shelters(snake) {
        return Ok(());
    }
    let is_alive = world.borrow().snakes[snake].is_alive();
    if is_alive && let Some(creature) = find_on(world, id, cell) {
        let met = Event::Met {
            snake: world.borrow().snakes[snake].id,
            creature: creature.kind.name.clone(),
        };
        world.borrow_mut().events.push(met);
        hooks.on_meet(&creature, &MetThing::Snake(snake))?;
    }
    let head = world.borrow().snakes[snake].head();
    match find_on(world, id, head) {
        Some(creature) if creature.kind.deadly && head == cell => {
            let cause = Cause::Creature(creature.kind.name.clone());
            kill(world, hooks, snake, cause)
        }
        _ => Ok(()),
    }
}
