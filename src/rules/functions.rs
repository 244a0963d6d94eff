//! The functions that a script has given to rules.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::c_void;
use std::sync::Arc;

use mlua::{ErrorContext, FromLuaMulti, Function, IntoLuaMulti};

use super::loader::Loader;
use super::trace;
use super::value::Definition;
use crate::advice::{Limit, ScriptError};
use crate::limits;
use crate::live_lua;

/// The Lua functions that a script has given to rules, each in a numbered slot.
#[derive(Default)]
pub struct Functions {
    /// Indexed by [`Definition::slot`]. A slot is empty once nothing needs its function.
    slots: RefCell<Vec<Option<StoredFunction>>>,
    slot_of: RefCell<HashMap<*const c_void, usize>>,
    empty_slots: RefCell<Vec<usize>>,
}

struct StoredFunction {
    function: Function,
    definition: Definition,
}

impl StoredFunction {
    fn is_unused(&self) -> bool {
        Arc::strong_count(&self.definition.slot) == 1
    }
}

impl Functions {
    pub fn define(&self, function: &Function, loader: &Loader) -> mlua::Result<Definition> {
        if let Some(&slot) = self.slot_of.borrow().get(&function.to_pointer()) {
            return Ok(self.definition(slot));
        }
        let slot = self.empty_slot()?;
        let info = function.info();
        let definition = match loader.file_of(function) {
            Some(file) => Definition {
                slot: Arc::new(slot),
                file,
                line: info.line_defined.unwrap_or(0),
                last_line: info.last_line_defined.unwrap_or(0),
            },
            // A function of the standard library has no lines.
            None => Definition {
                slot: Arc::new(slot),
                file: loader.version().main.clone(),
                line: 0,
                last_line: 0,
            },
        };
        self.slot_of
            .borrow_mut()
            .insert(function.to_pointer(), slot);
        self.slots.borrow_mut()[slot] = Some(StoredFunction {
            function: function.clone(),
            definition: definition.clone(),
        });
        Ok(definition)
    }

    fn empty_slot(&self) -> mlua::Result<usize> {
        let mut slots = self.slots.borrow_mut();
        let mut empty_slots = self.empty_slots.borrow_mut();
        if empty_slots.is_empty() && slots.len() < limits::FUNCTIONS {
            slots.push(None);
            return Ok(slots.len() - 1);
        }
        if empty_slots.is_empty() {
            // Play can give a rule a new function at every step.
            live_lua::charge(slots.len())?;
            for (slot, kept) in slots.iter_mut().enumerate() {
                if let Some(unused) = kept.take_if(|kept| kept.is_unused()) {
                    self.slot_of
                        .borrow_mut()
                        .remove(&unused.function.to_pointer());
                    empty_slots.push(slot);
                }
            }
        }
        Ok(empty_slots
            .pop()
            .ok_or(ScriptError::TooMany(Limit::Functions))?)
    }

    /// Empties a slot at once if nothing else needs it, so that no save has to carry its function.
    pub fn release(&self, definition: Definition) {
        let slot = *definition.slot;
        drop(definition);
        let mut slots = self.slots.borrow_mut();
        if let Some(unused) = slots[slot].take_if(|kept| kept.is_unused()) {
            self.slot_of
                .borrow_mut()
                .remove(&unused.function.to_pointer());
            self.empty_slots.borrow_mut().push(slot);
        }
    }

    fn with_kept<T>(&self, slot: usize, use_it: impl FnOnce(&StoredFunction) -> T) -> T {
        let kept = &self.slots.borrow()[slot];
        use_it(kept.as_ref().expect("a slot is kept while it is in use"))
    }

    pub fn definition(&self, slot: usize) -> Definition {
        self.with_kept(slot, |kept| kept.definition.clone())
    }

    pub fn get(&self, slot: usize) -> Function {
        self.with_kept(slot, |kept| kept.function.clone())
    }

    pub fn all(&self) -> Vec<Function> {
        let slots = self.slots.borrow();
        slots
            .iter()
            .flatten()
            .map(|kept| kept.function.clone())
            .collect()
    }

    /// The functions that come neither from a built-in file nor from the standard library.
    pub fn written_by_user(&self) -> Vec<Function> {
        let is_users = |kept: &&StoredFunction| {
            kept.definition.line > 0 && !kept.definition.file.is_built_in()
        };
        let slots = self.slots.borrow();
        let users = slots.iter().flatten().filter(is_users);
        users.map(|kept| kept.function.clone()).collect()
    }

    pub fn call<R: FromLuaMulti>(
        &self,
        slot: usize,
        arguments: impl IntoLuaMulti,
    ) -> mlua::Result<R> {
        self.get(slot)
            .call(arguments)
            .map_err(|error| self.blame(slot, error))
    }

    /// Adds a function's first line to an error, since some errors carry no line of their own.
    pub fn blame(&self, slot: usize, error: mlua::Error) -> mlua::Error {
        match &self.slots.borrow()[slot] {
            Some(StoredFunction { definition, .. }) => {
                error.context(trace::frame(&definition.file, definition.line))
            }
            None => error,
        }
    }
}
