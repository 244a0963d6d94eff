//! A snake, as scripts see it.

use std::cell::Ref;

use mlua::Value;

use super::code::{ClassCode, field, method, settable};
use super::{CALL_COST, Call};
use crate::advice::{PrimitiveErrorKind, ValueError};
use crate::api::primitives::SNAKE;
use crate::game::body;
use crate::game::{self, Button, Cause, PlayerButton, Respawn, Snake, Text};
use crate::limits::{BOARD_CELLS, PACE, SCORE};
use crate::live_lua;
use crate::rules::read;

pub static CODE: ClassCode = ClassCode::new(
    &SNAKE,
    &[
        field("name", |call| call.give(&*snake(call)?.spec.name)),
        field("player", |call| call.give(snake(call)?.is_player())),
        field("x", |call| call.give(snake(call)?.head().x)),
        field("y", |call| call.give(snake(call)?.head().y)),
        field("direction", |call| call.give(snake(call)?.direction.word())),
        field("length", |call| call.give(snake(call)?.body.len())),
        field("growing", |call| call.give(snake(call)?.growth)),
        settable("cells", cells, set_cells),
        field("eaten", |call| call.give(snake(call)?.eaten)),
        field("alive", alive),
        settable("score", |call| call.give(snake(call)?.score), set_score),
        settable("color", color, set_color),
        settable("pace", pace, set_pace),
        field("is", |call| call.give("snake")),
        field("data", |call| call.give_data()),
    ],
    &[
        method("holds", |call| call.give(holds(call, index(call)?)?)),
        method("grow", grow),
        method("kill", kill),
        method("reverse", reverse),
        method("respawn", respawn),
    ],
);

/// Its position among the snakes. It fails for one that has left the game.
fn index(call: &Call) -> mlua::Result<usize> {
    let index = call.this.id().and_then(|id| call.world().snake_index(id));
    index.ok_or_else(|| call.mistake(PrimitiveErrorKind::HasLeft))
}

fn snake<'a>(call: &Call<'a>) -> mlua::Result<Ref<'a, Snake>> {
    let index = index(call)?;
    Ok(Ref::map(call.world(), |world| &world.snakes[index]))
}

fn alive(call: &Call) -> mlua::Result<()> {
    call.give(snake(call).is_ok_and(|snake| snake.is_alive() || snake.respawn.is_some()))
}

fn cells(call: &Call) -> mlua::Result<()> {
    let body = &snake(call)?.body;
    call.give_list(body.iter().map(|segment| call.place(segment.cell)))
}

fn set_cells(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    let cells = call.argument(0, read::cells)?;
    live_lua::charge(CALL_COST * cells.len())?;
    let set = body::set_body(&mut call.world_mut(), index, &cells);
    call.argument(0, |_| set.map_err(ValueError::BadBody))
}

fn set_score(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    let score = call.argument(0, read_score)?;
    call.world_mut().set_score(index, score);
    Ok(())
}

fn color(call: &Call) -> mlua::Result<()> {
    call.give(&*snake(call)?.stripes()[0].name)
}

fn set_color(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    let stripes = call.optional(0, read::stripes)?;
    call.world_mut().snakes[index].own_stripes = stripes;
    Ok(())
}

fn pace(call: &Call) -> mlua::Result<()> {
    call.give(read::as_lua_number(snake(call)?.pace()))
}

fn set_pace(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    let pace = call.optional(0, |pace| read::number(pace, 0.0, PACE))?;
    call.world_mut().snakes[index].own_pace = pace;
    Ok(())
}

fn grow(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    let cells = call.argument(0, |cells| read::whole(cells, -BOARD_CELLS, BOARD_CELLS))?;
    call.world_mut().grow(index, cells);
    Ok(())
}

fn kill(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    let word = call.optional(0, read::text)?;
    let cause = Cause::Script(word.unwrap_or_else(|| "script".into()));
    game::kill(&call.host.world, &call.hooks(), index, cause)
}

fn reverse(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    call.world_mut().reverse(index);
    Ok(())
}

fn respawn(call: &Call) -> mlua::Result<()> {
    let index = index(call)?;
    let respawn = Respawn {
        cell: call.optional_cell(0)?,
        direction: call.optional(2, read::direction)?,
    };
    call.world_mut().snakes[index].respawn = Some(respawn);
    Ok(())
}

/// A snake that no person steers holds nothing.
fn holds(call: &Call, index: usize) -> mlua::Result<bool> {
    let name = call.argument(0, read::text)?;
    let button = Button::from_word(&name);
    let world = call.world();
    let bindings = || world.settings.snakes.iter().flat_map(|spec| &*spec.keys);
    if matches!(button, Button::Named(_)) && !bindings().any(|binding| binding.button == button) {
        let known: Vec<Text> = bindings()
            .map(|binding| binding.button.word().into())
            .collect();
        return Err(call.mistake(PrimitiveErrorKind::UnknownKey { name, known }));
    }
    let Some(seat) = world.snakes[index].spec.seat else {
        return Ok(false);
    };
    Ok(world.input.is_down(&PlayerButton { seat, button }))
}

/// A score that doubles for ever is held at the top, as a speed is.
fn read_score(score: &Value) -> Result<i64, ValueError> {
    let number = read::number(score, f64::NEG_INFINITY, f64::INFINITY)?;
    if number.abs() > SCORE as f64 {
        return Ok(number as i64);
    }
    read::whole(score, -SCORE, SCORE)
}
