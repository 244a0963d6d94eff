//! The `rules` table as scripts see it: each read and assignment comes through here.

mod assign;
mod check;
mod unset;

use std::cell::RefCell;
use std::collections::BTreeMap;

use check::RuleSlot;
use mlua::{AnyUserData, IntoLua, Lua, MetaMethod, UserDataFields, UserDataMethods, Value};

use super::host::hooks::ScriptHooks;
use super::host::{CurrentHost, Host};
use super::read;
use super::rule_values::{RuleValues, hook_at};
use super::value::{RuleTable, RuleValue, Translate, preset};
use crate::advice::RuleErrorKind;
use crate::api::rules::{Hook, RULES};
use crate::api::{RuleKey, Type, spelled};
use crate::limits;
use crate::live_lua;
use crate::live_lua::{Birth, CallFrame, Sandbox};

/// A read or an assignment takes about as long as this many Lua instructions.
const USE_COST: usize = 30;

/// The userdata that a script sees in place of `rules`, or of a table inside it.
#[derive(Clone)]
pub struct Proxy {
    pub path: Vec<RuleKey>,
    takes: Type,
    /// The table as the script last took hold of it, in case it has been replaced since.
    /// `rules` itself never is.
    remembered: Option<RuleTable>,
}

/// A cache with one proxy for each table of the rules, so that scripts can use them as keys.
#[derive(Default)]
pub struct Proxies(RefCell<BTreeMap<Vec<RuleKey>, AnyUserData>>);

impl Proxies {
    pub fn root(&self, sandbox: &Sandbox) -> mlua::Result<AnyUserData> {
        self.get(
            sandbox,
            Proxy {
                path: Vec::new(),
                takes: Type::Record(&RULES),
                remembered: None,
            },
        )
    }

    fn get(&self, sandbox: &Sandbox, proxy: Proxy) -> mlua::Result<AnyUserData> {
        let mut known = self.0.borrow_mut();
        if let Some(object) = known.get(&proxy.path)
            && object.borrow::<Proxy>()?.identity() == proxy.identity()
        {
            *object.borrow_mut()? = proxy;
            return Ok(object.clone());
        }
        let path = proxy.path.clone();
        let object = proxy.into_object(sandbox)?;
        known.insert(path, object.clone());
        Ok(object)
    }

    fn forget(&self, path: &[RuleKey]) {
        self.0
            .borrow_mut()
            .retain(|known, _| !known.starts_with(path));
    }
}

impl Proxy {
    fn into_object(self, sandbox: &Sandbox) -> mlua::Result<AnyUserData> {
        let object = sandbox.lua.create_any_userdata(self)?;
        sandbox.set_birth(object.to_pointer(), Birth::now());
        Ok(object)
    }

    fn identity(&self) -> Option<u64> {
        self.remembered.as_ref().map(|table| table.identity)
    }

    /// The table that it stands for, if that is still part of the rules.
    fn attached<'a>(&self, values: &'a RuleValues) -> Option<&'a RuleTable> {
        let current = values.in_force().table_at(&self.path)?;
        self.identity()
            .is_none_or(|identity| identity == current.identity)
            .then_some(current)
    }

    fn table(&self, host: &Host) -> RuleTable {
        let values = host.values.borrow();
        let table = self.attached(&values).or(self.remembered.as_ref());
        table.expect("`rules` itself is always attached").clone()
    }

    /// What stands for the same thing in the script that has taken over from `old`.
    pub fn carried(
        &self,
        old: &Host,
        new: &Host,
        translate: &mut Translate,
    ) -> mlua::Result<AnyUserData> {
        let Some(remembered) = &self.remembered else {
            return new.proxies.root(&new.sandbox);
        };
        let was_attached = self.attached(&old.values.borrow()).is_some();
        let current = new.values.borrow().in_force().table_at(&self.path).cloned();
        if was_attached && current.is_some() {
            return new.proxies.get(
                &new.sandbox,
                Self {
                    remembered: current,
                    ..self.clone()
                },
            );
        }
        let remembered = Some(remembered.with_functions(&self.path, translate)?);
        Self {
            remembered,
            ..self.clone()
        }
        .into_object(&new.sandbox)
    }

    /// Reads a key as `rawget` would: a missing key gives `nil`, and no error.
    pub fn read_if_there(&self, host: &Host, key: &Value) -> mlua::Result<Value> {
        match RuleSlot::find(self.takes, &self.path, key, &Value::Nil) {
            Ok(slot) => self.read_slot(host, slot),
            Err(_) => Ok(Value::Nil),
        }
    }

    /// A number or a flag that is there needs none of the checks or hooks of [`Self::read`].
    fn plain_setting(&self, host: &Host, name: &[u8]) -> Option<Value> {
        let values = host.values.borrow();
        let mut entries = self.attached(&values)?.entries.iter();
        let (key, value) = entries.find(|(key, _)| key.name().map(str::as_bytes) == Some(name))?;
        if self.path.is_empty() && Hook::from_word(key.name()?).is_some() {
            return None;
        }
        match *value {
            RuleValue::Flag(flag) => Some(Value::Boolean(flag)),
            RuleValue::Number(number) => Some(read::as_lua_number(number)),
            _ => None,
        }
    }

    fn read(&self, host: &Host, key: &Value) -> mlua::Result<Value> {
        match RuleSlot::find(self.takes, &self.path, key, &Value::Nil) {
            Ok(slot) => self.read_slot(host, slot),
            Err(mistake) if matches!(self.takes, Type::Record(_)) && key.is_string() => {
                Err(mistake.into())
            }
            Err(_) => Ok(Value::Nil),
        }
    }

    fn read_slot(&self, host: &Host, slot: RuleSlot) -> mlua::Result<Value> {
        live_lua::charge(USE_COST)?;
        let hook = hook_at(&slot.path);
        let newest = hook.and_then(|hook| host.values.borrow().definitions(hook).last().cloned());
        let value = match newest {
            Some(_) if hook == Some(Hook::Speed) && host.is_playing() => {
                Some(RuleValue::Number(ScriptHooks(host).speed_now()?))
            }
            Some(definition) => Some(RuleValue::Function(definition)),
            None => self.table(host).entries.get(slot.key()).cloned(),
        };
        Ok(match (value, slot.takes.table()) {
            (Some(RuleValue::Flag(flag)), _) => Value::Boolean(flag),
            (Some(RuleValue::Number(number)), _) => read::as_lua_number(number),
            (Some(RuleValue::Text(text)), _) => text.into_lua(host.lua())?,
            (Some(RuleValue::Function(definition)), _) => {
                Value::Function(host.functions.get(*definition.slot))
            }
            (Some(RuleValue::Table(table)), Some(takes)) => {
                let proxy = Self {
                    path: slot.path,
                    takes,
                    remembered: Some(table),
                };
                Value::UserData(host.proxies.get(&host.sandbox, proxy)?)
            }
            _ => Value::Nil,
        })
    }

    /// The keys that hold something, in the order that `pairs` gives them.
    pub fn keys(&self, host: &Host) -> mlua::Result<Vec<Value>> {
        let mut keys: Vec<RuleKey> = self.table(host).entries.keys().cloned().collect();
        if self.path.is_empty() {
            let values = host.values.borrow();
            let defined = Hook::ALL
                .iter()
                .filter(|hook| !values.definitions(**hook).is_empty());
            keys.extend(defined.map(|hook| hook.word().into()));
            keys.sort();
            keys.dedup();
        }
        live_lua::charge(4 * keys.len())?;
        let to_lua = |key| match key {
            RuleKey::Number(number) => Ok(Value::Integer(number)),
            RuleKey::Name(name) => name.into_lua(host.lua()),
        };
        keys.into_iter().map(to_lua).collect()
    }

    /// Returns the table to remember from now on, if this one is no longer part of the rules.
    fn write(&self, host: &Host, key: &Value, value: &Value) -> mlua::Result<Option<RuleTable>> {
        live_lua::charge(USE_COST + value.as_string().map_or(0, |text| text.as_bytes().len()))?;
        let slot = RuleSlot::find(self.takes, &self.path, key, value)?;
        if let Some(permissions) = host.permissions.get() {
            permissions.check_rule(host, &slot.path, value)?;
        }
        unset::check(host, slot.key(), value)?;
        let value = match value {
            Value::Nil => None,
            _ if is_speed_past_the_top(host, &slot, value) => {
                Some(RuleValue::Number(limits::SPEED))
            }
            _ => Some(slot.checked(host, value)?),
        };
        let mut table = self.table(host);
        let is_new_entry = value.is_some() && !table.entries.contains_key(slot.key());
        if is_new_entry && table.entries.len() >= limits::ENTRIES {
            return Err(RuleErrorKind::TooManyEntries.at(&self.path).into());
        }
        if self.attached(&host.values.borrow()).is_none() {
            let value = value.or_else(|| slot.field.and_then(preset));
            table.set(std::slice::from_ref(slot.key()), value);
            return Ok(Some(table));
        }
        drop(table);
        assign::assign(host, &slot, value)?;
        if let Some(recorder) = host.recorder.get() {
            recorder.note_assignment(host, &slot.path);
            recorder.note_events(host);
        }
        if host.values.borrow().in_force().at(&slot.path).is_none() {
            host.proxies.forget(&slot.path);
        }
        Ok(None)
    }
}

/// Play may push the speed up for ever; it is held at the top, as a curve's would be.
fn is_speed_past_the_top(host: &Host, slot: &RuleSlot, value: &Value) -> bool {
    hook_at(&slot.path) == Some(Hook::Speed)
        && host.is_playing()
        && read::number(value, limits::SPEED, f64::INFINITY).is_ok()
}

/// Returns a copy of the proxy, so that no borrow is held while a hook runs.
pub fn proxy_of(value: &Value) -> Option<Proxy> {
    Some(value.as_userdata()?.borrow::<Proxy>().ok()?.clone())
}

/// The entries of a Lua table or a table of rules, up to one more than any rule takes.
fn entries(host: &Host, value: &Value) -> mlua::Result<Option<Vec<(Value, Value)>>> {
    if let Value::Table(table) = value {
        return table
            .pairs()
            .take(limits::ENTRIES + 1)
            .collect::<Result<_, _>>()
            .map(Some);
    }
    let Some(proxy) = proxy_of(value) else {
        return Ok(None);
    };
    let mut entries = Vec::new();
    for key in proxy.keys(host)? {
        let value = proxy.read(host, &key)?;
        entries.push((key, value));
    }
    Ok(Some(entries))
}

fn index(host: &Host, frame: &CallFrame) -> mlua::Result<()> {
    // No borrow may be held while a hook runs, so any other read goes through a copy.
    let mut copy = None;
    frame.with_userdata(0, |proxy: &Proxy| {
        let Some(value) = frame
            .bytes(1)
            .and_then(|name| proxy.plain_setting(host, name))
        else {
            copy = Some(proxy.clone());
            return Ok(());
        };
        live_lua::charge(USE_COST)?;
        frame.push(value)
    })?;
    match &copy {
        Some(proxy) => frame.push(proxy.read(host, &frame.get(host.lua(), 1)?)?),
        None => Ok(()),
    }
}

fn new_index(lua: &Lua, (object, key, value): (AnyUserData, Value, Value)) -> mlua::Result<()> {
    let host = Host::of(lua);
    let proxy = object.borrow::<Proxy>()?.clone();
    let detached = proxy.write(&host, &key, &value)?;
    if proxy.remembered.is_some() {
        object.borrow_mut::<Proxy>()?.remembered = detached.or_else(|| Some(proxy.table(&host)));
    }
    Ok(())
}

/// Teaches a sandbox what a [`Proxy`] can do.
pub fn register(lua: &Lua) -> mlua::Result<()> {
    let host = CurrentHost::of(lua);
    let index = live_lua::create_function(lua, move |_, frame| index(&host.get(), frame))?;
    lua.register_userdata_type::<Proxy>(|methods| {
        methods.add_meta_field(MetaMethod::Index, index);
        methods.add_meta_function(MetaMethod::NewIndex, new_index);
        methods.add_meta_method(MetaMethod::Len, |lua, proxy, ()| {
            let table = proxy.table(&Host::of(lua));
            let is_there = |position: &i64| table.entries.contains_key(&RuleKey::Number(*position));
            Ok((1..).take_while(is_there).count())
        });
        methods.add_meta_function(MetaMethod::Eq, |_, (one, other): (Value, Value)| {
            let identity = |value| proxy_of(value)?.identity();
            Ok(identity(&one).is_some() && identity(&one) == identity(&other))
        });
        methods.add_meta_method(MetaMethod::ToString, |_, proxy, ()| {
            Ok(spelled(&proxy.path))
        });
        methods.add_meta_method(MetaMethod::Call, |_, proxy, ()| -> mlua::Result<()> {
            Err(RuleErrorKind::TableCalled.at(&proxy.path).into())
        });
    })
}
