//! The tools, the inks and the buttons for the edges. Pixel art has its canvas here too.

use egui::{
    Button, Label, Response, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2,
};

use super::Painting;
use super::inks::{Ink, InkLook};
use super::stroke::PaintTool;
use crate::assist::sheet::Sheet;
use crate::game::Side;
use crate::language::{Message, MessageId, message, message_id, tr};
use crate::limits;
use crate::window::board::{self, IconKind};
use crate::window::intent::Intent;
use crate::window::panels::State;
use crate::window::panels::code::access;
use crate::window::theme;
use crate::window::widgets::{
    bare, caption, identify, identify_toggle, keep_in_sight, switch, text_width,
};

const INK_SIDE: f32 = 34.0;
const LARGEST_CANVAS: f32 = 270.0;
/// With less width than this, the canvas goes above the tools and not beside them.
const WIDTH_FOR_TWO: f32 = 460.0;
const SMALLEST_SIDE: i32 = 2;
const EDGES: [(Side, MessageId); 4] = [
    (Side::North, message_id!("paint-top")),
    (Side::South, message_id!("paint-bottom")),
    (Side::West, message_id!("paint-left")),
    (Side::East, message_id!("paint-right")),
];

/// What one of Size's two rows of buttons does to an edge.
#[derive(Clone, Copy)]
enum EdgeChange {
    Add,
    Cut,
}

impl EdgeChange {
    fn verb(self) -> String {
        match self {
            Self::Add => tr!("paint-add"),
            Self::Cut => tr!("paint-cut"),
        }
    }

    fn name(self, side: Side) -> Message {
        match (self, side) {
            (Self::Add, Side::North) => message!("paint-add-top"),
            (Self::Add, Side::South) => message!("paint-add-bottom"),
            (Self::Add, Side::West) => message!("paint-add-left"),
            (Self::Add, Side::East) => message!("paint-add-right"),
            (Self::Cut, Side::North) => message!("paint-cut-top"),
            (Self::Cut, Side::South) => message!("paint-cut-bottom"),
            (Self::Cut, Side::West) => message!("paint-cut-left"),
            (Self::Cut, Side::East) => message!("paint-cut-right"),
        }
    }

    fn is_possible(self, depth: i32, largest: i32) -> bool {
        match self {
            Self::Add => depth < largest,
            Self::Cut => depth > SMALLEST_SIDE,
        }
    }

    fn apply(self, sheet: &mut Sheet, side: Side) {
        match self {
            Self::Add => sheet.add_edge(side),
            Self::Cut => sheet.cut_edge(side),
        }
    }
}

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
            let tip = self.tip(ui, state);
            let label = ui.add(Label::new(caption(&tip)).wrap());
            if self.shows_size_buttons {
                access::make_live(&label, &tip);
            }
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
        for (tool, key) in PaintTool::ALL {
            let response = button(ui, tool.name(), Some(self.tool == tool));
            access::set_shortcut(&response, key.name());
            if self.is_chosen(&response) {
                self.tool = tool;
                self.shows_size_buttons = false;
            }
        }
        let size = button(ui, message!("paint-size"), Some(self.shows_size_buttons));
        self.shows_size_buttons ^= size.clicked();
        button(ui, message!("paint-done"), None).clicked()
    }

    /// A choice that was made from the keyboard gives the keyboard back to the canvas. The first
    /// choice in the palette is also where Tab goes from there.
    fn is_chosen(&mut self, response: &Response) -> bool {
        if std::mem::take(&mut self.is_leaving_canvas) {
            response.request_focus();
        }
        self.wants_keyboard |= response.clicked() && response.has_focus();
        response.clicked()
    }

    fn ink_buttons(&mut self, ui: &mut Ui, state: &State) {
        let inks = self.inks(state);
        let chosen = self.chosen_among(&inks).map(|ink| ink.symbol);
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
        let changes = [EdgeChange::Add, EdgeChange::Cut];
        let [add_width, cut_width] =
            changes.map(|change| text_width(ui.painter(), &change.verb(), 14.0));
        let verb_size = vec2(add_width.max(cut_width) + 4.0, ui.spacing().interact_size.y);
        let mut intents = Vec::new();
        for change in changes {
            ui.horizontal_wrapped(|ui| {
                ui.add_sized(verb_size, Label::new(caption(change.verb())).extend());
                for (side, label) in EDGES {
                    let is_possible = (self.sheet())
                        .is_some_and(|sheet| change.is_possible(sheet.depth_from(side), largest));
                    let button = Button::new(RichText::new(label.to_string()).size(15.0));
                    let response = ui.add_enabled(is_possible, button);
                    keep_in_sight(&response);
                    if response
                        .accessible_name(change.name(side).to_string())
                        .clicked()
                    {
                        intents.extend(self.change_sheet(|sheet| change.apply(sheet, side)));
                    }
                }
            });
        }
        intents
    }

    fn tip(&self, ui: &Ui, state: &State) -> String {
        if Self::has_keyboard(ui) {
            return tr!("paint-tip-keys");
        }
        if let Some(sheet) = self.sheet().filter(|_| self.shows_size_buttons) {
            return tr!(
                "paint-tip-size",
                width = sheet.width(),
                height = sheet.height()
            );
        }
        if self.is_of_a_map() && !self.is_on_board {
            return tr!("paint-tip-other-map");
        }
        let inks = self.inks(state);
        let ink = self.chosen_among(&inks).map(|ink| &ink.name);
        match (ink, self.is_of_a_map()) {
            (Some(ink), true) => tr!("paint-tip-draw-on-board", ink),
            (Some(ink), false) => tr!("paint-tip-draw-on-picture", ink),
            (None, true) => tr!("paint-tip-rub-on-board"),
            (None, false) => tr!("paint-tip-rub-on-picture"),
        }
    }
}

/// `is_on` is for a switch.
fn button(ui: &mut Ui, label: Message, is_on: Option<bool>) -> Response {
    let text = RichText::new(label.to_string()).size(15.0);
    let response = ui.add(switch(text, is_on == Some(true)));
    if let Some(is_on) = is_on {
        identify_toggle(&response, is_on);
    }
    keep_in_sight(&response);
    response
}

fn ink_button(ui: &mut Ui, state: &State, ink: &Ink, is_chosen: bool) -> Response {
    let side = INK_SIDE.max(ui.spacing().interact_size.y);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    identify(&response, Role::Button, &ink.name.to_string());
    identify_toggle(&response, is_chosen);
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
