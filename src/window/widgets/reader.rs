//! Tells a screen reader what each widget is. The tests find widgets by the same names.

use egui::{Rect, Response, Role, Sense, Ui, UiBuilder, UiKind, UiStack, UiStackInfo, WidgetInfo};

use crate::language::tr;

/// Marks the `Ui` of a menu that is not modal.
const DIALOG_TAG: &str = "dialog";

/// Gives a role and a name to a widget that we paint ourselves, or to a label that is more than text.
pub fn identify(response: &Response, role: Role, name: &str) {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| {
        // A label holds its text as its value, which would be read after the name.
        if node.role() == Role::Label {
            node.clear_value();
        }
    });
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
}

/// What a screen reader adds after the widget's name.
pub fn describe(response: &Response, description: &str) {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| node.set_description(description));
}

/// Identifies something that is only painted, and takes no input. It is known by its place, so it
/// stays the same node when its words change.
pub fn identify_area(ui: &Ui, area: Rect, role: Role, name: &str) {
    let offset = (area.min - ui.max_rect().min).round();
    let id = ui
        .unique_id()
        .with((role as u8, offset.x as i32, offset.y as i32));
    identify(&ui.interact(area, id, Sense::hover()), role, name);
}

/// Has a label read in other words, where its own lean on a colour, a picture or its place.
pub fn read_as(label: &Response, words: &str) {
    identify(label, Role::Label, words);
}

/// Names a button that each row of a list has, so that it says which row it is for.
pub fn name_in_row(response: &Response, button: &str, row: &str) {
    identify(response, Role::Button, &tr!("button-in-row", button, row));
}

/// Says that a button is a toggle, and whether it is on.
pub fn identify_toggle(button: &Response, is_on: bool) {
    let context = &button.ctx;
    context.accesskit_node_builder(button.id, |node| node.set_toggled(is_on.into()));
}

/// Makes a heading of a label. A menu's title has level 2, since the page's own has level 1.
pub fn identify_heading(label: &Response, text: &str, level: usize) {
    identify(label, Role::Heading, text);
    let context = &label.ctx;
    context.accesskit_node_builder(label.id, |node| node.set_level(level));
}

/// Shows a menu that has a part of the window to itself. egui's modals are dialogs already.
pub fn dialog<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let builder = UiBuilder::new()
        .ui_stack_info(UiStackInfo::default().with_tag(DIALOG_TAG))
        .accessibility_role(Role::Dialog);
    ui.scope_builder(builder, contents).inner
}

/// Names the modal or the [`dialog`] that `ui` is in.
pub fn name_dialog(ui: &Ui, name: &str) {
    let is_modal = |frame: &UiStack| frame.kind() == Some(UiKind::Modal);
    let mut frames = ui.stack().iter();
    let Some(dialog) = frames.find(|frame| is_modal(frame) || frame.tags().contains(DIALOG_TAG))
    else {
        return;
    };
    ui.ctx().accesskit_node_builder(dialog.unique_id, |node| {
        node.set_label(name);
        if is_modal(dialog) {
            node.set_modal();
        }
    });
}
