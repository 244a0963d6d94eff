//! The list that opens under a word as it is typed.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{FontId, Key, Modifiers, Rect, Sense, StrokeKind, TextFormat, Ui, vec2};

use super::page::LaidOutText;
use super::{access, typing};
use crate::assist::editing::Buffer;
use crate::assist::{Completion, OtherFiles, Suggestion, complete};
use crate::language::tr;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::{caption, popup, prose};

const ROWS: usize = 7;
const FINGER_ROWS: usize = 3;
const WIDTH: f32 = 380.0;

/// The completion list that opens under a word as it is typed.
#[derive(Default)]
pub struct Suggestions {
    list: Option<List>,
}

struct List {
    completion: Completion,
    /// The length of the text, and the cursor, that the list was made for.
    text_length: usize,
    cursor: usize,
    current: usize,
    first_shown: usize,
    has_been_browsed: bool,
    is_clicked: bool,
    /// Scrolling by the wheel or a finger that has yet to make a whole row.
    scroll: f32,
}

impl Suggestions {
    pub fn is_open(&self) -> bool {
        self.list.is_some()
    }

    /// Closes the list, and says whether it was open.
    pub fn close(&mut self) -> bool {
        self.list.take().is_some()
    }

    /// Only typing and its keys open the list, and any other move of the cursor closes it.
    /// Chinese input methods take Ctrl+Space, so Ctrl+Enter does the same.
    pub fn follow(
        &mut self,
        ui: &Ui,
        text: &str,
        selection: Range<usize>,
        has_typed: bool,
        other_files: &OtherFiles,
    ) {
        let cursor = selection.end;
        let is_asked_for = ui.input_mut(|input| {
            input.consume_key(Modifiers::CTRL, Key::Space)
                || input.consume_key(Modifiers::COMMAND, Key::Enter)
        });
        let is_erasing = ui.input(|input| input.key_pressed(Key::Backspace));
        if is_asked_for || has_typed && (self.is_open() || !is_erasing) {
            self.list = complete(text, cursor, other_files).map(|completion| List {
                completion,
                text_length: text.len(),
                cursor,
                current: 0,
                first_shown: 0,
                has_been_browsed: is_asked_for,
                is_clicked: false,
                scroll: 0.0,
            });
        }
        self.list.take_if(|list| !list.is_for(text, &selection));
    }

    /// Enter takes a suggestion only for a word that is plainly unfinished, or after an arrow.
    pub fn handle_keys(&mut self, ui: &Ui, buffer: &mut Buffer) {
        self.list
            .take_if(|list| !list.is_for(&buffer.text, &buffer.selection));
        let Some(list) = &mut self.list else {
            return;
        };
        if typing::has_characters(ui) {
            return;
        }
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let moved = presses(Key::ArrowDown) as isize - presses(Key::ArrowUp) as isize;
        let count = list.completion.suggestions.len() as isize;
        list.current = (list.current as isize + moved).rem_euclid(count) as usize;
        list.has_been_browsed |= moved != 0;
        let is_entered = list.takes_enter() && presses(Key::Enter) > 0;
        if is_entered || list.is_clicked || presses(Key::Tab) > 0 {
            let suggestion = &list.completion.suggestions[list.current];
            let new = format!("{}{}", suggestion.word, suggestion.ending);
            buffer.replace(list.completion.place.clone(), &new);
            buffer
                .text
                .insert_str(buffer.selection.end, &suggestion.after_cursor);
            self.list = None;
        }
    }

    pub fn show(&mut self, ui: &Ui, state: &State, page: &LaidOutText) {
        let Some(list) = &mut self.list else {
            return;
        };
        let start = list.completion.place.start;
        let word = page.rect_of(start..start);
        if ui.clip_rect().intersects(word) {
            popup(ui.ctx(), "suggestions", word, WIDTH, |ui| {
                list.show(ui, state)
            });
        }
    }
}

impl List {
    fn is_for(&self, text: &str, selection: &Range<usize>) -> bool {
        text.len() == self.text_length && *selection == (self.cursor..self.cursor)
    }

    fn takes_enter(&self) -> bool {
        self.completion.is_sure || self.has_been_browsed
    }

    fn show(&mut self, ui: &mut Ui, state: &State) {
        let screen = state.screen(ui.ctx());
        let rows = if screen.is_short() { FINGER_ROWS } else { ROWS };
        let height = screen.least_button_height().clamp(24.0, 36.0);
        let count = self.completion.suggestions.len();
        if ui.rect_contains_pointer(ui.max_rect()) {
            self.follow_wheel(ui, height);
        }
        self.first_shown =
            (self.first_shown).clamp(self.current.saturating_sub(rows - 1), self.current);

        ui.spacing_mut().item_spacing.y = 0.0;
        ui.scope_builder(access::list_box(tr!("code-suggestions")), |ui| {
            for index in self.first_shown..count.min(self.first_shown + rows) {
                self.show_row(ui, index, height);
            }
        });
        ui.add_space(4.0);
        let Suggestion { word, meaning, .. } = &self.completion.suggestions[self.current];
        if !meaning.is_empty() {
            ui.label(prose(meaning, 15.0));
        }
        let position = self.current + 1;
        let how = match self.takes_enter() {
            _ if !screen.names_keys() => tr!("code-suggestion-by-tap", position, count),
            true => tr!("code-suggestion-by-enter", position, count),
            false => tr!("code-suggestion-by-tab", position, count),
        };
        ui.label(caption(&how));
        // The count changes with each letter, which would have the same word spoken again.
        let spoken = tr!("code-suggestion-spoken", word, meaning);
        access::speak(ui, "suggestion", &spoken);
    }

    fn show_row(&mut self, ui: &mut Ui, index: usize, height: f32) {
        let size = vec2(ui.available_width(), height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let is_pointed_at =
            response.hovered() && ui.input(|input| input.pointer.delta().length() > 0.0);
        if is_pointed_at || response.clicked() {
            self.current = index;
            self.is_clicked = response.clicked();
            ui.ctx().request_repaint();
        }
        let is_current = index == self.current;
        if is_current {
            let (ground, outline) = (theme::colors().chosen, (1.5, theme::colors().gold));
            ui.painter()
                .rect(rect, 5, ground, outline, StrokeKind::Inside);
        }
        let suggestion = &self.completion.suggestions[index];
        let meaning = format!("{} {}", suggestion.detail, suggestion.meaning);
        access::identify_option(&response, &suggestion.word, meaning.trim(), is_current);
        draw_row(ui, rect, suggestion);
    }

    fn follow_wheel(&mut self, ui: &Ui, row_height: f32) {
        self.scroll -= ui.input(|input| input.smooth_scroll_delta.y) / row_height;
        let moved = self.current.saturating_add_signed(self.scroll as isize);
        self.current = moved.min(self.completion.suggestions.len() - 1);
        self.scroll = self.scroll.fract();
    }
}

fn draw_row(ui: &Ui, mut rect: Rect, suggestion: &Suggestion) {
    let painter = ui.painter_at(rect);
    rect.min.x += 6.0;
    if let Some(color) = suggestion.color {
        painter.circle_filled(
            rect.left_center() + vec2(7.0, 0.0),
            7.0,
            theme::color(color),
        );
        rect.min.x += 20.0;
    }
    let format = |color| TextFormat::simple(FontId::monospace(16.0), color);
    let mut job = LayoutJob::default();
    job.append(&suggestion.word, 0.0, format(theme::colors().text));
    job.append(&suggestion.detail, 0.0, format(theme::colors().faint));
    let galley = painter.layout_job(job);
    let corner = rect.left_center() - vec2(0.0, galley.size().y / 2.0);
    painter.galley(corner, galley, theme::colors().text);
}
