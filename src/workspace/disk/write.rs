//! Writing to a disk without risking what is there.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::TempPath;

use crate::platform;

/// A virus scanner or a sync client holds a file for a moment. These add up to about a second.
const RETRY_PAUSES: [u64; 8] = [5, 10, 20, 40, 80, 160, 320, 400];

pub fn is_read_only(path: &Path) -> bool {
    let Ok(metadata) = path.metadata() else {
        return false;
    };
    // The mark counts even for a user who may write anything.
    if metadata.permissions().readonly() {
        return true;
    }
    let opened = File::options().write(true).open(path);
    opened.is_err_and(|error| {
        matches!(
            error.kind(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem
        )
    })
}

pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_folder_for(path)?;
    let written = File::create_new(path)?.write_all(bytes);
    if written.is_err() {
        // A part of a text must not pass for the whole.
        _ = fs::remove_file(path);
    }
    written
}

/// Replaces a file's bytes in one move. Links and permissions stay as they are.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let Ok(metadata) = path.metadata() else {
        make_folder_for(&path)?;
        return move_over(write_beside(&path, bytes, None)?, &path);
    };
    if !metadata.is_file() {
        // A device such as /dev/null is written to, never replaced.
        return fs::write(path, bytes);
    }
    if metadata.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    match write_beside(&path, bytes, Some(metadata.permissions())) {
        Ok(new_file) => move_over(new_file, &path),
        // The file is the user's, but its folder is not.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => overwrite(&path, bytes),
        Err(error) => Err(error),
    }
}

pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    make_folder_for(path)?;
    let mut options = File::options();
    options.read(true).append(true).create(true);
    let mut file = retry_while(may_be_busy, || options.open(path))?;
    // On a network share, two appends can land on each other. One that has no locks still saves.
    _ = retry_while_locked(|| file.try_lock().map_err(io::Error::from));
    // A line that a kill cut short must not swallow this one.
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let start = if last == [b'\n'] { "" } else { "\n" };
    // One write, so that two windows never mix their lines.
    file.write_all(format!("{start}{line}\n").as_bytes())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    make_folder_for(to)?;
    retry_while_locked(|| fs::rename(from, to))
}

pub fn remove(path: &Path) -> io::Result<()> {
    match retry_while_locked(|| fs::remove_file(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
}

/// Writes a hidden file that is removed again unless it is moved over `path`.
fn write_beside(
    path: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(path);
    let made = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    let (mut file, name) = made.into_parts();
    if let Some(permissions) = permissions {
        // Memory sticks and network shares may have no permissions to set.
        _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    flush(&file)?;
    Ok(name)
}

fn move_over(mut new_file: TempPath, path: &Path) -> io::Result<()> {
    retry_while_locked(|| fs::rename(&new_file, path))?;
    new_file.disable_cleanup(true);
    Ok(())
}

/// The old bytes are cut off last, so the file is never empty.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = retry_while(may_be_busy, || File::options().write(true).open(path))?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    flush(&file)
}

/// Some network shares refuse to flush, each in its own words, and have the bytes all the same.
fn flush(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if means_lost_bytes(&error) => Err(error),
        _ => Ok(()),
    }
}

fn means_lost_bytes(error: &io::Error) -> bool {
    let is_full = matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
    );
    is_full || platform::is_device_error(error)
}

/// Tries again while another program may be holding the file.
fn retry_while_locked<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry_while(may_be_a_lock, attempt)
}

pub fn retry_while<T>(
    may_pass: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for milliseconds in RETRY_PAUSES {
        match attempt() {
            Err(error) if may_pass(&error) => {
                std::thread::sleep(Duration::from_millis(milliseconds));
            }
            result => return result,
        }
    }
    attempt()
}

fn may_be_a_lock(error: &io::Error) -> bool {
    // Windows and its shares say "access denied" to a rename over a file that is open.
    error.kind() == ErrorKind::PermissionDenied || may_be_busy(error)
}

/// A file that cannot be opened for want of permission will be no different in a second.
fn may_be_busy(error: &io::Error) -> bool {
    let is_busy = matches!(
        error.kind(),
        ErrorKind::ResourceBusy
            | ErrorKind::ExecutableFileBusy
            | ErrorKind::WouldBlock
            | ErrorKind::Interrupted
    );
    is_busy || platform::is_sharing_violation(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns how many attempts are made when the first two fail like this, and whether one works.
    fn attempts(kind: ErrorKind) -> (usize, bool) {
        let mut count = 0;
        let result = retry_while_locked(|| {
            count += 1;
            if count <= 2 { Err(kind.into()) } else { Ok(()) }
        });
        (count, result.is_ok())
    }

    #[test]
    fn a_lock_is_waited_for_and_a_full_disk_is_not() {
        assert_eq!(attempts(ErrorKind::ResourceBusy), (3, true));
        assert_eq!(attempts(ErrorKind::PermissionDenied), (3, true));
        assert_eq!(attempts(ErrorKind::StorageFull), (1, false));
        assert!(!may_be_busy(&ErrorKind::PermissionDenied.into()));
    }

    #[test]
    fn a_refused_flush_loses_nothing_and_a_full_disk_does() {
        assert!(!means_lost_bytes(&ErrorKind::Unsupported.into()));
        assert!(!means_lost_bytes(&ErrorKind::InvalidInput.into()));
        assert!(means_lost_bytes(&ErrorKind::StorageFull.into()));
    }
}
