//! One version of the rules, loaded into Lua, with the world that it plays in.

use std::cell::{Cell, OnceCell, Ref};
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::after_step::{after_loading, end_step, look, tidy_up};
use super::bots::Bots;
use super::host::hooks::ScriptHooks;
use super::host::images;
use super::host::{Host, Recorder};
use super::probed_files::ProbedFiles;
use super::record::{RecordKind, StepRecord};
use super::reload::{self, CarryReport};
use super::{arrange, changes, host_functions, settings, variables};
use crate::advice;
use crate::api::rules::Hook;
use crate::game::{self, Arrangement, Edition, Event, Id, Input, Kept, World};
use crate::language::{Message, message};
use crate::limits;
use crate::live_lua::{Metered, Sandbox, Snapshot};
use crate::problem::Problem;
use crate::source::Version;
use crate::source::phrases::Phrasebook;
use crate::source::tokens::{TokenKind, tokens};

/// With probes in it, a script takes up to this many times the instructions.
const PROBES_COST: u64 = 16;

/// One version of the rules, loaded into Lua, with the world that it plays in.
pub struct Script {
    host: Rc<Host>,
    start: GameStart,
    bots: Rc<Bots>,
    /// The script as its files left it, to tell at the next save what play has changed. A script
    /// that was started without saves has none.
    loaded: Option<Snapshot>,
    carried: Cell<CarryReport>,
    phrases: OnceCell<Arc<Phrasebook>>,
    work_done: Cell<u64>,
    /// The most instructions for one run, if that is to be less than usual.
    most_allowed: Cell<u64>,
}

/// All that a game begins with, besides its rules.
#[derive(Clone, Debug)]
pub struct GameStart {
    pub seed: u64,
    pub edition: Edition,
    /// What earlier games have left in `game.kept`.
    pub kept: Arc<Kept>,
}

impl GameStart {
    /// A game that owes nothing to earlier ones.
    pub fn afresh(seed: u64) -> Self {
        Self {
            seed,
            edition: Edition::Current,
            kept: Arc::default(),
        }
    }
}

/// Why a version of the rules failed to load or to take over a game.
#[derive(Debug)]
pub struct LoadError {
    pub problem: Problem,
    /// The version with the files that loading got as far as, so that a save to any of them is
    /// noticed.
    pub version: Arc<Version>,
    /// What the script printed before it failed, which is how people look for a bug.
    pub printed: Vec<Event>,
}

impl From<Box<LoadError>> for Problem {
    fn from(refusal: Box<LoadError>) -> Self {
        refusal.problem
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        self.host.release();
    }
}

type Loaded = Result<Script, Box<LoadError>>;

impl Script {
    /// Loads the files and sets up a game.
    pub fn start(version: &Arc<Version>, start: GameStart) -> Loaded {
        Self::load(version, start, None)?
            .ready_for_saves()?
            .with_new_game()
    }

    /// Starts the same game as [`Self::start`], but slower, and with a record of all that it does.
    pub fn start_recorded(
        version: &Arc<Version>,
        start: GameStart,
        files: Rc<ProbedFiles>,
    ) -> Loaded {
        Self::load(version, start, Some(files))?
            .ready_for_saves()?
            .with_new_game()
    }

    /// Starts a game that no save will come to, such as a bot's in `sim`. It starts sooner.
    pub fn start_without_saves(version: &Arc<Version>, seed: u64) -> Loaded {
        Self::load(version, GameStart::afresh(seed), None)?.with_new_game()
    }

    /// Loads the files and gives them a copy of this script's game. This script is left as it is.
    pub fn hand_over(&self, version: &Arc<Version>) -> Loaded {
        let script = self.copy_into(version)?;
        let is_first_edition = self.host.edition() == Edition::First;
        let script = script.checked(|script| {
            script.run(|host| {
                game::follow_rules(&host.world, &ScriptHooks(host))?;
                after_loading(host)?;
                if is_first_edition {
                    end_step(host)
                } else {
                    tidy_up(host)
                }
            })
        })?;
        if !is_first_edition {
            script.take_looks_from(&script.looked_at()?, self);
        }
        Ok(script)
    }

    fn load(version: &Arc<Version>, start: GameStart, probed: Option<Rc<ProbedFiles>>) -> Loaded {
        let sandbox = Sandbox::take(match probed {
            Some(_) => &host_functions::SETUP_FOR_RECORDING,
            None => &host_functions::SETUP,
        });
        let host = Host::new(
            sandbox,
            version.clone(),
            start.seed,
            start.edition,
            &start.kept,
        );
        let script = Self {
            host: host.expect("a fresh state has room for its globals"),
            start,
            bots: Rc::default(),
            loaded: None,
            carried: Cell::default(),
            phrases: OnceCell::new(),
            work_done: Cell::new(0),
            most_allowed: Cell::new(u64::MAX),
        };
        if let Some(files) = probed {
            script
                .host
                .loader
                .probed_files
                .get_or_init(|| files.clone());
            script.host.recorder.get_or_init(|| Recorder::new(files));
        }
        script
            .checked(|script| script.run(|host| host.loader.run_files()))?
            .with_bots()
    }

    fn with_bots(mut self) -> Loaded {
        match Bots::load(&self.host) {
            Ok(bots) => self.bots = Rc::new(bots),
            Err(problem) => return Err(self.refusal(problem)),
        }
        self.host.bots.get_or_init(|| self.bots.clone());
        Ok(self)
    }

    fn ready_for_saves(mut self) -> Loaded {
        let loaded = self.run_unmetered(|host| {
            self.bots.ready_for_saves()?;
            Snapshot::take(&host.environment, host)
        });
        match loaded {
            Ok(loaded) => self.loaded = Some(loaded),
            Err(problem) => return Err(self.refusal(problem)),
        }
        Ok(self)
    }

    fn with_new_game(self) -> Loaded {
        self.checked(|script| {
            script.run(|host| {
                let settings = host.settings_from(&host.values.borrow())?;
                let mut world = World::new(settings, script.world().seed, host.edition());
                world.kept = script.start.kept.clone();
                follow_chosen_seed(host, &mut world);
                host.play_in(world);
                game::follow_rules(&host.world, &ScriptHooks(host))?;
                script.bots.tell_of_start(host);
                ScriptHooks(host).tell(Hook::OnStart, || Ok(()))?;
                after_loading(host)?;
                end_step(host)
            })
        })
    }

    /// Loads these files, and copies this script's game and state into them. No hook runs.
    fn copy_into(&self, version: &Arc<Version>) -> Loaded {
        let mut world = self.world().clone();
        let probed = self.host.loader.probed_files.get().cloned();
        let script = Self::load(version, self.start.clone(), probed)?.ready_for_saves()?;
        if self.host.kept.is_in_use.get() {
            script.host.kept.is_in_use.set(true);
        }
        script.work_done.set(self.work_done() + script.work_done());
        script.checked(|script| {
            script.run_unmetered(|host| {
                // The files must fit each other, whatever play has overridden.
                settings::build(host.values.borrow().in_force())?;
                script.carried.set(self.carry_to(script)?);
                self.bots.carry_to(&script.bots)?;
                if let (Some(old), Some(new)) = (self.host.recorder.get(), host.recorder.get()) {
                    new.inherit(old, host);
                }
                world.take_over(host.settings_from(&host.values.borrow())?);
                keep_gauges_that_are_named(&mut world, &self.version(), &script.version());
                if host.load_time_random.chosen_seed != self.host.load_time_random.chosen_seed {
                    follow_chosen_seed(host, &mut world);
                }
                host.speed_is_known.set(world.edition != Edition::First);
                host.play_in(world);
                images::fetch_those_in_use(host);
                Ok(())
            })
        })
    }

    fn carry_to(&self, new: &Self) -> mlua::Result<CarryReport> {
        const NO_SNAPSHOT: &str = "a game without saves is never saved over";
        reload::carry(
            (&self.host, self.loaded.as_ref().expect(NO_SNAPSHOT)),
            (&new.host, new.loaded.as_ref().expect(NO_SNAPSHOT)),
        )
    }

    /// The world with the speed, the message and the drawing asked for once more. A copy of the script
    /// is asked, so that an `on_draw` that counts or rolls dice is not run once too often by a save.
    fn looked_at(&self) -> Result<World, Box<LoadError>> {
        let values = self.host.values.borrow();
        let hooks = [Hook::Speed, Hook::Messages, Hook::Paint, Hook::OnDraw];
        let copy;
        let asked = if hooks
            .iter()
            .all(|&hook| values.definitions(hook).is_empty())
        {
            self
        } else {
            copy = self.copy_into(&self.version())?;
            &copy
        };
        let before = asked.world().clone();
        asked.run(look).map_err(|problem| self.refusal(problem))?;
        Ok(asked.host.world.replace(before))
    }

    fn take_looks_from(&self, asked: &World, old: &Self) {
        let mut world = self.host.world.borrow_mut();
        world.drawing = asked.drawing.clone();
        world.gauges = asked.gauges.clone();
        if world.speed == asked.speed && world.message == asked.message {
            return;
        }
        // If the old rules would now give the same other answer, it is not the save's doing.
        let old_answers = old.looked_at().ok();
        if old_answers
            .as_ref()
            .is_none_or(|old| old.speed != asked.speed)
        {
            world.speed = asked.speed;
            world.speed_of_rules = asked.speed_of_rules;
        }
        if world.message != asked.message
            && old_answers.is_none_or(|old| old.message != asked.message)
        {
            world.message = asked.message.clone();
            world
                .events
                .extend(asked.message.clone().map(Event::Reached));
        }
    }

    fn checked(self, attempt: impl FnOnce(&Self) -> Result<(), Problem>) -> Loaded {
        match attempt(&self) {
            Ok(()) => Ok(self),
            Err(problem) => Err(self.refusal(problem)),
        }
    }

    fn refusal(&self, problem: Problem) -> Box<LoadError> {
        let mut printed = self.world().events.to_vec();
        printed.retain(Event::is_printed);
        Box::new(LoadError {
            problem,
            version: self.version(),
            printed,
        })
    }

    /// The one way into a script's code: on a budget, with whatever goes wrong turned into a problem.
    pub(super) fn run<T>(
        &self,
        action: impl FnOnce(&Host) -> mlua::Result<T>,
    ) -> Result<T, Problem> {
        let allowed = match self.host.edition() {
            // The first edition counted less of a script's work.
            Edition::First => 4 * limits::INSTRUCTIONS,
            Edition::Current => limits::INSTRUCTIONS,
        };
        let allowed = match self.host.recorder.get() {
            Some(_) => PROBES_COST * allowed,
            None => allowed.min(self.most_allowed.get()),
        };
        // Whoever has looked at the board since the last run does not do so at the rules' cost.
        self.world().grid.effort.take();
        let Metered {
            result,
            instructions,
            runaway,
        } = self.host.sandbox.metered(allowed, || action(&self.host));
        self.work_done.update(|work| work + instructions);
        result.map_err(|error| self.host.explain(&error, runaway))
    }

    pub(super) fn allow_at_most(&self, instructions: u64) {
        self.most_allowed.set(instructions);
    }

    pub(super) fn host(&self) -> &Host {
        &self.host
    }

    /// Does work on a script's state that runs none of its code, and so needs no budget.
    fn run_unmetered<T>(
        &self,
        action: impl FnOnce(&Host) -> mlua::Result<T>,
    ) -> Result<T, Problem> {
        let result = self.host.sandbox.unmetered(|| action(&self.host));
        result.map_err(|error| self.host.explain(&error, None))
    }

    /// After a problem the world is half changed, and the script is of no more use.
    pub fn step(&self, input: &Input) -> Result<(), Problem> {
        for arrangement in input.staged.iter().flat_map(|staged| &staged.arrangements) {
            self.arrange(arrangement)?;
        }
        self.run(|host| {
            game::step(&host.world, &ScriptHooks(host), input)?;
            end_step(host)
        })
    }

    /// Returns the food that this has added, if it has.
    pub(super) fn arrange(&self, arrangement: &Arrangement) -> Result<Option<Id>, Problem> {
        self.run(|host| match host.recorder.get() {
            Some(recorder) => recorder.note_arranging(host, || arrange::apply(host, arrangement)),
            None => arrange::apply(host, arrangement),
        })
    }

    /// The speed at a score. This changes the score, so it is only for a throw-away game.
    pub fn speed_at(&self, score: i64) -> Option<f64> {
        self.host.world.borrow_mut().set_score(0, score);
        self.run(|host| ScriptHooks(host).ask_speed()).ok()?;
        Some(self.world().speed)
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.host.world.borrow()
    }

    pub fn version(&self) -> Arc<Version> {
        self.host.loader.version()
    }

    /// The instructions that have been counted for this game, which are the same on every machine.
    pub fn work_done(&self) -> u64 {
        self.work_done.get() + self.work_of_bots()
    }

    /// The part of [`Self::work_done`] that bots from outside the rules have done.
    pub fn work_of_bots(&self) -> u64 {
        self.bots.work_done()
    }

    /// Fails if the game's one bot from outside cannot enter a league.
    pub fn check_league_entry(&self) -> Result<(), Problem> {
        self.bots.check_league_entry()
    }

    /// Says what is ignored in the file of the first bot from outside, if anything is.
    pub fn note_on_bot(&self) -> Option<Message> {
        self.bots.note_on_first()
    }

    /// The phrases of the built-ins that these rules were made from.
    pub fn phrases(&self) -> &Arc<Phrasebook> {
        self.phrases
            .get_or_init(|| Phrasebook::of(&self.version()).into())
    }

    pub fn take_events(&self) -> Vec<Event> {
        self.host.world.borrow_mut().events.take()
    }

    /// All that the script has done since the last record. `None` unless it is being recorded.
    pub fn take_record(&self, kind: RecordKind) -> Option<StepRecord> {
        let recorder = self.host.recorder.get()?;
        Some(recorder.finish(&self.host, kind, variables::values(&self.host).collect()))
    }

    /// The script's variables, each with its value as text.
    pub fn variables(&self) -> Vec<(String, String)> {
        variables::list(&self.host)
    }

    /// Whether the rules have an `on_key`.
    pub fn listens_to_keys(&self) -> bool {
        game::Hooks::listens_to_keys(&ScriptHooks(&self.host))
    }

    /// Whether the rules have an `on_click`.
    pub fn listens_to_clicks(&self) -> bool {
        !self
            .host
            .values
            .borrow()
            .definitions(Hook::OnClick)
            .is_empty()
    }

    /// A warning about the rules: a refused call that `pcall` hid, or a likely error in their text.
    pub fn warning(&self) -> Option<Problem> {
        let in_text = || advice::warning(&self.version(), &self.world().settings);
        self.hidden_refusal().cloned().or_else(in_text)
    }

    /// A call of something that is left out, which a `pcall` has caught.
    pub fn hidden_refusal(&self) -> Option<&Problem> {
        self.host.first_refused_call.get()
    }

    /// In words, how these rules differ from those of `old`.
    pub fn changes_since(&self, old: &Self) -> Vec<Message> {
        let mut changes = changes::between(&old.host, &self.host);
        if self.carried.get().keeps_outdated_code {
            changes.push(message!("runtime-change-old-code"));
        }
        changes
    }
}

/// Makes a `math.randomseed` at the top of a file hold in play too.
fn follow_chosen_seed(host: &Host, world: &mut World) {
    if let Some(stream) = host.load_time_random.chosen_stream()
        && world.edition != Edition::First
    {
        world.script_random = stream;
    }
}

/// A value beside the score lasts over a save, unless the code that showed it is gone. That is told
/// by its label, or by the pieces of text that the label was made from.
fn keep_gauges_that_are_named(world: &mut World, old: &Version, new: &Version) {
    if world.gauges.is_empty() {
        return;
    }
    let (old_texts, new_texts) = (quoted_texts(old), quoted_texts(new));
    let shows_any = (new.files()).any(|file| tokens(&file.text).any(|token| token.text == "show"));
    world.gauges.retain(|(label, _)| {
        let mut pieces = old_texts.iter().filter(|text| label.contains(**text));
        new_texts.contains(&**label) || (shows_any && pieces.all(|piece| new_texts.contains(piece)))
    });
}

fn quoted_texts(version: &Version) -> HashSet<&str> {
    let all_tokens = version.files().flat_map(|file| tokens(&file.text));
    all_tokens
        .filter(|token| token.kind == TokenKind::Text)
        .map(|token| token.unquoted())
        .collect()
}
