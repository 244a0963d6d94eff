//! Sets several bots up on one board, so that each has a fair start and can be told from the others.

use std::sync::Arc;

use crate::game::{Color, Direction, NamedColor, Settings, SnakeSpec};

/// Colours that are nearer than this, in red, green and blue together, look the same across a room.
const MIN_DIFFERENCE: u32 = 130;
const HUES: u32 = 24;

fn bots_in(settings: &mut Settings) -> Vec<&mut SnakeSpec> {
    let snakes = settings.snakes.iter_mut();
    snakes.filter(|snake| snake.bot_name.is_some()).collect()
}

/// Starts the bots side by side and evenly spaced, so that none is in another's way.
pub fn give_lanes(settings: &mut Settings) {
    let (width, height) = (settings.width, settings.height);
    let bots = bots_in(settings);
    let gaps = bots.len() as i32 + 1;
    for (snake, lane) in bots.into_iter().zip(1..) {
        let across = |size: i32| Some(((size + 1) * lane / gaps).max(1));
        match snake.direction {
            Direction::Left | Direction::Right => snake.y = across(height),
            Direction::Up | Direction::Down => snake.x = across(width),
        }
    }
}

/// A bot keeps its colour, unless an earlier one looks the same.
pub fn give_distinct_colors(settings: &mut Settings) {
    let mut taken = Vec::new();
    for snake in bots_in(settings) {
        if difference_from_nearest(snake.look.color, &taken) < MIN_DIFFERENCE {
            let spare = least_like(&taken);
            snake.look.color = spare.color;
            snake.look.head_color = None;
            snake.look.tail_color = None;
            snake.stripes = Arc::new([spare]);
        }
        taken.push(snake.look.color);
    }
}

fn least_like(taken: &[Color]) -> NamedColor {
    let names = (0..HUES).map(|hue| format!("hsl({}, 90%, 60%)", hue * 360 / HUES));
    let colors = names.filter_map(|name| NamedColor::parse(&name.into()));
    let best = colors.max_by_key(|spare| difference_from_nearest(spare.color, taken));
    best.expect("our own colours are good")
}

fn difference_from_nearest(Color(color): Color, others: &[Color]) -> u32 {
    let difference = |Color(other): &Color| {
        let channels = color.iter().zip(other).take(3);
        channels
            .map(|(one, other)| u32::from(one.abs_diff(*other)))
            .sum()
    };
    others.iter().map(difference).min().unwrap_or(u32::MAX)
}
