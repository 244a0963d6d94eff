//! The mods and the bot that can be added to any rules from the command line.

use std::path::Path;

use super::{Done, Stop};
use crate::game::bots::BotKind;
use crate::source::builtin::{self, Kind};
use crate::source::tokens::tokens;
use crate::source::{SourceFile, Version, locate};
use crate::text::nearest;

#[derive(clap::Args)]
pub struct Extras {
    /// Let a bot play: greedy, careful, perfect, or one in Lua (sniffer, or a file)
    #[arg(long, value_name = "NAME")]
    pub bot: Option<String>,
    /// Add a mod: a built-in name or a file. Can be given again
    #[arg(long = "mod", value_name = "NAME")]
    pub mods: Vec<String>,
}

impl Extras {
    /// The rules with the mods and any Lua bot added.
    pub fn rules(&self, typed: Option<&Path>) -> Result<Version, Stop> {
        let mut version = Version::at(&locate(typed)?);
        for name in &self.mods {
            add(&mut version, Kind::Mod, name)?;
        }
        if let Some(name) = &self.bot
            && self.built_in_bot().is_none()
        {
            add(&mut version, Kind::Bot, name)?;
        }
        Ok(version)
    }

    pub fn built_in_bot(&self) -> Option<BotKind> {
        BotKind::from_word(self.bot.as_ref()?)
    }
}

fn add(version: &mut Version, kind: Kind, name: &str) -> Done {
    if Path::new(name).is_file() {
        let file = version.add_file(Path::new(name));
        if kind == Kind::Bot && cannot_be_bot(&file) {
            return Err(Stop::Because(format!(
                "`{name}` is not a bot: it has no `function rules.snake.bot(snake)`."
            )));
        }
        return Ok(());
    }
    let is_users_own = version.find(name).is_some_and(|file| !file.is_built_in());
    let is_built_in = builtin::of_kind(kind).any(|script| script.name == name);
    if !is_users_own && !is_built_in {
        return Err(Stop::Usage(unknown(kind, name)));
    }
    version.added.push(name.into());
    Ok(())
}

/// A file that cannot be read is left to be told as a problem.
fn cannot_be_bot(file: &SourceFile) -> bool {
    file.fault.is_none() && !tokens(&file.text).any(|token| token.unquoted() == "bot")
}

fn unknown(kind: Kind, name: &str) -> String {
    let mut names = Vec::new();
    if kind == Kind::Bot {
        names.extend(BotKind::WORDS);
    }
    names.extend(builtin::of_kind(kind).map(|script| script.name));
    let advice = match nearest(name, &names) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => format!("It can be {}, or a Lua file.", names.join(", ")),
    };
    format!("There is no {} called `{name}`. {advice}", kind.word())
}
