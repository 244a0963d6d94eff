//! A new Lua file in a game: what it may be called, and the `require` that loads it.

use super::sharing::is_safe_name;
use crate::source::Version;

/// The name of a new Lua file as `require` is given it. The file can be made on every system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Module(String);

impl Module {
    pub fn named(name: &str) -> Option<Self> {
        let is_plain = |letter: char| letter.is_alphanumeric() || "_-./ ".contains(letter);
        let module = Self(name.to_owned());
        let is_usable = name.chars().all(is_plain)
            && !name.ends_with(".lua")
            && !matches!(name, "rules" | "goals")
            && is_safe_name(&module.file_name());
        is_usable.then_some(module)
    }

    /// Returns the first module that these rules require and that is nowhere, if it can be made
    /// beside them.
    pub fn missing_from(rules: &Version) -> Option<Self> {
        rules.main.path()?;
        let (name, _) = rules.required.iter().find(|(_, file)| file.is_none())?;
        Self::named(name).filter(|module| module.file_name() != rules.main.name)
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// Returns the file's path within the game's folder.
    pub fn file_name(&self) -> String {
        format!("{}.lua", self.0.replace('.', "/"))
    }

    pub fn require_line(&self) -> String {
        format!("require \"{}\"", self.0)
    }
}
