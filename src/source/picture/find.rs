//! Looks for a picture in a game's folder, and works out why it is not there.

use std::path::Path;

use super::{Picture, PictureError, PictureFile, is_picture};
use crate::limits;
use crate::source::disk::{self, Disk, FileStamp};
use crate::source::{FileReader, Folder};
use crate::text::{composed, nearest, reason};

/// The endings of pictures that people have, and that cannot be shown.
const OTHER_FORMATS: &[&str] = &[
    "heic", "heif", "avif", "webp", "gif", "bmp", "svg", "tif", "tiff",
];
const MAX_NAMES_COMPARED: usize = 5000;

pub fn in_folder(folder: &Folder, name: &str) -> PictureFile {
    let leads_out =
        |part: &str| matches!(part, "" | "." | ".." | "~") || part.contains([':', '\\']);
    if name.split('/').any(leads_out) {
        return Err(PictureError::OutsideFolder).into();
    }
    let neighbours = names_beside(folder, name);
    let name = &spelling_among(&neighbours, name);
    if let Folder::Listed { pictures, .. } = folder
        && let Some(file) = pictures.get(name)
    {
        return file.clone();
    }
    // Some systems would open it, but then the game would fail on the others.
    let lower_case = name.to_lowercase();
    let is_alike = |other: &&String| other.to_lowercase() == lower_case;
    if !neighbours.iter().any(|other| other == name)
        && let Some(other) = neighbours.iter().find(is_alike)
    {
        return Err(PictureError::OtherCapitals(other.clone())).into();
    }
    let path = folder.disk_path().map(|folder| folder.join(name));
    match path.filter(|path| disk::is_file(path)) {
        Some(path) if folder.path_within(&path).is_none() => {
            Err(PictureError::OutsideFolder).into()
        }
        Some(path) if is_picture(name) => PictureFile {
            stamp: stamp(folder, name),
            picture: read(&path),
        },
        Some(_) => Err(other_format(name).unwrap_or(PictureError::NotAPicture)).into(),
        None => Err(why_missing(name, &neighbours)).into(),
    }
}

/// Returns how the folder spells this name, whose accents may be composed where the name's are not.
fn spelling_among(neighbours: &[String], name: &str) -> String {
    if name.is_ascii() {
        return name.to_owned();
    }
    let wanted = composed(name);
    let alike = neighbours.iter().find(|other| composed(other) == wanted);
    alike.map_or(name, String::as_str).to_owned()
}

pub fn stamp(folder: &Folder, name: &str) -> Option<FileStamp> {
    disk::stamp(&folder.disk_path()?.join(name))
}

fn read(path: &Path) -> Result<Picture, PictureError> {
    let bytes = Disk.read(path, limits::PICTURE_BYTES + 1);
    let bytes = bytes.map_err(|error| PictureError::Unreadable(reason(&error)))?;
    Picture::decode(&bytes)
}

/// Returns the paths, within the game's folder, of what lies where this picture should.
fn names_beside(folder: &Folder, name: &str) -> Vec<String> {
    if let Folder::Listed { pictures, .. } = folder {
        return pictures.keys().cloned().collect();
    }
    let start = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
    let parent = folder.disk_path().map(|folder| folder.join(start));
    let parent = parent.filter(|parent| folder.path_within(parent).is_some());
    let entries = parent.iter().flat_map(|parent| disk::entries(parent));
    let mut names: Vec<String> = entries
        .take(MAX_NAMES_COMPARED)
        .map(|entry| format!("{start}{}", entry.file_name().to_string_lossy()))
        .collect();
    names.sort();
    names
}

fn why_missing(name: &str, neighbours: &[String]) -> PictureError {
    // A folder or a broken link may have the very name, and is no better guess.
    let is_other_picture = |other: &&String| is_picture(other) && *other != name;
    let pictures = || neighbours.iter().filter(is_other_picture);
    let has_same_stem = |other: &&String| stem(other) == stem(name);
    let adds_an_ending = |other: &&String| stem(other) == name.to_lowercase();
    let alike = neighbours
        .iter()
        .filter(|other| has_same_stem(other) || adds_an_ending(other));

    if let Some(other) = pictures().find(adds_an_ending) {
        PictureError::HiddenEnding(other.clone())
    } else if let Some(other) = pictures().find(has_same_stem) {
        PictureError::OtherEnding(other.clone())
    } else if let Some(fault) = alike.into_iter().find_map(|other| other_format(other)) {
        fault
    } else if let Some(other) = nearest(name, pictures()) {
        PictureError::Misspelt(other.clone())
    } else if is_picture(name) {
        PictureError::Missing
    } else {
        PictureError::NotAPicture
    }
}

/// Returns the name in lower case, and without its last ending.
fn stem(name: &str) -> String {
    let (stem, _) = name.rsplit_once('.').unwrap_or((name, ""));
    stem.to_lowercase()
}

fn other_format(name: &str) -> Option<PictureError> {
    let (_, ending) = name.rsplit_once('.')?;
    let is_known = OTHER_FORMATS.contains(&ending.to_lowercase().as_str());
    is_known.then(|| PictureError::OtherFormat(ending.to_uppercase()))
}

impl Folder {
    /// Finds the picture that is meant by a name which was written without its ending.
    pub fn picture_with_stem(&self, name: &str) -> Option<String> {
        let mut neighbours = names_beside(self, name).into_iter();
        neighbours.find(|other| is_picture(other) && stem(other) == name.to_lowercase())
    }
}
