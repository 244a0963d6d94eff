//! `grid`: questions about cells, and the tiles on them.

use mlua::MultiValue;

use super::call::direction;
use super::{CELL, Call, Class, Handle, method, property};
use crate::game::{Cell, Random, World};
use crate::rules::sandbox;

#[rustfmt::skip]
pub static GRID: Class = Class {
    name: "Grid", variable: "grid", is_global: true, noun: "the grid",
    doc: "The board as it is now. Cells count from 1, `x` to the right and `y` down.",
    fields: &[
        property("width", "integer", "Cells across.", |call| call.value(call.world().grid.width())),
        property("height", "integer", "Cells down.", |call| call.value(call.world().grid.height())),
    ],
    methods: &[
        method("is_free", CELL, "boolean", "Whether the cell is on the board and holds no snake, food or tile.",
            |call| call.results(call.world().grid.is_free(call.cell(0)?))),
        method("is_safe", CELL, "boolean", "Whether a head could enter the cell in the next step and live.",
            |call| call.results(call.world().is_safe(call.cell(0)?))),
        method("near_head", CELL, "boolean", "Whether a head is so close that a new hazard there would leave no time to turn.",
            |call| call.results(call.world().is_near_head(call.cell(0)?))),
        method("random_free", &[], "integer?, integer?", "A free cell, or `nil` on a full board.",
            |call| random(call, World::random_free)),
        method("random_fair", &[], "integer?, integer?",
            "A free cell that is fair for a hazard: not near a head, and where a block closes no way. `nil` if there is none.",
            |call| random(call, World::random_fair)),
        method("neighbor", &[("x", "integer"), ("y", "integer"), ("direction", "Direction")], "integer?, integer?",
            "The next cell that way, through an edge if it wraps. `nil` at any other edge.", neighbor),
        method("food_at", CELL, "Food?", "The food on the cell.", food_at),
        method("get", CELL, "string?", "The name of the tile on the cell.",
            |call| call.results(call.world().grid.tiles().get(&call.cell(0)?).map(|tile| &*tile.kind.name))),
        method("set", &[("x", "integer"), ("y", "integer"), ("name", "string?")], "",
            "Lays a tile from `rules.tiles`, or clears the cell with `nil`. Food moves off a solid one. A snake there is unharmed: only entering is a crash.", set),
        method("find", &[("name", "string")], "{ x: integer, y: integer, age: integer }[]",
            "Every tile of that name, with the steps since it was laid.", find),
    ],
};

fn random(call: &Call, pick: fn(&World, &mut Random) -> Option<Cell>) -> mlua::Result<MultiValue> {
    let mut random = call.world().script_random.clone();
    let cell = pick(&call.world(), &mut random);
    call.world_mut().script_random = random;
    if cell.is_none() {
        sandbox::charge(call.world().grid.area())?;
    }
    call.cell_results(cell)
}

fn neighbor(call: &Call) -> mlua::Result<MultiValue> {
    call.cell_results(
        call.world()
            .grid
            .neighbor(call.cell(0)?, call.argument(2, direction)?),
    )
}

fn food_at(call: &Call) -> mlua::Result<MultiValue> {
    let world = call.world();
    let food = world
        .food_index_at(call.cell(0)?)
        .map(|index| Handle::Food(world.foods[index].clone()));
    call.results(food.map(|food| call.host.handle(food)).transpose()?)
}

fn set(call: &Call) -> mlua::Result<MultiValue> {
    let kind = call
        .is_given(2)
        .then(|| call.kind(2, "tile", &call.world().settings.tiles))
        .transpose()?;
    call.world_mut().set_tile(call.cell(0)?, kind);
    call.results(())
}

fn find(call: &Call) -> mlua::Result<MultiValue> {
    let world = call.world();
    let kind = call.kind(0, "tile", &world.settings.tiles)?;
    sandbox::charge(world.grid.tiles().len())?;
    let found: Vec<_> = world
        .grid
        .tiles()
        .iter()
        .filter(|(_, tile)| tile.kind.name == kind.name)
        .collect();
    call.results(call.list(found.into_iter().map(|(&cell, tile)| {
        let place = call.place(cell)?;
        place.raw_set("age", world.step - tile.born)?;
        Ok(place)
    }))?)
}
