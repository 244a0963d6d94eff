//! Paints a map on the board, or pixel art on a small canvas.
//!
//! The Lua text is the only copy. A stroke is a tweak of that text, as a dragged number is, and
//! letting go saves it.

mod canvas;
mod choosing;
mod inks;
mod palette;
mod stroke;
mod surfaces;

use std::ops::Range;

pub use self::choosing::{drawings_before, open_at_cursor};
use self::inks::Ink;
use self::stroke::{PaintTool, Stroke};
use super::State;
use crate::assist::sheet::{BLANK, Sheet};
use crate::assist::{DrawingKind, recipes};
use crate::game::{Cell, Color};
use crate::language::Message;
use crate::text::spliced;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::keys::Action;

/// The painting of one map or piece of pixel art in the open file.
pub struct Painting {
    /// Which of the file's drawings it is, counted from 0.
    position: usize,
    /// `None` while it is to go on in whichever file is open next, as after a save, which may make
    /// a copy of a built-in.
    editor: Option<u64>,
    /// `None` until the text has been read.
    drawing: Option<DrawingInText>,
    tool: PaintTool,
    /// The name of the chosen ink. With `None`, it is the first.
    ink: Option<Message>,
    stroke: Option<Stroke>,
    /// The cell that the arrow keys have moved to.
    cursor: Cell,
    wants_keyboard: bool,
    /// Whether Tab has been pressed on the canvas, so that the palette is to have the keyboard.
    is_leaving_canvas: bool,
    /// Whether the canvas has only been tabbed to, so that Tab is to go on as it does elsewhere.
    is_passing_through: bool,
    shows_size_buttons: bool,
    /// Whether the map is the one that the game is playing on.
    is_on_board: bool,
    /// The colour of the thing that has this pixel art, once that has been seen.
    own_color: Option<Color>,
}

/// A drawing, as the editor's text has it.
struct DrawingInText {
    kind: DrawingKind,
    sheet: Sheet,
    text: String,
    place: Range<usize>,
    /// How many drawings the text has.
    count: usize,
}

impl Painting {
    pub fn open(position: usize, wants_keyboard: bool) -> Self {
        Self {
            position,
            editor: None,
            drawing: None,
            tool: PaintTool::Pen,
            ink: None,
            stroke: None,
            cursor: Cell::new(1, 1),
            wants_keyboard,
            is_leaving_canvas: false,
            is_passing_through: false,
            shows_size_buttons: false,
            is_on_board: false,
            own_color: None,
        }
    }

    /// Catches up with the editor's text as a frame begins. Says whether there is still something to
    /// paint.
    pub fn follow(&mut self, state: &State) -> bool {
        let editors = state.workspace.editors();
        let editor = editors.open();
        let is_same_text = self
            .drawing
            .as_ref()
            .is_some_and(|drawing| drawing.text == editor.text());
        let is_same_file = self
            .editor
            .replace(editor.id())
            .is_none_or(|id| id == editor.id());
        let is_in_sight =
            state.is_teaching && !state.hidden.code && editors.old_version().is_none();
        if !is_in_sight || editor.is_in_conflict() || !(is_same_file || is_same_text) {
            return false;
        }
        self.stroke
            .take_if(|stroke| stroke.is_finished || !is_same_text || state.focus.menu().is_some());
        if !is_same_text {
            let found = choosing::find_again(editor.text(), self.position, self.drawing.as_ref());
            self.position = found.as_ref().map_or(0, |(position, _)| *position);
            self.drawing = found.map(|(_, drawing)| drawing);
        }
        let Some(drawing) = &self.drawing else {
            return false;
        };
        self.cursor = drawing.sheet.clamped(self.cursor);
        self.follow_game(state);
        true
    }

    pub fn is_of_a_map(&self) -> bool {
        self.drawing
            .as_ref()
            .is_some_and(|drawing| drawing.kind == DrawingKind::Map)
    }

    /// The sheet as it should be shown, with any stroke that is under way.
    fn sheet(&self) -> Option<&Sheet> {
        let of_stroke = self.stroke.as_ref().map(|stroke| &stroke.sheet);
        of_stroke.or(Some(&self.drawing.as_ref()?.sheet))
    }

    pub fn has_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// Says whether there was a stroke to cancel.
    pub fn cancel_stroke(&mut self) -> bool {
        self.stroke.take_if(|stroke| !stroke.is_finished).is_some()
    }

    pub fn take_keyboard(&mut self) {
        self.wants_keyboard = true;
    }

    /// The text to show in place of the editor's.
    pub fn tweaked_text(&self) -> Option<String> {
        let (drawing, stroke) = (self.drawing.as_ref()?, self.stroke.as_ref()?);
        let painted = spliced(
            &drawing.text,
            drawing.place.clone(),
            &stroke.sheet.written(),
        );
        Some(recipes::with_line(painted, stroke.new_rule.as_deref()))
    }

    fn inks(&self, state: &State) -> Vec<Ink> {
        if self.is_of_a_map() {
            inks::of_map(state)
        } else {
            inks::of_pixels(self.own_color)
        }
    }

    /// The rubber has no ink.
    fn chosen_among<'a>(&self, inks: &'a [Ink]) -> Option<&'a Ink> {
        let chosen = inks.iter().find(|ink| Some(&ink.name) == self.ink.as_ref());
        chosen
            .or(inks.first())
            .filter(|_| self.tool != PaintTool::Rubber)
    }

    fn choose(&mut self, ink: &Ink) {
        self.ink = Some(ink.name.clone());
        if self.tool == PaintTool::Rubber {
            self.tool = PaintTool::Pen;
        }
    }

    fn begin_stroke(&mut self, cell: Cell, state: &State) -> Option<Intent> {
        let inks = self.inks(state);
        let ink = self.chosen_among(&inks);
        let sheet = &self.drawing.as_ref()?.sheet;
        let mut stroke = Stroke::begin(self.tool, ink.map_or(BLANK, |ink| ink.symbol), sheet, cell);
        stroke.new_rule = ink.and_then(|ink| ink.new_rule.clone());
        self.stroke = Some(stroke);
        self.tweak()
    }

    fn move_stroke(&mut self, cell: Cell) -> Option<Intent> {
        let has_changed = self
            .stroke
            .as_mut()?
            .move_to(cell, &self.drawing.as_ref()?.sheet);
        self.tweak().filter(|_| has_changed)
    }

    fn finish_stroke(&mut self) -> Option<Intent> {
        let stroke = self.stroke.as_mut().filter(|stroke| !stroke.is_finished)?;
        stroke.is_finished = true;
        if stroke.sheet == self.drawing.as_ref()?.sheet {
            return Some(CodeIntent::DropTweak.into());
        }
        self.editor = None;
        Some(Action::Save.into())
    }

    fn tweak(&self) -> Option<Intent> {
        let stroke = self.stroke.as_ref()?;
        Some(
            self.drawing
                .as_ref()?
                .tweak_to(&stroke.sheet, stroke.new_rule.clone()),
        )
    }

    /// Makes a change in one go, and saves it.
    fn change_sheet(&mut self, change: impl FnOnce(&mut Sheet)) -> Vec<Intent> {
        let Some(drawing) = self.drawing.as_ref().filter(|_| self.stroke.is_none()) else {
            return Vec::new();
        };
        let mut sheet = drawing.sheet.clone();
        change(&mut sheet);
        self.editor = None;
        vec![drawing.tweak_to(&sheet, None), Action::Save.into()]
    }
}

impl DrawingInText {
    fn tweak_to(&self, sheet: &Sheet, new_rule: Option<String>) -> Intent {
        let (place, value) = (self.place.clone(), sheet.written());
        CodeIntent::Tweak {
            place,
            value,
            new_rule,
        }
        .into()
    }
}
