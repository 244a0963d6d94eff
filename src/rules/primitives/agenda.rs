//! The methods of `game` that leave something for later: `ask`, `tell` and `after`.

use std::sync::Arc;

use super::Call;
use crate::advice::{Limit, ScriptError};
use crate::game::{Event, Text, Ticket};
use crate::limits;
use crate::rules::read;
use crate::rules::value::Definition;

const MAX_DELAY: i64 = 1_000_000_000;

pub fn ask(call: &Call) -> mlua::Result<()> {
    let text = call.argument(0, read::text)?;
    let choices = call.argument(1, read::choices)?;
    let callback = callback_at(call, 2)?;
    let ticket = add_prompt(call, text.clone(), choices)?;
    call.host.callbacks.borrow_mut().insert(ticket, callback);
    call.world_mut().events.push(Event::Asked(text));
    Ok(())
}

pub fn tell(call: &Call) -> mlua::Result<()> {
    let text = call.argument(0, read::text)?;
    add_prompt(call, text.clone(), Arc::default())?;
    call.world_mut().events.push(Event::Told(text));
    Ok(())
}

pub fn after(call: &Call) -> mlua::Result<()> {
    let steps = call.argument(0, |steps| read::whole(steps, 1, MAX_DELAY))?;
    let callback = callback_at(call, 1)?;
    let mut world = call.world_mut();
    if world.agenda.count_timers() == limits::TIMERS {
        return Err(ScriptError::TooMany(Limit::Timers).into());
    }
    let due_step = world.step + steps.cast_unsigned();
    let ticket = world.agenda.add_timer(due_step);
    call.host.callbacks.borrow_mut().insert(ticket, callback);
    Ok(())
}

fn callback_at(call: &Call, index: usize) -> mlua::Result<Definition> {
    let function = call.argument(index, read::function)?;
    call.host.functions.define(&function, &call.host.loader)
}

fn add_prompt(call: &Call, text: Text, choices: Arc<[Text]>) -> mlua::Result<Ticket> {
    let agenda = &mut call.world_mut().agenda;
    if agenda.prompts.len() == limits::PROMPTS {
        return Err(ScriptError::TooMany(Limit::Prompts).into());
    }
    Ok(agenda.add_prompt(text, choices))
}
