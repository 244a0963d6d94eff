//! All that a recorded script did in one step: the probes that it passed, and what came of it.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use super::describe::ValueTree;
use super::probed_files::ProbedFile;
use crate::game::{Event, Id, Text};
use crate::source::SourceFile;
use crate::source::probes::{Probe, ProbeIndex};
use crate::text::exact_number;

/// What a script did in a game's start, in one step or in one save.
pub struct StepRecord {
    pub step: u64,
    pub kind: RecordKind,
    /// One for each probe that was passed, however often.
    pub runs: Vec<ProbeRun>,
    pub happenings: Vec<Happening>,
    /// The last change that the script made to each food or creature.
    pub changed_things: Vec<ThingChange>,
    pub changed_variables: Vec<VariableChange>,
    /// The variables whose tables are so large that a change inside one may have been missed.
    pub large_variables: Vec<String>,
    /// What it has cost to look at values, in instructions.
    pub work: u64,
    /// `None` if the speed is as it was.
    pub new_speed: Option<(f64, Blame)>,
}

/// Whether a [`StepRecord`] is of a start, a step, or the save that came after a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordKind {
    Start,
    Step,
    Save,
}

/// A line of a file, as that file was when the line ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: Arc<SourceFile>,
    pub line: usize,
}

/// What made something happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Blame {
    /// Nothing but the way that every game goes.
    Nothing,
    Line(Place),
    Setting {
        /// The setting as a script would write it, such as `rules.walls`.
        name: String,
        /// `None` if no line has set it.
        place: Option<Place>,
    },
    /// The goal whose game this is.
    Goal,
}

impl Blame {
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Line(place) => Some(place),
            Self::Setting { place, .. } => place.as_ref(),
            Self::Nothing | Self::Goal => None,
        }
    }
}

/// The sum of all the times that one probe was passed in a step.
pub struct ProbeRun {
    pub file: Rc<ProbedFile>,
    pub index: ProbeIndex,
    pub count: u64,
    /// How often its first value was neither `false` nor `nil`.
    pub times_true: u64,
    /// When it was last passed. A later pass of any probe has a higher number.
    pub order: u64,
    /// The values that it was last given.
    pub values: Vec<RecordedValue>,
}

impl ProbeRun {
    pub fn probe(&self) -> &Probe {
        &self.file.probes[self.index]
    }

    pub fn place(&self) -> Place {
        Place {
            file: self.file.source.clone(),
            line: self.probe().line,
        }
    }

    /// The first value. A call that returned nothing gave `nil`.
    pub fn value(&self) -> &RecordedValue {
        self.values.first().unwrap_or(&RecordedValue::Nil)
    }
}

/// A value that passed a probe. Numbers are put into words only if somebody asks.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordedValue {
    Nil,
    Flag(bool),
    Integer(i64),
    Number(f64),
    /// A text, a table or a function, in words.
    Described(String),
    /// One of those, in a step that had too many to describe.
    Undescribed,
}

impl RecordedValue {
    pub fn is_true(&self) -> bool {
        !matches!(self, Self::Nil | Self::Flag(false))
    }
}

impl fmt::Display for RecordedValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nil => out.write_str("nil"),
            Self::Flag(flag) => flag.fmt(out),
            Self::Integer(integer) => integer.fmt(out),
            Self::Number(number) => out.write_str(&exact_number(*number)),
            Self::Described(words) => out.write_str(words),
            Self::Undescribed => out.write_str("…"),
        }
    }
}

/// An event, or the start of a hook that answers one.
pub enum Happening {
    Event(RecordedEvent),
    HookRan { name: &'static str, place: Place },
}

/// An [`Event`], with what made it happen and what is needed to tell of it later.
pub struct RecordedEvent {
    pub event: Event,
    pub blame: Blame,
    /// The name of the snake that it happened to, unless that is the first player's.
    pub other_snake: Option<Text>,
    /// That snake's score just afterwards.
    pub score: i64,
    /// The tables that were printed.
    pub tables: Vec<ValueTree>,
}

/// A variable that has changed, with its new value in words.
pub struct VariableChange {
    pub name: String,
    pub value: String,
}

/// A script's change to one food or creature, such as a move.
pub struct ThingChange {
    pub id: Id,
    /// The field that was set, or the method that was called.
    pub member: &'static str,
    pub place: Option<Place>,
}

impl StepRecord {
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &RecordedEvent> {
        self.happenings
            .iter()
            .filter_map(|happening| match happening {
                Happening::Event(recorded) => Some(recorded),
                Happening::HookRan { .. } => None,
            })
    }

    pub fn run_of(&self, file: &Rc<ProbedFile>, index: ProbeIndex) -> Option<&ProbeRun> {
        let is_it = |run: &&ProbeRun| run.index == index && Rc::ptr_eq(&run.file, file);
        self.runs.iter().find(is_it)
    }

    /// Roughly the bytes that it takes up.
    pub fn weight(&self) -> usize {
        const SHORT_TEXT: usize = 80;
        let values: usize = self.runs.iter().map(|run| run.values.len()).sum();
        let tables = self.events().flat_map(|recorded| &recorded.tables);
        let entries: usize = tables.map(ValueTree::size).sum();
        let texts = self.events().filter_map(|recorded| recorded.event.text());
        size_of::<Self>()
            + size_of_val(&*self.runs)
            + size_of_val(&*self.happenings)
            + size_of_val(&*self.changed_things)
            + SHORT_TEXT
                * (values + entries + self.changed_variables.len() + self.large_variables.len())
            + texts.map(str::len).sum::<usize>()
    }
}
