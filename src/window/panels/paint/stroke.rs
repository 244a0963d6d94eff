//! One stroke of a tool, from the press until it is let go.

use crate::assist::sheet::Sheet;
use crate::game::Cell;
use crate::language::{Message, message};

/// What a stroke does to the cells that it goes over.
#[derive(Clone, Copy, PartialEq)]
pub enum PaintTool {
    Pen,
    Rubber,
    Box,
    Fill,
}

impl PaintTool {
    /// Each tool, with its key.
    pub const ALL: [(Self, egui::Key); 4] = [
        (Self::Pen, egui::Key::P),
        (Self::Rubber, egui::Key::R),
        (Self::Box, egui::Key::B),
        (Self::Fill, egui::Key::F),
    ];

    pub fn name(self) -> Message {
        match self {
            Self::Pen => message!("paint-pen"),
            Self::Rubber => message!("paint-rubber"),
            Self::Box => message!("paint-box"),
            Self::Fill => message!("paint-fill"),
        }
    }
}

/// A stroke that is under way, with the sheet as it has made it so far.
pub struct Stroke {
    tool: PaintTool,
    symbol: char,
    start: Cell,
    last: Cell,
    pub sheet: Sheet,
    /// A line of Lua that gives the ink its symbol, if it has none yet.
    pub new_rule: Option<String>,
    /// A stroke that has been let go is still shown, until the editor has its text.
    pub is_finished: bool,
}

impl Stroke {
    pub fn begin(tool: PaintTool, symbol: char, before: &Sheet, cell: Cell) -> Self {
        let mut sheet = before.clone();
        match tool {
            PaintTool::Fill => sheet.fill(cell, symbol),
            _ => sheet.draw_line(cell, cell, symbol),
        }
        Self {
            tool,
            symbol,
            start: cell,
            last: cell,
            sheet,
            new_rule: None,
            is_finished: false,
        }
    }

    /// `before` is the sheet as the stroke found it. Says whether the stroke has moved.
    pub fn move_to(&mut self, cell: Cell, before: &Sheet) -> bool {
        if self.is_finished || cell == self.last {
            return false;
        }
        match self.tool {
            PaintTool::Pen | PaintTool::Rubber => {
                self.sheet.draw_line(self.last, cell, self.symbol)
            }
            PaintTool::Box => {
                self.sheet = before.clone();
                self.sheet.draw_box(self.start, cell, self.symbol);
            }
            PaintTool::Fill => return false,
        }
        self.last = cell;
        true
    }

    /// Whether it is a box that has only its first corner.
    pub fn awaits_corner(&self) -> bool {
        self.tool == PaintTool::Box && self.last == self.start
    }
}
