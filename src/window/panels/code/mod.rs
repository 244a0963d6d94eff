//! The code itself: an editor whose margin shows what changed, what runs and what is wrong.

mod characters;
mod highlight;
mod margin;
mod marks;
mod typing;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{FontId, Id, Key, Margin, Modifiers, ScrollArea, Shape, TextBuffer, TextEdit, Ui, vec2};

use self::characters::Row;
use self::highlight::Highlighter;
use self::marks::Marks;
use self::typing::Shift;
use super::{Panel, State};
use crate::window::focus::Focus;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::theme;
use crate::window::widgets::bare;
use crate::workspace::Editor;

/// egui keeps the cursor and the undo steps under this.
pub fn code_field(editor: &Editor) -> Id {
    Id::new(("code", editor.id()))
}

#[derive(Default)]
pub struct Code {
    highlighter: Highlighter,
    marks: Marks,
}

impl Panel for Code {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let editors = state.workspace.editors();
        let outline = if editors.old_version().is_some() {
            theme::GOLD
        } else if state.focus == Focus::Code {
            theme::NEW
        } else {
            theme::PANEL
        };
        let frame = bare(4, 6).fill(theme::PANEL).corner_radius(10);
        let mut intent = None;
        frame.stroke((1.5, outline)).show(ui, |ui| {
            let row = Row::needed(state).map(|row| row.show(ui));
            let row = row.unwrap_or_default();
            let height = ui.available_height();
            ScrollArea::vertical()
                .id_salt(editors.open().id())
                .auto_shrink(false)
                .drag_to_scroll(false)
                .show(ui, |ui| {
                    intent = self.show_text(ui, state, height, row.chosen)
                });
            if row.is_pressed {
                ui.memory_mut(|memory| memory.request_focus(code_field(editors.open())));
            }
        });
        Vec::from_iter(intent)
    }
}

impl Code {
    fn show_text(
        &mut self,
        ui: &mut Ui,
        state: &State,
        height: f32,
        chosen: Option<char>,
    ) -> Option<Intent> {
        let editors = state.workspace.editors();
        let editor = editors.open();
        // The marks go behind the text, but only the text says where its lines are.
        let behind_text = ui.painter().add(Shape::Noop);
        let mut intent = None;
        let output = match editors.old_version() {
            Some(version) => {
                let id = code_field(editor).with("old version");
                self.text_field(ui, state, id, &mut version.text.as_str(), height)
            }
            None => {
                let mut text = editor.text().to_owned();
                if let Some(character) = chosen {
                    type_character(ui, code_field(editor), &mut text, character);
                }
                let output = self.edit(ui, state, &mut text, height);
                if text != editor.text() {
                    intent = Some(CodeIntent::Type(text).into());
                }
                output
            }
        };
        self.marks.update(state);
        let stripes = margin::show(ui, state, &self.marks, &output);
        ui.painter().set(behind_text, stripes);
        intent
    }

    fn edit(
        &mut self,
        ui: &mut Ui,
        state: &State,
        text: &mut String,
        height: f32,
    ) -> TextEditOutput {
        let id = code_field(state.workspace.editors().open());
        if state.focus == Focus::Code {
            take_tab(ui, id, text);
        }
        let output = self.text_field(ui, state, id, text, height);
        if output.response.changed() {
            finish_typing(ui, id, text);
        }
        output
    }

    fn text_field(
        &mut self,
        ui: &mut Ui,
        state: &State,
        id: Id,
        text: &mut dyn TextBuffer,
        height: f32,
    ) -> TextEditOutput {
        let size = f32::from(state.preferences().code_size);
        let digits = text.as_str().lines().count().max(10).ilog10() + 1;
        let room_for_numbers = Margin {
            left: (0.6 * size * digits as f32 + 20.0) as i8,
            ..Margin::ZERO
        };
        let mut layouter =
            |ui: &Ui, text: &str, width: f32| self.highlighter.lay_out(ui, text, size, width);
        TextEdit::multiline(text)
            .id(id)
            .font(FontId::monospace(size))
            .lock_focus(true)
            .frame(false)
            .cursor_at_end(false)
            .margin(room_for_numbers)
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, height))
            .layouter(&mut layouter)
            .show(ui)
    }
}

/// egui's own Tab would replace the selected lines.
fn take_tab(ui: &Ui, id: Id, text: &mut String) {
    let take = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
    let shift = if take(Modifiers::SHIFT) {
        Shift::Out
    } else if take(Modifiers::NONE) {
        Shift::In
    } else {
        return;
    };
    let [start, end] = selection(ui, id).sorted();
    let shifted = typing::shift_lines(text, start.index..end.index, shift);
    let start = CCursor::new(shifted.start);
    let end = CCursor::new(shifted.end);
    select(ui, id, CCursorRange::two(start, end));
}

fn type_character(ui: &Ui, id: Id, text: &mut String, character: char) {
    let [start, end] = selection(ui, id).sorted();
    text.delete_char_range(start.index..end.index);
    text.insert_text(&character.to_string(), start.index);
    select(ui, id, CCursorRange::one(start + 1));
}

fn finish_typing(ui: &Ui, id: Id, text: &mut String) {
    let mut cursor = selection(ui, id).primary.index;
    cursor = typing::drop_carriage_returns(text, cursor);
    if ui.input(|input| input.key_pressed(Key::Enter)) {
        cursor = typing::copy_indent(text, cursor);
    }
    select(ui, id, CCursorRange::one(CCursor::new(cursor)));
}

fn selection(ui: &Ui, id: Id) -> CCursorRange {
    let field = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    field.cursor.char_range().unwrap_or_default()
}

fn select(ui: &Ui, id: Id, range: CCursorRange) {
    let mut field = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    field.cursor.set_char_range(Some(range));
    field.store(ui.ctx(), id);
}
