//! The code of `game`, `grid`, snakes, foods, creatures, hits and the pen. Each member is declared in the file
//! of the same name in `api/primitives`, and has an arm of a `match` here.

mod call;
mod creature;
mod food;
mod game;
mod grid;
mod hit;
mod pen;
mod play;
mod snake;

use call::Call;
use mlua::{AnyUserData, Lua, MetaMethod, MultiValue, Table, UserData, UserDataMethods, Value};

use super::handle::Handle;
use super::host::Host;
use super::read;
use crate::advice::{Access, Mistake, PrimitiveFault};
use crate::api::play::PLAY;
use crate::api::primitives::{CLASSES, Class, GAME, Method, Property};
use crate::live_lua::{self, Sandbox};

/// A call into Rust takes about as long as this many Lua instructions.
const CALL_COST: usize = 10;

/// Each class's methods as Lua functions, by name.
pub struct Methods(Vec<(&'static Class, Table)>);

impl Methods {
    /// They are made once for a sandbox, and kept with its host functions under each class's name.
    pub fn add_to(lua: &Lua, host_functions: &Table) -> mlua::Result<()> {
        for class in all_classes() {
            let methods = lua.create_table()?;
            for method in class.methods {
                let run = move |lua: &Lua, arguments| {
                    call_method(&Host::of(lua), class, method, arguments)
                };
                methods.raw_set(method.name, lua.create_function(run)?)?;
            }
            host_functions.raw_set(class.name, methods)?;
        }
        Ok(())
    }

    pub fn of(sandbox: &Sandbox) -> mlua::Result<Self> {
        let entry =
            |class: &'static Class| Ok((class, sandbox.host_functions.raw_get(class.name)?));
        all_classes()
            .map(entry)
            .collect::<mlua::Result<_>>()
            .map(Self)
    }

    fn get(&self, class: &Class, name: &Value) -> mlua::Result<Option<Value>> {
        match self.0.iter().find(|(known, _)| std::ptr::eq(*known, class)) {
            Some((_, methods)) => methods.raw_get(name),
            None => Ok(None),
        }
    }
}

fn all_classes() -> impl Iterator<Item = &'static Class> {
    CLASSES.iter().copied().chain([&PLAY])
}

fn read_field(
    host: &Host,
    object: &AnyUserData,
    this: &Handle,
    field: &Property,
) -> mlua::Result<Value> {
    live_lua::charge(CALL_COST / 2)?;
    if let Some(permit) = host.permit.get() {
        permit.check_read(host, this, field.name)?;
    }
    let call = &Call::of_field(host, object, this, field, &[]);
    match this {
        Handle::Game => game::read(call),
        Handle::Grid => grid::read(call),
        Handle::Snake(id) => snake::read(call, *id),
        Handle::Food(food) => food::read(call, food),
        Handle::Creature(creature) => creature::read(call, creature),
        Handle::Hit(hit, other) => hit::read(call, hit, *other),
        Handle::Pen(_) | Handle::Play => call.has_no_code(),
    }
}

fn write_field(call: &Call) -> mlua::Result<()> {
    match call.this {
        Handle::Snake(id) => snake::write(call, *id),
        Handle::Game => game::write(call),
        Handle::Food(food) => food::write(call, food),
        Handle::Creature(creature) => creature::write(call, creature.id),
        _ => call.has_no_code(),
    }
}

fn run_method(call: &Call) -> mlua::Result<MultiValue> {
    match call.this {
        Handle::Game => game::run(call),
        Handle::Grid => grid::run(call),
        Handle::Snake(id) => snake::run(call, *id),
        Handle::Food(food) => food::run(call, food.id),
        Handle::Creature(creature) => creature::run(call, creature.id),
        Handle::Hit(..) => call.has_no_code(),
        Handle::Pen(pen) => pen::run(call, *pen),
        Handle::Play => play::run(call),
    }
}

fn call_method(
    host: &Host,
    class: &'static Class,
    method: &'static Method,
    mut arguments: MultiValue,
) -> mlua::Result<MultiValue> {
    check_playing(host, class, method.name.as_bytes())?;
    let first = arguments.pop_front().unwrap_or(Value::Nil);
    let this = Handle::of(&first).filter(|this| std::ptr::eq(this.class(), class));
    let (Some(this), Value::UserData(object)) = (this, &first) else {
        return Err(PrimitiveFault::NeedsColon(method).of(class).into());
    };
    if let Some(permit) = host.permit.get() {
        permit.check_call(host, &this, method.name)?;
    }
    if arguments
        .iter()
        .skip(method.parameters.len())
        .any(|extra| !extra.is_nil())
    {
        return Err(PrimitiveFault::TooManyValues(method).of(class).into());
    }
    let results = run_method(&Call::of_method(
        host,
        object,
        &this,
        method,
        arguments.make_contiguous(),
    ))?;
    live_lua::charge(CALL_COST + host.world.borrow().grid.effort.take())?;
    Ok(results)
}

/// There is no board while the files load. What earlier games have kept is there already.
fn check_playing(host: &Host, class: &'static Class, member: &[u8]) -> Result<(), Mistake> {
    if host.is_playing() || (std::ptr::eq(class, &GAME) && member == b"kept") {
        return Ok(());
    }
    Err(PrimitiveFault::UsedWhileLoading {
        member: shortened(member),
    }
    .of(class))
}

fn shortened(name: &[u8]) -> String {
    String::from_utf8_lossy(&name[..name.len().min(200)]).into_owned()
}

fn member_name<'a>(class: &'static Class, key: &'a Value) -> Result<&'a mlua::LuaString, Mistake> {
    key.as_string()
        .ok_or_else(|| PrimitiveFault::Indexed(read::given(key)).of(class))
}

/// As `rawget` would: a key that it does not have is no mistake.
pub fn field_if_there(host: &Host, object: &AnyUserData, key: &Value) -> mlua::Result<Value> {
    let this = object.borrow::<Handle>()?.clone();
    match key
        .as_string()
        .and_then(|name| this.class().field(&name.as_bytes()))
    {
        Some(field) if host.is_playing() => read_field(host, object, &this, field),
        _ => Ok(Value::Nil),
    }
}

fn index(lua: &Lua, (object, key): (AnyUserData, Value)) -> mlua::Result<Value> {
    let host = Host::of(lua);
    let this = object.borrow::<Handle>()?.clone();
    let class = this.class();
    let name = member_name(class, &key)?.as_bytes();
    check_playing(&host, class, &name)?;
    if let Some(field) = class.field(&name) {
        return read_field(&host, &object, &this, field);
    }
    if let (Handle::Game, Some(game)) = (&this, host.goal_game())
        && let Some(value) = play::read_game(&host, &*game, &name)?
    {
        return Ok(value);
    }
    let unknown = || PrimitiveFault::UnknownMember {
        name: shortened(&name),
        access: Access::Read,
    };
    Ok(host
        .methods
        .get(class, &key)?
        .ok_or_else(|| unknown().of(class))?)
}

fn new_index(lua: &Lua, (object, key, value): (AnyUserData, Value, Value)) -> mlua::Result<()> {
    let host = Host::of(lua);
    let this = object.borrow::<Handle>()?.clone();
    let class = this.class();
    let name = member_name(class, &key)?.as_bytes();
    check_playing(&host, class, &name)?;
    live_lua::charge(CALL_COST)?;
    let fault = match (class.field(&name), class.method(&name)) {
        (Some(field), _) if field.can_be_set => {
            if let Some(permit) = host.permit.get() {
                permit.check_write(&host, &this, field.name)?;
            }
            return write_field(&Call::of_field(&host, &object, &this, field, &[value]));
        }
        (None, None) => PrimitiveFault::UnknownMember {
            name: shortened(&name),
            access: Access::Write,
        },
        _ => PrimitiveFault::ReadOnly(shortened(&name)),
    };
    Err(fault.of(class).into())
}

impl UserData for Handle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_function(MetaMethod::Index, index);
        methods.add_meta_function(MetaMethod::NewIndex, new_index);
        methods.add_meta_method(MetaMethod::Len, |_, this, ()| -> mlua::Result<()> {
            Err(PrimitiveFault::Counted.of(this.class()).into())
        });
        methods.add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(this.label()));
    }
}
