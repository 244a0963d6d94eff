//! One version of the rules, loaded into Lua, with the world that it plays in.

use std::cell::{Cell, Ref};
use std::rc::Rc;
use std::sync::Arc;

use super::host::Host;
use super::sandbox::metered;
use super::schema::Hook;
use super::snapshot::Snapshot;
use super::value::Definition;
use super::{advice, carry, changes, settings, watch_list};
use crate::game::{self, Edition, Event, Turns, World, follow_rules};
use crate::problem::Problem;
use crate::source::Version;

pub struct Script {
    host: Rc<Host>,
    /// The globals as the files left them, to tell at the next save what play has changed.
    loaded: Snapshot,
    /// The save that brought this script could not carry everything over.
    has_left_code_behind: Cell<bool>,
}

/// Why a version did not take over.
#[derive(Debug)]
pub struct Refusal {
    pub problem: Problem,
    /// With the files that loading got as far as, so that a save to any of them is noticed.
    pub version: Arc<Version>,
    /// What it printed first, which is how people look for a bug.
    pub printed: Vec<Event>,
}

impl From<Box<Refusal>> for Problem {
    fn from(refusal: Box<Refusal>) -> Self {
        refusal.problem
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        self.host.release();
    }
}

impl Script {
    /// A game that no save will come to, such as a bot's in `sim`. It starts sooner.
    pub fn start_trial(version: &Arc<Version>, seed: u64) -> Result<Self, Box<Refusal>> {
        Self::start(version, seed, Edition::Current)
    }

    /// Loads the files and sets up a game.
    pub fn start(
        version: &Arc<Version>,
        seed: u64,
        edition: Edition,
    ) -> Result<Self, Box<Refusal>> {
        let script = Self::load(version, seed)?;
        script.or_refusal(|script| {
            let settings = script.run(|host| settings::build(host.book.borrow().values()))?;
            advice::check_starts(&script.version(), &settings)?;
            script.run(|host| {
                host.play_in(World::new(settings.into(), seed, edition));
                follow_rules(&host.world, host)?;
                host.tell(Hook::OnStart, || Ok(()))?;
                settle(host)
            })
        })
    }

    /// Loads the files and gives them a copy of this script's game. This script is left as it is.
    pub fn hand_over(&self, version: &Arc<Version>) -> Result<Self, Box<Refusal>> {
        let script = Self::load(version, self.world().seed)?;
        script.or_refusal(|script| {
            let mut world = self.world().clone();
            world.gauges.clear();
            script.run(|host| {
                // The files must fit each other, whatever play has overridden.
                settings::build(host.book.borrow().values())?;
                let mut book = host.book.borrow().clone();
                book.inherit(&self.host.book.borrow());
                // An override that the new files have no use for gives way to them.
                if settings::build(book.values()).is_ok() {
                    host.book.replace(book);
                }
                world.set_settings(settings::build(host.book.borrow().values())?.into());
                host.play_in(world);
                script.has_left_code_behind.set(carry::carry(
                    (&self.host, &self.loaded),
                    (host, &script.loaded),
                )?);
                Ok(())
            })?;
            script.run(|host| {
                follow_rules(&host.world, host)?;
                settle(host)
            })
        })
    }

    fn load(version: &Arc<Version>, seed: u64) -> Result<Self, Box<Refusal>> {
        let host =
            Host::new(version.clone(), seed).expect("a fresh state has room for its globals");
        let mut script = Self {
            host,
            loaded: Snapshot::default(),
            has_left_code_behind: Cell::new(false),
        }
        .or_refusal(|script| {
            let ran = script.run(|host| {
                host.run_file(&version.main)?;
                version
                    .added
                    .iter()
                    .try_for_each(|name| host.require_named(name).map(drop))
            });
            if ran.is_ok() {
                let (mut version, asked) =
                    (script.host.version.borrow_mut(), script.host.asked.borrow());
                if version.required.len() > asked.len() {
                    Arc::make_mut(&mut version)
                        .required
                        .retain(|name, _| asked.contains(name));
                }
            }
            advice::check_loaded(&script.version(), ran)
        })?;
        match script.run(|host| Snapshot::default().continued(host)) {
            Ok(loaded) => script.loaded = loaded,
            Err(problem) => return script.or_refusal(|_| Err(problem)),
        }
        Ok(script)
    }

    fn or_refusal(
        self,
        attempt: impl FnOnce(&Self) -> Result<(), Problem>,
    ) -> Result<Self, Box<Refusal>> {
        match attempt(&self) {
            Ok(()) => Ok(self),
            Err(problem) => {
                let mut printed = self.take_events();
                printed.retain(|event| matches!(event, Event::Printed(_)));
                Err(Box::new(Refusal {
                    problem,
                    version: self.version(),
                    printed,
                }))
            }
        }
    }

    /// The one way into Lua: on a budget, with whatever goes wrong turned into a problem.
    fn run<T>(&self, action: impl FnOnce(&Host) -> mlua::Result<T>) -> Result<T, Problem> {
        let (result, runaway) = metered(|| action(&self.host));
        result.map_err(|error| advice::explain(&self.host, &error, runaway))
    }

    /// After a problem the world is half changed, and the script is of no more use.
    pub fn step(&self, turns: Turns) -> Result<(), Problem> {
        self.run(|host| {
            game::step(&host.world, host, turns)?;
            conclude(host)
        })
    }

    /// Changes the score, so it is for a throw-away game.
    pub fn speed_at(&self, score: i64) -> Option<f64> {
        self.host.world.borrow_mut().snakes[0].set_score(score);
        self.run(Host::ask_speed).ok()
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.host.world.borrow()
    }

    pub fn version(&self) -> Arc<Version> {
        self.host.version.borrow().clone()
    }

    pub fn take_events(&self) -> Vec<Event> {
        std::mem::take(&mut self.host.world.borrow_mut().events)
    }

    /// The functions that have run since this was last asked.
    pub fn take_runs(&self) -> Vec<Definition> {
        self.host.take_runs()
    }

    /// The script's globals, each with its value as text.
    pub fn variables(&self) -> Vec<(String, String)> {
        watch_list::variables(&self.host)
    }

    /// A slip that can be seen in the text, in code that may not have run yet.
    pub fn warning(&self) -> Option<Problem> {
        advice::doubt(&self.version(), &self.world().settings)
    }

    /// In words, how these rules differ from those of `old`.
    pub fn changes_since(&self, old: &Self) -> Vec<String> {
        let is_under_way = self.world().step > 0;
        let mut changes = changes::between(&old.host, &self.host, is_under_way);
        changes.extend(
            self.has_left_code_behind
                .get()
                .then(|| "a value that play made held a function, so it is gone".into()),
        );
        changes
    }
}

/// What follows the start of a game and every save.
fn settle(host: &Host) -> mlua::Result<()> {
    host.tell(Hook::OnLoad, || Ok(()))?;
    follow_rules(&host.world, host)?;
    conclude(host)
}

/// Asks for all that a view shows, so that Lua never has to run between steps.
fn conclude(host: &Host) -> mlua::Result<()> {
    host.ask_speed()?;
    host.ask_message()?;
    host.draw()?;
    host.forget_gone_foods();
    host.world.borrow_mut().judge_ending();
    Ok(())
}
