//! What the rules have left for later: prompts that wait for the player, and timers.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Text;

/// The number of a prompt or a timer, under which the rules keep the function that it is to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket(u64);

/// Words that the game waits on, from `game:ask` or `game:tell`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub ticket: Ticket,
    pub text: Text,
    /// A prompt that only tells has none.
    pub choices: Arc<[Text]>,
}

impl Prompt {
    pub fn has_choices(&self) -> bool {
        !self.choices.is_empty()
    }
}

/// The prompts and timers that have yet to have their turn.
#[derive(Clone, Debug, Default)]
pub struct Agenda {
    /// All of these are answered, in order, before the next step.
    pub prompts: Vec<Prompt>,
    /// Each timer comes after the step in which it is due.
    timers: BTreeSet<(u64, Ticket)>,
    tickets_given: u64,
}

impl Agenda {
    fn new_ticket(&mut self) -> Ticket {
        self.tickets_given += 1;
        Ticket(self.tickets_given)
    }

    pub fn add_prompt(&mut self, text: Text, choices: Arc<[Text]>) -> Ticket {
        let ticket = self.new_ticket();
        self.prompts.push(Prompt {
            ticket,
            text,
            choices,
        });
        ticket
    }

    /// The prompts that take an answer, in the order of [`super::Input::answers`].
    pub fn menus(&self) -> impl Iterator<Item = &Prompt> {
        self.prompts.iter().filter(|prompt| prompt.has_choices())
    }

    pub fn has_menu(&self) -> bool {
        self.menus().next().is_some()
    }

    pub fn add_timer(&mut self, due_step: u64) -> Ticket {
        let ticket = self.new_ticket();
        self.timers.insert((due_step, ticket));
        ticket
    }

    pub fn count_timers(&self) -> usize {
        self.timers.len()
    }

    /// Takes the oldest timer that is due by this step.
    pub(super) fn take_due_timer(&mut self, step: u64) -> Option<Ticket> {
        let &(due_step, ticket) = self.timers.first()?;
        (due_step <= step).then(|| {
            self.timers.pop_first();
            ticket
        })
    }
}
