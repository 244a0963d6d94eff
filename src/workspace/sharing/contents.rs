//! Works out what is in the files that a user has dropped or picked.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use super::fault::shown;
use super::{
    Bundle, BundleError, BundleSubject, MAIN_NAME, NamedFile, archive, is_lua, is_picture, link,
    page,
};
use crate::engine::Journal;
use crate::engine::replay::{self, ReplayError};
use crate::language::{Message, message};
use crate::limits;
use crate::source::picture::{Picture, PictureError};
use crate::source::tokens::{TokenKind, tokens};

/// Reading this much of a file shows whether it is over the limit, whatever kind it is.
pub const MAX_BYTES_READ: usize = limits::REPLAY_BYTES + 1;

type BytesByName = BTreeMap<String, Vec<u8>>;

/// What some dropped or picked files turned out to hold: games, a replay or pictures.
pub enum OpenedFile {
    Game(Bundle),
    /// The games from one download of all of a user's games.
    Games(Vec<Bundle>),
    Replay {
        name: String,
        journal: Journal,
    },
    /// Pictures that came with no rules.
    Pictures(Vec<NamedFile>),
}

/// Why a dropped or picked file cannot be opened, with its name.
#[derive(Debug)]
pub enum OpenError {
    Game(String, BundleError),
    Replay(String, ReplayError),
    Picture(String, PictureError),
    UnknownKind(String),
}

/// Whether a file's name has an ending that Moonsnake opens.
pub fn can_be_opened(name: &str) -> bool {
    let endings = [".lua", ".lua.txt", ".zip", ".replay", ".html", ".htm"];
    is_picture(name) || endings.iter().any(|ending| name.ends_with(ending))
}

/// A folder with a `rules.lua` is a game. Other Lua files and pictures that come together belong
/// together, and every other file stands alone.
pub fn read_files(mut files: Vec<NamedFile>) -> Vec<Result<OpenedFile, OpenError>> {
    let (mut loose, mut found) = (Vec::new(), Vec::new());
    while let Some(folder) = outermost_game_folder(&files) {
        found.push(take_game_in(&folder, &mut files));
    }
    leave_out_shared_folder(&mut files);
    for mut file in files {
        // Notepad and TextEdit add an ending of their own.
        if let Some(stem) = file.name.strip_suffix(".lua.txt") {
            file.name = format!("{stem}.lua");
        }
        let is_loose = is_lua(&file.name) || is_picture(&file.name);
        if is_loose && !replay::looks_like_replay(&file.bytes) {
            loose.push(file);
        } else {
            found.push(read_alone(&file));
        }
    }
    if loose.iter().any(|file| is_lua(&file.name)) {
        found.extend(loose_games(loose));
    } else if !loose.is_empty() {
        found.push(Ok(OpenedFile::Pictures(loose)));
    }
    found
}

/// Returns the outermost folder that has a `rules.lua`, with its last slash.
fn outermost_game_folder(files: &[NamedFile]) -> Option<String> {
    let starts = files
        .iter()
        .filter_map(|file| file.name.strip_suffix(MAIN_NAME));
    let folders = starts.filter(|start| start.ends_with('/'));
    folders.min_by_key(|folder| folder.len()).map(String::from)
}

fn take_game_in(folder: &str, files: &mut Vec<NamedFile>) -> Result<OpenedFile, OpenError> {
    let within = files.extract_if(.., |file| file.name.starts_with(folder));
    let own_files = within
        .filter(|file| is_lua(&file.name) || is_picture(&file.name))
        .map(|file| (file.name[folder.len()..].to_owned(), file.bytes));
    let name = Path::new(folder)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let game = Bundle::new(&name, own_files.collect()).map(OpenedFile::Game);
    game.map_err(|fault| OpenError::Game(name.into(), fault))
}

/// Files that came in one folder are treated as if they had been picked inside it.
fn leave_out_shared_folder(files: &mut [NamedFile]) {
    let Some((top, _)) = files.first().and_then(|file| file.name.split_once('/')) else {
        return;
    };
    let folder = format!("{top}/");
    if files.iter().all(|file| file.name.starts_with(&folder)) {
        for file in files {
            file.name.drain(..folder.len());
        }
    }
}

/// Each file that could be the rules makes a game, with all the files that could not.
fn loose_games(loose: Vec<NamedFile>) -> Vec<Result<OpenedFile, OpenError>> {
    let shown_name = loose[0].name.clone();
    let mut files: BytesByName = loose
        .into_iter()
        .map(|file| (file.name, file.bytes))
        .collect();
    let names = possible_rules(&files);
    if names.is_empty() {
        return vec![Err(OpenError::Game(shown_name, BundleError::NoRulesFile))];
    }
    let mains: Vec<_> = names
        .iter()
        .filter_map(|name| files.remove_entry(name))
        .collect();
    let game = |(name, rules): (String, Vec<u8>)| {
        let mut files = files.clone();
        files.insert(MAIN_NAME.into(), rules);
        let game_name = if name == MAIN_NAME {
            String::new()
        } else {
            stem(&name)
        };
        let bundle = Bundle::new(&game_name, files);
        bundle
            .map(OpenedFile::Game)
            .map_err(|fault| OpenError::Game(name, fault))
    };
    mains.into_iter().map(game).collect()
}

/// Returns `rules.lua`, or else every Lua file that no other names.
fn possible_rules(files: &BytesByName) -> Vec<String> {
    if files.contains_key(MAIN_NAME) {
        return vec![MAIN_NAME.into()];
    }
    let lua_files = || files.iter().filter(|(name, _)| is_lua(name));
    let mut named = BTreeSet::from(["goals.lua".to_owned()]);
    for (name, bytes) in lua_files() {
        let text = String::from_utf8_lossy(bytes);
        let texts = tokens(&text).filter(|token| token.kind == TokenKind::Text);
        let as_files = texts.map(|token| format!("{}.lua", token.unquoted().replace('.', "/")));
        named.extend(as_files.filter(|other| other != name && files.contains_key(other)));
    }
    let names = lua_files().map(|(name, _)| name.clone());
    names.filter(|name| !named.contains(name)).collect()
}

fn read_alone(file: &NamedFile) -> Result<OpenedFile, OpenError> {
    let NamedFile { name, bytes } = file;
    if name.ends_with(".replay") || replay::looks_like_replay(bytes) {
        let journal =
            replay::decode(bytes).map_err(|error| OpenError::Replay(name.clone(), error))?;
        let name = stem(name);
        return Ok(OpenedFile::Replay { name, journal });
    }
    if bytes.len() < MAX_BYTES_READ
        && let Some(files) = archive::unpack_all(bytes)
    {
        let games = files.and_then(games_by_folder).map(OpenedFile::Games);
        return games.map_err(|fault| OpenError::Game(name.clone(), fault));
    }
    let game = if bytes.len() >= MAX_BYTES_READ {
        Err(BundleError::TooBig)
    } else if bytes.starts_with(b"PK") {
        zipped_game(name, bytes)
    } else {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if name.ends_with(".html") || name.ends_with(".htm") {
            page::read(&text)
        } else if link::is_link(&text) {
            link::read(&text)
        } else if let Err(fault @ PictureError::OtherFormat(_)) = Picture::decode(bytes) {
            return Err(OpenError::Picture(name.clone(), fault));
        } else {
            return Err(OpenError::UnknownKind(name.clone()));
        }
    };
    let game = game.map(OpenedFile::Game);
    game.map_err(|fault| OpenError::Game(name.clone(), fault))
}

fn games_by_folder(files: BytesByName) -> Result<Vec<Bundle>, BundleError> {
    let mut folders: BTreeMap<String, BytesByName> = BTreeMap::new();
    for (path, bytes) in files {
        let (folder, name) = path.split_once('/').unwrap_or(("", &path));
        folders
            .entry(folder.to_owned())
            .or_default()
            .insert(name.to_owned(), bytes);
    }
    folders
        .into_iter()
        .map(|(name, files)| Bundle::new(&name, files))
        .collect()
}

fn zipped_game(name: &str, bytes: &[u8]) -> Result<Bundle, BundleError> {
    let mut files = archive::unpack_game(bytes)?;
    if let [only] = possible_rules(&files).as_slice()
        && let Some(rules) = files.remove(only)
    {
        files.insert(MAIN_NAME.into(), rules);
    }
    Bundle::new(&stem(name), files)
}

fn stem(name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

impl OpenError {
    pub fn message(&self) -> Message {
        match self {
            Self::Game(name, fault) => fault.message_about(BundleSubject::FileCalled(name)),
            Self::Replay(name, error) => error.message(&shown(name)),
            Self::Picture(name, fault) => {
                message!(
                    "opening-unusable-picture",
                    name = shown(name),
                    fault = fault.message()
                )
            }
            Self::UnknownKind(name) => message!("opening-unknown-kind", name = shown(name)),
        }
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for OpenError {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows each game as its name and then its files.
    fn games_in(names: &[&str]) -> Vec<String> {
        let file = |&name: &&str| NamedFile {
            name: name.into(),
            bytes: b"require 'helper'".into(),
        };
        let describe = |contents| match contents {
            Ok(OpenedFile::Game(game)) => format!("{} {:?}", game.name, game.files().keys()),
            _ => "no game".into(),
        };
        let found = read_files(names.iter().map(file).collect());
        found.into_iter().map(describe).collect()
    }

    #[test]
    fn each_dropped_folder_with_rules_is_one_game() {
        let class = [
            "5b/bo/rules.lua",
            "5b/ada/old/rules.lua",
            "5b/ada/notes.md",
            "5b/ada/rules.lua",
        ];
        assert_eq!(
            games_in(&class),
            [
                r#"bo ["rules.lua"]"#,
                r#"ada ["old/rules.lua", "rules.lua"]"#
            ]
        );
        assert_eq!(
            games_in(&["mine/maze.lua", "mine/helper.lua"]),
            [r#"maze ["helper.lua", "rules.lua"]"#]
        );
    }
}
