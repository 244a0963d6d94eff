//! Adds the mods and the bots from the command line to any rules.

use std::path::Path;

use super::unknown::unknown_mod;
use super::{CommandError, CommandResult, bots};
use crate::game::bots::BotKind;
use crate::language::tr;
use crate::source::builtin::{self, BuiltInKind};
use crate::source::{Version, locate};
use crate::terminal;

/// The `--bot` and `--mod` options, which several commands share.
#[derive(clap::Args)]
pub struct ModsAndBots {
    #[arg(long = "bot", value_name = "NAME", help = tr!("usage-bot"))]
    pub bots: Vec<String>,
    #[arg(long = "mod", value_name = "NAME", help = tr!("usage-mod"))]
    pub mods: Vec<String>,
}

impl ModsAndBots {
    /// Finds the rules, and adds the mods and all the bots to them.
    pub fn rules(&self, typed: Option<&Path>) -> Result<Version, CommandError> {
        let mut version = self.rules_without_bots(typed)?;
        if self.built_in_bot().is_some() {
            return Ok(version);
        }
        let bots = bots::find(&self.bots, &version)?;
        for bot in &bots {
            match &bot.files {
                Ok(files) => version.add_bot(&bot.name, files),
                Err(sentence) if bots.len() == 1 => return Err(sentence.clone().into()),
                Err(sentence) => {
                    terminal::note(&tr!(
                        "command-bot-left-out",
                        name = &bot.name,
                        reason = sentence
                    ));
                }
            }
        }
        Ok(version)
    }

    pub fn rules_without_bots(&self, typed: Option<&Path>) -> Result<Version, CommandError> {
        let mut version = Version::at(&locate(typed)?);
        for name in &self.mods {
            add_mod(&mut version, name)?;
        }
        Ok(version)
    }

    /// The built-in bot, if it is the only bot named. It then presses the player's keys, and is no
    /// part of the rules.
    pub fn built_in_bot(&self) -> Option<BotKind> {
        match &self.bots[..] {
            [only] => BotKind::from_word(only),
            _ => None,
        }
    }
}

fn add_mod(version: &mut Version, name: &str) -> CommandResult {
    if Path::new(name).is_file() {
        version.add_file(Path::new(name));
        return Ok(());
    }
    let is_users_own = version.find(name).is_some_and(|file| !file.is_built_in());
    let is_built_in = builtin::of_kind(BuiltInKind::Mod).any(|script| script.name == name);
    if !is_users_own && !is_built_in {
        return Err(CommandError::Usage(unknown_mod(name)));
    }
    version.added.push(name.into());
    Ok(())
}
