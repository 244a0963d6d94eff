//! Turns the checked rules into the typed settings that a step reads.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::value::{RuleTable, RuleValue};
use crate::advice::{Complaint, Mistake, RuleFault};
use crate::api::{FIRST_SNAKE_NAME, Key};
use crate::game::bots::BotKind;
use crate::game::{
    Cell, Color, Direction, FoodKind, Pilot, SEATS, Settings, Shape, Side, SnakeLook, SnakeShape,
    SnakeSpec, Text, TileKind, Wall,
};
use crate::limits;

const fn rgb(hex: u32) -> Color {
    Color([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 255])
}

const SNAKE_COLORS: &[&str] = &[
    "#4ade80", "#60a5fa", "#f472b6", "#fbbf24", "#a78bfa", "#2dd4bf",
];
const APPLE_COLOR: Color = rgb(0xff6347);
const FOOD_COLORS: &[Color] = &[
    rgb(0xfacc15),
    rgb(0xc084fc),
    rgb(0x38bdf8),
    rgb(0xfb923c),
    rgb(0xf9a8d4),
    rgb(0xf1f5f9),
];

/// A record that has been checked, so that whatever has a default is there.
#[derive(Clone, Copy)]
struct Fields<'a>(&'a RuleTable);

impl<'a> Fields<'a> {
    fn table(self, name: &str) -> Self {
        Self(
            self.0
                .get(name)
                .and_then(RuleValue::table)
                .expect("tables have defaults"),
        )
    }

    fn entries(self) -> impl Iterator<Item = (&'a Text, Self)> {
        self.0.entries.iter().filter_map(|(key, value)| match key {
            Key::Name(name) => Some((name, Self(value.table()?))),
            Key::Number(_) => None,
        })
    }

    fn number(self, name: &str) -> Option<f64> {
        self.0.get(name)?.number()
    }

    fn whole(self, name: &str) -> i64 {
        self.number(name).unwrap_or_default() as i64
    }

    fn flag(self, name: &str) -> bool {
        self.0.get(name) == Some(&RuleValue::Flag(true))
    }

    fn text(self, name: &str) -> Option<&'a Text> {
        self.0.get(name)?.text()
    }

    fn word<T>(self, name: &str, from_word: fn(&str) -> Option<T>) -> Option<T> {
        from_word(self.text(name)?)
    }

    fn color(self, name: &str) -> Option<Color> {
        Color::parse(self.text(name)?)
    }

    fn lifetime(self) -> Option<u64> {
        self.number("lifetime").map(|steps| steps as u64)
    }
}

/// Fails on what no single assignment could show: rules that do not fit each other.
pub fn build(values: &RuleTable) -> Result<Settings, Mistake> {
    let rules = Fields(values);
    let grid = rules.table("grid");
    let wall = |side: Side| match values.get("walls") {
        Some(RuleValue::Table(sides)) => Fields(sides).word(side.word(), Wall::from_word),
        _ => rules.word("walls", Wall::from_word),
    };
    let messages = rules
        .table("messages")
        .0
        .entries
        .iter()
        .filter_map(|(key, text)| match key {
            Key::Number(score) => Some((*score, text.text()?.clone())),
            Key::Name(_) => None,
        });
    Ok(Settings {
        title: rules.text("title").cloned().unwrap_or_default(),
        width: grid.whole("width") as i32,
        height: grid.whole("height") as i32,
        color: grid.color("color").unwrap_or(rgb(0)),
        frame_color: grid.color("frame_color"),
        chequered: grid.flag("chequered"),
        map: map(grid.text("map").map_or("", |map| map), rules.table("tiles"))?,
        snakes: snakes(rules)?,
        speed: rules.number("speed").unwrap_or(1.0),
        walls: std::array::from_fn(|side| wall(Side::ALL[side]).unwrap_or(Wall::Solid)),
        tail_is_solid: rules.flag("tail_is_solid"),
        foods: foods(rules.table("foods")),
        food_count: rules.whole("food_count") as usize,
        tiles: rules
            .table("tiles")
            .entries()
            .map(|(name, fields)| (name.clone(), tile(name, fields)))
            .collect(),
        messages: messages.collect(),
        show_score: rules.flag("show_score"),
    })
}

/// In instructions.
pub fn cost_of_building(values: &RuleTable) -> usize {
    let rules = Fields(values);
    let map = rules.table("grid").text("map").map_or(0, |map| map.len());
    let tables = ["foods", "tiles", "rivals", "messages"];
    let entries: usize = tables
        .map(|name| rules.table(name).0.entries.len())
        .iter()
        .sum();
    200 + map + 50 * entries
}

fn snakes(rules: Fields) -> Result<Vec<SnakeSpec>, Mistake> {
    let mut snakes = vec![snake(
        FIRST_SNAKE_NAME.into(),
        rules.table("snake"),
        Some(0),
        0,
    )];
    for (name, rival) in rules.table("rivals").entries() {
        let refuse = |fault: RuleFault| Err(fault.at(&["rivals".into(), Key::Name(name.clone())]));
        let seats_taken = snakes.iter().filter(|snake| snake.seat.is_some()).count();
        let seat = rival.flag("player").then_some(seats_taken);
        if &**name == FIRST_SNAKE_NAME {
            return refuse(RuleFault::RivalNamedPlayer);
        }
        if seat == Some(SEATS) {
            return refuse(RuleFault::TooManyPlayers);
        }
        if snakes.len() == limits::SNAKES {
            return refuse(RuleFault::TooManySnakes);
        }
        snakes.push(snake(name.clone(), rival, seat, snakes.len()));
    }
    Ok(snakes)
}

fn snake(name: Text, fields: Fields, seat: Option<usize>, position: usize) -> SnakeSpec {
    let color_name = fields
        .text("color")
        .cloned()
        .unwrap_or_else(|| SNAKE_COLORS[position % SNAKE_COLORS.len()].into());
    SnakeSpec {
        name,
        length: fields.whole("length") as usize,
        direction: fields
            .word("direction", Direction::from_word)
            .unwrap_or(Direction::Right),
        x: fields.number("x").map(|x| x as i32),
        y: fields.number("y").map(|y| y as i32),
        look: SnakeLook {
            color: Color::parse(&color_name).unwrap_or(rgb(0)),
            head_color: fields.color("head_color"),
            tail_color: fields.color("tail_color"),
            shape: fields
                .word("shape", SnakeShape::from_word)
                .unwrap_or(SnakeShape::Smooth),
        },
        color_name,
        seat,
        pilot: match fields.0.get("bot") {
            Some(RuleValue::Function(_)) => Some(Pilot::Script),
            _ => fields.word("bot", BotKind::from_word).map(Pilot::BuiltIn),
        },
    }
}

fn foods(foods: Fields) -> BTreeMap<Text, Arc<FoodKind>> {
    let mut prices: Vec<i64> = foods
        .entries()
        .map(|(_, food)| food.whole("points"))
        .collect();
    prices.sort_unstable();
    prices.dedup();

    // Spare looks go out in the order of declaration, so a new kind leaves the others as they are.
    let mut declared: Vec<_> = foods.entries().collect();
    declared.sort_by_key(|(_, food)| food.0.identity);
    let chosen = |name: &str, food: Fields| {
        food.word("shape", Shape::from_word)
            .or(Shape::from_word(name))
    };
    let taken: Vec<Shape> = declared
        .iter()
        .filter_map(|(name, food)| chosen(name, *food))
        .collect();
    let is_spare = |shape: &&Shape| {
        !taken.contains(shape)
            && !matches!(
                shape,
                Shape::Apple | Shape::Key | Shape::Block | Shape::Fill
            )
    };
    let mut spare_shapes = Shape::ALL.iter().filter(is_spare).copied();

    let kinds = declared
        .iter()
        .zip(FOOD_COLORS.iter().cycle())
        .map(|(&(name, food), &color)| FoodKind {
            name: name.clone(),
            points: food.whole("points"),
            grow: food.whole("grow"),
            weight: food.number("weight").unwrap_or_default(),
            rank: prices.partition_point(|&price| price < food.whole("points")) + 1,
            color: food.color("color").unwrap_or(if &**name == "apple" {
                APPLE_COLOR
            } else {
                color
            }),
            shape: chosen(name, food)
                .or_else(|| spare_shapes.next())
                .unwrap_or(Shape::Circle),
            lifetime: food.lifetime(),
        });
    kinds
        .map(|kind| (kind.name.clone(), Arc::new(kind)))
        .collect()
}

fn tile(name: &Text, fields: Fields) -> Arc<TileKind> {
    Arc::new(TileKind {
        name: name.clone(),
        solid: fields.flag("solid"),
        color: fields.color("color").unwrap_or(rgb(0)),
        shape: fields
            .word("shape", Shape::from_word)
            .unwrap_or(Shape::Block),
        lifetime: fields.lifetime(),
    })
}

/// The rows of a map, without the blank lines around them or the indent that they share.
fn rows(map: &str) -> Vec<&str> {
    let lines: Vec<&str> = map
        .trim_end()
        .lines()
        .map(str::trim_end)
        .skip_while(|line| line.is_empty())
        .collect();
    let indents = lines
        .iter()
        .filter_map(|line| line.find(|symbol| symbol != ' ' && symbol != '\t'));
    let indent = indents.min().unwrap_or(0);
    lines
        .iter()
        .map(|line| line.get(indent..).unwrap_or_default())
        .collect()
}

pub fn map_size(map: &str) -> Result<(usize, usize), Complaint> {
    let rows = rows(map);
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .unwrap_or(0);
    let height = rows.len();
    match width.max(height) as i64 {
        0 => Err(Complaint::EmptyMap),
        1..=limits::BOARD_SIDE => Ok((width, height)),
        _ => Err(Complaint::HugeMap { width, height }),
    }
}

/// The `width` and `height` that a map brings with it.
pub fn sizes_from(map: &str) -> Vec<(Key, RuleValue)> {
    let sizes = map_size(map)
        .into_iter()
        .flat_map(|(width, height)| [("width", width), ("height", height)]);
    sizes
        .map(|(name, size)| (name.into(), RuleValue::Number(size as f64)))
        .collect()
}

fn map(map: &str, tiles: Fields) -> Result<Arc<[(Cell, Text)]>, Mistake> {
    let symbols = tiles
        .entries()
        .filter_map(|(name, tile)| Some((tile.text("symbol")?.chars().next()?, name)));
    let wall = tiles
        .entries()
        .filter(|(name, _)| &***name == "wall")
        .map(|(name, _)| ('#', name));
    let legend: BTreeMap<char, &Text> = wall.chain(symbols).collect();
    let mut laid = Vec::new();
    for (y, row) in (1..).zip(rows(map)) {
        for (x, symbol) in (1..)
            .zip(row.chars())
            .filter(|(_, symbol)| !matches!(symbol, '.' | ' '))
        {
            let Some(&name) = legend.get(&symbol) else {
                let fault = RuleFault::UnknownMapSymbol { row: y, symbol };
                return Err(fault.at(&["grid".into(), "map".into()]));
            };
            laid.push((Cell::new(x, y), name.clone()));
        }
    }
    Ok(laid.into())
}
