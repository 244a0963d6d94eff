//! `play`, which a goal's `check` is given, and the fields that `game` has only there.

use mlua::{IntoLua, MultiValue, Table, Value};

use super::{CALL_COST, Call};
use crate::advice::Complaint;
use crate::api::goals::{EVENT_KINDS, GOAL_SEED};
use crate::api::rules::SIDES;
use crate::game::{Event, EventKind, Side};
use crate::limits;
use crate::live_lua;
use crate::rules::handle::Handle;
use crate::rules::host::{GoalGame, Host, PastEvent, Play, Restart};
use crate::rules::read;

pub fn run(call: &Call) -> mlua::Result<MultiValue> {
    let game = call.host.goal_game().expect("only a check is given `play`");
    let count_at = |index| {
        let read_count = |count: &Value| read::whole(count, 0, limits::GOAL_STEPS as i64);
        let count = call.optional(index, read_count)?.unwrap_or(1);
        mlua::Result::Ok(count as usize)
    };
    let seed_at = |index| {
        let seed = call.optional(index, |seed| read::whole(seed, 0, i64::MAX))?;
        mlua::Result::Ok(seed.map_or(GOAL_SEED, i64::cast_unsigned))
    };
    let text = || call.argument(0, read::text);
    let plays = match call.member {
        "feed" => vec![Play::Feed(text()?); count_at(1)?],
        "press" => vec![Play::Press(text()?)],
        "move" => call
            .argument(0, read::moves)?
            .into_iter()
            .map(Play::Move)
            .collect(),
        "wait" => vec![Play::Wait; count_at(0)?],
        "meet" => vec![Play::Meet(text()?)],
        "set_score" => vec![Play::SetScore(call.argument(0, read::score)?)],
        "restart" => vec![Play::Restart(Restart::OnSeed(seed_at(0)?))],
        "restart_with" => vec![Play::Restart(Restart::With(text()?, seed_at(1)?))],
        "restart_as_bot" => vec![Play::Restart(Restart::AsBot(seed_at(0)?))],
        "count" => return call.results(count(call, &*game)?),
        _ => call.has_no_code(),
    };
    for play in &plays {
        if !game.play(play)? {
            return call.results(false);
        }
    }
    call.results(true)
}

fn read_kind(kind: &Value) -> Result<EventKind, Complaint> {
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

/// `None` for a name that is not one of those in [`crate::api::goals::GAME_IN_GOALS`].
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
