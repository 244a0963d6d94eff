//! Finds, for each thing that the old files made as they loaded, its twin: the thing that the new
//! files make in the same place.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::rc::Rc;

use super::Reload;
use super::snapshot::{Atom, FileRole, GLOBALS, Object, Position, Snapshot};
use crate::live_lua::limits;

/// This many rounds are enough for any ordinary state, however large.
const MIN_ROUNDS: usize = 8;

/// A map from each object of the old files to the object of the new files that stands for it.
#[derive(Default)]
pub struct Twins {
    /// From the old files' positions to the new files'.
    pairs: HashMap<Position, Position>,
    /// For an old object, the table or variable through which its twin was found.
    owners: HashMap<Position, Position>,
}

impl Twins {
    /// Finds the twins, or `None` if that would take more than a save may. Each round looks at
    /// every object, and tables that are reached only as each other's keys take a round each.
    pub fn find(old: &Snapshot, new: &Snapshot, reload: &dyn Reload) -> Option<Self> {
        let mut search = TwinSearch {
            old,
            new,
            twins: Self::default(),
            taken: HashSet::new(),
            pending: VecDeque::new(),
        };
        search.suggest(GLOBALS, GLOBALS, None);
        // Most names stand for one variable in their file. Any other is told by who uses it.
        search.suggest_variables(|count| count == 1);
        let metatable_of = |script: &Snapshot| script.environment.string_metatable.to_pointer();
        search.suggest_addresses(metatable_of(old), metatable_of(new));
        for (old, new) in reload.known_twins() {
            search.suggest_addresses(old.to_pointer(), new.to_pointer());
        }
        search.follow_suggestions();
        let objects = old.objects.len() + new.objects.len();
        for _round in 0..(limits::SAVE_LOOKS / objects).max(MIN_ROUNDS) {
            let found = search.twins.pairs.len();
            search.suggest_variables(|_| true);
            search.follow_suggestions();
            search.suggest_keys();
            search.follow_suggestions();
            if search.twins.pairs.len() == found {
                return Some(search.twins);
            }
        }
        None
    }

    pub fn of(&self, old: Position) -> Option<Position> {
        self.pairs.get(&old).copied()
    }

    /// What the new files have for this value of the old. `None` for an object with no twin.
    pub fn translate(&self, old: &Atom) -> Option<Atom> {
        match old {
            Atom::Object(position) => self.of(*position).map(Atom::Object),
            plain => Some(plain.clone()),
        }
    }

    /// Whether `object` is a part of `owner`, and not something from elsewhere that it points to.
    pub fn is_part_of(&self, object: Position, owner: Position) -> bool {
        self.owners.get(&object) == Some(&owner)
    }
}

struct Suggestion {
    old: Position,
    new: Position,
    owner: Option<Position>,
}

/// The search for twins. It goes breadth first, so the shortest way to a thing decides its twin.
struct TwinSearch<'a> {
    old: &'a Snapshot,
    new: &'a Snapshot,
    twins: Twins,
    /// New positions that have a twin.
    taken: HashSet<Position>,
    pending: VecDeque<Suggestion>,
}

impl TwinSearch<'_> {
    fn suggest(&mut self, old: Position, new: Position, owner: Option<Position>) {
        self.pending.push_back(Suggestion { old, new, owner });
    }

    fn suggest_values(&mut self, old: Option<&Atom>, new: Option<&Atom>, owner: Position) {
        if let (Some(Atom::Object(old)), Some(Atom::Object(new))) = (old, new) {
            self.suggest(*old, *new, Some(owner));
        }
    }

    fn suggest_addresses(&mut self, old: *const std::ffi::c_void, new: *const std::ffi::c_void) {
        let old = self.old.position_of(old);
        if let Some((old, new)) = old.zip(self.new.position_of(new)) {
            self.suggest(old, new, None);
        }
    }

    fn follow_suggestions(&mut self) {
        while let Some(Suggestion { old, new, owner }) = self.pending.pop_front() {
            if self.twins.of(old).is_some()
                || self.taken.contains(&new)
                || !self.are_alike(old, new)
            {
                continue;
            }
            self.twins.pairs.insert(old, new);
            self.twins.owners.extend(owner.map(|owner| (old, owner)));
            self.taken.insert(new);
            self.suggest_contents(old, new);
        }
    }

    fn are_alike(&self, old: Position, new: Position) -> bool {
        match (&self.old.objects[old], &self.new.objects[new]) {
            (Object::Userdata { identity: old, .. }, Object::Userdata { identity: new, .. }) => {
                old == new
            }
            (old, new) => std::mem::discriminant(old) == std::mem::discriminant(new),
        }
    }

    fn suggest_contents(&mut self, old: Position, new: Position) {
        let (old_files, new_files) = (self.old, self.new);
        match (&old_files.objects[old], &new_files.objects[new]) {
            (
                Object::Table { entries, metatable },
                Object::Table {
                    entries: new_entries,
                    metatable: new_metatable,
                },
            ) => {
                for (key, value) in entries.iter().filter(|(key, _)| key.position().is_none()) {
                    self.suggest_values(Some(value), new_entries.get(key), old);
                }
                if let Some((metatable, new_metatable)) = metatable.zip(*new_metatable) {
                    self.suggest(metatable, new_metatable, None);
                }
            }
            (
                Object::Variable { value, .. },
                Object::Variable {
                    value: new_value, ..
                },
            ) => {
                self.suggest_values(value.as_ref(), new_value.as_ref(), old);
            }
            (
                Object::Closure { variables, .. },
                Object::Closure {
                    variables: new_variables,
                    ..
                },
            ) => {
                for &variable in variables {
                    let name = variable_name(self.old, variable);
                    let is_namesake = |other: &&Position| variable_name(self.new, **other) == name;
                    if let Some(&namesake) = new_variables.iter().find(is_namesake) {
                        self.suggest(variable, namesake, None);
                    }
                }
            }
            _ => {}
        }
    }

    /// Pairs the variables of one name in one file, if both sides have equally many that lack a
    /// twin.
    fn suggest_variables(&mut self, is_wanted_count: impl Fn(usize) -> bool) {
        let old = variables_by_name(self.old, |position| self.twins.of(position).is_none());
        let new = variables_by_name(self.new, |position| !self.taken.contains(&position));
        for (name, olds) in old {
            let Some(news) = new.get(&name) else { continue };
            if olds.len() == news.len() && is_wanted_count(olds.len()) {
                for (&old, &new) in olds.iter().zip(news) {
                    self.suggest(old, new, None);
                }
            }
        }
    }

    /// Pairs the entries whose key is an object. Keys that are kept nowhere else go by order of
    /// birth.
    fn suggest_keys(&mut self) {
        let (old_files, new_files) = (self.old, self.new);
        let mut tables: Vec<(Position, Position)> = self
            .twins
            .pairs
            .iter()
            .map(|(&old, &new)| (old, new))
            .collect();
        tables.sort_by_key(|&(old, _)| old_files.births[old]);
        for (old, new) in tables {
            let mut old_keys = object_keys(self.old, old);
            let mut new_keys = object_keys(self.new, new);
            for &key in &old_keys {
                if let Some(twin) = self.twins.of(key) {
                    let value = old_files.entries(old).get(&Atom::Object(key));
                    self.suggest_values(
                        value,
                        new_files.entries(new).get(&Atom::Object(twin)),
                        old,
                    );
                }
            }
            old_keys.retain(|&key| self.twins.of(key).is_none());
            new_keys.retain(|key| !self.taken.contains(key));
            if old_keys.len() == new_keys.len() {
                for (old_key, new_key) in old_keys.into_iter().zip(new_keys) {
                    self.suggest(old_key, new_key, Some(old));
                }
            }
        }
    }
}

/// The keys of a table that are objects, oldest first.
fn object_keys(script: &Snapshot, table: Position) -> Vec<Position> {
    let mut keys: Vec<Position> = script
        .entries(table)
        .keys()
        .filter_map(Atom::position)
        .collect();
    keys.sort_by_key(|&key| script.births[key]);
    keys
}

/// A variable's file and name. The variables of the prelude have no file.
type VariableName = (Option<FileRole>, Rc<str>);

fn variable_name(script: &Snapshot, variable: Position) -> Option<VariableName> {
    let Object::Variable { place, .. } = &script.objects[variable] else {
        return None;
    };
    let Object::Closure { file, .. } = &script.objects[place.closure] else {
        return None;
    };
    Some((file.clone(), place.name.clone()))
}

/// Each list is in the order in which closures first took hold of them, which is the same in every run.
fn variables_by_name(
    script: &Snapshot,
    is_wanted: impl Fn(Position) -> bool,
) -> BTreeMap<VariableName, Vec<Position>> {
    let mut closures: Vec<(_, &[Position])> = Vec::new();
    for (object, birth) in script.objects.iter().zip(&script.births) {
        if let Object::Closure { variables, .. } = object {
            closures.push((*birth, variables));
        }
    }
    closures.sort_by_key(|(birth, _)| *birth);
    let mut seen = HashSet::new();
    let mut by_name: BTreeMap<VariableName, Vec<Position>> = BTreeMap::new();
    for &variable in closures.iter().flat_map(|(_, variables)| *variables) {
        if is_wanted(variable)
            && seen.insert(variable)
            && let Some(name) = variable_name(script, variable)
        {
            by_name.entry(name).or_default().push(variable);
        }
    }
    by_name
}
