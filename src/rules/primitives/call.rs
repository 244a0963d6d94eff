//! One use of a primitive's member: its checked arguments, and the way back to Lua.

use std::cell::{Ref, RefMut};
use std::collections::BTreeMap;

use mlua::{AnyUserData, IntoLua, Table, Value};

use super::{CALL_COST, KEY, THIS};
use crate::advice::{PrimitiveErrorKind, ValueError};
use crate::api::Parameters;
use crate::api::primitives::Method;
use crate::game::{Cell, Creature, Food, Heading, Text, World};
use crate::live_lua::{self, CallFrame};
use crate::rules::handle::Handle;
use crate::rules::host::Host;
use crate::rules::host::hooks::ScriptHooks;
use crate::rules::read;

/// One read, assignment or method call that a script is making on a primitive.
pub struct Call<'a> {
    pub host: &'a Host,
    pub this: &'a Handle,
    frame: &'a CallFrame<'a>,
    /// The name of the field or the method.
    member: &'static str,
    parameters: Parameters,
    /// Where the member's own arguments start. A field's one argument is the value that is assigned.
    first_argument: usize,
}

impl<'a> Call<'a> {
    pub fn of_field(
        host: &'a Host,
        frame: &'a CallFrame<'a>,
        this: &'a Handle,
        name: &'static str,
    ) -> Self {
        Self {
            host,
            this,
            frame,
            member: name,
            parameters: &[],
            first_argument: KEY + 1,
        }
    }

    pub fn of_method(
        host: &'a Host,
        frame: &'a CallFrame<'a>,
        this: &'a Handle,
        method: &Method,
    ) -> Self {
        Self {
            host,
            this,
            frame,
            member: method.name,
            parameters: method.parameters,
            first_argument: THIS + 1,
        }
    }

    pub fn world(&self) -> Ref<'a, World> {
        self.host.world.borrow()
    }

    pub fn world_mut(&self) -> RefMut<'a, World> {
        self.host.world.borrow_mut()
    }

    pub fn hooks(&self) -> ScriptHooks<'a> {
        ScriptHooks(self.host)
    }

    pub fn mistake(&self, fault: PrimitiveErrorKind) -> mlua::Error {
        fault.of(self.this.class()).into()
    }

    /// Adds a result for Lua.
    pub fn give(&self, result: impl IntoLua) -> mlua::Result<()> {
        self.frame.push(result)
    }

    /// Gives `x, y`, or `nil`.
    pub fn give_cell(&self, cell: Option<Cell>) -> mlua::Result<()> {
        let Some(cell) = cell else {
            return self.give(Value::Nil);
        };
        self.give(cell.x)?;
        self.give(cell.y)
    }

    pub fn food(&self, food: &Food) -> mlua::Result<AnyUserData> {
        self.host.handles.get(Handle::Food(food.clone()))
    }

    pub fn creature(&self, creature: &Creature) -> mlua::Result<AnyUserData> {
        self.host.handles.get(Handle::Creature(creature.clone()))
    }

    /// Gives a fresh list, which is paid for by its length.
    pub fn give_list<T: IntoLua>(
        &self,
        items: impl ExactSizeIterator<Item = mlua::Result<T>>,
    ) -> mlua::Result<()> {
        live_lua::charge(CALL_COST * items.len())?;
        let list = self.host.lua().create_table_with_capacity(items.len(), 0)?;
        for (position, item) in (1..).zip(items) {
            list.raw_seti(position, item?)?;
        }
        self.give(list)
    }

    /// Makes the table `{ x = …, y = … }`.
    pub fn place(&self, cell: Cell) -> mlua::Result<Table> {
        self.host
            .lua()
            .create_table_from([("x", cell.x), ("y", cell.y)])
    }

    /// Gives the table for a script's own values, which is made when it is first asked for.
    pub fn give_data(&self) -> mlua::Result<()> {
        let object: AnyUserData = self.frame.get(self.host.lua(), THIS)?;
        let mut data: Value = object.user_value()?;
        if data.is_nil() {
            data = Value::Table(self.host.lua().create_table()?);
            object.set_user_value(&data)?;
        }
        self.give(data)
    }

    pub fn argument<T>(
        &self,
        index: usize,
        read: impl FnOnce(&Value) -> Result<T, ValueError>,
    ) -> mlua::Result<T> {
        let value = self
            .frame
            .get(self.host.lua(), self.first_argument + index)?;
        read(&value).map_err(|value_error| self.bad_argument(index, value_error))
    }

    #[cold]
    fn bad_argument(&self, index: usize, value_error: ValueError) -> mlua::Error {
        self.mistake(PrimitiveErrorKind::BadArgument {
            member: self.member,
            parameter: self.parameters.get(index).map(|(name, _)| *name),
            value_error,
        })
    }

    /// Bots ask about directions in their innermost loops, so a good one is read where it lies.
    pub fn heading(&self, index: usize) -> mlua::Result<Heading> {
        let word = self.frame.bytes(self.first_argument + index);
        let is_meant = |heading: &&Heading| Some(heading.word().as_bytes()) == word;
        match Heading::ALL.iter().find(is_meant) {
            Some(&heading) => Ok(heading),
            None => self.argument(index, read::heading),
        }
    }

    pub fn is_given(&self, index: usize) -> bool {
        !self.frame.is_nil(self.first_argument + index)
    }

    pub fn optional<T>(
        &self,
        index: usize,
        read: impl FnOnce(&Value) -> Result<T, ValueError>,
    ) -> mlua::Result<Option<T>> {
        if !self.is_given(index) {
            return Ok(None);
        }
        self.argument(index, read).map(Some)
    }

    /// Reads one entry of a table that was given as an argument, if it is there.
    pub fn entry<T>(
        &self,
        table: &Table,
        name: &'static str,
        read: impl FnOnce(&Value) -> Result<T, ValueError>,
    ) -> mlua::Result<Option<T>> {
        let value: Option<Value> = table.raw_get(name)?;
        value.as_ref().map(read).transpose().map_err(|value_error| {
            self.mistake(PrimitiveErrorKind::BadArgument {
                member: self.member,
                parameter: Some(name),
                value_error,
            })
        })
    }

    /// Reads the two arguments from `index` on as a cell.
    pub fn cell(&self, index: usize) -> mlua::Result<Cell> {
        let second = self.first_argument + index + 1;
        if let (Some(x), Some(y)) = (self.frame.integer(second - 1), self.frame.integer(second)) {
            return Ok(Cell::new(
                read::near_coordinate(x),
                read::near_coordinate(y),
            ));
        }
        let is_one_short =
            self.frame.argument_count() == second + 1 && self.parameters.len() > index + 2;
        if is_one_short && self.frame.bytes(second).is_some() {
            return Err(self.mistake(PrimitiveErrorKind::CallInTheMiddle));
        }
        let x = self.argument(index, read::coordinate)?;
        let y = self.argument(index + 1, read::coordinate)?;
        Ok(Cell::new(x, y))
    }

    pub fn optional_cell(&self, index: usize) -> mlua::Result<Option<Cell>> {
        if !self.is_given(index) && !self.is_given(index + 1) {
            return Ok(None);
        }
        self.cell(index).map(Some)
    }

    /// The entry of `rules.foods`, `rules.tiles` or `rules.creatures` that an argument names.
    pub fn kind<T: Clone>(
        &self,
        index: usize,
        noun: &'static str,
        kinds: &BTreeMap<Text, T>,
    ) -> mlua::Result<T> {
        let name = self.argument(index, read::text)?;
        match kinds.get(&name) {
            Some(kind) => Ok(kind.clone()),
            None => {
                let known = kinds.keys().cloned().collect();
                Err(self.mistake(PrimitiveErrorKind::UnknownKind { noun, name, known }))
            }
        }
    }
}
