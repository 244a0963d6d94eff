//! Functions that play made have no twin in the new files, so they keep their old code. This decides
//! which text a card about such a function shows.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use mlua::Function;

use super::host::Host;
use crate::source::SourceFile;

/// Decides, in one save, which file's text each function that is copied with its old code is to
/// point to.
pub struct OldCode<'a> {
    old: &'a Host,
    new: &'a Host,
    /// For the lines of a function in an old file, the file that errors in it are to name from now on.
    homes: HashMap<(String, usize, usize), Arc<SourceFile>>,
    /// The old texts under their new names, by their old ones.
    retired: HashMap<String, Arc<SourceFile>>,
    /// The file and lines of each copied function whose code the save has changed or deleted.
    pub outdated: HashSet<(String, usize, usize)>,
}

impl<'a> OldCode<'a> {
    pub fn new(old: &'a Host, new: &'a Host) -> Self {
        Self {
            old,
            new,
            homes: HashMap::new(),
            retired: HashMap::new(),
            outdated: HashSet::new(),
        }
    }

    /// The file that errors in the closure's copy are to name. `None` if it is in none of the
    /// files.
    pub fn file_for_copy(&mut self, closure: &Function) -> Option<Arc<SourceFile>> {
        let info = closure.info();
        let lines = (
            info.line_defined.unwrap_or(1),
            info.last_line_defined.unwrap_or(1),
        );
        Some(self.home(&self.old.loader.file_of(closure)?, lines))
    }

    /// The new file if it still has these very lines, and else the old text, so that a card about
    /// this function shows the line that really ran.
    fn home(&mut self, file: &Arc<SourceFile>, (first, last): (usize, usize)) -> Arc<SourceFile> {
        let key = (file.name.clone(), first, last);
        if let Some(home) = self.homes.get(&key) {
            return home.clone();
        }
        let role = self.old.loader.role_of(file);
        let successor = role.and_then(|role| self.new.loader.file_for(&role));
        let home = match successor {
            _ if self.old.loader.is_old(file) => {
                self.new.loader.keep_old(file);
                file.clone()
            }
            Some(successor) if lines(&successor, first, last).eq(lines(file, first, last)) => {
                successor
            }
            successor => {
                if successor.is_none_or(|successor| !has_same_code(&successor, file, first, last)) {
                    self.outdated.insert(key.clone());
                }
                self.retire(file)
            }
        };
        self.homes.insert(key, home.clone());
        home
    }

    fn retire(&mut self, file: &SourceFile) -> Arc<SourceFile> {
        let retired = self.retired.entry(file.name.clone()).or_insert_with(|| {
            let step = self.old.world.borrow().step;
            // Lua's errors start with this name, so it can have no words of any one language.
            let name = format!("{}@{step}", file.name);
            Arc::new(SourceFile::new(name, &file.text))
        });
        self.new.loader.keep_old(retired);
        retired.clone()
    }
}

fn lines(file: &SourceFile, first: usize, last: usize) -> impl Iterator<Item = &str> {
    file.text.lines().take(last).skip(first.saturating_sub(1))
}

/// Whether `new` has, anywhere, the function that `old` has on these lines.
fn has_same_code(new: &SourceFile, old: &SourceFile, first: usize, last: usize) -> bool {
    let functions = &new.fingerprints().functions;
    old.fingerprints()
        .functions_at(first, last)
        .all(|old| functions.iter().any(|new| new.code == old.code))
}
