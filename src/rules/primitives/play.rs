//! `play`, which a goal's `check` is given, and the fields that `game` has only there.

use std::rc::Rc;

use mlua::{IntoLua, Table, Value};

use super::code::{ClassCode, method};
use super::{CALL_COST, Call};
use crate::advice::ValueError;
use crate::api::goals::{EVENT_KINDS, GOAL_SEED};
use crate::api::play::PLAY;
use crate::api::rules::SIDES;
use crate::game::{Event, EventKind, Side, Text};
use crate::limits;
use crate::live_lua;
use crate::rules::handle::Handle;
use crate::rules::host::{GoalCommand, GoalGame, Host, PastEvent, Restart};
use crate::rules::read;

pub static CODE: ClassCode = ClassCode::new(
    &PLAY,
    &[],
    &[
        method("feed", feed),
        method("wait", |call| {
            play(call, vec![GoalCommand::Wait; count_at(call, 0)?])
        }),
        method("press", |call| {
            play(call, [GoalCommand::Press(name(call)?)])
        }),
        method("answer", |call| {
            play(call, [GoalCommand::Answer(name(call)?)])
        }),
        method("click", |call| {
            play(call, [GoalCommand::Click(call.cell(0)?)])
        }),
        method("move", make_moves),
        method("meet", |call| play(call, [GoalCommand::Meet(name(call)?)])),
        method("set_score", set_score),
        method("count", |call| call.give(count(call, &*goal_game(call))?)),
        method("restart", |call| {
            restart(call, Restart::OnSeed(seed_at(call, 0)?))
        }),
        method("restart_with", restart_with),
        method("restart_as_bot", |call| {
            restart(call, Restart::AsBot(seed_at(call, 0)?))
        }),
    ],
);

fn goal_game(call: &Call) -> Rc<dyn GoalGame> {
    call.host.goal_game().expect("only a check is given `play`")
}

/// Plays each in turn, and tells Lua whether all could be played.
fn play(call: &Call, plays: impl IntoIterator<Item = GoalCommand>) -> mlua::Result<()> {
    let game = goal_game(call);
    for play in plays {
        if !game.play(&play)? {
            return call.give(false);
        }
    }
    call.give(true)
}

fn feed(call: &Call) -> mlua::Result<()> {
    play(
        call,
        vec![GoalCommand::Feed(name(call)?); count_at(call, 1)?],
    )
}

fn make_moves(call: &Call) -> mlua::Result<()> {
    let moves = call.argument(0, read::moves)?;
    play(call, moves.into_iter().map(GoalCommand::Move))
}

fn set_score(call: &Call) -> mlua::Result<()> {
    play(
        call,
        [GoalCommand::SetScore(call.argument(0, read::score)?)],
    )
}

fn restart(call: &Call, how: Restart) -> mlua::Result<()> {
    play(call, [GoalCommand::Restart(how)])
}

fn restart_with(call: &Call) -> mlua::Result<()> {
    let extra_rules = call.argument(0, read::text)?;
    restart(call, Restart::With(extra_rules, seed_at(call, 1)?))
}

fn name(call: &Call) -> mlua::Result<Text> {
    call.argument(0, read::text)
}

fn count_at(call: &Call, index: usize) -> mlua::Result<usize> {
    let read_count = |count: &Value| read::whole(count, 0, limits::GOAL_STEPS as i64);
    Ok(call.optional(index, read_count)?.unwrap_or(1) as usize)
}

fn seed_at(call: &Call, index: usize) -> mlua::Result<u64> {
    let seed = call.optional(index, |seed| read::whole(seed, 0, i64::MAX))?;
    Ok(seed.map_or(GOAL_SEED, i64::cast_unsigned))
}

fn read_kind(kind: &Value) -> Result<EventKind, ValueError> {
    read::word(kind, &EVENT_KINDS, EventKind::from_word)
}

fn count(call: &Call, game: &dyn GoalGame) -> mlua::Result<usize> {
    let kind = call.argument(0, read_kind)?;
    let name = call.optional(1, read::text)?;
    if matches!(kind, EventKind::Wrapped | EventKind::Bounced) {
        call.optional(1, |side| read::word(side, &SIDES, Side::from_word))?;
    }
    let player = call.world().snakes[0].id;
    let history = game.history();
    live_lua::charge(history.len() / 4)?;
    let is_wanted = |event: &Event| {
        event.kind() == kind
            && event.snake().is_none_or(|snake| snake == player)
            && name
                .as_deref()
                .is_none_or(|name| event.name().or(event.text()) == Some(name))
    };
    Ok(history.iter().filter(|past| is_wanted(&past.event)).count())
}

/// Reads a field of `game` that only goals have. `None` for a name that is not in
/// [`crate::api::goals::GAME_IN_GOALS`].
pub fn read_game(host: &Host, game: &dyn GoalGame, name: &[u8]) -> mlua::Result<Option<Value>> {
    let lua = host.lua();
    let history = game.history();
    let of_kind = |kind| {
        let events = history.iter().map(|past| &past.event);
        events.filter(move |event| event.kind() == kind)
    };
    let ending = host.world.borrow().ending.clone();
    let table = match name {
        b"over" => return Ok(Some(Value::Boolean(ending.is_some()))),
        b"won" => {
            return Ok(Some(Value::Boolean(
                ending.is_some_and(|ending| ending.won),
            )));
        }
        b"said" => lua.create_sequence_from(of_kind(EventKind::Said).map(Event::text))?,
        b"played" => lua.create_sequence_from(of_kind(EventKind::Played).map(Event::name))?,
        b"shown" => {
            let gauges = &host.world.borrow().gauges;
            lua.create_table_from(gauges.iter().map(|(label, value)| (&**label, &**value)))?
        }
        b"events" => {
            live_lua::charge(CALL_COST * history.len())?;
            let events = history.iter().map(|past| event_table(host, past));
            lua.create_sequence_from(events.collect::<mlua::Result<Vec<_>>>()?)?
        }
        _ => return Ok(None),
    };
    table.into_lua(lua).map(Some)
}

fn event_table(host: &Host, PastEvent { step, event }: &PastEvent) -> mlua::Result<Table> {
    let table = host.lua().create_table()?;
    table.raw_set("step", *step)?;
    table.raw_set("kind", event.kind().word())?;
    table.raw_set("name", event.name())?;
    table.raw_set("amount", event.amount())?;
    table.raw_set("text", event.text())?;
    if let Some(snake) = event.snake() {
        table.raw_set("snake", host.handles.get(Handle::Snake(snake))?)?;
    }
    if let Some(thing) = event.thing() {
        table.raw_set("is", thing.sort.word())?;
        table.raw_set("x", thing.cell.x)?;
        table.raw_set("y", thing.cell.y)?;
    }
    Ok(table)
}
