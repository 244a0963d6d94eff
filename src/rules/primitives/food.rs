//! A food, as scripts see it.

use mlua::{MultiValue, Value};

use super::Call;
use crate::game::{Food, Id, Image};
use crate::limits::SCORE;
use crate::rules::host::images;
use crate::rules::read;

pub fn read(call: &Call, last_seen: &Food) -> mlua::Result<Value> {
    let world = call.world();
    let on_board = world
        .food_index(last_seen.id)
        .map(|index| &world.foods[index]);
    let food = on_board.unwrap_or(last_seen);
    match call.member {
        "name" => call.value(&*food.kind.name),
        "rank" => call.value(food.kind.rank),
        "points" => call.value(food.points()),
        "label" => call.value(food.label().map(|label| &**label)),
        "color" => call.value(food.own_color().map(|color| &*color.name)),
        "image" => call.value(food.image().map(Image::written)),
        "meal" => call.value(food.kind.is_meal),
        "is" => call.value("food"),
        "age" => call.value(world.step - food.born),
        "x" => call.value(food.cell.x),
        "y" => call.value(food.cell.y),
        "on_board" => call.value(on_board.is_some()),
        "data" => call.data(),
        _ => call.has_no_code(),
    }
}

pub fn write(call: &Call, last_seen: &Food) -> mlua::Result<()> {
    let index = call.world().food_index(last_seen.id);
    let mut food = match index {
        Some(index) => call.world().foods[index].clone(),
        None => last_seen.clone(),
    };
    let own = food.own_values();
    match call.member {
        "points" => own.points = call.optional(0, |points| read::whole(points, -SCORE, SCORE))?,
        "label" => own.label = call.optional(0, read::shown_text)?,
        "color" => own.color = call.optional(0, read::named_color)?,
        "image" => own.image = call.optional(0, |image| images::read(call.host, image))?,
        _ => call.has_no_code(),
    }
    // Its handle keeps the new value for when the food has left the board.
    call.food(&food)?;
    if let Some(index) = index {
        call.world_mut().foods[index] = food;
    }
    Ok(())
}

pub fn run(call: &Call, id: Id) -> mlua::Result<MultiValue> {
    let index = call.world().food_index(id);
    match call.member {
        "move" => call.results(move_to(call, index)?),
        "remove" => call.results(remove(call, index)?),
        _ => call.has_no_code(),
    }
}

/// It takes `nil`, which is what `grid:random_free` and `grid:neighbor` give when there is no cell.
fn move_to(call: &Call, index: Option<usize>) -> mlua::Result<bool> {
    let (Some(index), Some(cell)) = (index, call.optional_cell(0)?) else {
        return Ok(false);
    };
    let has_moved = call.world_mut().move_food(index, cell);
    // Its handle remembers where it was last seen.
    call.food(&call.world().foods[index])?;
    Ok(has_moved)
}

fn remove(call: &Call, index: Option<usize>) -> mlua::Result<()> {
    if let Some(index) = index {
        let food = call.world_mut().remove_food(index);
        call.food(&food)?;
    }
    Ok(())
}
