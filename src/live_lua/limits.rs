//! How much a script may take.

use std::time::Duration;

/// Lua instructions in one run. The same script always stops at the same place.
pub const INSTRUCTIONS: u64 = 30_000_000;
/// The backstop for instructions that are slow, such as comparing huge texts: a run may take this
/// long, and so much longer for each instruction. That is ten times what one needs.
pub const RUN_TIME: Duration = Duration::from_millis(600);
pub const TIME_FOR_AN_INSTRUCTION: Duration = Duration::from_nanos(100);
pub const MEMORY_BYTES: usize = 64 * 1024 * 1024;
/// Bytes printed by one run.
pub const PRINT_BYTES: usize = 64 * 1024;
/// How many looks at objects a save may take, to match those of the old files with those of the
/// new.
pub const SAVE_LOOKS: usize = 10_000_000;
