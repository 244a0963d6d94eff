//! Words that several panels say, such as how a game ended.

use super::scoreboard;
use crate::engine::marking::GoalMarks;
use crate::engine::{SnakeView, View};
use crate::game::Cause;
use crate::text::one_line;
use crate::workspace::Date;

pub const KEPT_ELSEWHERE: &str =
    "Another window is playing with what this game keeps, so nothing is kept from here.";
pub const STORAGE_WARNING: &str = "Your work cannot be kept here. Download it to keep it.";

/// How a snake died, in words that follow "The snake".
pub fn death(snake: &SnakeView) -> Option<String> {
    snake.cause_of_death.as_ref().map(Cause::in_words)
}

pub fn ending(view: &View) -> String {
    if let Some(result) = scoreboard::result(view) {
        result
    } else if let Some(ending) = &view.ending
        && let Some(text) = &ending.text
    {
        one_line(text, 200)
    } else if view.has_won() {
        "You won!".into()
    } else if let Some(death) = death(&view.snakes[0]) {
        format!("The snake {death}")
    } else {
        "Game over".into()
    }
}

pub fn verdict(view: &View) -> String {
    if let Some(result) = scoreboard::result(view) {
        return result;
    }
    match &view.verdict {
        Some(verdict) => one_line(verdict, 120),
        None if view.has_won() => "You won!".into(),
        None => "Game over".into(),
    }
}

/// Says how long ago a date was. That needs no time zone, which a school machine often has wrong.
pub fn age(then: Date, today: Date) -> String {
    const DAY: u64 = 24 * 60 * 60;
    let units = [
        ("year", 365 * DAY),
        ("month", 30 * DAY),
        ("day", DAY),
        ("hour", 60 * 60),
        ("minute", 60),
    ];
    let seconds = today.0.saturating_sub(then.0);
    for (unit, length) in units {
        match seconds / length {
            0 => {}
            1 => return format!("1 {unit} ago"),
            count => return format!("{count} {unit}s ago"),
        }
    }
    "Just now".into()
}

/// Says how many goals are met, as in "2 of 5".
pub fn tally(marks: &GoalMarks) -> String {
    format!("{} of {}", marks.count_met(), marks.0.len())
}
