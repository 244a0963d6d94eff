//! The only code in `source` that touches the disk.
//!
//! The engine has no `Store`, since it runs on another thread, yet it reads a file when the rules
//! first name it. On the desktop it does so through these functions. In the page and in tests, a
//! [`Folder::Listed`] already holds every file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{FileReader, Folder};

/// Reads files straight from the disk, for code that has no `Store`.
pub struct Disk;

impl FileReader for Disk {
    fn read(&self, path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut start = File::open(path)?.take(max_bytes as u64);
        start.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn folder(&self, path: &Path) -> Folder {
        Folder::on_disk(path)
    }
}

/// A file's size and the time of its last change, which show a save without the file being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    bytes: u64,
    changed: SystemTime,
}

/// A folder's stamp changes when a file in it comes or goes.
pub fn stamp(path: &Path) -> Option<FileStamp> {
    let metadata = path.metadata().ok()?;
    Some(FileStamp {
        bytes: metadata.len(),
        changed: metadata.modified().ok()?,
    })
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Lists a folder lazily, so that a caller can stop early in a huge one.
/// A folder that cannot be read is empty.
pub fn entries(folder: &Path) -> impl Iterator<Item = std::fs::DirEntry> + use<> {
    folder.read_dir().into_iter().flatten().flatten()
}

/// Follows links and `..`. It fails for a missing file, and on some virtual drives.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}

/// Returns `path` relative to `folder`, or `None` if `..` or a link leads it out of the folder.
pub fn path_within(folder: &Path, path: &Path) -> Option<PathBuf> {
    let Some(real_folder) = real_path(folder) else {
        return plainly_within(folder, path);
    };
    Some(real_path(path)?.strip_prefix(real_folder).ok()?.to_owned())
}

/// Some virtual drives cannot say where a path leads, so there it may have no `..` and no link.
fn plainly_within(folder: &Path, path: &Path) -> Option<PathBuf> {
    let relative = path.strip_prefix(folder).ok()?;
    let mut reached = folder.to_owned();
    for part in relative {
        reached.push(part);
        if part == ".." || reached.is_symlink() {
            return None;
        }
    }
    Some(relative.to_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_drive_that_resolves_no_paths_still_lets_none_out() {
        let drive = tempfile::tempdir().unwrap();
        let game = drive.path();
        std::os::unix::fs::symlink("..", game.join("door")).unwrap();
        let within = |name| plainly_within(game, &game.join(name));
        assert_eq!(within("lib/a.lua"), Some("lib/a.lua".into()));
        assert_eq!(within("../a.lua"), None);
        assert_eq!(within("door/a.lua"), None);
    }
}
