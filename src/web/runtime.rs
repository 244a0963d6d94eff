//! What an operating system would give: memory, random numbers, and a place for a panic's words.

use std::alloc::{GlobalAlloc, Layout};

use super::host;
use super::messages::Panic;

/// What `malloc` promises.
const USUAL_ALIGNMENT: usize = 16;

unsafe extern "C" {
    fn malloc(size: usize) -> *mut u8;
    fn aligned_alloc(alignment: usize, size: usize) -> *mut u8;
    fn realloc(block: *mut u8, size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn fill_with_random(bytes: *mut u8, count: usize);
}

/// Lua brings C's allocator, which takes all of the memory to be its own. So Rust uses it too.
struct CAllocator;

#[global_allocator]
static ALLOCATOR: CAllocator = CAllocator;

// SAFETY: each call is passed to the C function with the same contract.
unsafe impl GlobalAlloc for CAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= USUAL_ALIGNMENT {
            unsafe { malloc(layout.size()) }
        } else {
            unsafe { aligned_alloc(layout.align(), layout.pad_to_align().size()) }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        unsafe { free(block) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if layout.align() <= USUAL_ALIGNMENT {
            return unsafe { realloc(block, size) };
        }
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                free(block);
            }
            moved
        }
    }
}

/// `getrandom` looks for a function of this name.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    bytes: *mut u8,
    count: usize,
) -> Result<(), getrandom::Error> {
    // SAFETY: the caller has room for that many bytes there.
    unsafe { fill_with_random(bytes, count) };
    Ok(())
}

/// Called once, before any message.
#[unsafe(no_mangle)]
extern "C" fn prepare() {
    std::panic::set_hook(Box::new(|panic| {
        host::post(&Panic {
            text: panic.to_string(),
        });
    }));
}
