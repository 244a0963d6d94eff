//! The first player's snake and the rivals, with their players' keys.

use std::sync::Arc;

use super::fields::{RuleFields, name};
use crate::advice::{RuleErrorKind, ScriptError};
use crate::api::{FIRST_SNAKE_NAME, RuleKey};
use crate::game::bots::BotKind;
use crate::game::{
    Button, Direction, KeyBinding, KeyCap, NamedColor, Pilot, SEATS, SnakeLook, SnakeShape,
    SnakeSpec, Text,
};
use crate::limits;
use crate::rules::value::RuleValue;

const SNAKE_COLORS: &[&str] = &[
    "#4ade80", "#60a5fa", "#f472b6", "#fbbf24", "#a78bfa", "#2dd4bf",
];

/// The keys for the third and the fourth player, in the order of [`Direction::ALL`].
const SPARE_KEYS: [[&str; 4]; 2] = [["L", "K", "J", "I"], ["H", "G", "F", "T"]];

pub fn all(rules: RuleFields) -> Result<Vec<SnakeSpec>, ScriptError> {
    let mut first = snake(
        FIRST_SNAKE_NAME.into(),
        rules.table(name!(RULES, "snake")),
        Some(0),
        0,
    );
    first.keys = keys(rules, &[])?;
    let mut snakes = vec![first];
    for (name, fields) in rules.table(name!(RULES, "rivals")).entries() {
        let path = ["rivals".into(), RuleKey::Name(name.clone())];
        let seats_taken = snakes.iter().filter(|snake| snake.seat.is_some()).count();
        let seat = fields.flag(name!(RIVAL, "player")).then_some(seats_taken);
        if &**name == FIRST_SNAKE_NAME {
            return Err(RuleErrorKind::RivalNamedPlayer.at(&path));
        }
        if seat == Some(SEATS) {
            return Err(RuleErrorKind::TooManyPlayers.at(&path));
        }
        if snakes.len() == limits::SNAKES {
            return Err(RuleErrorKind::TooManySnakes.at(&path));
        }
        let mut rival = snake(name.clone(), fields, seat, snakes.len());
        rival.keys = keys(fields, &path)?;
        snakes.push(rival);
    }
    give_out_spare_keys(&mut snakes[1..]);
    Ok(snakes)
}

/// A rival on equal terms with `first`, but with a colour and a starting place of its own.
pub fn rival_like(first: &SnakeSpec, position: usize) -> SnakeSpec {
    let name = SNAKE_COLORS[position % SNAKE_COLORS.len()].into();
    let color = NamedColor::parse(&name).expect("our own colours are good");
    SnakeSpec {
        x: None,
        y: None,
        look: SnakeLook {
            color: color.color,
            ..first.look.clone()
        },
        stripes: Arc::new([color]),
        seat: None,
        keys: Arc::default(),
        ..first.clone()
    }
}

fn keys(owner: RuleFields, path: &[RuleKey]) -> Result<Arc<[KeyBinding]>, ScriptError> {
    let entries = &owner.table(name!(RIVAL, "keys")).0.entries;
    if entries.len() > limits::KEYS {
        return Err(RuleErrorKind::TooManyKeys.at(&RuleKey::from("keys").under(path)));
    }
    let binding = |(name, key): (&RuleKey, &RuleValue)| {
        Some(KeyBinding {
            button: Button::from_word(name.name()?),
            key: KeyCap::parse(key.text()?).ok()?,
        })
    };
    Ok(entries.iter().filter_map(binding).collect())
}

/// The first player who has no keys to steer with gets the letter keys, which the window knows.
fn give_out_spare_keys(rivals: &mut [SnakeSpec]) {
    let needs_keys =
        |rival: &&mut SnakeSpec| rival.seat.is_some() && !rival.has_own_steering_keys();
    let without_keys = rivals.iter_mut().filter(needs_keys).skip(1);
    for (rival, names) in without_keys.zip(SPARE_KEYS) {
        let binding = |(&direction, name)| KeyBinding {
            button: Button::Move(direction),
            key: KeyCap::parse(name).expect("a letter is a key"),
        };
        let steering = Direction::ALL.iter().zip(names).map(binding);
        rival.keys = steering.chain(rival.keys.iter().cloned()).collect();
    }
}

fn snake(name: Text, fields: RuleFields, seat: Option<usize>, position: usize) -> SnakeSpec {
    let stripes = stripes(fields, position);
    let pilot = if fields.is_function(name!(RIVAL, "bot")) {
        Some(Pilot::Script)
    } else {
        fields
            .word(name!(RIVAL, "bot"), BotKind::from_word)
            .map(Pilot::BuiltIn)
    };
    SnakeSpec {
        name,
        length: fields.whole(name!(RIVAL, "length")) as usize,
        direction: (fields.word(name!(RIVAL, "direction"), Direction::from_word))
            .unwrap_or(Direction::Right),
        x: fields.number(name!(RIVAL, "x")).map(|x| x as i32),
        y: fields.number(name!(RIVAL, "y")).map(|y| y as i32),
        look: SnakeLook {
            color: stripes[0].color,
            head_color: fields.color(name!(RIVAL, "head_color")),
            head_image: fields.image(name!(RIVAL, "image")),
            tail_color: fields.color(name!(RIVAL, "tail_color")),
            shape: (fields.word(name!(RIVAL, "shape"), SnakeShape::from_word))
                .unwrap_or(SnakeShape::Smooth),
            label: fields.text(name!(RIVAL, "label")).cloned(),
        },
        stripes,
        pace: fields.number(name!(RIVAL, "pace")).unwrap_or(1.0),
        seat,
        keys: Arc::default(),
        pilot,
        bot_name: None,
    }
}

fn stripes(fields: RuleFields, position: usize) -> Arc<[NamedColor]> {
    let mut names: Vec<Text> = match fields.get(name!(RIVAL, "color")) {
        Some(RuleValue::Table(list)) => {
            let names = list.entries.values().filter_map(RuleValue::text);
            names.cloned().collect()
        }
        _ => fields
            .text(name!(RIVAL, "color"))
            .cloned()
            .into_iter()
            .collect(),
    };
    if names.is_empty() {
        names.push(SNAKE_COLORS[position % SNAKE_COLORS.len()].into());
    }
    names.iter().filter_map(NamedColor::parse).collect()
}
