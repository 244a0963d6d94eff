//! Notes what a script does, in a game that is played again so that it can be explained. The game
//! that a person plays has no recorder, and pays nothing for one.

mod probe_runs;
mod setting_lines;
mod variable_changes;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{Lua, Value};
use probe_runs::ProbeRuns;
use setting_lines::SettingLines;
use variable_changes::VariableChanges;

use super::{CurrentHost, Host};
use crate::api::RuleKey;
use crate::api::rules::Hook;
use crate::game::{Event, Id};
use crate::limits;
use crate::live_lua;
use crate::rules::probed_files::ProbedFiles;
use crate::rules::record::{
    Blame, Happening, Place, RecordKind, RecordedEvent, StepRecord, ThingChange,
};

/// A look at one value takes about as long as this many Lua instructions.
const LOOK_COST: u64 = 20;

/// Collects the [`StepRecord`] of each step of one script.
pub struct Recorder {
    files: Rc<ProbedFiles>,
    runs: RefCell<ProbeRuns>,
    settings: RefCell<SettingLines>,
    happenings: RefCell<Vec<Happening>>,
    /// How many of the world's events are among the happenings.
    events_noted: Cell<usize>,
    hooks_noted: Cell<usize>,
    /// Whether a goal is changing its game.
    is_arranging: Cell<bool>,
    changed_things: RefCell<BTreeMap<Id, ThingChange>>,
    /// How the last record left these, to tell what the next has changed.
    variables: RefCell<VariableChanges>,
    speed: Cell<Option<f64>>,
}

/// Teaches a sandbox that the call of a number is a probe.
pub fn register_probes(lua: &Lua) -> mlua::Result<()> {
    let current = CurrentHost::of(lua);
    let probe = live_lua::create_observer(lua, move |lua, frame| {
        let host = current.get();
        let recorder = host
            .recorder
            .get()
            .expect("this sandbox is only for recording");
        recorder.runs.borrow_mut().note(lua, frame, &recorder.files)
    })?;
    lua.set_type_metatable::<f64>(Some(lua.create_table_from([("__call", probe)])?));
    Ok(())
}

impl Recorder {
    pub fn new(files: Rc<ProbedFiles>) -> Self {
        Self {
            files,
            runs: RefCell::default(),
            settings: RefCell::default(),
            happenings: RefCell::default(),
            events_noted: Cell::new(0),
            hooks_noted: Cell::new(0),
            is_arranging: Cell::new(false),
            changed_things: RefCell::default(),
            variables: RefCell::default(),
            speed: Cell::new(None),
        }
    }

    /// Goes on from the recorder of the script that a save has replaced.
    pub fn inherit(&self, old: &Self, host: &Host) {
        self.variables.replace(old.variables.borrow().clone());
        self.speed.set(old.speed.get());
        let values = host.values.borrow();
        self.settings
            .borrow_mut()
            .inherit(&old.settings.borrow(), &values);
    }

    /// Puts the events that are new down to the line that is running, or else to a setting. This
    /// follows each call from Lua that can make events, and comes before each call into Lua.
    pub fn note_events(&self, host: &Host) {
        let world = host.world.borrow();
        let new = &world.events[self.events_noted.replace(world.events.len())..];
        if new.is_empty() {
            return;
        }
        let running = self.running_line(host);
        let mut happenings = self.happenings.borrow_mut();
        let first_new = happenings.len();
        let mut meal = None;
        for event in new {
            if let Event::Ate { food, .. } = event {
                meal = Some(food);
            }
            let blame = match &running {
                Some(place) => Blame::Line(place.clone()),
                None if self.is_arranging.get() => Blame::Goal,
                None => self.settings.borrow().blame_for(event, meal, host),
            };
            let snake = event.snake().and_then(|id| world.snake_index(id));
            let tables = match event {
                Event::Printed(_) => self.runs.borrow_mut().take_printed_tables(),
                _ => Vec::new(),
            };
            happenings.push(Happening::Event(RecordedEvent {
                event: event.clone(),
                blame,
                other_snake: snake
                    .filter(|&index| index > 0)
                    .map(|index| world.snakes[index].spec.name.clone()),
                score: snake.map_or(0, |index| world.snakes[index].score),
                tables,
            }));
        }
        take_back_later_points(&mut happenings[first_new..]);
    }

    /// Puts the events that `arrange` makes down to the goal, unless a hook has made them.
    pub fn note_arranging<T>(&self, host: &Host, arrange: impl FnOnce() -> T) -> T {
        self.is_arranging.set(true);
        let result = arrange();
        self.note_events(host);
        self.is_arranging.set(false);
        result
    }

    pub fn note_hook(&self, host: &Host, name: &'static str, slot: usize) {
        if self.hooks_noted.get() == limits::ENTRIES {
            return;
        }
        self.hooks_noted.update(|count| count + 1);
        self.note_events(host);
        let definition = host.functions.definition(slot);
        let place = Place {
            file: definition.file,
            line: definition.line.max(1),
        };
        self.happenings
            .borrow_mut()
            .push(Happening::HookRan { name, place });
    }

    /// Notes that the `return` which has just run gave this question its answer.
    pub fn note_answer(&self, hook: Hook) {
        if let Some(place) = self.runs.borrow().last_return() {
            self.settings.borrow_mut().note_answer(hook, place);
        }
    }

    pub fn note_assignment(&self, host: &Host, path: &[RuleKey]) {
        if let Some(place) = self.running_line(host) {
            let values = self.runs.borrow().assignment_at(&place);
            self.settings
                .borrow_mut()
                .note_assignment(path, place, values);
        }
    }

    /// Follows the script's use of a field or a method that can change the game.
    pub fn note_change(&self, host: &Host, thing: Option<Id>, member: &'static str) {
        self.note_events(host);
        if let Some(id) = thing {
            let place = self.running_line(host);
            if let ("points", Some(place)) = (member, &place) {
                self.settings
                    .borrow_mut()
                    .note_own_points(id, place.clone());
            }
            let change = ThingChange { id, member, place };
            self.changed_things.borrow_mut().insert(id, change);
        }
    }

    /// Notes that the `return` which has just run has sent a creature on its way.
    pub fn note_move(&self, id: Id) {
        let place = self.runs.borrow().last_return();
        let change = ThingChange {
            id,
            member: "move",
            place,
        };
        self.changed_things.borrow_mut().insert(id, change);
    }

    /// Lua puts an assignment of many lines at its last, but people look for it at its first.
    fn running_line(&self, host: &Host) -> Option<Place> {
        let (file, line) = host.running_line()?;
        let mut place = Place { file, line };
        if let Some((file, probe)) = self.runs.borrow().assignment_at(&place) {
            place.line = file.probes[probe].line;
        }
        Some(place)
    }

    /// Ends a record, and takes the world's events with it.
    pub fn finish(
        &self,
        host: &Host,
        kind: RecordKind,
        variables: Vec<(String, Value)>,
    ) -> StepRecord {
        self.note_events(host);
        self.events_noted.set(0);
        self.hooks_noted.set(0);
        let mut world = host.world.borrow_mut();
        world.events.take();

        let mut settings = self.settings.borrow_mut();
        let has_new_speed = self.speed.replace(Some(world.speed)) != Some(world.speed);
        let new_speed = has_new_speed.then(|| (world.speed, settings.blame(&["speed".into()])));
        settings.forget_answers();

        settings.forget_foods_that_have_left(&world);

        let variables = self.variables.borrow_mut().compare(variables, kind);
        let mut runs = self.runs.borrow_mut();
        let looks = variables.entries_compared + runs.values_described();
        StepRecord {
            step: world.step,
            kind,
            runs: runs.take(),
            happenings: self.happenings.take(),
            changed_things: self.changed_things.take().into_values().collect(),
            changed_variables: variables.changed,
            large_variables: variables.partly_compared,
            work: LOOK_COST * looks as u64,
            new_speed,
        }
    }
}

/// Each of these has the score as it is now, which a later one of them may have changed.
fn take_back_later_points(happenings: &mut [Happening]) {
    let mut later_points = BTreeMap::new();
    for happening in happenings.iter_mut().rev() {
        if let Happening::Event(recorded) = happening
            && let Event::Scored { snake, points } = recorded.event
        {
            let later: &mut i64 = later_points.entry(snake).or_default();
            recorded.score -= *later;
            *later += points;
        }
    }
}
