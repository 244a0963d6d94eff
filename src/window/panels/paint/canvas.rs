//! The pointer and the keys, on the grid that is being painted.

use egui::{
    Color32, CursorIcon, Event, EventFilter, FocusDirection, Id, Key, Modifiers, Response, Role,
    Sense, StrokeKind, Ui,
};

use super::Painting;
use super::stroke::{PaintTool, Stroke};
use crate::assist::sheet::BLANK;
use crate::game::{Cell, Direction};
use crate::language::{message, tr};
use crate::window::board::Layout;
use crate::window::intent::Intent;
use crate::window::panels::State;
use crate::window::panels::code::access;
use crate::window::theme;
use crate::window::touch::NOWHERE;
use crate::window::widgets::{describe, identify};

const INK_KEYS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

fn canvas_id() -> Id {
    Id::unique("canvas")
}

impl Painting {
    pub fn has_keyboard(ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(canvas_id()))
    }

    /// Takes the input for a grid that is already drawn, and marks the cell that would be painted.
    pub fn use_canvas(&mut self, ui: &Ui, state: &State, layout: Layout) -> Vec<Intent> {
        if !Self::has_keyboard(ui) {
            self.is_passing_through = !self.wants_keyboard;
        } else if !self.is_passing_through {
            self.follow_tab(ui);
        }
        let response = ui.interact(layout.rect, canvas_id(), Sense::click_and_drag());
        identify(&response, Role::Canvas, &tr!("paint-canvas"));
        if let Some(sheet) = self.sheet() {
            let (width, height) = (sheet.width(), sheet.height());
            describe(&response, &tr!("paint-canvas-description", width, height));
        }
        if std::mem::take(&mut self.wants_keyboard) {
            response.request_focus();
        }
        let mut intents = self.follow_pointer(ui, state, layout, &response);
        if response.has_focus() {
            let kept_keys = EventFilter {
                tab: !self.is_passing_through,
                horizontal_arrows: true,
                vertical_arrows: true,
                ..EventFilter::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(canvas_id(), kept_keys));
            for event in ui.input(|input| input.events.clone()) {
                intents.extend(self.follow_key(&event, state));
            }
            self.speak_cursor(ui, state);
        } else if !response.is_pointer_button_down_on() {
            // The keyboard has left a box half drawn.
            self.stroke.take_if(|stroke| !stroke.is_finished);
        }
        if response.has_focus() || response.hovered() {
            paint_cursor(ui, layout, self.cursor, response.has_focus());
        }
        response.on_hover_cursor(CursorIcon::Crosshair);
        intents
    }

    /// Tab goes straight to the palette, which for a map is far from the board in egui's order.
    fn follow_tab(&mut self, ui: &Ui) {
        let take = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
        if take(Modifiers::SHIFT) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Previous));
        } else if take(Modifiers::NONE) {
            self.is_leaving_canvas = true;
            ui.ctx().request_repaint();
        }
    }

    /// Tells a screen reader what Space would paint, and what is at the cursor.
    fn speak_cursor(&self, ui: &Ui, state: &State) {
        let Some(symbol) = self.sheet().map(|sheet| sheet.get(self.cursor)) else {
            return;
        };
        let inks = self.inks(state);
        let tool = self.tool.name();
        let tool = match self.chosen_among(&inks) {
            Some(ink) => message!("paint-tool-with-ink", tool, ink = &ink.name),
            None => tool,
        };
        access::speak(ui, "paint tool", &tool.to_string());

        let content = match inks.iter().find(|ink| ink.symbol == symbol) {
            Some(ink) => ink.name.clone(),
            None if symbol == BLANK => message!("paint-cell-empty"),
            None => symbol.into(),
        };
        let Cell { x, y } = self.cursor;
        access::speak(ui, "paint cursor", &tr!("paint-cell", x, y, content));
    }

    fn follow_pointer(
        &mut self,
        ui: &Ui,
        state: &State,
        layout: Layout,
        response: &Response,
    ) -> Vec<Intent> {
        let pointer = ui.input(|input| input.pointer.clone());
        let Some(point) = pointer.interact_pos() else {
            return Vec::new();
        };
        if point == NOWHERE {
            self.cancel_stroke();
            return Vec::new();
        }
        let nearest = layout.cell_at(layout.rect.shrink(1.0).clamp(point));
        let Some(cell) = nearest
            .zip(self.sheet())
            .map(|(cell, sheet)| sheet.clamped(cell))
        else {
            return Vec::new();
        };
        let is_held = response.is_pointer_button_down_on();
        if is_held || (response.hovered() && pointer.delta() != egui::Vec2::ZERO) {
            self.cursor = cell;
        }
        let mut intents = Vec::new();
        if is_held && pointer.primary_pressed() && self.stroke.is_none() {
            intents.extend(self.begin_stroke(cell, state));
        } else if is_held || pointer.primary_released() {
            intents.extend(self.move_stroke(cell));
        }
        if pointer.primary_released() {
            intents.extend(self.finish_stroke());
        }
        intents
    }

    /// Space does what the mouse's button does. A box can also be drawn with one tap at each corner.
    fn follow_key(&mut self, event: &Event, state: &State) -> Option<Intent> {
        let &Event::Key {
            key,
            pressed,
            modifiers,
            ..
        } = event
        else {
            return None;
        };
        let is_button = matches!(key, Key::Space | Key::Enter);
        if !pressed {
            let is_let_go = is_button && !self.stroke.as_ref().is_some_and(Stroke::awaits_corner);
            return is_let_go.then(|| self.finish_stroke())?;
        }
        if modifiers.any() {
            return None;
        }
        self.is_passing_through &= key == Key::Tab;
        if let Some(direction) = direction_of(key) {
            self.cursor = self.sheet()?.clamped(self.cursor.toward(direction));
            return self.move_stroke(self.cursor);
        }
        if is_button && self.stroke.is_none() {
            return self.begin_stroke(self.cursor, state);
        }
        if let Some(&(tool, _)) = PaintTool::ALL.iter().find(|(_, own)| *own == key) {
            self.tool = tool;
        }
        let position = INK_KEYS.iter().position(|&own| own == key)?;
        self.choose(self.inks(state).get(position)?);
        None
    }
}

fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowUp => Some(Direction::Up),
        Key::ArrowDown => Some(Direction::Down),
        Key::ArrowLeft => Some(Direction::Left),
        Key::ArrowRight => Some(Direction::Right),
        _ => None,
    }
}

/// It has a dark edge, so that it shows on any colour.
fn paint_cursor(ui: &Ui, layout: Layout, cell: Cell, has_keyboard: bool) {
    let rect = layout.rect_of(cell);
    let (width, color) = if has_keyboard {
        (2.5, theme::DARK.gold)
    } else {
        (1.5, Color32::WHITE)
    };
    ui.painter()
        .rect_stroke(rect, 2, (width + 1.5, Color32::BLACK), StrokeKind::Outside);
    ui.painter()
        .rect_stroke(rect, 2, (width, color), StrokeKind::Outside);
}
