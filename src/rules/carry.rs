//! Carries a script's variables over a save: what play has changed stays, unless the save changed
//! it too. It is a three-way merge of the old files' globals, the played ones and the new files'.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::rc::Rc;

use mlua::{IntoLua, Table, Value as Lua};

use super::host::Host;
use super::snapshot::{Atom, GLOBALS, Object, Snapshot};

/// A host, and its globals as its files left them.
type Side<'a> = (&'a Host, &'a Snapshot);

struct Merge<'a> {
    old: &'a Snapshot,
    played: &'a Snapshot,
    new: &'a Snapshot,
    host: &'a Host,
    /// For an object of the old files, the one that the new files keep in the same place.
    twins: HashMap<usize, usize>,
    /// Objects made in play that hold code, which cannot outlive its file.
    with_code: HashSet<usize>,
    /// By position in `played`.
    copies: Table,
    texts: HashMap<*const [u8], usize>,
    unfilled: Vec<usize>,
}

/// Says whether anything was left behind because it held a function.
pub fn carry((old_host, old): Side, (host, new): Side) -> mlua::Result<bool> {
    let played = &old.continued(old_host)?;
    let (twins, copies) = (find_twins(old, new), host.lua().create_table()?);
    let with_code = find_code(played, &twins, host);
    let mut merge = Merge {
        old,
        played,
        new,
        host,
        twins,
        with_code,
        copies,
        texts: HashMap::new(),
        unfilled: vec![],
    };
    for position in 0..played.objects.len() {
        match (&played.objects[position], merge.twins.get(&position)) {
            (Object::Primitive(..), _) => _ = merge.copy(&Atom::Object(position))?,
            (Object::Table { .. }, Some(&twin)) => merge.merge_table(position, twin)?,
            _ => {}
        }
    }
    while let Some(position) = merge.unfilled.pop() {
        merge.fill(position)?;
    }
    Ok(!merge.with_code.is_empty())
}

fn find_twins(old: &Snapshot, new: &Snapshot) -> HashMap<usize, usize> {
    let mut twins = HashMap::new();
    let mut taken = HashSet::new();
    let mut pending = VecDeque::from([(GLOBALS, GLOBALS)]);
    while let Some((one, other)) = pending.pop_front() {
        let is_alike = std::mem::discriminant(&old.objects[one])
            == std::mem::discriminant(&new.objects[other]);
        if is_alike && !twins.contains_key(&one) && taken.insert(other) {
            twins.insert(one, other);
            for (key, value) in old
                .entries(one)
                .iter()
                .filter(|(key, _)| object(key).is_none())
            {
                pending.extend(object(value).zip(new.entries(other).get(key).and_then(object)));
            }
            pending.extend(old.metatable(one).zip(new.metatable(other)));
        }
    }
    twins
}

fn object(atom: &Atom) -> Option<usize> {
    if let Atom::Object(position) = atom {
        Some(*position)
    } else {
        None
    }
}

fn find_code(played: &Snapshot, twins: &HashMap<usize, usize>, host: &Host) -> HashSet<usize> {
    let mut holders: HashMap<usize, Vec<usize>> = HashMap::new();
    let mut pending = Vec::new();
    for (position, found) in played
        .objects
        .iter()
        .enumerate()
        .filter(|(it, _)| !twins.contains_key(it))
    {
        match found {
            Object::Function => pending.push(position),
            Object::Rules(proxy) if proxy.moved_to(host).is_none() => pending.push(position),
            _ => {}
        }
        let held = played
            .entries(position)
            .iter()
            .flat_map(|(key, value)| [key, value])
            .filter_map(object);
        for held in held.chain(played.metatable(position)) {
            holders.entry(held).or_default().push(position);
        }
    }
    let mut with_code = HashSet::new();
    while let Some(position) = pending.pop() {
        with_code.insert(position);
        pending.extend(holders.remove(&position).into_iter().flatten());
    }
    with_code
}

impl Merge<'_> {
    fn merge_table(&mut self, position: usize, twin: usize) -> mlua::Result<()> {
        let (old, played, new) = (
            self.old.entries(position),
            self.played.entries(position),
            self.new.entries(twin),
        );
        // Items shift in a list, so one that the save changed is taken whole.
        let is_list = [old, new]
            .iter()
            .any(|it| it.contains_key(&Atom::Integer(1)));
        let has_same_items = || {
            old.len() == new.len()
                && old
                    .iter()
                    .all(|(key, it)| self.is_twin(Some(it), new.get(key)))
        };
        if old == played || (is_list && !has_same_items()) {
            return Ok(());
        }
        let Lua::Table(table) = self.new.original(twin)? else {
            return Ok(());
        };
        for key in old.keys().chain(played.keys()).collect::<BTreeSet<_>>() {
            let in_new = new.get(key).filter(|_| object(key).is_none());
            if old.get(key) != played.get(key) && self.is_unchanged(old.get(key), in_new) {
                self.set(&table, key, played.get(key))?;
            }
        }
        Ok(())
    }

    fn is_twin(&self, old: Option<&Atom>, new: Option<&Atom>) -> bool {
        match old.and_then(object) {
            Some(old) => new
                .and_then(object)
                .is_some_and(|new| self.twins.get(&old) == Some(&new)),
            None => old == new,
        }
    }

    /// Whether the old files and the new give the same value, all the way down.
    fn is_unchanged(&self, old: Option<&Atom>, new: Option<&Atom>) -> bool {
        let mut pending = vec![(old, new)];
        let mut seen = HashSet::new();
        while let Some((old, new)) = pending.pop() {
            if !self.is_twin(old, new) {
                return false;
            }
            if let Some((old, new)) = old.and_then(object).zip(new.and_then(object))
                && seen.insert(old)
            {
                let (old, new) = (self.old.entries(old), self.new.entries(new));
                if old.len() != new.len() {
                    return false;
                }
                pending.extend(old.iter().map(|(key, value)| (Some(value), new.get(key))));
            }
        }
        true
    }

    fn set(&mut self, table: &Table, key: &Atom, value: Option<&Atom>) -> mlua::Result<()> {
        if value
            .into_iter()
            .chain([key])
            .filter_map(object)
            .any(|it| self.with_code.contains(&it))
        {
            return Ok(());
        }
        table.raw_set(
            self.copy(key)?,
            value.map(|value| self.copy(value)).transpose()?,
        )
    }

    /// A new table comes back empty, and is filled later: tables may be nested without end.
    fn copy(&mut self, atom: &Atom) -> mlua::Result<Lua> {
        let lua = self.host.lua();
        let position = match atom {
            Atom::Flag(flag) => return Ok(Lua::Boolean(*flag)),
            Atom::Integer(integer) => return Ok(Lua::Integer(*integer)),
            Atom::Float(bits) => return Ok(Lua::Number(f64::from_bits(*bits))),
            Atom::Text(text) => {
                let next = self.played.objects.len() + self.texts.len();
                *self.texts.entry(Rc::as_ptr(text)).or_insert(next)
            }
            Atom::Object(position) => *position,
        };
        if let Some(copy) = self.copies.raw_get(position + 1)? {
            return Ok(copy);
        }
        let copy = match (
            atom,
            self.played.objects.get(position),
            self.twins.get(&position),
        ) {
            (Atom::Text(text), ..) => Lua::String(lua.create_string(text)?),
            (_, Some(Object::Primitive(handle, _)), _) => {
                self.unfilled.push(position);
                Lua::UserData(self.host.handle(handle.clone())?)
            }
            (_, _, Some(&twin)) => self.new.original(twin)?,
            (_, Some(Object::Rules(proxy)), _) => proxy.moved_to(self.host).into_lua(lua)?,
            _ => {
                self.unfilled.push(position);
                Lua::Table(lua.create_table()?)
            }
        };
        self.copies.raw_set(position + 1, &copy)?;
        Ok(copy)
    }

    fn fill(&mut self, position: usize) -> mlua::Result<()> {
        match (
            self.copies.raw_get(position + 1)?,
            &self.played.objects[position],
        ) {
            (Lua::UserData(handle), &Object::Primitive(_, Some(data))) => {
                handle.set_user_value(self.copy(&Atom::Object(data))?)
            }
            (Lua::Table(table), Object::Table { entries, metatable }) => {
                if let Some(metatable) = metatable.filter(|it| !self.with_code.contains(it)) {
                    table
                        .set_metatable(self.copy(&Atom::Object(metatable))?.as_table().cloned())?;
                }
                entries
                    .iter()
                    .try_for_each(|(key, value)| self.set(&table, key, Some(value)))
            }
            _ => Ok(()),
        }
    }
}
