//! The one way in which a game's files are read, wherever they are kept.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{Folder, SourceFile};

/// A place that a game's files can be read from: the disk, memory or a browser's storage.
pub trait FileReader {
    /// Stops after `max_bytes`, so that a huge file is refused without being read to its end.
    fn read(&self, path: &Path, max_bytes: usize) -> io::Result<Vec<u8>>;

    /// Returns a game's folder as it is now, for `require` to look in.
    fn folder(&self, path: &Path) -> Folder;

    /// Reads a Lua file. This never fails: what goes wrong becomes the file's `fault`.
    fn read_source(&self, name: &str, path: &Path) -> Arc<SourceFile> {
        let bytes = self.read(path, SourceFile::MAX_BYTES_READ);
        Arc::new(SourceFile::from_read(name, path, bytes))
    }
}
