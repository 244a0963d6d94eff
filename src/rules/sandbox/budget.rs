//! Stops a script that runs away. Every way to spend time is counted here, C functions too,
//! so the thread that runs Lua always comes back and none is ever left behind.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use mlua::ffi;

use crate::limits;

/// Few enough that a run of slow instructions, such as joins of huge texts, is noticed in time.
const INSTRUCTIONS_PER_CHECK: u64 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runaway {
    Work,
    Pattern,
    Memory,
    Printing,
}

struct Budget {
    spent: Cell<u64>,
    printed: Cell<usize>,
    /// Started at the second check, so that the many short runs never ask for the time.
    clock: Cell<Option<Clock>>,
    /// Once set it stays, so that `pcall` cannot swallow it.
    runaway: Cell<Option<Runaway>>,
}

/// Counts this thread's own time, so that a busy or sleeping machine fails no good file. That is slow
/// to read, so the wall clock says when it is worth a look.
#[derive(Clone, Copy)]
struct Clock {
    next_look: Instant,
    first_look: Option<ThreadTime>,
}

impl Clock {
    const LOOK_EVERY: Duration = Duration::from_millis(5);

    fn new() -> Self {
        Self {
            next_look: Instant::now() + Self::LOOK_EVERY,
            first_look: None,
        }
    }

    fn is_late(&mut self) -> bool {
        let now = Instant::now();
        now > self.next_look && {
            self.next_look = now + Self::LOOK_EVERY;
            self.first_look
                .get_or_insert_with(ThreadTime::now)
                .elapsed()
                > limits::RUN_TIME
        }
    }
}

thread_local! {
    static BUDGET: Budget = const {
        Budget { spent: Cell::new(0), printed: Cell::new(0), clock: Cell::new(None), runaway: Cell::new(None) }
    };
}

/// Runs one load or step on a full budget, and says whether it ran away.
pub fn metered<T>(run: impl FnOnce() -> T) -> (T, Option<Runaway>) {
    BUDGET.with(|budget| {
        budget.spent.set(0);
        budget.printed.set(0);
        budget.clock.set(None);
        budget.runaway.set(None);
    });
    (run(), runaway())
}

pub fn runaway() -> Option<Runaway> {
    BUDGET.with(|budget| budget.runaway.get())
}

pub fn remaining() -> u64 {
    BUDGET.with(|budget| limits::INSTRUCTIONS.saturating_sub(budget.spent.get()))
}

pub fn stop(reason: Runaway) -> mlua::Error {
    BUDGET.with(|budget| budget.runaway.set(budget.runaway.get().or(Some(reason))));
    mlua::Error::runtime("the script was stopped")
}

/// Counts work that is about to be done outside Lua, as if it were this many instructions.
pub fn charge(work: usize) -> mlua::Result<()> {
    if spend(work as u64) {
        Ok(())
    } else {
        Err(stop(Runaway::Work))
    }
}

pub fn charge_printing(bytes: usize) -> mlua::Result<()> {
    let printed = BUDGET.with(|budget| {
        budget.printed.update(|printed| printed + bytes);
        budget.printed.get()
    });
    if printed <= limits::PRINT_BYTES {
        Ok(())
    } else {
        Err(stop(Runaway::Printing))
    }
}

/// Whether the script may go on.
fn spend(work: u64) -> bool {
    BUDGET.with(|budget| {
        let spent = budget.spent.get().saturating_add(work);
        budget.spent.set(spent);
        let is_late = spent > INSTRUCTIONS_PER_CHECK && {
            let mut clock = budget.clock.get().unwrap_or_else(Clock::new);
            let is_late = clock.is_late();
            budget.clock.set(Some(clock));
            is_late
        };
        if is_late || spent > limits::INSTRUCTIONS {
            budget
                .runaway
                .update(|runaway| runaway.or(Some(Runaway::Work)));
        }
        budget.runaway.get().is_none()
    })
}

/// mlua's own hooks clear the stack before they raise an error, which runs a script's `__close`
/// handlers while hooks are off. A plain Lua hook leaves that to Lua, which turns them on first.
pub fn install(lua: &mlua::Lua) {
    // SAFETY: the pointer is this state's main thread, and scripts have no other.
    unsafe {
        ffi::lua_sethook(
            lua.state(),
            Some(check),
            ffi::LUA_MASKCOUNT,
            INSTRUCTIONS_PER_CHECK as i32,
        )
    };
}

unsafe extern "C-unwind" fn check(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: Lua calls this with a live state and stack to spare, and lets a hook collect garbage
    // and raise errors. `lua_error` jumps out of this frame, which holds nothing to drop.
    unsafe {
        let used = || ffi::lua_gc(state, ffi::LUA_GCCOUNT) as usize * 1024;
        // The slack keeps a script that lives just under the limit from collecting at every check.
        if used() > limits::MEMORY_BYTES * 5 / 4 && runaway().is_none() {
            ffi::lua_gc(state, ffi::LUA_GCCOLLECT);
            if used() > limits::MEMORY_BYTES {
                BUDGET.with(|budget| budget.runaway.set(Some(Runaway::Memory)));
            }
        }
        if !spend(INSTRUCTIONS_PER_CHECK) {
            ffi::lua_pushboolean(state, 0);
            ffi::lua_error(state);
        }
    }
}
