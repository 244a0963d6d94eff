//! What happens in a step, as one list. The window, the terminal and goals read it, and nothing in
//! the game does.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Cause, Cell, Color, Ending, Food, Id, Side, Text, Tune};
use crate::language::Message;
use crate::limits;

/// One thing that has happened in a step, such as a meal, a wrap or a death.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Ate {
        snake: Id,
        food: Food,
        /// What the score gained from the meal, with whatever its hooks added.
        points: i64,
    },
    Scored {
        snake: Id,
        points: i64,
    },
    /// The snake's length and the growth that it is owed have changed by this much, together.
    Grew {
        snake: Id,
        cells: i64,
    },
    Wrapped {
        snake: Id,
        side: Side,
    },
    Bounced {
        snake: Id,
        side: Side,
    },
    /// A creature and a snake have come on to the same cell.
    Met {
        snake: Id,
        creature: Text,
    },
    Died {
        snake: Id,
        cause: Cause,
    },
    Respawned {
        snake: Id,
    },
    Added(Thing),
    /// A thing has left the board, other than by being eaten.
    Removed(Thing),
    /// A hook has changed a rule, such as `walls` or `foods.plum.points`.
    Set {
        rule: Text,
    },
    /// The score has reached one of `rules.messages`.
    Reached(Text),
    Said(Text),
    Told(Text),
    Asked(Text),
    /// This choice of a menu has been taken.
    Answered(Text),
    Clicked(Cell),
    Played(Tune),
    /// Sparks are to fly from a place on the board, which is in cells.
    Burst {
        x: f32,
        y: f32,
        color: Color,
    },
    Shook,
    Printed(String),
    /// Moonsnake has something to say among the printed lines, such as that a bot is out.
    Noted(Message),
    Finished(Ending),
}

/// A food, a creature or a tile, as an event tells of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub sort: ThingKind,
    /// A tile has none.
    pub id: Option<Id>,
    pub name: Text,
    pub cell: Cell,
}

words! {
    /// Whether a [`Thing`] is a food, a creature or a tile.
    ThingKind { Food = "food", Creature = "creature", Tile = "tile" }
}

words! {
    /// The kind of an [`Event`], by the name that scripts use for it.
    EventKind {
        Ate = "ate", Scored = "scored", Grew = "grew", Wrapped = "wrapped", Bounced = "bounced",
        Met = "met", Died = "died", Respawned = "respawned", Added = "added", Removed = "removed",
        Set = "set", Said = "said", Told = "told", Asked = "asked", Answered = "answered", Clicked = "clicked",
        Played = "played", Burst = "burst", Shook = "shook", Printed = "printed", Finished = "finished",
    }
}

impl Event {
    pub fn is_printed(&self) -> bool {
        self.kind() == EventKind::Printed
    }

    /// The line for a terminal or a console, in the user's language.
    pub fn printed_line(&self) -> Option<String> {
        match self {
            Self::Printed(line) => Some(line.clone()),
            Self::Noted(note) => Some(note.to_string()),
            _ => None,
        }
    }

    pub fn kind(&self) -> EventKind {
        match self {
            Self::Ate { .. } => EventKind::Ate,
            Self::Scored { .. } => EventKind::Scored,
            Self::Grew { .. } => EventKind::Grew,
            Self::Wrapped { .. } => EventKind::Wrapped,
            Self::Bounced { .. } => EventKind::Bounced,
            Self::Met { .. } => EventKind::Met,
            Self::Died { .. } => EventKind::Died,
            Self::Respawned { .. } => EventKind::Respawned,
            Self::Added(_) => EventKind::Added,
            Self::Removed(_) => EventKind::Removed,
            Self::Set { .. } => EventKind::Set,
            Self::Reached(_) | Self::Said(_) => EventKind::Said,
            Self::Told(_) => EventKind::Told,
            Self::Asked(_) => EventKind::Asked,
            Self::Answered(_) => EventKind::Answered,
            Self::Clicked(_) => EventKind::Clicked,
            Self::Played(_) => EventKind::Played,
            Self::Burst { .. } => EventKind::Burst,
            Self::Shook => EventKind::Shook,
            Self::Printed(_) | Self::Noted(_) => EventKind::Printed,
            Self::Finished(_) => EventKind::Finished,
        }
    }

    /// The food, creature, tile, sound, rule or edge that it is about, or the cause of a death.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Ate { food, .. } => Some(&food.kind.name),
            Self::Wrapped { side, .. } | Self::Bounced { side, .. } => Some(side.word()),
            Self::Met { creature, .. } => Some(creature),
            Self::Died { cause, .. } => Some(cause.word()),
            Self::Added(thing) | Self::Removed(thing) => Some(&thing.name),
            Self::Set { rule } => Some(rule),
            Self::Played(tune) => Some(tune.name()),
            _ => None,
        }
    }

    /// The snake that it happened to.
    pub fn snake(&self) -> Option<Id> {
        match self {
            Self::Ate { snake, .. }
            | Self::Scored { snake, .. }
            | Self::Grew { snake, .. }
            | Self::Wrapped { snake, .. }
            | Self::Bounced { snake, .. }
            | Self::Met { snake, .. }
            | Self::Died { snake, .. }
            | Self::Respawned { snake } => Some(*snake),
            _ => None,
        }
    }

    /// The points or the cells that were gained. It is negative if they were lost.
    pub fn amount(&self) -> Option<i64> {
        match self {
            Self::Ate { points, .. } | Self::Scored { points, .. } => Some(*points),
            Self::Grew { cells, .. } => Some(*cells),
            _ => None,
        }
    }

    /// The words that were said, asked, chosen, printed or given as the verdict.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Reached(text)
            | Self::Said(text)
            | Self::Told(text)
            | Self::Asked(text)
            | Self::Answered(text) => Some(text),
            Self::Printed(line) => Some(line),
            Self::Finished(ending) => ending.text.as_deref(),
            _ => None,
        }
    }

    /// The thing that was added or removed.
    pub fn thing(&self) -> Option<&Thing> {
        match self {
            Self::Added(thing) | Self::Removed(thing) => Some(thing),
            _ => None,
        }
    }

    /// Whether it is a small change to the game, of which one step can make thousands.
    pub fn is_detail(&self) -> bool {
        use EventKind::{Added, Grew, Met, Removed, Scored, Set};
        matches!(self.kind(), Added | Grew | Met | Removed | Scored | Set)
    }
}

/// The events that nobody has taken yet, in order. A script's loop cannot pile them up.
#[derive(Clone, Debug, Default)]
pub struct Events {
    list: Vec<Event>,
    details: usize,
    sayings: usize,
    tunes: Vec<Tune>,
    bursts: usize,
    has_shaken: bool,
}

impl Events {
    pub fn push(&mut self, event: Event) {
        match &event {
            Event::Said(_) => {
                self.sayings += 1;
                // A player could read only the last few.
                if self.sayings > limits::ENTRIES {
                    self.list.pop_if(|last| matches!(last, Event::Said(_)));
                }
            }
            Event::Played(tune) => {
                // The same sound twice at once would only be louder.
                if self.tunes.len() == limits::TUNES || self.tunes.contains(tune) {
                    return;
                }
                self.tunes.push(tune.clone());
            }
            Event::Burst { .. } if self.bursts == limits::BURSTS => return,
            Event::Burst { .. } => self.bursts += 1,
            Event::Shook if self.has_shaken => return,
            Event::Shook => self.has_shaken = true,
            _ if event.is_detail() => {
                if self.details == limits::EVENTS {
                    return;
                }
                self.details += 1;
            }
            _ => {}
        }
        self.list.push(event);
    }

    /// A meal is listed before its hooks run, and its points are known only after them.
    pub(super) fn set_points_of_meal(&mut self, position: usize, gained: i64) {
        if let Some(Event::Ate { points, .. }) = self.list.get_mut(position) {
            *points = gained;
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(self).list
    }
}

impl Extend<Event> for Events {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        for event in events {
            self.push(event);
        }
    }
}

impl Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.list
    }
}
