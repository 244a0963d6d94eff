//! Watches a Lua state's memory. It counts the bytes, charges for what a script makes, and notes
//! the order in which tables and functions are born, which unlike their addresses is the same in
//! every run.

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ptr;

use mlua::{Lua, ffi};
use rustc_hash::FxHashMap;

use super::budget;
use super::time_limit::Clock;
use crate::live_lua::limits;

/// The most bytes that the allocator gives. The budget stops a script at the stated limit, and this
/// stops one huge request between two checks.
const HARD_LIMIT: usize = 3 * limits::MEMORY_BYTES;
/// The slack keeps a script that lives just under the limit from collecting at every check.
const LATEST_COLLECTION: usize = limits::MEMORY_BYTES * 5 / 4;
const MIN_GARBAGE: usize = 256 * 1024;
/// The cost of making a table or a function and clearing it away, in instructions.
const OBJECT_COST: usize = 8;
/// Lua makes a shorter text only if it has none like it, which depends on what has been collected.
const LONG_TEXT: usize = 128;
/// A longer text needs fresh pages of memory, which are slower to fill.
const HUGE_TEXT: usize = 128 * 1024;

/// A number that says in which order objects were made. Those of the library and the embedder come
/// first, with numbers of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Birth(pub u64);

impl Birth {
    /// The next birth. All states of a thread share the count, so that an object that is carried
    /// over a save stays older than those that come after it.
    pub fn now() -> Self {
        thread_local! {
            static LATEST: Cell<u64> = const { Cell::new(1 << 48) };
        }
        LATEST.set(LATEST.get() + 1);
        Self(LATEST.get())
    }
}

/// The account of one state's memory. It is also all that a hook can find from the state alone.
pub struct Heap {
    pub clock: Clock,
    lua: Lua,
    allocator: ffi::lua_Alloc,
    allocator_data: *mut c_void,
    used: Cell<usize>,
    next_collection: Cell<usize>,
    /// Each object's birth, by its address. An entry outlives its object, until another is born
    /// there.
    births: RefCell<FxHashMap<usize, Birth>>,
}

impl Heap {
    /// Puts itself in front of the state's allocator, for as long as it lives.
    pub fn watch(lua: &Lua, clock: Clock) -> Box<Self> {
        let state = lua.state();
        let mut allocator_data = ptr::null_mut();
        // SAFETY: the state is alive, since `lua` is.
        let allocator = unsafe { ffi::lua_getallocf(state, &mut allocator_data) };
        let heap = Box::new(Self {
            clock,
            lua: lua.clone(),
            allocator,
            allocator_data,
            used: Cell::new(lua.used_memory()),
            next_collection: Cell::new(MIN_GARBAGE),
            births: RefCell::default(),
        });
        // SAFETY: the box does not move, and `drop` takes it out of the state again.
        unsafe { ffi::lua_setallocf(state, allocate, ptr::from_ref(&*heap).cast_mut().cast()) };
        heap
    }

    /// # Safety
    /// The state must be alive and watched, for as long as the result is used.
    pub unsafe fn of<'a>(state: *mut ffi::lua_State) -> &'a Self {
        let mut heap = ptr::null_mut();
        // SAFETY: `watch` made the heap the allocator's data.
        unsafe {
            ffi::lua_getallocf(state, &mut heap);
            &*heap.cast()
        }
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    pub fn is_due_for_collection(&self) -> bool {
        self.used() > self.next_collection.get()
    }

    /// Sets the next collection, and says whether what is left is within the limit.
    pub fn fits_after_collection(&self) -> bool {
        let next = 2 * self.used() + MIN_GARBAGE;
        self.next_collection.set(next.min(LATEST_COLLECTION));
        self.used() <= limits::MEMORY_BYTES
    }

    pub fn birth(&self, object: *const c_void) -> Birth {
        self.births
            .borrow()
            .get(&object.addr())
            .copied()
            .unwrap_or_default()
    }

    pub fn set_birth(&self, object: *const c_void, birth: Birth) {
        self.births.borrow_mut().insert(object.addr(), birth);
    }

    fn note_new(&self, block: *mut c_void, kind: c_int, size: usize) {
        match kind {
            ffi::LUA_TTABLE | ffi::LUA_TFUNCTION => {
                self.set_birth(block, Birth::now());
                budget::count(OBJECT_COST);
            }
            ffi::LUA_TSTRING if size > HUGE_TEXT => budget::count(size / 32),
            ffi::LUA_TSTRING if size > LONG_TEXT => budget::count(size / 128),
            _ => {}
        }
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        // SAFETY: the state is alive, and every block in it came from this very allocator.
        unsafe { ffi::lua_setallocf(self.lua.state(), self.allocator, self.allocator_data) };
    }
}

/// For a new block, Lua passes the kind of object in place of the old size.
unsafe extern "C" fn allocate(
    heap: *mut c_void,
    block: *mut c_void,
    old_size: usize,
    new_size: usize,
) -> *mut c_void {
    // SAFETY: `watch` registered this function together with a heap.
    let heap: &Heap = unsafe { &*heap.cast() };
    let freed = if block.is_null() { 0 } else { old_size };
    let used = (heap.used() - freed).saturating_add(new_size);
    if new_size > freed && used > HARD_LIMIT {
        return ptr::null_mut();
    }
    // SAFETY: these are Lua's own arguments, passed on to the allocator that they were meant for.
    let new_block = unsafe { (heap.allocator)(heap.allocator_data, block, old_size, new_size) };
    if new_block.is_null() && new_size > 0 {
        return new_block;
    }
    heap.used.set(used);
    if block.is_null() {
        heap.note_new(new_block, old_size as c_int, new_size);
    }
    new_block
}
