//! What Rust keeps for one script, and what that script's calls into Rust can reach.

mod current;
mod goal_game;
mod handles;
pub mod hooks;
pub mod images;
mod load_time_random;
mod outside_bots;
mod permissions;
mod problems;
mod recorder;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use mlua::{AnyUserData, Lua};

use super::functions::Functions;
use super::handle::Handle;
use super::kept::KeptTable;
use super::loader::Loader;
use super::proxy::Proxies;
use super::rule_values::RuleValues;
use super::settings;
use super::value::{Definition, RuleValue};
use crate::api::symbol_path;
use crate::game::{Edition, GameWork, Id, Kept, Settings, Text, Ticket, World};
use crate::live_lua::{Environment, Sandbox};
use crate::problem::Problem;
use crate::source::Version;
pub use current::CurrentHost;
pub use goal_game::{GoalCommand, GoalGame, PastEvent, Restart};
pub use handles::Handles;
use images::AskedPictures;
pub use load_time_random::LoadTimeRandom;
pub use outside_bots::OutsideBots;
pub use permissions::{BOT_SETTINGS, GuestPermissions, GuestPurpose};
pub use recorder::{Recorder, register_probes};

/// The first player's snake is the first thing to be given an id.
const FIRST_SNAKE: Id = 1;

static PLAIN_GAME: LazyLock<Arc<Settings>> = LazyLock::new(|| {
    let settings = settings::build(RuleValues::new().in_force());
    Arc::new(settings.expect("the defaults fit each other"))
});

/// All that Rust keeps for one script, and that the script's calls into Rust can reach.
pub struct Host {
    pub sandbox: Rc<Sandbox>,
    pub environment: Environment,
    pub loader: Loader,
    pub asked_pictures: AskedPictures,
    pub values: RefCell<RuleValues>,
    pub functions: Functions,
    /// The function that each menu and timer in the world's agenda is to run.
    pub callbacks: RefCell<BTreeMap<Ticket, Definition>>,
    /// The game's world. While the files load, it is an empty board that only collects what they
    /// print.
    pub world: RefCell<World>,
    pub load_time_random: LoadTimeRandom,
    pub kept: KeptTable,
    pub handles: Handles,
    pub proxies: Proxies,
    pub phase: Cell<ScriptPhase>,
    /// False from when a hook changes `rules.speed` until it has been asked again.
    pub speed_is_known: Cell<bool>,
    /// How many hooks are running inside each other.
    pub hook_depth: Cell<usize>,
    /// The first call of a function that the sandbox leaves out. A script that has gone on after it
    /// has caught the error with `pcall`.
    pub first_refused_call: OnceCell<Problem>,
    /// The game's own work that the budget has run out in, if it has.
    pub unpaid_work: Cell<Option<GameWork>>,
    /// Only a guest has one. The rules themselves may do anything.
    pub permissions: OnceCell<GuestPermissions>,
    pub bots: OnceCell<Rc<dyn OutsideBots>>,
    /// Only a script that is played to be explained has one.
    pub recorder: OnceCell<Recorder>,
}

/// Whether a script is loading its files, playing, or running `on_load`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScriptPhase {
    Loading,
    Playing,
    /// The script is in `on_load`, which runs at every save and so must not reset a level.
    InOnLoad,
}

impl Host {
    pub fn new(
        sandbox: Rc<Sandbox>,
        version: Arc<Version>,
        seed: u64,
        edition: Edition,
        kept: &Kept,
    ) -> mlua::Result<Rc<Self>> {
        let environment = sandbox.fresh_environment(edition)?;
        let host = Rc::new(Self {
            loader: Loader::new(sandbox.clone(), environment.globals.clone(), version),
            values: RefCell::new(RuleValues::new()),
            asked_pictures: AskedPictures::default(),
            functions: Functions::default(),
            callbacks: RefCell::default(),
            world: RefCell::new(World::new(PLAIN_GAME.clone(), seed, edition)),
            load_time_random: LoadTimeRandom::new(seed),
            kept: sandbox.unmetered(|| KeptTable::new(&sandbox.lua, kept))?,
            handles: Handles::new(sandbox.clone()),
            proxies: Proxies::default(),
            phase: Cell::new(ScriptPhase::Loading),
            speed_is_known: Cell::new(false),
            hook_depth: Cell::new(0),
            first_refused_call: OnceCell::new(),
            unpaid_work: Cell::new(None),
            permissions: OnceCell::new(),
            bots: OnceCell::new(),
            recorder: OnceCell::new(),
            environment,
            sandbox,
        });
        let title = host.default_title();
        host.values
            .borrow_mut()
            .write(&["title".into()], Some(title));
        let globals = &host.environment.globals;
        globals.raw_set("rules", host.proxies.root(&host.sandbox)?)?;
        globals.raw_set("game", host.handles.get(Handle::Game)?)?;
        globals.raw_set("grid", host.handles.get(Handle::Grid)?)?;
        globals.raw_set("snake", host.handles.get(Handle::Snake(FIRST_SNAKE))?)?;
        CurrentHost::of(host.lua()).set(Some(host.clone()));
        Ok(host)
    }

    pub fn of(lua: &Lua) -> Rc<Self> {
        CurrentHost::of(lua).get()
    }

    /// The state and the host hold each other, so one of them must let go.
    pub fn release(&self) {
        CurrentHost::of(self.lua()).set(None);
        self.sandbox.clone().give_back();
    }

    pub fn lua(&self) -> &Lua {
        &self.sandbox.lua
    }

    pub fn is_playing(&self) -> bool {
        self.phase.get() != ScriptPhase::Loading
    }

    /// The game that a goal's `check` is playing, if this is the host of such a check.
    pub fn goal_game(&self) -> Option<Rc<dyn GoalGame>> {
        match &self.permissions.get()?.purpose {
            GuestPurpose::Goals(game) => game.borrow().clone(),
            GuestPurpose::Bot(_) => None,
        }
    }

    pub fn edition(&self) -> Edition {
        self.environment.edition
    }

    /// Ends loading: from here on the primitives work, on this world.
    pub fn play_in(&self, mut world: World) {
        world.events = std::mem::take(&mut self.world.borrow_mut().events);
        self.world.replace(world);
        self.phase.set(ScriptPhase::Playing);
    }

    /// What the game plays by: these values, with a snake for each bot.
    pub fn settings_from(&self, values: &RuleValues) -> mlua::Result<Arc<Settings>> {
        let mut settings = settings::build(values.in_force())?;
        let is_from_play = |&(sort, name): &(_, &Text)| {
            values
                .from_files
                .at(&symbol_path(sort, name)[..2])
                .is_none()
        };
        let from_play = settings.kinds().filter(is_from_play);
        settings.map.kinds_from_play = from_play.map(|(sort, name)| (sort, name.clone())).collect();
        if let Some(bots) = self.bots.get() {
            bots.seat(&mut settings);
        }
        Ok(Arc::new(settings))
    }

    pub fn default_title(&self) -> RuleValue {
        let version = self.loader.version();
        let file_name = version.main.name.rsplit('/').next();
        RuleValue::Text(file_name.unwrap_or_default().into())
    }

    /// The handle of the snake at this position in the world.
    pub fn snake(&self, index: usize) -> mlua::Result<AnyUserData> {
        let id = self.world.borrow().snakes[index].id;
        self.handles.get(Handle::Snake(id))
    }
}
