//! Stops a script that runs away. Every way to spend time is counted here, C functions too,
//! so the thread that runs Lua always comes back and none is ever left behind.

use std::cell::Cell;

use super::time_limit::{Clock, TimeLimit};
use crate::live_lua::limits;

/// Why the budget stopped a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runaway {
    Work,
    /// One search with a pattern would take too long.
    Pattern,
    Memory,
    Printing,
}

/// What the run on this thread may spend, and has spent.
#[derive(Clone)]
struct Budget {
    allowed: Cell<u64>,
    spent: Cell<u64>,
    printed: Cell<usize>,
    time_limit: Cell<TimeLimit>,
    /// Why the run was stopped. Once set it stays, so that `pcall` cannot swallow it.
    runaway: Cell<Option<Runaway>>,
}

thread_local! {
    static BUDGET: Budget = const {
        Budget {
            allowed: Cell::new(0),
            spent: Cell::new(0),
            printed: Cell::new(0),
            time_limit: Cell::new(TimeLimit::new()),
            runaway: Cell::new(None),
        }
    };
}

/// Starts a run afresh.
pub(super) fn open(allowed: u64) {
    BUDGET.with(|budget| {
        budget.allowed.set(allowed);
        budget.spent.set(0);
        budget.printed.set(0);
        budget.time_limit.set(TimeLimit::new());
        budget.runaway.set(None);
    });
}

pub(super) fn spent() -> u64 {
    BUDGET.with(|budget| budget.spent.get())
}

pub(super) fn remaining() -> u64 {
    BUDGET.with(|budget| budget.allowed.get().saturating_sub(budget.spent.get()))
}

pub(super) fn runaway() -> Option<Runaway> {
    BUDGET.with(|budget| budget.runaway.get())
}

/// Does work without charging for it. Work that only some runs do must not change where a script is
/// stopped.
pub(super) fn for_free<T>(work: impl FnOnce() -> T) -> T {
    let spent_before = spent();
    let result = work();
    BUDGET.with(|budget| budget.spent.set(spent_before));
    result
}

/// Does slow work that has a limit of its own, such as decoding a photo, and restarts the time
/// limit.
pub fn without_time_limit<T>(work: impl FnOnce() -> T) -> T {
    let result = work();
    BUDGET.with(|budget| budget.time_limit.set(TimeLimit::new()));
    result
}

/// Runs another state's code in the middle of this run, which then goes on with its budget as it
/// was.
pub fn with_saved_budget<T>(run: impl FnOnce() -> T) -> T {
    let before = BUDGET.with(Budget::clone);
    let result = run();
    open(before.allowed.get());
    BUDGET.with(|budget| {
        budget.spent.set(before.spent.get());
        budget.printed.set(before.printed.get());
        budget.runaway.set(before.runaway.get());
    });
    result
}

/// Counts work, as if it were this many instructions. The next check notices if it was too much.
pub(super) fn count(work: usize) {
    BUDGET.with(|budget| {
        budget
            .spent
            .update(|spent| spent.saturating_add(work as u64))
    });
}

/// Records why the run must stop, unless an earlier reason has been recorded.
pub(super) fn note(reason: Runaway) {
    BUDGET.with(|budget| budget.runaway.update(|first| first.or(Some(reason))));
}

#[cold]
pub(super) fn stop(reason: Runaway) -> mlua::Error {
    note(reason);
    mlua::Error::runtime("the script was stopped")
}

/// Counts work that is done outside Lua, and fails if the budget is spent.
#[inline]
pub fn charge(work: usize) -> mlua::Result<()> {
    count(work);
    if remaining() == 0 || runaway().is_some() {
        return Err(stop(Runaway::Work));
    }
    Ok(())
}

/// Fails if one run has printed too much.
pub fn charge_printing(bytes: usize) -> mlua::Result<()> {
    let printed = BUDGET.with(|budget| {
        budget.printed.update(|printed| printed + bytes);
        budget.printed.get()
    });
    if printed > limits::PRINT_BYTES {
        return Err(stop(Runaway::Printing));
    }
    Ok(())
}

/// Counts instructions that Lua has run, and says whether it may go on.
pub(super) fn may_go_on_after(instructions: usize, clock: Clock) -> bool {
    count(instructions);
    BUDGET.with(|budget| {
        let mut time_limit = budget.time_limit.get();
        let is_late = time_limit.is_late(budget.spent.get(), clock);
        budget.time_limit.set(time_limit);
        if is_late || remaining() == 0 {
            note(Runaway::Work);
        }
    });
    runaway().is_none()
}
