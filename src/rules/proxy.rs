//! The `rules` table as scripts see it: each read and assignment comes through here.

use mlua::{AnyUserData, IntoLua, MetaMethod, UserData, UserDataMethods, Value as Lua};

use super::book::hook_at;
use super::check::{self, Slot, mistake_at};
use super::host::Host;
use super::schema::{Hook, RULES, Type};
use super::value::{Key, Table, Value, spelled};
use super::{sandbox, settings};
use crate::limits;

/// Stands for one table of the rules.
#[derive(Clone)]
pub struct Proxy {
    path: Vec<Key>,
    takes: Type,
    /// The table as it was when the script took hold of it, in case it has been replaced since.
    /// `rules` itself never is.
    remembered: Option<Table>,
}

impl Proxy {
    pub fn root() -> Self {
        Self {
            path: Vec::new(),
            takes: Type::Record(&RULES),
            remembered: None,
        }
    }

    /// Stands for the same place in another script's rules, if they have a table there.
    pub fn moved_to(&self, host: &Host) -> Option<Self> {
        let table = host.book.borrow().values().table_at(&self.path)?.clone();
        Some(Self {
            remembered: self.remembered.as_ref().and(Some(table)),
            ..self.clone()
        })
    }

    /// The table, and whether it is still part of the rules.
    fn table(&self, host: &Host) -> (Table, bool) {
        let book = host.book.borrow();
        let current = book.values().table_at(&self.path);
        match (&self.remembered, current) {
            (Some(old), Some(current)) if old.identity == current.identity => {
                (current.clone(), true)
            }
            (Some(old), _) => (old.clone(), false),
            (None, _) => (book.values().clone(), true),
        }
    }

    fn read(&self, host: &Host, key: &Lua) -> mlua::Result<Lua> {
        let slot = match check::slot(self.takes, &self.path, key, &Lua::Nil) {
            Ok(slot) => slot,
            Err(error) if matches!(self.takes, Type::Record(_)) && key.is_string() => {
                return Err(error);
            }
            Err(_) => return Ok(Lua::Nil),
        };
        let hook = hook_at(&slot.path);
        let newest = hook.and_then(|hook| host.book.borrow().definitions(hook).last().cloned());
        let value = match newest {
            Some(_) if hook == Some(Hook::Speed) && host.is_playing() => {
                Some(Value::Number(host.speed_now()?))
            }
            Some(definition) => Some(Value::Function(definition)),
            None => self
                .table(host)
                .0
                .entries
                .get(&slot.path[self.path.len()])
                .cloned(),
        };
        let lua = host.lua();
        match (value, slot.takes.table()) {
            (Some(Value::Flag(flag)), _) => Ok(Lua::Boolean(flag)),
            (Some(Value::Number(number)), _) => Ok(plain_number(number)),
            (Some(Value::Text(text)), _) => text.into_lua(lua),
            (Some(Value::Function(definition)), _) => Ok(Lua::Function(host.function(&definition))),
            (Some(Value::Table(table)), Some(takes)) => Self {
                path: slot.path,
                takes,
                remembered: Some(table),
            }
            .into_lua(lua),
            _ => Ok(Lua::Nil),
        }
    }

    /// The keys that hold something, in the order that `pairs` gives them.
    fn keys(&self, host: &Host) -> Vec<Key> {
        let mut keys: Vec<Key> = self.table(host).0.entries.keys().cloned().collect();
        if self.path.is_empty() {
            let book = host.book.borrow();
            let defined = Hook::ALL
                .iter()
                .filter(|hook| !book.definitions(**hook).is_empty());
            keys.extend(defined.map(|hook| hook.word().into()));
            keys.sort();
            keys.dedup();
        }
        keys
    }

    /// Returns the table to remember from now on, if this one is no longer part of the rules.
    fn write(&self, host: &Host, key: &Lua, value: &Lua) -> mlua::Result<Option<Table>> {
        let slot = check::slot(self.takes, &self.path, key, value)?;
        let value = match value {
            Lua::Nil => None,
            // Play may push the speed up for ever; it is held at the top, as a curve's would be.
            _ if hook_at(&slot.path) == Some(Hook::Speed)
                && host.is_playing()
                && check::number(value, limits::SPEED, f64::INFINITY).is_ok() =>
            {
                Some(Value::Number(limits::SPEED))
            }
            _ => Some(check::checked(host, &slot.path, slot.takes, value)?),
        };
        let (mut table, is_attached) = self.table(host);
        let key = &slot.path[self.path.len()..];
        if value.is_some() && table.entries.len() >= limits::ENTRIES && table.at(key).is_none() {
            return Err(check::too_many_entries(&self.path));
        }
        if !is_attached {
            table.set(key, value.or_else(|| slot.field.and_then(check::preset)));
            return Ok(Some(table));
        }
        drop(table);
        assign(host, &slot, value)?;
        Ok(None)
    }
}

fn assign(host: &Host, slot: &Slot, value: Option<Value>) -> mlua::Result<()> {
    let path = &slot.path[..];
    let preset = match slot.field {
        Some(field) if path.len() == 1 && field.name == "title" => Some(host.default_title()),
        field => field.and_then(check::preset),
    };
    let mut assignments = vec![(path.to_vec(), value.clone(), preset)];
    if matches!(slot.takes, Type::Map) {
        // A map brings its size with it, and in play takes it away again.
        let old_map = host
            .book
            .borrow()
            .values()
            .at(path)
            .cloned()
            .filter(|_| host.is_playing());
        let map = value.as_ref().or(old_map.as_ref()).and_then(Value::text);
        for (key, size) in map.iter().flat_map(|map| settings::sizes_from(map)) {
            assignments.push((
                vec![path[0].clone(), key],
                value.as_ref().and(Some(size)),
                None,
            ));
        }
    }

    let mut book = host.book.borrow_mut();
    if !host.is_playing() {
        for (path, value, preset) in assignments {
            book.write(&path, value.or(preset));
        }
        return Ok(());
    }
    let before = book.clone();
    let mut changed = false;
    for (path, value, preset) in assignments {
        changed |= book.overrule(&path, value, preset);
    }
    if changed {
        // A script can catch the error with `pcall`, and must then find the rules as they were.
        let settings = settings::build(book.values()).inspect_err(|_| *book = before)?;
        sandbox::charge(200 + settings.map.len() + 50 * settings.foods.len())?;
        host.world.borrow_mut().set_settings(settings.into());
    }
    if hook_at(path) == Some(Hook::Speed) {
        host.speed_is_known.set(false);
        host.speed_holds_for.set(None);
    }
    Ok(())
}

/// Whole numbers go back as integers, so that they print without `.0`.
pub fn plain_number(number: f64) -> Lua {
    if number.fract() == 0.0 {
        Lua::Integer(number as i64)
    } else {
        Lua::Number(number)
    }
}

fn key_to_lua(lua: &mlua::Lua, key: &Key) -> mlua::Result<Lua> {
    match key {
        Key::Number(number) => Ok(Lua::Integer(*number)),
        Key::Name(name) => name.into_lua(lua),
    }
}

/// The keys of a table of rules; `None` for anything else.
pub fn keys(host: &Host, value: &Lua) -> mlua::Result<Option<Vec<Lua>>> {
    let Some(proxy) = value.as_userdata().and_then(|it| it.borrow::<Proxy>().ok()) else {
        return Ok(None);
    };
    proxy
        .keys(host)
        .iter()
        .map(|key| key_to_lua(host.lua(), key))
        .collect::<Result<_, _>>()
        .map(Some)
}

/// The entries of a Lua table or a table of rules, up to one more than any rule takes.
pub fn entries(host: &Host, value: &Lua) -> mlua::Result<Option<Vec<(Lua, Lua)>>> {
    if let Lua::Table(table) = value {
        return table
            .pairs()
            .take(limits::ENTRIES + 1)
            .collect::<Result<_, _>>()
            .map(Some);
    }
    let (Some(keys), Lua::UserData(proxy)) = (keys(host, value)?, value) else {
        return Ok(None);
    };
    let proxy = proxy.borrow::<Proxy>()?;
    keys.into_iter()
        .map(|key| proxy.read(host, &key).map(|value| (key, value)))
        .collect::<Result<_, _>>()
        .map(Some)
}

impl UserData for Proxy {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, proxy, key: Lua| {
            proxy.read(&Host::of(lua), &key)
        });
        methods.add_meta_function(
            MetaMethod::NewIndex,
            |lua, (proxy, key, value): (AnyUserData, Lua, Lua)| {
                let detached = proxy
                    .borrow::<Self>()?
                    .write(&Host::of(lua), &key, &value)?;
                if detached.is_some() {
                    proxy.borrow_mut::<Self>()?.remembered = detached;
                }
                Ok(())
            },
        );
        methods.add_meta_method(MetaMethod::Len, |lua, proxy, ()| {
            let (table, _) = proxy.table(&Host::of(lua));
            Ok((1..)
                .take_while(|&at| table.entries.contains_key(&Key::Number(at)))
                .count())
        });
        methods.add_meta_function(
            MetaMethod::Eq,
            |_, (one, other): (AnyUserData, AnyUserData)| {
                let identity =
                    |it: AnyUserData| Some(it.borrow::<Self>().ok()?.remembered.as_ref()?.identity);
                Ok(identity(one).is_some_and(|one| Some(one) == identity(other)))
            },
        );
        methods.add_meta_method(MetaMethod::ToString, |_, proxy, ()| {
            Ok(spelled(&proxy.path))
        });
        methods.add_meta_method(MetaMethod::Call, |_, proxy, ()| -> mlua::Result<()> {
            let name = spelled(&proxy.path);
            Err(mistake_at(
                &proxy.path,
                format!(
                    "`{name}` is a table, not a function. Set it with `=`, or walk it with `pairs({name})`."
                ),
            ))
        });
    }
}
