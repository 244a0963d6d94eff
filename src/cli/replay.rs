//! `moonsnake replay`

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use super::{Done, Stop, output, with_lua};
use crate::engine::session::Session;
use crate::engine::{Game, Journal, Worker, replay};
use crate::source::{Version, locate};
use crate::terminal;
use crate::window::{self, Launch};

#[derive(clap::Args)]
pub struct Replay {
    file: PathBuf,
    /// Press the same keys under other rules
    #[arg(long, value_name = "RULES")]
    rules: Option<PathBuf>,
    /// Print a line of JSON for each step, and open no window
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn execute(self) -> Done {
        let mut journal = replay::read(&self.file)?;
        match &self.rules {
            Some(rules) => {
                journal.versions = vec![(0, Arc::new(Version::at(&locate(Some(rules))?)))]
            }
            None => with_lua(|| replay::verify(&journal))?,
        }
        if self.json {
            return with_lua(|| print_steps(&journal));
        }
        let (worker, frame) = Worker::start(move || Session::watching(&journal, Instant::now()))?;
        let launch = Launch {
            worker,
            frame,
            is_teaching: false,
            record: None,
        };
        window::open(launch).map_err(|_| {
            Stop::Because(
                "There is no display to open a window on, but `--json` needs none.".into(),
            )
        })
    }
}

fn print_steps(journal: &Journal) -> Done {
    let (mut printed, mut next_step) = (Ok(()), 0);
    Game::rebuild(journal, journal.steps(), |game| {
        let world = game.world();
        terminal::printed(&world.events);
        // A save shows in the next step's line, as it does in `run`.
        if printed.is_ok() && world.step == next_step {
            printed = output::print_step(&world);
            next_step += 1;
        }
    })?;
    printed
}
