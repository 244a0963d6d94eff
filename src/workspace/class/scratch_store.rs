//! Where a teacher tries pupils' work: copies in memory, which can be edited and saved like any
//! game. Their history, drafts and scores stay in memory too.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::SubmittedGame;
use crate::source::{GOALS_NAME, Origin, SourceFile, Version};
use crate::workspace::sharing::{MAIN_NAME, is_lua, is_safe_name};
use crate::workspace::{MemoryStore, Store};

/// A store in memory, in which a teacher can play and edit copies of pupils' work.
#[derive(Default)]
pub struct ScratchStore {
    store: MemoryStore,
    copies_made: u64,
}

impl ScratchStore {
    pub fn store(&self) -> Rc<dyn Store> {
        Rc::new(self.store.clone())
    }

    pub fn holds(&self, origin: &Origin) -> bool {
        matches!(origin, Origin::Stored(path) if self.store.exists(path))
    }

    /// Makes a fresh copy of the work, with these goals in place of any that came with it.
    pub fn copy(&mut self, work: &SubmittedGame, goals: Option<&SourceFile>) -> Version {
        let mut files = work.game.files().clone();
        files.remove(GOALS_NAME);
        files.extend(goals.map(|goals| (GOALS_NAME.into(), goals.encode(&goals.text))));
        let own_name = &*work.rules.main.name;
        let is_usable = is_safe_name(own_name) && is_lua(own_name) && own_name != GOALS_NAME;
        let main = if is_usable { own_name } else { MAIN_NAME };
        files.remove(MAIN_NAME);
        files.insert(main.into(), work.game.rules().to_vec());
        self.put(files, main)
    }

    /// Makes a fresh copy of rules that are one file.
    pub fn copy_of_file(&mut self, rules: &SourceFile) -> Version {
        self.put(
            BTreeMap::from([(MAIN_NAME.into(), rules.encode(&rules.text))]),
            MAIN_NAME,
        )
    }

    fn put(&mut self, files: BTreeMap<String, Vec<u8>>, main: &str) -> Version {
        self.copies_made += 1;
        let folder = PathBuf::from(format!("/desk-{}/work", self.copies_made));
        for (name, bytes) in files {
            let written = self.store.replace(&folder.join(name), &bytes);
            written.expect("memory can be written");
        }
        self.store.open_game(&folder.join(main))
    }
}
