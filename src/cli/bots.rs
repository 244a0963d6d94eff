//! Finds what `--bot` names: a built-in bot, a file, or a folder of a class's bots.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::CommandError;
use super::unknown::unknown_bot;
use crate::game::bots::BotKind;
use crate::language::tr;
use crate::source::builtin::{self, BuiltInKind};
use crate::source::{SourceFile, Version};
use crate::workspace::class::{self, NamedBy, Submission};
use crate::workspace::sharing::is_lua;
use crate::workspace::{DiskStore, Store};

/// A bot that `--bot` has named, with its files.
pub struct NamedBot {
    pub name: String,
    /// What to write after `--bot` to get it again.
    pub argument: String,
    /// The bot's files, or a sentence that says why it cannot play.
    pub files: Result<Arc<Version>, String>,
    pub built_in: Option<BotKind>,
}

/// Returns the bots in the order in which they were given, but with the built-in ones first.
pub fn find(arguments: &[String], rules: &Version) -> Result<Vec<NamedBot>, CommandError> {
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
    let paths = super::absolute_paths(&paths);
    let submissions = class::gather(&DiskStore::usual(), &paths);
    super::mark::report_skipped(&submissions.skipped);
    let mut submissions = submissions.submissions;
    let given_at = |submission: &Submission| {
        let path = submission.path.as_deref();
        paths
            .iter()
            .position(|given| path.is_some_and(|path| path.starts_with(given)))
    };
    submissions.sort_by_cached_key(given_at);
    let here = std::env::current_dir().unwrap_or_default();
    for submission in &submissions {
        let path = submission
            .path
            .as_deref()
            .unwrap_or(Path::new(&submission.from));
        let argument = path
            .strip_prefix(&here)
            .unwrap_or(path)
            .to_string_lossy()
            .into_owned();
        let is_taken = bots.iter().any(|bot| bot.name == submission.name);
        let files = files_of(submission, &paths, &submissions);
        bots.push(NamedBot {
            name: if is_taken {
                argument.clone()
            } else {
                submission.name.clone()
            },
            argument,
            files: files.map_err(|reason| tr!("command-not-a-bot", reason)),
            built_in: None,
        });
    }
    Ok(bots)
}

/// A Lua file is played where it lies, so that a save changes it. One that was named on its own, or
/// has its own folder, can `require` what lies beside it, but never another bot.
fn files_of(
    bot: &Submission,
    named: &[PathBuf],
    all: &[Submission],
) -> Result<Arc<Version>, String> {
    let work = bot.work.as_ref().map_err(ToString::to_string)?;
    let rules = work.rules.clone();
    let is_its_file =
        |path: &&PathBuf| path.ends_with(&rules.main.name) && is_lua(&rules.main.name);
    let Some(path) = bot.path.as_ref().filter(is_its_file) else {
        return Ok(rules);
    };
    let mut on_disk = DiskStore::usual().open_game(path);
    if bot.named_by != NamedBy::Folder && !named.contains(path) {
        on_disk.folder = rules.folder.clone();
    }
    let others = all
        .iter()
        .filter_map(|other| other.path.as_ref())
        .filter(|other| *other != path);
    for other in others.filter(|other| other.parent() == path.parent()) {
        let module = other.file_stem().unwrap_or_default().to_string_lossy();
        on_disk
            .required
            .insert(module.to_string(), builtin::module(&module));
    }
    Ok(Arc::new(on_disk))
}

/// Finds a bot that was given by name and not by path. A Lua bot is looked for as `require` would.
fn by_name(name: &str, rules: &Version) -> Result<Version, CommandError> {
    if BotKind::from_word(name).is_some() {
        let text = format!("rules.snake.bot = \"{name}\"\n");
        return Ok(Version::of(SourceFile::new(format!("{name}.lua"), &text)));
    }
    let is_built_in_bot = builtin::of_kind(BuiltInKind::Bot).any(|script| script.name == name);
    match rules.find(name) {
        Some(file) if is_built_in_bot || !file.is_built_in() => Ok(Version {
            folder: rules.folder.clone(),
            ..Version::around(file)
        }),
        _ => Err(CommandError::Usage(unknown_bot(name))),
    }
}
