//! Puts the events that matter to a listener into words.

use crate::engine::View;
use crate::game::{Event, Id};
use crate::language::{Message, message};
use crate::text::{in_plain_words, one_line};

const MAX_SAID: usize = 200;

/// Prompts and the end of a game have cards, which are read out as they appear.
pub fn in_words(event: &Event, view: &View) -> Option<Message> {
    let is_ours = |snake: &Id| *snake == view.snakes[0].id;
    Some(match event {
        Event::Ate {
            snake,
            food,
            points,
        } if is_ours(snake) => {
            let food = in_plain_words(&food.kind.name);
            if *points == 0 || !view.settings.show_score {
                message!("spoken-ate", food)
            } else {
                message!("spoken-ate-for-points", food, points)
            }
        }
        Event::Wrapped { snake, .. } if is_ours(snake) => message!("spoken-wrapped"),
        Event::Bounced { snake, .. } if is_ours(snake) => message!("spoken-bounced"),
        Event::Respawned { snake } if is_ours(snake) => message!("spoken-respawned"),
        Event::Met { snake, creature } if is_ours(snake) => {
            message!("spoken-met", creature = in_plain_words(creature))
        }
        Event::Died { snake, cause } if !view.is_over() => {
            let who = if is_ours(snake) {
                message!("the-snake")
            } else {
                in_plain_words(&view.snake(*snake)?.name).into()
            };
            message!("spoken-death", death = cause.in_words(who))
        }
        Event::Said(words) => message!("spoken-words", words = one_line(words, MAX_SAID)),
        Event::Reached(words) if view.step > 0 => {
            message!("spoken-words", words = one_line(words, MAX_SAID))
        }
        _ => return None,
    })
}
