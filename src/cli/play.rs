//! `moonsnake [RULES]` opens the window.

use std::path::{Path, PathBuf};

use super::{CommandError, CommandResult, ModsAndBots, misspelt_command};
use crate::engine::protocol::{Opening, PlayOptions};
use crate::language::{message, tr};
use crate::source::{FileReader, LocateError};
use crate::text::reason;
use crate::window::{self, Incoming, Launch};
use crate::workspace::sharing::{self, BundleSubject, NamedFile, link};
use crate::workspace::{DiskStore, games, last_mode, replays};

/// The arguments of `moonsnake` with no command, which opens the window.
#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(help = tr!("usage-play-rules"))]
    rules: Option<PathBuf>,
    #[arg(long, value_name = "N", help = tr!("usage-seed"))]
    seed: Option<u64>,
    #[command(flatten)]
    mods_and_bots: ModsAndBots,
    #[arg(long, help = tr!("usage-play-teach"))]
    teach: bool,
    #[arg(long, value_name = "FILE", help = tr!("usage-play-record"))]
    record: Option<PathBuf>,
}

impl PlayArgs {
    pub fn execute(self) -> CommandResult {
        let (opening, arrival) = self.what_to_open()?;
        if let Some(path) = &self.record {
            replays::check_target(&DiskStore::usual(), path)?;
        }
        let launch = Launch {
            opening,
            arrival,
            is_teaching: self.teach,
            record: self.record,
        };
        window::open(launch).map_err(|no_window| {
            no_window
                .sentence(message!("shell-run-needs-no-display"))
                .into()
        })
    }

    fn asks_for_nothing(&self) -> bool {
        let ModsAndBots { mods, bots } = &self.mods_and_bots;
        self.rules.is_none()
            && self.seed.is_none()
            && !self.teach
            && mods.is_empty()
            && bots.is_empty()
    }

    /// A link or a file that cannot be used is refused here, before there is a window.
    fn what_to_open(&self) -> Result<(Opening, Option<Incoming>), CommandError> {
        let mut rules = self.rules.as_deref();
        let mut arrival = None;
        if let Some(path) = rules {
            let typed = path.to_string_lossy();
            if link::is_link(&typed) {
                link::read(&typed).map_err(|fault| fault.message_about(BundleSubject::ThisLink))?;
                arrival = Some(Incoming::Link(typed.into_owned()));
            } else if has_extension(path, &["replay"]) {
                let journal = replays::read(&DiskStore::usual(), path)?;
                return Ok((Opening::Watch(journal), None));
            } else if has_extension(path, &["zip", "html", "htm"]) && path.is_file() {
                arrival = Some(Incoming::Files(vec![packed_game(path)?]));
            }
        }
        if arrival.is_some() {
            if !self.mods_and_bots.mods.is_empty() {
                return Err(CommandError::Usage(tr!("command-mod-on-shared-game")));
            }
            rules = Some(Path::new("classic"));
        }
        let mut version = self.mods_and_bots.rules(rules).map_err(perhaps_a_command)?;
        if self.asks_for_nothing() && version.built_in().is_some() {
            version = last_mode::read(&DiskStore::usual());
        }
        let options = PlayOptions {
            seed: self.seed,
            bot: self.mods_and_bots.built_in_bot(),
        };
        Ok((Opening::Play { version, options }, arrival))
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    !path.is_dir() && extensions.iter().any(|known| extension == *known)
}

fn packed_game(path: &Path) -> Result<NamedFile, String> {
    let name = games::file_name(path);
    let read = DiskStore::usual().read(path, sharing::MAX_BYTES_READ);
    let bytes = read.map_err(|error| {
        tr!(
            "command-file-unreadable",
            name = &name,
            reason = reason(&error)
        )
    })?;
    let file = NamedFile { name, bytes };
    for contents in sharing::read_files(vec![file.clone()]) {
        contents.map_err(|refusal| refusal.to_string())?;
    }
    Ok(file)
}

/// A word that names no rules may be a misspelt command.
fn perhaps_a_command(error: CommandError) -> CommandError {
    if let CommandError::NoRules(LocateError::Unknown { path, guess: None }) = &error
        && let Some(sentence) = misspelt_command(path)
    {
        return CommandError::Message(sentence);
    }
    error
}
