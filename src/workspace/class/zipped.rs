//! A zip that the teacher has given. It is one pupil's game, or a whole class as a school's
//! platform hands it out. A zip within it is always one game.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::{Piece, file, folder};
use crate::workspace::games::file_name;
use crate::workspace::sharing::{Fault, MAIN_NAME, MOST_BYTES_READ, archive, is_lua, is_picture};
use crate::workspace::{MemoryStore, Store};

const TOO_BIG: &str = "If this zip holds a whole class, unzip it and give its folder.";

pub fn is_zip(path: &Path) -> bool {
    file_name(path).to_lowercase().ends_with(".zip")
}

pub fn pieces_in(path: &Path, bytes: Vec<u8>) -> Vec<Piece> {
    let is_wanted = |name: &str| is_picture(name) || file::could_be_work(Path::new(name));
    let unpacked = archive::unpack(&bytes, is_wanted);
    let is_cut = bytes.len() >= MOST_BYTES_READ;
    let mut game = file::unpacked_piece(path, bytes);
    let files = match unpacked {
        Ok(files) => files,
        Err(fault) => {
            let is_too_big = is_cut || matches!(fault, Fault::TooBig | Fault::TooManyFiles);
            game.slip = is_too_big.then(|| TOO_BIG.into());
            return vec![game];
        }
    };
    let pieces = as_folder(path, &files);
    // With no `rules.lua`, Lua files make one game only if one of them loads the others.
    let is_work_of_its_own = |piece: &Piece| {
        let is_lua_file = is_lua(&file_name(&piece.path));
        files.contains_key(MAIN_NAME)
            || (!is_lua_file && piece.slip.is_none() && piece.rules.is_ok())
    };
    let is_class = game.rules.is_err() || pieces.iter().any(is_work_of_its_own);
    if pieces.len() > 1 && is_class {
        pieces
    } else {
        vec![game]
    }
}

fn as_folder(path: &Path, files: &BTreeMap<String, Vec<u8>>) -> Vec<Piece> {
    let store = MemoryStore::default();
    for (name, bytes) in files {
        let parts = Path::new(name).components();
        let within: PathBuf = parts
            .filter(|part| matches!(part, Component::Normal(_)))
            .collect();
        let written = store.replace(&path.join(within), bytes);
        written.expect("memory can be written");
    }
    folder::in_folder(&store, path, 0)
}
