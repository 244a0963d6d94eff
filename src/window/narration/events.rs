//! Puts the events that matter to a listener into words.

use crate::engine::View;
use crate::game::{Event, Id};
use crate::language::{Message, message};
use crate::window::standings;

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
            let food = view.phrases.name(&food.kind.name);
            if *points == 0 || !view.settings.show_score {
                message!("spoken-ate", food)
            } else {
                message!("spoken-ate-for-points", food, points)
            }
        }
        Event::Wrapped { snake, .. } if is_ours(snake) => message!("spoken-wrapped"),
        Event::Bounced { snake, .. } if is_ours(snake) => message!("spoken-bounced"),
        Event::Respawned { snake } if is_ours(snake) && view.step > 0 => {
            message!("spoken-respawned")
        }
        Event::Met { snake, creature } if is_ours(snake) => {
            message!("spoken-met", creature = view.phrases.name(creature))
        }
        Event::Died { snake, cause } if !view.is_over() => {
            let who = if is_ours(snake) {
                message!("the-snake")
            } else {
                standings::name_of(view.snake(*snake)?, view)
            };
            message!(
                "spoken-death",
                death = cause.in_words(who, |name| view.phrases.name(name))
            )
        }
        Event::Said(words) => message!("spoken-words", words = view.shown(words, MAX_SAID)),
        Event::Reached(words) if view.step > 0 => {
            message!("spoken-words", words = view.shown(words, MAX_SAID))
        }
        _ => return None,
    })
}
