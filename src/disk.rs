//! Where Moonsnake keeps things, and how it writes them without risking what is there.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Moves the data folder, as to a pupil's own drive.
pub const DATA_VARIABLE: &str = "MOONSNAKE_DATA";

/// Scores, settings, replays and drafts.
pub fn data_folder() -> PathBuf {
    let usual = || {
        Some(
            directories::ProjectDirs::from("", "", "moonsnake")?
                .data_dir()
                .to_owned(),
        )
    };
    let chosen = std::env::var_os(DATA_VARIABLE)
        .filter(|it| !it.is_empty())
        .map(PathBuf::from);
    chosen.or_else(usual).unwrap_or_else(|| ".moonsnake".into())
}

/// Stops after `most` bytes, so that a huge file is refused without being read to its end.
pub fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(most as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Makes the folders on the way. Fails if the file is there already.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(path)?.write_all(bytes)
}

/// Leaves the old text or the new, never a part of either. Links and permissions stay as they are.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Ok(path) = path.canonicalize() else {
        return create(path, bytes);
    };
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        // A device such as /dev/null is written to, never replaced.
        return fs::write(path, bytes);
    }
    if metadata.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(metadata.permissions())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// The first of `name.ext`, `name-2.ext`, … that is not taken.
pub fn unused(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{name}-{number}{ending}"));
    let mut paths = std::iter::once(format!("{name}{ending}"))
        .chain(numbered)
        .map(|it| folder.join(it));
    paths
        .find(|path| path.symlink_metadata().is_err())
        .expect("numbers do not run out")
}
