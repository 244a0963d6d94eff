//! A copy, outside Lua, of all that a script's globals lead to.

use std::collections::{BTreeMap, HashMap};
use std::ffi::c_void;
use std::rc::Rc;

use mlua::{Table, Value as Lua};

use super::host::Host;
use super::primitives::Handle;
use super::proxy::Proxy;
use super::sandbox::STANDARD;

/// The position of the globals among a snapshot's objects.
pub const GLOBALS: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Flag(bool),
    Integer(i64),
    /// Its bits, so that every value equals itself.
    Float(u64),
    Text(Rc<[u8]>),
    /// A position among the objects.
    Object(usize),
}

pub enum Object {
    Table {
        entries: BTreeMap<Atom, Atom>,
        metatable: Option<usize>,
    },
    /// With the position of its `data` table.
    Primitive(Handle, Option<usize>),
    Rules(Proxy),
    Function,
}

#[derive(Default)]
pub struct Snapshot {
    pub objects: Vec<Object>,
    positions: HashMap<*const c_void, usize>,
    /// The objects themselves, which also keeps their addresses from being used again.
    originals: Option<Table>,
}

struct Reader {
    positions: HashMap<*const c_void, usize>,
    originals: Table,
    /// One text can stand in a million places, and is copied once.
    texts: HashMap<*const c_void, Rc<[u8]>>,
}

impl Snapshot {
    /// A snapshot of the same state as it is now, in which each object keeps its position.
    pub fn continued(&self, host: &Host) -> mlua::Result<Self> {
        let originals = host.lua().create_table()?;
        for position in 0..self.objects.len() {
            originals.raw_push(self.original(position)?)?;
        }
        let mut reader = Reader {
            positions: self.positions.clone(),
            originals,
            texts: HashMap::new(),
        };
        reader.position(Lua::Table(host.globals.clone()))?;
        for handle in host.handles.borrow().values() {
            reader.position(Lua::UserData(handle.clone()))?;
        }
        let mut objects = Vec::new();
        while objects.len() < reader.positions.len() {
            objects.push(reader.object(objects.len())?);
        }
        Ok(Self {
            objects,
            positions: reader.positions,
            originals: Some(reader.originals),
        })
    }

    pub fn original(&self, position: usize) -> mlua::Result<Lua> {
        self.originals
            .as_ref()
            .map_or(Ok(Lua::Nil), |originals| originals.raw_get(position + 1))
    }

    /// Empty for anything but a table.
    pub fn entries(&self, position: usize) -> &BTreeMap<Atom, Atom> {
        match &self.objects[position] {
            Object::Table { entries, .. } => entries,
            _ => const { &BTreeMap::new() },
        }
    }

    pub fn metatable(&self, position: usize) -> Option<usize> {
        match self.objects[position] {
            Object::Table { metatable, .. } => metatable,
            _ => None,
        }
    }
}

impl Reader {
    fn position(&mut self, object: Lua) -> mlua::Result<usize> {
        let next = self.positions.len();
        let position = *self.positions.entry(object.to_pointer()).or_insert(next);
        if position == next {
            self.originals.raw_push(object)?;
        }
        Ok(position)
    }

    fn atom(&mut self, value: Lua) -> mlua::Result<Atom> {
        Ok(match value {
            Lua::Boolean(flag) => Atom::Flag(flag),
            Lua::Integer(integer) => Atom::Integer(integer),
            Lua::Number(number) => Atom::Float(number.to_bits()),
            Lua::String(text) => Atom::Text(
                self.texts
                    .entry(text.to_pointer())
                    .or_insert_with(|| (*text.as_bytes()).into())
                    .clone(),
            ),
            object => Atom::Object(self.position(object)?),
        })
    }

    fn object(&mut self, position: usize) -> mlua::Result<Object> {
        Ok(match self.originals.raw_get(position + 1)? {
            Lua::Table(table) => {
                let mut entries = BTreeMap::new();
                table.for_each(|key: Lua, value: Lua| {
                    let is_standard = |name: &mlua::LuaString| {
                        let name = name.as_bytes();
                        STANDARD.iter().any(|it| it.as_bytes() == &*name)
                    };
                    if position != GLOBALS || !key.as_string().is_some_and(is_standard) {
                        entries.insert(self.atom(key)?, self.atom(value)?);
                    }
                    Ok(())
                })?;
                let metatable = table
                    .metatable()
                    .map(|it| self.position(Lua::Table(it)))
                    .transpose()?;
                Object::Table { entries, metatable }
            }
            Lua::UserData(object) => match object.borrow::<Handle>() {
                Ok(handle) => {
                    let data: Option<Lua> = object.user_value()?;
                    Object::Primitive(
                        handle.clone(),
                        data.map(|data| self.position(data)).transpose()?,
                    )
                }
                Err(_) => Object::Rules(object.borrow::<Proxy>()?.clone()),
            },
            _ => Object::Function,
        })
    }
}
