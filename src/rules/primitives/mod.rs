//! The code of `game`, `grid`, snakes, foods, creatures, hits and the pen. Each member is declared in
//! the file of the same name in `api/primitives`, and has its code in the `CODE` of a file here.

mod agenda;
mod call;
mod code;
mod creature;
mod food;
mod game;
mod grid;
mod hit;
mod pen;
mod play;
mod snake;

use call::Call;
use code::{ClassCode, FieldCode, MemberFn};
use mlua::{
    Function, Lua, LuaString, MetaMethod, Table, UserDataFields, UserDataMethods, UserDataRef,
    Value,
};
use rustc_hash::FxHashMap;

use super::handle::Handle;
use super::host::{CurrentHost, Host};
use super::read;
use crate::advice::{Access, PrimitiveErrorKind, ScriptError};
use crate::api::primitives::{Class, GAME, Method};
use crate::live_lua::{self, CallFrame};

/// A call into Rust takes about as long as this many Lua instructions.
const CALL_COST: usize = 10;

/// Where a metamethod's arguments are.
const THIS: usize = 0;
const KEY: usize = 1;

static ALL_CODE: [&ClassCode; 8] = [
    &game::CODE,
    &grid::CODE,
    &snake::CODE,
    &food::CODE,
    &creature::CODE,
    &hit::CODE,
    &pen::CODE,
    &play::CODE,
];

enum Member {
    Field(&'static FieldCode),
    Method(Function),
}

/// Every member, by the addresses of its class and of its name. Lua keeps one copy of a short text.
#[derive(Default)]
struct Members {
    by_address: FxHashMap<(*const Class, *const u8), Member>,
    /// Held so that their addresses stay good.
    names: Vec<LuaString>,
}

impl Members {
    fn add(&mut self, lua: &Lua, class: &Class, name: &str, member: Member) -> mlua::Result<()> {
        let name = lua.create_string(name)?;
        self.by_address
            .insert((class, name.as_bytes().as_ptr()), member);
        self.names.push(name);
        Ok(())
    }
}

/// Teaches a sandbox what a [`Handle`] can do. Each class's methods are also listed among the host
/// functions, so that a save can carry one that a script holds.
pub fn register(lua: &Lua, host_functions: &Table) -> mlua::Result<()> {
    let mut members = Members::default();
    for code in ALL_CODE {
        let class = code.class;
        for field in code.fields {
            members.add(lua, class, field.name, Member::Field(field))?;
        }
        let methods = lua.create_table()?;
        for (method, code) in class.methods.iter().zip(code.methods) {
            let host = CurrentHost::of(lua);
            let run = move |_: &Lua, frame: &CallFrame| {
                call_method(&host.get(), frame, class, method, code.run)
            };
            let function = live_lua::create_function(lua, run)?;
            methods.raw_set(method.name, &function)?;
            members.add(lua, class, method.name, Member::Method(function))?;
        }
        host_functions.raw_set(class.name, methods)?;
    }

    let host = CurrentHost::of(lua);
    let index = move |_: &Lua, frame: &CallFrame| index(&host.get(), frame, &members);
    let index = live_lua::create_function(lua, index)?;
    let new_index = live_lua::create_function(lua, new_index)?;
    lua.register_userdata_type::<Handle>(|handle| {
        handle.add_meta_field(MetaMethod::Index, index);
        handle.add_meta_field(MetaMethod::NewIndex, new_index);
        handle.add_meta_method(MetaMethod::Len, |_, this, ()| -> mlua::Result<()> {
            Err(PrimitiveErrorKind::Counted.of(this.class()).into())
        });
        handle.add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(this.label()));
    })
}

fn code_of(class: &Class) -> &'static ClassCode {
    let code = ALL_CODE
        .into_iter()
        .find(|code| std::ptr::eq(code.class, class));
    code.expect("every class is listed")
}

fn index(host: &Host, frame: &CallFrame, members: &Members) -> mlua::Result<()> {
    frame.with_userdata(THIS, |this: &Handle| {
        let class = this.class();
        let name = member_name(host.lua(), frame, class)?;
        if !host.is_playing() {
            check_while_loading(class, name)?;
        }
        match members.by_address.get(&(class, name.as_ptr())) {
            Some(Member::Field(field)) => read_field(host, frame, this, field),
            Some(Member::Method(function)) => frame.push(function),
            None => frame.push(read_undeclared(host, this, name)?),
        }
    })
}

#[inline]
fn read_field(
    host: &Host,
    frame: &CallFrame,
    this: &Handle,
    field: &FieldCode,
) -> mlua::Result<()> {
    live_lua::charge(CALL_COST / 2)?;
    if let Some(permissions) = host.permissions.get() {
        permissions.check_read(host, this, field.name)?;
    }
    (field.read)(&Call::of_field(host, frame, this, field.name))
}

/// In a goal, `game` has more fields than its class declares.
#[cold]
fn read_undeclared(host: &Host, this: &Handle, name: &[u8]) -> mlua::Result<Value> {
    if let (Handle::Game, Some(game)) = (this, host.goal_game())
        && let Some(value) = play::read_game(host, &*game, name)?
    {
        return Ok(value);
    }
    let unknown = PrimitiveErrorKind::UnknownMember {
        name: shortened(name),
        access: Access::Read,
    };
    Err(unknown.of(this.class()).into())
}

/// Reads a field as `rawget` would: a missing key gives `nil`, and no error.
pub fn read_if_there(host: &Host, frame: &CallFrame) -> mlua::Result<()> {
    let this: UserDataRef<Handle> = frame.get(host.lua(), THIS)?;
    match frame
        .bytes(KEY)
        .and_then(|name| code_of(this.class()).field(name))
    {
        Some(field) if host.is_playing() => read_field(host, frame, &this, field),
        _ => frame.push(Value::Nil),
    }
}

fn new_index(lua: &Lua, frame: &CallFrame) -> mlua::Result<()> {
    let host = Host::of(lua);
    // The handle is copied, since the write may bring the original up to date.
    let this = frame.get::<UserDataRef<Handle>>(lua, THIS)?.clone();
    let class = this.class();
    let name = member_name(lua, frame, class)?;
    if !host.is_playing() {
        check_while_loading(class, name)?;
    }
    live_lua::charge(CALL_COST)?;
    let field = code_of(class).field(name);
    if let Some(field) = field
        && let Some(write) = field.write
    {
        if let Some(permissions) = host.permissions.get() {
            permissions.check_write(&host, &this, field.name)?;
        }
        write(&Call::of_field(&host, frame, &this, field.name))?;
        note_change(&host, &this, field.name);
        return Ok(());
    }
    let fault = if field.is_some() || class.method(name).is_some() {
        PrimitiveErrorKind::ReadOnly(shortened(name))
    } else {
        PrimitiveErrorKind::UnknownMember {
            name: shortened(name),
            access: Access::Write,
        }
    };
    Err(fault.of(class).into())
}

fn call_method(
    host: &Host,
    frame: &CallFrame,
    class: &'static Class,
    method: &'static Method,
    run: MemberFn,
) -> mlua::Result<()> {
    if !host.is_playing() {
        check_while_loading(class, method.name.as_bytes())?;
    }
    // The handle is copied, since the method may run hooks that bring the original up to date.
    let mut this = None;
    _ = frame.with_userdata(THIS, |handle: &Handle| {
        this = std::ptr::eq(handle.class(), class).then(|| handle.clone());
        Ok(())
    });
    let Some(this) = &this else {
        return Err(PrimitiveErrorKind::NeedsColon(method).of(class).into());
    };
    if let Some(permissions) = host.permissions.get() {
        permissions.check_call(host, this, method.name)?;
    }
    let mut extras = 1 + method.parameters.len()..frame.argument_count();
    if extras.any(|extra| !frame.is_nil(extra)) {
        return Err(PrimitiveErrorKind::TooManyValues(method).of(class).into());
    }
    run(&Call::of_method(host, frame, this, method))?;
    note_change(host, this, method.name);
    live_lua::charge(CALL_COST + host.world.borrow().grid.effort.take())
}

#[inline]
fn note_change(host: &Host, this: &Handle, member: &'static str) {
    if let Some(recorder) = host.recorder.get() {
        let thing = this.id().filter(|_| !matches!(this, Handle::Snake(_)));
        recorder.note_change(host, thing, member);
    }
}

/// There is no board while the files load. What earlier games have kept is there already.
#[cold]
fn check_while_loading(class: &'static Class, member: &[u8]) -> Result<(), ScriptError> {
    if std::ptr::eq(class, &GAME) && member == b"kept" {
        return Ok(());
    }
    let member = shortened(member);
    Err(PrimitiveErrorKind::UsedWhileLoading { member }.of(class))
}

fn shortened(name: &[u8]) -> String {
    String::from_utf8_lossy(&name[..name.len().min(200)]).into_owned()
}

fn member_name<'a>(
    lua: &Lua,
    frame: &'a CallFrame,
    class: &'static Class,
) -> mlua::Result<&'a [u8]> {
    match frame.bytes(KEY) {
        Some(name) => Ok(name),
        None => {
            let key = read::given(&frame.get(lua, KEY)?);
            Err(PrimitiveErrorKind::Indexed(key).of(class).into())
        }
    }
}
