//! The buttons above the code.

use egui::{Label, PointerButton, Response, RichText, TextWrapMode, Ui, vec2};

use super::access;
use crate::language::tr;
use crate::window::panels::State;
use crate::window::tool::{Tool, UndoDirection};
use crate::window::widgets::{caption, identify_toggle, switch, text_width};

pub const TEXT_SIZE: f32 = 14.0;
/// On a narrower screen the buttons close up.
const NARROW: f32 = 340.0;
const MARGIN: f32 = 8.0;

/// Which of the tools that stay open are open.
pub struct OpenTools {
    pub find: bool,
    pub help: bool,
    pub paint: bool,
}

struct ToolButton {
    tool: Tool,
    label: String,
    keys: String,
    /// `None` for a tool that does not stay open.
    is_open: Option<bool>,
}

impl ToolButton {
    fn new(tool: Tool, label: String, keys: &str, is_open: Option<bool>) -> Self {
        Self {
            tool,
            label,
            keys: keys.into(),
            is_open,
        }
    }

    fn undo() -> Self {
        let tool = Tool::Undo(UndoDirection::Back);
        Self::new(tool, tr!("code-undo"), "Ctrl+Z", None)
    }

    fn show(&self, ui: &mut Ui, state: &State) -> Option<Tool> {
        // A double click would open the paint tools and close them again.
        let is_second_click = self.tool == Tool::Paint
            && ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
        let response = button(ui, state, &self.label, &self.keys, self.is_open);
        (response.clicked() && !is_second_click).then_some(self.tool)
    }
}

/// Shows the buttons at the right, and a tip in what room they leave. With too little, they wrap.
pub fn buttons(ui: &mut Ui, state: &State, open: OpenTools) -> Option<Tool> {
    let comment_keys = tr!("code-comment-keys");
    let buttons = [
        ToolButton::undo(),
        ToolButton::new(Tool::Comment, tr!("code-comment"), &comment_keys, None),
        ToolButton::new(Tool::Find, tr!("code-find"), "Ctrl+F", Some(open.find)),
        ToolButton::new(Tool::Paint, tr!("code-paint"), "F2", Some(open.paint)),
        ToolButton::new(Tool::Help, tr!("code-help"), "F1", Some(open.help)),
    ];
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        set_spacing(ui);
        let labels = buttons.iter().map(|button| &button.label);
        let room = ui.max_rect().width() - row_width(ui, labels);
        let start_of_buttons = ui.cursor().left() + room;
        show_tip(ui, room);
        ui.add_space(start_of_buttons.max(ui.max_rect().left()) - ui.cursor().left());
        for button in &buttons {
            chosen = button.show(ui, state).or(chosen);
        }
    });
    chosen
}

fn show_tip(ui: &mut Ui, room: f32) {
    let fits = |tip: &String| text_width(ui.painter(), tip, TEXT_SIZE) + 2.0 * MARGIN <= room;
    if let Some(tip) = [tr!("code-tip"), tr!("code-tip-short")]
        .into_iter()
        .find(fits)
    {
        ui.add_space(MARGIN);
        ui.add(Label::new(caption(tip)).extend());
    }
}

pub fn undo_button(ui: &mut Ui, state: &State) -> Option<Tool> {
    set_spacing(ui);
    ToolButton::undo().show(ui, state)
}

/// Sets the spacing for a row of [`button`]s.
pub fn set_spacing(ui: &mut Ui) {
    let is_narrow = ui.content_rect().width() < NARROW;
    ui.spacing_mut().button_padding = vec2(if is_narrow { 4.0 } else { 8.0 }, 2.0);
    ui.spacing_mut().item_spacing.x = 4.0;
}

/// The width of a row of [`button`]s with these labels, with a gap after each.
pub fn row_width<'a>(ui: &Ui, labels: impl IntoIterator<Item = &'a String>) -> f32 {
    let spacing = ui.spacing();
    let round_label = 2.0 * spacing.button_padding.x + spacing.item_spacing.x;
    let width_of = |label: &String| text_width(ui.painter(), label, TEXT_SIZE).ceil() + round_label;
    labels.into_iter().map(width_of).sum()
}

/// Shows a button that has a shortcut. `is_on` is for a switch.
pub fn button(
    ui: &mut Ui,
    state: &State,
    label: &str,
    keys: &str,
    is_on: Option<bool>,
) -> Response {
    let button = switch(RichText::new(label).size(TEXT_SIZE), is_on == Some(true));
    let response = ui.add(button.wrap_mode(TextWrapMode::Extend));
    access::set_shortcut(&response, keys);
    if let Some(is_on) = is_on {
        identify_toggle(&response, is_on);
    }
    if state.screen(ui.ctx()).names_keys() {
        return response.on_hover_text(keys);
    }
    response
}
