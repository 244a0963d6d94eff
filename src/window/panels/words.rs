//! Words that several panels say, such as how a game ended.

use crate::engine::View;
use crate::engine::marking::GoalMarks;
use crate::language::{Message, MessageId, message, message_id, tr};
use crate::window::standings;
use crate::workspace::Date;

pub const KEPT_ELSEWHERE: MessageId = message_id!("news-card-kept-elsewhere");
pub const STORAGE_WARNING: MessageId = message_id!("storage-card-warning");

/// Says how the first snake died, if it has.
pub fn death(view: &View) -> Option<Message> {
    let cause = view.snakes[0].cause_of_death.as_ref()?;
    Some(cause.in_words(message!("the-snake"), |name| view.phrases.name(name)))
}

/// How a game ended, in the order that the card at its end tells it.
pub struct Verdict {
    /// "Game over", "You won!", or the result of a match.
    pub heading: Message,
    pub reason: Option<Message>,
    /// Who has won among several snakes, unless the heading says so.
    pub winner: Option<Message>,
    /// The rules' message for the score.
    pub message: Option<Message>,
}

impl Verdict {
    pub fn of(view: &View) -> Self {
        let last_words = view.ending.as_ref().and_then(|ending| ending.text.as_ref());
        let last_words = last_words.map(|text| view.shown(text, 200));
        let winner = standings::result(view);
        if standings::is_match(view) {
            let (heading, reason) = match winner {
                Some(winner) => (Some(winner), last_words),
                None => (last_words, None),
            };
            return Self {
                heading: heading.unwrap_or_else(|| message!("verdict-game-over")),
                reason,
                winner: None,
                message: None,
            };
        }
        let death = death(view);
        Self {
            heading: if view.has_won() {
                message!("verdict-won")
            } else {
                message!("verdict-game-over")
            },
            reason: last_words.or(death),
            winner,
            message: view.message.as_ref().map(|text| view.shown(text, 120)),
        }
    }

    /// The most telling part, for where there is only one line.
    pub fn in_short(self, view: &View) -> Message {
        match self.reason {
            Some(reason) if !standings::is_match(view) => reason,
            _ => self.heading,
        }
    }
}

/// Says how long ago a date was. That needs no time zone, which a school machine often has wrong.
pub fn age(then: Date, today: Date) -> String {
    let minutes = today.0.saturating_sub(then.0) / 60;
    let days = minutes / (24 * 60);
    match (days, minutes) {
        (365.., _) => tr!("age-years", count = days / 365),
        (30.., _) => tr!("age-months", count = days / 30),
        (1.., _) => tr!("age-days", count = days),
        (0, 60..) => tr!("age-hours", count = minutes / 60),
        (0, 1..) => tr!("age-minutes", count = minutes),
        (0, 0) => tr!("age-just-now"),
    }
}

/// Says how many goals are met, as in "2 of 5".
pub fn tally(marks: &GoalMarks) -> String {
    tr!(
        "tasks-tally",
        met = marks.count_met(),
        total = marks.0.len()
    )
}
