//! A snake, as scripts see it.

use mlua::{MultiValue, Value};

use super::{CALL_COST, Call};
use crate::advice::{Complaint, PrimitiveFault};
use crate::game::{self, Button, Cause, Id, PlayerButton, Respawn, Text};
use crate::limits::{BOARD_CELLS, PACE, SCORE};
use crate::live_lua;
use crate::rules::read;

pub fn read(call: &Call, id: Id) -> mlua::Result<Value> {
    let world = call.world();
    let Some(index) = world.snake_index(id) else {
        // All that can be asked of a snake that has left is whether it has.
        return match call.member {
            "alive" => call.value(false),
            "is" => call.value("snake"),
            "data" => call.data(),
            _ => Err(call.mistake(PrimitiveFault::HasLeft)),
        };
    };
    let snake = &world.snakes[index];
    match call.member {
        "name" => call.value(&*snake.spec.name),
        "player" => call.value(snake.is_player()),
        "x" => call.value(snake.head().x),
        "y" => call.value(snake.head().y),
        "direction" => call.value(snake.direction.word()),
        "length" => call.value(snake.body.len()),
        "growing" => call.value(snake.growth),
        "cells" => call.list(snake.body.iter().map(|segment| call.place(segment.cell))),
        "eaten" => call.value(snake.eaten),
        "alive" => call.value(snake.is_alive() || snake.respawn.is_some()),
        "score" => call.value(snake.score),
        "color" => call.value(&*snake.stripes()[0].name),
        "pace" => call.value(read::as_lua_number(snake.pace())),
        "is" => call.value("snake"),
        "data" => call.data(),
        _ => call.has_no_code(),
    }
}

pub fn write(call: &Call, id: Id) -> mlua::Result<()> {
    let index = index(call, id)?;
    let mut world = call.world_mut();
    let snake = &mut world.snakes[index];
    match call.member {
        "score" => world.set_score(index, call.argument(0, read_score)?),
        "color" => snake.own_stripes = call.optional(0, read::stripes)?,
        "pace" => snake.own_pace = call.optional(0, |pace| read::number(pace, 0.0, PACE))?,
        "cells" => {
            let cells = call.argument(0, read::cells)?;
            live_lua::charge(CALL_COST * cells.len())?;
            call.argument(0, |_| {
                world.set_body(index, &cells).map_err(Complaint::BadBody)
            })?;
        }
        _ => call.has_no_code(),
    }
    Ok(())
}

pub fn run(call: &Call, id: Id) -> mlua::Result<MultiValue> {
    let index = index(call, id)?;
    match call.member {
        "holds" => return call.results(holds(call, index)?),
        "grow" => {
            let cells = call.argument(0, |cells| read::whole(cells, -BOARD_CELLS, BOARD_CELLS))?;
            call.world_mut().grow(index, cells);
        }
        "kill" => {
            let word = call
                .optional(0, read::text)?
                .unwrap_or_else(|| "script".into());
            game::kill(&call.host.world, &call.hooks(), index, Cause::Script(word))?;
        }
        "reverse" => call.world_mut().reverse(index),
        "respawn" => {
            let respawn = Respawn {
                cell: call.optional_cell(0)?,
                direction: call.optional(2, read::direction)?,
            };
            call.world_mut().snakes[index].respawn = Some(respawn);
        }
        _ => call.has_no_code(),
    }
    call.results(())
}

fn index(call: &Call, id: Id) -> mlua::Result<usize> {
    call.world()
        .snake_index(id)
        .ok_or_else(|| call.mistake(PrimitiveFault::HasLeft))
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
        return Err(call.mistake(PrimitiveFault::UnknownKey { name, known }));
    }
    let Some(seat) = world.snakes[index].spec.seat else {
        return Ok(false);
    };
    Ok(world.input.is_down(&PlayerButton { seat, button }))
}

/// A score that doubles for ever is held at the top, as a speed is.
fn read_score(score: &Value) -> Result<i64, Complaint> {
    let number = read::number(score, f64::NEG_INFINITY, f64::INFINITY)?;
    if number.abs() > SCORE as f64 {
        return Ok(number as i64);
    }
    read::whole(score, -SCORE, SCORE)
}
