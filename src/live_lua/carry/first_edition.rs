//! The first edition carried no code, and left behind all that held any.

use std::collections::{HashMap, HashSet};

use super::snapshot::{Atom, Object, Position, Snapshot};
use super::twins::Twins;

/// The objects with no twin that hold a function, at any depth.
pub fn holders_of_code(played: &Snapshot, twins: &Twins) -> HashSet<Position> {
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
