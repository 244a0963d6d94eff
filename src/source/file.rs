//! One Lua file, read the way people save them.

use std::fmt;
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::bare_names::{self, BareName};
use super::fingerprints::Fingerprints;
use super::outline::Outline;
use super::{builtin, disk};
use crate::language::{Message, message};
use crate::limits;
use crate::live_lua::Bytecode;

/// The name and the decoded text of one Lua file, with where it came from.
#[derive(Debug, Serialize, Deserialize)]
pub struct SourceFile {
    /// The name by which problems call the file.
    pub name: String,
    pub origin: Origin,
    /// The text, with every line end as `\n`.
    pub text: String,
    has_crlf: bool,
    has_byte_order_mark: bool,
    pub fault: Option<SourceFileError>,
    /// The file is compiled once, for all the games that use it.
    #[serde(skip)]
    pub(crate) bytecode: Bytecode,
    #[serde(skip)]
    bare_names: OnceLock<Vec<BareName>>,
    #[serde(skip)]
    outline: OnceLock<Outline>,
    #[serde(skip)]
    fingerprints: OnceLock<Fingerprints>,
}

/// Where a Lua file came from: the program itself, the user's store or a recording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    BuiltIn,
    /// One of the user's files, which a save can change.
    Stored(PathBuf),
    /// A text that is kept nowhere else, as in a replay.
    Recorded,
}

/// Why a Lua file cannot be loaded, whatever its code says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SourceFileError {
    Missing,
    /// The file cannot be read, for the reason that the system gave.
    Unreadable(Message),
    TooBig,
    RichText,
    Compiled,
    Replay,
    NotUtf8 {
        line: usize,
    },
}

impl SourceFileError {
    pub fn line(&self) -> usize {
        match self {
            Self::NotUtf8 { line } => *line,
            _ => 1,
        }
    }

    /// Recognises a file of another kind by how it starts.
    fn of_kind(bytes: &[u8], text: &str) -> Option<Self> {
        const RICH_TEXT: &[&[u8]] = &[
            b"{\\rtf",
            b"PK\x03\x04",
            b"\xd0\xcf\x11\xe0",
            b"%PDF",
            b"<!DOCTYPE",
            b"<html",
        ];
        let heading = &text[..text.floor_char_boundary(100)];
        if RICH_TEXT.iter().any(|start| bytes.starts_with(start)) {
            Some(Self::RichText)
        } else if bytes.starts_with(b"\x1bLua") {
            Some(Self::Compiled)
        } else if heading.starts_with('{') && heading.contains("\"moonsnake-replay\"") {
            Some(Self::Replay)
        } else {
            None
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Missing => message!("source-missing"),
            Self::Unreadable(reason) => message!("source-unreadable", reason),
            Self::TooBig => {
                let limit = limits::FILE_BYTES / 1024;
                message!("source-too-big", limit)
            }
            Self::RichText => message!("source-rich-text"),
            Self::Compiled => message!("source-compiled"),
            Self::Replay => message!("source-replay"),
            Self::NotUtf8 { .. } => message!("source-not-utf8"),
        }
    }
}

impl fmt::Display for SourceFileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for SourceFileError {}

/// Two files are equal if they would load in the same way, wherever they are kept.
impl PartialEq for SourceFile {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.text == other.text && self.fault == other.fault
    }
}

impl Eq for SourceFile {}

impl SourceFile {
    /// Makes a file from a text that is stored nowhere.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        let file = Self {
            name: name.into(),
            origin: Origin::Recorded,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            has_crlf: text.contains("\r\n"),
            has_byte_order_mark: false,
            fault: None,
            bytecode: Bytecode::default(),
            bare_names: OnceLock::new(),
            outline: OnceLock::new(),
            fingerprints: OnceLock::new(),
        };
        if text.len() > limits::FILE_BYTES {
            return file.unusable(SourceFileError::TooBig);
        }
        file
    }

    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// Reading this much of a file shows whether it is over the limit, in any encoding.
    pub const MAX_BYTES_READ: usize = 2 * limits::FILE_BYTES + 8;

    /// Makes the file at `path` from the result of reading it.
    pub fn from_read(name: impl Into<String>, path: &Path, read: io::Result<Vec<u8>>) -> Self {
        let file = match read {
            Ok(bytes) => Self::decode(name, &bytes),
            Err(error) => Self::new(name, "").unusable(match error.kind() {
                io::ErrorKind::NotFound => SourceFileError::Missing,
                _ => SourceFileError::Unreadable(crate::text::reason(&error)),
            }),
        };
        file.with_origin(Origin::Stored(path.to_owned()))
    }

    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Self {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let mut file = Self::new(name, &text);
        file.has_byte_order_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        if let Some(fault) = SourceFileError::of_kind(bytes, &text) {
            return file.unusable(fault);
        }
        if file.fault.is_none() && (is_malformed || text.contains('\0')) {
            let mut lines = file.text.lines();
            let index = lines.position(|line| line.contains(['\u{fffd}', '\0']));
            let line = index.map_or(1, |index| index + 1);
            file.fault = Some(SourceFileError::NotUtf8 { line });
        }
        file
    }

    fn unusable(self, fault: SourceFileError) -> Self {
        Self {
            text: String::new(),
            fault: Some(fault),
            ..self
        }
    }

    /// Returns where the file is stored, if it is one of the user's.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Stored(path) => Some(path),
            Origin::BuiltIn | Origin::Recorded => None,
        }
    }

    /// Returns a file with this name and text, and with the origin of `other`.
    pub fn in_place_of(&self, other: &Self) -> Self {
        Self {
            origin: other.origin.clone(),
            fault: self.fault.clone(),
            ..Self::new(&self.name, &self.text)
        }
    }

    /// Returns the file as it is after the folder `from` has moved, or `None` if it is not in
    /// there.
    pub fn moved(&self, from: &Path, to: &Path) -> Option<Self> {
        let within = self.path()?.strip_prefix(from).ok()?;
        Some(
            self.renamed(self.name.clone())
                .with_origin(Origin::Stored(to.join(within))),
        )
    }

    pub fn renamed(&self, name: String) -> Self {
        Self {
            name,
            has_crlf: self.has_crlf,
            has_byte_order_mark: self.has_byte_order_mark,
            ..self.in_place_of(self)
        }
    }

    /// Encodes another text as UTF-8, with this file's line ends, and its byte-order mark if it had
    /// one.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let mut encoded = String::new();
        if self.has_byte_order_mark {
            encoded.push('\u{feff}');
        }
        if self.has_crlf {
            encoded += &text.replace('\n', "\r\n");
        } else {
            encoded += text;
        }
        encoded.into_bytes()
    }

    /// Returns the name under which the file's scores and drafts are stored.
    pub fn storage_name(&self) -> String {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default();
        let stem: String = (stem.to_string_lossy().chars())
            .filter(|character| character.is_alphanumeric())
            .take(40)
            .collect();
        let Some(path) = self.path() else {
            return format!("built-in-{stem}");
        };
        // The folder is resolved but not the file, which is gone for a moment in some editors' saves.
        let folder = path.parent().unwrap_or(path);
        let folder = disk::real_path(folder).unwrap_or_else(|| folder.to_owned());
        let real_path = folder.join(path.file_name().unwrap_or_default());
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(real_path.to_string_lossy().as_bytes());
        format!("{stem}-{:016x}", hasher.finish())
    }

    pub fn is_built_in(&self) -> bool {
        self.origin == Origin::BuiltIn
    }

    /// Returns the name that the file has, or would have, in a folder of the user's.
    pub fn own_name(&self) -> &str {
        match self.origin {
            Origin::BuiltIn => self.name.trim_start_matches(builtin::FOLDER),
            Origin::Stored(_) | Origin::Recorded => &self.name,
        }
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.text))
    }

    pub fn fingerprints(&self) -> &Fingerprints {
        self.fingerprints
            .get_or_init(|| Fingerprints::of(&self.text))
    }

    pub fn bare_names(&self) -> &[BareName] {
        self.bare_names.get_or_init(|| bare_names::find(&self.text))
    }
}
