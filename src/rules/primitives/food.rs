//! A food, as scripts see it.

use super::Call;
use super::code::{ClassCode, field, method, settable};
use crate::api::primitives::FOOD;
use crate::game::food;
use crate::game::{Food, Image};
use crate::limits::SCORE;
use crate::rules::handle::Handle;
use crate::rules::host::images;
use crate::rules::read;

pub static CODE: ClassCode = ClassCode::new(
    &FOOD,
    &[
        field("name", |call| {
            with_food(call, |food| call.give(&*food.kind.name))
        }),
        field("rank", |call| {
            with_food(call, |food| call.give(food.kind.rank))
        }),
        settable(
            "points",
            |call| with_food(call, |food| call.give(food.points())),
            set_points,
        ),
        settable("label", label, set_label),
        settable("color", color, set_color),
        settable("image", image, set_image),
        settable(
            "size",
            |call| call.give(read::as_lua_number(with_food(call, Food::size))),
            set_size,
        ),
        field("meal", |call| {
            with_food(call, |food| call.give(food.kind.is_meal))
        }),
        field("is", |call| call.give("food")),
        field("age", age),
        field("x", |call| with_food(call, |food| call.give(food.cell.x))),
        field("y", |call| with_food(call, |food| call.give(food.cell.y))),
        field("on_board", |call| call.give(index(call).is_some())),
        field("data", |call| call.give_data()),
    ],
    &[method("move", move_to), method("remove", remove)],
);

/// Its position among the foods, if it is still on the board.
fn index(call: &Call) -> Option<usize> {
    call.world().food_index(call.this.id()?)
}

/// The food as it is, or as it was last seen if it has left the board.
fn with_food<T>(call: &Call, look: impl FnOnce(&Food) -> T) -> T {
    match (index(call), call.this) {
        (Some(index), _) => look(&call.world().foods[index]),
        (None, Handle::Food(last_seen)) => look(last_seen),
        (None, _) => unreachable!("only a food has these members"),
    }
}

fn change(call: &Call, change: impl FnOnce(&mut Food)) -> mlua::Result<()> {
    let mut food = with_food(call, Food::clone);
    change(&mut food);
    // Its handle keeps the new value for when the food has left the board.
    call.food(&food)?;
    if let Some(index) = index(call) {
        call.world_mut().foods[index] = food;
    }
    Ok(())
}

fn age(call: &Call) -> mlua::Result<()> {
    call.give(call.world().step - with_food(call, |food| food.born))
}

fn set_points(call: &Call) -> mlua::Result<()> {
    let points = call.optional(0, |points| read::whole(points, -SCORE, SCORE))?;
    change(call, |food| food.own_values().points = points)
}

fn label(call: &Call) -> mlua::Result<()> {
    with_food(call, |food| call.give(food.label().map(|label| &**label)))
}

fn set_label(call: &Call) -> mlua::Result<()> {
    let label = call.optional(0, read::shown_text)?;
    change(call, |food| food.own_values().label = label)
}

fn color(call: &Call) -> mlua::Result<()> {
    with_food(call, |food| {
        call.give(food.own_look().color.as_ref().map(|color| &*color.name))
    })
}

fn set_color(call: &Call) -> mlua::Result<()> {
    let color = call.optional(0, read::named_color)?;
    change(call, |food| food.own_values().look.color = color)
}

fn image(call: &Call) -> mlua::Result<()> {
    with_food(call, |food| call.give(food.image().map(Image::written)))
}

fn set_image(call: &Call) -> mlua::Result<()> {
    let image = call.optional(0, |image| images::read(call.host, image))?;
    change(call, |food| food.own_values().look.image = image)
}

fn set_size(call: &Call) -> mlua::Result<()> {
    let size = call.optional(0, read::size)?;
    change(call, |food| food.own_values().look.size = size)
}

/// Takes `nil` too, which is what `grid:random_free` and `grid:neighbor` give when there is no
/// cell.
fn move_to(call: &Call) -> mlua::Result<()> {
    let (Some(index), Some(cell)) = (index(call), call.optional_cell(0)?) else {
        return call.give(false);
    };
    let has_moved = food::move_food(&mut call.world_mut(), index, cell);
    // Its handle remembers where it was last seen.
    call.food(&call.world().foods[index])?;
    call.give(has_moved)
}

fn remove(call: &Call) -> mlua::Result<()> {
    if let Some(index) = index(call) {
        let food = food::remove_food(&mut call.world_mut(), index);
        call.food(&food)?;
    }
    Ok(())
}
