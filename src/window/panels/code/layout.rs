//! Lays the code out: in colour, with room for the knobs, and with a hanging indent.
//!
//! egui has no hanging indent. So each line starts left of the edge, which makes its first row
//! longer than its others, and afterwards the rows are moved into place.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::text_edit::TextEditOutput;
use egui::{FontId, Galley, Id, Margin, Pos2, Rect, TextBuffer, TextEdit, TextFormat, Ui, vec2};

use super::highlight;
use crate::assist::{Literal, Takes, literals};
use crate::window::panels::State;
use crate::window::theme;
use crate::workspace::Theme;

/// These are in sizes of the type.
const CHARACTER_WIDTH: f32 = 0.6;
pub const KNOB_WIDTH: f32 = 1.0;

/// In characters: how much further in a row goes than its line, and how far at the most.
const HANG: usize = 4;
const FARTHEST_HANG: usize = 10;

/// Keeps what it has worked out about one text until that changes.
#[derive(Default)]
pub struct CodeLayout {
    size: f32,
    overhang: f32,
    theme: Theme,
    job: LayoutJob,
    literals: Vec<Literal>,
    /// What egui made of the job, and that with its rows moved.
    galleys: Option<(Arc<Galley>, Arc<Galley>)>,
}

impl CodeLayout {
    /// Of the text that was laid out last.
    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn text_field(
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
            left: (CHARACTER_WIDTH * size * digits as f32 + 20.0) as i8,
            ..Margin::ZERO
        };
        let mut layouter = |ui: &Ui, text: &str, width: f32| self.lay_out(ui, text, size, width);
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

    fn lay_out(&mut self, ui: &Ui, text: &str, size: f32, width: f32) -> Arc<Galley> {
        let pixel = ui.pixels_per_point().recip();
        let in_whole_pixels = |length: f32| (length / pixel).round() * pixel;
        let character = in_whole_pixels(CHARACTER_WIDTH * size);
        let overhang = in_whole_pixels((FARTHEST_HANG as f32 * character).min(width / 4.0));
        let has_same_look =
            self.size == size && self.overhang == overhang && self.theme == theme::current();
        if self.job.text != text || !has_same_look {
            self.theme = theme::current();
            self.size = size;
            self.overhang = overhang;
            self.literals = literals(text);
            self.job = self.job_for(text);
        }
        self.job.wrap.max_width = width - overhang;
        let plain = ui.fonts(|fonts| fonts.layout_job(self.job.clone()));
        self.galleys
            .take_if(|(earlier, _)| !Arc::ptr_eq(earlier, &plain));
        let (_, moved) = self.galleys.get_or_insert_with(|| {
            let moved = with_rows_moved(&plain, overhang, character);
            (plain, Arc::new(moved))
        });
        moved.clone()
    }

    fn job_for(&self, text: &str) -> LayoutJob {
        let format = |color| TextFormat::simple(FontId::monospace(self.size), color);
        let with_knobs =
            (self.literals.iter()).filter(|literal| !matches!(literal.takes, Takes::Number(_)));
        let mut knobs = with_knobs.map(|literal| literal.place.start).peekable();
        let mut job = LayoutJob::default();
        let mut gap = -self.overhang;
        for (place, color) in highlight::pieces(text) {
            if knobs.next_if_eq(&place.start).is_some() {
                gap += KNOB_WIDTH * self.size;
            }
            for part in text[place].split_inclusive('\n') {
                job.append(part, gap, format(color));
                gap = if part.ends_with('\n') {
                    -self.overhang
                } else {
                    0.0
                };
            }
        }
        job.append("", gap, format(theme::colors().text));
        job
    }
}

fn with_rows_moved(plain: &Galley, overhang: f32, character: f32) -> Galley {
    let mut galley = plain.clone();
    galley.rect = Rect::from_min_size(Pos2::ZERO, vec2(0.0, plain.rect.height()));
    galley.mesh_bounds = Rect::NOTHING;
    let mut hang = 0.0;
    let mut starts_line = true;
    for row in &mut galley.rows {
        let shift = vec2(if starts_line { overhang } else { hang }, 0.0);
        if starts_line {
            let indent = row
                .glyphs
                .iter()
                .take_while(|glyph| glyph.chr == ' ')
                .count();
            hang = overhang.min((indent + HANG) as f32 * character);
        }
        starts_line = row.ends_with_newline;
        for glyph in &mut row.glyphs {
            glyph.pos += shift;
        }
        row.rect = row.rect.translate(shift);
        row.visuals.mesh.translate(shift);
        row.visuals.mesh_bounds = row.visuals.mesh_bounds.translate(shift);
        galley.rect.max.x = galley.rect.max.x.max(row.rect.right());
        galley.mesh_bounds = galley.mesh_bounds.union(row.visuals.mesh_bounds);
    }
    galley
}
