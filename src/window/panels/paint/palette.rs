//! The tools, the inks and the buttons for the edges. Pixel art has its canvas here too.

use egui::{
    Button, Label, Response, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2,
};

use super::Painting;
use super::inks::{Ink, InkLook};
use super::stroke::PaintTool;
use crate::assist::sheet::Sheet;
use crate::game::Side;
use crate::limits;
use crate::window::board::{self, IconKind};
use crate::window::intent::Intent;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::{bare, caption, identify, keep_in_sight, switch};

const INK_SIDE: f32 = 34.0;
const LARGEST_CANVAS: f32 = 270.0;
/// With less width than this, the canvas goes above the tools and not beside them.
const WIDTH_FOR_TWO: f32 = 460.0;
const SMALLEST_SIDE: i32 = 2;
const EDGES: [(Side, &str, &str); 4] = [
    (Side::North, "Top", "a row at the top"),
    (Side::South, "Bottom", "a row at the bottom"),
    (Side::West, "Left", "a column at the left"),
    (Side::East, "Right", "a column at the right"),
];

/// What the palette has been asked for in one frame.
#[derive(Default)]
pub struct PaletteOutput {
    pub intents: Vec<Intent>,
    pub is_done: bool,
}

impl Painting {
    /// Takes no more than `tallest` points of height.
    pub fn show_palette(&mut self, ui: &mut Ui, state: &State, tallest: f32) -> PaletteOutput {
        let mut output = PaletteOutput::default();
        let frame = bare(8, 6).fill(theme::colors().panel).corner_radius(10);
        frame.stroke((1.5, theme::colors().gold)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding = vec2(8.0, 3.0);
            let is_wide =
                ui.available_width() >= WIDTH_FOR_TWO || state.screen(ui.ctx()).is_short();
            if self.is_of_a_map() {
                self.controls(ui, state, tallest, &mut output);
            } else if is_wide {
                let side = LARGEST_CANVAS.min(tallest).min(0.43 * ui.available_width());
                ui.horizontal_top(|ui| {
                    let (_, room) = ui.allocate_space(Vec2::splat(side));
                    output.intents.extend(self.show_alone(ui, state, room));
                    ui.vertical(|ui| self.controls(ui, state, side, &mut output));
                });
            } else {
                let side = LARGEST_CANVAS.min(0.55 * tallest);
                let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
                output.intents.extend(self.show_alone(ui, state, room));
                self.controls(ui, state, tallest - side, &mut output);
            }
        });
        output
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, tallest: f32, output: &mut PaletteOutput) {
        let scroll = ScrollArea::vertical()
            .id_salt("palette")
            .max_height(tallest);
        scroll.min_scrolled_height(tallest).show(ui, |ui| {
            // The tools go at the side that stays still, since the rest changes height with Size.
            let is_of_a_map = self.is_of_a_map();
            if !is_of_a_map {
                ui.horizontal_wrapped(|ui| output.is_done = self.tools(ui));
            }
            ui.add(Label::new(caption(self.tip(ui, state))).truncate());
            if self.shows_size_buttons {
                output.intents.extend(self.size_buttons(ui));
            } else {
                ui.horizontal_wrapped(|ui| self.ink_buttons(ui, state));
            }
            if is_of_a_map {
                ui.horizontal_wrapped(|ui| output.is_done = self.tools(ui));
            }
        });
    }

    /// Says whether Done was clicked.
    fn tools(&mut self, ui: &mut Ui) -> bool {
        for (tool, name, _) in PaintTool::ALL {
            let response = button(ui, name, self.tool == tool);
            if self.is_chosen(&response) {
                self.tool = tool;
                self.shows_size_buttons = false;
            }
        }
        self.shows_size_buttons ^= button(ui, "Size", self.shows_size_buttons).clicked();
        button(ui, "Done", false).clicked()
    }

    /// A choice that was made from the keyboard gives the keyboard back to the canvas.
    fn is_chosen(&mut self, response: &Response) -> bool {
        self.wants_keyboard |= response.clicked() && response.has_focus();
        response.clicked()
    }

    fn ink_buttons(&mut self, ui: &mut Ui, state: &State) {
        let inks = self.inks(state);
        let chosen = self
            .chosen_among(&inks)
            .filter(|_| self.tool != PaintTool::Rubber)
            .map(|ink| ink.symbol);
        for ink in &inks {
            let response = ink_button(ui, state, ink, chosen == Some(ink.symbol));
            if self.is_chosen(&response) {
                self.choose(ink);
            }
        }
    }

    fn size_buttons(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let largest = if self.is_of_a_map() {
            limits::BOARD_SIDE as i32
        } else {
            limits::PIXEL_ART_SIDE as i32
        };
        type EdgeChange = fn(&mut Sheet, Side);
        let rows: [(&str, _, EdgeChange); 2] = [
            ("Add", 0..=largest - 1, Sheet::add_edge),
            ("Cut", SMALLEST_SIDE + 1..=i32::MAX, Sheet::cut_edge),
        ];
        let mut intents = Vec::new();
        for (verb, depths, change) in rows {
            ui.horizontal_wrapped(|ui| {
                ui.add_sized(
                    [30.0, ui.spacing().interact_size.y],
                    Label::new(caption(verb)),
                );
                for (side, label, what) in EDGES {
                    let is_possible = self
                        .sheet()
                        .is_some_and(|sheet| depths.contains(&sheet.depth_from(side)));
                    let response =
                        ui.add_enabled(is_possible, Button::new(RichText::new(label).size(15.0)));
                    keep_in_sight(&response);
                    if response.accessible_name(format!("{verb} {what}")).clicked() {
                        intents.extend(self.change_sheet(|sheet| change(sheet, side)));
                    }
                }
            });
        }
        intents
    }

    fn tip(&self, ui: &Ui, state: &State) -> String {
        if Self::has_keyboard(ui) {
            return "Arrows move, Space paints, 1 to 9 choose.".into();
        }
        if let Some(sheet) = self.sheet().filter(|_| self.shows_size_buttons) {
            return format!("It is {} by {}.", sheet.width(), sheet.height());
        }
        if self.is_of_a_map() && !self.is_on_board {
            return "The game is not on this map now.".into();
        }
        let inks = self.inks(state);
        let surface = if self.is_of_a_map() {
            "the board"
        } else {
            "the picture"
        };
        match self
            .chosen_among(&inks)
            .filter(|_| self.tool != PaintTool::Rubber)
        {
            Some(ink) => format!("Draw on {surface} with {}.", ink.name),
            None => format!("Rub out on {surface}."),
        }
    }
}

fn button(ui: &mut Ui, label: &str, is_on: bool) -> Response {
    let response = ui.add(switch(RichText::new(label).size(15.0), is_on));
    keep_in_sight(&response);
    response
}

fn ink_button(ui: &mut Ui, state: &State, ink: &Ink, is_chosen: bool) -> Response {
    let side = INK_SIDE.max(ui.spacing().interact_size.y);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    identify(&response, Role::Button, &ink.name);
    keep_in_sight(&response);
    let view = &state.frame.view;
    match &ink.look {
        InkLook::Color(color) => {
            _ = ui
                .painter()
                .rect_filled(rect.shrink(3.0), 5, theme::color(*color))
        }
        InkLook::Kind(sort, name) => {
            if let Some(kind) = IconKind::named(*sort, name, &view.settings) {
                board::paint_icon(ui.painter(), rect.shrink(3.0), kind, view);
            }
        }
    }
    let outline = match (is_chosen, response.has_focus() || response.hovered()) {
        (true, _) => (3.0, theme::colors().gold),
        (false, true) => (2.0, theme::colors().text),
        (false, false) => (1.0, theme::colors().line_number),
    };
    ui.painter()
        .rect_stroke(rect, 7, outline, StrokeKind::Inside);
    response.on_hover_text(&ink.name)
}
