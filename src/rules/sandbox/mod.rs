//! A Lua state in which a stranger's file can do no harm, and always does the same thing.

mod budget;
mod library;
mod pattern;

use std::cell::RefCell;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib, Table};

pub use budget::{Runaway, charge, charge_printing, metered};

use super::primitives;
use crate::limits;
use crate::source::SourceFile;

/// The globals that every script starts with.
#[rustfmt::skip]
pub const STANDARD: &[&str] = &[
    "rules", "game", "grid", "snake", "math", "string", "table", "utf8", "print", "require", "pairs",
    "ipairs", "next", "type", "tostring", "tonumber", "select", "error", "assert", "pcall", "xpcall",
    "setmetatable", "getmetatable", "rawequal", "rawget", "rawlen", "rawset", "_G", "_VERSION",
];

#[derive(Clone)]
pub struct Sandbox {
    pub lua: Lua,
    /// Builds a set of globals that shares nothing changeable with any other.
    make_globals: Function,
    pub methods: primitives::Methods,
}

thread_local! {
    /// Setting a state up costs more than a short game, so one that ended well is used again.
    /// A script can reach nothing in it but its own globals, so to the script it is new.
    static SPARE: RefCell<Option<Sandbox>> = const { RefCell::new(None) };
}

impl Sandbox {
    pub fn take() -> Self {
        SPARE
            .take()
            .unwrap_or_else(|| Self::new().expect("our own Lua loads"))
    }

    pub fn give_back(self) {
        const ROOMY: usize = 2 * 1024 * 1024;
        if self.lua.used_memory() < ROOMY {
            // A thread that is ending has no use for a spare.
            _ = SPARE.try_with(|spare| spare.replace(Some(self)));
        }
    }

    fn new() -> mlua::Result<Self> {
        let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        // The budget stops a script at the stated limit; this stops one huge request between checks.
        lua.set_memory_limit(3 * limits::MEMORY_BYTES)?;
        let prelude = lua.load(include_str!("prelude.lua")).set_name("=[prelude]");
        let make_globals = prelude.call(library::host_functions(&lua)?)?;
        let methods = primitives::Methods::new(&lua)?;
        budget::install(&lua);
        Ok(Self {
            lua,
            make_globals,
            methods,
        })
    }

    pub fn fresh_globals(&self) -> mlua::Result<Table> {
        metered(|| self.make_globals.call(())).0
    }

    pub fn compile(&self, file: &SourceFile, globals: &Table) -> mlua::Result<Function> {
        let chunk = match file.bytecode.get() {
            // Only ever our own dump of the text below.
            Some(bytecode) => self.lua.load(bytecode).set_mode(ChunkMode::Binary),
            None if file.text.starts_with("#!") => self
                .lua
                .load(format!("--{}", file.text))
                .set_mode(ChunkMode::Text),
            None => self.lua.load(&file.text).set_mode(ChunkMode::Text),
        };
        let name = format!("={}", chunk_name(file));
        let function = chunk
            .set_name(name)
            .set_environment(globals.clone())
            .into_function()?;
        file.bytecode.get_or_init(|| function.dump(false));
        Ok(function)
    }
}

/// What Lua's messages call a file. Lua would cut a long name in the middle of a character.
pub fn chunk_name(file: &SourceFile) -> String {
    const LONGEST: usize = 58;
    let start = file
        .name
        .ceil_char_boundary(file.name.len().saturating_sub(LONGEST));
    file.name[start..].replace(char::is_control, "?")
}
