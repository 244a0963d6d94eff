//! Gives, for each value of the old script, the value that stands for it in the new: its twin if it
//! has one, and otherwise a copy.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use mlua::{Function, Table, Value};

use super::snapshot::{Atom, Object, Position, Snapshot};
use super::twins::Twins;
use super::{Reload, first_edition};
use crate::live_lua::Upvalue;
use crate::live_lua::sandbox::CodeCopies;

/// Makes the values that stand for the old script's in the new script, during a save.
pub struct Copier<'a> {
    played: &'a Snapshot,
    new: &'a Snapshot,
    twins: &'a Twins,
    reload: &'a dyn Reload,
    code: CodeCopies<'a>,
    left_behind: HashSet<Position>,
    /// The copies so far, by position in `played`, and after those by position in `texts`.
    copies: Table,
    texts: HashMap<*const [u8], usize>,
    /// For a variable with no twin, the copied closure that has it, and under which number.
    variables: HashMap<Position, (Position, u8)>,
    /// Copies are made empty and filled later, because tables may be nested without end.
    unfilled: Vec<Position>,
}

impl<'a> Copier<'a> {
    pub(super) fn new(
        played: &'a Snapshot,
        new: &'a Snapshot,
        twins: &'a Twins,
        reload: &'a dyn Reload,
    ) -> mlua::Result<Self> {
        let left_behind = if new.is_first_edition() {
            first_edition::holders_of_code(played, twins)
        } else {
            HashSet::new()
        };
        Ok(Self {
            played,
            new,
            twins,
            reload,
            code: CodeCopies::new(new.sandbox()),
            left_behind,
            copies: new.sandbox().lua.create_table()?,
            texts: HashMap::new(),
            variables: HashMap::new(),
            unfilled: Vec::new(),
        })
    }

    pub(super) fn value(&mut self, atom: Option<&Atom>) -> mlua::Result<Value> {
        Ok(match atom {
            None => Value::Nil,
            Some(Atom::Flag(flag)) => Value::Boolean(*flag),
            Some(Atom::Integer(integer)) => Value::Integer(*integer),
            Some(Atom::Float(bits)) => Value::Number(f64::from_bits(*bits)),
            Some(Atom::Text(text)) => self.text(text)?,
            Some(Atom::Library(number)) => {
                Value::Function(self.new.sandbox().library.function(*number))
            }
            Some(Atom::Object(position)) => self.object(*position)?,
        })
    }

    fn text(&mut self, text: &Rc<[u8]>) -> mlua::Result<Value> {
        let next = self.played.objects.len() + self.texts.len();
        let index = *self.texts.entry(Rc::as_ptr(text)).or_insert(next);
        if index == next {
            self.copies
                .raw_set(index + 1, self.new.sandbox().lua.create_string(text)?)?;
        }
        self.copies.raw_get(index + 1)
    }

    /// What stands for an object in the new script so far, if anything has needed it.
    pub(super) fn existing(&self, position: Position) -> mlua::Result<Option<Value>> {
        self.copies.raw_get(position + 1)
    }

    pub(super) fn object(&mut self, position: Position) -> mlua::Result<Value> {
        if let Some(copy) = self.existing(position)? {
            return Ok(copy);
        }
        let copy = self.create(position)?;
        self.copies.raw_set(position + 1, &copy)?;
        // The copy gets the original's birth, so that it keeps its place among a table's keys.
        self.new
            .sandbox()
            .set_birth(copy.to_pointer(), self.played.births[position]);
        Ok(copy)
    }

    fn create(&mut self, position: Position) -> mlua::Result<Value> {
        let (played, reload) = (self.played, self.reload);
        let twin = self.twins.of(position).map(|twin| self.new.original(twin));
        let empty = match (&played.objects[position], twin.transpose()?) {
            (Object::Userdata { .. }, twin) => match played.original(position)? {
                Value::UserData(old) => reload.copy_userdata(&old, twin, self)?,
                _ => unreachable!("a userdata is kept as itself"),
            },
            (_, Some(twin)) => return Ok(twin),
            (Object::Table { .. }, None) => Value::Table(self.new.sandbox().lua.create_table()?),
            (Object::Closure { .. }, None) => {
                let closure = function(played.original(position)?);
                let chunk_name = reload.chunk_name_for_copy(&closure);
                Value::Function(self.code.copy(&closure, chunk_name.as_deref())?)
            }
            (Object::Variable { .. } | Object::Opaque, None) => return Ok(Value::Nil),
        };
        self.unfilled.push(position);
        Ok(empty)
    }

    /// The new script's function for one of the old script's. `None` if it cannot be carried.
    pub fn function(&mut self, old: &Function) -> mlua::Result<Option<Function>> {
        let atom = match self.played.sandbox().library.number_of(old) {
            Some(number) => Some(Atom::Library(number)),
            None => self.played.position_of(old.to_pointer()).map(Atom::Object),
        };
        Ok(self.value(atom.as_ref())?.as_function().cloned())
    }

    fn is_left_behind(&self, atom: &Atom) -> bool {
        atom.position()
            .is_some_and(|position| self.left_behind.contains(&position))
    }

    pub(super) fn set_entry(
        &mut self,
        table: &Table,
        key: &Atom,
        value: Option<&Atom>,
    ) -> mlua::Result<()> {
        if value
            .into_iter()
            .chain([key])
            .any(|atom| self.is_left_behind(atom))
        {
            return Ok(());
        }
        match self.value(Some(key))? {
            Value::Nil => Ok(()),
            key => table.raw_set(key, self.value(value)?),
        }
    }

    pub(super) fn set_metatable(
        &mut self,
        table: &Table,
        metatable: Option<Position>,
    ) -> mlua::Result<()> {
        let metatable = metatable.map(Atom::Object);
        if metatable
            .as_ref()
            .is_some_and(|atom| self.is_left_behind(atom))
        {
            return Ok(());
        }
        let metatable = self.value(metatable.as_ref())?;
        self.new
            .sandbox()
            .set_metatable(table, metatable.as_table().cloned())
    }

    pub(super) fn fill_copies(&mut self) -> mlua::Result<()> {
        let played = self.played;
        while let Some(position) = self.unfilled.pop() {
            match (self.object(position)?, &played.objects[position]) {
                (
                    Value::UserData(object),
                    &Object::Userdata {
                        data: Some(data), ..
                    },
                ) => object.set_user_value(self.object(data)?)?,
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
        let lua = &self.new.sandbox().lua;
        if let Some(twin) = self.twins.of(variable)
            && let Object::Variable { place, .. } = &self.new.objects[twin]
        {
            let closure = &function(self.new.original(twin)?);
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
        self.code.give_own_variable(upvalue, value)
    }
}

pub fn function(value: Value) -> Function {
    match value {
        Value::Function(function) => function,
        _ => unreachable!("a closure and its variables are kept as a function"),
    }
}
