//! The kinds of food, tile and creature.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fields::{RuleFields, name};
use crate::game::{Color, CreatureKind, FoodKind, Gait, Mover, Shape, Text, TileKind};

const APPLE_COLOR: Color = Color::hex(0xff6347);
const FOOD_COLORS: &[Color] = &[
    Color::hex(0xfacc15),
    Color::hex(0xc084fc),
    Color::hex(0x38bdf8),
    Color::hex(0xfb923c),
    Color::hex(0xf9a8d4),
    Color::hex(0xf1f5f9),
];

pub fn foods(foods: RuleFields) -> BTreeMap<Text, Arc<FoodKind>> {
    let mut prices: Vec<i64> = foods
        .entries()
        .map(|(_, food)| food.whole(name!(FOOD, "points")))
        .collect();
    prices.sort_unstable();
    prices.dedup();

    // Spare looks go out in the order of declaration, so a new kind leaves the others as they are.
    let mut declared: Vec<_> = foods.entries().collect();
    declared.sort_by_key(|(_, food)| food.0.identity);
    let chosen = |name: &str, food: RuleFields| {
        food.word(name!(FOOD, "shape"), Shape::from_word)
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
                Shape::Apple
                    | Shape::Orange
                    | Shape::Plum
                    | Shape::Key
                    | Shape::Block
                    | Shape::Fill
            )
    };
    let mut spare_shapes = Shape::ALL.iter().filter(is_spare).copied();

    let kinds = declared
        .iter()
        .zip(FOOD_COLORS.iter().cycle())
        .map(|(&(name, food), &color)| FoodKind {
            name: name.clone(),
            points: food.whole(name!(FOOD, "points")),
            grow: food.whole(name!(FOOD, "grow")),
            weight: food.number(name!(FOOD, "weight")).unwrap_or_default(),
            rank: prices.partition_point(|&price| price < food.whole(name!(FOOD, "points"))) + 1,
            color: food
                .color(name!(FOOD, "color"))
                .unwrap_or(if &**name == "apple" {
                    APPLE_COLOR
                } else {
                    color
                }),
            shape: chosen(name, food)
                .or_else(|| spare_shapes.next())
                .unwrap_or(Shape::Circle),
            size: food.number(name!(FOOD, "size")).unwrap_or(1.0),
            is_meal: food.flag(name!(FOOD, "meal")),
            image: food.image(name!(FOOD, "image")),
            lifetime: food.steps(name!(FOOD, "lifetime")),
        });
    kinds
        .map(|kind| (kind.name.clone(), Arc::new(kind)))
        .collect()
}

pub fn tile(name: &Text, fields: RuleFields) -> Arc<TileKind> {
    Arc::new(TileKind {
        name: name.clone(),
        solid: fields.flag(name!(TILE, "solid")),
        color: fields.color(name!(TILE, "color")).unwrap_or(Color::hex(0)),
        shape: fields
            .word(name!(TILE, "shape"), Shape::from_word)
            .unwrap_or(Shape::Block),
        image: fields.image(name!(TILE, "image")),
        lifetime: fields.steps(name!(TILE, "lifetime")),
    })
}

pub fn creature(name: &Text, fields: RuleFields) -> Arc<CreatureKind> {
    let gait = fields.word(name!(CREATURE, "move"), Gait::from_word);
    Arc::new(CreatureKind {
        name: name.clone(),
        mover: gait.map_or(Mover::Script, Mover::BuiltIn),
        pace: fields.number(name!(CREATURE, "pace")).unwrap_or(1.0),
        size: fields.number(name!(CREATURE, "size")).unwrap_or(1.0),
        deadly: fields.flag(name!(CREATURE, "deadly")),
        count: fields.whole(name!(CREATURE, "count")) as usize,
        lifetime: fields.steps(name!(CREATURE, "lifetime")),
        color: fields
            .color(name!(CREATURE, "color"))
            .unwrap_or(Color::hex(0)),
        shape: (fields.word(name!(CREATURE, "shape"), Shape::from_word)).unwrap_or(Shape::Circle),
        image: fields.image(name!(CREATURE, "image")),
    })
}
