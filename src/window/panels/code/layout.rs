//! Lays the code out: in colour, with room for the knobs, and with a hanging indent.
//!
//! Each line is laid out on its own and kept, so a key costs the layout of one line.

use std::hash::BuildHasher;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Color32, FontId, Frame, Galley, Id, Margin, Response, TextBuffer, TextEdit, TextFormat, Ui,
    Vec2, vec2,
};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::handles::knobs;
use super::highlight;
use super::page::LaidOutText;
use super::resting::{self, Placement};
use super::tab_key::TabKey;
use crate::assist::{Literal, literals};
use crate::language::tr;
use crate::text::one_line;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::describe;
use crate::workspace::Theme;

/// As a multiple of the font size.
const CHARACTER_WIDTH: f32 = 0.6;

/// In characters: how much further in a wrapped row starts than its line, and how far at the most.
const HANG: usize = 4;
const MAX_HANG: usize = 10;
const TAB_WIDTH: usize = 4;

/// The layout of one text, which is kept until the text or its look changes.
#[derive(Default)]
pub struct CodeLayout {
    look: Option<Look>,
    whole: Option<Arc<Galley>>,
    /// The layout of each line, by the hash of its pieces.
    lines: FxHashMap<u64, Arc<Galley>>,
    literals: Vec<Literal>,
    placement: Option<Placement>,
}

/// Which text field to show, and how.
#[derive(Clone, Copy)]
pub struct FieldOptions {
    pub id: Id,
    pub min_height: f32,
    pub tab_key: TabKey,
}

/// All but the text that a layout depends on.
struct Look {
    size: f32,
    width: f32,
    theme: Theme,
    /// egui lays this out anew when it has thrown away the glyphs that kept lines refer to.
    sample: Arc<Galley>,
}

impl PartialEq for Look {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.width, self.theme) == (other.size, other.width, other.theme)
            && Arc::ptr_eq(&self.sample, &other.sample)
    }
}

/// A part of one line that has one colour.
#[derive(Hash)]
struct Piece<'a> {
    text: &'a str,
    color: Color32,
    /// The room for a knob in front of it, as a multiple of the font size.
    knob_width: u8,
}

impl CodeLayout {
    /// The literals of the text that was laid out last.
    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn text_field(
        &mut self,
        ui: &mut Ui,
        state: &State,
        options: FieldOptions,
        text: &mut dyn TextBuffer,
    ) -> (LaidOutText, Response) {
        let size = f32::from(state.preferences().code_size);
        let room = vec2(ui.available_width(), options.min_height);
        let placement = self.placement.take().filter(|placement| {
            placement.room == room
                && resting::is_at_rest(ui, options.id)
                && Arc::ptr_eq(
                    &placement.galley,
                    &self.lay_out(ui, text.as_str(), size, placement.wrap_width),
                )
        });
        let (page, response) = match placement {
            Some(placement) => {
                let placement = self.placement.insert(placement);
                placement.show(ui, options.id, text.is_mutable())
            }
            None => self.text_edit(ui, options, text, size, room),
        };
        name_field(&response, state);
        (page, response)
    }

    fn text_edit(
        &mut self,
        ui: &mut Ui,
        options: FieldOptions,
        text: &mut dyn TextBuffer,
        size: f32,
        room: Vec2,
    ) -> (LaidOutText, Response) {
        let id = options.id;
        let digits = text.as_str().lines().count().max(10).ilog10() + 1;
        let room_for_numbers = Margin {
            left: (CHARACTER_WIDTH * size * digits as f32 + 20.0) as i8,
            ..Margin::ZERO
        };
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            self.lay_out(ui, text.as_str(), size, width)
        };
        let state_before = TextEdit::load_state(ui.ctx(), id);
        let output = TextEdit::multiline(text)
            .id(id)
            .font(FontId::monospace(size))
            .lock_focus(options.tab_key == TabKey::Indents)
            .frame(Frame::new().inner_margin(room_for_numbers))
            .cursor_at_end(false)
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, options.min_height))
            .layouter(&mut layouter)
            .show(ui);
        // egui drops the selection of a field that has no keyboard, but Find and Comment need it.
        if let Some(state) = state_before.filter(|_| !ui.memory(|memory| memory.has_focus(id))) {
            state.store(ui.ctx(), id);
        }
        if let (Some(galley), Some(look)) = (&self.whole, &self.look) {
            self.placement = Some(Placement::of(&output, galley.clone(), room, look.width));
        }
        let response = Response::clone(&output.response);
        let page = LaidOutText::new(output.galley, output.galley_pos, response.rect);
        (page, response)
    }

    fn lay_out(&mut self, ui: &Ui, text: &str, size: f32, width: f32) -> Arc<Galley> {
        let font = FontId::monospace(size);
        let look = Look {
            size,
            width: width.round(),
            theme: theme::current(),
            sample: ui
                .painter()
                .layout_no_wrap("sample".into(), font, Color32::PLACEHOLDER),
        };
        if self.look.as_ref() != Some(&look) {
            *self = Self::default();
        }
        if let Some(whole) = self.whole.as_ref().filter(|whole| whole.text() == text) {
            return whole.clone();
        }

        self.literals = literals(text);
        let earlier_lines = std::mem::take(&mut self.lines);
        self.lines.reserve(earlier_lines.len());
        let mut galleys = Vec::new();
        for_each_line(text, &self.literals, |pieces| {
            let hash = FxBuildHasher.hash_one(pieces);
            let galley = match earlier_lines.get(&hash) {
                Some(galley) => galley.clone(),
                None => without_extra_glyphs(ui.painter().layout_job(line_job(pieces, &look))),
            };
            self.lines.insert(hash, galley.clone());
            galleys.push(galley);
        });
        let format = TextFormat::simple(FontId::monospace(size), theme::colors().text);
        let job = Arc::new(LayoutJob::single_section(text.to_owned(), format));
        let whole = Arc::new(Galley::concat(job, &galleys, ui.pixels_per_point()));
        self.look = Some(look);
        self.whole.insert(whole).clone()
    }
}

fn name_field(field: &Response, state: &State) {
    let editors = state.workspace.editors();
    let file = one_line(editors.open().file().own_name(), 60);
    let (name, description) = match editors.old_version() {
        Some(old) => (
            tr!(
                "code-name-of-version",
                file,
                version = old.number.to_string()
            ),
            tr!("code-version-description"),
        ),
        None => (tr!("code-name", file), tr!("code-description")),
    };
    describe(field, &description);
    field.clone().accessible_name(name);
}

fn for_each_line<'a>(text: &'a str, literals: &[Literal], mut visit: impl FnMut(&[Piece<'a>])) {
    let mut literals = literals.iter().peekable();
    let mut line = Vec::new();
    for (place, color) in highlight::pieces(text) {
        while literals
            .next_if(|literal| literal.place.start < place.start)
            .is_some()
        {}
        let literal = literals.next_if(|literal| literal.place.start == place.start);
        let mut knob_width = literal.map_or(0, |literal| knobs::width_for(&literal.takes));
        let mut rest = &text[place];
        loop {
            let line_end = rest.bytes().position(|byte| byte == b'\n');
            line.push(Piece {
                text: &rest[..line_end.unwrap_or(rest.len())],
                color,
                knob_width: std::mem::take(&mut knob_width),
            });
            let Some(line_end) = line_end else { break };
            visit(&line);
            line.clear();
            rest = &rest[line_end + 1..];
        }
    }
    visit(&line);
}

fn line_job(pieces: &[Piece], look: &Look) -> LayoutJob {
    let format = |color| TextFormat::simple(FontId::monospace(look.size), color);
    let mut job = LayoutJob::default();
    job.wrap.max_width = look.width;
    job.keep_trailing_whitespace = true;
    for piece in pieces.iter().filter(|piece| !piece.text.is_empty()) {
        job.append(
            piece.text,
            f32::from(piece.knob_width) * look.size,
            format(piece.color),
        );
    }
    if job.sections.is_empty() {
        // An empty line takes its height from this.
        job.append("", 0.0, format(theme::colors().text));
    }
    let spaces = job.text.bytes().map_while(|byte| match byte {
        b' ' => Some(1),
        b'\t' => Some(TAB_WIDTH),
        _ => None,
    });
    let indent: usize = spaces.sum();
    let hang = (indent + HANG).min(MAX_HANG) as f32 * CHARACTER_WIDTH * look.size;
    job.sections[0].wrap_indent = hang.min(look.width / 4.0);
    job
}

/// egui's cursor takes each glyph for one character, but Arabic, Hebrew and Thai get more glyphs
/// than that. The cursor would be out by the difference in all later lines. What is drawn stays.
fn without_extra_glyphs(mut galley: Arc<Galley>) -> Arc<Galley> {
    if galley.text().is_ascii() {
        return galley;
    }
    let job = galley.job.clone();
    let mut characters = job.text.chars().peekable();
    for placed in &mut Arc::make_mut(&mut galley).rows {
        Arc::make_mut(&mut placed.row).glyphs.retain(|glyph| {
            let is_its_own = |character: &char| glyph.chr.is_ascii() || !character.is_ascii();
            characters.next_if(is_its_own).is_some()
        });
    }
    galley
}
