//! A Lua state in which a stranger's file can do no harm, and always does the same thing.
//! It knows nothing of the game: what a script needs of that is handed in as host functions.

mod backstop;
mod budget;
mod copies;
mod heap;
mod library;
mod maths;
mod order;
mod pattern;
mod positions;
pub mod upvalues;

use std::cell::RefCell;
use std::ffi::{CStr, c_int, c_void};
use std::rc::Rc;

pub use budget::{aside, charge, charge_for, charge_printing, off_the_clock};
pub use copies::CodeCopies;
pub use heap::Birth;
use heap::Heap;
use library::Library;
pub use library::PRELUDE_NAME;
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib, Table, ffi};

use crate::advice::Runaway;
use crate::game::Edition;
use crate::source::SourceFile;

/// Few enough that a run of slow instructions, such as joins of huge texts, is noticed in time.
const INSTRUCTIONS_PER_CHECK: c_int = 25;
/// In instructions, for the collection that finds the memory full of calls.
const OVERFLOW_COST: usize = 3_000_000;
/// Where the registry keeps the prelude's `collect`.
const COLLECT: &CStr = c"moonsnake.collect";

/// Makes the table that the prelude calls `host`. `prelude/base.lua` says what it holds.
pub type HostFunctions = fn(&Lua) -> mlua::Result<Table>;

pub struct Sandbox {
    pub lua: Lua,
    pub host_functions: Table,
    pub library: Library,
    heap: Box<Heap>,
    /// The main thread of `lua`. Scripts have no other.
    state: *mut ffi::lua_State,
}

/// What belongs to one script, and shares nothing changeable with any other.
pub struct Environment {
    pub globals: Table,
    pub string_metatable: Table,
    /// The number that `tostring` has given each object, and under `count` how many there are.
    pub labels: Table,
    /// `package.loaded` and `package.preload`.
    pub loaded: Table,
    pub preload: Table,
}

/// What came of a run on the budget.
pub struct Metered<T> {
    pub result: T,
    pub instructions: u64,
    pub runaway: Option<Runaway>,
}

thread_local! {
    /// Setting a state up costs more than a short game, so one that ended well is used again.
    /// A script can reach nothing in it but its own environment, so to the script it is new.
    static SPARES: RefCell<Vec<Rc<Sandbox>>> = const { RefCell::new(Vec::new()) };
}

impl Sandbox {
    pub fn take(host_functions: HostFunctions) -> Rc<Self> {
        let spare = SPARES.with_borrow_mut(Vec::pop);
        spare.unwrap_or_else(|| Rc::new(Self::new(host_functions).expect("our own Lua loads")))
    }

    pub fn give_back(self: Rc<Self>) {
        /// A save has this many scripts alive beside the one that plays.
        const MOST_SPARES: usize = 3;
        const ROOMY: usize = 2 * 1024 * 1024;
        // A thread that is ending has no use for a spare.
        _ = SPARES.try_with(|spares| {
            if self.heap.used() < ROOMY && spares.borrow().len() < MOST_SPARES {
                spares.borrow_mut().push(self);
            }
        });
    }

    fn new(host_functions: HostFunctions) -> mlua::Result<Self> {
        let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        // Only the prelude's `collect` collects, so that no table of a script's is ever weak.
        lua.gc_stop();
        let heap = Heap::watch(&lua);
        let host_functions = host_functions(&lua)?;
        let library = Library::build(&lua, &heap, &host_functions)?;
        let collect: Function = library.services.get("collect")?;
        lua.set_named_registry_value(&COLLECT.to_string_lossy(), collect)?;
        Ok(Self {
            state: lua.state(),
            lua,
            host_functions,
            library,
            heap,
        })
    }

    /// Runs one load or step, which may take `allowed` instructions.
    pub fn metered<T>(&self, allowed: u64, run: impl FnOnce() -> T) -> Metered<T> {
        budget::open(allowed);
        // SAFETY: the pointer is this state's main thread, and scripts have no other.
        unsafe { start_counting(self.state) };
        let result = run();
        let metered = Metered {
            result,
            instructions: budget::spent(),
            runaway: budget::runaway(),
        };
        // Runs that are too short for a check still leave garbage.
        if self.heap.is_due_for_collection() && metered.runaway.is_none() {
            // SAFETY: the state is ours, and no Lua is running. An error is caught by `exec_raw`.
            _ = unsafe {
                self.lua.exec_raw::<()>((), |state| {
                    ffi::lua_sethook(state, None, 0, 0);
                    collect_garbage(state);
                })
            };
        }
        metered
    }

    /// For our own work, which may take as long as a script's state is large.
    pub fn unmetered<T>(&self, run: impl FnOnce() -> T) -> T {
        budget::open(u64::MAX);
        // SAFETY: the pointer is this state's main thread.
        unsafe { ffi::lua_sethook(self.state, None, 0, 0) };
        run()
    }

    pub fn fresh_environment(&self, edition: Edition) -> mlua::Result<Environment> {
        let make: Function = self.library.services.raw_get("fresh_environment")?;
        let made = self.unmetered(|| make.call(edition == Edition::First));
        let (globals, string_metatable, labels, loaded, preload) = made?;
        Ok(Environment {
            globals,
            string_metatable,
            labels,
            loaded,
            preload,
        })
    }

    pub fn compile(&self, file: &SourceFile, globals: &Table) -> mlua::Result<Function> {
        if file.text.contains("debug.") {
            let offer_debug: Function = self.library.services.raw_get("offer_debug")?;
            offer_debug.call::<()>(())?;
        }
        let chunk = match file.bytecode.get() {
            // Only ever our own dump of the text below.
            Some(bytecode) => self.lua.load(bytecode).set_mode(ChunkMode::Binary),
            None if file.text.starts_with("#!") => self
                .lua
                .load(format!("--{}", file.text))
                .set_mode(ChunkMode::Text),
            None => self.lua.load(&file.text).set_mode(ChunkMode::Text),
        };
        let chunk = chunk.set_name(format!("={}", chunk_name(file)));
        let function = budget::for_free(|| chunk.set_environment(globals.clone()).into_function())?;
        file.bytecode.get_or_init(|| function.dump(false));
        Ok(function)
    }

    pub fn birth(&self, object: *const c_void) -> Birth {
        self.heap.birth(object)
    }

    pub fn set_birth(&self, object: *const c_void, birth: Birth) {
        self.heap.set_birth(object, birth);
    }

    /// The metatable that a script gave the table, and not the one that `next` may have put there.
    pub fn metatable(&self, table: &Table) -> mlua::Result<Option<Table>> {
        let Some(metatable) = table.metatable() else {
            return Ok(None);
        };
        let watched: Table = self.library.services.raw_get("watched")?;
        Ok((metatable != watched).then_some(metatable))
    }

    /// The only way in which Rust may give a script's table a metatable.
    pub fn set_metatable(&self, table: &Table, metatable: Option<Table>) -> mlua::Result<()> {
        let set: Function = self.library.services.raw_get("set_metatable")?;
        set.call((table, metatable))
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

/// Starts the count afresh, so that the same run is always stopped at the same place.
///
/// mlua's own hooks clear the stack before they raise an error, which runs a script's `__close`
/// handlers while hooks are off. A plain Lua hook leaves that to Lua, which turns them on first.
unsafe fn start_counting(state: *mut ffi::lua_State) {
    // SAFETY: the caller has a live state of ours.
    unsafe {
        ffi::lua_sethook(
            state,
            Some(check),
            ffi::LUA_MASKCOUNT,
            INSTRUCTIONS_PER_CHECK,
        )
    };
}

unsafe extern "C-unwind" fn check(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: Lua calls this with a live state and stack to spare, and lets a hook call functions
    // and raise errors. `lua_error` jumps out of this frame, which holds nothing to drop.
    unsafe {
        if Heap::of(state).is_due_for_collection() && budget::runaway().is_none() {
            let fits = collect_garbage(state);
            // The collector's own instructions have moved the count on.
            start_counting(state);
            if !fits && is_in_endless_calls(state) && budget::may_go_on_after(OVERFLOW_COST) {
                ffi::lua_pushstring(state, c"stack overflow".as_ptr());
                ffi::lua_error(state);
            } else if !fits {
                budget::note(Runaway::Memory);
            }
        }
        if !budget::may_go_on_after(INSTRUCTIONS_PER_CHECK as usize) {
            ffi::lua_pushboolean(state, 0);
            ffi::lua_error(state);
        }
    }
}

/// Small calls fill the memory before they fill Lua's stack, except where pointers have 32 bits.
/// Either way it must be a stack overflow, which `pcall` can catch.
unsafe fn is_in_endless_calls(state: *mut ffi::lua_State) -> bool {
    const ENDLESS_DEPTH: c_int = 100_000;
    let mut call = std::mem::MaybeUninit::uninit();
    // SAFETY: the caller has a live state, and Lua only writes to `call`.
    unsafe { ffi::lua_getstack(state, ENDLESS_DEPTH, call.as_mut_ptr()) != 0 }
}

/// Says whether what is left is within the limit.
unsafe fn collect_garbage(state: *mut ffi::lua_State) -> bool {
    // SAFETY: the caller has a live state of ours, with hooks off and errors caught.
    unsafe {
        ffi::lua_getfield(state, ffi::LUA_REGISTRYINDEX, COLLECT.as_ptr());
        budget::for_free(|| ffi::lua_call(state, 0, 0));
        Heap::of(state).fits_after_collection()
    }
}
