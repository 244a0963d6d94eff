//! A Lua state in which a stranger's file can do no harm, and always does the same thing.
//! What a script needs from the program round it is handed in as host functions.

mod budget;
mod copies;
mod frame;
mod globals;
mod heap;
mod library;
mod maths;
mod order;
mod pattern;
mod positions;
mod time_limit;
pub mod upvalues;

use std::cell::RefCell;
use std::ffi::{CStr, c_int, c_void};
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::Duration;

pub use budget::{Runaway, charge, charge_printing, with_saved_budget, without_time_limit};
pub use copies::CodeCopies;
pub use frame::{CallFrame, create_function, create_observer};
pub use heap::Birth;
use heap::Heap;
use library::Library;
pub use library::PRELUDE_NAME;
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib, Table, ffi};

use crate::live_lua::Edition;

/// How often the budget is checked. A run of slow instructions, such as joins of huge texts, must
/// be noticed in time.
const INSTRUCTIONS_PER_CHECK: c_int = 100;
/// The cost of the collection that finds the memory full of calls, in instructions.
const OVERFLOW_COST: usize = 3_000_000;
/// Where the registry keeps the prelude's `collect`.
const COLLECT: &CStr = c"live_lua.collect";

/// What the embedding program gives to every sandbox.
pub struct SandboxSetup {
    /// Makes the table that the prelude calls `host`. `prelude/base.lua` says what it may hold.
    pub host_functions: fn(&Lua) -> mlua::Result<Table>,
    /// The time since any fixed moment. In a browser, only the embedder can tell it.
    pub clock: fn() -> Duration,
}

/// A file's compiled code, which is kept for all the sandboxes that load that same text.
#[derive(Debug, Default)]
pub struct Bytecode(OnceLock<Vec<u8>>);

impl Bytecode {
    pub fn is_compiled(&self) -> bool {
        self.0.get().is_some()
    }
}

/// A Lua state with a safe standard library, in which one script at a time is run on a budget.
pub struct Sandbox {
    setup: &'static SandboxSetup,
    pub lua: Lua,
    pub host_functions: Table,
    pub(super) library: Library,
    heap: Box<Heap>,
    /// The main thread of `lua`. Scripts have no other.
    state: *mut ffi::lua_State,
}

/// The globals and other tables of one script, which share nothing changeable with any other's.
#[derive(Clone)]
pub struct Environment {
    pub sandbox: Rc<Sandbox>,
    pub edition: Edition,
    pub globals: Table,
    pub string_metatable: Table,
    /// The number that `tostring` has given each object, and under `count` how many there are.
    pub labels: Table,
    /// `package.loaded` and `package.preload`.
    pub loaded: Table,
    pub preload: Table,
}

/// The result of a run on the budget, with what it spent and why it was stopped, if it was.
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
    /// Returns a sandbox that this thread has given back, or else a new one.
    pub fn take(setup: &'static SandboxSetup) -> Rc<Self> {
        let spare = SPARES.with_borrow_mut(|spares| {
            let position = spares
                .iter()
                .rposition(|spare| std::ptr::eq(spare.setup, setup))?;
            Some(spares.remove(position))
        });
        spare.unwrap_or_else(|| Rc::new(Self::new(setup).expect("our own Lua loads")))
    }

    /// Keeps the sandbox for the next script. The script that had it must not run again.
    pub fn give_back(self: Rc<Self>) {
        /// A save has this many scripts alive beside the one that plays.
        const MAX_SPARES: usize = 3;
        const ROOMY: usize = 2 * 1024 * 1024;
        // A thread that is ending has no use for a spare.
        _ = SPARES.try_with(|spares| {
            let is_alike = |spare: &&Rc<Self>| std::ptr::eq(spare.setup, self.setup);
            let alike = spares.borrow().iter().filter(is_alike).count();
            if self.heap.used() < ROOMY && alike < MAX_SPARES {
                spares.borrow_mut().push(self);
            }
        });
    }

    fn new(setup: &'static SandboxSetup) -> mlua::Result<Self> {
        let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        // Only the prelude's `collect` collects, so that no table of a script's is ever weak.
        lua.gc_stop();
        let heap = Heap::watch(&lua, setup.clock);
        let host_functions = (setup.host_functions)(&lua)?;
        let library = Library::build(&lua, &heap, &host_functions)?;
        let collect: Function = library.services.get("collect")?;
        lua.set_named_registry_value(&COLLECT.to_string_lossy(), collect)?;
        Ok(Self {
            setup,
            state: lua.state(),
            lua,
            host_functions,
            library,
            heap,
        })
    }

    /// Runs a script's code, which may take `allowed` instructions.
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

    /// Runs our own work with no budget, since it may take as long as a script's state is large.
    pub fn unmetered<T>(&self, run: impl FnOnce() -> T) -> T {
        budget::open(u64::MAX);
        // SAFETY: the pointer is this state's main thread.
        unsafe { ffi::lua_sethook(self.state, None, 0, 0) };
        run()
    }

    pub fn fresh_environment(self: &Rc<Self>, edition: Edition) -> mlua::Result<Environment> {
        let make: Function = self.library.services.raw_get("fresh_environment")?;
        let made = self.unmetered(|| make.call(edition == Edition::First));
        let (globals, string_metatable, labels, loaded, preload) = made?;
        Ok(Environment {
            sandbox: self.clone(),
            edition,
            globals,
            string_metatable,
            labels,
            loaded,
            preload,
        })
    }

    /// `if debug then` is a common switch, so a script has that library only once it is offered.
    pub fn offer_debug(&self) -> mlua::Result<()> {
        let offer: Function = self.library.services.raw_get("offer_debug")?;
        offer.call(())
    }

    /// Gives the function that runs a file with these globals. `compiled` must belong to `text`.
    pub fn compile(
        &self,
        name: &str,
        text: &str,
        compiled: &Bytecode,
        globals: &Table,
    ) -> mlua::Result<Function> {
        let chunk = match compiled.0.get() {
            // The bytecode is only ever our own dump, from below.
            Some(bytecode) => self.lua.load(bytecode).set_mode(ChunkMode::Binary),
            None if text.starts_with("#!") => {
                self.lua.load(format!("--{text}")).set_mode(ChunkMode::Text)
            }
            None => self.lua.load(text).set_mode(ChunkMode::Text),
        };
        let chunk = chunk.set_name(format!("={}", chunk_name(name)));
        let function = budget::for_free(|| chunk.set_environment(globals.clone()).into_function())?;
        compiled.0.get_or_init(|| function.dump(false));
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
pub fn chunk_name(file_name: &str) -> String {
    const MAX_BYTES: usize = 58;
    let start = file_name.ceil_char_boundary(file_name.len().saturating_sub(MAX_BYTES));
    file_name[start..].replace(char::is_control, "?")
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
        let heap = Heap::of(state);
        let may_go_on_after = |instructions| budget::may_go_on_after(instructions, heap.clock);
        if heap.is_due_for_collection() && budget::runaway().is_none() {
            let fits = collect_garbage(state);
            // The collector's own instructions have moved the count on.
            start_counting(state);
            if !fits && is_in_endless_calls(state) && may_go_on_after(OVERFLOW_COST) {
                ffi::lua_pushstring(state, c"stack overflow".as_ptr());
                ffi::lua_error(state);
            } else if !fits {
                budget::note(Runaway::Memory);
            }
        }
        if !may_go_on_after(INSTRUCTIONS_PER_CHECK as usize) {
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

/// Collects garbage, and says whether what is left is within the limit.
unsafe fn collect_garbage(state: *mut ffi::lua_State) -> bool {
    // SAFETY: the caller has a live state of ours, with hooks off and errors caught.
    unsafe {
        ffi::lua_getfield(state, ffi::LUA_REGISTRYINDEX, COLLECT.as_ptr());
        budget::for_free(|| ffi::lua_call(state, 0, 0));
        Heap::of(state).fits_after_collection()
    }
}
