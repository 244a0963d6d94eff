//! Turns the checked rules into the typed settings that a step reads.

mod fields;
mod kinds;
mod map;
mod snakes;

use fields::{FieldName, RuleFields, name};
pub use map::{map_size, sizes_from};
pub use snakes::rival_like;

use super::value::{RuleTable, RuleValue};
use crate::advice::ScriptError;
use crate::api::RuleKey;
use crate::game::{Color, EdgeRule, Note, SeedRule, Settings, Side};

/// In a game of turns, the speed only says how quickly things glide.
const SPEED_IN_TURNS: f64 = 10.0;

/// Fails on what no single assignment could show: rules that do not fit each other.
pub fn build(values: &RuleTable) -> Result<Settings, ScriptError> {
    let rules = RuleFields(values);
    let grid = rules.table(name!(RULES, "grid"));
    let wall = |side: Side| match rules.get(name!(RULES, "walls")) {
        Some(RuleValue::Table(sides)) => {
            RuleFields(sides).word(FieldName::of_side(side), EdgeRule::from_word)
        }
        _ => rules.word(name!(RULES, "walls"), EdgeRule::from_word),
    };
    let messages = rules
        .table(name!(RULES, "messages"))
        .0
        .entries
        .iter()
        .filter_map(|(key, text)| match key {
            RuleKey::Number(score) => Some((*score, text.text()?.clone())),
            RuleKey::Name(_) => None,
        });
    Ok(Settings {
        title: rules
            .text(name!(RULES, "title"))
            .cloned()
            .unwrap_or_default(),
        width: grid.whole(name!(GRID, "width")) as i32,
        height: grid.whole(name!(GRID, "height")) as i32,
        color: grid.color(name!(GRID, "color")).unwrap_or(Color::hex(0)),
        frame_color: grid.color(name!(GRID, "frame_color")),
        chequered: grid.flag(name!(GRID, "chequered")),
        view: grid.number(name!(GRID, "view")).map(|cells| cells as i32),
        map: map::build(rules)?,
        snakes: snakes::all(rules)?,
        speed: rules
            .number(name!(RULES, "speed"))
            .unwrap_or(SPEED_IN_TURNS),
        speed_factor: rules.number(name!(RULES, "speed_factor")).unwrap_or(1.0),
        is_in_turns: rules.text(name!(RULES, "speed")).is_some(),
        seed: seed(rules),
        walls: std::array::from_fn(|side| wall(Side::ALL[side]).unwrap_or(EdgeRule::Solid)),
        tail_is_solid: rules.flag(name!(RULES, "tail_is_solid")),
        foods: kinds::foods(rules.table(name!(RULES, "foods"))),
        food_count: rules.whole(name!(RULES, "food_count")) as usize,
        tiles: rules
            .table(name!(RULES, "tiles"))
            .entries()
            .map(|(name, fields)| (name.clone(), kinds::tile(name, fields)))
            .collect(),
        creatures: (rules.table(name!(RULES, "creatures")).entries())
            .map(|(name, fields)| (name.clone(), kinds::creature(name, fields)))
            .collect(),
        messages: messages.collect(),
        music: music(rules).unwrap_or_default(),
        show_score: rules.flag(name!(RULES, "show_score")),
    })
}

/// The cost of [`build`], in instructions.
pub fn cost_of_building(values: &RuleTable) -> usize {
    let rules = RuleFields(values);
    let map = rules
        .table(name!(RULES, "grid"))
        .text(name!(GRID, "map"))
        .map_or(0, |map| map.len());
    let tables = [
        name!(RULES, "foods"),
        name!(RULES, "tiles"),
        name!(RULES, "rivals"),
        name!(RULES, "creatures"),
        name!(RULES, "messages"),
    ];
    let entries: usize = tables
        .map(|name| rules.table(name).0.entries.len())
        .iter()
        .sum();
    200 + map + 50 * entries
}

fn seed(rules: RuleFields) -> Option<SeedRule> {
    Some(match rules.get(name!(RULES, "seed"))? {
        RuleValue::Number(seed) => SeedRule::Fixed(*seed as u64),
        _ => SeedRule::Daily,
    })
}

fn music(rules: RuleFields) -> Option<Vec<Note>> {
    Note::parse_all(
        rules.text(name!(RULES, "music"))?,
        crate::limits::MUSIC_NOTES,
    )
    .ok()
}
