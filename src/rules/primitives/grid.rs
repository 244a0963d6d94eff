//! `grid`: questions about cells, and the tiles on them.

use mlua::{MultiValue, Value};

use super::Call;
use crate::game::{Cell, Random, World};
use crate::live_lua;
use crate::rules::read;

pub fn read(call: &Call) -> mlua::Result<Value> {
    let grid = &call.world().grid;
    match call.member {
        "width" => call.value(grid.width()),
        "height" => call.value(grid.height()),
        _ => call.has_no_code(),
    }
}

pub fn run(call: &Call) -> mlua::Result<MultiValue> {
    match call.member {
        "is_free" => call.results(call.world().grid.is_free(call.cell(0)?)),
        "is_safe" => call.results(call.world().is_safe(call.cell(0)?)),
        "near_head" => call.results(call.world().is_near_head(call.cell(0)?)),
        "random_free" => random(call, World::random_free),
        "random_fair" => random(call, World::random_fair),
        "neighbor" => neighbor(call),
        "food_at" => food_at(call),
        "creature_at" => creature_at(call),
        "get" => get(call),
        "set" => set(call),
        "find" => find(call),
        _ => call.has_no_code(),
    }
}

fn random(call: &Call, pick: fn(&World, &mut Random) -> Option<Cell>) -> mlua::Result<MultiValue> {
    let mut random = call.world().script_random.clone();
    let cell = pick(&call.world(), &mut random);
    call.world_mut().script_random = random;
    call.cell_results(cell)
}

fn neighbor(call: &Call) -> mlua::Result<MultiValue> {
    let cell = call.cell(0)?;
    let direction = call.argument(2, read::direction)?;
    call.cell_results(call.world().grid.neighbor(cell, direction))
}

fn food_at(call: &Call) -> mlua::Result<MultiValue> {
    let world = call.world();
    match world.food_index_at(call.cell(0)?) {
        Some(index) => call.results(call.food(&world.foods[index])?),
        None => call.results(Value::Nil),
    }
}

fn creature_at(call: &Call) -> mlua::Result<MultiValue> {
    match call.world().creatures.on(call.cell(0)?).next() {
        Some(creature) => call.results(call.creature(creature)?),
        None => call.results(Value::Nil),
    }
}

fn get(call: &Call) -> mlua::Result<MultiValue> {
    let world = call.world();
    let tile = world.grid.tiles().get(&call.cell(0)?);
    call.results(tile.map(|tile| &*tile.kind.name))
}

fn set(call: &Call) -> mlua::Result<MultiValue> {
    let kind = if call.is_given(2) {
        Some(call.kind(2, "tile", &call.world().settings.tiles)?)
    } else {
        None
    };
    call.world_mut().set_tile(call.cell(0)?, kind);
    call.results(())
}

fn find(call: &Call) -> mlua::Result<MultiValue> {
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
    call.results(call.list(places)?)
}
