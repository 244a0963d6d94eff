//! Gives, for each value of the old script, the value that stands for it in the new: its twin if it
//! has one, and otherwise a copy.

use std::collections::HashMap;
use std::rc::Rc;

use mlua::{Function, Table, Value};

use super::Side;
use super::old_code::OldCode;
use super::snapshot::{Atom, Object, Position, Snapshot};
use super::twins::Twins;
use crate::api::Key;
use crate::game::Edition;
use crate::rules::sandbox::upvalues::Upvalue;
use crate::rules::value::{Definition, RuleValue};

pub struct Copier<'a> {
    old: Side<'a>,
    new: Side<'a>,
    played: &'a Snapshot,
    twins: &'a Twins,
    pub old_code: OldCode<'a>,
    /// By position in `played`, and after those by position in `texts`.
    copies: Table,
    texts: HashMap<*const [u8], usize>,
    /// For a variable with no twin, the copied closure that has it, and under which number.
    variables: HashMap<Position, (Position, u8)>,
    /// Copies are made empty and filled later, because tables may be nested without end.
    unfilled: Vec<Position>,
}

impl<'a> Copier<'a> {
    pub fn new(
        old: Side<'a>,
        new: Side<'a>,
        played: &'a Snapshot,
        twins: &'a Twins,
    ) -> mlua::Result<Self> {
        Ok(Self {
            old,
            new,
            played,
            twins,
            old_code: OldCode::new(old, new, played, twins),
            copies: new.host.lua().create_table()?,
            texts: HashMap::new(),
            variables: HashMap::new(),
            unfilled: Vec::new(),
        })
    }

    pub fn value(&mut self, atom: Option<&Atom>) -> mlua::Result<Value> {
        Ok(match atom {
            None => Value::Nil,
            Some(Atom::Flag(flag)) => Value::Boolean(*flag),
            Some(Atom::Integer(integer)) => Value::Integer(*integer),
            Some(Atom::Float(bits)) => Value::Number(f64::from_bits(*bits)),
            Some(Atom::Text(text)) => self.text(text)?,
            Some(Atom::Library(number)) => {
                Value::Function(self.new.host.sandbox.library.function(*number))
            }
            Some(Atom::Object(position)) => self.object(*position)?,
        })
    }

    fn text(&mut self, text: &Rc<[u8]>) -> mlua::Result<Value> {
        let next = self.played.objects.len() + self.texts.len();
        let index = *self.texts.entry(Rc::as_ptr(text)).or_insert(next);
        if index == next {
            self.copies
                .raw_set(index + 1, self.new.host.lua().create_string(text)?)?;
        }
        self.copies.raw_get(index + 1)
    }

    /// What stands for it so far, if anything has needed it.
    pub fn existing(&self, position: Position) -> mlua::Result<Option<Value>> {
        self.copies.raw_get(position + 1)
    }

    pub fn object(&mut self, position: Position) -> mlua::Result<Value> {
        if let Some(copy) = self.existing(position)? {
            return Ok(copy);
        }
        let copy = self.create(position)?;
        self.copies.raw_set(position + 1, &copy)?;
        // So that it keeps its place among a table's keys.
        self.new
            .host
            .sandbox
            .set_birth(copy.to_pointer(), self.played.births[position]);
        Ok(copy)
    }

    fn create(&mut self, position: Position) -> mlua::Result<Value> {
        let (old_host, new_host) = (self.old.host, self.new.host);
        let played = self.played;
        let empty = match (&played.objects[position], self.twins.of(position)) {
            (Object::Primitive(handle, _), twin) if twin.is_none() || handle.id().is_some() => {
                Value::UserData(new_host.handles.get(handle.clone())?)
            }
            (_, Some(twin)) => return self.new.loaded.original(twin),
            (Object::Rules(proxy), None) => {
                let mut translate =
                    |path: &[Key], definition: &Definition| self.rule_function(path, definition);
                return Ok(Value::UserData(proxy.carried(
                    old_host,
                    new_host,
                    &mut translate,
                )?));
            }
            (Object::Table { .. }, None) => Value::Table(new_host.lua().create_table()?),
            (Object::Closure { file, .. }, None) => {
                let closure = function(played.original(position)?);
                Value::Function(self.old_code.copy(&closure, file.as_ref())?)
            }
            (Object::Primitive(..) | Object::Variable { .. } | Object::Opaque, None) => {
                return Ok(Value::Nil);
            }
        };
        self.unfilled.push(position);
        Ok(empty)
    }

    /// The new script's function for one that stood at `path` in the old script's rules.
    pub fn rule_function(
        &mut self,
        path: &[Key],
        old: &Definition,
    ) -> mlua::Result<Option<RuleValue>> {
        let host = self.new.host;
        if host.edition() == Edition::First {
            return Ok(host.values.borrow().from_files.at(path).cloned());
        }
        let function = self.old.host.functions.get(*old.slot);
        let atom = match self.old.host.sandbox.library.number_of(&function) {
            Some(number) => Some(Atom::Library(number)),
            None => self
                .played
                .position_of(function.to_pointer())
                .map(Atom::Object),
        };
        match self.value(atom.as_ref())? {
            Value::Function(copy) => Ok(Some(RuleValue::Function(
                host.functions.define(&copy, &host.loader)?,
            ))),
            _ => Ok(None),
        }
    }

    pub fn set_entry(
        &mut self,
        table: &Table,
        key: &Atom,
        value: Option<&Atom>,
    ) -> mlua::Result<()> {
        if value
            .into_iter()
            .chain([key])
            .any(|atom| self.old_code.is_left_behind(atom))
        {
            return Ok(());
        }
        match self.value(Some(key))? {
            Value::Nil => Ok(()),
            key => table.raw_set(key, self.value(value)?),
        }
    }

    pub fn set_metatable(
        &mut self,
        table: &Table,
        metatable: Option<Position>,
    ) -> mlua::Result<()> {
        let metatable = metatable.map(Atom::Object);
        if metatable
            .as_ref()
            .is_some_and(|atom| self.old_code.is_left_behind(atom))
        {
            return Ok(());
        }
        let metatable = self.value(metatable.as_ref())?;
        self.new
            .host
            .sandbox
            .set_metatable(table, metatable.as_table().cloned())
    }

    pub fn fill_copies(&mut self) -> mlua::Result<()> {
        let played = self.played;
        while let Some(position) = self.unfilled.pop() {
            match (self.object(position)?, &played.objects[position]) {
                (Value::UserData(handle), &Object::Primitive(_, Some(data))) => {
                    handle.set_user_value(self.object(data)?)?
                }
                (Value::Table(table), Object::Table { entries, metatable }) => {
                    for (key, value) in entries {
                        self.set_entry(&table, key, Some(value))?;
                    }
                    if metatable.is_some() {
                        self.set_metatable(&table, *metatable)?;
                    }
                }
                (Value::Function(closure), Object::Closure { variables, .. }) => {
                    for (&variable, number) in variables.iter().zip(1..=u8::MAX) {
                        self.fill_variable(
                            position,
                            Upvalue {
                                closure: &closure,
                                number,
                            },
                            variable,
                        )?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A copied closure shares each variable with the same functions as it did before.
    fn fill_variable(
        &mut self,
        holder: Position,
        upvalue: Upvalue,
        variable: Position,
    ) -> mlua::Result<()> {
        let lua = self.new.host.lua();
        if let Some(twin) = self.twins.of(variable)
            && let Object::Variable { place, .. } = &self.new.loaded.objects[twin]
        {
            let closure = &function(self.new.loaded.original(twin)?);
            return upvalue.share(
                lua,
                Upvalue {
                    closure,
                    number: place.number,
                },
            );
        }
        if let Some(&(first_holder, number)) = self.variables.get(&variable) {
            let closure = &function(self.object(first_holder)?);
            return upvalue.share(lua, Upvalue { closure, number });
        }
        self.variables.insert(variable, (holder, upvalue.number));
        let played = self.played;
        let value = match &played.objects[variable] {
            Object::Variable { value, .. } => self.value(value.as_ref())?,
            _ => Value::Nil,
        };
        self.old_code.copies.give_own_variable(upvalue, value)
    }
}

pub fn function(value: Value) -> Function {
    match value {
        Value::Function(function) => function,
        _ => unreachable!("a closure and its variables are kept as a function"),
    }
}
