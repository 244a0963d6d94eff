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
//! decides each row. A function that play made has no twin, and is copied with its old code.

mod copier;
mod first_edition;
mod merge;
mod snapshot;
mod twins;

pub use copier::Copier;
use merge::Merge;
use mlua::{AnyUserData, Function, Value};
pub use snapshot::{Embedder, FileRole, Snapshot};
use twins::Twins;

/// What only the embedding program knows about one save. `()` will do for one that keeps nothing of
/// its scripts', and gives them no userdata.
pub trait Reload {
    /// Pairs of an old and a new object that stand in the same place outside Lua, such as callbacks.
    fn known_twins(&self) -> Vec<(Value, Value)> {
        Vec::new()
    }

    /// Carries what the embedder itself holds. It is called before the script's own state is merged.
    fn carry_own_state(&self, _copier: &mut Copier) -> mlua::Result<()> {
        Ok(())
    }

    /// What stands for an old userdata in the new script. `twin` is what the new files made in its place.
    fn copy_userdata(
        &self,
        _old: &AnyUserData,
        twin: Option<Value>,
        _copier: &mut Copier,
    ) -> mlua::Result<Value> {
        Ok(twin.unwrap_or(Value::Nil))
    }

    /// The file that errors are to name in the copy of a function that has no twin, if not its own.
    fn chunk_name_for_copy(&self, _old: &Function) -> Option<String> {
        None
    }
}

impl Reload for () {}

/// The two scripts' states are too tangled to be matched up within [`SAVE_LOOKS`](super::limits::SAVE_LOOKS).
#[derive(Debug)]
pub struct TooTangledError;

impl std::fmt::Display for TooTangledError {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("the script's state is too tangled to carry")
    }
}

impl std::error::Error for TooTangledError {}

/// Writes what play has changed into the new script. The old script is left as it is.
///
/// `old` and `new` were each taken when their files had just run, and `played` is `old` again now.
pub fn carry(
    old: &Snapshot,
    played: &Snapshot,
    new: &Snapshot,
    reload: &dyn Reload,
) -> mlua::Result<()> {
    let twins = &Twins::find(old, new, reload).ok_or(mlua::Error::external(TooTangledError))?;
    new.sandbox().unmetered(|| {
        let mut copier = Copier::new(played, new, twins, reload)?;
        reload.carry_own_state(&mut copier)?;
        Merge::new(old, played, new, twins).run(&mut copier)?;
        carry_labels(played, new, &copier)
    })
}

/// `tostring` goes on giving each object the same number.
fn carry_labels(played: &Snapshot, new: &Snapshot, copier: &Copier) -> mlua::Result<()> {
    let (old_labels, labels) = (&played.environment.labels, &new.environment.labels);
    let count = i64::max(labels.raw_get("count")?, old_labels.raw_get("count")?);
    old_labels.for_each(|object: Value, label: i64| {
        let function = object.as_function();
        let in_library = function.and_then(|function| played.sandbox().library.number_of(function));
        let copy = match (in_library, played.position_of(object.to_pointer())) {
            (Some(number), _) => Some(Value::Function(new.sandbox().library.function(number))),
            (None, Some(position)) => copier.existing(position)?,
            (None, None) => None,
        };
        copy.map_or(Ok(()), |copy| labels.raw_set(copy, label))
    })?;
    labels.raw_set("count", count)
}
