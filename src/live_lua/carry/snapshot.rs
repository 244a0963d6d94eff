//! A copy, outside Lua, of all that a script can reach: tables, functions and their variables.

use std::collections::{BTreeMap, HashMap};
use std::ffi::c_void;
use std::rc::Rc;

use mlua::{AnyUserData, Function, LuaString, Table, Value};

use crate::live_lua::{Birth, Edition, Environment, PRELUDE_NAME, Sandbox, Upvalue};

/// What only the embedding program knows about one script. `()` will do for one that keeps nothing
/// of the script's, and gives it no userdata.
pub trait Embedder {
    /// The script's objects that it holds outside Lua.
    fn roots(&self) -> Vec<Value> {
        Vec::new()
    }

    /// What the file that Lua has this name for is to the script.
    fn role_of(&self, chunk_name: &str) -> Option<FileRole> {
        (chunk_name != PRELUDE_NAME).then(|| FileRole::Required(chunk_name.into()))
    }

    /// Two scripts' userdata can be twins only if this is the same for both.
    fn identity_of(&self, _object: &AnyUserData) -> mlua::Result<String> {
        Ok(String::new())
    }

    /// The globals that every script starts with, which the first edition did not carry.
    fn standard_globals(&self) -> &[&str] {
        &[]
    }
}

impl Embedder for () {}

/// What a file is to a script. It stays the same over a save, even one to a copy under another name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileRole {
    Main,
    Required(Rc<str>),
}

/// Where an object is in a snapshot.
pub type Position = usize;

pub const GLOBALS: Position = 0;

/// A Lua value other than `nil`, as a snapshot holds it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Flag(bool),
    Integer(i64),
    /// A float as its bits, so that every value equals itself.
    Float(u64),
    Text(Rc<[u8]>),
    /// A function of the standard library, by its number there.
    Library(usize),
    Object(Position),
}

/// A snapshot's copy of something that a script holds by reference, such as a table.
pub enum Object {
    Table {
        entries: BTreeMap<Atom, Atom>,
        metatable: Option<Position>,
    },
    /// A function with its variables, in Lua's order. One that the prelude made has no file.
    Closure {
        file: Option<FileRole>,
        variables: Vec<Position>,
    },
    /// A `local` that at least one closure uses.
    Variable {
        place: VariablePlace,
        value: Option<Atom>,
    },
    /// One of the embedder's objects. `data` is the position of its user value.
    Userdata {
        identity: String,
        data: Option<Position>,
    },
    /// A function that cannot be looked into.
    Opaque,
}

/// Where a variable can be reached: Lua gets at one only through a closure that uses it.
#[derive(Clone)]
pub struct VariablePlace {
    pub name: Rc<str>,
    pub closure: Position,
    pub number: u8,
}

/// A copy, outside Lua, of all that one script could reach at one moment.
pub struct Snapshot {
    pub(super) environment: Environment,
    pub(super) objects: Vec<Object>,
    pub(super) births: Vec<Birth>,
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
    pub fn take(environment: &Environment, embedder: &dyn Embedder) -> mlua::Result<Self> {
        (environment.sandbox).unmetered(|| Reader::new(environment, embedder)?.read())
    }

    /// The same script as it is now. Each object keeps its position.
    pub fn again(&self, embedder: &dyn Embedder) -> mlua::Result<Self> {
        let mut reader = Reader::new(&self.environment, embedder)?;
        reader.positions = self.positions.clone();
        for (position, object) in self.objects.iter().enumerate() {
            reader.originals.raw_push(self.original(position)?)?;
            if let Object::Variable { place, .. } = object {
                reader.variables.insert(position, place.clone());
            }
        }
        self.sandbox().unmetered(|| reader.read())
    }

    pub(super) fn sandbox(&self) -> &Sandbox {
        &self.environment.sandbox
    }

    pub(super) fn is_first_edition(&self) -> bool {
        self.environment.edition == Edition::First
    }

    /// The Lua value of an object. For a variable, it is the closure that the variable is reached
    /// through.
    pub(super) fn original(&self, position: Position) -> mlua::Result<Value> {
        self.originals.raw_get(position + 1)
    }

    pub(super) fn position_of(&self, address: *const c_void) -> Option<Position> {
        self.positions.get(&address).copied()
    }

    /// A table's entries. They are empty for any other object.
    pub(super) fn entries(&self, position: Position) -> &BTreeMap<Atom, Atom> {
        match &self.objects[position] {
            Object::Table { entries, .. } => entries,
            _ => const { &BTreeMap::new() },
        }
    }

    pub(super) fn metatable(&self, position: Position) -> Option<Position> {
        match self.objects[position] {
            Object::Table { metatable, .. } => metatable,
            _ => None,
        }
    }

    pub(super) fn is_function(&self, atom: &Atom) -> bool {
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

/// Makes a snapshot. It works through a list and not by recursion, because tables may be nested
/// without end.
struct Reader<'a> {
    environment: &'a Environment,
    embedder: &'a dyn Embedder,
    positions: HashMap<*const c_void, Position>,
    originals: Table,
    variables: HashMap<Position, VariablePlace>,
    /// One text can stand in a million places, and is copied once.
    texts: HashMap<*const c_void, Rc<[u8]>>,
    /// False in the first edition, which carried only the globals and no code.
    sees_code: bool,
}

impl<'a> Reader<'a> {
    fn new(environment: &'a Environment, embedder: &'a dyn Embedder) -> mlua::Result<Self> {
        Ok(Self {
            environment,
            embedder,
            positions: HashMap::new(),
            originals: environment.sandbox.lua.create_table()?,
            variables: HashMap::new(),
            texts: HashMap::new(),
            sees_code: environment.edition != Edition::First,
        })
    }

    fn read(mut self) -> mlua::Result<Snapshot> {
        self.add_roots()?;
        let mut objects = Vec::new();
        let mut births = Vec::new();
        while objects.len() < self.positions.len() {
            let position = objects.len();
            let original: Value = self.originals.raw_get(position + 1)?;
            births.push(self.environment.sandbox.birth(original.to_pointer()));
            objects.push(self.object(position, original)?);
        }
        Ok(Snapshot {
            environment: self.environment.clone(),
            objects,
            births,
            positions: self.positions,
            originals: self.originals,
        })
    }

    fn add_roots(&mut self) -> mlua::Result<()> {
        let mut roots = vec![Value::Table(self.environment.globals.clone())];
        if self.sees_code {
            roots.push(Value::Table(self.environment.string_metatable.clone()));
        }
        roots.extend(self.embedder.roots());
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
            && let Some(number) = self.environment.sandbox.library.number_of(function)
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
                    .get(&self.environment.sandbox.lua)?;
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
            let is_standard = |name: &LuaString| {
                self.embedder
                    .standard_globals()
                    .iter()
                    .any(|standard| name == standard)
            };
            if !(skips_standard && key.as_string().is_some_and(is_standard)) {
                entries.extend(self.atom(key)?.zip(self.atom(value)?));
            }
            Ok(())
        })?;
        let metatable = match self.environment.sandbox.metatable(table)? {
            Some(metatable) => {
                Some(self.position(metatable.to_pointer(), Value::Table(metatable))?)
            }
            None => None,
        };
        Ok(Object::Table { entries, metatable })
    }

    fn userdata(&mut self, object: &AnyUserData) -> mlua::Result<Object> {
        let data = self.atom(object.user_value()?)?;
        Ok(Object::Userdata {
            identity: self.embedder.identity_of(object)?,
            data: data.and_then(|data| data.position()),
        })
    }

    fn closure(&mut self, position: Position, closure: &Function) -> mlua::Result<Object> {
        let info = closure.info();
        if info.what == "C" || !self.sees_code {
            return Ok(Object::Opaque);
        }
        let mut variables = Vec::new();
        for number in 1..=info.num_upvalues {
            let identity = Upvalue { closure, number }.identity(&self.environment.sandbox.lua)?;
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
        let chunk_name = info
            .source
            .as_deref()
            .and_then(|source| source.strip_prefix('='));
        Ok(Object::Closure {
            file: chunk_name.and_then(|name| self.embedder.role_of(name)),
            variables,
        })
    }
}
