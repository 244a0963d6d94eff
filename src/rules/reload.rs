//! Tells `live_lua` what it cannot see of a script in a save: the rules, their functions and the
//! primitives.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use mlua::{AnyUserData, Function, Value};

use super::handle::Handle;
use super::host::Host;
use super::old_code::OldCode;
use super::proxy::Proxy;
use super::renew::Renewal;
use super::settings;
use super::value::{Definition, RuleValue};
use crate::advice::ScriptError;
use crate::api::rules::Hook;
use crate::api::{RuleKey, STANDARD_GLOBALS};
use crate::game::Edition;
use crate::live_lua::{
    self, Copier, Embedder, FileRole, Reload, Snapshot, TooTangledError, chunk_name,
};

/// What carrying a script's state over a save has found that the user should be told.
#[derive(Clone, Copy, Default)]
pub struct CarryReport {
    /// Whether a function that play made still runs code that the files no longer have.
    pub keeps_outdated_code: bool,
}

/// Carries the old script's state into the new. Each comes with a snapshot of how its files left
/// it.
pub fn carry(
    (old, old_loaded): (&Host, &Snapshot),
    (new, new_loaded): (&Host, &Snapshot),
) -> mlua::Result<CarryReport> {
    let save = SaveBridge {
        old,
        new,
        old_code: RefCell::new(OldCode::new(old, new)),
    };
    let played = old_loaded.again(old)?;
    match live_lua::carry(old_loaded, &played, new_loaded, &save) {
        Ok(()) => {
            save.renew_callbacks()?;
            Ok(CarryReport {
                keeps_outdated_code: !save.old_code.borrow().outdated.is_empty(),
            })
        }
        Err(error) if error.downcast_ref::<TooTangledError>().is_some() => {
            Err(ScriptError::TooTangled.into())
        }
        Err(error) => Err(error),
    }
}

impl Embedder for Host {
    fn roots(&self) -> Vec<Value> {
        let mut roots = Vec::from_iter(self.handles.all().into_iter().map(Value::UserData));
        if self.edition() != Edition::First {
            roots.push(Value::Table(self.kept.table.clone()));
            roots.extend(self.functions.all().into_iter().map(Value::Function));
            roots.extend(self.loader.modules().into_iter().map(|(_, module)| module));
        }
        roots
    }

    fn role_of(&self, chunk_name: &str) -> Option<FileRole> {
        self.loader.role_of(&*self.loader.file_called(chunk_name)?)
    }

    fn identity_of(&self, object: &AnyUserData) -> mlua::Result<String> {
        match object.borrow::<Handle>() {
            Ok(handle) => Ok(handle.label()),
            Err(_) => Ok(format!("{:?}", object.borrow::<Proxy>()?.path)),
        }
    }

    fn standard_globals(&self) -> &[&str] {
        STANDARD_GLOBALS
    }
}

/// The script that has been playing, and the one that is to take over.
struct SaveBridge<'a> {
    old: &'a Host,
    new: &'a Host,
    old_code: RefCell<OldCode<'a>>,
}

impl Reload for SaveBridge<'_> {
    fn known_twins(&self) -> Vec<(Value, Value)> {
        let (old, new) = (self.old, self.new);
        let kept_of = |host: &Host| Value::Table(host.kept.table.clone());
        let mut twins = vec![(kept_of(old), kept_of(new))];

        let mut new_modules: BTreeMap<FileRole, Value> = new.loader.modules().into_iter().collect();
        for (role, module) in old.loader.modules() {
            twins.extend(
                new_modules
                    .remove(&role)
                    .map(|new_module| (module, new_module)),
            );
        }

        let (old_values, new_values) = (old.values.borrow(), new.values.borrow());
        let new_functions = BTreeMap::from_iter(new_values.from_files.functions(&[]));
        for (path, definition) in old_values.from_files.functions(&[]) {
            twins.extend(
                new_functions
                    .get(&path)
                    .map(|new| self.pair(&definition, new)),
            );
        }
        for &hook in Hook::ALL {
            twins.extend(self.pair_chains(old_values.written(hook), new_values.written(hook)));
        }
        twins
    }

    /// Keeps the rules that hooks have set, and the functions of open menus and timers.
    fn carry_own_state(&self, copier: &mut Copier) -> mlua::Result<()> {
        for (&ticket, old) in self.old.callbacks.borrow().iter() {
            if let Some(copy) = copier.function(&self.old.functions.get(*old.slot))? {
                let definition = self.new.functions.define(&copy, &self.new.loader)?;
                self.new.callbacks.borrow_mut().insert(ticket, definition);
            }
        }
        let mut values = self.new.values.borrow().clone();
        values.inherit(&self.old.values.borrow(), &mut |path, definition| {
            self.rule_function(copier, path, definition)
        })?;
        // An override that the new files have no use for gives way to them.
        if settings::build(values.in_force()).is_ok() {
            self.new.values.replace(values);
        }
        Ok(())
    }

    fn copy_userdata(
        &self,
        old: &AnyUserData,
        twin: Option<Value>,
        copier: &mut Copier,
    ) -> mlua::Result<Value> {
        let handle = old.borrow::<Handle>().ok().map(|handle| handle.clone());
        let copy = match (handle, twin) {
            // This also brings its twin up to date with what was last seen of the thing.
            (Some(handle), twin) if twin.is_none() || handle.id().is_some() => {
                self.new.handles.get(handle)?
            }
            (_, Some(twin)) => return Ok(twin),
            (_, None) => {
                let mut translate =
                    |path: &[RuleKey], old: &Definition| self.rule_function(copier, path, old);
                old.borrow::<Proxy>()?
                    .carried(self.old, self.new, &mut translate)?
            }
        };
        Ok(Value::UserData(copy))
    }

    fn chunk_name_for_copy(&self, old: &Function) -> Option<String> {
        let file = self.old_code.borrow_mut().file_for_copy(old)?;
        Some(chunk_name(&file.name))
    }
}

impl SaveBridge<'_> {
    /// Gives new code to the functions of menus and timers that the carry has left with their old.
    fn renew_callbacks(&self) -> mlua::Result<()> {
        let mut renewals = BTreeMap::new();
        let old_callbacks = self.old.callbacks.borrow();
        for (ticket, carried) in self.new.callbacks.borrow_mut().iter_mut() {
            if !self.new.loader.is_old(&carried.file) {
                continue;
            }
            let old = &old_callbacks[ticket];
            let place = (old.file.name.clone(), old.line, old.last_line);
            let renewal = renewals
                .entry(place.clone())
                .or_insert_with(|| self.renewal_of(old));
            let copy = self.new.functions.get(*carried.slot);
            if let Some(renewal) = renewal
                && let Some(renewed) = renewal.apply_to(self.new, &copy)?
            {
                let renewed = self.new.functions.define(&renewed, &self.new.loader)?;
                self.new
                    .functions
                    .release(std::mem::replace(carried, renewed));
                self.old_code.borrow_mut().outdated.remove(&place);
            }
        }
        Ok(())
    }

    fn renewal_of(&self, old: &Definition) -> Option<Renewal> {
        let new_file = self
            .new
            .loader
            .file_for(&self.old.loader.role_of(&old.file)?)?;
        Renewal::of(self.new, &old.file, (old.line, old.last_line), &new_file)
    }

    fn pair(&self, old: &Definition, new: &Definition) -> (Value, Value) {
        (
            Value::Function(self.old.functions.get(*old.slot)),
            Value::Function(self.new.functions.get(*new.slot)),
        )
    }

    /// Pairs the old and new definitions of one hook: first those whose code is the same, then the
    /// rest in their order.
    fn pair_chains(&self, old: &[Definition], new: &[Definition]) -> Vec<(Value, Value)> {
        let mut pairs = Vec::new();
        let mut olds: Vec<&Definition> = old.iter().collect();
        let mut news: VecDeque<&Definition> = new.iter().collect();
        for must_read_alike in [true, false] {
            olds.retain(|old| {
                let role = self.old.loader.role_of(&old.file);
                let is_match = |new: &&Definition| {
                    self.new.loader.role_of(&new.file) == role
                        && (!must_read_alike || new.reads_like(old))
                };
                let position = news.iter().position(is_match);
                let found = position.and_then(|position| news.remove(position));
                pairs.extend(found.map(|new| self.pair(old, new)));
                found.is_none()
            });
        }
        pairs
    }

    /// The new script's function for one that stood at `path` in the old script's rules.
    fn rule_function(
        &self,
        copier: &mut Copier,
        path: &[RuleKey],
        old: &Definition,
    ) -> mlua::Result<Option<RuleValue>> {
        let host = self.new;
        if host.edition() == Edition::First {
            return Ok(host.values.borrow().from_files.at(path).cloned());
        }
        let Some(copy) = copier.function(&self.old.functions.get(*old.slot))? else {
            return Ok(None);
        };
        let definition = host.functions.define(&copy, &host.loader)?;
        Ok(Some(RuleValue::Function(definition)))
    }
}
