//! Draws what is being painted: a map over the running board or in its place, and pixel art.

use egui::{Color32, Painter, Rect, Stroke, Ui, Vec2, vec2};

use super::Painting;
use super::inks::USUAL_OWN_COLOR;
use crate::assist::sheet::Sheet;
use crate::game::{Color, Image, Pixel, Settings};
use crate::window::board::{self, IconKind, Layout};
use crate::window::intent::Intent;
use crate::window::panels::State;
use crate::window::theme::{self, BoardColors};

/// How strongly a food or a creature shows where the map has it, once play has taken it away.
const GHOSTLY: f32 = 0.35;

impl Painting {
    /// Notes how the running game uses the drawing.
    pub(super) fn follow_game(&mut self, state: &State) {
        let Some(sheet) = self.sheet() else {
            return;
        };
        let frame = state.frame;
        let settings = &frame.view.settings;
        let is_shown = sheet.reads_like(&settings.map.text);
        let own_color = color_of_owner(sheet, settings);
        // The board is a moment behind a stroke, and longer while a what-if is worked out.
        let may_be_behind = !state.workspace.is_up_to_date(frame)
            || self.stroke.is_some()
            || frame.view.step < frame.last_step;
        self.is_on_board = is_shown || (self.is_on_board && may_be_behind);
        self.own_color = own_color.or(self.own_color);
    }

    pub fn is_on_board(&self) -> bool {
        self.is_on_board
    }

    /// Adds to the running board the foods and creatures where the map has them, and takes input.
    pub fn show_over_board(&mut self, ui: &Ui, state: &State, layout: Layout) -> Vec<Intent> {
        let view = &state.frame.view;
        let things = view.settings.map.things.iter();
        let kinds = things.filter_map(|thing| {
            Some((
                thing.cell,
                IconKind::named(thing.sort, &thing.name, &view.settings)?,
            ))
        });
        let mut faint = ui.painter().clone();
        faint.multiply_opacity(GHOSTLY);
        board::paint_kinds(&faint, layout, kinds, view);
        paint_lines(ui.painter(), layout, BoardColors::of(&view.settings).ground);
        self.use_canvas(ui, state, layout)
    }

    /// Shows the sheet by itself, and takes input.
    pub fn show_alone(&mut self, ui: &Ui, state: &State, room: Rect) -> Vec<Intent> {
        let Some(sheet) = self.sheet() else {
            return Vec::new();
        };
        let cells = vec2(sheet.width() as f32, sheet.height() as f32);
        let layout = Layout::centred(cells, Vec2::ZERO, room, ui.pixels_per_point());
        let ground = BoardColors::of(&state.frame.view.settings).ground;
        ui.painter()
            .rect_filled(layout.rect.expand(2.0), 2, theme::colors().wall);
        ui.painter().rect_filled(layout.rect, 0, ground);
        if self.is_of_a_map() {
            paint_map(ui.painter(), layout, sheet, state);
        } else {
            paint_pixels(
                ui.painter(),
                layout,
                sheet,
                self.own_color.unwrap_or(USUAL_OWN_COLOR),
            );
        }
        paint_lines(ui.painter(), layout, ground);
        self.use_canvas(ui, state, layout)
    }
}

fn color_of_owner(sheet: &Sheet, settings: &Settings) -> Option<Color> {
    let foods = settings
        .foods
        .values()
        .map(|kind| (&kind.image, kind.color));
    let tiles = settings
        .tiles
        .values()
        .map(|kind| (&kind.image, kind.color));
    let creatures = settings
        .creatures
        .values()
        .map(|kind| (&kind.image, kind.color));
    let heads = (settings.snakes.iter()).map(|snake| (&snake.look.head_image, snake.look.color));
    let mut owners = foods.chain(tiles).chain(creatures).chain(heads);
    let is_this = |image: &Image| sheet.reads_like(image.written());
    Some(
        owners
            .find(|(image, _)| image.as_ref().is_some_and(is_this))?
            .1,
    )
}

fn paint_map(painter: &Painter, layout: Layout, sheet: &Sheet, state: &State) {
    let view = &state.frame.view;
    let kinds = sheet.marked_cells().filter_map(|(cell, character)| {
        let mut symbols = view.settings.map.symbols.iter();
        let symbol = symbols.find(|symbol| symbol.character == character)?;
        Some((
            cell,
            IconKind::named(symbol.sort, &symbol.name, &view.settings)?,
        ))
    });
    board::paint_kinds(painter, layout, kinds, view);
}

fn paint_pixels(painter: &Painter, layout: Layout, sheet: &Sheet, own_color: Color) {
    for (cell, letter) in sheet.marked_cells() {
        let color = match Pixel::of(letter) {
            Some(Pixel::Fixed(color)) => color,
            Some(Pixel::Own) => own_color,
            Some(Pixel::Clear) | None => continue,
        };
        painter.rect_filled(layout.rect_of(cell), 0, theme::color(color));
    }
}

fn paint_lines(painter: &Painter, layout: Layout, ground: Color32) {
    if !layout.is_detailed() {
        return;
    }
    let stroke = Stroke::new(1.0, theme::ink(ground).gamma_multiply(0.1));
    let rect = layout.rect;
    let between = |length: f32| {
        (1..(length / layout.cell).round() as i32).map(|cells| cells as f32 * layout.cell)
    };
    for x in between(rect.width()) {
        painter.vline(rect.left() + x, rect.y_range(), stroke);
    }
    for y in between(rect.height()) {
        painter.hline(rect.x_range(), rect.top() + y, stroke);
    }
}
