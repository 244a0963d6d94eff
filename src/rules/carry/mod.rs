//! Carries a script's state over a save. What play has changed stays, unless the save changed it too.
//!
//! It is a three-way merge. Take this file, in a game in which a life is lost and a level won:
//!
//! ```lua
//! local Enemy = {}
//! Enemy.__index = Enemy
//! function Enemy:move() self.x = self.x + 1 end
//! local lives, level, enemies = 3, 1, {}
//! ```
//!
//! The user changes the level to 5, and the step in `move` to 2, and saves.
//!
//! | Variable     | The old file gave | Play made it | The new file gives | So it is          |
//! |--------------|-------------------|--------------|--------------------|-------------------|
//! | `lives`      | 3                 | 2            | 3                  | 2, from play      |
//! | `level`      | 1                 | 2            | 5                  | 5, from the save  |
//! | `enemies[1]` | `nil`             | an `Enemy`   | `nil`              | a copy of that    |
//!
//! `snapshot` reads those three columns. `twins` finds that the old file's `Enemy` and the new file's
//! are the same thing, so the copy that `copier` makes has the new class, and moves by 2. `merge`
//! decides each row. A function that play made has no twin, and `old_code` copies it as it is.

mod copier;
mod merge;
mod old_code;
mod snapshot;
mod twins;

use std::sync::Arc;

use copier::Copier;
use merge::Merge;
use mlua::Value;
pub use snapshot::Snapshot;
use twins::Twins;

use super::host::Host;
use super::loader::Role;
use super::settings;
use crate::advice::Mistake;
use crate::source::SourceFile;

/// A script, and its state as its files left it.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub host: &'a Host,
    pub loaded: &'a Snapshot,
    pub roles: &'a [(Role, Arc<SourceFile>)],
}

impl Side<'_> {
    fn role_of(self, file: &SourceFile) -> Option<Role> {
        let found = self.roles.iter().find(|(_, known)| known.name == file.name);
        found.map(|(role, _)| role.clone())
    }

    fn file_for(self, role: &Role) -> Option<Arc<SourceFile>> {
        let found = self.roles.iter().find(|(known, _)| known == role);
        found.map(|(_, file)| file.clone())
    }
}

/// What the user should know about a save.
#[derive(Clone, Copy, Default)]
pub struct Carried {
    /// A function that play made still runs code that the files no longer have.
    pub keeps_outdated_code: bool,
}

pub fn carry(old: Side, new: Side) -> mlua::Result<Carried> {
    let played = &old.loaded.again(old.host)?;
    let twins = &Twins::find(old, new).ok_or(Mistake::TooTangled)?;
    let mut copier = Copier::new(old, new, played, twins)?;
    carry_overrides(old.host, new.host, &mut copier)?;
    Merge {
        old,
        new,
        played,
        twins,
        changed_tables: Default::default(),
    }
    .run(&mut copier)?;
    carry_labels(old.host, new.host, played, &copier)?;
    Ok(Carried {
        keeps_outdated_code: copier.old_code.is_outdated,
    })
}

/// The rules that hooks have set.
fn carry_overrides(old: &Host, new: &Host, copier: &mut Copier) -> mlua::Result<()> {
    let mut values = new.values.borrow().clone();
    values.inherit(&old.values.borrow(), &mut |path, definition| {
        copier.rule_function(path, definition)
    })?;
    // An override that the new files have no use for gives way to them.
    if settings::build(values.in_force()).is_ok() {
        new.values.replace(values);
    }
    Ok(())
}

/// `tostring` goes on giving each object the same number.
fn carry_labels(old: &Host, new: &Host, played: &Snapshot, copier: &Copier) -> mlua::Result<()> {
    let labels = &new.environment.labels;
    let count = labels
        .raw_get::<i64>("count")?
        .max(old.environment.labels.raw_get("count")?);
    old.environment
        .labels
        .for_each(|object: Value, label: i64| {
            let in_library = object
                .as_function()
                .and_then(|function| old.sandbox.library.number_of(function));
            let copy = match (in_library, played.position_of(object.to_pointer())) {
                (Some(number), _) => Some(Value::Function(new.sandbox.library.function(number))),
                (None, Some(position)) => copier.existing(position)?,
                (None, None) => None,
            };
            copy.map_or(Ok(()), |copy| labels.raw_set(copy, label))
        })?;
    labels.raw_set("count", count)
}
