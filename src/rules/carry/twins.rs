//! Finds, for each thing that the old files made as they loaded, its twin: the thing that the new
//! files make in the same place.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::rc::Rc;

use super::Side;
use super::snapshot::{Atom, GLOBALS, Object, Position};
use crate::api::rules::Hook;
use crate::limits;
use crate::rules::loader::Role;
use crate::rules::value::Definition;

/// Enough for any ordinary state, however large.
const MIN_ROUNDS: usize = 8;

#[derive(Default)]
pub struct Twins {
    /// From the old files' positions to the new files'.
    pairs: HashMap<Position, Position>,
    /// For an old object, the table or variable through which its twin was found.
    owners: HashMap<Position, Position>,
}

impl Twins {
    /// `None` if that would take more than a save may. Each round looks at every object, and tables
    /// that are reached only as each other's keys take a round each.
    pub fn find(old: Side, new: Side) -> Option<Self> {
        let mut search = Search {
            old,
            new,
            twins: Self::default(),
            taken: HashSet::new(),
            pending: VecDeque::new(),
        };
        search.suggest(GLOBALS, GLOBALS, None);
        // Most names stand for one variable in their file. Any other is told by who uses it.
        search.suggest_variables(|count| count == 1);
        search.suggest_environment();
        search.follow_suggestions();
        let objects = old.loaded.objects.len() + new.loaded.objects.len();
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

/// Goes breadth first, so the shortest way to a thing decides its twin.
struct Search<'a> {
    old: Side<'a>,
    new: Side<'a>,
    twins: Twins,
    /// New positions that have a twin.
    taken: HashSet<Position>,
    pending: VecDeque<Suggestion>,
}

impl Search<'_> {
    fn suggest(&mut self, old: Position, new: Position, owner: Option<Position>) {
        self.pending.push_back(Suggestion { old, new, owner });
    }

    fn suggest_values(&mut self, old: Option<&Atom>, new: Option<&Atom>, owner: Position) {
        if let (Some(Atom::Object(old)), Some(Atom::Object(new))) = (old, new) {
            self.suggest(*old, *new, Some(owner));
        }
    }

    fn suggest_addresses(&mut self, old: *const std::ffi::c_void, new: *const std::ffi::c_void) {
        let old = self.old.loaded.position_of(old);
        if let Some((old, new)) = old.zip(self.new.loaded.position_of(new)) {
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
        match (&self.old.loaded.objects[old], &self.new.loaded.objects[new]) {
            (Object::Rules(old), Object::Rules(new)) => old.path == new.path,
            (Object::Primitive(old, _), Object::Primitive(new, _)) => old.label() == new.label(),
            (old, new) => std::mem::discriminant(old) == std::mem::discriminant(new),
        }
    }

    fn suggest_contents(&mut self, old: Position, new: Position) {
        let (old_files, new_files) = (self.old.loaded, self.new.loaded);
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

    /// Those of one name in one file, if both sides have equally many that are still single.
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

    /// What the host holds for the script: modules, and the functions of the rules.
    fn suggest_environment(&mut self) {
        let (old, new) = (self.old.host, self.new.host);
        self.suggest_addresses(
            old.environment.string_metatable.to_pointer(),
            new.environment.string_metatable.to_pointer(),
        );

        self.suggest_addresses(old.kept.table.to_pointer(), new.kept.table.to_pointer());

        let new_modules: BTreeMap<Role, mlua::Value> = new.loader.modules().into_iter().collect();
        for (role, module) in old.loader.modules() {
            if let Some(new_module) = new_modules.get(&role) {
                self.suggest_addresses(module.to_pointer(), new_module.to_pointer());
            }
        }

        let (old_values, new_values) = (old.values.borrow(), new.values.borrow());
        let new_functions: BTreeMap<_, _> =
            new_values.from_files.functions(&[]).into_iter().collect();
        for (path, definition) in old_values.from_files.functions(&[]) {
            if let Some(new_definition) = new_functions.get(&path) {
                self.suggest_definitions(&definition, new_definition);
            }
        }
        for &hook in Hook::ALL {
            self.suggest_chains(old_values.written(hook), new_values.written(hook));
        }
    }

    /// Definitions of one hook: first those whose code is the same, then the rest in their order.
    fn suggest_chains(&mut self, old: &[Definition], new: &[Definition]) {
        let mut olds: Vec<&Definition> = old.iter().collect();
        let mut news: VecDeque<&Definition> = new.iter().collect();
        for must_read_alike in [true, false] {
            olds.retain(|old| {
                let role = self.old.role_of(&old.file);
                let is_match = |new: &&Definition| {
                    self.new.role_of(&new.file) == role && (!must_read_alike || new.reads_like(old))
                };
                let found = news
                    .iter()
                    .position(is_match)
                    .and_then(|index| news.remove(index));
                if let Some(new) = found {
                    self.suggest_definitions(old, new);
                }
                found.is_none()
            });
        }
    }

    fn suggest_definitions(&mut self, old: &Definition, new: &Definition) {
        let old = self.old.host.functions.get(*old.slot);
        let new = self.new.host.functions.get(*new.slot);
        self.suggest_addresses(old.to_pointer(), new.to_pointer());
    }

    /// Entries whose key is an object. Keys that are kept nowhere else go by the order of their birth.
    fn suggest_keys(&mut self) {
        let (old_files, new_files) = (self.old.loaded, self.new.loaded);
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

/// Oldest first.
fn object_keys(side: Side, table: Position) -> Vec<Position> {
    let mut keys: Vec<Position> = side
        .loaded
        .entries(table)
        .keys()
        .filter_map(Atom::position)
        .collect();
    keys.sort_by_key(|&key| side.loaded.births[key]);
    keys
}

/// Each file's variables are apart from every other's. Those of the prelude have no file.
type VariableName = (Option<Role>, Rc<str>);

fn variable_name(side: Side, variable: Position) -> Option<VariableName> {
    let Object::Variable { place, .. } = &side.loaded.objects[variable] else {
        return None;
    };
    let Object::Closure { file, .. } = &side.loaded.objects[place.closure] else {
        return None;
    };
    let role = file.as_ref().and_then(|file| side.role_of(file));
    Some((role, place.name.clone()))
}

/// Each list is in the order in which closures first took hold of them, which is the same in every run.
fn variables_by_name(
    side: Side,
    is_wanted: impl Fn(Position) -> bool,
) -> BTreeMap<VariableName, Vec<Position>> {
    let mut closures: Vec<(_, &[Position])> = Vec::new();
    for (object, birth) in side.loaded.objects.iter().zip(&side.loaded.births) {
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
            && let Some(name) = variable_name(side, variable)
        {
            by_name.entry(name).or_default().push(variable);
        }
    }
    by_name
}
