//! `moonsnake [RULES]`

use std::path::PathBuf;

use super::{Done, Extras, Stop, misspelt_command};
use crate::engine::protocol::{Opening, Options};
use crate::source::NoRules;
use crate::window::{self, Launch, NoDisplay};
use crate::workspace::{DiskStore, replays};

#[derive(clap::Args)]
pub struct Play {
    /// What to play. If left out: rules.lua here, else scripts/rules.lua, else classic
    rules: Option<PathBuf>,
    /// The same seed and the same keys give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    extras: Extras,
    /// Start in the classroom view
    #[arg(long)]
    teach: bool,
    /// Keep the last game in this replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Play {
    pub fn execute(self) -> Done {
        let rules = self.extras.rules(self.rules.as_deref());
        let version = rules.map_err(perhaps_a_command)?;
        if let Some(path) = &self.record {
            replays::check_target(&DiskStore::usual(), path)?;
        }
        let options = Options {
            seed: self.seed,
            bot: self.extras.built_in_bot(),
        };
        let launch = Launch {
            opening: Opening::Play { version, options },
            is_teaching: self.teach,
            record: self.record,
        };
        window::open(launch).map_err(|NoDisplay| {
            Stop::Because(
                "There is no display to open a window on, but `moonsnake run` plays without one."
                    .into(),
            )
        })
    }
}

/// A word that names no rules may be a slip for a command.
fn perhaps_a_command(stop: Stop) -> Stop {
    if let Stop::NoRules(NoRules::Unknown { path, guess: None }) = &stop
        && let Some(sentence) = misspelt_command(path)
    {
        return Stop::Because(sentence);
    }
    stop
}
