//! A creature, as scripts see it.

use super::Call;
use super::code::{ClassCode, field, method, settable};
use crate::api::primitives::CREATURE;
use crate::game::creature;
use crate::game::{Creature, Image};
use crate::rules::handle::Handle;
use crate::rules::host::images;
use crate::rules::read;

pub static CODE: ClassCode = ClassCode::new(
    &CREATURE,
    &[
        field("name", |call| {
            with_creature(call, |it| call.give(&*it.kind.name))
        }),
        field("x", |call| with_creature(call, |it| call.give(it.cell().x))),
        field("y", |call| with_creature(call, |it| call.give(it.cell().y))),
        settable(
            "direction",
            |call| with_creature(call, |it| call.give(it.direction.word())),
            set_direction,
        ),
        settable("color", color, set_color),
        settable("image", image, set_image),
        settable(
            "size",
            |call| call.give(read::as_lua_number(with_creature(call, Creature::size))),
            set_size,
        ),
        field("age", age),
        field("on_board", |call| call.give(is_on_board(call))),
        field("is", |call| call.give("creature")),
        field("data", |call| call.give_data()),
    ],
    &[method("move", move_to), method("remove", remove)],
);

fn last_seen<'a>(call: &Call<'a>) -> &'a Creature {
    match call.this {
        Handle::Creature(creature) => creature,
        _ => unreachable!("only a creature has these members"),
    }
}

/// The creature as it is, or as it was last seen if it has left the board.
fn with_creature<T>(call: &Call, look: impl FnOnce(&Creature) -> T) -> T {
    let last_seen = last_seen(call);
    look(
        call.world()
            .creatures
            .get(last_seen.id)
            .unwrap_or(last_seen),
    )
}

fn is_on_board(call: &Call) -> bool {
    call.world().creatures.get(last_seen(call).id).is_some()
}

fn age(call: &Call) -> mlua::Result<()> {
    call.give(call.world().step - with_creature(call, |creature| creature.born))
}

/// Does nothing to a creature that has left the board.
fn change(call: &Call, change: impl FnOnce(&mut Creature)) -> mlua::Result<()> {
    call.world_mut()
        .creatures
        .change(last_seen(call).id, change);
    Ok(())
}

fn set_direction(call: &Call) -> mlua::Result<()> {
    let direction = call.heading(0)?;
    change(call, |creature| creature.direction = direction)
}

fn color(call: &Call) -> mlua::Result<()> {
    with_creature(call, |it| {
        call.give(it.own_look().color.as_ref().map(|color| &*color.name))
    })
}

fn set_color(call: &Call) -> mlua::Result<()> {
    let color = call.optional(0, read::named_color)?;
    change(call, |creature| creature.own_look_mut().color = color)
}

fn image(call: &Call) -> mlua::Result<()> {
    with_creature(call, |it| call.give(it.image().map(Image::written)))
}

fn set_image(call: &Call) -> mlua::Result<()> {
    let image = call.optional(0, |image| images::read(call.host, image))?;
    change(call, |creature| creature.own_look_mut().image = image)
}

fn set_size(call: &Call) -> mlua::Result<()> {
    let size = call.optional(0, read::size)?;
    change(call, |creature| creature.own_look_mut().size = size)
}

fn move_to(call: &Call) -> mlua::Result<()> {
    let cell = call.cell(0)?;
    let can_move = call.world().grid.contains(cell) && is_on_board(call);
    if can_move {
        call.world_mut().creatures.move_to(last_seen(call).id, cell);
    }
    call.give(can_move)
}

fn remove(call: &Call) -> mlua::Result<()> {
    let removed = creature::remove_creature(&mut call.world_mut(), last_seen(call).id);
    if let Some(creature) = removed {
        // Its handle remembers where it was last seen.
        call.creature(&creature)?;
    }
    Ok(())
}
