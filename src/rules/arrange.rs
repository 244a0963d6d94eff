//! Makes the changes that a goal makes to its game between two steps.

use super::host::Host;
use super::host::hooks::ScriptHooks;
use crate::game::food::{self, FoodRequest};
use crate::game::{Arrangement, Cell, Direction, Id, Text, World, creature};

/// Returns the food that it has added, if it has.
pub fn apply(host: &Host, arrangement: &Arrangement) -> mlua::Result<Option<Id>> {
    let hooks = ScriptHooks(host);
    match *arrangement {
        Arrangement::SetScore(score) => {
            host.world.borrow_mut().set_score(0, score);
            hooks.ask_speed()?;
            hooks.ask_message()?;
        }
        Arrangement::AddFood { ref name, cell } => {
            let kind = host.world.borrow().settings.foods.get(name).cloned();
            if let Some(kind) = kind {
                let wanted = FoodRequest {
                    kind,
                    cell: Some(cell),
                    extra: true,
                };
                return food::add(&host.world, &hooks, wanted);
            }
        }
        Arrangement::MoveFood { food, cell } => {
            let world = &mut host.world.borrow_mut();
            if let Some(index) = world.food_index(food) {
                food::move_food(world, index, cell);
            }
        }
        Arrangement::ClearFood { ref cells, spared } => {
            clear_food(&mut host.world.borrow_mut(), cells, spared);
        }
        Arrangement::PutInTheWay {
            ref name,
            cell,
            facing,
        } => {
            put_in_the_way(&mut host.world.borrow_mut(), name, cell, facing);
        }
    }
    Ok(None)
}

fn clear_food(world: &mut World, cells: &[Cell], spared: Option<Id>) {
    for &cell in cells {
        if let Some(index) = world.food_index_at(cell)
            && Some(world.foods[index].id) != spared
        {
            food::remove_food(world, index);
        }
    }
}

/// A creature that is on the board is moved, since the rules may have set its `data` up.
fn put_in_the_way(world: &mut World, name: &Text, cell: Cell, facing: Direction) {
    let on_board = world
        .creatures
        .iter()
        .find(|creature| creature.kind.name == *name);
    if let Some(id) = on_board.map(|creature| creature.id) {
        world.creatures.move_to(id, cell);
    } else if let Some(kind) = world.settings.creatures.get(name) {
        creature::add_creature(world, kind.clone(), Some(cell), facing.into());
    } else {
        world.set_tile(cell, world.settings.tiles.get(name).cloned());
    }
}
