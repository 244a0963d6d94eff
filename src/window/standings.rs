//! Who is ahead in a game of several snakes, and who has won it.

use std::cmp::Reverse;

use crate::engine::{SnakeView, View};
use crate::text::{capitalized, in_plain_words, listed, one_line};

const MAX_NAME_LENGTH: usize = 40;
const MAX_NAMES_IN_A_DRAW: usize = 4;
const LONE_PLAYER: &str = "You";

/// A snake on the scoreboard, with the name that it has there.
pub struct Contender<'a> {
    pub name: String,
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

pub fn name_of(snake: &SnakeView, view: &View) -> String {
    let is_first = snake.id == view.snakes[0].id;
    match snake.bot_name.as_ref().or(snake.look.label.as_ref()) {
        Some(name) => one_line(name, MAX_NAME_LENGTH),
        None if is_first && is_match(view) => "Player 1".into(),
        None if is_first => LONE_PLAYER.into(),
        None => capitalized(&in_plain_words(&snake.name)),
    }
}

/// The snakes that compete, in the rules' order. There are none unless there are several.
pub fn contenders(view: &View) -> Vec<Contender<'_>> {
    let competes = |snake: &&SnakeView| !view.settings.is_bot_match() || snake.bot_name.is_some();
    let named = view.snakes.iter().filter(competes).map(|snake| Contender {
        name: name_of(snake, view),
        snake,
    });
    let contenders: Vec<_> = named.filter(|each| !each.name.is_empty()).collect();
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
pub fn result(view: &View) -> Option<String> {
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
    let names: Vec<String> = leaders.into_iter().map(|each| each.name).collect();
    // The rules may judge by more than the score, and their words must not be contradicted.
    let how = if has_last_words { " on points" } else { "" };
    Some(match &names[..] {
        [winner]
            if last_words.is_some_and(|words| words.starts_with(&format!("{winner} wins"))) =>
        {
            return None;
        }
        [winner] if winner == LONE_PLAYER => format!("You win{how}!"),
        [winner] => format!("{winner} wins{how}!"),
        _ if names.len() > MAX_NAMES_IN_A_DRAW => format!("A draw{how} between {}", names.len()),
        _ => format!("A draw{how}: {}", listed(names, "and")),
    })
}
