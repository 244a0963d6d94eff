//! Points at a cell of the board with the keys, in place of the mouse.

use std::collections::BTreeMap;

use egui::accesskit::Live;
use egui::{EventFilter, Key, Response, Role, Sense, Ui};

use super::asking::{contents, point_out};
use crate::engine::View;
use crate::game::{Cell, Direction, Text};
use crate::language::{Message, message};
use crate::window::board::Layout;
use crate::window::widgets::identify;

const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowDown, Direction::Down),
    (Key::ArrowLeft, Direction::Left),
    (Key::ArrowRight, Direction::Right),
];

/// The cell that the keys point at, while the board has the focus.
pub struct CellCursor {
    pub cell: Cell,
    /// What was on the cell when the cursor came to it. A moving game would flood a screen reader.
    spoken: Message,
}

impl CellCursor {
    /// Starts on the thing that is nearest to the snake, or else on its head.
    pub fn new(view: &View) -> Self {
        let nearest = cells_with_things(view).first().copied();
        Self::at(view, nearest.unwrap_or(view.snakes[0].head()))
    }

    fn at(view: &View, cell: Cell) -> Self {
        let cell = Cell::new(cell.x.clamp(1, view.width), cell.y.clamp(1, view.height));
        let mut names =
            Vec::from_iter(contents(view, cell).into_iter().map(|content| content.name));
        if names.is_empty() {
            names.push(message!("why-cell-empty"));
        }
        let spoken = message!(
            "why-cell-spoken",
            contents = Message::list(names),
            x = cell.x,
            y = cell.y
        );
        Self { cell, spoken }
    }

    /// The arrows move it by a cell, and N to the next thing.
    pub fn follow_keys(&mut self, ui: &Ui, view: &View, board: &Response) {
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        // A save can make the board smaller.
        if self.cell.x > view.width || self.cell.y > view.height {
            *self = Self::at(view, self.cell);
        }
        for (key, direction) in ARROWS {
            for _ in 0..ui.input(|input| input.num_presses(key)) {
                *self = Self::at(view, self.cell.toward(direction));
            }
        }
        if ui.input(|input| input.key_pressed(Key::N)) {
            let cells = cells_with_things(view);
            let mut later = cells.iter().skip_while(|cell| **cell != self.cell).skip(1);
            let next = later.next().or(cells.first());
            *self = Self::at(view, *next.unwrap_or(&self.cell));
        }
    }

    /// `is_asking` says whether Enter would ask about the cell.
    pub fn show(&self, ui: &Ui, view: &View, layout: Layout, is_asking: bool) {
        let enter = is_asking.then(|| message!("why-cell-enter"));
        let advice = Message::sentences(enter.into_iter().chain([message!("why-cell-next")]));
        point_out(ui, view, layout, self.cell, Some(advice));

        let id = ui.scope_id().with("cell cursor");
        let response = ui.interact(layout.rect_of(self.cell), id, Sense::hover());
        identify(&response, Role::Status, &self.spoken.to_string());
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
}

/// Returns the cells that have something to ask about. The nearest of each kind come first, then the
/// second nearest, so that a long wall does not stand between the user and the one ghost.
fn cells_with_things(view: &View) -> Vec<Cell> {
    let tiles = view
        .tiles
        .iter()
        .map(|(cell, tile)| (*cell, &tile.kind.name));
    let foods = view.foods.iter().map(|food| (food.cell, &food.kind.name));
    let creatures = (view.creatures.iter()).map(|creature| (creature.cell, &creature.kind.name));
    let topmost: BTreeMap<Cell, &Text> = tiles.chain(foods).chain(creatures).collect();
    let head = view.snakes[0].head();
    let mut things = Vec::from_iter(topmost);
    things.sort_by_key(|(cell, _)| cell.distance(head));

    let mut counts: BTreeMap<&Text, usize> = BTreeMap::new();
    let mut ranked = Vec::new();
    for (cell, name) in things {
        let rank = counts.entry(name).or_default();
        *rank += 1;
        ranked.push((*rank, cell));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, cell)| cell).collect()
}
