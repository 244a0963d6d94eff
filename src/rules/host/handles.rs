//! One handle for each snake, food and creature, so that scripts can compare them and use them as keys.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::AnyUserData;

use crate::game::{Anchor, Id, World};
use crate::live_lua::{Birth, Sandbox};
use crate::rules::handle::{Handle, Pen};

/// Pens are born after all things on the board, and before all that a script makes.
const FIRST_PEN: u64 = 1 << 47;

/// A cache of the userdata that stand for snakes, foods, creatures and pens in one script.
pub struct Handles {
    sandbox: Rc<Sandbox>,
    known: RefCell<BTreeMap<Id, AnyUserData>>,
    /// Scripts ask for the same pens at every step, and making one costs more than drawing with it.
    pens: RefCell<BTreeMap<Pen, AnyUserData>>,
}

impl Handles {
    pub fn new(sandbox: Rc<Sandbox>) -> Self {
        Self {
            sandbox,
            known: RefCell::default(),
            pens: RefCell::default(),
        }
    }

    /// The userdata that a snake, a food or a creature has, brought up to date. A pen's is reused
    /// too, and anything else gets a new one.
    pub fn get(&self, handle: Handle) -> mlua::Result<AnyUserData> {
        if let Handle::Pen(pen) = handle {
            return self.pen(pen);
        }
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

    fn pen(&self, pen: Pen) -> mlua::Result<AnyUserData> {
        if let Some(known) = self.pens.borrow().get(&pen) {
            return Ok(known.clone());
        }
        // A pen's birth comes from what it is, since a save would change when it was made.
        let rank = match pen.anchor {
            Anchor::Screen => 0,
            Anchor::Board => 1,
            Anchor::Thing(id) => 1 + id,
        };
        let birth = Birth(FIRST_PEN + 2 * rank + u64::from(pen.behind));
        let new = self.create(Handle::Pen(pen), birth)?;
        self.pens.borrow_mut().insert(pen, new.clone());
        Ok(new)
    }

    fn create(&self, handle: Handle, birth: Birth) -> mlua::Result<AnyUserData> {
        let object = self.sandbox.lua.create_any_userdata(handle)?;
        self.sandbox.set_birth(object.to_pointer(), birth);
        Ok(object)
    }

    pub fn all(&self) -> Vec<AnyUserData> {
        self.known.borrow().values().cloned().collect()
    }

    /// Drops the handles of things that have left the board. A script that holds one can still use
    /// it.
    pub fn forget_what_has_left(&self, world: &World) {
        let is_on_board = |id: Id| {
            world.food_index(id).is_some()
                || world.snake_index(id).is_some()
                || world.creatures.get(id).is_some()
        };
        let things = world.foods.len() + world.snakes.len() + world.creatures.len();
        let mut known = self.known.borrow_mut();
        if known.len() > things {
            known.retain(|&id, _| is_on_board(id));
        }
        let mut pens = self.pens.borrow_mut();
        if !pens.is_empty() {
            pens.retain(|pen, _| !matches!(pen.anchor, Anchor::Thing(id) if !is_on_board(id)));
        }
    }
}
