//! `game`: the whole game, and what it says to the player.

use mlua::Value;

use super::code::{ClassCode, field, method, settable};
use super::{Call, agenda};
use crate::advice::{self, Limit, ScriptError, ValueError};
use crate::api::primitives::GAME;
use crate::game::creature;
use crate::game::food::{self, FoodRequest};
use crate::game::{Color, Ending, Event, Heading, Tune};
use crate::limits;
use crate::rules::read;

pub static CODE: ClassCode = ClassCode::new(
    &GAME,
    &[
        field("step", |call| call.give(call.world().step)),
        field("time", |call| call.give(call.world().time)),
        field("foods", foods),
        field("snakes", snakes),
        field("creatures", creatures),
        field("pointer", pointer),
        settable(
            "kept",
            |call| call.give(call.host.kept.hand_out()),
            set_kept,
        ),
    ],
    &[
        method("say", say),
        method("tell", agenda::tell),
        method("ask", agenda::ask),
        method("after", agenda::after),
        method("show", show),
        method("add_food", add_food),
        method("add_creature", add_creature),
        method("play", play),
        method("burst", burst),
        method("shake", shake),
        method("ignore_key", ignore_key),
        method("finish", finish),
    ],
);

fn foods(call: &Call) -> mlua::Result<()> {
    call.give_list(call.world().foods.iter().map(|food| call.food(food)))
}

fn snakes(call: &Call) -> mlua::Result<()> {
    let count = call.world().snakes.len();
    call.give_list((0..count).map(|index| call.host.snake(index)))
}

fn creatures(call: &Call) -> mlua::Result<()> {
    let creatures = &call.world().creatures;
    call.give_list(creatures.iter().map(|creature| call.creature(creature)))
}

fn pointer(call: &Call) -> mlua::Result<()> {
    let world = call.world();
    let cell = world
        .input
        .pointer
        .filter(|&cell| world.grid.contains(cell));
    call.give(cell.map(|cell| call.place(cell)).transpose()?)
}

fn set_kept(call: &Call) -> mlua::Result<()> {
    let table = call.argument(0, |value| {
        let table = value.as_table().cloned();
        table.ok_or_else(|| read::wrong_type(advice::WantedValue::Table, value))
    })?;
    call.host.kept.fill_from(&table)
}

fn say(call: &Call) -> mlua::Result<()> {
    let said = Event::Said(call.argument(0, read::text)?);
    call.world_mut().events.push(said);
    Ok(())
}

fn show(call: &Call) -> mlua::Result<()> {
    let label = call.argument(0, read::text)?;
    let value = call.optional(1, read::shown_text)?;
    let gauges = &mut call.world_mut().gauges;
    let position = gauges.iter().position(|(known, _)| *known == label);
    match (position, value) {
        (Some(position), Some(value)) => gauges[position].1 = value,
        (Some(position), None) => _ = gauges.remove(position),
        (None, Some(_)) if gauges.len() == limits::GAUGES => {
            return Err(ScriptError::TooMany(Limit::Labels).into());
        }
        (None, Some(value)) => gauges.push((label, value)),
        (None, None) => {}
    }
    Ok(())
}

fn add_food(call: &Call) -> mlua::Result<()> {
    let kind = if call.is_given(0) {
        Some(call.kind(0, "food", &call.world().settings.foods)?)
    } else {
        food::random_kind(&mut call.world_mut())
    };
    let cell = call.optional_cell(1)?;
    if call.world().foods.len() >= limits::FOODS {
        return Err(ScriptError::TooMany(Limit::Foods).into());
    }
    let Some(kind) = kind else {
        return call.give(Value::Nil);
    };
    let added = food::add(
        &call.host.world,
        &call.hooks(),
        FoodRequest {
            kind,
            cell,
            extra: true,
        },
    )?;
    let world = call.world();
    match added.and_then(|id| world.food_index(id)) {
        Some(index) => call.give(call.food(&world.foods[index])?),
        None => call.give(Value::Nil),
    }
}

fn add_creature(call: &Call) -> mlua::Result<()> {
    let kind = call.kind(0, "creature", &call.world().settings.creatures)?;
    let cell = call.optional_cell(1)?;
    let direction = call.optional(3, read::heading)?.unwrap_or(Heading::Right);
    if call.world().creatures.len() >= limits::CREATURES {
        return Err(ScriptError::TooMany(Limit::Creatures).into());
    }
    let added = creature::add_creature(&mut call.world_mut(), kind, cell, direction);
    match added.and_then(|id| call.world().creatures.get(id).cloned()) {
        Some(creature) => call.give(call.creature(&creature)?),
        None => call.give(Value::Nil),
    }
}

fn play(call: &Call) -> mlua::Result<()> {
    let tune = call.argument(0, |tune| {
        Tune::parse(&read::text(tune)?).map_err(ValueError::BadTune)
    })?;
    call.world_mut().events.push(Event::Played(tune));
    Ok(())
}

fn burst(call: &Call) -> mlua::Result<()> {
    const GOLD: Color = Color::hex(0xffd700);
    let burst = Event::Burst {
        x: call.argument(0, read::place)?,
        y: call.argument(1, read::place)?,
        color: call.optional(2, read::color)?.unwrap_or(GOLD),
    };
    call.world_mut().events.push(burst);
    Ok(())
}

fn shake(call: &Call) -> mlua::Result<()> {
    call.world_mut().events.push(Event::Shook);
    Ok(())
}

fn ignore_key(call: &Call) -> mlua::Result<()> {
    call.world_mut().is_key_ignored = true;
    Ok(())
}

fn finish(call: &Call) -> mlua::Result<()> {
    let text = call.optional(0, read::text)?;
    let won = call.optional(1, read::flag)?.unwrap_or(false);
    call.world_mut().finish(Ending { won, text });
    Ok(())
}
