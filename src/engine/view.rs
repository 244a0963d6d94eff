//! All that can be seen of a game after one step. It never changes, so any thread can hold it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::{
    Cause, Cell, Direction, Ending, Event, Fate, Food, Id, Mark, Segment, Settings, Snake,
    SnakeLook, Text, Tile,
};
use crate::rules::{Definition, Script};

#[derive(Debug)]
pub struct View {
    pub settings: Arc<Settings>,
    pub width: i32,
    pub height: i32,
    pub tiles: Arc<BTreeMap<Cell, Tile>>,
    /// The first player's comes first.
    pub snakes: Vec<SnakeView>,
    pub foods: Vec<Food>,
    pub marks: Vec<Mark>,
    pub gauges: Vec<(Text, Text)>,
    pub step: u64,
    pub speed: f64,
    pub message: Option<Text>,
    pub ending: Option<Ending>,
    pub fate: Option<Fate>,
    pub verdict: Option<Text>,
    /// What happened on the way here from the view before.
    pub events: Vec<Event>,
    /// The functions that ran on the way.
    pub runs: Vec<Definition>,
    pub variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct SnakeView {
    pub id: Id,
    /// Head first.
    pub body: Vec<Segment>,
    pub direction: Direction,
    pub look: SnakeLook,
    pub seat: Option<usize>,
    pub score: i64,
    pub cause_of_death: Option<Cause>,
    pub on_board: bool,
    pub jolts: u32,
}

impl View {
    pub(super) fn of(script: &Script) -> Self {
        let (events, runs, variables) =
            (script.take_events(), script.take_runs(), script.variables());
        let world = script.world();
        Self {
            settings: world.settings.clone(),
            width: world.grid.width(),
            height: world.grid.height(),
            tiles: world.grid.tiles().clone(),
            snakes: world.snakes.iter().map(SnakeView::of).collect(),
            foods: world.foods.clone(),
            marks: world.marks.clone(),
            gauges: world.gauges.clone(),
            step: world.step,
            speed: world.speed,
            message: world.message.clone(),
            ending: world.ending.clone(),
            fate: world.fate(),
            verdict: world.verdict().cloned(),
            events,
            runs,
            variables,
        }
    }

    pub fn score(&self) -> i64 {
        self.snakes[0].score
    }

    pub fn snake(&self, id: Id) -> Option<&SnakeView> {
        self.snakes.iter().find(|snake| snake.id == id)
    }

    pub fn is_player(&self, id: Id) -> bool {
        self.snake(id).is_some_and(|snake| snake.seat.is_some())
    }

    pub fn has_won(&self) -> bool {
        self.fate == Some(Fate::Won)
    }

    pub fn food(&self, id: Id) -> Option<&Food> {
        self.foods
            .binary_search_by_key(&id, |food| food.id)
            .ok()
            .map(|index| &self.foods[index])
    }

    /// Roughly the memory that it adds to that of the view before it.
    pub(super) fn weight(&self, before: Option<&Self>) -> usize {
        let has_own_tiles = before.is_none_or(|before| !Arc::ptr_eq(&before.tiles, &self.tiles));
        let printed = self.events.iter().map(|event| {
            if let Event::Printed(line) = event {
                line.len()
            } else {
                0
            }
        });
        size_of::<Self>()
            + self
                .snakes
                .iter()
                .map(|snake| size_of::<SnakeView>() + size_of_val(&*snake.body))
                .sum::<usize>()
            + size_of_val(&*self.foods)
            + size_of_val(&*self.marks)
            + size_of_val(&*self.events)
            + size_of_val(&*self.runs)
            + printed.sum::<usize>()
            + 2 * size_of_val(&*self.variables)
            + usize::from(has_own_tiles) * self.tiles.len() * 2 * size_of::<(Cell, Tile)>()
    }
}

impl SnakeView {
    fn of(snake: &Snake) -> Self {
        let color = snake
            .color
            .as_ref()
            .map_or(snake.spec.look.color, |(_, color)| *color);
        Self {
            id: snake.id,
            body: snake.body.iter().copied().collect(),
            direction: snake.direction,
            look: SnakeLook {
                color,
                ..snake.spec.look
            },
            seat: snake.spec.seat,
            score: snake.score,
            cause_of_death: snake.cause_of_death.clone(),
            on_board: snake.on_board,
            jolts: snake.jolts,
        }
    }

    pub fn head(&self) -> Cell {
        self.body[0].cell
    }

    /// How it died, to follow "The snake".
    pub fn fate(&self) -> Option<String> {
        Some(match self.cause_of_death.as_ref()? {
            Cause::Edge => "hit the wall".into(),
            Cause::Tile(name) if &**name == "wall" => "hit the wall".into(),
            Cause::OwnBody => "bit its own body".into(),
            Cause::OtherSnake => "ran into a snake".into(),
            cause => format!("died: {}", crate::text::one_line(cause.word(), 40)),
        })
    }
}
