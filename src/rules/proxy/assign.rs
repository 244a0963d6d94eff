//! Puts a checked value into the rules: the files' own while they load, and an override in play.

use super::check::RuleSlot;
use crate::api::rules::Hook;
use crate::api::{RuleKey, Type, spelled};
use crate::game::{Edition, Event};
use crate::live_lua;
use crate::rules::host::{Host, ScriptPhase};
use crate::rules::rule_values::hook_at;
use crate::rules::settings;
use crate::rules::value::{RuleValue, preset};

struct Assignment {
    path: Vec<RuleKey>,
    value: Option<RuleValue>,
    /// What `nil` brings back, if the files say nothing.
    preset: Option<RuleValue>,
}

pub fn assign(host: &Host, slot: &RuleSlot, value: Option<RuleValue>) -> mlua::Result<()> {
    let preset = match slot.field {
        Some(field) if slot.path.len() == 1 && field.name == "title" => Some(host.default_title()),
        field => field.and_then(preset),
    };
    let sizes = sizes_of_map(host, slot, value.as_ref());
    let is_reset = is_same_map_again(host, slot, value.as_ref());
    let own = Assignment {
        path: slot.path.clone(),
        value,
        preset,
    };
    let assignments = std::iter::once(own).chain(sizes);
    if !host.is_playing() {
        let mut values = host.values.borrow_mut();
        for Assignment {
            path,
            value,
            preset,
        } in assignments
        {
            values.write(&path, value.or(preset));
        }
        return Ok(());
    }
    let map_before = host.world.borrow().settings.map.text.clone();
    if overrule(host, assignments)? {
        let rule = spelled(&slot.path);
        let rule = rule.strip_prefix("rules.").unwrap_or(&rule).into();
        host.world.borrow_mut().events.push(Event::Set { rule });
    }
    let is_new_map = host.phase.get() == ScriptPhase::Playing
        && host.world.borrow().settings.map.text != map_before;
    if is_reset || is_new_map {
        host.world.borrow_mut().are_map_things_due_again = true;
    }
    if is_reset {
        let mut world = host.world.borrow_mut();
        live_lua::charge(10 * world.grid.tiles().len())?;
        world.lay_map_again();
    }
    if hook_at(&slot.path) == Some(Hook::Speed) {
        host.speed_is_known.set(false);
    }
    Ok(())
}

fn is_same_map_again(host: &Host, slot: &RuleSlot, map: Option<&RuleValue>) -> bool {
    matches!(slot.takes, Type::Map)
        && host.phase.get() == ScriptPhase::Playing
        && host.edition() != Edition::First
        && map.is_some()
        && host.values.borrow().in_force().at(&slot.path) == map
}

/// A map brings its size with it, and in play takes it away again.
fn sizes_of_map(host: &Host, slot: &RuleSlot, new_map: Option<&RuleValue>) -> Vec<Assignment> {
    if !matches!(slot.takes, Type::Map) || (new_map.is_none() && !host.is_playing()) {
        return Vec::new();
    }
    let values = host.values.borrow();
    let map = new_map
        .or(values.in_force().at(&slot.path))
        .and_then(RuleValue::text);
    let sizes = map.into_iter().flat_map(|map| settings::sizes_from(map));
    let assignment = |(key, size): (RuleKey, RuleValue)| Assignment {
        path: key.under(&slot.path[..1]),
        value: new_map.is_some().then_some(size),
        preset: None,
    };
    sizes.map(assignment).collect()
}

/// Applies a hook's assignments as overrides, and says whether any value has changed.
fn overrule(host: &Host, assignments: impl Iterator<Item = Assignment>) -> mlua::Result<bool> {
    // A script can catch an error with `pcall`, and must then find the rules as they were.
    let mut values = host.values.borrow().clone();
    let mut has_changed = false;
    for Assignment {
        path,
        value,
        preset,
    } in assignments
    {
        has_changed |= values.overrule(&path, value, preset);
    }
    live_lua::charge(values.cost_of_a_copy())?;
    if has_changed {
        let settings = host.settings_from(&values)?;
        let mut world = host.world.borrow_mut();
        live_lua::charge(settings::cost_of_building(values.in_force()))?;
        world.set_settings(settings);
        live_lua::charge(world.grid.effort.take())?;
    }
    host.values.replace(values);
    Ok(has_changed)
}
