//! Who is ahead in a game of several snakes, and who has won it.

use std::cmp::Reverse;

use crate::engine::{SnakeView, View};
use crate::language::{Message, message};
use crate::text::one_line;

const MAX_NAME_LENGTH: usize = 40;
const MAX_NAMES_IN_A_DRAW: usize = 4;

/// A snake on the scoreboard, with the name that it has there.
pub struct Contender<'a> {
    pub name: Message,
    pub snake: &'a SnakeView,
}

/// Whether several people, or several bots from outside the rules, play against each other.
pub fn is_match(view: &View) -> bool {
    has_several_seats(view) || view.settings.is_bot_match()
}

pub fn has_several_seats(view: &View) -> bool {
    view.snakes
        .iter()
        .filter(|snake| snake.seat.is_some())
        .count()
        > 1
}

pub fn name_of(snake: &SnakeView, view: &View) -> Message {
    match (&snake.bot_name, &snake.look.label) {
        _ if is_lone_player(snake, view) => message!("standings-you"),
        (Some(name), _) => one_line(name, MAX_NAME_LENGTH).into(),
        (None, Some(label)) => view.shown(label, MAX_NAME_LENGTH),
        (None, None) if snake.id == view.snakes[0].id => message!("standings-first-player"),
        (None, None) => view.phrases.name(&snake.name).capitalized(),
    }
}

/// Whether the snake is the user's own and has no name, so that it is called "You". A label that
/// says "You" is no name.
fn is_lone_player(snake: &SnakeView, view: &View) -> bool {
    match snake.bot_name.as_ref().or(snake.look.label.as_ref()) {
        Some(name) => &**name == "You",
        None => snake.id == view.snakes[0].id && !is_match(view),
    }
}

/// The snakes that compete, in the rules' order. There are none unless there are several.
pub fn contenders(view: &View) -> Vec<Contender<'_>> {
    let competes = |snake: &&SnakeView| !view.settings.is_bot_match() || snake.bot_name.is_some();
    let named = view.snakes.iter().filter(competes).map(|snake| Contender {
        name: name_of(snake, view),
        snake,
    });
    let contenders: Vec<_> = named
        .filter(|each| !each.name.in_english().is_empty())
        .collect();
    if contenders.len() > 1 {
        contenders
    } else {
        Vec::new()
    }
}

/// The same, with the highest score first.
pub fn ranked(view: &View) -> Vec<Contender<'_>> {
    let mut contenders = contenders(view);
    contenders.sort_by_key(|each| Reverse(each.snake.score));
    contenders
}

/// Who has won a game that is over, as in "Blue wins". It is `None` if there is nobody to beat, or
/// if the game's own words have given the result.
pub fn result(view: &View) -> Option<Message> {
    let last_words = view.ending.as_ref()?.text.as_deref();
    let has_last_words = last_words.is_some();
    if view.has_won() && (has_last_words || !is_match(view)) && !view.settings.is_bot_match() {
        return None;
    }
    let mut leaders = ranked(view);
    let is_alive = |each: &Contender| each.snake.cause_of_death.is_none();
    // A lone player's death ends the game, so the rivals that outlast it come first.
    let is_by_survival = !is_match(view) && view.snakes[0].cause_of_death.is_some();
    if is_by_survival && leaders.iter().any(is_alive) {
        leaders.retain(is_alive);
    }
    let best = leaders.first()?.snake.score;
    leaders.retain(|each| each.snake.score == best);
    // The rules may judge by more than the score, and their words must not be contradicted.
    let is_on_points = has_last_words;
    let [winner] = &leaders[..] else {
        return Some(draw(leaders, is_on_points));
    };
    let name = &winner.name;
    // The rules' words are the same in every language, so they are compared with the English.
    let same_result = format!("{} wins", name.in_english());
    if last_words.is_some_and(|words| words.starts_with(&same_result)) {
        return None;
    }
    Some(match (is_lone_player(winner.snake, view), is_on_points) {
        (true, false) => message!("standings-you-win"),
        (true, true) => message!("standings-you-win-on-points"),
        (false, false) => message!("standings-winner", name),
        (false, true) => message!("standings-winner-on-points", name),
    })
}

fn draw(leaders: Vec<Contender>, is_on_points: bool) -> Message {
    let count = leaders.len();
    let names = Message::all_of(leaders.into_iter().map(|each| each.name));
    match (count > MAX_NAMES_IN_A_DRAW, is_on_points) {
        (false, false) => message!("standings-draw", names),
        (false, true) => message!("standings-draw-on-points", names),
        (true, false) => message!("standings-wide-draw", count),
        (true, true) => message!("standings-wide-draw-on-points", count),
    }
}
