//! Takes a person through the prompts that a step has left, one at a time.

use std::time::Duration;

use crate::clock::Moment;
use crate::game::{Prompt, Ticket, World};

/// A prompt that interrupts play takes no answer for this long, since a key that was meant for the
/// game may be on its way down.
const TIME_TO_NOTICE: Duration = Duration::from_millis(300);

/// The prompts that a person has dealt with since the last step, each with the choice taken.
#[derive(Default)]
pub struct Prompting {
    answered: Vec<(Prompt, usize)>,
    deaf_until: Option<Moment>,
    /// Whether the step with these answers has failed, and no save has come since.
    has_failed: bool,
}

impl Prompting {
    /// Once the game is over, nothing could come of a choice, but last words are still read.
    fn all(world: &World) -> impl Iterator<Item = &Prompt> {
        let prompts = world.agenda.prompts.iter();
        prompts.filter(|prompt| !(world.is_over() && prompt.has_choices()))
    }

    pub fn open_prompt<'a>(&self, world: &'a World) -> Option<&'a Prompt> {
        Self::all(world).nth(self.answered.len())
    }

    pub fn note_interruption(&mut self, now: Moment) {
        self.deaf_until = Some(now + TIME_TO_NOTICE);
    }

    /// Says whether the answer was taken. One for a prompt that has closed is not.
    pub fn answer(&mut self, ticket: Ticket, choice: usize, world: &World, now: Moment) -> bool {
        let is_too_soon = self.deaf_until.is_some_and(|until| now < until);
        match self.open_prompt(world) {
            Some(prompt) if prompt.ticket == ticket && !is_too_soon => {
                self.answered.push((prompt.clone(), choice));
                true
            }
            _ => false,
        }
    }

    /// A save before the first step starts the game again. Prompts that still read the same stay
    /// answered.
    pub fn follow_save(&mut self, world: &World) {
        self.has_failed = false;
        let pairs = Self::all(world).zip(&self.answered);
        let unchanged = pairs.take_while(|(now, (before, _))| {
            now.text == before.text && now.choices == before.choices
        });
        self.answered.truncate(unchanged.count());
    }

    pub fn note_failure(&mut self) {
        self.has_failed = true;
    }

    /// The same answers would only fail again, so the menus open afresh.
    pub fn reopen_if_failed(&mut self) {
        if self.has_failed && !self.answers().is_empty() {
            *self = Self::default();
        }
    }

    /// The answers for the next step's input.
    pub fn answers(&self) -> Vec<usize> {
        let menus = self
            .answered
            .iter()
            .filter(|(prompt, _)| prompt.has_choices());
        menus.map(|&(_, choice)| choice).collect()
    }
}
