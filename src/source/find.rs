//! Turns what a user typed for RULES into a file or a built-in.

use std::path::{Path, PathBuf};

use super::builtin::{self, BuiltIn};
use crate::text::nearest;

#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf),
    BuiltIn(&'static BuiltIn),
}

/// With no `typed`: `rules.lua` here, else `scripts/rules.lua`, else classic.
pub fn locate(typed: Option<&Path>) -> Result<Location, String> {
    let Some(typed) = typed else {
        let usual = [
            Path::new("rules.lua").to_owned(),
            Path::new("scripts").join("rules.lua"),
        ];
        for path in usual {
            if path.is_file() {
                return Ok(Location::File(path));
            }
            hidden_extension(&path).map_or(Ok(()), Err)?;
        }
        return Ok(Location::BuiltIn(builtin::classic()));
    };
    let path = if typed.is_dir() {
        typed.join("rules.lua")
    } else {
        typed.to_owned()
    };
    if path.exists() {
        return Ok(Location::File(path));
    }
    if let Some(sentence) = hidden_extension(&path) {
        return Err(sentence);
    }
    match typed.to_str().and_then(builtin::named) {
        Some(script) => Ok(Location::BuiltIn(script)),
        None => Err(not_found(&path)),
    }
}

/// Notepad and TextEdit add an ending of their own, which file managers then hide.
pub(super) fn hidden_extension(path: &Path) -> Option<String> {
    let mut endings = ["txt", "rtf", "docx"].into_iter();
    let found =
        endings.find_map(|it| Some(path.with_added_extension(it)).filter(|it| it.is_file()))?;
    let (wanted, found) = (path.display(), found.display());
    Some(format!(
        "There is no `{wanted}`, but there is `{found}`. Save it as plain text, named `{wanted}`."
    ))
}

fn not_found(path: &Path) -> String {
    let is_bare = path.components().count() == 1;
    let built_in = || {
        let names = builtin::all()
            .iter()
            .map(|script| script.name)
            .filter(|_| is_bare);
        nearest(path.file_stem()?.to_str()?, names).map(PathBuf::from)
    };
    let advice = match nearest_path(path).or_else(built_in) {
        Some(guess) => format!("Did you mean `{}`?", guess.display()),
        None => "`moonsnake list` shows the built-in ones.".into(),
    };
    format!("There are no rules called `{}`. {advice}", path.display())
}

/// Mends each part of the path that does not exist.
fn nearest_path(path: &Path) -> Option<PathBuf> {
    let mut mended = PathBuf::new();
    for part in path.components() {
        if mended.join(part).exists() {
            mended.push(part);
            continue;
        }
        let entries = Path::new(".").join(&mended).read_dir().ok()?.flatten();
        let mut names: Vec<String> = entries
            .filter(|it| it.path().is_dir() || it.path().extension().is_some_and(|it| it == "lua"))
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect();
        names.sort();
        let word = part.as_os_str().to_string_lossy();
        let by_stem = names
            .iter()
            .find(|name| name.strip_suffix(".lua") == Some(&word));
        mended.push(by_stem.or_else(|| nearest(&word, &names))?);
    }
    (mended.is_file() || mended.join("rules.lua").is_file()).then_some(mended)
}
