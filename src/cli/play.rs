//! `moonsnake [RULES]`

use std::path::PathBuf;
use std::time::Instant;

use super::{Done, Extras, Stop, misspelt_command};
use crate::engine::session::{Options, Session};
use crate::engine::{Worker, replay};
use crate::source::NoRules;
use crate::window::{self, Launch};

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
        let version = self
            .extras
            .rules(self.rules.as_deref())
            .map_err(|stop| match stop {
                Stop::NoRules(NoRules::Unknown {
                    ref path,
                    guess: None,
                }) => misspelt_command(path).map_or(stop, Stop::Because),
                stop => stop,
            })?;
        self.record
            .as_deref()
            .map(replay::check_target)
            .transpose()?;
        let options = Options {
            seed: self.seed,
            bot: self.extras.built_in_bot(),
        };
        let (worker, frame) =
            Worker::start(move || Ok(Session::new(version, options, Instant::now())))?;
        let launch = Launch {
            worker,
            frame,
            is_teaching: self.teach,
            record: self.record,
        };
        window::open(launch).map_err(|_| {
            "There is no display to open a window on, but `moonsnake run` plays without one."
                .to_owned()
                .into()
        })
    }
}
