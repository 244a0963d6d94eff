//! A food, as scripts see it.

use mlua::{IntoLua, MultiValue, Value as Lua};

use super::{Call, Class, Handle, method, property};
use crate::game::Food;

#[rustfmt::skip]
pub static FOOD: Class = Class {
    name: "Food", variable: "food", is_global: false, noun: "a food",
    doc: "One food. It can still be read after it has left the board.",
    fields: &[
        property("name", "string", "Its kind's name in `rules.foods`.", |call| read(call, |it| it.kind.name.to_string())),
        property("rank", "integer", "1 for the kind worth least, 2 for the next, and so on.", |call| read(call, |it| it.kind.rank)),
        property("points", "integer", "What it is worth.", |call| read(call, |it| it.kind.points)),
        property("age", "integer", "Steps since it appeared.", |call| read(call, |it| call.world().step - it.born)),
        property("x", "integer", "Its column.", |call| read(call, |it| it.cell.x)),
        property("y", "integer", "Its row.", |call| read(call, |it| it.cell.y)),
        property("on_board", "boolean", "False once it has been eaten or has gone.", |call| call.value(index(call).is_some())),
        property("data", "table", "For your own values about this food. They last over a save.", |call| call.data()),
    ],
    methods: &[
        method("move", &[("x", "integer?"), ("y", "integer?")], "boolean", "Moves it, to a free cell only, and says whether it did.", move_to),
        method("remove", &[], "", "Takes it off the board.", remove),
    ],
};

fn index(call: &Call) -> Option<usize> {
    call.world().food_index(call.this.id()?)
}

fn read<T: IntoLua>(call: &Call, get: impl FnOnce(&Food) -> T) -> mlua::Result<Lua> {
    let Handle::Food(last_seen) = &call.this else {
        unreachable!("only a food has a food's fields")
    };
    let world = call.world();
    call.value(get(
        index(call).map_or(last_seen, |index| &world.foods[index])
    ))
}

/// It takes `nil`, which is what `grid:random_free` and `grid:neighbor` give when there is no cell.
fn move_to(call: &Call) -> mlua::Result<MultiValue> {
    let Some((index, cell)) = index(call).zip(call.optional_cell(0)?) else {
        return call.results(false);
    };
    let has_moved = call.world_mut().move_food(index, cell);
    call.host
        .handle(Handle::Food(call.world().foods[index].clone()))?;
    call.results(has_moved)
}

fn remove(call: &Call) -> mlua::Result<MultiValue> {
    if let Some(index) = index(call) {
        let food = call.world_mut().remove_food(index);
        call.host.handle(Handle::Food(food))?;
    }
    call.results(())
}
