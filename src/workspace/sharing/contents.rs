//! Works out what is in the files that a user has dropped or picked.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use super::{Bundle, Fault, MAIN_NAME, NamedFile, archive, is_lua, is_picture, link, page};
use crate::engine::Journal;
use crate::engine::replay::{self, ReplayError};
use crate::limits;
use crate::text::one_line;

/// Enough of a file to be over the limit, whatever kind it is.
pub const MOST_BYTES_READ: usize = limits::REPLAY_BYTES + 1;

pub enum Contents {
    Game(Bundle),
    Replay {
        name: String,
        journal: Journal,
    },
    /// With no rules among them.
    Pictures(Vec<NamedFile>),
}

/// Why a file is not opened.
#[derive(Debug)]
pub enum Refusal {
    Game(String, Fault),
    Replay(String, ReplayError),
    UnknownKind(String),
}

/// Goes by the name alone.
pub fn can_be_opened(name: &str) -> bool {
    let endings = [".lua", ".lua.txt", ".zip", ".replay", ".html", ".htm"];
    is_picture(name) || endings.iter().any(|ending| name.ends_with(ending))
}

/// Lua files and pictures that come together are one game. Every other file stands alone.
pub fn read_files(files: Vec<NamedFile>) -> Vec<Result<Contents, Refusal>> {
    let (mut loose, mut found) = (Vec::new(), Vec::new());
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
    if let Some(first) = loose.iter().find(|file| is_lua(&file.name)) {
        let name = first.name.clone();
        let files = loose.into_iter().map(|file| (file.name, file.bytes));
        let game = game_of(None, files.collect()).map(Contents::Game);
        found.push(game.map_err(|fault| Refusal::Game(name, fault)));
    } else if !loose.is_empty() {
        found.push(Ok(Contents::Pictures(loose)));
    }
    found
}

fn read_alone(file: &NamedFile) -> Result<Contents, Refusal> {
    let NamedFile { name, bytes } = file;
    if name.ends_with(".replay") || replay::looks_like_replay(bytes) {
        let journal =
            replay::decode(bytes).map_err(|error| Refusal::Replay(name.clone(), error))?;
        let name = stem(name);
        return Ok(Contents::Replay { name, journal });
    }
    let game = if bytes.len() >= MOST_BYTES_READ {
        Err(Fault::TooBig)
    } else if bytes.starts_with(b"PK") {
        archive::unpack(bytes).and_then(|files| game_of(Some(stem(name)), files))
    } else {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if name.ends_with(".html") || name.ends_with(".htm") {
            page::read(&text)
        } else if link::is_link(&text) {
            link::read(&text)
        } else {
            return Err(Refusal::UnknownKind(name.clone()));
        }
    };
    let game = game.map(Contents::Game);
    game.map_err(|fault| Refusal::Game(name.clone(), fault))
}

/// A Lua file on its own is the rules, whatever it is called, and gives the game its name.
fn game_of(
    mut name: Option<String>,
    mut files: BTreeMap<String, Vec<u8>>,
) -> Result<Bundle, Fault> {
    let could_be_rules = |name: &&String| is_lua(name) && *name != "goals.lua";
    let candidates: Vec<String> = files.keys().filter(could_be_rules).cloned().collect();
    if let [only] = candidates.as_slice()
        && only != MAIN_NAME
        && let Some(rules) = files.remove(only)
    {
        files.insert(MAIN_NAME.into(), rules);
        name.get_or_insert_with(|| stem(only));
    }
    Bundle::new(&name.unwrap_or_default(), files)
}

fn stem(name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let shown = |name: &str| one_line(name, 60);
        match self {
            Self::Game(name, fault) => {
                out.write_str(&fault.sentence(&format!("`{}`", shown(name))))
            }
            Self::Replay(name, error) => out.write_str(&error.sentence(shown(name))),
            Self::UnknownKind(name) => write!(
                out,
                "`{}` cannot be opened. Moonsnake opens .lua, .zip and .replay files, pictures, \
                 links and saved pages.",
                shown(name)
            ),
        }
    }
}
