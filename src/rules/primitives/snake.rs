//! A snake, as scripts see it.

use mlua::{IntoLua, MultiValue, Value as Lua};

use super::call::direction;
use super::{Call, Class, method, property};
use crate::game::{self, Color, Respawn, Snake};
use crate::limits::{BOARD_CELLS, SCORE};
use crate::rules::check::{self, mistake};
use crate::rules::sandbox;

#[rustfmt::skip]
pub static SNAKE: Class = Class {
    name: "Snake", variable: "snake", is_global: true, noun: "a snake",
    doc: "A snake. The global `snake` is the first player's; a function's own `snake` is the one that it is about.",
    fields: &[
        property("name", "string", "\"player\", or its name in `rules.rivals`.", |call| read(call, |it| it.spec.name.to_string())),
        property("player", "boolean", "Whether keys steer it.", |call| read(call, Snake::is_player)),
        property("x", "integer", "The head's column.", |call| read(call, |it| it.head().x)),
        property("y", "integer", "The head's row.", |call| read(call, |it| it.head().y)),
        property("direction", "Direction", "The way it is heading.", |call| read(call, |it| it.direction.word())),
        property("length", "integer", "How many cells it has.", |call| read(call, |it| it.body.len())),
        property("growing", "integer", "Growth owed: the steps for which its tail will stay put.", |call| read(call, |it| it.growth)),
        property("cells", "{ x: integer, y: integer }[]", "Its cells, head first.", cells),
        property("eaten", "integer", "How many meals it has had, this one included.", |call| read(call, |it| it.eaten)),
        property("alive", "boolean", "Whether it lives, or is about to start again.", alive),
        property("score", "integer", "Its points.", |call| read(call, |it| it.score)).writable(set_score),
        property("color", "string?", "Its colour. `nil` gives back the one in the rules.", color).writable(set_color),
        property("data", "table", "For your own values about this snake. They last over a save.", |call| call.data()),
    ],
    methods: &[
        method("grow", &[("cells", "integer")], "",
            "The tail stays put for the next `cells` steps. Below 0 it cancels growth owed, then shrinks now.", grow),
        method("kill", &[("cause", "string?")], "", "Kills it, unless `rules.crash` says otherwise.", kill),
        method("reverse", &[], "", "Swaps head and tail.", reverse),
        method("respawn", &[("x", "integer?"), ("y", "integer?"), ("direction", "Direction?")], "",
            "Starts it again when this step ends, with its score: there, or where it has a clear run.", respawn),
    ],
};

fn find(call: &Call) -> Option<usize> {
    call.world().snake_index(call.this.id()?)
}

fn index(call: &Call) -> mlua::Result<usize> {
    find(call).ok_or_else(|| {
        mistake("This snake is no longer in `rules.rivals`. Ask `snake.alive` before using it.")
    })
}

fn read<T: IntoLua>(call: &Call, get: impl FnOnce(&Snake) -> T) -> mlua::Result<Lua> {
    call.value(get(&call.world().snakes[index(call)?]))
}

fn change(call: &Call, change: impl FnOnce(&mut Snake)) -> mlua::Result<()> {
    let index = index(call)?;
    change(&mut call.world_mut().snakes[index]);
    Ok(())
}

fn cells(call: &Call) -> mlua::Result<Lua> {
    call.list(
        call.world().snakes[index(call)?]
            .body
            .iter()
            .map(|segment| call.place(segment.cell)),
    )
}

fn alive(call: &Call) -> mlua::Result<Lua> {
    let world = call.world();
    let snake = find(call).map(|index| &world.snakes[index]);
    call.value(snake.is_some_and(|snake| snake.is_alive() || snake.respawn.is_some()))
}

fn set_score(call: &Call) -> mlua::Result<()> {
    // A score that doubles for ever is held at the top, as a speed is.
    let score = call.argument(0, |score| {
        match check::number(score, f64::NEG_INFINITY, f64::INFINITY)? {
            huge if huge.abs() > SCORE as f64 => Ok(huge as i64),
            _ => check::whole(score, -SCORE, SCORE),
        }
    })?;
    change(call, |snake| snake.set_score(score))
}

fn color(call: &Call) -> mlua::Result<Lua> {
    read(call, |snake| {
        snake
            .color
            .as_ref()
            .map_or(&snake.spec.color_name, |(name, _)| name)
            .to_string()
    })
}

fn set_color(call: &Call) -> mlua::Result<()> {
    let color: Option<Color> = call.optional(0, check::color)?;
    let name = call.optional(0, check::text)?;
    change(call, |snake| snake.color = name.zip(color))
}

fn grow(call: &Call) -> mlua::Result<MultiValue> {
    let (index, cells) = (
        index(call)?,
        call.argument(0, |it| check::whole(it, -BOARD_CELLS, BOARD_CELLS))?,
    );
    call.world_mut().grow(index, cells);
    call.results(())
}

fn kill(call: &Call) -> mlua::Result<MultiValue> {
    let cause = call
        .optional(0, check::text)?
        .unwrap_or_else(|| "script".into());
    call.results(game::kill(
        &call.host.world,
        call.host,
        index(call)?,
        game::Cause::Script(cause),
    )?)
}

fn reverse(call: &Call) -> mlua::Result<MultiValue> {
    sandbox::charge(call.world().snakes[index(call)?].body.len())?;
    call.results(change(call, Snake::reverse)?)
}

fn respawn(call: &Call) -> mlua::Result<MultiValue> {
    let respawn = Respawn {
        cell: call.optional_cell(0)?,
        direction: call.optional(2, direction)?,
    };
    call.results(change(call, |snake| snake.respawn = Some(respawn))?)
}
