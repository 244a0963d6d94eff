//! The keys in a value's editor.

use egui::{EventFilter, Key, Modifiers, Response};

const STEPS_WITH_SHIFT: i32 = 10;

/// What has been pressed in one frame, on a widget that has the focus.
#[derive(Default)]
pub struct Presses {
    /// The arrows, as steps. Left and up are negative.
    pub right: i32,
    pub down: i32,
    /// 1 for Tab, and -1 for Shift+Tab.
    pub tabs: i32,
    pub has_enter: bool,
}

impl Presses {
    /// Takes the presses from the input. None of these keys moves the focus off the widget.
    pub fn take(widget: &Response) -> Self {
        if !widget.has_focus() {
            return Self::default();
        }
        let context = &widget.ctx;
        let kept_keys = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            tab: true,
            ..EventFilter::default()
        };
        context.memory_mut(|memory| memory.set_focus_lock_filter(widget.id, kept_keys));
        let count = |modifiers, key| {
            context.input_mut(|input| input.count_and_consume_key(modifiers, key)) as i32
        };
        // Shift comes first, since egui lets a press with it match a pattern without.
        let steps =
            |key| STEPS_WITH_SHIFT * count(Modifiers::SHIFT, key) + count(Modifiers::NONE, key);
        Self {
            right: steps(Key::ArrowRight) - steps(Key::ArrowLeft),
            down: steps(Key::ArrowDown) - steps(Key::ArrowUp),
            tabs: -count(Modifiers::SHIFT, Key::Tab) + count(Modifiers::NONE, Key::Tab),
            has_enter: count(Modifiers::NONE, Key::Enter) > 0,
        }
    }

    pub fn has_arrows(&self) -> bool {
        self.right != 0 || self.down != 0
    }

    /// The steps of a value that has one dimension. Right and up both raise it.
    pub fn raise(&self) -> i32 {
        self.right - self.down
    }
}

/// Whether the pointer picks a widget by being on it. One that lies still leaves that to the keys.
pub fn is_pointed_at(widget: &Response, keys_are_in_use: bool) -> bool {
    let has_moved = widget
        .ctx
        .input(|input| input.pointer.delta().length() > 0.0);
    widget.hovered() && (has_moved || !keys_are_in_use)
}
