//! Lets a still picture stand, under Mesa's software renderer only.
//!
//! miniquad shows a frame each time that it looks for keys. llvmpipe is slow to draw one, but
//! leaves a buffer as it was, so there the drawing is skipped. A graphics card promises nothing of
//! a buffer that has been shown, so it draws every frame, and `pace` makes those few.

use std::ffi::CStr;

use macroquad::miniquad::gl;

const GL_RENDERER: gl::GLenum = 0x1f01;
/// The most buffers that a driver takes turns with. Each must hold the picture.
const BUFFERS: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Renderer {
    MesaSoftware,
    Other,
}

impl Renderer {
    pub fn current() -> Self {
        // SAFETY: the window's context is current on this thread, so this gives a C string.
        let name = unsafe { CStr::from_ptr(gl::glGetString(GL_RENDERER).cast()) };
        if name.to_string_lossy().contains("llvmpipe") {
            Self::MesaSoftware
        } else {
            Self::Other
        }
    }
}

pub struct Still {
    renderer: Renderer,
    buffers_drawn: u8,
}

impl Still {
    pub fn new(renderer: Renderer) -> Self {
        Self {
            renderer,
            buffers_drawn: 0,
        }
    }

    /// Calls `draw`, unless the picture is the same as before and every buffer has it.
    pub fn frame(&mut self, has_changed: bool, draw: impl FnOnce()) {
        if self.renderer == Renderer::Other {
            return draw();
        }
        if has_changed {
            self.buffers_drawn = 0;
        }
        if self.buffers_drawn < BUFFERS {
            self.buffers_drawn += 1;
            allow_drawing(true);
            draw();
            // Or macroquad would clear the picture before the next frame.
            allow_drawing(false);
        }
    }
}

fn allow_drawing(is_allowed: bool) {
    let mask = is_allowed.into();
    // SAFETY: the window's context is current on this thread.
    unsafe { gl::glColorMask(mask, mask, mask, mask) };
}
