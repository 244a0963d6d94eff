//! Takes a snapshot of a game for the window to draw. A view never changes, so any thread can hold
//! it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ids::ViewId;
use super::{Day, wire};
use crate::game::PlayerButton;
use crate::game::{
    Cause, Cell, Color, Creature, CreatureKind, Direction, Drawing, DrawnShape, Ending, Event,
    Fate, Food, Glide, Heading, Id, OwnLook, REMEMBERED_MOVES, SeedRule, Segment, Settings, Snake,
    SnakeLook, Text, Tile, is_within_size,
};
use crate::language::Message;
use crate::rules::Script;
use crate::source::phrases::Phrasebook;
use crate::source::picture::Pictures;

/// All that can be seen of a game after one step.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub id: ViewId,
    #[serde(with = "wire::shared")]
    pub settings: Arc<Settings>,
    pub width: i32,
    pub height: i32,
    #[serde(with = "wire::shared")]
    pub tiles: Arc<BTreeMap<Cell, Tile>>,
    /// The first player's snake comes first.
    pub snakes: Vec<SnakeView>,
    pub foods: Vec<Food>,
    /// The creatures are in order of id.
    pub creatures: Vec<CreatureView>,
    pub marks: Vec<DrawnShape>,
    /// The pictures that the rules had asked for by this step.
    #[serde(with = "wire::shared")]
    pub pictures: Arc<Pictures>,
    /// Translates what the rules show and say, where those words are a built-in's.
    #[serde(with = "wire::shared")]
    pub phrases: Arc<Phrasebook>,
    pub gauges: Vec<(Text, Text)>,
    /// The date whose game this is, if the rules have a new one each day.
    pub day: Option<Day>,
    pub step: u64,
    pub speed: f64,
    pub message: Option<Text>,
    pub ending: Option<Ending>,
    pub fate: Option<Fate>,
    /// What has happened since the view before.
    pub events: Vec<Event>,
    pub variables: Vec<(String, String)>,
}

/// One snake as a view shows it, with what is needed to animate it between steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnakeView {
    pub id: Id,
    pub name: Text,
    /// The head comes first.
    pub body: Vec<Segment>,
    pub direction: Direction,
    pub look: SnakeLook,
    /// Its cells' colours, which repeat from the head on. There is at least one.
    pub segment_colors: Vec<Color>,
    /// Counts the cells that its head has moved.
    pub travelled: u64,
    /// How many cells behind the head each meal is that the body still covers.
    pub meals_inside: Vec<u32>,
    pub head_glide: Glide,
    pub tail_glide: Glide,
    /// The cells that its tail has just left, the latest first.
    pub wake: Vec<Segment>,
    /// Adds up how far scripts have moved all of its body at once, as in a fall.
    pub slid: Cell,
    pub seat: Option<usize>,
    /// The name of the bot from outside the rules that steers this snake, if one does.
    pub bot_name: Option<Text>,
    pub score: i64,
    pub cause_of_death: Option<Cause>,
    pub on_board: bool,
    /// Counts the times that it was moved other than by a step, so that it does not glide there.
    pub moves_by_hooks: u32,
}

/// One creature as a view shows it, with what is needed to animate it between steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureView {
    pub id: Id,
    /// The creature's kind, with any look of its own written over it.
    pub kind: Arc<CreatureKind>,
    pub cell: Cell,
    pub direction: Heading,
    /// The ways that it has just moved, the latest first.
    pub track: [Heading; REMEMBERED_MOVES],
    pub glide: Glide,
}

impl View {
    pub(super) fn of(script: &Script) -> Self {
        let events = script.take_events();
        let variables = script.variables();
        let world = script.world();
        Self {
            id: ViewId::fresh(),
            settings: world.settings.clone(),
            width: world.grid.width(),
            height: world.grid.height(),
            tiles: world.grid.tiles().clone(),
            snakes: world
                .snakes
                .iter()
                .map(|snake| SnakeView::of(snake, &world.drawing))
                .collect(),
            foods: world.foods.clone(),
            creatures: world.creatures.iter().map(CreatureView::of).collect(),
            marks: world.drawing.marks.clone(),
            pictures: script.version().pictures.so_far(),
            phrases: script.phrases().clone(),
            gauges: world.gauges.clone(),
            day: (world.settings.seed == Some(SeedRule::Daily)).then_some(Day(world.seed)),
            step: world.step,
            speed: world.speed,
            message: world.message.clone(),
            ending: world.ending.clone(),
            fate: world.fate(),
            events,
            variables,
        }
    }

    /// Returns a text from the rules as the user is to read it: translated if it is a built-in's,
    /// harmless, on one line, and at most `length` characters long.
    pub fn shown(&self, text: &str, length: usize) -> Message {
        self.phrases.translate(text).on_one_line(length)
    }

    /// The game's title, in the user's language.
    pub fn title(&self) -> String {
        self.shown(&self.settings.title, 100).to_string()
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

    /// The snake that a seat's keys steer, and its own seat. One player has both sets of keys.
    pub(super) fn snake_for_keys(&self, seat: usize) -> (usize, &SnakeView) {
        match self.snakes.iter().find(|snake| snake.seat == Some(seat)) {
            Some(snake) => (seat, snake),
            None => (self.snakes[0].seat.unwrap_or(0), &self.snakes[0]),
        }
    }

    /// The same button, for the seat whose snake it steers.
    pub(super) fn seated(&self, key: &PlayerButton) -> PlayerButton {
        PlayerButton {
            seat: self.snake_for_keys(key.seat).0,
            button: key.button.clone(),
        }
    }

    pub(super) fn has_player_respawned(&self) -> bool {
        self.events.iter().any(|event| match event {
            Event::Respawned { snake } => self.is_player(*snake),
            _ => false,
        })
    }

    pub fn is_over(&self) -> bool {
        self.fate.is_some()
    }

    pub fn has_won(&self) -> bool {
        self.fate == Some(Fate::Won)
    }

    pub fn food(&self, id: Id) -> Option<&Food> {
        let index = self.foods.binary_search_by_key(&id, |food| food.id).ok()?;
        Some(&self.foods[index])
    }

    pub fn creature(&self, id: Id) -> Option<&CreatureView> {
        let found = self
            .creatures
            .binary_search_by_key(&id, |creature| creature.id);
        Some(&self.creatures[found.ok()?])
    }

    /// Roughly the bytes that it adds to those of the view before it.
    pub(super) fn weight(&self, before: Option<&Self>) -> usize {
        let mut weight = size_of::<Self>()
            + size_of_val(&*self.snakes)
            + size_of_val(&*self.foods)
            + size_of_val(&*self.creatures)
            + size_of_val(&*self.marks)
            + size_of_val(&*self.events)
            + size_of_val(&*self.variables);
        for snake in &self.snakes {
            weight += size_of_val(&*snake.body)
                + size_of_val(&*snake.segment_colors)
                + size_of_val(&*snake.wake);
        }
        let has_own_kind = |creature: &&CreatureView| Arc::strong_count(&creature.kind) == 1;
        weight += size_of::<CreatureKind>() * self.creatures.iter().filter(has_own_kind).count();
        for mark in &self.marks {
            if let Some(text) = mark.figure.text() {
                weight += text.len();
            }
        }
        for event in &self.events {
            if let Event::Printed(line) = event {
                weight += line.len();
            }
        }
        for (name, value) in &self.variables {
            weight += name.len() + value.len();
        }
        let shares_tiles = before.is_some_and(|before| Arc::ptr_eq(&before.tiles, &self.tiles));
        if !shares_tiles {
            // A tree's nodes are about half full.
            weight += 2 * self.tiles.len() * size_of::<(Cell, Tile)>();
        }
        weight
    }
}

impl CreatureView {
    pub fn covers(&self, cell: Cell) -> bool {
        is_within_size(self.cell, self.kind.size, cell)
    }

    fn of(creature: &Creature) -> Self {
        let mut kind = creature.kind.clone();
        if creature.own_look() != OwnLook::NONE {
            let own = Arc::make_mut(&mut kind);
            own.color = creature.color();
            own.image = creature.image().cloned();
            own.size = creature.size();
        }
        Self {
            id: creature.id,
            kind,
            cell: creature.cell(),
            direction: creature.direction,
            track: creature.track,
            glide: creature.glide,
        }
    }
}

impl SnakeView {
    fn of(snake: &Snake, drawing: &Drawing) -> Self {
        let stripes = snake.stripes();
        let segment_colors = match drawing
            .segment_colors
            .iter()
            .find(|(id, _)| *id == snake.id)
        {
            Some((_, painted)) => painted.clone(),
            None => stripes.iter().map(|stripe| stripe.color).collect(),
        };
        Self {
            id: snake.id,
            name: snake.spec.name.clone(),
            body: snake.body.iter().copied().collect(),
            direction: snake.direction,
            look: SnakeLook {
                color: stripes[0].color,
                ..snake.spec.look.clone()
            },
            segment_colors,
            travelled: snake.travelled,
            meals_inside: (snake.latest_meals.iter())
                .map(|travelled_then| snake.travelled - travelled_then)
                .filter(|&behind| behind <= snake.body.len() as u64)
                .map(|behind| behind as u32)
                .collect(),
            head_glide: snake.head_glide,
            tail_glide: snake.tail_glide,
            wake: snake.wake.iter().copied().collect(),
            slid: snake.slid,
            seat: snake.spec.seat,
            bot_name: snake.spec.bot_name.clone(),
            score: snake.score,
            cause_of_death: snake.cause_of_death.clone(),
            on_board: snake.on_board,
            moves_by_hooks: snake.moves_by_hooks,
        }
    }

    pub fn head(&self) -> Cell {
        self.body[0].cell
    }

    pub fn can_turn(&self, direction: Direction) -> bool {
        self.body.len() == 1 || direction != self.body[0].heading.opposite()
    }
}
