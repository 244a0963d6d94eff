//! What `--bot` names: a built-in bot, a file, or a folder of a class's bots.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Stop;
use super::unknown::unknown;
use crate::game::bots::BotKind;
use crate::source::builtin::{self, Kind};
use crate::source::{SourceFile, Version};
use crate::workspace::{DiskStore, class};

pub struct NamedBot {
    pub name: String,
    /// What to write after `--bot` to get it again.
    pub argument: String,
    /// Or a sentence that says why it cannot play.
    pub files: Result<Arc<Version>, String>,
    pub built_in: Option<BotKind>,
}

/// In the order in which they were given, but with the built-in ones first.
pub fn find(arguments: &[String], rules: &Version) -> Result<Vec<NamedBot>, Stop> {
    let mut bots: Vec<NamedBot> = Vec::new();
    let mut paths = Vec::new();
    for word in arguments {
        if BotKind::from_word(word).is_none() && Path::new(word).exists() {
            paths.push(PathBuf::from(word));
        } else if !bots.iter().any(|bot| bot.name == *word) {
            bots.push(NamedBot {
                name: word.clone(),
                argument: word.clone(),
                files: Ok(Arc::new(by_name(word, rules)?)),
                built_in: BotKind::from_word(word),
            });
        }
    }
    let here = std::env::current_dir().unwrap_or_default();
    for piece in class::gather(&DiskStore::usual(), &super::whole_paths(&paths)) {
        let argument = piece.path.strip_prefix(&here).unwrap_or(&piece.path);
        let argument = argument.to_string_lossy().into_owned();
        let is_taken = bots.iter().any(|bot| bot.name == piece.name);
        bots.push(NamedBot {
            name: if is_taken {
                argument.clone()
            } else {
                piece.name
            },
            argument,
            files: (piece.rules).map_err(|reason| format!("{reason} So it is not a bot.")),
            built_in: None,
        });
    }
    Ok(bots)
}

/// One in Lua is looked for as `require` would.
fn by_name(name: &str, rules: &Version) -> Result<Version, Stop> {
    if BotKind::from_word(name).is_some() {
        let text = format!("rules.snake.bot = \"{name}\"\n");
        return Ok(Version::of(SourceFile::new(format!("{name}.lua"), &text)));
    }
    let is_built_in_bot = builtin::of_kind(Kind::Bot).any(|script| script.name == name);
    match rules.find(name) {
        Some(file) if is_built_in_bot || !file.is_built_in() => Ok(Version {
            folder: rules.folder.clone(),
            ..Version::around(file)
        }),
        _ => Err(Stop::Usage(unknown(Kind::Bot, name))),
    }
}
