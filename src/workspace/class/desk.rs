//! Where a teacher tries pupils' work: copies in memory, which can be edited and saved like any
//! game. Their history, drafts and scores stay in memory too.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use crate::source::tokens::{Kind, tokens};
use crate::source::{GOALS_NAME, Origin, SourceFile, Version};
use crate::workspace::sharing::{MAIN_NAME, files_around, is_lua, is_safe_name};
use crate::workspace::{MemoryStore, Store};

#[derive(Default)]
pub struct Desk {
    store: MemoryStore,
    copies_made: u64,
}

impl Desk {
    pub fn store(&self) -> Rc<dyn Store> {
        Rc::new(self.store.clone())
    }

    pub fn holds(&self, origin: &Origin) -> bool {
        matches!(origin, Origin::Stored(path) if self.store.exists(path))
    }

    /// A fresh copy of rules from `store`, with these goals in place of any that came with them.
    pub fn copy(
        &mut self,
        store: &dyn Store,
        rules: &Version,
        goals: Option<&SourceFile>,
    ) -> Version {
        self.copies_made += 1;
        let folder = PathBuf::from(format!("/desk-{}/work", self.copies_made));
        // The code can still be read, even if the pictures are too big to come along.
        let mut files = files_around(store, rules).unwrap_or_default();
        for (name, file) in required_files(rules) {
            files.insert(name, file.encode(&file.text));
        }
        files.remove(GOALS_NAME);
        if let Some(goals) = goals {
            files.insert(GOALS_NAME.into(), goals.encode(&goals.text));
        }
        let own_name = rules.main.own_name();
        let is_usable = is_safe_name(own_name) && is_lua(own_name) && own_name != GOALS_NAME;
        let main = if is_usable { own_name } else { MAIN_NAME };
        files.insert(main.into(), rules.main.encode(&rules.main.text));
        for (name, bytes) in files {
            let written = self.store.replace(&folder.join(name), &bytes);
            written.expect("memory can be written");
        }
        Version {
            added: rules.added.clone(),
            muted: rules.muted.clone(),
            ..self.store.open_game(&folder.join(main))
        }
    }
}

/// Those that the rules are known to load, and those that any text in them could name.
fn required_files(rules: &Version) -> BTreeMap<String, Arc<SourceFile>> {
    let mut found = BTreeMap::new();
    let mut waiting: Vec<_> = rules.files().cloned().collect();
    while let Some(file) = waiting.pop() {
        let is_pupils = !file.is_built_in() && is_safe_name(&file.name);
        if file != rules.main
            && (!is_pupils || found.insert(file.name.clone(), file.clone()).is_some())
        {
            continue;
        }
        let texts = tokens(&file.text).filter(|token| token.kind == Kind::Text);
        waiting.extend(
            texts
                .filter_map(|token| rules.find(token.unquoted()))
                .filter(|file| *file != rules.main),
        );
    }
    found
}
