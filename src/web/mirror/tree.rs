//! Makes the document's elements from egui's nodes: only those that say something, in reading order.

use std::collections::VecDeque;

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use egui::{Context, Rect};
use rustc_hash::FxHashMap;

use super::aria::{self, Kind};
use super::element::{Element, ElementId};

/// The elements that the document should have after one frame.
pub struct MirroredTree<'a> {
    /// Each comes after its children, so the root is last.
    pub nodes: Vec<MirroredNode<'a>>,
    pub focus: ElementId,
}

pub struct MirroredNode<'a> {
    pub id: ElementId,
    pub element: Element,
    /// Left, top, width and height, in the screen's pixels.
    pub place: [i32; 4],
    /// What to say when it appears or changes.
    pub live_text: Option<String>,
    pub field_text: Option<&'a str>,
}

/// What egui knows of a widget, and leaves out of its node.
struct Widget {
    /// The part that has not been scrolled out of sight.
    visible: Rect,
    is_behind_dialog: bool,
}

/// The elements that stand for one node and all below it, and the area that they cover.
struct Branch {
    elements: Vec<ElementId>,
    area: Rect,
}

struct TreeWalk<'a> {
    source: FxHashMap<NodeId, &'a Node>,
    widgets: FxHashMap<NodeId, Widget>,
    pixels_per_point: f32,
    mirrored: Vec<MirroredNode<'a>>,
    dialog: Option<ElementId>,
}

pub fn mirror<'a>(context: &Context, update: &'a TreeUpdate) -> MirroredTree<'a> {
    let source = (update.nodes.iter())
        .filter(|(_, node)| node.role() != Role::TextRun)
        .map(|(id, node)| (*id, node));
    let mut walk = TreeWalk {
        source: source.collect(),
        widgets: widgets(context),
        pixels_per_point: context.pixels_per_point(),
        mirrored: Vec::new(),
        dialog: None,
    };
    let root = walk.source[&egui::accesskit_root_id().accesskit_id()];
    let element = Element {
        children: walk.children(root).elements,
        ..Element::default()
    };
    let place = walk.in_pixels(context.viewport_rect());
    let mut nodes = walk.mirrored;
    let focused = nodes.iter().find(|node| node.id.0 == update.focus);
    let focus = focused.map(|node| node.id).or(walk.dialog);
    nodes.push(MirroredNode {
        id: ElementId::ROOT,
        element,
        place,
        live_text: None,
        field_text: None,
    });
    MirroredTree {
        nodes,
        focus: focus.unwrap_or(ElementId::ROOT),
    }
}

fn widgets(context: &Context) -> FxHashMap<NodeId, Widget> {
    let layers: Vec<_> = context.viewport(|view| view.prev_pass.widgets.layer_ids().collect());
    let mut widgets = FxHashMap::default();
    for layer in layers {
        let is_behind_dialog = !context.memory(|memory| memory.is_above_modal_layer(layer));
        context.viewport(|view| {
            widgets.extend(view.prev_pass.widgets.get_layer(layer).map(|rect| {
                let widget = Widget {
                    visible: rect.interact_rect,
                    is_behind_dialog,
                };
                (rect.id.accesskit_id(), widget)
            }));
        });
    }
    widgets
}

impl<'a> TreeWalk<'a> {
    fn branch(&mut self, id: NodeId) -> Option<Branch> {
        let node = *self.source.get(&id)?;
        if node.is_hidden() {
            return None;
        }
        let name = self.name(node);
        let kind = Kind::of(node, !name.is_empty());
        let children = match kind {
            Kind::Field(_) => Branch::empty(),
            _ => self.children(node),
        };
        let widget = self.widgets.get(&id);
        let is_live = node.live().is_some_and(|live| live != Live::Off);
        if (kind == Kind::Wrapper && !is_live) || widget.is_some_and(|it| it.is_behind_dialog) {
            return Some(children).filter(|children| !children.elements.is_empty());
        }
        let own_area = widget.map(|widget| widget.visible);
        let area = own_area.filter(Rect::is_finite).unwrap_or(children.area);

        let id = ElementId(id);
        let name = if kind == Kind::Labelled("dialog") && name.is_empty() {
            self.first_text(&children.elements)
        } else {
            name
        };
        if matches!(kind, Kind::Labelled("dialog" | "alertdialog")) {
            self.dialog = Some(id);
        }
        let element = Element {
            children: children.elements,
            ..aria::element(node, kind, &name)
        };
        let is_field = matches!(kind, Kind::Field(_));
        self.mirrored.push(MirroredNode {
            id,
            element,
            place: self.in_pixels(area),
            live_text: is_live.then(|| self.all_text(node)),
            field_text: is_field.then(|| node.value().unwrap_or_default()),
        });
        Some(Branch {
            elements: vec![id],
            area,
        })
    }

    /// egui lists children as they were laid out, so a panel at the bottom or the right comes before
    /// the rest. Here it goes after them.
    fn children(&mut self, node: &Node) -> Branch {
        let branches: Vec<Branch> = (node.children().iter())
            .filter_map(|child| self.branch(*child))
            .collect();
        let mut ordered = VecDeque::new();
        let mut area = Rect::NOTHING;
        for branch in branches.into_iter().rev() {
            if is_read_after(branch.area, area) {
                ordered.push_back(branch.elements);
            } else {
                ordered.push_front(branch.elements);
            }
            if branch.area.is_positive() {
                area = area.union(branch.area);
            }
        }
        Branch {
            elements: ordered.into_iter().flatten().collect(),
            area,
        }
    }

    fn name(&self, node: &Node) -> String {
        if let Some(name) = own_name(node) {
            return name.into();
        }
        let labels = (node.labelled_by().iter()).filter_map(|id| own_name(self.source.get(id)?));
        labels.collect::<Vec<_>>().join(" ")
    }

    /// Returns a node's name, or else the names of all that is in it.
    fn all_text(&self, node: &Node) -> String {
        let name = self.name(node);
        if !name.is_empty() {
            return name;
        }
        let texts = (node.children().iter())
            .filter_map(|id| Some(self.all_text(self.source.get(id)?)))
            .filter(|text| !text.is_empty());
        texts.collect::<Vec<_>>().join("\n")
    }

    fn first_text(&self, elements: &[ElementId]) -> String {
        let first = elements.first().map(|id| self.name(self.source[&id.0]));
        first.unwrap_or_default()
    }

    /// What is out of sight gets one pixel at the edge, since some readers skip what has no size.
    fn in_pixels(&self, area: Rect) -> [i32; 4] {
        if !area.is_finite() {
            return [0, 0, 1, 1];
        }
        let area = area * self.pixels_per_point;
        if !area.is_positive() {
            let corner = area.min.min(area.max);
            return [corner.x as i32, corner.y as i32, 1, 1];
        }
        [area.left(), area.top(), area.width(), area.height()].map(|length| length.round() as i32)
    }
}

impl Branch {
    fn empty() -> Self {
        Self {
            elements: Vec::new(),
            area: Rect::NOTHING,
        }
    }
}

fn own_name(node: &Node) -> Option<&str> {
    let name = match node.role() {
        Role::Label | Role::Heading | Role::Paragraph | Role::ListItem | Role::Status => {
            node.label().or(node.value())
        }
        _ => node.label(),
    };
    name.filter(|name| !name.trim().is_empty())
}

fn is_read_after(area: Rect, others: Rect) -> bool {
    let is_below = area.top() >= others.bottom();
    let is_to_the_right = area.left() >= others.right() && area.bottom() > others.top();
    area.is_positive() && others.is_positive() && (is_below || is_to_the_right)
}
