//! One handle for each snake, food and creature, so that scripts can compare them and use them as keys.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::AnyUserData;

use crate::game::{Id, World};
use crate::rules::handle::Handle;
use crate::rules::sandbox::{Birth, Sandbox};

pub struct Handles {
    sandbox: Rc<Sandbox>,
    known: RefCell<BTreeMap<Id, AnyUserData>>,
}

impl Handles {
    pub fn new(sandbox: Rc<Sandbox>) -> Self {
        Self {
            sandbox,
            known: RefCell::default(),
        }
    }

    /// The one that a snake, a food or a creature has, brought up to date. Anything else gets a new one.
    pub fn get(&self, handle: Handle) -> mlua::Result<AnyUserData> {
        let Some(id) = handle.id() else {
            return self.create(handle, Birth::now());
        };
        let known = self.known.borrow().get(&id).cloned();
        if let Some(known) = known {
            *known.borrow_mut()? = handle;
            return Ok(known);
        }
        let new = self.create(handle, Birth(id))?;
        self.known.borrow_mut().insert(id, new.clone());
        Ok(new)
    }

    fn create(&self, handle: Handle, birth: Birth) -> mlua::Result<AnyUserData> {
        let object = self.sandbox.lua.create_userdata(handle)?;
        self.sandbox.set_birth(object.to_pointer(), birth);
        Ok(object)
    }

    pub fn all(&self) -> Vec<AnyUserData> {
        self.known.borrow().values().cloned().collect()
    }

    /// A script that still holds one keeps it, but none can come by it any more.
    pub fn forget_what_has_left(&self, world: &World) {
        let mut known = self.known.borrow_mut();
        if known.len() > world.foods.len() + world.snakes.len() + world.creatures.len() {
            known.retain(|&id, _| {
                world.food_index(id).is_some()
                    || world.snake_index(id).is_some()
                    || world.creatures.get(id).is_some()
            });
        }
    }
}
