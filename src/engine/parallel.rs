//! Starts threads that can run Lua, and shares work out between them.

use std::thread;

pub(super) const CRASHED: &str = "one of the engine's threads has crashed";
pub(super) const NO_THREAD: &str = "a thread can be started";

/// Returns a builder for a thread with a stack that is big enough for Lua.
pub fn lua_thread() -> thread::Builder {
    thread::Builder::new().stack_size(crate::rules::STACK_BYTES)
}

/// Runs `work` on this many threads at once, and returns what each made.
pub(super) fn in_parallel<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count)
            .map(|_| lua_thread().spawn_scoped(scope, &work).expect(NO_THREAD))
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect(CRASHED))
            .collect()
    })
}

/// Maps the items on every core, and returns the results in the order of the items.
pub fn map_in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, std::num::NonZero::get);
    let waiting = std::sync::Mutex::new(items.iter().enumerate());
    let shares = in_parallel(cores.min(items.len()), || {
        let taken = std::iter::from_fn(|| waiting.lock().expect(CRASHED).next());
        let results = taken.map(|(position, item)| (position, work(item)));
        results.collect::<Vec<_>>()
    });
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|(position, _)| *position);
    results.into_iter().map(|(_, result)| result).collect()
}
