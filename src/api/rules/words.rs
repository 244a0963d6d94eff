//! The short lists of words that some rules choose from.

use crate::api::Words;
use crate::game::bots::BotKind;
use crate::game::{
    Align, CrashOutcome, Direction, EdgeRule, Gait, Heading, Shape, Side, SnakeShape,
};

pub static DIRECTIONS: Words = Words {
    alias: "Direction",
    words: Direction::WORDS,
};
pub static HEADINGS: Words = Words {
    alias: "Heading",
    words: Heading::WORDS,
};
pub static SIDES: Words = Words {
    alias: "Side",
    words: Side::WORDS,
};
pub static WALLS: Words = Words {
    alias: "Wall",
    words: EdgeRule::WORDS,
};
pub static OUTCOMES: Words = Words {
    alias: "Outcome",
    words: CrashOutcome::WORDS,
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
pub static GAITS: Words = Words {
    alias: "Gait",
    words: Gait::WORDS,
};
pub static ALIGNS: Words = Words {
    alias: "Align",
    words: Align::WORDS,
};
pub static TURNS: Words = Words {
    alias: "Turns",
    words: &["turns"],
};
pub static DAILY: Words = Words {
    alias: "Daily",
    words: &["daily"],
};
pub static ALL_WORDS: &[&Words] = &[
    &DIRECTIONS,
    &HEADINGS,
    &SIDES,
    &WALLS,
    &OUTCOMES,
    &SHAPES,
    &SNAKE_SHAPES,
    &BOTS,
    &GAITS,
    &ALIGNS,
    &TURNS,
    &DAILY,
];
