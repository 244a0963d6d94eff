//! A copy, outside Lua, of all that a script can reach: tables, functions and their variables.

use std::collections::{BTreeMap, HashMap};
use std::ffi::c_void;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{AnyUserData, Function, LuaString, Table, Value};

use crate::api::STANDARD_GLOBALS;
use crate::game::Edition;
use crate::rules::handle::Handle;
use crate::rules::host::Host;
use crate::rules::proxy::Proxy;
use crate::rules::sandbox::Birth;
use crate::rules::sandbox::upvalues::Upvalue;
use crate::source::SourceFile;

/// Where an object is in a snapshot.
pub type Position = usize;

pub const GLOBALS: Position = 0;

/// A value that is not `nil`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Flag(bool),
    Integer(i64),
    /// Its bits, so that every value equals itself.
    Float(u64),
    Text(Rc<[u8]>),
    /// A function of the standard library, by its number there.
    Library(usize),
    Object(Position),
}

pub enum Object {
    Table {
        entries: BTreeMap<Atom, Atom>,
        metatable: Option<Position>,
    },
    /// With its variables, in Lua's order. One that the prelude made has no file.
    Closure {
        file: Option<Arc<SourceFile>>,
        variables: Vec<Position>,
    },
    /// A `local` that at least one closure uses.
    Variable {
        place: VariablePlace,
        value: Option<Atom>,
    },
    /// With the position of its `data` table.
    Primitive(Handle, Option<Position>),
    Rules(Proxy),
    /// A function that cannot be looked into.
    Opaque,
}

/// Lua reaches a variable only through a closure that uses it.
#[derive(Clone)]
pub struct VariablePlace {
    pub name: Rc<str>,
    pub closure: Position,
    pub number: u8,
}

pub struct Snapshot {
    pub objects: Vec<Object>,
    pub births: Vec<Birth>,
    positions: HashMap<*const c_void, Position>,
    /// The objects themselves, which also keeps their addresses from being used again.
    originals: Table,
}

impl Atom {
    pub fn position(&self) -> Option<Position> {
        match self {
            Self::Object(position) => Some(*position),
            _ => None,
        }
    }
}

impl Snapshot {
    pub fn of(host: &Host) -> mlua::Result<Self> {
        Reader::new(host)?.read()
    }

    /// The same script as it is now. Each object keeps its position.
    pub fn again(&self, host: &Host) -> mlua::Result<Self> {
        let mut reader = Reader::new(host)?;
        reader.positions = self.positions.clone();
        for (position, object) in self.objects.iter().enumerate() {
            reader.originals.raw_push(self.original(position)?)?;
            if let Object::Variable { place, .. } = object {
                reader.variables.insert(position, place.clone());
            }
        }
        reader.read()
    }

    /// For a variable, the closure that it is reached through.
    pub fn original(&self, position: Position) -> mlua::Result<Value> {
        self.originals.raw_get(position + 1)
    }

    pub fn position_of(&self, address: *const c_void) -> Option<Position> {
        self.positions.get(&address).copied()
    }

    /// Empty for anything but a table.
    pub fn entries(&self, position: Position) -> &BTreeMap<Atom, Atom> {
        match &self.objects[position] {
            Object::Table { entries, .. } => entries,
            _ => const { &BTreeMap::new() },
        }
    }

    pub fn metatable(&self, position: Position) -> Option<Position> {
        match self.objects[position] {
            Object::Table { metatable, .. } => metatable,
            _ => None,
        }
    }

    pub fn is_function(&self, atom: &Atom) -> bool {
        match atom {
            Atom::Library(_) => true,
            Atom::Object(position) => matches!(
                self.objects[*position],
                Object::Closure { .. } | Object::Opaque
            ),
            _ => false,
        }
    }
}

/// Works through a list and not by recursion, because tables may be nested without end.
struct Reader<'a> {
    host: &'a Host,
    positions: HashMap<*const c_void, Position>,
    originals: Table,
    variables: HashMap<Position, VariablePlace>,
    /// One text can stand in a million places, and is copied once.
    texts: HashMap<*const c_void, Rc<[u8]>>,
    /// The first edition carried only the globals, and no code.
    sees_code: bool,
}

impl<'a> Reader<'a> {
    fn new(host: &'a Host) -> mlua::Result<Self> {
        Ok(Self {
            host,
            positions: HashMap::new(),
            originals: host.lua().create_table()?,
            variables: HashMap::new(),
            texts: HashMap::new(),
            sees_code: host.edition() != Edition::First,
        })
    }

    fn read(mut self) -> mlua::Result<Snapshot> {
        self.add_roots()?;
        let mut objects = Vec::new();
        let mut births = Vec::new();
        while objects.len() < self.positions.len() {
            let position = objects.len();
            let original: Value = self.originals.raw_get(position + 1)?;
            births.push(self.host.sandbox.birth(original.to_pointer()));
            objects.push(self.object(position, original)?);
        }
        Ok(Snapshot {
            objects,
            births,
            positions: self.positions,
            originals: self.originals,
        })
    }

    fn add_roots(&mut self) -> mlua::Result<()> {
        let environment = &self.host.environment;
        let mut roots = vec![Value::Table(environment.globals.clone())];
        roots.extend(self.host.handles.all().into_iter().map(Value::UserData));
        if self.sees_code {
            roots.push(Value::Table(environment.string_metatable.clone()));
            roots.push(Value::Table(self.host.kept.table.clone()));
            roots.extend(self.host.functions.all().into_iter().map(Value::Function));
            roots.extend(
                self.host
                    .loader
                    .modules()
                    .into_iter()
                    .map(|(_, module)| module),
            );
        }
        for root in roots {
            self.atom(root)?;
        }
        Ok(())
    }

    fn position(&mut self, address: *const c_void, original: Value) -> mlua::Result<Position> {
        let next = self.positions.len();
        let position = *self.positions.entry(address).or_insert(next);
        if position == next {
            self.originals.raw_push(original)?;
        }
        Ok(position)
    }

    fn atom(&mut self, value: Value) -> mlua::Result<Option<Atom>> {
        if let Value::Function(function) = &value
            && self.sees_code
            && let Some(number) = self.host.sandbox.library.number_of(function)
        {
            return Ok(Some(Atom::Library(number)));
        }
        Ok(Some(match value {
            Value::Nil => return Ok(None),
            Value::Boolean(flag) => Atom::Flag(flag),
            Value::Integer(integer) => Atom::Integer(integer),
            Value::Number(number) => Atom::Float(number.to_bits()),
            Value::String(text) => Atom::Text(self.text(&text)),
            object => Atom::Object(self.position(object.to_pointer(), object)?),
        }))
    }

    fn text(&mut self, text: &LuaString) -> Rc<[u8]> {
        let known = self.texts.entry(text.to_pointer());
        known.or_insert_with(|| (*text.as_bytes()).into()).clone()
    }

    fn object(&mut self, position: Position, original: Value) -> mlua::Result<Object> {
        match original {
            Value::Table(table) => self.table(position, &table),
            Value::UserData(object) => self.userdata(&object),
            Value::Function(closure) => match self.variables.remove(&position) {
                Some(place) => {
                    let value = Upvalue {
                        closure: &closure,
                        number: place.number,
                    }
                    .get(self.host.lua())?;
                    Ok(Object::Variable {
                        place,
                        value: self.atom(value)?,
                    })
                }
                None => self.closure(position, &closure),
            },
            _ => Ok(Object::Opaque),
        }
    }

    fn table(&mut self, position: Position, table: &Table) -> mlua::Result<Object> {
        let skips_standard = position == GLOBALS && !self.sees_code;
        let mut entries = BTreeMap::new();
        table.for_each(|key: Value, value: Value| {
            let is_standard =
                |name: &LuaString| STANDARD_GLOBALS.iter().any(|standard| name == standard);
            if !(skips_standard && key.as_string().is_some_and(is_standard)) {
                entries.extend(self.atom(key)?.zip(self.atom(value)?));
            }
            Ok(())
        })?;
        let metatable = match self.host.sandbox.metatable(table)? {
            Some(metatable) => {
                Some(self.position(metatable.to_pointer(), Value::Table(metatable))?)
            }
            None => None,
        };
        Ok(Object::Table { entries, metatable })
    }

    fn userdata(&mut self, object: &AnyUserData) -> mlua::Result<Object> {
        let Ok(handle) = object.borrow::<Handle>() else {
            return Ok(Object::Rules(object.borrow::<Proxy>()?.clone()));
        };
        let data = self.atom(object.user_value()?)?;
        Ok(Object::Primitive(
            handle.clone(),
            data.and_then(|data| data.position()),
        ))
    }

    fn closure(&mut self, position: Position, closure: &Function) -> mlua::Result<Object> {
        let info = closure.info();
        if info.what == "C" || !self.sees_code {
            return Ok(Object::Opaque);
        }
        let mut variables = Vec::new();
        for number in 1..=info.num_upvalues {
            let identity = Upvalue { closure, number }.identity(self.host.lua())?;
            let is_new = !self.positions.contains_key(&identity.address);
            let variable = self.position(identity.address, Value::Function(closure.clone()))?;
            if is_new {
                let place = VariablePlace {
                    name: identity.name.into(),
                    closure: position,
                    number,
                };
                self.variables.insert(variable, place);
            }
            variables.push(variable);
        }
        Ok(Object::Closure {
            file: self.host.loader.file_of(closure),
            variables,
        })
    }
}
