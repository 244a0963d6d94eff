//! Tells a game to someone who cannot see it. A shell gives the sentences to a screen reader.

mod board;
mod events;

use std::time::Duration;

pub use board::describe;

use crate::clock::Moment;
use crate::engine::View;
use crate::engine::protocol::Frame;
use crate::game::{Button, Event, PlayerButton};
use crate::language::{Message, message};

/// Steps that come closer together than this are told as one, when they stop.
const REST: Duration = Duration::from_millis(400);
/// A game that goes by the clock is spoken of no more often than this.
const GAP_IN_PLAY: Duration = Duration::from_secs(4);
const MAX_EVENTS_TOLD: usize = 3;

/// Collects what is to be spoken, and lets it out no faster than a person can listen.
#[derive(Default)]
pub struct Narrator {
    /// The newest events that have yet to be told.
    events: Vec<Message>,
    events_left_out: usize,
    /// The step that was on screen in the last frame.
    last_step: Option<u64>,
    /// Whether a turn has been taken or undone, and its outcome not yet told.
    has_untold_turn: bool,
    /// The words on the board when a turn was last told. They are told again only if they change.
    drawn_texts: Vec<Message>,
    quiet_until: Option<Moment>,
    speech: Vec<Message>,
}

impl Narrator {
    /// Answers the user at once.
    pub fn say(&mut self, sentence: Message) {
        self.speech.push(sentence);
    }

    /// A key that takes no step would otherwise be met with silence.
    pub fn note_press(&mut self, press: &PlayerButton, frame: &Frame) {
        let snake = &frame.view.snakes[0];
        let is_turn = frame.waits_for_keys && frame.is_in_turns && !frame.view.is_over();
        if let Button::Move(direction) = press.button
            && is_turn
            && snake.seat == Some(press.seat)
            && !snake.can_turn(direction)
        {
            self.say(message!("spoken-cannot-turn-back"));
        }
    }

    pub fn note_event(&mut self, event: &Event, view: &View) {
        self.events.extend(events::in_words(event, view));
        if self.events.len() > MAX_EVENTS_TOLD {
            self.events.remove(0);
            self.events_left_out += 1;
        }
    }

    /// Forgets what has yet to be told of the game before.
    pub fn new_game(&mut self) {
        self.events.clear();
        self.events_left_out = 0;
        self.drawn_texts.clear();
    }

    /// Speaks if it is time to. Returns when to ask again, if something is still waiting.
    pub fn follow(&mut self, frame: &Frame, now: Moment) -> Option<Moment> {
        let view = &frame.view;
        let before = self.last_step.replace(view.step);
        let has_stepped = before.is_some_and(|step| step != view.step);
        let is_turn = has_stepped && frame.waits_for_keys && frame.is_in_turns;
        self.has_untold_turn |= is_turn;

        let must_wait = self.quiet_until.is_some_and(|until| now < until) && !view.is_over();
        let has_news = self.has_untold_turn || !self.events.is_empty();
        if has_news && !must_wait {
            self.speak(view);
            let gap = if frame.is_in_turns { REST } else { GAP_IN_PLAY };
            self.quiet_until = Some(now + gap);
            return None;
        }
        if is_turn {
            self.quiet_until = Some(now + REST);
        }
        self.quiet_until.filter(|_| has_news)
    }

    fn speak(&mut self, view: &View) {
        let mut sentences = std::mem::take(&mut self.events);
        let count = std::mem::take(&mut self.events_left_out);
        if count > 0 {
            sentences.push(message!("spoken-more-events", count));
        }
        // The card at the end of a game says all that is left to say.
        if std::mem::take(&mut self.has_untold_turn) && !view.is_over() {
            let drawn_texts = board::drawn_texts(view);
            let new_texts = drawn_texts
                .iter()
                .filter(|text| !self.drawn_texts.contains(text));
            sentences.extend(new_texts.cloned());
            self.drawn_texts = drawn_texts;
            sentences.push(board::after_a_step(view));
        }
        if !sentences.is_empty() {
            self.speech.push(Message::sentences(sentences));
        }
    }

    pub fn take_speech(&mut self) -> Vec<String> {
        self.speech
            .drain(..)
            .map(|words| words.to_string())
            .collect()
    }
}
