//! The code itself: an editor that explains its words, lets values be dragged and picked, and shows
//! in its margin what changed, what runs and what is wrong.
//!
//! egui's text field does the plain typing. What it would not know to do is worked out by `assist`.

pub mod access;
mod caret;
mod characters;
mod field;
mod find;
mod handles;
mod highlight;
mod layout;
mod margin;
mod marks;
mod page;
mod resting;
mod suggestions;
mod tab_key;
mod tools;
mod tooltip;
mod typing;
mod undo;

use egui::layers::ShapeIdx;
use egui::scroll_area::ScrollSource;
use egui::{Event, Id, ScrollArea, Shape, Ui};

use self::characters::CharacterRow;
use self::field::TextField;
use self::find::Find;
use self::handles::ValueEditors;
pub use self::highlight::colored;
use self::layout::{CodeLayout, FieldOptions};
use self::marks::LineMarks;
use self::page::LaidOutText;
use self::suggestions::Suggestions;
use self::tab_key::TabKey;
use self::tools::OpenTools;
use self::tooltip::Tooltip;
use self::undo::UndoTracker;
use super::help::{self, Help};
use super::paint::{self, Painting};
use super::{Panel, State};
use crate::assist::OtherFiles;
use crate::language::{Message, message};
use crate::window::focus::Focus;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::keys::Action;
use crate::window::theme;
use crate::window::tool::Tool;
use crate::window::widgets::bare;
use crate::workspace::Editor;

/// The help's share of the panel's height.
const HELP_SHARE: f32 = 0.6;

/// The id under which egui keeps an editor's cursor and undo steps.
pub fn code_field(editor: &Editor) -> Id {
    Id::unique(("code", editor.id()))
}

pub fn is_search_field(widget: Id) -> bool {
    widget == find::field() || widget == help::field() || widget == handles::image_picker::field()
}

/// The panel in which the user edits the game's Lua files.
#[derive(Default)]
pub struct CodePanel {
    layout: CodeLayout,
    marks: LineMarks,
    handles: ValueEditors,
    suggestions: Suggestions,
    tooltip: Tooltip,
    undo: UndoTracker,
    find: Option<Find>,
    help: Option<Help>,
    pub painting: Option<Painting>,
    /// The text's height in the last frame. A card that appears takes some of it.
    height: f32,
    wants_keyboard: bool,
    is_pointed_at: bool,
    tool_from_key: Option<Tool>,
    tab_key: TabKey,
    /// What a screen reader is told about the last key, until the next.
    remark: Option<Message>,
    /// The task whose hint was on show in the last frame.
    hint: Option<usize>,
}

impl Panel for CodePanel {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let editors = state.workspace.editors();
        self.follow_keys(ui, state);
        let mut intents = self.show_help(ui, state);
        let outline = if editors.old_version().is_some() {
            theme::colors().gold
        } else if state.focus == Focus::Code {
            theme::colors().new
        } else {
            theme::colors().panel
        };
        let frame = bare(4, 6).fill(theme::colors().panel).corner_radius(10);
        let was_popup_open = self.handles.is_active() || self.suggestions.is_open();
        frame.stroke((1.5, outline)).show(ui, |ui| {
            let is_from_key = self.tool_from_key.is_some();
            let tool = self.show_tools(ui, state);
            if let Some(tool) = tool {
                intents.extend(self.use_on_cursor(ui, state, tool, is_from_key));
            }
            if let Some(remark) = &self.remark {
                access::speak(ui, "remark", &remark.to_string());
            }
            let height = ui.available_height();
            ScrollArea::vertical()
                .id_salt(editors.open().id())
                .auto_shrink(false)
                .min_scrolled_height(0.0)
                .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL)
                .show(ui, |ui| match editors.old_version() {
                    Some(version) => self.show_old_version(ui, state, &version.text, height),
                    None => intents.extend(self.show_text(ui, state, tool, height)),
                });
            self.height = height;
        });

        // egui takes the keyboard from the code at any press beside it, even on its own tools.
        let has_lost_keyboard = state.focus == Focus::Code
            && (self.is_pointed_at || was_popup_open)
            && ui.memory(|memory| memory.focused().is_none());
        self.wants_keyboard |= self.handles.take_has_freed_keyboard() || has_lost_keyboard;
        let wants_keyboard = std::mem::take(&mut self.wants_keyboard);
        if wants_keyboard && editors.old_version().is_none() {
            TextField::of(ui, editors.open()).take_keyboard();
        }
        intents
    }
}

impl CodePanel {
    /// Notes whether the pointer is on the panel. This comes before the cards are laid out, since a
    /// press on one of those leaves the keyboard in the code too.
    pub fn begin(&mut self, ui: &Ui) {
        self.is_pointed_at = ui.rect_contains_pointer(ui.available_rect_before_wrap());
    }

    pub fn use_tool(&mut self, tool: Tool) {
        // A key in the middle of a change only calls that change off.
        let was_changing = self.handles.has_keyboard() || self.cancel_stroke();
        self.handles.cancel();
        self.tool_from_key = (!was_changing || tool == Tool::GoToProblem).then_some(tool);
        self.tab_key = TabKey::Indents;
    }

    /// What one key has brought up goes away at the next, or at a click.
    fn follow_keys(&mut self, ui: &Ui, state: &State) {
        self.tab_key.follow(ui, state.focus);
        let is_press = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, .. } | Event::Text(_) | Event::PointerButton { .. }
            )
        };
        let has_press = ui.input(|input| input.events.iter().any(is_press));
        if has_press || self.tool_from_key.is_some() || state.focus != Focus::Code {
            self.remark = None;
            self.tooltip.close();
        }
    }

    /// Carries out the tools that go by where the cursor is.
    fn use_on_cursor(
        &mut self,
        ui: &Ui,
        state: &State,
        tool: Tool,
        is_from_key: bool,
    ) -> Vec<Intent> {
        let editor = state.workspace.editors().open();
        let cursor = TextField::of(ui, editor).selection(editor.text()).start;
        match tool {
            Tool::Paint => {
                let cursor = (state.focus == Focus::Code).then_some(cursor);
                self.switch_painting(ui, state, cursor, is_from_key)
            }
            Tool::Explain => {
                self.suggestions.close();
                self.tooltip.ask_at(cursor);
                Vec::new()
            }
            Tool::AskWhy => {
                let line = caret::line_at(editor.text(), cursor);
                vec![caret::ask_why_not(state, line)]
            }
            Tool::GoToProblem => {
                let (remark, intent) = caret::go_to_problem(ui, state);
                self.remark = Some(remark);
                Vec::from_iter(intent)
            }
            _ => Vec::new(),
        }
    }

    /// Esc closes what was opened last. Says whether there was anything.
    pub fn dismiss(&mut self, focus: Focus) -> bool {
        if self.handles.cancel()
            || self.suggestions.close()
            || self.tooltip.close()
            || self.cancel_stroke()
        {
            return true;
        }
        if matches!(focus, Focus::Game | Focus::Buttons) {
            return self.painting.take().is_some();
        }
        if focus != Focus::Searching {
            return false;
        }
        if self.find.take_if(|find| find.has_keyboard()).is_none() {
            self.help = None;
        }
        self.wants_keyboard = true;
        true
    }

    fn cancel_stroke(&mut self) -> bool {
        self.painting.as_mut().is_some_and(Painting::cancel_stroke)
    }

    /// The button opens and closes the paint tools. Their key first takes the keyboard to the canvas.
    fn switch_painting(
        &mut self,
        ui: &Ui,
        state: &State,
        cursor: Option<usize>,
        is_from_key: bool,
    ) -> Vec<Intent> {
        if is_from_key && cursor.is_some_and(|cursor| self.handles.open_at(ui, state, cursor)) {
            return Vec::new();
        }
        match &mut self.painting {
            Some(painting) if is_from_key && cursor.is_none() && !Painting::has_keyboard(ui) => {
                painting.take_keyboard()
            }
            Some(_) if !is_from_key || cursor.is_none() => self.painting = None,
            _ => {
                let (painting, intent) = paint::open_at_cursor(state, cursor, !has_click(ui));
                // A key that has just missed a value must not add a map to the rules.
                let adds_map = matches!(intent, Some(Intent::Code(CodeIntent::AddToRules(_))));
                if adds_map && is_from_key && cursor.is_some() {
                    return vec![Intent::Tell(message!("code-nothing-at-cursor"))];
                }
                return intent
                    .into_iter()
                    .chain(self.begin_painting(painting))
                    .collect();
            }
        }
        Vec::new()
    }

    /// The game gets the keys, so that it can be steered while the pointer paints.
    fn begin_painting(&mut self, painting: Painting) -> Option<Intent> {
        self.painting = Some(painting);
        self.help = None;
        Some(Intent::FocusOnGame)
    }

    fn show_help(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(help) = &mut self.help else {
            return Vec::new();
        };
        egui::Panel::bottom("help")
            .frame(bare(0, 4))
            .show_separator_line(false)
            .exact_size(HELP_SHARE * ui.available_height())
            .show(ui, |ui| help.show(ui, state))
            .inner
    }

    /// Returns the tool that is to act on the text, if one is.
    fn show_tools(&mut self, ui: &mut Ui, state: &State) -> Option<Tool> {
        let mut tool = self.tool_from_key.take();
        let row = CharacterRow::needed(state);
        let screen = state.screen(ui.ctx());
        // A phone has room for one row: the characters while there is typing, and else the tools.
        let has_one_row = screen.is_short() || (screen.is_small() && row.is_some());
        if state.focus == Focus::Code && has_one_row {
            ui.horizontal(|ui| {
                tool = tools::undo_button(ui, state).or(tool);
                tool = row
                    .and_then(|row| row.show(ui))
                    .map(Tool::Character)
                    .or(tool);
            });
        } else {
            let open = OpenTools {
                find: self.find.is_some(),
                help: self.help.is_some(),
                paint: self.painting.is_some(),
            };
            tool = tools::buttons(ui, state, open).or(tool);
            tool = row
                .filter(|_| !has_one_row)
                .and_then(|row| row.show(ui))
                .map(Tool::Character)
                .or(tool);
        }
        match tool {
            Some(Tool::Help) if self.help.is_some() => {
                self.help = None;
                self.wants_keyboard = state.focus == Focus::Searching;
            }
            Some(Tool::Help) => self.help = Some(Help::open(ui, state)),
            Some(Tool::Find) => self.find = Some(Find::open(ui, state.workspace.editors().open())),
            _ => {}
        }
        if let Some(find) = &mut self.find
            && find.show(ui, state) == find::FindOutcome::Closed
        {
            self.find = None;
            self.wants_keyboard = state.focus == Focus::Searching || !has_click(ui);
        }
        tool
    }

    fn show_old_version(&mut self, ui: &mut Ui, state: &State, mut text: &str, height: f32) {
        let options = FieldOptions {
            id: code_field(state.workspace.editors().open()).with("old version"),
            min_height: height,
            tab_key: TabKey::MovesOn,
        };
        let behind_text = ui.painter().add(Shape::Noop);
        let (page, _) = self.layout.text_field(ui, state, options, &mut text);
        self.show_margin(ui, state, &page, behind_text);
    }

    /// Returns the question that a click on a line's number has asked.
    fn show_margin(
        &mut self,
        ui: &mut Ui,
        state: &State,
        page: &LaidOutText,
        behind_text: ShapeIdx,
    ) -> Option<Intent> {
        let mut margin = margin::show(ui, state, &self.marks, page);
        if let Some(find) = &mut self.find {
            margin.stripes.extend(find.mark(ui, page));
        }
        ui.painter().set(behind_text, margin.stripes);
        Some(caret::ask_why_not(state, margin.clicked_line?))
    }

    /// A hint is there to be typed, and the start of the first line is no place for that.
    fn follow_hint(&mut self, state: &State, field: &TextField) {
        let hint = state.tasks.hinted().map(|(index, _)| index);
        let is_new = std::mem::replace(&mut self.hint, hint) != hint && hint.is_some();
        let text = state.workspace.editors().open().text();
        if is_new && field.selection(text) == (0..0) {
            field.select(text, text.len()..text.len());
        }
    }

    fn show_text(
        &mut self,
        ui: &mut Ui,
        state: &State,
        tool: Option<Tool>,
        height: f32,
    ) -> Vec<Intent> {
        let editor = state.workspace.editors().open();
        let field = TextField::of(ui, editor);
        self.undo.follow(&field, editor);
        self.follow_hint(state, &field);
        let mut intents = Vec::from_iter(self.handles.follow(ui, state));
        let has_stroke = self.painting.as_ref().is_some_and(Painting::has_stroke);
        if state.workspace.editors().is_tweaking() && !self.handles.is_active() && !has_stroke {
            intents.push(CodeIntent::DropTweak.into());
        }
        let of_stroke = || self.painting.as_ref()?.tweaked_text();
        let tweaked = self.handles.tweaked_text().or_else(of_stroke);
        let mut text = editor.text().to_owned();
        let mut has_cursor_moved = false;
        let mut should_save = false;
        match tool {
            _ if tweaked.is_some() => {}
            Some(Tool::Undo(way)) => {
                has_cursor_moved = undo::step(&field, &mut text, way);
                should_save = self.undo.was_saved_step(editor, &text);
            }
            _ => {
                undo::keep_selected_text(ui, &field, &text);
                has_cursor_moved = field.edit(&mut text, |buffer| {
                    self.suggestions.handle_keys(ui, buffer);
                    typing::before_field(ui, state.focus, self.tab_key, tool, buffer);
                });
                self.wants_keyboard |= matches!(tool, Some(Tool::Comment | Tool::Character(_)));
            }
        }

        // The marks go behind the text, but only the text says where its lines are.
        let behind_text = ui.painter().add(Shape::Noop);
        let options = FieldOptions {
            id: field.id,
            min_height: height,
            tab_key: self.tab_key,
        };
        let (page, response) = match &tweaked {
            Some(tweaked) => field.without_undo(|| {
                self.layout
                    .text_field(ui, state, options, &mut tweaked.as_str())
            }),
            None => self.layout.text_field(ui, state, options, &mut text),
        };
        if response.changed() {
            field.edit(&mut text, |buffer| typing::after_field(ui, buffer));
        }
        self.marks.update(state);
        intents.extend(self.show_margin(ui, state, &page, behind_text));
        intents.extend(self.handles.show(ui, state, &page, self.layout.literals()));
        if let Some(start) = self.handles.drawing_to_paint.take() {
            let position = paint::drawings_before(editor.text(), start);
            intents.extend(self.begin_painting(Painting::open(position, !has_click(ui))));
        }
        page.select_double_clicked_word(ui, &field);

        let has_shrunk = state.focus == Focus::Code && height < self.height;
        if has_cursor_moved || has_shrunk && margin::wanted_line(ui, state).is_none() {
            page.bring_into_sight(ui, field.selection(page.text()));
        }
        let has_typed = response.changed() || matches!(tool, Some(Tool::Character(_)));
        if state.focus == Focus::Code {
            let cursor = field.selection(&text);
            self.suggestions
                .follow(ui, &text, cursor, has_typed, &other_files(state));
            self.suggestions.show(ui, state, &page);
        } else {
            self.suggestions.close();
        }
        if self.handles.is_active() || self.suggestions.is_open() {
            self.tooltip = Tooltip::default();
        } else {
            self.tooltip.show(ui, state, &page, self.layout.literals());
        }

        if text != editor.text() {
            self.undo.note_typing(&text);
            intents.push(CodeIntent::Type(text).into());
        }
        intents.extend(should_save.then_some(Intent::Act(Action::Save)));
        intents
    }
}

/// Whether the pointer has clicked in this frame. If not, a key or a screen reader has acted.
fn has_click(ui: &Ui) -> bool {
    ui.input(|input| input.pointer.any_released())
}

fn other_files<'a>(state: &'a State) -> OtherFiles<'a> {
    let editors = state.workspace.editors();
    let others = editors
        .all()
        .iter()
        .filter(|other| other.id() != editors.open().id());
    OtherFiles {
        texts: others.map(Editor::text).collect(),
    }
}
