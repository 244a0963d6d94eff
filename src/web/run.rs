//! Implements `moonsnake.run` in the browser's console, which plays a game as `run --json` does.

use std::sync::Arc;

use serde::Deserialize;

use super::host;
use super::messages::FromWorker;
use super::store::BrowserStore;
use crate::engine::runner::{PilotChoice, RunLimits, Runner};
use crate::engine::{StartOptions, StepLine};
use crate::game::bots::BotKind;
use crate::game::{Event, World};
use crate::source::{Location, SourceFile, Version, builtin};
use crate::text::harmless;
use crate::workspace::Store;

/// The options that were passed to `moonsnake.run` in the browser's console.
#[derive(Deserialize)]
pub struct RunOptions {
    /// A built-in's name, or else the text of a rules file.
    rules: String,
    seed: Option<u64>,
    bot: Option<String>,
    steps: Option<u64>,
    /// Whether to leave out the JSON of every step but the last.
    #[serde(default, rename = "onlyLast")]
    only_last: bool,
}

/// What a run has produced: a line of JSON for each step, and the lines that the rules printed.
#[derive(Default)]
struct Transcript {
    json: Vec<u8>,
    printed: Vec<String>,
}

impl Transcript {
    fn add_step(&mut self, world: &World) {
        serde_json::to_writer(&mut self.json, &StepLine::of(world)).expect("it is plain data");
        self.json.push(b'\n');
    }

    fn add_printed(&mut self, events: &[Event]) {
        for event in events {
            if let Some(line) = event.printed_line() {
                self.printed.push(harmless(&line));
            }
        }
    }
}

impl RunOptions {
    pub fn answer(&self) {
        let mut transcript = Transcript::default();
        let problem = self.play(&mut transcript).err();
        let Transcript { json, printed } = transcript;
        host::post_with_body(&FromWorker::Ran { printed, problem }, &json);
    }

    fn play(&self, transcript: &mut Transcript) -> Result<(), String> {
        let pilot = self.pilot()?;
        let start_options = StartOptions {
            today: Some(BrowserStore::default().local_day()),
            ..StartOptions::new(self.seed)
        };
        let started = start_options.start(&Arc::new(self.version()));
        let game = started.map_err(|refusal| {
            transcript.add_printed(&refusal.printed);
            refusal.problem.to_string()
        })?;
        let limits = match self.steps {
            Some(steps) => RunLimits::until_step(steps),
            None => RunLimits::UNTIL_STALLED,
        };
        let mut runner = Runner::new(game, pilot, limits);
        transcript.add_printed(&runner.game().script().take_events());
        while runner.goes_on() {
            if !self.only_last {
                transcript.add_step(&runner.world());
            }
            if let Err(error) = runner.step() {
                transcript.add_printed(&error.printed);
                return Err(error.to_string());
            }
            transcript.add_printed(&runner.game().script().take_events());
        }
        transcript.add_step(&runner.world());
        Ok(())
    }

    fn version(&self) -> Version {
        match builtin::named(&self.rules) {
            Some(script) => Version::at(&Location::BuiltIn(script)),
            None => Version::of(SourceFile::decode("rules.lua", self.rules.as_bytes())),
        }
    }

    fn pilot(&self) -> Result<PilotChoice, String> {
        let Some(name) = &self.bot else {
            return Ok(PilotChoice::Rules);
        };
        match BotKind::from_word(name) {
            Some(kind) => Ok(PilotChoice::Bot(kind)),
            None => Err(format!("The bot can be {}.", BotKind::WORDS.join(", "))),
        }
    }
}
