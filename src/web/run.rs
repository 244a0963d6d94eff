//! `moonsnake.run` in the browser's console: a game with no window, as `run --json` plays it.

use std::sync::Arc;

use serde::Deserialize;

use super::host;
use super::messages::FromWorker;
use crate::engine::sim::StallWatch;
use crate::engine::{Autopilot, Game, Input, StepLine, fresh_seed};
use crate::game::bots::BotKind;
use crate::source::{Location, SourceFile, Version, builtin};

#[derive(Deserialize)]
pub struct Run {
    /// A built-in's name, or else the text of a rules file.
    rules: String,
    seed: Option<u64>,
    bot: Option<String>,
    steps: Option<u64>,
}

impl Run {
    pub fn answer(&self) {
        let mut lines = Vec::new();
        let problem = self.play(&mut lines).err();
        host::post_with_body(&FromWorker::Ran { problem }, &lines);
    }

    fn play(&self, lines: &mut Vec<u8>) -> Result<(), String> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let mut autopilot = self.bot()?.map(|kind| Autopilot::new(kind, seed));
        let started = Game::start(&Arc::new(self.version()), seed);
        let mut game = started.map_err(|refusal| refusal.problem.to_string())?;
        let mut stall_watch = StallWatch::default();
        loop {
            game.script().take_events();
            let world = game.world();
            serde_json::to_writer(&mut *lines, &StepLine::of(&world)).expect("it is plain data");
            lines.push(b'\n');
            let has_gone_far_enough = match self.steps {
                Some(steps) => world.step == steps,
                None => stall_watch.has_stalled(&world),
            };
            if world.is_over() || has_gone_far_enough {
                return Ok(());
            }
            let mut input = Input::default();
            if let Some(autopilot) = &mut autopilot {
                input.turns = autopilot.turns(&world);
            }
            drop(world);
            let stepped = game.step_or_give_up(input);
            game = stepped.map_err(|given_up| given_up.0.problem.to_string())?;
        }
    }

    fn version(&self) -> Version {
        match builtin::named(&self.rules) {
            Some(script) => Version::at(&Location::BuiltIn(script)),
            None => Version::of(SourceFile::decode("rules.lua", self.rules.as_bytes())),
        }
    }

    fn bot(&self) -> Result<Option<BotKind>, String> {
        let Some(name) = &self.bot else {
            return Ok(None);
        };
        match BotKind::from_word(name) {
            Some(kind) => Ok(Some(kind)),
            None => Err(format!("The bot can be {}.", BotKind::WORDS.join(", "))),
        }
    }
}
