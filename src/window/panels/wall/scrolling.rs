//! Text that scrolls by the keys too.

use egui::style::ScrollAnimation;
use egui::{EventFilter, Key, Role, ScrollArea, Sense, Ui, vec2};

use crate::window::widgets::identify;

/// How far one press of an arrow scrolls.
const STEP: f32 = 24.0;

/// Shows text in a scroll area. If it does not all fit, Tab stops there and the arrows scroll it.
pub fn show(ui: &mut Ui, area: ScrollArea, name: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with("scrolling text");
    let shown = area.show(ui, |ui| {
        if ui.memory(|memory| memory.has_focus(id)) {
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            let distance = STEP * (presses(Key::ArrowUp) - presses(Key::ArrowDown));
            if distance != 0.0 {
                ui.scroll_with_delta_animation(vec2(0.0, distance), ScrollAnimation::none());
            }
        }
        contents(ui);
    });
    if shown.content_size.y <= shown.inner_rect.height() + 1.0 {
        return;
    }
    let response = ui.interact(shown.inner_rect, id, Sense::focusable_noninteractive());
    identify(&response, Role::Group, name);
    let arrows = EventFilter {
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
}
