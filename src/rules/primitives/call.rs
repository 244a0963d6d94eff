//! One use of a primitive's member: its checked arguments, and the way back to Lua.

use std::cell::{Ref, RefMut};

use mlua::{AnyUserData, IntoLua, IntoLuaMulti, MultiValue, Table, Value as Lua};

use super::handle::check_playing;
use super::{CLASSES, Class, Handle, Method, Property};
use crate::game::{Cell, Direction, Text, World};
use crate::rules::advice::names;
use crate::rules::check::{self, Complaint, mistake};
use crate::rules::host::Host;
use crate::rules::sandbox;
use crate::rules::schema::{DIRECTIONS, Parameters};
use crate::text::{listed, one_line};

/// A call into Rust takes about as long as this many Lua instructions.
const CALL_COST: usize = 10;

pub struct Call<'a> {
    pub host: &'a Host,
    pub this: Handle,
    object: &'a AnyUserData,
    member: &'static str,
    parameters: Parameters,
    arguments: &'a [Lua],
}

/// Each class's methods as Lua functions, by name.
#[derive(Clone)]
pub struct Methods(Vec<Table>);

impl Methods {
    pub fn new(lua: &mlua::Lua) -> mlua::Result<Self> {
        let table = |class: &&'static Class| {
            let (class, table) = (*class, lua.create_table()?);
            for method in class.methods {
                let function =
                    move |lua: &_, arguments| run(&Host::of(lua), class, method, arguments);
                table.raw_set(method.name, lua.create_function(function)?)?;
            }
            Ok(table)
        };
        CLASSES
            .iter()
            .map(table)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub(super) fn get(&self, this: &Handle, name: &Lua) -> mlua::Result<Option<Lua>> {
        self.0[this.position()].raw_get(name)
    }
}

fn run(
    host: &Host,
    class: &Class,
    method: &Method,
    mut arguments: MultiValue,
) -> mlua::Result<MultiValue> {
    check_playing(host, class, method.name)?;
    sandbox::charge(CALL_COST)?;
    let first = arguments.pop_front().unwrap_or(Lua::Nil);
    let this = Handle::of(&first).filter(|this| this.class().name == class.name);
    let (Some(this), Lua::UserData(object)) = (this, &first) else {
        return Err(mistake(class.needs_colon(method.name)));
    };
    if arguments
        .iter()
        .skip(method.parameters.len())
        .any(|extra| !extra.is_nil())
    {
        let advice = if method.parameters == [("text", "string|number")] {
            " Join pieces of text with `..`."
        } else {
            ""
        };
        return Err(mistake(format!(
            "There are too many values here for `{}`.{advice}",
            class.spelled(method.name)
        )));
    }
    let arguments = arguments.make_contiguous();
    (method.run)(&Call {
        host,
        this,
        object,
        member: method.name,
        parameters: method.parameters,
        arguments,
    })
}

impl<'a> Call<'a> {
    pub(super) fn of_field(
        host: &'a Host,
        object: &'a AnyUserData,
        this: Handle,
        field: &Property,
        value: &'a [Lua],
    ) -> Self {
        Self {
            host,
            this,
            object,
            member: field.name,
            parameters: &[],
            arguments: value,
        }
    }

    pub fn world(&self) -> Ref<'a, World> {
        self.host.world.borrow()
    }

    pub fn world_mut(&self) -> RefMut<'a, World> {
        self.host.world.borrow_mut()
    }

    pub fn value(&self, value: impl IntoLua) -> mlua::Result<Lua> {
        value.into_lua(self.host.lua())
    }

    pub fn results(&self, results: impl IntoLuaMulti) -> mlua::Result<MultiValue> {
        results.into_lua_multi(self.host.lua())
    }

    /// `x, y`, or `nil`.
    pub fn cell_results(&self, cell: Option<Cell>) -> mlua::Result<MultiValue> {
        cell.map_or_else(
            || self.results(Lua::Nil),
            |cell| self.results((cell.x, cell.y)),
        )
    }

    /// A fresh list, paid for by its length.
    pub fn list<T: IntoLua>(
        &self,
        items: impl ExactSizeIterator<Item = mlua::Result<T>>,
    ) -> mlua::Result<Lua> {
        sandbox::charge(CALL_COST * items.len())?;
        let list = self.host.lua().create_table_with_capacity(items.len(), 0)?;
        for item in items {
            list.raw_push(item?)?;
        }
        Ok(Lua::Table(list))
    }

    pub fn place(&self, cell: Cell) -> mlua::Result<Table> {
        self.host
            .lua()
            .create_table_from([("x", cell.x), ("y", cell.y)])
    }

    pub fn data(&self) -> mlua::Result<Lua> {
        if self.object.user_value::<Lua>()?.is_nil() {
            self.object
                .set_user_value(self.host.lua().create_table()?)?;
        }
        self.object.user_value()
    }

    /// The argument at `index`, or for a field the value that is being assigned.
    pub fn argument<T>(
        &self,
        index: usize,
        read: impl FnOnce(&Lua) -> Result<T, Complaint>,
    ) -> mlua::Result<T> {
        read(self.arguments.get(index).unwrap_or(&Lua::Nil)).map_err(|complaint| {
            let member = self.this.class().spelled(self.member);
            mistake(match self.parameters.get(index) {
                Some((name, _)) => format!("In `{member}`, `{name}` {complaint}"),
                None => format!("`{member}` {complaint}"),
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
        read: impl FnOnce(&Lua) -> Result<T, Complaint>,
    ) -> mlua::Result<Option<T>> {
        self.is_given(index)
            .then(|| self.argument(index, read))
            .transpose()
    }

    /// The two arguments from `index` on.
    pub fn cell(&self, index: usize) -> mlua::Result<Cell> {
        if self.arguments.len() == index + 2
            && self.parameters.len() > index + 2
            && self.arguments[index + 1].is_string()
        {
            return Err(mistake(
                "A call in the middle of the brackets gives only its first value. Write `local x, y = …` first.",
            ));
        }
        Ok(Cell::new(
            self.argument(index, check::coordinate)?,
            self.argument(index + 1, check::coordinate)?,
        ))
    }

    pub fn optional_cell(&self, index: usize) -> mlua::Result<Option<Cell>> {
        (self.is_given(index) || self.is_given(index + 1))
            .then(|| self.cell(index))
            .transpose()
    }

    /// The entry of `rules.foods` or `rules.tiles` that an argument names.
    pub fn kind<T: Clone>(
        &self,
        index: usize,
        noun: &str,
        kinds: &std::collections::BTreeMap<Text, T>,
    ) -> mlua::Result<T> {
        let name = self.argument(index, check::text)?;
        kinds.get(&name).cloned().ok_or_else(|| {
            let (names, name) = (kinds.keys().map(|it| &**it), one_line(&name, 40));
            let advice = match names::closest(&name, names.clone()) {
                Some(guess) => format!("Did you mean \"{guess}\"?"),
                None if kinds.is_empty() => format!("Add it to `rules.{noun}s` first."),
                None => format!(
                    "`rules.{noun}s` has {}.",
                    listed(names.take(8).map(|it| format!("\"{it}\"")), "and")
                ),
            };
            mistake(format!("There is no {noun} called \"{name}\". {advice}"))
        })
    }
}

pub fn direction(value: &Lua) -> Result<Direction, Complaint> {
    check::word(value, &DIRECTIONS, Direction::from_word)
}
