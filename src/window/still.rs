//! Lets a still picture stand. macroquad shows a frame each time that it looks for keys, and with
//! no graphics card, drawing each of those takes a tenth of a core.

use std::ffi::CStr;

use macroquad::miniquad::gl;

const GL_RENDERER: gl::GLenum = 0x1f01;
/// The most buffers that a driver takes turns with. Each must hold the picture.
const BUFFERS: u8 = 4;

pub struct Still {
    /// Mesa's software renderer leaves a buffer as it was. A graphics card need not, and draws cheaply.
    pub can_stand: bool,
    same_frames: u8,
}

impl Still {
    pub fn new() -> Self {
        // SAFETY: the window's context is current on this thread, so this gives a C string.
        let renderer = unsafe { CStr::from_ptr(gl::glGetString(GL_RENDERER).cast()) };
        Self {
            can_stand: renderer.to_string_lossy().contains("llvmpipe"),
            same_frames: 0,
        }
    }

    /// Calls `draw`, unless the picture is the same as before and every buffer has it.
    pub fn frame(&mut self, is_same: bool, draw: impl FnOnce()) {
        self.same_frames = if is_same && self.can_stand {
            self.same_frames.saturating_add(1)
        } else {
            0
        };
        if self.same_frames < BUFFERS {
            allow_drawing(true);
            draw();
            // Or macroquad would clear the picture before the next frame.
            allow_drawing(!self.can_stand);
        }
    }
}

fn allow_drawing(is_allowed: bool) {
    let mask = is_allowed.into();
    // SAFETY: the window's context is current on this thread.
    unsafe { gl::glColorMask(mask, mask, mask, mask) };
}
