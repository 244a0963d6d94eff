//! Turns the checked rules into the typed settings that a step reads.

mod fields;
mod kinds;
mod map;
mod snakes;

use fields::Fields;
pub use map::{map_size, sizes_from};
pub use snakes::rival_like;

use super::value::{RuleTable, RuleValue};
use crate::advice::Mistake;
use crate::api::Key;
use crate::game::{Color, SeedRule, Settings, Side, Wall};

/// In a game of turns, the speed only says how quickly things glide.
const SPEED_IN_TURNS: f64 = 10.0;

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
        color: grid.color("color").unwrap_or(Color::hex(0)),
        frame_color: grid.color("frame_color"),
        chequered: grid.flag("chequered"),
        view: grid.number("view").map(|cells| cells as i32),
        map: map::tiles_of(grid.text("map").map_or("", |map| map), rules.table("tiles"))?,
        snakes: snakes::all(rules)?,
        speed: rules.number("speed").unwrap_or(SPEED_IN_TURNS),
        is_in_turns: rules.text("speed").is_some(),
        seed: seed(rules),
        walls: std::array::from_fn(|side| wall(Side::ALL[side]).unwrap_or(Wall::Solid)),
        tail_is_solid: rules.flag("tail_is_solid"),
        foods: kinds::foods(rules.table("foods")),
        food_count: rules.whole("food_count") as usize,
        tiles: rules
            .table("tiles")
            .entries()
            .map(|(name, fields)| (name.clone(), kinds::tile(name, fields)))
            .collect(),
        creatures: (rules.table("creatures").entries())
            .map(|(name, fields)| (name.clone(), kinds::creature(name, fields)))
            .collect(),
        messages: messages.collect(),
        show_score: rules.flag("show_score"),
    })
}

/// In instructions.
pub fn cost_of_building(values: &RuleTable) -> usize {
    let rules = Fields(values);
    let map = rules.table("grid").text("map").map_or(0, |map| map.len());
    let tables = ["foods", "tiles", "rivals", "creatures", "messages"];
    let entries: usize = tables
        .map(|name| rules.table(name).0.entries.len())
        .iter()
        .sum();
    200 + map + 50 * entries
}

fn seed(rules: Fields) -> Option<SeedRule> {
    Some(match rules.0.get("seed")? {
        RuleValue::Number(seed) => SeedRule::Fixed(*seed as u64),
        _ => SeedRule::Daily,
    })
}
