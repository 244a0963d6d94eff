//! The code itself: an editor whose margin shows what changed, what runs and what is wrong.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Align2, Color32, FontId, Galley, Id, Key, Margin, Modifiers, Pos2, Rect, ScrollArea, Shape,
    TextEdit, Ui,
};

use super::highlight::highlight;
use crate::editor::typing;
use crate::engine::View;
use crate::engine::session::{Command, Phase};
use crate::window::{App, theme};

const SETTLING: Duration = Duration::from_millis(200);
const GLOW: Duration = Duration::from_millis(600);

/// What is worked out from the text, and kept until it changes.
#[derive(Default)]
pub struct Cache {
    size: f32,
    colors: LayoutJob,
    changed: BTreeSet<usize>,
    /// The text and its state, as `changed` saw them.
    marked: (String, bool),
    /// When each function last ran, by its first and last line.
    runs: HashMap<(usize, usize), Instant>,
    lit_by: Option<Arc<View>>,
}

impl App {
    pub(super) fn code_panel(&mut self, ui: &mut Ui) {
        let size = f32::from(self.preferences.code_size);
        let was_typing = self.classroom.is_typing;
        let stroke = (1.5, if was_typing { theme::NEW } else { theme::PANEL });
        theme::bare(4, 6)
            .fill(theme::PANEL)
            .corner_radius(10)
            .stroke(stroke)
            .show(ui, |ui| {
                let height = ui.available_height();
                ScrollArea::vertical()
                    .id_salt(self.classroom.open)
                    .auto_shrink(false)
                    .drag_to_scroll(false)
                    .show(ui, |ui| {
                        let ground = ui.painter().add(Shape::Noop);
                        let (galley, origin) = self.text_field(ui, size, height);
                        let marks = self.line_marks(ui, &galley, origin, size);
                        ui.painter().set(ground, marks);
                    });
            });
        if self.classroom.is_typing && !was_typing {
            self.send(Command::LostFocus);
        }
    }

    fn text_field(&mut self, ui: &mut Ui, size: f32, height: f32) -> (Arc<Galley>, Pos2) {
        let classroom = &mut self.classroom;
        let (editor, cache) = (&mut classroom.editors[classroom.open], &mut classroom.code);
        let id = Id::new(editor.id);
        match classroom.wants_focus.take() {
            Some(true) => ui.memory_mut(|it| it.request_focus(id)),
            Some(false) => ui.memory_mut(|it| it.stop_text_input()),
            None => {}
        }
        if classroom.is_typing && take_tab(ui, id, &mut editor.text) {
            classroom.typed_at = Some(Instant::now());
        }
        let mut layouter = |ui: &Ui, text: &str, width: f32| {
            if cache.colors.text != text || cache.size != size {
                (cache.colors, cache.size) = (highlight(text, size), size);
            }
            cache.colors.wrap.max_width = width;
            ui.fonts(|fonts| fonts.layout_job(cache.colors.clone()))
        };
        let digits = editor.text.lines().count().max(10).ilog10() + 1;
        let margin = Margin {
            left: (0.6 * size * digits as f32 + 20.0) as i8,
            ..Margin::ZERO
        };
        let field = TextEdit::multiline(&mut editor.text)
            .id(id)
            .font(FontId::monospace(size))
            .lock_focus(true)
            .frame(false);
        let field = field
            .cursor_at_end(false)
            .margin(margin)
            .desired_width(f32::INFINITY)
            .min_size([0.0, height].into());
        let mut output = field.layouter(&mut layouter).show(ui);
        classroom.is_typing = output.response.has_focus();
        if output.response.changed() {
            classroom.typed_at = Some(Instant::now());
            let is_enter = ui.input(|input| input.key_pressed(Key::Enter));
            let cursor = output
                .state
                .cursor
                .char_range()
                .map_or(0, |range| range.primary.index);
            let cursor = typing::tidy(&mut editor.text, cursor, is_enter);
            output
                .state
                .cursor
                .set_char_range(Some(CCursorRange::one(CCursor::new(cursor))));
            output.state.store(ui.ctx(), id);
        }
        (output.galley, output.galley_pos)
    }

    fn note_runs(&mut self) {
        let (editor, cache) = (
            &self.classroom.editors[self.classroom.open],
            &mut self.classroom.code,
        );
        if (&cache.marked.0, cache.marked.1) != (&editor.text, editor.is_edited()) {
            (cache.marked, cache.changed) = (
                (editor.text.clone(), editor.is_edited()),
                editor.changed_lines(),
            );
            cache.runs.clear();
        }
        // At rest, what ran in the step on screen stays lit.
        let view = &self.frame.view;
        let is_fresh = cache
            .lit_by
            .replace(view.clone())
            .is_none_or(|last| !Arc::ptr_eq(&last, view));
        if self.frame.phase != Phase::Playing {
            cache.runs.clear();
        } else if !is_fresh {
            return;
        }
        let here = view.runs.iter().filter(|run| {
            view.step > 0 && run.file.name == editor.file.name && run.file.text == editor.text
        });
        cache
            .runs
            .extend(here.map(|run| ((run.line, run.last_line), Instant::now())));
    }

    /// Draws the line numbers, and returns what goes behind the text.
    fn line_marks(&mut self, ui: &mut Ui, galley: &Galley, origin: Pos2, size: f32) -> Vec<Shape> {
        self.note_runs();
        // It is asked for until the panel has stopped changing height under a new card.
        let wanted = self.classroom.wanted_line.map(|(line, _)| line);
        self.classroom.wanted_line = self
            .classroom
            .wanted_line
            .filter(|(_, at)| at.elapsed() < SETTLING);
        let editor = &self.classroom.editors[self.classroom.open];
        let problem = self
            .problem()
            .filter(|it| it.file == editor.file.name && !editor.is_edited() && !it.code.is_empty())
            .map(|it| it.line);
        let (cache, mut shapes) = (&self.classroom.code, Vec::new());
        let (mut line, mut starts_line) = (1, true);
        for row in &galley.rows {
            let rect = Rect::from_x_y_ranges(
                ui.max_rect().x_range(),
                row.rect.translate(origin.to_vec2()).y_range(),
            );
            if wanted == Some(line) {
                ui.scroll_to_rect_animation(
                    rect.expand2([0.0, 2.0 * size].into()),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
            if ui.is_rect_visible(rect) {
                let ran = cache
                    .runs
                    .iter()
                    .filter(|((first, last), _)| (*first..=*last).contains(&line));
                let glow = ran
                    .map(|(_, at)| 1.0 - at.elapsed().div_duration_f32(GLOW))
                    .fold(0.0, f32::max);
                let (tint, strength) = match () {
                    () if problem == Some(line) => (theme::RED, 1.6),
                    () if cache.changed.contains(&line) => (theme::GREEN, 1.0),
                    () => (theme::GOLD, 0.6 * glow),
                };
                shapes.push(Shape::rect_filled(
                    rect,
                    0,
                    tint.gamma_multiply(0.16 * strength),
                ));
                shapes.push(Shape::rect_filled(
                    rect.with_max_x(rect.left() + 4.0),
                    0,
                    tint.gamma_multiply(strength.min(1.0)),
                ));
                if starts_line {
                    let color = if strength >= 1.0 {
                        tint
                    } else {
                        Color32::from_rgb(0x66, 0x76, 0x8d)
                    };
                    ui.painter().text(
                        [origin.x - 10.0, rect.top()].into(),
                        Align2::RIGHT_TOP,
                        line,
                        FontId::monospace(size),
                        color,
                    );
                }
            }
            starts_line = row.ends_with_newline;
            line += usize::from(starts_line);
        }
        shapes
    }
}

/// egui's own Tab would replace the selected lines. Says whether it was pressed.
fn take_tab(ui: &Ui, id: Id, text: &mut String) -> bool {
    let is_back = ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::Tab));
    let is_pressed = is_back || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));
    if is_pressed && let Some(mut state) = TextEdit::load_state(ui.ctx(), id) {
        let selection = state
            .cursor
            .char_range()
            .map_or([0, 0], |range| range.sorted().map(|it| it.index));
        let [start, end] = typing::indent(text, selection, is_back).map(CCursor::new);
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ui.ctx(), id);
    }
    is_pressed
}
