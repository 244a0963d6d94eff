//! The plain values of the rules, typed, so that a step never reads a Lua table.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bots::BotKind;
use super::{Cell, Color, Direction, Shape, SnakeLook, Text};

words! {
    Wall { Solid = "solid", Wrap = "wrap", Bounce = "bounce", Stop = "stop" }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub title: Text,
    pub width: i32,
    pub height: i32,
    pub color: Color,
    pub frame_color: Option<Color>,
    pub chequered: bool,
    /// The tiles that the map lays, by name.
    pub map: Arc<[(Cell, Text)]>,
    /// The first player's snake, then the rivals.
    pub snakes: Vec<SnakeSpec>,
    pub speed: f64,
    /// By [`super::Side`].
    pub walls: [Wall; 4],
    pub tail_is_solid: bool,
    pub foods: BTreeMap<Text, Arc<FoodKind>>,
    pub food_count: usize,
    pub tiles: BTreeMap<Text, Arc<TileKind>>,
    pub messages: BTreeMap<i64, Text>,
    pub show_score: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnakeSpec {
    pub name: Text,
    pub length: usize,
    pub direction: Direction,
    pub x: Option<i32>,
    pub y: Option<i32>,
    pub look: SnakeLook,
    /// The body's colour as the rules spell it.
    pub color_name: Text,
    /// Which player's keys steer it.
    pub seat: Option<usize>,
    pub pilot: Option<Pilot>,
}

/// What steers a snake when no key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pilot {
    BuiltIn(BotKind),
    Script,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoodKind {
    pub name: Text,
    pub points: i64,
    pub grow: i64,
    pub weight: f64,
    /// 1 for the kind worth least.
    pub rank: usize,
    pub color: Color,
    pub shape: Shape,
    pub lifetime: Option<u64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TileKind {
    pub name: Text,
    pub solid: bool,
    pub color: Color,
    pub shape: Shape,
    pub lifetime: Option<u64>,
}

impl Settings {
    pub fn wall(&self, direction: Direction) -> Wall {
        self.walls[direction.side() as usize]
    }

    /// Whether the same snakes, foods and tiles belong on a board of the same shape.
    pub(super) fn has_same_board(&self, other: &Self) -> bool {
        self.width == other.width
            && self.height == other.height
            && self.walls == other.walls
            && self.map == other.map
            && self.snakes == other.snakes
            && self.foods == other.foods
            && self.tiles == other.tiles
    }

    /// The message of the highest threshold that `score` reaches.
    pub fn message_at(&self, score: i64) -> Option<&Text> {
        self.messages
            .range(..=score)
            .next_back()
            .map(|(_, text)| text)
    }
}
