//! `game`: the whole game, and what it says to the player.

use mlua::{MultiValue, Value as Lua};

use super::{Call, Class, Handle, method, property};
use crate::game::{Ending, Event, food};
use crate::limits;
use crate::rules::check::{self, mistake};
use crate::rules::sandbox;
use crate::text::short_number;

#[rustfmt::skip]
pub static GAME: Class = Class {
    name: "Game", variable: "game", is_global: true, noun: "the game", doc: "The game that is being played.",
    fields: &[
        property("step", "integer", "How many steps have been taken, this one included.", |call| call.value(call.world().step)),
        property("time", "number", "Seconds of play.", |call| call.value(call.world().time)),
        property("foods", "Food[]", "The foods on the board, oldest first.", |call| {
            call.list(call.world().foods.iter().map(|food| call.host.handle(Handle::Food(food.clone()))))
        }),
        property("snakes", "Snake[]", "All snakes, dead ones too. The first player's comes first.", |call| {
            call.list((0..call.world().snakes.len()).map(|index| call.host.snake(index)))
        }),
    ],
    methods: &[
        method("say", &[("text", "string|number")], "", "Shows a banner for a moment.", say),
        method("show", &[("label", "string"), ("value", "string|number?")], "",
            "Shows a value beside the score, until it is changed, set to `nil`, or the file is saved.", show),
        method("add_food", &[("name", "string?"), ("x", "integer?"), ("y", "integer?")], "Food?",
            "Puts a food on the board, on top of `food_count`. What is left out is picked as for any food. Returns `nil` if there is no room.", add_food),
        method("finish", &[("text", "string?"), ("won", "boolean?")], "",
            "Ends the game after this step, with `text` as the verdict.", finish),
    ],
};

fn say(call: &Call) -> mlua::Result<MultiValue> {
    let said = Event::Said(call.argument(0, check::text)?);
    let events = &mut call.world_mut().events;
    // Only the last few could be read, and a loop must not pile them up.
    if events.len() >= limits::ENTRIES {
        events.pop_if(|last| matches!(last, Event::Said(_)));
    }
    events.push(said);
    call.results(())
}

fn show(call: &Call) -> mlua::Result<MultiValue> {
    let label = call.argument(0, check::text)?;
    let value = call.optional(1, |value| match value {
        Lua::Number(number) => Ok(short_number(*number).into()),
        other => check::text(other),
    })?;
    let gauges = &mut call.world_mut().gauges;
    match (gauges.iter().position(|(it, _)| *it == label), value) {
        (Some(index), Some(value)) => gauges[index].1 = value,
        (Some(index), None) => _ = gauges.remove(index),
        (None, Some(_)) if gauges.len() == limits::GAUGES => {
            return Err(mistake(format!(
                "`game:show` has too many different labels: the limit is {}.",
                limits::GAUGES
            )));
        }
        (None, value) => gauges.extend(value.map(|value| (label, value))),
    }
    call.results(())
}

fn add_food(call: &Call) -> mlua::Result<MultiValue> {
    let kind = match call.is_given(0) {
        true => Some(call.kind(0, "food", &call.world().settings.foods)?),
        false => call.world_mut().random_kind(),
    };
    let cell = call.optional_cell(1)?;
    if call.world().foods.len() >= limits::FOODS {
        return Err(mistake(format!(
            "There are too many foods on the board: the limit is {}.",
            limits::FOODS
        )));
    }
    let Some(kind) = kind else {
        return call.results(Lua::Nil);
    };
    if food::add(&call.host.world, call.host, kind, cell, true)?.is_none() {
        sandbox::charge(call.world().grid.area())?;
        return call.results(Lua::Nil);
    }
    let newest = call.world().foods.last().cloned();
    call.results(
        newest
            .map(|food| call.host.handle(Handle::Food(food)))
            .transpose()?,
    )
}

fn finish(call: &Call) -> mlua::Result<MultiValue> {
    let text = call.optional(0, check::text)?;
    let won = call.optional(1, |won| {
        won.as_boolean()
            .ok_or_else(|| check::wrong_type("`true` or `false`", won))
    })?;
    call.world_mut().ending.get_or_insert(Ending {
        won: won == Some(true),
        text,
    });
    call.results(())
}
