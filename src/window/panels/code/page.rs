//! The text as it lies on the screen in this frame.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::PlacedRow;
use egui::style::ScrollAnimation;
use egui::text::CCursor;
use egui::{Galley, PointerButton, Pos2, Rect, Ui, Vec2, vec2};

use super::field::{TextField, byte_at, cursor_at};
use crate::assist::editing::word_at;

/// The code as it lies on the screen in this frame, which maps between bytes and points.
pub struct LaidOutText {
    galley: Arc<Galley>,
    corner: Vec2,
    rect: Rect,
}

impl LaidOutText {
    /// `corner` is where the text starts, and `rect` is the whole field.
    pub fn new(galley: Arc<Galley>, corner: Pos2, rect: Rect) -> Self {
        Self {
            galley,
            corner: corner.to_vec2(),
            rect,
        }
    }

    pub fn rows(&self) -> &[PlacedRow] {
        &self.galley.rows
    }

    pub fn corner(&self) -> Pos2 {
        self.corner.to_pos2()
    }

    pub fn text(&self) -> &str {
        self.galley.text()
    }

    /// The bytes of the rows that can be seen.
    pub fn in_sight(&self, ui: &Ui) -> Range<usize> {
        let window = ui.clip_rect();
        self.nearest_gap(window.left_top())..self.nearest_gap(window.right_bottom()) + 1
    }

    /// Where a click would put the cursor.
    pub fn nearest_gap(&self, point: Pos2) -> usize {
        let cursor = self.galley.cursor_from_pos(point.to_vec2() - self.corner);
        byte_at(self.text(), cursor)
    }

    /// The character that a point is on, or else the nearest.
    pub fn nearest_character(&self, point: Pos2) -> usize {
        let gap = self.nearest_gap(point);
        let before = self.text()[..gap].char_indices().next_back();
        match before.filter(|(_, character)| *character != '\n') {
            Some((start, _)) => {
                let is_at_line_end = matches!(self.text().as_bytes().get(gap), None | Some(b'\n'));
                let is_on_it = point.x < self.rect_of(start..gap).right();
                if is_on_it || is_at_line_end {
                    start
                } else {
                    gap
                }
            }
            None => gap,
        }
    }

    /// The pointer, if it is on the text with nothing in between.
    pub fn pointer(&self, ui: &Ui) -> Option<Pos2> {
        let point = ui.input(|input| input.pointer.interact_pos())?;
        ui.rect_contains_pointer(self.rect).then_some(point)
    }

    /// The rectangle of a range of bytes, or of the part of it that is on its first row.
    pub fn rect_of(&self, place: Range<usize>) -> Rect {
        let start = self.galley.layout_from_cursor(CCursor {
            prefer_next_row: true,
            ..cursor_at(self.text(), place.start)
        });
        let mut rect = self.galley.pos_from_layout_cursor(&start);
        let length = self
            .text()
            .get(place)
            .map_or(0, |part| part.chars().count());
        if let Some(row) = self.galley.rows.get(start.row)
            && let Some(last) = row
                .glyphs
                .iter()
                .skip(start.column.0)
                .take(length)
                .next_back()
        {
            rect.max.x = row.pos.x + last.max_x();
        }
        rect.translate(self.corner)
    }

    pub fn bring_into_sight(&self, ui: &Ui, place: Range<usize>) {
        let rect = self.rect_of(place);
        let with_room = rect.expand2(vec2(0.0, rect.height() / 2.0));
        ui.scroll_to_rect_animation(with_room, None, ScrollAnimation::none());
    }

    /// egui goes by the nearest gap, and would take the `=` with the `5`, or half of `0.5`.
    pub fn select_double_clicked_word(&self, ui: &Ui, field: &TextField) {
        if ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary))
            && ui.memory(|memory| memory.has_focus(field.id))
            && let Some(point) = self.pointer(ui)
        {
            field.select(
                self.text(),
                word_at(self.text(), self.nearest_character(point)),
            );
        }
    }
}
