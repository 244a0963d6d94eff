//! A file that looks at a game without being part of its rules: goals, or a bot.
//!
//! A guest has a Lua state of its own, so the two share no global, library, metatable or `data`.
//! For each visit the game lends it the world, and a [`GuestPermissions`] says what it may do with that.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::host::{GuestPermissions, GuestPurpose, Host, ScriptPhase};
use super::host_functions;
use super::rule_values::RuleValues;
use super::value::{Definition, RuleTable};
use crate::game::{Edition, Kept};
use crate::limits;
use crate::live_lua::{self, Metered, Sandbox};
use crate::problem::Problem;
use crate::source::Version;

/// A goals file or a bot, in a Lua state of its own, which can borrow a game's world to look at.
pub struct Guest {
    pub host: Rc<Host>,
    /// The function that the guest sees in place of each function of the rules.
    stand_in: Definition,
    /// The game's rules as the guest last saw them, and its copy of those.
    rules_seen: RefCell<Option<(RuleTable, RuleValues)>>,
    /// `Some` while the guest has a game's world.
    visit: RefCell<Option<StateBeforeVisit>>,
    work_done: Cell<u64>,
}

/// What is put back when a visit ends.
struct StateBeforeVisit {
    own_values: RuleValues,
    rules_in_force: RuleTable,
    effort_of_the_rules: usize,
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.host.release();
    }
}

impl Guest {
    /// `seed` is for the guest's own `math.random`.
    pub fn new(version: Arc<Version>, seed: u64, purpose: GuestPurpose) -> Self {
        const ROOM: &str = "a fresh state has room for its globals";
        let sandbox = Sandbox::take(&host_functions::SETUP);
        let permissions = GuestPermissions {
            purpose,
            refused: RefCell::default(),
            ignored: RefCell::default(),
        };
        let host = Host::new(sandbox, version, seed, Edition::Current, &Kept::new()).expect(ROOM);
        host.permissions.get_or_init(|| permissions);
        let stand_in = host.sandbox.host_functions.raw_get("out_of_reach");
        let stand_in = stand_in.and_then(|function| host.functions.define(&function, &host.loader));
        Self {
            stand_in: stand_in.expect(ROOM),
            host,
            rules_seen: RefCell::new(None),
            visit: RefCell::new(None),
            work_done: Cell::new(0),
        }
    }

    pub fn permissions(&self) -> &GuestPermissions {
        self.host.permissions.get().expect("a guest has a permit")
    }

    pub fn work_done(&self) -> u64 {
        self.work_done.get()
    }

    /// Runs the guest's code on a budget of its own, even in the middle of the game's step.
    pub fn run<T>(&self, action: impl FnOnce(&Host) -> mlua::Result<T>) -> Result<T, Problem> {
        let host = &*self.host;
        let Metered {
            result,
            instructions,
            runaway,
        } = live_lua::with_saved_budget(|| {
            host.sandbox.metered(limits::INSTRUCTIONS, || action(host))
        });
        self.work_done.update(|work| work + instructions);
        if let Some(refused) = self.permissions().refused.take() {
            return Err(refused);
        }
        result.map_err(|error| host.explain(&error, runaway))
    }

    pub fn copy_of_rules(&self, game: &Host) -> RuleValues {
        game.values.borrow().for_guest(&self.stand_in)
    }

    /// As [`Self::run`], with the game's world to look at.
    pub fn visit<T>(
        &self,
        game: &Host,
        action: impl FnOnce(&Host) -> mlua::Result<T>,
    ) -> Result<T, Problem> {
        self.begin_visit(game);
        let result = self.run(action);
        self.end_visit(game);
        result
    }

    /// Takes the game's world, and a copy of its rules. The game must not run until the visit ends.
    pub fn begin_visit(&self, game: &Host) {
        let in_force = game.values.borrow().in_force().clone();
        let copy = match self.rules_seen.take() {
            Some((seen, copy)) if Arc::ptr_eq(&seen.entries, &in_force.entries) => copy,
            _ => self.copy_of_rules(game),
        };
        self.visit.replace(Some(StateBeforeVisit {
            own_values: self.host.values.replace(copy),
            rules_in_force: in_force,
            effort_of_the_rules: game.world.borrow().grid.effort.take(),
        }));
        self.host.phase.set(ScriptPhase::Playing);
        self.host.speed_is_known.set(true);
        self.swap_worlds(game);
    }

    pub fn end_visit(&self, game: &Host) {
        let visit = self.visit.take().expect("a visit has begun");
        (self.host.handles).forget_what_has_left(&self.host.world.borrow());
        self.swap_worlds(game);
        let copy = self.host.values.replace(visit.own_values);
        self.rules_seen.replace(Some((visit.rules_in_force, copy)));
        let effort = &game.world.borrow().grid.effort;
        effort.take();
        effort.add(visit.effort_of_the_rules);
    }

    /// Drops the copy of the rules before a visit to another game, whose hooks may differ even
    /// where its values do not.
    pub fn forget_rules(&self) {
        self.rules_seen.take();
    }

    /// The guest and the game each keep their own random numbers.
    fn swap_worlds(&self, game: &Host) {
        let ours = &mut *self.host.world.borrow_mut();
        let theirs = &mut *game.world.borrow_mut();
        std::mem::swap(ours, theirs);
        std::mem::swap(&mut ours.script_random, &mut theirs.script_random);
    }
}
