//! Functions that play made have no twin in the new files, so they keep their old code.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use mlua::Function;

use super::Side;
use super::snapshot::{Atom, Object, Position, Snapshot};
use super::twins::Twins;
use crate::game::Edition;
use crate::rules::sandbox::{CodeCopies, chunk_name};
use crate::source::SourceFile;

pub struct OldCode<'a> {
    old: Side<'a>,
    new: Side<'a>,
    pub copies: CodeCopies<'a>,
    /// For the lines of a function in an old file, the file that errors in it are to name from now on.
    homes: HashMap<(String, usize, usize), Arc<SourceFile>>,
    /// The old texts under their new names, by their old ones.
    retired: HashMap<String, Arc<SourceFile>>,
    /// In the first edition, the objects that are dropped because they hold a function.
    left_behind: HashSet<Position>,
    /// The save has changed or deleted the code of a function that was copied.
    pub is_outdated: bool,
}

impl<'a> OldCode<'a> {
    pub fn new(old: Side<'a>, new: Side<'a>, played: &Snapshot, twins: &Twins) -> Self {
        let left_behind = match new.host.edition() {
            Edition::First => holders_of_code(played, twins),
            Edition::Current => HashSet::new(),
        };
        Self {
            old,
            new,
            copies: CodeCopies::new(&new.host.sandbox),
            homes: HashMap::new(),
            retired: HashMap::new(),
            left_behind,
            is_outdated: false,
        }
    }

    pub fn is_left_behind(&self, atom: &Atom) -> bool {
        atom.position()
            .is_some_and(|position| self.left_behind.contains(&position))
    }

    /// The same code in the new script, with variables that are still to be filled.
    pub fn copy(
        &mut self,
        closure: &Function,
        file: Option<&Arc<SourceFile>>,
    ) -> mlua::Result<Function> {
        let info = closure.info();
        let lines = (
            info.line_defined.unwrap_or(1),
            info.last_line_defined.unwrap_or(1),
        );
        let name = file.map(|file| chunk_name(&self.home(file, lines)));
        self.copies.copy(closure, name.as_deref())
    }

    /// The new file if it still has these very lines, and else the old text, so that a card about
    /// this function shows the line that really ran.
    fn home(&mut self, file: &Arc<SourceFile>, (first, last): (usize, usize)) -> Arc<SourceFile> {
        let key = (file.name.clone(), first, last);
        if let Some(home) = self.homes.get(&key) {
            return home.clone();
        }
        let successor = self
            .old
            .role_of(file)
            .and_then(|role| self.new.file_for(&role));
        let home = match successor {
            _ if self.old.host.loader.is_old(file) => {
                self.new.host.loader.keep_old(file);
                file.clone()
            }
            Some(successor) if lines(&successor, first, last).eq(lines(file, first, last)) => {
                successor
            }
            successor => {
                self.is_outdated |=
                    successor.is_none_or(|successor| !has_same_code(&successor, file, first, last));
                self.retire(file)
            }
        };
        self.homes.insert(key, home.clone());
        home
    }

    fn retire(&mut self, file: &SourceFile) -> Arc<SourceFile> {
        let retired = self.retired.entry(file.name.clone()).or_insert_with(|| {
            let step = self.old.host.world.borrow().step;
            let name = format!("{} as it was at step {step}", file.name);
            Arc::new(SourceFile::new(name, &file.text))
        });
        self.new.host.loader.keep_old(retired);
        retired.clone()
    }
}

fn lines(file: &SourceFile, first: usize, last: usize) -> impl Iterator<Item = &str> {
    file.text.lines().take(last).skip(first.saturating_sub(1))
}

/// Whether `new` has, anywhere, the function that `old` has on these lines.
fn has_same_code(new: &SourceFile, old: &SourceFile, first: usize, last: usize) -> bool {
    let functions = &new.fingerprints().functions;
    old.fingerprints()
        .functions_at(first, last)
        .all(|old| functions.iter().any(|new| new.code == old.code))
}

fn holders_of_code(played: &Snapshot, twins: &Twins) -> HashSet<Position> {
    let mut holders: HashMap<Position, Vec<Position>> = HashMap::new();
    let mut pending = Vec::new();
    for (position, object) in played.objects.iter().enumerate() {
        if twins.of(position).is_some() {
            continue;
        }
        if matches!(object, Object::Opaque) {
            pending.push(position);
        }
        let atoms = played
            .entries(position)
            .iter()
            .flat_map(|(key, value)| [key, value]);
        for held in atoms
            .filter_map(Atom::position)
            .chain(played.metatable(position))
        {
            holders.entry(held).or_default().push(position);
        }
    }
    let mut found = HashSet::new();
    while let Some(position) = pending.pop() {
        found.insert(position);
        pending.extend(holders.remove(&position).into_iter().flatten());
    }
    found
}
