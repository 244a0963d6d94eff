//! The one declaration of what `rules` takes. Each rule's name, type, default and doc is here.

use super::{Field, Preset, Record, Signature, Type, Words};
use crate::game::bots::BotKind;
use crate::game::{Direction, Outcome, Shape, Side, SnakeShape, Wall, words};
use crate::limits;

words! {
    /// The rules that can be functions, whose definitions add up.
    Hook {
        Speed = "speed", Walls = "walls", PlaceFood = "place_food", Messages = "messages",
        Steer = "steer", NextCell = "next_cell", Crash = "crash",
        OnStart = "on_start", OnLoad = "on_load", OnStep = "on_step", OnEat = "on_eat",
        OnDie = "on_die", OnDraw = "on_draw",
    }
}

pub static DIRECTIONS: Words = Words {
    alias: "Direction",
    words: Direction::WORDS,
};
pub static SIDES: Words = Words {
    alias: "Side",
    words: Side::WORDS,
};
pub static WALLS: Words = Words {
    alias: "Wall",
    words: Wall::WORDS,
};
pub static OUTCOMES: Words = Words {
    alias: "Outcome",
    words: Outcome::WORDS,
};
pub static SHAPES: Words = Words {
    alias: "Shape",
    words: Shape::WORDS,
};
pub static SNAKE_SHAPES: Words = Words {
    alias: "SnakeShape",
    words: SnakeShape::WORDS,
};
pub static BOTS: Words = Words {
    alias: "Bot",
    words: BotKind::WORDS,
};
pub static ALL_WORDS: &[&Words] = &[
    &DIRECTIONS,
    &SIDES,
    &WALLS,
    &OUTCOMES,
    &SHAPES,
    &SNAKE_SHAPES,
    &BOTS,
];

/// One step in 100 seconds. Anything slower would look like a freeze.
pub const SLOWEST: f64 = 0.01;
const SCORE: Type = Type::Whole(-limits::SCORE, limits::SCORE);
const GROWTH: Type = Type::Whole(-limits::BOARD_CELLS, limits::BOARD_CELLS);
const COORDINATE: Type = Type::Whole(1, limits::BOARD_SIDE);
const LIFETIME: Type = Type::Whole(1, 1_000_000_000);
const WALL: Type = Type::Word(&WALLS);

const fn field(name: &'static str, takes: Type, preset: Preset, doc: &'static str) -> Field {
    Field {
        name,
        takes,
        preset,
        doc,
    }
}

macro_rules! function {
    ($($name:ident: $kind:literal),* $(=> $answer:literal)?) => {
        Type::Function(&Signature {
            parameters: &[$((stringify!($name), $kind)),*],
            answer: function!(@answer $($answer)?),
        })
    };
    (@answer) => { None };
    (@answer $answer:literal) => { Some($answer) };
}

use Preset::Unset;

#[rustfmt::skip]
pub static RULES: Record = Record { class: "Rules", noun: "a rule", fields: &[
    field("title", Type::Text, Unset,
        "The game's name, shown in the window. The file's name if left out."),
    field("grid", Type::Record(&GRID), Preset::Table,
        "The board."),
    field("snake", Type::Record(&SNAKE), Preset::Table,
        "The first player's snake. Its body lies straight behind the head, and what does not fit is growth owed."),
    field("speed", Type::Either(&[Type::Number(SLOWEST, limits::SPEED), function!(score: "integer", speed: "number" => "number?")]), Preset::Number(8.0),
        "Steps a second. Inside a function it reads as the speed now."),
    field("walls", Type::Either(&[WALL, Type::Record(&WALLS_BY_SIDE), function!(snake: "Snake", side: "Side", wall: "Wall" => "Wall?")]), Preset::Text("solid"),
        "What an edge does: \"solid\" kills, \"wrap\" enters at the far side, \"bounce\" swaps head and tail, \"stop\" waits for a turn."),
    field("tail_is_solid", Type::Flag, Preset::Flag(false),
        "Whether the cell that a tail is just leaving kills."),
    field("foods", Type::Named(&FOOD, "apple"), Preset::Entry("apple"),
        "The kinds of food, by name."),
    field("food_count", Type::Whole(0, limits::FOODS as i64), Preset::Number(1.0),
        "How many foods the game keeps on the board, as far as they fit. What a script adds comes on top."),
    field("place_food", function!(name: "string", x: "integer?", y: "integer?" => "integer?, integer?"), Unset,
        "Returns `x, y` for a new food. No answer, or a cell that is not free, gives a random free cell."),
    field("messages", Type::Either(&[Type::ByScore, function!(score: "integer", message: "string?" => "string?")]), Preset::Table,
        "Lowest score to text. The highest one reached is a banner when reached, and the verdict at the end."),
    field("show_score", Type::Flag, Preset::Flag(true),
        "Whether the window shows scores and points."),
    field("tiles", Type::Named(&TILE, "wall"), Preset::Entry("wall"),
        "The kinds of tile, by name, for `grid:set` and the map. In a map, `#` is a `wall` unless a tile claims it."),
    field("rivals", Type::Named(&RIVAL, "viper"), Preset::Table,
        "More snakes, by name. A new one joins where there is room."),
    field("steer", function!(snake: "Snake", direction: "Direction" => "Direction?"), Unset,
        "Asked for each snake at each step, with the way it wants to go. Returns the way it goes."),
    field("next_cell", function!(snake: "Snake", x: "integer", y: "integer" => "integer?, integer?"), Unset,
        "Asked with the cell that a head is about to enter. Returns another `x, y` to go to, or the head's own to stay."),
    field("crash", function!(snake: "Snake", hit: "Hit", outcome: "Outcome" => "Outcome?"), Unset,
        "Asked before anything kills a snake. Returns \"die\", \"pass\" (go through) or \"stop\" (stay put). An edge cannot be passed."),
    field("on_start", function!(), Unset,
        "Runs once a game, when the snakes and the first food are on the board."),
    field("on_load", function!(), Unset,
        "Runs after `on_start`, and after every save."),
    field("on_step", function!(), Unset,
        "Runs at the end of every step."),
    field("on_eat", function!(snake: "Snake", food: "Food"), Unset,
        "Runs when a snake has eaten, after the points are added."),
    field("on_die", function!(snake: "Snake", cause: "string"), Unset,
        "Runs when a snake dies. The cause is \"wall\", \"self\", \"snake\", a tile's name or a script's own word."),
    field("on_draw", function!(draw: "Pen"), Unset,
        "Runs once a step and after every save. What it draws stays until the next time."),
]};

#[rustfmt::skip]
pub static GRID: Record = Record { class: "GridRules", noun: "a grid setting", fields: &[
    field("width", COORDINATE, Preset::Number(20.0), "Cells across."),
    field("height", COORDINATE, Preset::Number(20.0), "Cells down."),
    field("color", Type::Color, Preset::Text("#1d2939"), "The board's colour."),
    field("frame_color", Type::Color, Unset, "Draws a frame of this colour round the board."),
    field("chequered", Type::Flag, Preset::Flag(true), "Whether every other cell is a shade different."),
    field("map", Type::Map, Unset,
        "Tiles drawn as text, one line a row: `.` is empty, `#` a wall, anything else a tile's `symbol`. It sets the width and height too."),
]};

macro_rules! snake_fields {
    ($($more:expr),*) => { &[
        field("length", Type::Whole(1, limits::BOARD_CELLS), Preset::Number(3.0), "Cells at the start."),
        field("direction", Type::Word(&DIRECTIONS), Preset::Text("right"), "The way it heads at the start."),
        field("x", COORDINATE, Unset, "The head's column at the start. Near the edge behind it if left out."),
        field("y", COORDINATE, Unset, "The head's row at the start."),
        field("color", Type::Color, Unset, "The body's colour."),
        field("head_color", Type::Color, Unset, "The head's colour, if not the body's."),
        field("tail_color", Type::Color, Unset, "The last cell's colour, if not the body's."),
        field("shape", Type::Word(&SNAKE_SHAPES), Preset::Text("smooth"), "One smooth body, or a square or a circle in each cell."),
        field("bot", Type::Either(&[Type::Word(&BOTS), function!(snake: "Snake" => "Direction?")]), Unset,
            "What steers it when no key does: a built-in bot, or a function that returns the key to press."),
        $($more),*
    ] };
}

pub static SNAKE: Record = Record {
    class: "SnakeRules",
    noun: "a snake setting",
    fields: snake_fields!(),
};

#[rustfmt::skip]
pub static RIVAL: Record = Record { class: "RivalRules", noun: "a rival setting", fields: snake_fields!(
    field("player", Type::Flag, Preset::Flag(false), "A second person steers it with W, A, S and D.")
)};

#[rustfmt::skip]
pub static WALLS_BY_SIDE: Record = Record { class: "WallsBySide", noun: "a side", fields: &[
    field("north", WALL, Preset::Text("solid"), "The top edge."),
    field("east", WALL, Preset::Text("solid"), "The right edge."),
    field("south", WALL, Preset::Text("solid"), "The bottom edge."),
    field("west", WALL, Preset::Text("solid"), "The left edge."),
]};

#[rustfmt::skip]
pub static FOOD: Record = Record { class: "FoodRules", noun: "a food setting", fields: &[
    field("points", SCORE, Preset::Number(1.0), "Added to the score. Bots leave food alone if this is below 0."),
    field("grow", GROWTH, Preset::Number(1.0), "Cells gained, from this step on. Below 0 it shrinks the snake, to one cell at the least."),
    field("weight", Type::Number(0.0, 1e9), Preset::Number(1.0), "Its share of the random picks. With 0 it comes only when a script adds it."),
    field("color", Type::Color, Unset, "Its colour. Each kind gets its own if left out."),
    field("shape", Type::Word(&SHAPES), Unset, "Its shape. Each kind gets its own if left out."),
    field("lifetime", LIFETIME, Unset, "How many steps it can be eaten in. For ever if left out."),
    field("on_eat", function!(snake: "Snake", food: "Food"), Unset, "Runs when this kind is eaten, before `rules.on_eat`."),
]};

#[rustfmt::skip]
pub static TILE: Record = Record { class: "TileRules", noun: "a tile setting", fields: &[
    field("solid", Type::Flag, Preset::Flag(true), "Whether entering it is a crash."),
    field("color", Type::Color, Preset::Text("#64748b"), "Its colour."),
    field("shape", Type::Word(&SHAPES), Preset::Text("block"), "Its shape."),
    field("symbol", Type::Symbol, Unset, "The character that stands for it in `rules.grid.map`."),
    field("lifetime", LIFETIME, Unset, "How many steps it lasts. For ever if left out."),
]};

pub static ALL_RECORDS: &[&Record] = &[&RULES, &GRID, &SNAKE, &WALLS_BY_SIDE, &FOOD, &TILE, &RIVAL];
