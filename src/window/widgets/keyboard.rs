//! Shows where the keyboard's focus is, and lets the arrows move a value.

use egui::accesskit::Action;
use egui::style::ScrollAnimation;
use egui::{Context, EventFilter, Id, Key, Response, ScrollArea, StrokeKind, Ui, WidgetRect};

use crate::window::theme;

/// Takes the focus if nothing has it, so that the arrows always have somewhere to start from.
pub fn focus_if_none(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// Scrolls to a widget that the keys have moved to.
pub fn keep_in_sight(response: &Response) {
    if response.has_focus() && is_new_focus(&response.ctx, response.id) {
        response.scroll_to_me_animation(None, ScrollAnimation::none());
    }
}

/// It is true once for each move of the focus, so that the wheel can then scroll away from it.
fn is_new_focus(context: &Context, focused: Id) -> bool {
    let id = Id::unique("last kept in sight");
    let last = context.data(|data| data.get_temp(id));
    context.data_mut(|data| data.insert_temp(id, focused));
    last != Some(focused)
}

/// Shows a scroll area that keeps in sight whichever of its widgets has the focus.
pub fn scroll_with_focus<T>(
    ui: &mut Ui,
    area: ScrollArea,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let shown = area.show(ui, |ui| {
        let is_focus_elsewhere = focused_so_far(ui.ctx()).is_some();
        let inner = contents(ui);
        if !is_focus_elsewhere
            && let Some(focused) = focused_so_far(ui.ctx())
            && is_new_focus(ui.ctx(), focused.id)
        {
            ui.scroll_to_rect_animation(focused.rect, None, ScrollAnimation::none());
        }
        inner
    });
    shown.inner
}

/// The widget that has the focus, if this pass has shown it yet. `Context::read_response` will not
/// do, since it takes the focus away after a click elsewhere, even if the widget has taken it back.
fn focused_so_far(context: &Context) -> Option<WidgetRect> {
    let id = context.memory(|memory| memory.focused())?;
    context.viewport(|viewport| viewport.this_pass.widgets.get(id).copied())
}

/// Draws a ring round the widget that has the focus, whatever kind it is. Call it after all the
/// panels. `except` is a widget that shows the focus in its own way.
pub fn paint_focus_ring(context: &Context, except: Id) {
    const CORNER: u8 = 8;
    const GAP: f32 = 1.0;
    const WIDTH: f32 = 2.0;
    let Some(focused) = focused_so_far(context) else {
        return;
    };
    let in_sight = focused.interact_rect;
    if focused.id == except || !in_sight.is_positive() {
        return;
    }
    let rect = in_sight.intersect(context.content_rect().shrink(GAP + WIDTH));
    let painter = context.layer_painter(focused.layer_id);
    let colors = theme::colors();
    // The gap sets the ring off from a widget of any colour, such as a green button.
    painter.rect_stroke(rect, CORNER, (GAP, colors.backdrop), StrokeKind::Outside);
    let ring = rect.expand(GAP);
    painter.rect_stroke(ring, CORNER + 1, (WIDTH, colors.gold), StrokeKind::Outside);
}

/// How many steps up the keys or a screen reader have moved a widget's value in this frame. While
/// the widget has the focus, the arrows do not move the focus.
pub fn steps_asked(response: &Response, down_keys: &[Key], up_keys: &[Key]) -> i64 {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| {
        node.add_action(Action::Decrement);
        node.add_action(Action::Increment);
    });
    let arrows = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..EventFilter::default()
    };
    context.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let has_focus = response.has_focus();
    context.input(|input| {
        let count = |keys: &[Key], action| {
            let presses: usize = keys.iter().map(|&key| input.num_presses(key)).sum();
            let requests = input.num_accesskit_action_requests(response.id, action);
            (requests + if has_focus { presses } else { 0 }) as i64
        };
        count(up_keys, Action::Increment) - count(down_keys, Action::Decrement)
    })
}
