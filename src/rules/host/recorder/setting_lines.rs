//! Finds the setting behind an event that no Lua made, and the line that set it.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::api::rules::Hook;
use crate::api::{RuleKey, spelled};
use crate::game::{Cause, Cell, Event, Food, Id, Side, Thing, ThingKind, World};
use crate::rules::host::Host;
use crate::rules::probed_files::ProbedFile;
use crate::rules::record::{Blame, Place};
use crate::rules::rule_values::{RuleValues, hook_at};
use crate::source::probes::ProbeIndex;
use crate::source::tokens::tokens;

/// Where each rule was last set, and where each question was last answered.
#[derive(Default)]
pub struct SettingLines {
    /// The oldest comes first, and no two have the same path.
    assignments: Vec<Assignment>,
    answers: [Option<Place>; Hook::ALL.len()],
    /// Where each food that has points of its own was given them.
    own_points: BTreeMap<Id, Place>,
}

#[derive(Clone)]
struct Assignment {
    path: Vec<RuleKey>,
    place: Place,
    /// The probe of the value that was assigned, which may be a table of many lines.
    value: Option<(Rc<ProbedFile>, ProbeIndex)>,
}

impl SettingLines {
    pub fn note_assignment(
        &mut self,
        path: &[RuleKey],
        place: Place,
        value: Option<(Rc<ProbedFile>, ProbeIndex)>,
    ) {
        self.assignments
            .retain(|earlier| !earlier.path.starts_with(path));
        let path = path.to_vec();
        self.assignments.push(Assignment { path, place, value });
    }

    pub fn note_answer(&mut self, hook: Hook, place: Place) {
        self.answers[hook as usize] = Some(place);
    }

    pub fn note_own_points(&mut self, food: Id, place: Place) {
        self.own_points.insert(food, place);
    }

    pub fn forget_foods_that_have_left(&mut self, world: &World) {
        self.own_points
            .retain(|&food, _| world.food_index(food).is_some());
    }

    pub fn forget_answers(&mut self) {
        self.answers = Default::default();
    }

    /// Takes over the lines of what play has set, where that has outlasted a save.
    pub fn inherit(&mut self, old: &Self, values: &RuleValues) {
        let lasting = old
            .assignments
            .iter()
            .filter(|old| values.is_overridden(&old.path));
        self.assignments.extend(lasting.cloned());
        self.own_points.clone_from(&old.own_points);
    }

    /// `meal` is the food that has just been eaten, if one has.
    pub fn blame_for(&self, event: &Event, meal: Option<&Food>, host: &Host) -> Blame {
        let wall = |side: Side| path(["walls", side.word()]);
        let setting = match (event, meal) {
            (Event::Scored { .. }, Some(food)) => match self.own_points.get(&food.id) {
                Some(place) => return Blame::Line(place.clone()),
                None => path(["foods", &food.kind.name, "points"]),
            },
            (Event::Grew { .. }, Some(food)) => path(["foods", &food.kind.name, "grow"]),
            (Event::Wrapped { side, .. } | Event::Bounced { side, .. }, _) => wall(*side),
            (Event::Died { snake, cause }, _) => match cause {
                Cause::Edge => {
                    let world = host.world.borrow();
                    let snake = &world.snakes[world.snake_index(*snake).unwrap_or(0)];
                    wall(snake.direction.side())
                }
                Cause::Tile(name) => path(["tiles", name, "solid"]),
                Cause::Creature(name) => path(["creatures", name, "deadly"]),
                _ => path(["crash"]),
            },
            (Event::Added(thing), _) if is_from_map(thing, &host.world.borrow()) => {
                path(["grid", "map"])
            }
            (Event::Added(thing), _) => self.setting_that_adds(thing),
            (Event::Removed(thing), _) => {
                let lifetime = path([table_of(thing), &thing.name, "lifetime"]);
                if host.values.borrow().in_force().at(&lifetime).is_none() {
                    return Blame::Nothing;
                }
                lifetime
            }
            (Event::Reached(text), _) => message_path(text, &host.values.borrow()),
            _ => return Blame::Nothing,
        };
        self.blame(&setting)
    }

    fn setting_that_adds(&self, thing: &Thing) -> Vec<RuleKey> {
        match thing.sort {
            ThingKind::Tile => path(["grid", "map"]),
            ThingKind::Food if self.answers[Hook::PlaceFood as usize].is_some() => {
                path(["place_food"])
            }
            ThingKind::Food => {
                let weight = path(["foods", &thing.name, "weight"]);
                match self.line_that_sets(&weight) {
                    Some(_) => weight,
                    None => path(["food_count"]),
                }
            }
            ThingKind::Creature => path(["creatures", &thing.name, "count"]),
        }
    }

    pub fn blame(&self, setting: &[RuleKey]) -> Blame {
        let hook = hook_at(&setting[..1]);
        let answer = hook.and_then(|hook| self.answers[hook as usize].clone());
        // A question is known by its own name, whichever side or score it was asked about.
        let named = if hook.is_some() {
            &setting[..1]
        } else {
            setting
        };
        Blame::Setting {
            name: spelled(named),
            place: answer.or_else(|| self.line_that_sets(setting)),
        }
    }

    fn line_that_sets(&self, setting: &[RuleKey]) -> Option<Place> {
        let mut newest_first = self.assignments.iter().rev();
        let assignment = newest_first.find(|assignment| setting.starts_with(&assignment.path))?;
        Some(assignment.place_of(&setting[assignment.path.len()..]))
    }
}

impl Assignment {
    /// The line of the innermost of these keys that the assigned table names.
    fn place_of(&self, keys: &[RuleKey]) -> Place {
        let mut place = self.place.clone();
        if let Some((file, probe)) = &self.value {
            let mut tokens = tokens(file.code_of(*probe));
            for key in keys.iter().map(RuleKey::to_string) {
                match tokens.find(|token| token.unquoted() == key) {
                    Some(token) => place.line = self.place.line + token.line - 1,
                    None => break,
                }
            }
        }
        place
    }
}

fn path<const LENGTH: usize>(names: [&str; LENGTH]) -> Vec<RuleKey> {
    names.map(RuleKey::from).into()
}

fn table_of(thing: &Thing) -> &'static str {
    match thing.sort {
        ThingKind::Food => "foods",
        ThingKind::Creature => "creatures",
        ThingKind::Tile => "tiles",
    }
}

fn message_path(text: &str, values: &RuleValues) -> Vec<RuleKey> {
    let mut setting = path(["messages"]);
    if let Some(messages) = values.in_force().table_at(&setting) {
        let mut entries = messages.entries.iter();
        let entry = entries.find(|(_, message)| message.text().is_some_and(|own| **own == *text));
        setting.extend(entry.map(|(score, _)| score.clone()));
    }
    setting
}

fn is_from_map(thing: &Thing, world: &World) -> bool {
    let things = &world.settings.map.things;
    let in_reading_order = |cell: Cell| (cell.y, cell.x);
    let found = things.binary_search_by_key(&in_reading_order(thing.cell), |it| {
        in_reading_order(it.cell)
    });
    found.is_ok_and(|index| things[index].name == thing.name)
}
