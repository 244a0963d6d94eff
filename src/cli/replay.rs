//! `moonsnake replay` shows a recorded game, or prints it as JSON.

use std::path::PathBuf;
use std::sync::Arc;

use super::{CommandError, CommandResult, output, with_lua};
use crate::engine::protocol::Opening;
use crate::engine::{Game, Journal};
use crate::language::{message, tr};
use crate::problem::Problem;
use crate::source::{Version, locate};
use crate::terminal;
use crate::window::{self, Launch};
use crate::workspace::{DiskStore, replays};

/// The arguments of `moonsnake replay`.
#[derive(clap::Args)]
pub struct ReplayArgs {
    file: PathBuf,
    #[arg(long, value_name = "RULES", help = tr!("usage-replay-rules"))]
    rules: Option<PathBuf>,
    #[arg(long, help = tr!("usage-replay-json"))]
    json: bool,
}

impl ReplayArgs {
    pub fn execute(self) -> CommandResult {
        let mut journal = replays::read(&DiskStore::usual(), &self.file)?;
        if let Some(rules) = &self.rules {
            let version = Version::at(&locate(Some(rules))?);
            journal = journal.under_other_rules(Arc::new(version));
            with_lua(|| Game::start_of(&journal).map(drop).map_err(Problem::from))?;
        }
        if self.json {
            return with_lua(|| print_steps(&journal));
        }
        let launch = Launch {
            opening: Opening::Watch(journal),
            arrival: None,
            is_teaching: false,
            record: None,
        };
        let alternative = message!("shell-json-needs-no-display");
        window::open(launch).map_err(|no_window| no_window.sentence(alternative).into())
    }
}

/// Prints as much as still plays, and then says whether it is the game that was recorded.
fn print_steps(journal: &Journal) -> CommandResult {
    let mut printed = Ok(());
    let mut checks = Vec::new();
    let rebuilt = Game::rebuild(journal, journal.steps(), |game| {
        terminal::printed(game.world().events.iter());
        // A save shows in the next step's line, as it does in `run`.
        if game.has_fresh_save() {
            return;
        }
        checks.extend(game.journal().checks.last());
        if printed.is_ok() {
            printed = output::print_step(&game.world());
        }
    });
    printed?;
    if let Err(problem) = &rebuilt {
        terminal::problem(problem);
    }
    match journal.first_difference(&checks) {
        Some(step) => Err(CommandError::Message(tr!("command-replay-differs", step))),
        None if rebuilt.is_err() => Err(CommandError::AlreadyReported),
        None => Ok(()),
    }
}
