//! Words that several panels say, such as how a game ended.

use crate::engine::marking::GoalMarks;
use crate::engine::{SnakeView, View};
use crate::language::{Message, message};
use crate::text::one_line;
use crate::window::standings;
use crate::workspace::Date;

pub const KEPT_ELSEWHERE: &str =
    "Another window is playing with what this game keeps, so nothing is kept from here.";
pub const STORAGE_WARNING: &str = "Your work cannot be kept here. Download it to keep it.";

/// Says how a snake died, if it has.
pub fn death(snake: &SnakeView) -> Option<Message> {
    Some(
        snake
            .cause_of_death
            .as_ref()?
            .in_words(message!("the-snake")),
    )
}

/// How a game ended, in the order that the card at its end tells it.
pub struct Verdict {
    /// "Game over", "You won!", or the result of a match.
    pub heading: String,
    pub reason: Option<String>,
    /// Who has won among several snakes, unless the heading says so.
    pub winner: Option<String>,
    /// The rules' message for the score.
    pub message: Option<String>,
}

impl Verdict {
    pub fn of(view: &View) -> Self {
        let last_words = view.ending.as_ref().and_then(|ending| ending.text.as_ref());
        let last_words = last_words.map(|text| one_line(text, 200));
        let winner = standings::result(view);
        if standings::is_match(view) {
            let (heading, reason) = match winner {
                Some(winner) => (Some(winner), last_words),
                None => (last_words, None),
            };
            return Self {
                heading: heading.unwrap_or("Game over".into()),
                reason,
                winner: None,
                message: None,
            };
        }
        let death = death(&view.snakes[0]).map(|death| death.to_string());
        Self {
            heading: if view.has_won() {
                "You won!"
            } else {
                "Game over"
            }
            .into(),
            reason: last_words.or(death),
            winner,
            message: view.message.as_ref().map(|text| one_line(text, 120)),
        }
    }

    /// The most telling part, for where there is only one line.
    pub fn in_short(self, view: &View) -> String {
        match self.reason {
            Some(reason) if !standings::is_match(view) => reason,
            _ => self.heading,
        }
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
