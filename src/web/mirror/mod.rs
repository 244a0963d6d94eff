//! Mirrors egui's accessibility tree into the document, where a screen reader can find it.
//!
//! `tree` makes a list of elements from egui's nodes. This module compares that list with the last
//! one, and posts only the difference. `mirror.js` applies it.

mod aria;
mod element;
mod field;
mod lines;
mod long_text;
mod pace;
mod request;
mod tree;

use egui::accesskit::TreeUpdate;
use egui::text::CCursorRange;
use egui::{Context, Event, Id, TextEdit};
use rustc_hash::FxHashMap;
use serde::Serialize;

use self::element::{Element, ElementId, Tag};
use self::field::{FieldChange, FieldText};
use self::lines::LineKey;
use self::long_text::LongTextFinder;
pub use self::pace::TreePace;
pub use self::request::ReaderRequest;
use self::tree::MirroredNode;
use crate::window::{App, InputEvent};

/// What must change in the document after a frame.
#[derive(Default, Serialize)]
pub struct MirrorChanges {
    removed: Vec<ElementId>,
    /// Each element that is new or different. It comes after its children.
    elements: Vec<(ElementId, Element)>,
    /// Left, top, width and height.
    places: Vec<(ElementId, [i32; 4])>,
    fields: Vec<(ElementId, FieldChange)>,
    /// Where the focus now is, if it has moved. The root stands for the game.
    focus: Option<ElementId>,
}

impl MirrorChanges {
    pub fn is_empty(&self) -> bool {
        self.removed.is_empty()
            && self.elements.is_empty()
            && self.places.is_empty()
            && self.fields.is_empty()
            && self.focus.is_none()
    }
}

/// One element, as the document has it.
struct Shown {
    element: Element,
    place: [i32; 4],
    live_text: Option<String>,
    field: Option<FieldText>,
}

/// What the document has been told so far.
pub struct Mirror {
    context: Context,
    shown: FxHashMap<ElementId, Shown>,
    focus: Option<ElementId>,
    /// A key of this frame that should move by whole lines, and the selection before it.
    line_key: Option<(LineKey, CCursorRange)>,
    changes: MirrorChanges,
    live_texts: Vec<String>,
}

impl Mirror {
    pub fn new(context: &Context) -> Self {
        context.add_plugin(LongTextFinder::default());
        Self {
            context: context.clone(),
            shown: FxHashMap::default(),
            focus: None,
            line_key: None,
            changes: MirrorChanges::default(),
            live_texts: Vec::new(),
        }
    }

    pub fn before_frame(&mut self, events: &[Event], wants_tree: bool) {
        if wants_tree {
            self.context.enable_accesskit();
        } else {
            self.context.disable_accesskit();
        }
        self.line_key = LineKey::alone_in(events).and_then(|key| Some((key, self.selection()?)));
    }

    pub fn after_frame(&mut self, tree: Option<&TreeUpdate>, app: &mut App) {
        match tree {
            Some(tree) => self.follow_tree(tree),
            None => self.follow_long_text(),
        }
        match self.finish_line_key() {
            // The caret's stop on its way is no news for the document.
            Some(event) => give_to_egui(app, event),
            None => self.follow_selection(),
        }
    }

    pub fn take_changes(&mut self) -> MirrorChanges {
        std::mem::take(&mut self.changes)
    }

    /// Returns the text of each live node that has appeared or changed.
    pub fn take_live_texts(&mut self) -> Vec<String> {
        std::mem::take(&mut self.live_texts)
    }

    /// Whether the last frame had the caret in a text that makes egui's tree slow to build.
    pub fn has_long_text(&self) -> bool {
        LongTextFinder::has_found(&self.context)
    }

    fn focused_widget(&self) -> Option<Id> {
        self.context.memory(|memory| memory.focused())
    }

    fn follow_tree(&mut self, update: &TreeUpdate) {
        let tree = tree::mirror(&self.context, update);
        let mut earlier = std::mem::take(&mut self.shown);
        self.shown.reserve(tree.nodes.len());
        for node in tree.nodes {
            let old = earlier.remove(&node.id);
            // An element cannot change its tag, so the document makes a new one.
            let old = old.filter(|old| old.element.tag == node.element.tag);
            self.follow_node(node, old);
        }
        self.changes.removed.extend(earlier.into_keys());
        if self.focus.replace(tree.focus) != Some(tree.focus) {
            self.changes.focus = Some(tree.focus);
        }
    }

    fn follow_node(&mut self, node: MirroredNode, old: Option<Shown>) {
        let id = node.id;
        if old.as_ref().is_none_or(|old| old.element != node.element) {
            self.changes.elements.push((id, node.element.clone()));
        }
        if old.as_ref().is_none_or(|old| old.place != node.place) {
            self.changes.places.push((id, node.place));
        }
        if (old.as_ref()).is_none_or(|old| old.live_text != node.live_text) {
            self.live_texts.extend(node.live_text.clone());
        }
        let field = node.field_text.map(|text| {
            let mut field = old.and_then(|old| old.field).unwrap_or_default();
            let change = field.set_text(text);
            self.changes
                .fields
                .extend(change.map(|change| (id, change)));
            field
        });
        let shown = Shown {
            element: node.element,
            place: node.place,
            live_text: node.live_text,
            field,
        };
        self.shown.insert(id, shown);
    }

    /// A frame with no tree still brings the text that is being typed.
    fn follow_long_text(&mut self) {
        if let Some(job) = LongTextFinder::take_new(&self.context) {
            self.change_focused_field(|field| field.set_text(&job.text));
        }
    }

    fn follow_selection(&mut self) {
        if let Some(selection) = self.selection() {
            self.change_focused_field(|field| field.select(selection));
        }
    }

    fn change_focused_field(&mut self, change: impl FnOnce(&mut FieldText) -> Option<FieldChange>) {
        let Some(id) = self.focused_widget().map(ElementId::from) else {
            return;
        };
        let field = self.shown.get_mut(&id).and_then(|old| old.field.as_mut());
        if let Some(change) = field.and_then(change) {
            self.changes.fields.push((id, change));
        }
    }

    /// Returns the event that takes the caret the rest of its way, if egui has stopped it short.
    fn finish_line_key(&mut self) -> Option<Event> {
        let (key, before) = self.line_key.take()?;
        let widget = self.focused_widget()?;
        let shown = self.shown.get(&widget.into())?;
        let field = (shown.field.as_ref()).filter(|_| shown.element.tag == Tag::Textarea)?;
        let selection = key.finish(field.text(), before, self.selection()?)?;
        Some(request::selection_event(widget, selection))
    }

    fn selection(&self) -> Option<CCursorRange> {
        let state = TextEdit::load_state(&self.context, self.focused_widget()?)?;
        state.cursor.char_range()
    }
}

fn give_to_egui(app: &mut App, event: Event) {
    app.push(InputEvent::ForPanels(event));
}
