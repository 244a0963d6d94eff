//! The whole state of a game outside Lua.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{
    Agenda, Cell, Creatures, Drawing, Edition, Ending, Event, Events, Fate, Food, Gait,
    GoalStaging, Grid, Input, Kept, MapThing, Mover, Random, Settings, Snake, Stream, Text, Tile,
    TileKind,
};
use crate::limits;

/// The number that identifies a snake, a food or a creature. A game never uses one twice.
pub type Id = u64;

/// The whole state of a game outside Lua: the board, all that is on it, and the settings.
#[derive(Clone, Debug)]
pub struct World {
    pub settings: Arc<Settings>,
    pub grid: Grid,
    /// The first player's snake comes first, and never leaves.
    pub snakes: Vec<Snake>,
    /// Oldest first, so in order of id.
    pub foods: Vec<Food>,
    pub creatures: Creatures,
    /// What came into the latest step.
    pub input: Input,
    pub staging: GoalStaging,
    pub agenda: Agenda,
    /// Whether nothing has moved in the latest step, because an answer opened another prompt.
    pub is_held_by_prompt: bool,
    /// Whether the rules have asked in the latest step that a person's key should not take it.
    pub is_key_ignored: bool,
    /// `game.kept`, as the latest step or save left it.
    pub kept: Arc<Kept>,
    pub step: u64,
    /// The latest step in which any snake ate.
    pub(super) last_meal_step: u64,
    /// Seconds of play.
    pub time: f64,
    pub speed: f64,
    /// The speed before `speed_factor`, which is what a script reads as `rules.speed`.
    pub speed_of_rules: f64,
    pub message: Option<Text>,
    pub drawing: Drawing,
    /// Labels and values to show beside the score.
    pub gauges: Vec<(Text, Text)>,
    pub ending: Option<Ending>,
    pub events: Events,
    pub seed: u64,
    pub edition: Edition,
    pub script_random: Random,
    pub(super) food_random: Random,
    pub(super) creature_random: Random,
    /// Whether the board has yet to catch up with the settings.
    pub(super) behind_settings: bool,
    /// Whether tiles or snakes may have landed on food, or walled it in.
    pub(super) food_disturbed: bool,
    pub(super) laid_map: Arc<[(Cell, Text)]>,
    /// Whether the rules have given the same map again, so that its tiles are to be reset.
    pub(super) is_map_due_again: bool,
    pub(super) laid_things: Arc<[MapThing]>,
    /// Things that play took off the board, and that a save has since taken off the map.
    pub(super) spent_things: BTreeSet<MapThing>,
    /// Whether play has given a map, so that all its foods and creatures are to be laid afresh.
    pub are_map_things_due_again: bool,
    last_id: Id,
}

impl World {
    /// An empty board. [`super::follow_rules`] puts the tiles, snakes and food on it.
    pub fn new(settings: Arc<Settings>, seed: u64, edition: Edition) -> Self {
        Self {
            grid: Grid::new(settings.width, settings.height),
            speed: settings.speed,
            speed_of_rules: settings.speed,
            settings,
            snakes: Vec::new(),
            foods: Vec::new(),
            creatures: Creatures::default(),
            input: Input::default(),
            staging: GoalStaging::None,
            agenda: Agenda::default(),
            is_held_by_prompt: false,
            is_key_ignored: false,
            kept: Arc::default(),
            step: 0,
            last_meal_step: 0,
            time: 0.0,
            message: None,
            drawing: Drawing::default(),
            gauges: Vec::new(),
            ending: None,
            events: Events::default(),
            seed,
            edition,
            script_random: Random::new(seed, Stream::Script),
            food_random: Random::new(seed, Stream::Food),
            creature_random: Random::new(seed, Stream::Creatures),
            is_map_due_again: false,
            behind_settings: true,
            food_disturbed: false,
            laid_map: Arc::new([]),
            laid_things: Arc::default(),
            spent_things: BTreeSet::new(),
            are_map_things_due_again: false,
            last_id: 0,
        }
    }

    /// Values apply at once; the board's size and what is on it wait for [`super::follow_rules`].
    pub fn set_settings(&mut self, settings: Arc<Settings>) {
        self.grid
            .effort
            .add(4 * (self.foods.len() + self.creatures.len()));
        for food in &mut self.foods {
            if let Some(kind) = settings.foods.get(&food.kind.name) {
                food.kind = kind.clone();
            }
        }
        self.creatures.follow_kinds(&settings);
        self.grid.follow_walls(&settings);
        self.settings = settings;
        self.behind_settings = true;
    }

    /// The map's tiles go back to where it has them, when the board next follows the rules.
    pub fn lay_map_again(&mut self) {
        self.is_map_due_again = true;
        self.behind_settings = true;
    }

    /// Takes the settings of a save. If they change nothing on the board, the board is left alone.
    pub fn take_over(&mut self, settings: Arc<Settings>) {
        if self.edition != Edition::First && self.settings.has_same_board(&settings) {
            self.settings = settings;
        } else {
            self.set_settings(settings);
        }
    }

    pub(super) fn new_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    /// The first player's score.
    pub fn score(&self) -> i64 {
        self.snakes.first().map_or(0, |snake| snake.score)
    }

    pub fn snake_index(&self, id: Id) -> Option<usize> {
        self.snakes.iter().position(|snake| snake.id == id)
    }

    pub fn snake_in_seat(&self, seat: usize) -> Option<usize> {
        let is_there = |snake: &Snake| snake.spec.seat == Some(seat);
        self.snakes.iter().position(is_there)
    }

    /// The living snakes that have any part of their body on `cell`.
    pub fn snakes_on(&self, cell: Cell) -> Vec<usize> {
        let mut found = Vec::new();
        if self.grid.segments_on(cell) == 0 {
            return found;
        }
        for (index, snake) in self.snakes.iter().enumerate() {
            self.grid.effort.add(snake.body.len() / 4);
            if snake.is_alive() && snake.on_board && snake.cells().any(|own| own == cell) {
                found.push(index);
            }
        }
        found
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The one answer to how a game ended, for the window and every command. `None` while it goes on.
    pub fn fate(&self) -> Option<Fate> {
        if self.ending.as_ref()?.won {
            return Some(Fate::Won);
        }
        Some(match &self.snakes[0].cause_of_death {
            Some(cause) => Fate::Died(cause.clone()),
            None => Fate::Finished,
        })
    }

    /// A script's own last word, or else the message that the score has reached.
    pub fn verdict(&self) -> Option<&Text> {
        let last_word = self.ending.as_ref().and_then(|ending| ending.text.as_ref());
        last_word.or(self.message.as_ref())
    }

    /// Ends the game, unless it has ended already.
    pub fn finish(&mut self, ending: Ending) {
        if !self.is_over() {
            self.events.push(Event::Finished(ending.clone()));
            self.ending = Some(ending);
        }
    }

    pub fn food_index(&self, id: Id) -> Option<usize> {
        self.foods.binary_search_by_key(&id, |food| food.id).ok()
    }

    pub fn food_index_at(&self, cell: Cell) -> Option<usize> {
        if !self.grid.has_food(cell) {
            return None;
        }
        self.grid.effort.add(self.foods.len() / 16);
        self.foods.iter().position(|food| food.cell == cell)
    }

    pub fn food_at(&self, cell: Cell) -> Option<&Food> {
        Some(&self.foods[self.food_index_at(cell)?])
    }

    pub fn has_deadly_creature_on(&self, cell: Cell) -> bool {
        self.creatures.on(cell).any(|creature| creature.kind.deadly)
    }

    /// Whether a deadly creature is this many moves from `cell`, or fewer.
    pub fn has_deadly_creature_near(&self, cell: Cell, moves: i32) -> bool {
        self.grid.effort.add(self.creatures.len() / 2);
        self.creatures.iter().any(|creature| {
            let reach = match creature.kind.mover {
                Mover::BuiltIn(Gait::Still) => 0,
                _ => moves * creature.kind.pace.ceil() as i32,
            };
            let reach = reach + 2 * creature.reach();
            creature.kind.deadly && self.grid.distance(creature.cell(), cell) <= reach
        })
    }

    /// How much the food on `cell` makes a snake that arrives there grow.
    pub(super) fn growth_at(&self, snake: &Snake, cell: Cell) -> i64 {
        match self.food_at(cell) {
            Some(food) if snake.declined_food != Some(food.id) => food.kind.grow.max(0),
            _ => 0,
        }
    }

    pub fn heads(&self) -> impl Iterator<Item = Cell> {
        self.snakes
            .iter()
            .filter(|snake| snake.on_board && snake.is_alive())
            .map(Snake::head)
    }

    pub fn grow(&mut self, snake: usize, amount: i64) {
        let snake = &mut self.snakes[snake];
        let before = snake.full_length();
        snake.grow(amount, &mut self.grid);
        let cells = snake.full_length() - before;
        if cells != 0 {
            self.events.push(Event::Grew {
                snake: snake.id,
                cells,
            });
        }
    }

    pub fn set_score(&mut self, snake: usize, score: i64) {
        let snake = &mut self.snakes[snake];
        let before = snake.score;
        snake.score = score.clamp(-limits::SCORE, limits::SCORE);
        let points = snake.score - before;
        if points != 0 {
            self.events.push(Event::Scored {
                snake: snake.id,
                points,
            });
        }
    }

    /// Reverses a snake. One that was about to move stays put, as in a bounce, because its target
    /// is by the other end.
    pub fn reverse(&mut self, snake: usize) {
        let snake = &mut self.snakes[snake];
        self.grid.effort.add(snake.body.len());
        snake.reverse();
        if self.edition != Edition::First {
            snake.target = None;
        }
    }

    /// Does nothing off the board. A tile may lie under a snake: only entering one is a crash.
    pub fn set_tile(&mut self, cell: Cell, kind: Option<Arc<TileKind>>) {
        if self.grid.contains(cell) {
            let tile = kind.map(|kind| Tile {
                kind,
                born: self.step,
                from_map: false,
            });
            self.replace_tile(cell, tile);
            self.food_disturbed = true;
        }
    }

    /// A tile that takes the place of one with the same name is no event.
    pub(super) fn replace_tile(&mut self, cell: Cell, tile: Option<Tile>) {
        let new = tile.as_ref().map(|tile| tile.as_thing(cell));
        let old = self.grid.set_tile(cell, tile);
        let old = old.map(|tile| tile.as_thing(cell));
        if old != new {
            self.events.extend(old.map(Event::Removed));
            self.events.extend(new.map(Event::Added));
        }
    }

    /// Whether a head could enter `cell` in the next step, if no other head does.
    #[inline]
    pub fn is_safe(&self, cell: Cell) -> bool {
        let has_room = self.grid.is_open(cell) || self.is_being_left(cell);
        has_room && (self.creatures.is_empty() || !self.has_deadly_creature_on(cell))
    }

    fn is_being_left(&self, cell: Cell) -> bool {
        let leaving = |snake: &Snake| {
            if !snake.on_board {
                return false;
            }
            if !snake.is_alive() {
                self.grid.effort.add(snake.body.len() / 4);
                return snake.cells().any(|own| own == cell);
            }
            let tail_leaves = snake.growth == 0 && !self.settings.tail_is_solid;
            tail_leaves && snake.tail() == cell
        };
        self.grid.segments_on(cell) == 1
            && !self.grid.is_solid(cell)
            && self.snakes.iter().any(leaving)
    }
}
