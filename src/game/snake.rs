//! One snake: its body, and the ways that a body can change.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bots::Bot;
use super::pace::{Glide, MoveCounter, REMEMBERED_MOVES};
use super::{Cause, Cell, Direction, Grid, Id, NamedColor, SnakeSpec};

/// One cell of a snake's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Segment {
    pub cell: Cell,
    /// The way by which the cell was entered. Across a wrap or a portal the cells alone would not
    /// tell.
    pub heading: Direction,
}

/// A script's request for a snake to start again. What is left out comes from the rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Respawn {
    pub cell: Option<Cell>,
    pub direction: Option<Direction>,
}

/// One snake in play, with its body, its score and its progress through the current step.
#[derive(Clone, Debug)]
pub struct Snake {
    pub id: Id,
    pub spec: SnakeSpec,
    /// Head first, and never empty.
    pub body: VecDeque<Segment>,
    pub direction: Direction,
    /// Steps for which the tail will stay put.
    pub growth: u64,
    pub score: i64,
    pub eaten: u64,
    pub cause_of_death: Option<Cause>,
    /// Colours that a script gave it, over those in the rules.
    pub own_stripes: Option<Arc<[NamedColor]>>,
    /// A pace that a script gave the snake, over the one in the rules.
    pub own_pace: Option<f64>,
    /// Counts the cells that its head has moved.
    pub travelled: u64,
    /// What `travelled` was at each of its latest meals, the oldest first.
    pub latest_meals: VecDeque<u64>,
    pub head_glide: Glide,
    pub tail_glide: Glide,
    /// The cells that its tail has just left, the latest first.
    pub wake: VecDeque<Segment>,
    /// Adds up how far scripts have moved all of its body at once, as in a fall.
    pub slid: Cell,
    pub(super) move_counter: MoveCounter,
    /// The moves that it has in this step.
    pub(super) moves: usize,
    /// The food on its target, if the rules have said that it does not eat it.
    pub(super) declined_food: Option<Id>,
    /// A respawn to carry out at the end of the step, when the board has taken its new shape.
    pub respawn: Option<Respawn>,
    /// Counts reversals, respawns and new bodies, after which waiting turns and gliding make no
    /// sense.
    pub moves_by_hooks: u32,
    /// Whether the grid counts its cells. A dead snake blocks until the step ends.
    pub on_board: bool,
    /// Where its head is going in this step.
    pub(super) target: Option<Cell>,
    /// Where its head has just arrived, to eat.
    pub(super) arrival: Option<Cell>,
    pub(super) bot: Option<Box<Bot>>,
}

impl Snake {
    /// A snake that has yet to be laid on the board.
    pub(super) fn new(id: Id, spec: SnakeSpec) -> Self {
        Self {
            id,
            direction: spec.direction,
            spec,
            body: VecDeque::new(),
            growth: 0,
            score: 0,
            eaten: 0,
            cause_of_death: None,
            own_stripes: None,
            own_pace: None,
            travelled: 0,
            latest_meals: VecDeque::new(),
            head_glide: Glide::default(),
            tail_glide: Glide::default(),
            wake: VecDeque::new(),
            slid: Cell::new(0, 0),
            move_counter: MoveCounter::default(),
            moves: 0,
            declined_food: None,
            respawn: None,
            moves_by_hooks: 0,
            on_board: false,
            target: None,
            arrival: None,
            bot: None,
        }
    }

    pub fn head(&self) -> Cell {
        self.body[0].cell
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1].cell
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().map(|segment| segment.cell)
    }

    pub fn is_alive(&self) -> bool {
        self.cause_of_death.is_none()
    }

    pub(super) fn swallow(&mut self) {
        const MAX_SHOWN: usize = 8;
        if self.latest_meals.len() == MAX_SHOWN {
            self.latest_meals.pop_front();
        }
        self.latest_meals.push_back(self.travelled);
        self.eaten += 1;
    }

    pub fn is_player(&self) -> bool {
        self.spec.seat.is_some()
    }

    pub fn stripes(&self) -> &[NamedColor] {
        self.own_stripes.as_ref().unwrap_or(&self.spec.stripes)
    }

    /// How many moves the snake makes in a step.
    pub fn pace(&self) -> f64 {
        self.own_pace.unwrap_or(self.spec.pace)
    }

    /// Whether the snake can go that way, which it can unless that is back into its own neck.
    pub fn can_turn(&self, direction: Direction) -> bool {
        self.body.len() == 1 || direction != self.body[0].heading.opposite()
    }

    pub(super) fn turn(&mut self, direction: Direction) {
        if self.can_turn(direction) {
            self.direction = direction;
        }
    }

    /// Its length once it has grown all that it is owed.
    pub(super) fn full_length(&self) -> i64 {
        (self.body.len() as i64).saturating_add_unsigned(self.growth)
    }

    /// Swaps head and tail, and heads away from the new neck.
    pub(super) fn reverse(&mut self) {
        let mut heading = if self.body.len() == 1 {
            self.direction
        } else {
            self.body[0].heading
        };
        for segment in &mut self.body {
            heading = std::mem::replace(&mut segment.heading, heading.opposite());
        }
        self.body.make_contiguous().reverse();
        self.direction = self.body[0].heading;
        self.wake.clear();
        self.moves_by_hooks += 1;
    }

    /// A negative amount cancels growth owed, then shrinks now, to one cell at the least.
    pub(super) fn grow(&mut self, amount: i64, grid: &mut Grid) {
        let shrink = if amount < 0 {
            amount.unsigned_abs().saturating_sub(self.growth)
        } else {
            0
        };
        self.growth = self.growth.saturating_add_signed(amount);
        for _ in 0..shrink.min(self.body.len() as u64 - 1) {
            self.drop_tail(grid);
        }
    }

    pub(super) fn advance(&mut self, cell: Cell, grid: &mut Grid) {
        self.body.push_front(Segment {
            cell,
            heading: self.direction,
        });
        grid.enter(cell);
        self.travelled += 1;
        self.head_glide.note_move();
        if self.growth == 0 {
            self.drop_tail(grid);
            self.tail_glide.note_move();
        } else {
            self.growth -= 1;
        }
    }

    fn drop_tail(&mut self, grid: &mut Grid) {
        let Some(tail) = self.body.pop_back() else {
            return;
        };
        if self.on_board {
            grid.leave(tail.cell);
        }
        self.wake.truncate(REMEMBERED_MOVES - 1);
        self.wake.push_front(tail);
    }

    /// Lays the body straight behind `head`, which must be open. What does not fit is growth owed.
    pub(super) fn lay(&mut self, head: Cell, direction: Direction, grid: &mut Grid) {
        self.body =
            std::iter::successors(Some(head), |cell| Some(cell.toward(direction.opposite())))
                .take_while(|&cell| grid.is_open(cell))
                .take(self.spec.length)
                .map(|cell| Segment {
                    cell,
                    heading: direction,
                })
                .collect();
        self.put_down(grid);
        self.growth = (self.spec.length - self.body.len()) as u64;
        self.direction = direction;
        self.cause_of_death = None;
        self.latest_meals.clear();
        self.wake.clear();
        self.moves_by_hooks += 1;
    }

    pub(super) fn put_down(&mut self, grid: &mut Grid) {
        self.cells().for_each(|cell| grid.enter(cell));
        self.on_board = true;
    }

    /// Takes the snake off the grid, so that it blocks nothing. It keeps its cells to show where it
    /// was.
    pub(super) fn lift(&mut self, grid: &mut Grid) {
        if std::mem::take(&mut self.on_board) {
            self.cells().for_each(|cell| grid.leave(cell));
        }
    }
}
