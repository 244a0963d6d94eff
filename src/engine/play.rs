//! One game: a script that is playing, and the journal of how it got there.

use std::cell::Ref;
use std::sync::Arc;

use super::journal::digest;
use super::{Journal, View};
use crate::game::{Edition, Turns, World};
use crate::problem::Problem;
use crate::rules::{Refusal, Script};
use crate::source::Version;

pub struct Game {
    journal: Journal,
    script: Script,
    /// The script that took the latest step, if a save has come since. Each further save starts
    /// from it again, so that a half-typed one leaves no mark.
    before_save: Option<Script>,
    /// A step failed half-way, and the script must be rebuilt before it is used.
    is_spoiled: bool,
}

impl Game {
    pub fn start(version: &Arc<Version>, seed: u64) -> Result<Self, Box<Refusal>> {
        let script = Script::start(version, seed, Edition::Current)?;
        let journal = Journal {
            seed,
            versions: vec![(0, script.version())],
            turns: Vec::new(),
            digests: Vec::new(),
        };
        Ok(Self {
            journal,
            script,
            before_save: None,
            is_spoiled: false,
        })
    }

    /// Plays a journal again as far as `last_step`. `visit` sees the start, each step and each save.
    pub fn rebuild(
        journal: &Journal,
        last_step: u64,
        mut visit: impl FnMut(&Self),
    ) -> Result<Self, Problem> {
        let mut game = Self::start(&journal.versions[0].1, journal.seed)?;
        let mut show = |game: &Self| {
            visit(game);
            game.script.take_events();
        };
        show(&game);
        for (step, &turns) in (1..=last_step).zip(&journal.turns) {
            if game.world().is_over() {
                break;
            }
            game.step(turns)?;
            show(&game);
            if let Some(version) = journal.save_at(step) {
                game.save(version)?;
                show(&game);
            }
        }
        game.script.take_runs();
        Ok(game)
    }

    /// Undoes a step that failed. It waits until it is needed, so that the problem is told first.
    pub fn repair(&mut self) -> Result<(), Problem> {
        if self.is_spoiled {
            *self = Self::rebuild(&self.journal, self.journal.steps(), |_| ())?;
        }
        Ok(())
    }

    /// After a problem, [`Self::repair`] must come before a look at the world.
    pub fn step(&mut self, turns: Turns) -> Result<(), Problem> {
        self.repair()?;
        self.script
            .step(turns)
            .inspect_err(|_| self.is_spoiled = true)?;
        self.before_save = None;
        self.journal.turns.push(turns);
        self.journal.digests.push(digest(&self.script.world()));
        Ok(())
    }

    /// Swaps new rules in, and says in words what changed. A refusal changes nothing.
    pub fn save(&mut self, version: &Arc<Version>) -> Result<Vec<String>, Box<Refusal>> {
        let refusal = |problem| {
            Box::new(Refusal {
                problem,
                version: version.clone(),
                printed: Vec::new(),
            })
        };
        self.repair().map_err(refusal)?;
        let step = self.journal.steps();
        let script = match step {
            0 => Script::start(version, self.journal.seed, Edition::Current)?,
            _ => self
                .before_save
                .as_ref()
                .unwrap_or(&self.script)
                .hand_over(version)?,
        };
        let changes = script.changes_since(&self.script);
        self.journal.versions.pop_if(|(at, _)| *at == step);
        self.journal.versions.push((step, script.version()));
        let replaced = std::mem::replace(&mut self.script, script);
        self.before_save.get_or_insert(replaced);
        Ok(changes)
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.script.world()
    }

    /// Takes with it what has happened since the last one.
    pub fn view(&self) -> Arc<View> {
        Arc::new(View::of(&self.script))
    }
}
