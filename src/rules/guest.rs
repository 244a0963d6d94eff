//! A file that looks at a game without being part of its rules: goals, or a bot.
//!
//! A guest has a Lua state of its own, so the two share no global, library, metatable or `data`.
//! For each visit the game lends it the world, and a [`Permit`] says what it may do with that.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::host::{Host, Permit, Purpose, Stage};
use super::host_functions;
use super::sandbox::{self, Metered, Sandbox};
use super::value::{Definition, RuleTable};
use crate::game::{Edition, Kept};
use crate::limits;
use crate::problem::Problem;
use crate::source::Version;

pub struct Guest {
    pub host: Rc<Host>,
    /// What it sees in place of each function of the rules.
    stand_in: Definition,
    /// The rules of which it has a copy.
    rules_copied: RefCell<Option<RuleTable>>,
    work_done: Cell<u64>,
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.host.release();
    }
}

impl Guest {
    /// `seed` is for its own `math.random`.
    pub fn new(version: Arc<Version>, seed: u64, purpose: Purpose) -> Self {
        const ROOM: &str = "a fresh state has room for its globals";
        let sandbox = Sandbox::take(host_functions::create);
        let permit = Permit {
            purpose,
            refused: RefCell::new(None),
        };
        let host = Host::new(sandbox, version, seed, Edition::Current, &Kept::new()).expect(ROOM);
        host.permit.get_or_init(|| permit);
        let stand_in = host.sandbox.host_functions.raw_get("out_of_reach");
        let stand_in = stand_in.and_then(|function| host.functions.define(&function, &host.loader));
        Self {
            stand_in: stand_in.expect(ROOM),
            host,
            rules_copied: RefCell::new(None),
            work_done: Cell::new(0),
        }
    }

    pub fn permit(&self) -> &Permit {
        self.host.permit.get().expect("a guest has a permit")
    }

    pub fn work_done(&self) -> u64 {
        self.work_done.get()
    }

    /// Runs its code on a budget of its own, even in the middle of the game's step.
    pub fn run<T>(&self, action: impl FnOnce(&Host) -> mlua::Result<T>) -> Result<T, Problem> {
        let host = &*self.host;
        let Metered {
            result,
            instructions,
            runaway,
        } = sandbox::aside(|| host.sandbox.metered(limits::INSTRUCTIONS, || action(host)));
        self.work_done.update(|work| work + instructions);
        if let Some(refused) = self.permit().refused.take() {
            return Err(refused);
        }
        result.map_err(|error| host.explain(&error, runaway))
    }

    /// Gives its `rules` the values that the game's have now.
    pub fn copy_rules(&self, game: &Host) {
        let values = game.values.borrow();
        let is_current =
            |copied: &RuleTable| Arc::ptr_eq(&copied.entries, &values.in_force().entries);
        if !self.rules_copied.borrow().as_ref().is_some_and(is_current) {
            self.host.values.replace(values.for_guest(&self.stand_in));
            self.rules_copied.replace(Some(values.in_force().clone()));
        }
    }

    /// As [`Self::run`], with the game's world to look at.
    pub fn visit<T>(
        &self,
        game: &Host,
        action: impl FnOnce(&Host) -> mlua::Result<T>,
    ) -> Result<T, Problem> {
        self.copy_rules(game);
        self.host.stage.set(Stage::Playing);
        self.host.speed_is_known.set(true);
        let effort_of_the_rules = game.world.borrow().grid.effort.take();
        self.swap_worlds(game);
        let result = self.run(action);
        (self.host.handles).forget_what_has_left(&self.host.world.borrow());
        self.swap_worlds(game);
        let effort = &game.world.borrow().grid.effort;
        effort.take();
        effort.add(effort_of_the_rules);
        result
    }

    /// Each keeps its own random numbers.
    fn swap_worlds(&self, game: &Host) {
        let ours = &mut *self.host.world.borrow_mut();
        let theirs = &mut *game.world.borrow_mut();
        std::mem::swap(ours, theirs);
        std::mem::swap(&mut ours.script_random, &mut theirs.script_random);
    }
}
