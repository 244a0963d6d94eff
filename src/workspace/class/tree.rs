//! The files that a teacher has handed over, as folders within folders. A file is read only when
//! it is wanted, so a class can be far bigger than the memory that it takes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::ZipArchive;

use super::PupilIdentity;
use crate::language::{Message, message};
use crate::limits;
use crate::text::{composed, reason};
use crate::workspace::Store;
use crate::workspace::games::file_name;
use crate::workspace::sharing::NamedFile;

/// A link in a folder can lead round in a circle. A platform's zip needs about five.
const MAX_DEPTH: usize = 10;
const MB: usize = 1024 * 1024;

type Archive = Rc<RefCell<ZipArchive<Cursor<Vec<u8>>>>>;

/// A file that a teacher has handed over, be it on a disk, in a drop or in a zip.
pub struct ClassFile<'a> {
    pub name: String,
    /// The file's path, from what the teacher has named or dropped.
    pub from: String,
    source: FileSource<'a>,
}

enum FileSource<'a> {
    Stored(&'a dyn Store, PathBuf),
    Dropped(Vec<u8>),
    /// The file is at this position in a zip.
    Zipped(Archive, usize),
}

/// A folder that a teacher has handed over, with the files and folders in it.
#[derive(Default)]
pub struct ClassFolder<'a> {
    pub name: String,
    pub from: String,
    pub path: Option<PathBuf>,
    pub files: Vec<ClassFile<'a>>,
    pub folders: Vec<ClassFolder<'a>>,
    /// The pupil's identity, if a school's platform has said that all in the folder is theirs.
    pub pupil: Option<PupilIdentity>,
    /// Whether the folder lies so deep that its contents were not listed.
    pub is_too_deep: bool,
}

/// How many more bytes and files may be read for one class.
pub struct ReadBudget {
    bytes: Cell<usize>,
    files: Cell<usize>,
}

impl Default for ReadBudget {
    fn default() -> Self {
        Self {
            bytes: Cell::new(limits::CLASS_BYTES),
            files: Cell::new(limits::CLASS_FILES),
        }
    }
}

impl ReadBudget {
    /// Counts bytes as read. Past the limit it fails with a sentence for the teacher, and goes on
    /// failing.
    pub fn spend(&self, bytes: usize) -> Result<(), Message> {
        self.bytes.update(|left| left.saturating_sub(bytes));
        if self.bytes.get() > 0 {
            return Ok(());
        }
        let megabytes = limits::CLASS_BYTES / MB;
        Err(message!("class-work-too-many-bytes", megabytes))
    }

    fn count_files(&self, count: usize) -> Result<(), Message> {
        let limit = limits::CLASS_FILES;
        let too_many = || message!("class-work-too-many-files", limit);
        self.files
            .set(self.files.get().checked_sub(count).ok_or_else(too_many)?);
        Ok(())
    }
}

pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.eq_ignore_ascii_case("__MACOSX")
}

fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() {
        name.to_owned()
    } else {
        format!("{folder}/{name}")
    }
}

impl<'a> ClassFile<'a> {
    /// `folder` is the `from` of the folder that it is in.
    pub fn stored(store: &'a dyn Store, path: &Path, folder: &str) -> Self {
        Self::new(
            &file_name(path),
            folder,
            FileSource::Stored(store, path.to_owned()),
        )
    }

    fn new(name: &str, folder: &str, source: FileSource<'a>) -> Self {
        let name = composed(name);
        Self {
            from: joined(folder, &name),
            name,
            source,
        }
    }

    /// Returns the file's store and its path there, if it is on a disk.
    pub fn place(&self) -> Option<(&'a dyn Store, &Path)> {
        match &self.source {
            FileSource::Stored(store, path) => Some((*store, path)),
            FileSource::Dropped(_) | FileSource::Zipped(..) => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        Some(self.place()?.1)
    }

    /// Reads the file's first `most` bytes. Fails with a sentence for the teacher.
    pub fn read(&self, most: usize, budget: &ReadBudget) -> Result<Vec<u8>, Message> {
        budget.spend(0)?;
        let bytes = match &self.source {
            FileSource::Stored(store, path) => store.read(path, most),
            FileSource::Dropped(bytes) => Ok(bytes[..most.min(bytes.len())].to_vec()),
            FileSource::Zipped(archive, index) => unzip(archive, *index, most),
        };
        let bytes = bytes.map_err(|error| {
            message!(
                "storage-cannot-read",
                name = &self.name,
                reason = reason(&error)
            )
        })?;
        budget.spend(bytes.len())?;
        Ok(bytes)
    }

    /// A part of a list or of a zip must never pass for all of it.
    pub fn read_whole(&self, budget: &ReadBudget) -> Result<Vec<u8>, Message> {
        let bytes = self.read(limits::CLASS_FILE_BYTES + 1, budget)?;
        if bytes.len() > limits::CLASS_FILE_BYTES {
            let megabytes = limits::CLASS_FILE_BYTES / MB;
            return Err(message!(
                "class-work-file-too-big",
                name = &self.name,
                megabytes
            ));
        }
        Ok(bytes)
    }
}

/// Unpacks one file. It stops at `most`, whatever the zip says of its own size.
fn unzip(archive: &Archive, index: usize, most: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut archive = archive.borrow_mut();
    archive
        .by_index(index)?
        .take(most as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The contents of a zip, as a folder.
pub struct Unzipped<'a> {
    pub folder: ClassFolder<'a>,
    /// Whether some name in the zip is not UTF-8. A zip does not say what else it might be.
    pub has_doubtful_names: bool,
}

impl<'a> ClassFolder<'a> {
    fn empty(name: &str, parent: &str) -> Self {
        let name = composed(name);
        Self {
            from: joined(parent, &name),
            name,
            ..Self::default()
        }
    }

    pub fn stored(store: &'a dyn Store, path: &Path, budget: &ReadBudget) -> Result<Self, Message> {
        Self::stored_within(store, path, "", budget, 0)
    }

    fn stored_within(
        store: &'a dyn Store,
        path: &Path,
        parent: &str,
        budget: &ReadBudget,
        depth: usize,
    ) -> Result<Self, Message> {
        let mut folder = Self::empty(&file_name(path), parent);
        folder.path = Some(path.to_owned());
        folder.is_too_deep = depth == MAX_DEPTH;
        if folder.is_too_deep || (depth > 0 && is_hidden(&folder.name)) {
            return Ok(folder);
        }
        let entries = store.list(path);
        budget.count_files(entries.len())?;
        for entry in entries {
            if entry.is_folder {
                let inner =
                    Self::stored_within(store, &entry.path, &folder.from, budget, depth + 1)?;
                folder.folders.push(inner);
            } else {
                folder
                    .files
                    .push(ClassFile::stored(store, &entry.path, &folder.from));
            }
        }
        Ok(folder)
    }

    /// Makes a folder with no name of its own, to hold the dropped files.
    pub fn of_dropped(files: Vec<NamedFile>) -> Self {
        let sources = files
            .into_iter()
            .map(|file| (file.name, FileSource::Dropped(file.bytes)));
        Self::default().filled_with(sources.collect(), 0)
    }

    /// Lists the contents of a zip. What a Mac adds to every zip is left out.
    pub fn unzipped(zip: &ClassFile, budget: &ReadBudget) -> Result<Unzipped<'a>, Message> {
        let damaged = |_| message!("class-work-zip-damaged", name = &zip.name);
        let mut archive = ZipArchive::new(Cursor::new(zip.read_whole(budget)?)).map_err(damaged)?;
        budget.count_files(archive.len())?;
        let mut names = Vec::new();
        let mut has_doubtful_names = false;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            if !entry.is_dir() {
                has_doubtful_names |= str::from_utf8(entry.name_raw()).is_err();
                // Some Windows programs write their own kind of slash.
                names.push((entry.name().map_err(damaged)?.replace('\\', "/"), index));
            }
        }
        let archive = Rc::new(RefCell::new(archive));
        let source = |(name, index)| (name, FileSource::Zipped(archive.clone(), index));
        let top = Self {
            from: zip.from.clone(),
            ..Self::default()
        };
        let mut folder = top.filled_with(names.into_iter().map(source).collect(), 0);
        folder
            .folders
            .retain(|inner| !inner.name.eq_ignore_ascii_case("__MACOSX"));
        Ok(Unzipped {
            folder,
            has_doubtful_names,
        })
    }

    /// Each name is a path within this folder, with `/` between its parts.
    fn filled_with(mut self, sources: Vec<(String, FileSource<'a>)>, depth: usize) -> Self {
        if depth == MAX_DEPTH {
            self.is_too_deep = true;
            return self;
        }
        let mut inner: BTreeMap<String, Vec<(String, FileSource)>> = BTreeMap::new();
        for (path, source) in sources {
            match path
                .trim_start_matches('/')
                .trim_start_matches("./")
                .split_once('/')
            {
                Some((folder, rest)) => inner
                    .entry(composed(folder))
                    .or_default()
                    .push((rest.to_owned(), source)),
                None => self.files.push(ClassFile::new(
                    path.trim_start_matches("./"),
                    &self.from,
                    source,
                )),
            }
        }
        for (name, sources) in inner {
            self.folders
                .push(Self::empty(&name, &self.from).filled_with(sources, depth + 1));
        }
        self
    }

    /// Returns every file in and below this folder that is not hidden, each with its path from
    /// here.
    pub fn all_files(&self) -> Vec<(String, &ClassFile<'a>)> {
        let shown = self.files.iter().filter(|file| !is_hidden(&file.name));
        let mut files: Vec<_> = shown.map(|file| (file.name.clone(), file)).collect();
        for folder in self
            .folders
            .iter()
            .filter(|folder| !is_hidden(&folder.name))
        {
            let within = folder.all_files().into_iter();
            files.extend(within.map(|(path, file)| (joined(&folder.name, &path), file)));
        }
        files
    }

    /// Whether this folder holds one folder, and nothing else that can be seen.
    pub fn is_only_a_wrapper(&self) -> bool {
        let folders = self
            .folders
            .iter()
            .filter(|folder| !is_hidden(&folder.name));
        folders.count() == 1 && self.files.iter().all(|file| is_hidden(&file.name))
    }
}
