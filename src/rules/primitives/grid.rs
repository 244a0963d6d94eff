//! `grid`: questions about cells, and the tiles on them.

use mlua::Value;

use super::Call;
use super::code::{ClassCode, field, method};
use crate::api::primitives::GRID;
use crate::game::room;
use crate::game::{Cell, Random, World};
use crate::live_lua;

pub static CODE: ClassCode = ClassCode::new(
    &GRID,
    &[
        field("width", |call| call.give(call.world().grid.width())),
        field("height", |call| call.give(call.world().grid.height())),
    ],
    &[
        method("is_free", is_free),
        method("is_safe", is_safe),
        method("near_head", near_head),
        method("random_free", |call| random(call, room::random_free)),
        method("random_fair", |call| random(call, room::random_fair)),
        method("neighbor", neighbor),
        method("food_at", food_at),
        method("creature_at", creature_at),
        method("get", get),
        method("set", set),
        method("find", find),
    ],
);

fn is_free(call: &Call) -> mlua::Result<()> {
    call.give(call.world().grid.is_free(call.cell(0)?))
}

fn is_safe(call: &Call) -> mlua::Result<()> {
    call.give(call.world().is_safe(call.cell(0)?))
}

fn near_head(call: &Call) -> mlua::Result<()> {
    call.give(room::is_near_head(&call.world(), call.cell(0)?))
}

fn random(call: &Call, pick: fn(&World, &mut Random) -> Option<Cell>) -> mlua::Result<()> {
    let mut random = call.world().script_random.clone();
    let cell = pick(&call.world(), &mut random);
    call.world_mut().script_random = random;
    call.give_cell(cell)
}

fn neighbor(call: &Call) -> mlua::Result<()> {
    let cell = call.cell(0)?;
    let heading = call.heading(2)?;
    call.give_cell(call.world().grid.next_toward(cell, heading))
}

fn food_at(call: &Call) -> mlua::Result<()> {
    let world = call.world();
    match world.food_index_at(call.cell(0)?) {
        Some(index) => call.give(call.food(&world.foods[index])?),
        None => call.give(Value::Nil),
    }
}

fn creature_at(call: &Call) -> mlua::Result<()> {
    match call.world().creatures.on(call.cell(0)?).next() {
        Some(creature) => call.give(call.creature(creature)?),
        None => call.give(Value::Nil),
    }
}

fn get(call: &Call) -> mlua::Result<()> {
    let world = call.world();
    let tile = world.grid.tiles().get(&call.cell(0)?);
    call.give(tile.map(|tile| &*tile.kind.name))
}

fn set(call: &Call) -> mlua::Result<()> {
    let kind = if call.is_given(2) {
        Some(call.kind(2, "tile", &call.world().settings.tiles)?)
    } else {
        None
    };
    call.world_mut().set_tile(call.cell(0)?, kind);
    Ok(())
}

fn find(call: &Call) -> mlua::Result<()> {
    let world = call.world();
    let tiles = world.grid.tiles();
    let kind = call.kind(0, "tile", &world.settings.tiles)?;
    live_lua::charge(tiles.len())?;
    let found: Vec<_> = tiles
        .iter()
        .filter(|(_, tile)| tile.kind.name == kind.name)
        .collect();
    let places = found.into_iter().map(|(&cell, tile)| {
        let place = call.place(cell)?;
        place.raw_set("age", world.step - tile.born)?;
        Ok(place)
    });
    call.give_list(places)
}
