//! The plain values of the rules, typed, so that a step never reads a Lua table.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bots::BotKind;
use super::{
    Button, Color, CreatureKind, Direction, Image, KeyBinding, Map, NamedColor, Note, Shape,
    SnakeLook, Text, ThingKind,
};

words! {
    /// What an edge of the board does to a snake that runs into it.
    EdgeRule { Solid = "solid", Wrap = "wrap", Bounce = "bounce", Stop = "stop" }
}

/// The plain values of the rules as Rust types, which is the form in which a step reads them.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub title: Text,
    pub width: i32,
    pub height: i32,
    pub color: Color,
    pub frame_color: Option<Color>,
    pub chequered: bool,
    /// How many cells are on screen each way, if not the whole board.
    pub view: Option<i32>,
    pub map: Map,
    /// The first player's snake, then the rivals.
    pub snakes: Vec<SnakeSpec>,
    pub speed: f64,
    pub speed_factor: f64,
    /// Whether a key takes each step, in place of the clock.
    pub is_in_turns: bool,
    pub seed: Option<SeedRule>,
    /// What each edge does, indexed by [`super::Side`].
    pub walls: [EdgeRule; 4],
    pub tail_is_solid: bool,
    pub foods: BTreeMap<Text, Arc<FoodKind>>,
    pub food_count: usize,
    pub tiles: BTreeMap<Text, Arc<TileKind>>,
    pub creatures: BTreeMap<Text, Arc<CreatureKind>>,
    pub messages: BTreeMap<i64, Text>,
    pub show_score: bool,
    pub music: Vec<Note>,
}

/// The settings of one snake, from `rules.snake` or an entry of `rules.rivals`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnakeSpec {
    pub name: Text,
    pub length: usize,
    pub direction: Direction,
    pub x: Option<i32>,
    pub y: Option<i32>,
    pub look: SnakeLook,
    /// The body's colours, which repeat from the head on. There is at least one.
    pub stripes: Arc<[NamedColor]>,
    /// How many moves the snake makes in a step.
    pub pace: f64,
    /// Which player's keys steer it.
    pub seat: Option<usize>,
    /// The keys that the rules give its player.
    pub keys: Arc<[KeyBinding]>,
    pub pilot: Option<Pilot>,
    /// The name of the bot from outside the rules that has been given this snake.
    pub bot_name: Option<Text>,
}

impl SnakeSpec {
    pub fn has_own_steering_keys(&self) -> bool {
        let steers = |binding: &KeyBinding| matches!(binding.button, Button::Move(_));
        self.keys.iter().any(steers)
    }
}

/// The seed that the rules ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeedRule {
    Fixed(u64),
    /// A seed that is the same for everyone on one date.
    Daily,
}

/// What steers a snake when no key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pilot {
    BuiltIn(BotKind),
    Script,
}

/// The settings that all foods of one name share, from an entry of `rules.foods`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoodKind {
    pub name: Text,
    pub points: i64,
    pub grow: i64,
    pub weight: f64,
    /// The kind's place in order of points, with 1 for the kind worth least.
    pub rank: usize,
    /// Whether it counts in `snake.eaten`.
    pub is_meal: bool,
    /// How many cells wide it is drawn.
    pub size: f64,
    pub color: Color,
    pub shape: Shape,
    pub image: Option<Image>,
    pub lifetime: Option<u64>,
}

/// The settings that all tiles of one name share, from an entry of `rules.tiles`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TileKind {
    pub name: Text,
    pub solid: bool,
    pub color: Color,
    pub shape: Shape,
    pub image: Option<Image>,
    pub lifetime: Option<u64>,
}

impl Settings {
    pub fn wall(&self, direction: Direction) -> EdgeRule {
        self.walls[direction.side() as usize]
    }

    /// Whether the same snakes, foods and tiles belong on a board of the same shape.
    pub(super) fn has_same_board(&self, other: &Self) -> bool {
        self.width == other.width
            && self.height == other.height
            && self.walls == other.walls
            && self.map.tiles == other.map.tiles
            && self.snakes == other.snakes
            && self.foods == other.foods
            && self.tiles == other.tiles
            && self.creatures == other.creatures
    }

    /// Whether several bots from outside the rules play against each other.
    pub fn is_bot_match(&self) -> bool {
        let mut bots = self.snakes.iter().filter(|snake| snake.bot_name.is_some());
        bots.nth(1).is_some()
    }

    /// The player who steers with the second set of keys, which is W, A, S and D unless changed.
    pub fn seat_of_letter_keys(&self) -> Option<usize> {
        let rivals = self.snakes.iter().skip(1);
        rivals
            .filter(|rival| !rival.has_own_steering_keys())
            .find_map(|rival| rival.seat)
    }

    /// The name of each kind of tile, then of food, and then of creature.
    pub fn kinds(&self) -> impl Iterator<Item = (ThingKind, &Text)> {
        let tiles = self.tiles.keys().map(|name| (ThingKind::Tile, name));
        let foods = self.foods.keys().map(|name| (ThingKind::Food, name));
        let creatures = self
            .creatures
            .keys()
            .map(|name| (ThingKind::Creature, name));
        tiles.chain(foods).chain(creatures)
    }

    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let foods = self.foods.values().map(|kind| &kind.image);
        let tiles = self.tiles.values().map(|kind| &kind.image);
        let creatures = self.creatures.values().map(|kind| &kind.image);
        let heads = self.snakes.iter().map(|snake| &snake.look.head_image);
        foods.chain(tiles).chain(creatures).chain(heads).flatten()
    }

    /// The message of the highest threshold that `score` reaches.
    pub fn message_at(&self, score: i64) -> Option<&Text> {
        self.messages
            .range(..=score)
            .next_back()
            .map(|(_, text)| text)
    }
}
