//! A change to one stretch of a text, which plays at once and is saved on its own: a dragged value,
//! a quick fix or a recipe. Typing elsewhere may be half done, so it is neither played nor saved.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::Editor;
use super::diff::same_place;
use crate::assist::recipes;
use crate::source::{SourceFile, Version};
use crate::text::spliced;

/// A change to one stretch of a text, such as a dragged number, which plays before it is saved.
pub struct Tweak {
    editor: u64,
    /// The editor's file and text when the tweak began.
    file: Arc<SourceFile>,
    text: String,
    place: Range<usize>,
    /// The same place in the file. If its lines are not saved yet, the typing must go along.
    saved_place: Option<Range<usize>>,
    value: String,
    /// A line that the value needs, which goes at the end of the file.
    new_rule: Option<String>,
    /// The file as it was played with each value. A drag goes to and fro, and the journal then
    /// holds each text once.
    played: HashMap<String, Arc<SourceFile>>,
}

impl Tweak {
    /// `place` is in bytes of the editor's text.
    pub(super) fn begin(editor: &Editor, place: Range<usize>) -> Option<Self> {
        let text = editor.text();
        let value = text.get(place.clone())?.to_owned();
        let saved_start = same_place(text, place.start, &editor.file().text);
        let saved_place = saved_start.map(|start| start..start + place.len());
        let is_unchanged =
            |saved: &Range<usize>| editor.file().text.get(saved.clone()) == Some(&value);
        Some(Self {
            editor: editor.id(),
            file: editor.file().clone(),
            text: text.to_owned(),
            saved_place: saved_place.filter(is_unchanged),
            place,
            value,
            new_rule: None,
            played: HashMap::new(),
        })
    }

    pub(super) fn set_value(&mut self, value: String, new_rule: Option<String>) {
        self.value = value;
        self.new_rule = new_rule;
    }

    pub(super) fn still_fits(&self, editor: &Editor) -> bool {
        editor.id() == self.editor && *editor.file() == self.file && editor.text() == self.text
    }

    pub(super) fn text_with_typing(&self) -> String {
        self.changed(&self.text, self.place.clone())
    }

    fn changed(&self, text: &str, place: Range<usize>) -> String {
        recipes::with_line(spliced(text, place, &self.value), self.new_rule.as_deref())
    }

    pub(super) fn text_to_save(&self) -> String {
        match &self.saved_place {
            Some(place) => self.changed(&self.file.text, place.clone()),
            None => self.text_with_typing(),
        }
    }

    /// Returns the rules that are playing, with this change in them.
    pub(super) fn applied_to(&mut self, playing: &Version) -> Version {
        let text = self.text_to_save();
        let tweaked = self.played.entry(self.value.clone()).or_insert_with(|| {
            let file = SourceFile::new(&self.file.name, &text);
            Arc::new(file.with_origin(self.file.origin.clone()))
        });
        let mut version = playing.clone();
        let required = version.required.values_mut().flatten();
        let bots = (version.bots.iter_mut()).map(|bot| &mut Arc::make_mut(&mut bot.files).main);
        for file in required.chain(bots).chain([&mut version.main]) {
            if file.name == tweaked.name && file.origin == tweaked.origin {
                *file = tweaked.clone();
            }
        }
        version
    }
}
