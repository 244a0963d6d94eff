//! A creature, as scripts see it.

use mlua::{MultiValue, Value};

use super::Call;
use crate::game::{Creature, Id};
use crate::rules::read;

pub fn read(call: &Call, last_seen: &Creature) -> mlua::Result<Value> {
    let world = call.world();
    let on_board = world.creatures.get(last_seen.id);
    let creature = on_board.unwrap_or(last_seen);
    match call.member {
        "name" => call.value(&*creature.kind.name),
        "x" => call.value(creature.cell().x),
        "y" => call.value(creature.cell().y),
        "direction" => call.value(creature.direction.word()),
        "age" => call.value(world.step - creature.born),
        "on_board" => call.value(on_board.is_some()),
        "is" => call.value("creature"),
        "data" => call.data(),
        _ => call.has_no_code(),
    }
}

pub fn write(call: &Call, id: Id) -> mlua::Result<()> {
    match call.member {
        "direction" => {
            let direction = call.argument(0, read::direction)?;
            if let Some(creature) = call.world_mut().creatures.get_mut(id) {
                creature.direction = direction;
            }
            Ok(())
        }
        _ => call.has_no_code(),
    }
}

pub fn run(call: &Call, id: Id) -> mlua::Result<MultiValue> {
    match call.member {
        "move" => call.results(move_to(call, id)?),
        "remove" => call.results(remove(call, id)?),
        _ => call.has_no_code(),
    }
}

fn move_to(call: &Call, id: Id) -> mlua::Result<bool> {
    let cell = call.cell(0)?;
    let mut world = call.world_mut();
    let can_move = world.grid.contains(cell) && world.creatures.get(id).is_some();
    if can_move {
        world.creatures.move_to(id, cell);
    }
    Ok(can_move)
}

fn remove(call: &Call, id: Id) -> mlua::Result<()> {
    let removed = call.world_mut().remove_creature(id);
    if let Some(creature) = removed {
        // Its handle remembers where it was last seen.
        call.creature(&creature)?;
    }
    Ok(())
}
