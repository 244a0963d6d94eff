//! One use of a primitive's member: its checked arguments, and the way back to Lua.

use std::cell::{Ref, RefMut};
use std::collections::BTreeMap;

use mlua::{AnyUserData, IntoLua, IntoLuaMulti, MultiValue, Table, Value};

use super::CALL_COST;
use crate::advice::{Complaint, PrimitiveFault};
use crate::api::Parameters;
use crate::api::primitives::{Method, Property};
use crate::game::{Cell, Creature, Food, Text, World};
use crate::live_lua;
use crate::rules::handle::Handle;
use crate::rules::host::Host;
use crate::rules::host::hooks::ScriptHooks;
use crate::rules::read;

pub struct Call<'a> {
    pub host: &'a Host,
    pub this: &'a Handle,
    /// The name of the field or the method.
    pub member: &'static str,
    object: &'a AnyUserData,
    parameters: Parameters,
    /// For a field, the value that is being assigned.
    arguments: &'a [Value],
}

impl<'a> Call<'a> {
    pub fn of_field(
        host: &'a Host,
        object: &'a AnyUserData,
        this: &'a Handle,
        field: &Property,
        arguments: &'a [Value],
    ) -> Self {
        Self {
            host,
            this,
            member: field.name,
            object,
            parameters: &[],
            arguments,
        }
    }

    pub fn of_method(
        host: &'a Host,
        object: &'a AnyUserData,
        this: &'a Handle,
        method: &Method,
        arguments: &'a [Value],
    ) -> Self {
        Self {
            host,
            this,
            member: method.name,
            object,
            parameters: method.parameters,
            arguments,
        }
    }

    /// The tests run the example of every member, so they find one that is only declared.
    pub fn has_no_code(&self) -> ! {
        unreachable!(
            "`{}` is declared, but has no code",
            self.this.class().spelled(self.member)
        )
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

    pub fn mistake(&self, fault: PrimitiveFault) -> mlua::Error {
        fault.of(self.this.class()).into()
    }

    pub fn value(&self, value: impl IntoLua) -> mlua::Result<Value> {
        value.into_lua(self.host.lua())
    }

    pub fn results(&self, results: impl IntoLuaMulti) -> mlua::Result<MultiValue> {
        results.into_lua_multi(self.host.lua())
    }

    /// `x, y`, or `nil`.
    pub fn cell_results(&self, cell: Option<Cell>) -> mlua::Result<MultiValue> {
        match cell {
            Some(cell) => self.results((cell.x, cell.y)),
            None => self.results(Value::Nil),
        }
    }

    pub fn food(&self, food: &Food) -> mlua::Result<AnyUserData> {
        self.host.handles.get(Handle::Food(food.clone()))
    }

    pub fn creature(&self, creature: &Creature) -> mlua::Result<AnyUserData> {
        self.host.handles.get(Handle::Creature(creature.clone()))
    }

    /// A fresh list, paid for by its length.
    pub fn list<T: IntoLua>(
        &self,
        items: impl ExactSizeIterator<Item = mlua::Result<T>>,
    ) -> mlua::Result<Value> {
        live_lua::charge(CALL_COST * items.len())?;
        let list = self.host.lua().create_table_with_capacity(items.len(), 0)?;
        for item in items {
            list.raw_push(item?)?;
        }
        Ok(Value::Table(list))
    }

    /// `{ x = …, y = … }`
    pub fn place(&self, cell: Cell) -> mlua::Result<Table> {
        self.host
            .lua()
            .create_table_from([("x", cell.x), ("y", cell.y)])
    }

    /// The table for a script's own values, which is made when it is first asked for.
    pub fn data(&self) -> mlua::Result<Value> {
        let data: Value = self.object.user_value()?;
        if !data.is_nil() {
            return Ok(data);
        }
        let data = self.host.lua().create_table()?;
        self.object.set_user_value(&data)?;
        Ok(Value::Table(data))
    }

    pub fn argument<T>(
        &self,
        index: usize,
        read: impl FnOnce(&Value) -> Result<T, Complaint>,
    ) -> mlua::Result<T> {
        read(self.arguments.get(index).unwrap_or(&Value::Nil)).map_err(|complaint| {
            self.mistake(PrimitiveFault::BadArgument {
                member: self.member,
                parameter: self.parameters.get(index).map(|(name, _)| *name),
                complaint,
            })
        })
    }

    pub fn is_given(&self, index: usize) -> bool {
        self.arguments
            .get(index)
            .is_some_and(|argument| !argument.is_nil())
    }

    pub fn optional<T>(
        &self,
        index: usize,
        read: impl FnOnce(&Value) -> Result<T, Complaint>,
    ) -> mlua::Result<Option<T>> {
        if !self.is_given(index) {
            return Ok(None);
        }
        self.argument(index, read).map(Some)
    }

    /// The two arguments from `index` on.
    pub fn cell(&self, index: usize) -> mlua::Result<Cell> {
        let is_one_short = self.arguments.len() == index + 2 && self.parameters.len() > index + 2;
        if is_one_short && self.arguments[index + 1].is_string() {
            return Err(self.mistake(PrimitiveFault::CallInTheMiddle));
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
                Err(self.mistake(PrimitiveFault::UnknownKind { noun, name, known }))
            }
        }
    }
}
