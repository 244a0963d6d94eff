//! The keys and tools that do more in code than in plain text.

use egui::{Event, Key, Modifiers, Ui};

use super::tab_key::TabKey;
use crate::assist::editing::{Buffer, IndentDirection};
use crate::window::focus::Focus;
use crate::window::tool::Tool;

/// Takes the keys that egui's field would do the wrong thing with.
pub fn before_field(
    ui: &Ui,
    focus: Focus,
    tab_key: TabKey,
    tool: Option<Tool>,
    buffer: &mut Buffer,
) {
    match tool {
        Some(Tool::Comment) => buffer.switch_comments(),
        Some(Tool::Character(character)) => {
            buffer.replace(buffer.selection.clone(), &character.to_string());
            follow_character(buffer);
        }
        _ => {}
    }
    if focus != Focus::Code {
        return;
    }
    let take = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    let indents = tab_key == TabKey::Indents;
    if indents && take(Modifiers::SHIFT, Key::Tab) {
        buffer.shift_lines(IndentDirection::Out);
    } else if indents && take(Modifiers::NONE, Key::Tab) {
        buffer.shift_lines(IndentDirection::In);
    } else if take(Modifiers::NONE, Key::Enter) {
        buffer.new_line();
    }
}

/// Tidies the text after egui's field has changed it.
pub fn after_field(ui: &Ui, buffer: &mut Buffer) {
    buffer.drop_carriage_returns();
    if has_characters(ui) {
        follow_character(buffer);
    }
}

/// Whether any characters are typed in this frame.
pub fn has_characters(ui: &Ui) -> bool {
    ui.input(|input| {
        input
            .events
            .iter()
            .any(|event| matches!(event, Event::Text(_)))
    })
}

fn follow_character(buffer: &mut Buffer) {
    buffer.type_over_bracket();
    buffer.line_up_closer();
}
