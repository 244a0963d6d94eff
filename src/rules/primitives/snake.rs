//! A snake, as scripts see it.

use mlua::{MultiValue, Value};

use super::Call;
use crate::advice::{Complaint, PrimitiveFault};
use crate::game::{self, Cause, Id, Respawn, Snake};
use crate::limits::{BOARD_CELLS, SCORE};
use crate::rules::read;

pub fn read(call: &Call, id: Id) -> mlua::Result<Value> {
    let world = call.world();
    let Some(index) = world.snake_index(id) else {
        // All that can be asked of a snake that has left is whether it has.
        return match call.member {
            "alive" => call.value(false),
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
        "color" => call.value(color_name(snake)),
        "data" => call.data(),
        _ => call.has_no_code(),
    }
}

pub fn write(call: &Call, id: Id) -> mlua::Result<()> {
    let index = index(call, id)?;
    let snake = &mut call.world_mut().snakes[index];
    match call.member {
        "score" => snake.set_score(call.argument(0, read_score)?),
        "color" => {
            let color = call.optional(0, read::color)?;
            snake.color = call.optional(0, read::text)?.zip(color);
        }
        _ => call.has_no_code(),
    }
    Ok(())
}

pub fn run(call: &Call, id: Id) -> mlua::Result<MultiValue> {
    let index = index(call, id)?;
    match call.member {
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

fn color_name(snake: &Snake) -> &str {
    match &snake.color {
        Some((name, _)) => name,
        None => &snake.spec.color_name,
    }
}

/// A score that doubles for ever is held at the top, as a speed is.
fn read_score(score: &Value) -> Result<i64, Complaint> {
    let number = read::number(score, f64::NEG_INFINITY, f64::INFINITY)?;
    if number.abs() > SCORE as f64 {
        return Ok(number as i64);
    }
    read::whole(score, -SCORE, SCORE)
}
