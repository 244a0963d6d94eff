//! `game`: the whole game, and what it says to the player.

use mlua::{MultiValue, Value};

use super::Call;
use crate::advice::{Limit, Mistake};
use crate::game::food::{self, Wanted};
use crate::game::{Ending, Event};
use crate::limits;
use crate::rules::read;
use crate::text::short_number;

pub fn read(call: &Call) -> mlua::Result<Value> {
    let world = call.world();
    match call.member {
        "step" => call.value(world.step),
        "time" => call.value(world.time),
        "foods" => call.list(world.foods.iter().map(|food| call.food(food))),
        "snakes" => call.list((0..world.snakes.len()).map(|index| call.host.snake(index))),
        _ => call.has_no_code(),
    }
}

pub fn run(call: &Call) -> mlua::Result<MultiValue> {
    match call.member {
        "say" => call.results(say(call)?),
        "show" => call.results(show(call)?),
        "add_food" => add_food(call),
        "finish" => call.results(finish(call)?),
        _ => call.has_no_code(),
    }
}

fn say(call: &Call) -> mlua::Result<()> {
    let said = Event::Said(call.argument(0, read::text)?);
    let events = &mut call.world_mut().events;
    // Only the last few could be read, and a loop must not pile them up.
    if events.len() >= limits::ENTRIES {
        events.pop_if(|last| matches!(last, Event::Said(_)));
    }
    events.push(said);
    Ok(())
}

fn show(call: &Call) -> mlua::Result<()> {
    let label = call.argument(0, read::text)?;
    let value = call.optional(1, |value| match value {
        Value::Number(number) => Ok(short_number(*number).into()),
        other => read::text(other),
    })?;
    let gauges = &mut call.world_mut().gauges;
    let position = gauges.iter().position(|(known, _)| *known == label);
    match (position, value) {
        (Some(position), Some(value)) => gauges[position].1 = value,
        (Some(position), None) => _ = gauges.remove(position),
        (None, Some(_)) if gauges.len() == limits::GAUGES => {
            return Err(Mistake::TooMany(Limit::Labels).into());
        }
        (None, Some(value)) => gauges.push((label, value)),
        (None, None) => {}
    }
    Ok(())
}

fn add_food(call: &Call) -> mlua::Result<MultiValue> {
    let kind = if call.is_given(0) {
        Some(call.kind(0, "food", &call.world().settings.foods)?)
    } else {
        call.world_mut().random_kind()
    };
    let cell = call.optional_cell(1)?;
    if call.world().foods.len() >= limits::FOODS {
        return Err(Mistake::TooMany(Limit::Foods).into());
    }
    let Some(kind) = kind else {
        return call.results(Value::Nil);
    };
    let added = food::add(
        &call.host.world,
        &call.hooks(),
        Wanted {
            kind,
            cell,
            extra: true,
        },
    )?;
    let world = call.world();
    match added.and_then(|id| world.food_index(id)) {
        Some(index) => call.results(call.food(&world.foods[index])?),
        None => call.results(Value::Nil),
    }
}

fn finish(call: &Call) -> mlua::Result<()> {
    let text = call.optional(0, read::text)?;
    let won = call.optional(1, read::flag)?.unwrap_or(false);
    call.world_mut().ending.get_or_insert(Ending { won, text });
    Ok(())
}
