//! One Lua file, read the way people save them.

use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::builtin;
use super::outline::Outline;
use crate::rules::Slips;
use crate::{disk, limits};

#[derive(Debug)]
pub struct SourceFile {
    /// What problems call it.
    pub name: String,
    /// Where it is on disk; a built-in or recorded file is nowhere.
    pub path: Option<PathBuf>,
    /// With every line end as `\n`.
    pub text: String,
    has_crlf: bool,
    has_byte_order_mark: bool,
    /// Why it cannot be used, and on which line.
    pub fault: Option<(usize, String)>,
    /// Compiled once, for all the games that use it.
    pub(crate) bytecode: OnceLock<Vec<u8>>,
    /// Looked for once, likewise.
    pub(crate) slips: OnceLock<Slips>,
    outline: OnceLock<Outline>,
}

impl PartialEq for SourceFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.text, &self.fault) == (&other.name, &other.text, &other.fault)
    }
}

impl Eq for SourceFile {}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        let mut file = Self {
            name: name.into(),
            path: None,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            has_crlf: text.contains("\r\n"),
            has_byte_order_mark: false,
            fault: None,
            bytecode: OnceLock::new(),
            slips: OnceLock::new(),
            outline: OnceLock::new(),
        };
        if text.len() > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES / 1024;
            file.refuse(format!("This file is too big: the limit is {limit} KB."));
        }
        file
    }

    /// Never fails: what goes wrong becomes the file's `fault`, and so a problem when it loads.
    pub fn read(name: impl Into<String>, path: &Path) -> Self {
        // Enough to be over the limit in any encoding.
        let mut file = match disk::read_start(path, 2 * limits::FILE_BYTES + 8) {
            Ok(bytes) => Self::decode(name.into(), &bytes),
            Err(error) => {
                let mut file = Self::new(name, "");
                file.refuse(match error.kind() {
                    io::ErrorKind::NotFound => "This file is missing. Save it again.".into(),
                    kind => format!("This file cannot be read: {kind}."),
                });
                file
            }
        };
        file.path = Some(path.to_owned());
        file
    }

    fn decode(name: String, bytes: &[u8]) -> Self {
        const RICH_TEXT: &[&[u8]] = &[
            b"{\\rtf",
            b"PK\x03\x04",
            b"\xd0\xcf\x11\xe0",
            b"%PDF",
            b"<!DOCTYPE",
            b"<html",
        ];
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let mut file = Self::new(name, &text);
        file.has_byte_order_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        if RICH_TEXT.iter().any(|start| bytes.starts_with(start)) {
            file.refuse("This file was saved as rich text. Save it as plain text.".into());
        } else if bytes.starts_with(b"\x1bLua") {
            file.refuse("This is compiled Lua. A rules file must be plain text.".into());
        } else if file.fault.is_none() && (is_malformed || text.contains('\0')) {
            let line = file
                .text
                .lines()
                .position(|line| line.contains(['\u{fffd}', '\0']));
            let sentence = "Some characters here cannot be read. Save the file as UTF-8.";
            file.fault = Some((line.map_or(1, |index| index + 1), sentence.into()));
        }
        file
    }

    fn refuse(&mut self, sentence: String) {
        self.text.clear();
        self.fault = Some((1, sentence));
    }

    /// The same name and text, as if it were kept where `other` is.
    pub fn in_place_of(&self, other: &Self) -> Self {
        Self {
            path: other.path.clone(),
            fault: self.fault.clone(),
            ..Self::new(&self.name, &self.text)
        }
    }

    /// Another text as UTF-8, with this file's line ends, and its byte-order mark if it had one.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let mark = if self.has_byte_order_mark {
            "\u{feff}"
        } else {
            ""
        };
        format!(
            "{mark}{}",
            if self.has_crlf {
                text.replace('\n', "\r\n")
            } else {
                text.into()
            }
        )
        .into()
    }

    /// What its scores and drafts are filed under.
    pub fn storage_name(&self) -> String {
        let stem = Path::new(&self.name)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let stem: String = stem
            .chars()
            .filter(|it| it.is_alphanumeric())
            .take(40)
            .collect();
        let Some(path) = &self.path else {
            return format!("built-in-{stem}");
        };
        // The folder is resolved but not the file, which is gone for a moment in some editors' saves.
        let folder = path
            .parent()
            .and_then(|it| it.canonicalize().ok())
            .unwrap_or_default();
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(
            folder
                .join(path.file_name().unwrap_or_default())
                .to_string_lossy()
                .as_bytes(),
        );
        format!("{stem}-{:016x}", hasher.finish())
    }

    pub fn is_built_in(&self) -> bool {
        self.name.starts_with(builtin::FOLDER)
    }

    /// What it is called in a folder of the user's.
    pub fn own_name(&self) -> &str {
        self.name.trim_start_matches(builtin::FOLDER)
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.text))
    }
}
